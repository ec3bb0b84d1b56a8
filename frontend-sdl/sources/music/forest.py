"""The looping songs. All grow from Clio's theme, in F major or its relative, D minor, so that
one set of pitched effects suits them all."""

from . import instruments as gm
from .mix import Score
from .notation import Note, Part, drum, melody, pad, pattern

THEME = """c5 f5:.5 g5:.5 a5:1.5 g5:.5 | g5 e5:.5 d5:.5 c5:2 | d5 f5:.5 g5:.5 a5 c6 |
    a5:1.5 g5:.5 f5 r | c5 f5:.5 g5:.5 a5:1.5 c6:.5 | c6 a5:.5 g5:.5 e5:2 |
    d5 f5 a5 g5:.5 f5:.5 | g5:3 r"""
THEME_CHORDS = "F C Dm7 Bbmaj7 F Am7 Bbmaj7 C "
ANSWER = """d6:1.5 c6:.5 bb5 f5 | g5:1.5 a5:.5 g5 e5 | c6:1.5 bb5:.5 a5 e5 |
    f5:1.5 g5:.5 a5:2 | bb5 a5:.5 g5:.5 d5 f5 | e5 g5 c6 a5 | d6:1.5 c6:.5 bb5 a5 | g5:2 e5 r"""
ANSWER_CHORDS = "Bb C Am Dm Gm7 Am7 Bb C "


def hub() -> Score:
    """A lullaby by the fire: the theme's first notes, slowed, and then let wander."""
    chords = "F Am7 Bbmaj7 F Gm7 Dm7 Bbmaj7 Csus " + "Dm7 Am7 Bbmaj7 F Gm7 Am7 Bbmaj7 C"
    lullaby = """c5 f5 g5 a5 | g5:2 e5:2 | d5 f5 a5 g5:.5 f5:.5 | c5:3 r |
        d5 g5 a5 bb5 | a5:2 f5:2 | d5 f5 a5 f5 | g5:3 r"""
    wander = """a4:1.5 c5:.5 d5 f5 | e5:1.5 d5:.5 c5:2 | d5:1.5 c5:.5 bb4 d5 | c5 a4:2 r |
        bb4 d5 g5 f5 | e5 c5 a4 c5 | d5:2 f5 d5 | e5:2 c5 r"""
    chimes = melody("r:2 c6 a5", 3) + melody("r:2 f6 c6", 7) + melody("r:2 f6 c6", 11)
    return {"base": [
        Part(gm.VIBRAPHONE, melody(lullaby), -26, 0.1, 0.5),
        Part(gm.CLARINET, melody(wander, 8), -27, 0.15, 0.5),
        Part(gm.CELESTA, chimes, -33, 0.5, 0.7),
        Part(gm.GUITAR, pattern(chords, "0--- 2-5- 3--- 2-5-", "f2"), -27, -0.3, 0.3),
        Part(gm.UPRIGHT_BASS, pattern(chords, "0--- ---. 2--- ---.", "e1"), -28, 0, 0.05),
        Part(gm.WARM_PAD, pad(chords, "a3"), -35, 0, 0.6),
        Part(gm.KIT, drum(gm.KICK, "X... x... x... x...", 16), -30, 0, 0.05),
        Part(gm.KIT, drum(gm.HIGH_BLOCK, "x... .... .... ....", 16)
             + drum(gm.LOW_BLOCK, ".... x... x... x...", 16), -32, 0.1, 0.2),
        Part(gm.KIT, drum(gm.HAT, "x...", 16), -38, 0.3, 0.1),
    ]}


def fills(bars: int, row: str) -> list[Note]:
    """Toms falling through the last bar of every eight."""
    toms = {"h": gm.HIGH_TOM, "m": gm.MID_TOM, "l": gm.LOW_TOM}
    return [
        note
        for bar in range(7, bars, 8)
        for letter, key in toms.items()
        for note in drum(key, "".join("x" if s == letter else "." for s in row if s != " "), 1, bar)
    ]


def crashes(bars: int) -> list[Note]:
    return [Note(bar * 4, 4, gm.CRASH) for bar in range(0, bars, 8)]


def heartbeat(bars: int) -> Part:
    return Part(gm.TAIKO, drum(43, "Xo..", bars), -28, 0, 0.1)


