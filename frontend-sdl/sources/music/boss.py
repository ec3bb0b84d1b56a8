"""The boss's segments. Each opens on D minor and closes on A, so any can follow any other.
Accents are placed from the song's cues, never written out, so the two cannot drift apart."""

from dataclasses import dataclass

from . import instruments as gm
from .mix import Score, Song
from .notation import BAR, Note, Part, drum, melody, pad, pattern, tones

# Cues at which something is announced or lets go. At all others a blow lands.
CALLS = {"warn", "warn_a", "warn_b", "launch", "fade"}


@dataclass(frozen=True)
class Segment:
    chords: str
    voice: int
    tune: str
    ripple_voice: int
    ripple: str


SEGMENTS = {
    "intro": Segment("Dm A", gm.TROMBONE, "a3 d4:.5 e4:.5 f4:1.5 d4:.5 | e4 c#4 a3:1.5 r:.5",
                     gm.ORGAN, "3-2- 1-2- 3-5- 6-5-"),
    "rest": Segment("Dm A", gm.FLUTE, "a5:1.5 g5:.5 f5 d5 | e5:1.5 d5:.5 c#5:1.5 r:.5",
                    gm.HARP, "0-2- 3-5- 6-5- 3-2-"),
    # Two phrases that take turns, like the two sets of roots.
    "roots": Segment("Dm Bb Gm A", gm.HORN,
                     """d4 e4:.5 f4:.5 a4:2 | bb4 a4:.5 f4:.5 d4:2 |
                     g4 a4:.5 bb4:.5 d5:2 | c#5 bb4:.5 g4:.5 a4:1.5 r:.5""",
                     gm.MARIMBA, "0.00 2.0. 0.00 3.2."),
    # A figure that circles outward.
    "rings": Segment("Dm F Gm A", gm.OBOE,
                     """d5:.5 e5:.5 f5:.5 e5:.5 d5:2 | c5:.5 f5:.5 g5:.5 f5:.5 a5:2 |
                     bb5:.5 a5:.5 g5:.5 a5:.5 d5:2 | e5:.5 f5:.5 g5:.5 f5:.5 e5:1.5 r:.5""",
                     gm.HARP, "0123 5321"),
    # Three beats against the bar's four: creep, creep, leap.
    "spike": Segment("Dm Eb Gm A", gm.OVERDRIVE,
                     "d4 f4 d5 d4 | g4 eb5 eb4 g4 | d5 g4 bb4 g5 | a4 c#5 a5:1.5 r:.5",
                     gm.KOTO, "0.2. 3.2."),
    # Five beats a phrase, sinking toward each burst.
    "homing": Segment("Dm Gm Bb A", gm.CLARINET,
                      """a5 g#5:.5 a5:.5 f5 e5:.5 eb5:.5 | d5 bb5 a5:.5 bb5:.5 g5 |
                      f5:.5 e5:.5 f5 d6 bb5:.5 a5:.5 | g5 f5:.5 d5:.5 c#5:1.5 r:.5""",
                      gm.CELESTA, "3.5. 6.5."),
    # Five beats a phrase, swelling upward with the ring.
    "aura": Segment("Dm Bb Gm A", gm.ORGAN,
                    "a4 d5 e5 f5 | d5 bb4 f5 g5 | bb5 g5 d5 g5 | a5 c#6 a5:1.5 r:.5",
                    gm.VIBRAPHONE, "0-2- 3-5-"),
    # Each bar is thrown up and comes down on its third beat.
    "mortar": Segment("Dm Cm Bb A", gm.TROMBONE,
                      """d4:.5 f4:.5 a4 d3:1.5 r:.5 | c4:.5 eb4:.5 g4 c3:1.5 r:.5 |
                      d4:.5 f4:.5 bb4 bb2:1.5 r:.5 | c#4:.5 e4:.5 a4 a2:1.5 r:.5""",
                      gm.DULCIMER, "0235 6.5. 3.2. 1.2."),
}


def accents(chords: str, cues: dict[str, list[int]]) -> list[Part]:
    def struck(beats: list[int], lowest: str, which: str, length: float) -> list[Note]:
        return [
            Note(beat, length, tones(chords.split()[beat // BAR], lowest)[int(tone)], 118)
            for beat in beats
            for tone in which
        ]

    calls = [beat for name in cues if name in CALLS for beat in cues[name]]
    blows = [beat for name in cues if name not in CALLS for beat in cues[name]]
    return [
        Part(gm.BELLS, struck(calls, "c4", "0", 0.5), -24, -0.2, 0.3),
        Part(gm.GLOCKENSPIEL, struck(calls, "c5", "02", 0.5), -25, 0.3, 0.4),
        Part(gm.KIT, [Note(beat, 1, gm.HIGH_TOM, 120) for beat in calls], -20, 0, 0.2),
        Part(gm.BRASS, struck(blows, "g2", "0235", 0.5), -21, 0.1, 0.3),
        Part(gm.TAIKO, [Note(beat, 1, 48, 124) for beat in blows], -19, 0, 0.25),
        Part(gm.KIT, [Note(beat, 1, key, 120) for beat in blows for key in (gm.SNARE, gm.CRASH)],
             -23, 0, 0.15, choked=True),
    ]


def score(name: str, song: Song) -> Score:
    """`name` is a key of SEGMENTS, with "_fast" after it for the busier second phase."""
    fast = name.endswith("_fast")
    segment = SEGMENTS[name.removesuffix("_fast")]
    chords, bars = segment.chords, song.beats // BAR
    parts = [
        Part(segment.voice, melody(segment.tune), -25, 0.1, 0.45),
        Part(segment.ripple_voice, pattern(chords, segment.ripple, "g3"), -31, -0.4, 0.3),
        Part(gm.CHOIR, pad(chords, "a3"), -31, 0.1, 0.6),
        Part(gm.SYNTH_BASS, pattern(chords, "0.00" if fast else "0-0.", "g1"), -28, 0, 0.03),
        Part(gm.KIT, drum(gm.KICK, "X...", bars) + drum(gm.STICK, "x...", bars), -27, 0, 0.08),
        Part(gm.KIT, drum(gm.HAT, "Xoxo" if fast else "X.o.", bars), -35, 0.35, 0.1),
    ]
    if fast:
        parts.append(Part(gm.TREMOLO, pad(chords, "d5"), -33, 0.35, 0.4))
    if name.startswith("intro"):
        parts.append(Part(gm.TIMPANI, pattern(chords, "0--- 0--- 0-0- 0-0-", "f2"), -24, 0, 0.35))
        parts.append(Part(gm.KIT, [Note(0, 4, gm.CRASH)], -29, -0.2, 0.3, choked=True))
    if song.cues:
        parts += accents(chords, song.cues)
    return {"base": parts}