def glade() -> Score:
    """The theme, its answer, and a stroll through the relative minor."""
    stroll_chords = "Dm Bb F C Dm Bb Gm7 C"
    chords = THEME_CHORDS + ANSWER_CHORDS + stroll_chords
    stroll = """a4:.5 d5:.5 e5:.5 f5:.5 a5 f5 | f5:.5 d5:.5 bb4:.5 d5:.5 f5:2 |
        a4:.5 c5:.5 f5:.5 g5:.5 a5 f5 | g5:.5 e5:.5 c5:.5 e5:.5 g5:2 |
        a4:.5 d5:.5 e5:.5 f5:.5 a5 d6 | d6:.5 c6:.5 bb5:.5 a5:.5 f5:2 |
        g5 f5:.5 d5:.5 bb4 d5 | e5 d5 c5 r"""
    counter = """a3:2 c4:2 | e4:3 g4 | f4:2 d4:2 | d4:2 f4:2 | a4:2 f4:2 | e4:2 c4:2 | d4:2 f4:2 |
        e4:2 c4:.5 d4:.5 e4 | f4:3 d4 | e4:3 c4 | e4:3 c4 | d4:2 f4:2 | g4:2 bb4:2 | a4:2 e4:2 |
        f4:2 d4:2 | e4:3 r | d4:1.5 e4:.5 f4:2 | f4:1.5 g4:.5 d4:2 | c4:1.5 f4:.5 a4:2 | g4:3 e4 |
        f4:1.5 g4:.5 a4:2 | bb4:1.5 a4:.5 f4:2 | g4:2 d4:2 | e4:2 g4 r"""
    return {
        "base": [
            Part(gm.FLUTE, melody(THEME) + melody(ANSWER, 8), -26, 0.1, 0.55),
            Part(gm.CELESTA, melody(ANSWER, 8), -35, 0.4, 0.5),
            Part(gm.KALIMBA, melody(stroll, 16), -27, 0.2, 0.5),
            Part(gm.HARP, pattern(chords, "0-2- 3-5- 6-5- 3-2-", "e3"), -29, -0.4, 0.4),
            Part(gm.SLOW_STRINGS, pad(chords, "g3"), -35, 0, 0.6),
            Part(gm.UPRIGHT_BASS, pattern(chords, "0--- --.. 0--. 2--.", "e1"), -28, 0, 0.05),
            Part(gm.KIT, drum(gm.KICK, "X... x... x... x...", 24), -28, 0, 0.03),
            Part(gm.KIT, drum(gm.STICK, ".... x...", 24)
                 + drum(gm.LOW_BLOCK, "x... ....", 24), -32, 0.1, 0.2),
            Part(gm.KIT, drum(gm.HAT, "X.o.", 24), -38, 0.35, 0.1),
        ],
        "combat": [
            Part(gm.HORN, melody(counter), -29, -0.2, 0.5),
            Part(gm.MARIMBA, pattern(chords, "3.23 5.3. 2.35 6.5.", "e3"), -30, 0.4, 0.2),
            Part(gm.FINGER_BASS, pattern(chords, "0-.0 0-0. 0-.0 3-2.", "e2"), -30, 0, 0.03),
            Part(gm.KIT, drum(gm.KICK, "X... .... X.o. ....", 24)
                 + drum(gm.SNARE, ".... X...", 24) + fills(24, ".... .... ..hh .mll"), -25, 0, 0.2),
            Part(gm.KIT, drum(gm.HIGH_CONGA, "..o. ...o ..x. ....", 24)
                 + drum(gm.LOW_CONGA, "x... ..o. .... ..xo", 24), -35, -0.45, 0.15),
            Part(gm.KIT, drum(gm.HAT, "Xoxo", 24), -37, -0.3, 0.1),
            Part(gm.KIT, crashes(24), -38, 0.3, 0.3),
        ],
        "danger": [
            heartbeat(24),
            Part(gm.TREMOLO, pad(chords, "d5"), -31, 0.25, 0.5),
            Part(gm.DULCIMER, pattern(chords, "3.2.", "c4"), -34, -0.4, 0.3),
            Part(gm.KIT, drum(gm.CLAVES, "x...", 24), -35, 0.2, 0.3),
        ],
    }


def thicket() -> Score:
    """The theme soured: in the minor, over a bass that keeps leaning on the flattened second,
    and driven by saturated drums in sixteenths."""
    chords = "Dm Dm Eb Dm Dm Bb Gm A " + "Gm Dm Eb Bb Gm Dm Eb A " + "Dm Eb Dm Cm Bb Gm Eb A"
    soured = """a4 d5:.5 e5:.5 f5:1.5 e5:.5 | d5:2 a4 r | bb4 eb5:.5 f5:.5 g5:1.5 eb5:.5 | d5:3 r |
        a4 d5:.5 e5:.5 f5:1.5 a5:.5 | bb5 a5:.5 f5:.5 d5:2 | g5 f5:.5 d5:.5 bb4 d5 | c#5:3 r"""
    lament = """bb4:1.5 a4:.5 g4 d4 | f4:1.5 g4:.5 a4:2 | g4:1.5 f4:.5 eb4 bb3 |
        d4:1.5 eb4:.5 f4:2 | g4 bb4 d5 bb4 | a4:1.5 f4:.5 d4:2 | eb4 g4 bb4 g4 | a4:2 e4 r"""
    stalk = """d5:.5 r:.5 a4:.5 d5:.5 f5 d5 | eb5:.5 r:.5 bb4:.5 eb5:.5 g5 eb5 |
        a5:.5 g5:.5 f5:.5 e5:.5 d5 a4 | c5:.5 d5:.5 eb5 g5:2 | f5:.5 r:.5 d5:.5 f5:.5 bb5 f5 |
        g5:.5 r:.5 d5:.5 g5:.5 bb5 g5 | bb5:.5 g5:.5 eb5:.5 g5:.5 bb5 g5 | a5 e5 c#5 a4"""
    tolls = [Note(bar * 4, 4, key) for bar, key in zip(range(0, 24, 4), (62, 62, 67, 67, 62, 65))]
    return {
        "base": [
            Part(gm.CLARINET, melody(soured), -24, 0.15, 0.6),
            Part(gm.BASSOON, melody(lament, 8), -24, 0.15, 0.55),
            Part(gm.KOTO, melody(stalk, 16), -27, 0.25, 0.55),
            Part(gm.BELLS, tolls, -34, -0.3, 0.8),
            Part(gm.CHOIR, pad(chords, "f3"), -34, 0, 0.7),
            Part(gm.MARIMBA, pattern(chords, "0.2. 3.2. 0.2. 5.3.", "g2"), -31, -0.4, 0.3),
            Part(gm.SYNTH_BASS, pattern(chords, "0-0. 0-0. 0-00 0-0.", "g1"), -25, 0, 0.03),
            Part(gm.KIT, drum(gm.KICK, "X... X..x X... X.x.", 24), -23, 0, 0.03, drive=12),
            Part(gm.KIT, drum(gm.SNARE, ".... X...", 24), -27, 0.1, 0.1, drive=10),
            Part(gm.KIT, drum(gm.LOW_TOM, "x... .... x... ..o.", 24), -30, -0.1, 0.2),
            Part(gm.KIT, drum(gm.HAT, "XxXx", 24), -33, 0.35, 0.03),
        ],
        "combat": [
            Part(gm.OVERDRIVE, pattern(chords, "0.00 0.0. 0.00 1.2.", "g2"), -26, -0.25, 0.1),
            Part(gm.BRASS, [note for tone in "023" for note in pattern(
                chords, "n-.. ..n- .... .... n-.. ..n- .... n-..".replace("n", tone), "g2")],
                -28, 0.25, 0.25),
            Part(gm.TROMBONE, melody(soured, 0, -1) + melody(lament, 8), -27, -0.1, 0.5),
            Part(gm.TAIKO, drum(50, "X..o x.o. X..o x.xo", 24), -26, 0, 0.15, drive=6),
            Part(gm.KIT, drum(gm.KICK, "X.xx ..x. X.xx ..xx", 24)
                 + drum(gm.SNARE, ".... X... .... X..o", 24) + fills(24, "..hh .hmm ..mm .lll"),
                 -23, 0, 0.1, drive=12),
            Part(gm.KIT, drum(gm.HAT, "XxXx", 24), -32, -0.3, 0.03),
            Part(gm.KIT, crashes(24), -35, 0.3, 0.3),
        ],
        "danger": [
            heartbeat(24),
            Part(gm.TREMOLO, pad(chords, "e5"), -28, 0.25, 0.5),
            Part(gm.DULCIMER, pattern(chords, "3212", "a3"), -31, -0.4, 0.3),
            Part(gm.KIT, drum(gm.CLAVES, "x...", 24), -30, 0.2, 0.3),
        ],
    }


def ending() -> Score:
    """The theme on the piano, and then its answer in full, at last coming home to F."""
    chords = THEME_CHORDS + "Bb C Am Dm Gm7 C7 F F"
    home = "|".join(ANSWER.split("|")[:5]) + "| e5 g5 c6 bb5 | a5:1.5 g5:.5 f5:2 | f5:3 r"
    return {"base": [
        Part(gm.PIANO, melody(THEME) + melody(home, 8), -24, 0.1, 0.5),
        Part(gm.STRINGS, melody(home, 8, -1), -26, -0.15, 0.6),
        Part(gm.GLOCKENSPIEL, melody(home, 8), -35, 0.4, 0.6),
        Part(gm.HARP, pattern(chords, "0-2- 3-5- 6-5- 3-2-", "c3"), -28, -0.4, 0.45),
        Part(gm.SLOW_STRINGS, pad(chords, "f3"), -32, 0.2, 0.6),
        Part(gm.UPRIGHT_BASS, pattern(chords, "0--- ---. 0--- 2--.", "e1"), -27, 0, 0.05),
        Part(gm.KIT, drum(gm.KICK, "x... o... o... o...", 16), -31, 0, 0.05),
        Part(gm.KIT, drum(gm.HAT, "X...", 16) + drum(gm.STICK, ".... x...", 8, 8), -37, 0.3, 0.2),
        Part(gm.KIT, [Note(32, 4, gm.CRASH)], -38, -0.3, 0.5),
    ]}


SCORES = {"hub": hub, "glade": glade, "thicket": thicket, "ending": ending}
