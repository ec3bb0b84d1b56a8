"""The logo, and the forest at dusk behind it."""

import math
from random import Random

from .motifs import MOTIFS, note
from .people import clio
from .poses import Pose
from .svg import (CREAM, GOLD, INK, TEAL, Sheet, Sprite, at, blend, box, cloud, contour, flat,
                  ghost,
                  glow, leaf, line, oval, wash)

NIGHT, MIST = "#0d1f2b", "#4fae9c"


def lettering(words: str, y: float, size: float, colour: str) -> str:
    text = (f'<text y="{y}" font-family="Quicksand" font-weight="bold" font-size="{size}" '
            'text-anchor="middle" stroke-linejoin="round"')
    return "".join(
        at(0, drop, f'{text} fill="{paint}" stroke="{paint}" stroke-width="{size * weight}">'
                    f"{words}</text>")
        for drop, paint, weight in ((size * 0.04, INK, 0.15), (0, INK, 0.15),
                                    (size * 0.03, blend(colour, "#d0602c", 0.7), 0.035),
                                    (0, colour, 0.035)))


def logo() -> str:
    heights = [5 + 25 * abs(math.sin(n * 0.7)) * (1 - abs(n) / 24) for n in range(-21, 22)]
    bars = "".join(f"M{(n - 21) * 20} {140 - high:.1f}v{2 * high:.1f}" for n,
                   high in enumerate(heights))
    return (contour(line(bars, TEAL, 9), leaf(-190, -104, 195, 76), leaf(-190, -104, 240, 54, TEAL),
                    leaf(190, -104, -15, 76), leaf(190, -104, -60, 54, TEAL),
                    at(440, -104, MOTIFS["notes"], turn=12, scale=1.3), width=2.4)
            + lettering("Into the", -84, 84, CREAM) + lettering("Soundscape", 62, 168, GOLD))


def trees(depth: int) -> str:
    """One rank of trunks and crowns, from 0 far off in the mist to 3 at the picture's edges."""
    dice = Random(depth + 3)
    colour = blend(MIST, NIGHT, 0.3 + 0.22 * depth)
    ground, wide = 210 + 75 * depth, 13 + 13 * depth
    art = flat(f"M-960 {ground - 50}Q0 {ground + 70} 960 {ground - 50}V540H-960Z", colour)
    for side in (-1, 1):
        for start in range(250 + 190 * depth, 1040, 130 + 60 * depth):
            x, bend = side * (start + dice.uniform(-30, 30)), dice.uniform(-40, 40)
            art += flat(f"M{x - 2.6 * wide} {ground + 20}Q{x - wide} {ground - 20} {x - wide} "
                        f"{ground - 160}Q{x - wide + bend} -200 {x - wide * 0.7} -540h{1.4 * wide}"
                        f"Q{x + wide + bend} -200 {x + wide} {ground - 160}"
                        f"Q{x + wide} {ground - 20} {x + 2.6 * wide} {ground + 20}Z", colour)
            art += line(f"M{x + bend / 2} -140q{-side * 90} -70 {-side * 130} -260", colour,
                        wide * 0.6)
            art += flat(cloud(x - side * 50, -420 - 30 * depth + dice.uniform(-40, 40), 230, 130,
                              15,
                              start, 1.16), colour)
            art += flat(cloud(x + side * 60, ground - 10, 90, 48, 11, start, 1.2), colour)
    return art


def backdrop() -> str:
    dice = Random(5)
    rings = "".join(line(oval(0, 130, 130 * n), CREAM, 4, 0.16 - 0.02 * n) for n in range(1, 7))
    fireflies = ""
    for _ in range(46):
        x, y = dice.choice((-1, 1)) * dice.uniform(240, 940), dice.uniform(-250, 480)
        fireflies += glow(x, y, 20, GOLD, 0.5) + flat(oval(x, y, dice.uniform(1.5, 3.5)), CREAM)
    stave = "".join(line(f"M-520 {300 + 4 * n}C-200 {400 + 12 * n} 300 {330 + 16 * n} "
                         f"960 {-20 + 26 * n}", GOLD, 2.5, 0.22) for n in range(5))
    notes = "".join(at(x, y, glow(0, 0, 50, GOLD, 0.4), ghost(0.9, note(GOLD)), turn=-12)
                    for x, y in ((-330, 332), (400, 268), (580, 170), (770, 130)))
    ledge = flat("M-960 400Q-700 380 -520 424Q-420 450 -380 540H-960Z", blend(NIGHT, INK, 0.4))
    return (wash(box(-960, -540, 1920, 1080), "#173a4a", MIST) + glow(0, 130, 620, "#d9f5c0", 0.5)
            + rings + "".join(trees(depth) for depth in range(4)) + stave + notes + fireflies
            + ledge
            + glow(-620, 280, 260, GOLD, 0.25)
            + at(-620, 404, contour(clio(Pose(sway=1, blow=0.5)), width=1.2), scale=2.3))


def sprites() -> Sheet:
    return {"title.logo": Sprite([logo()], (560, 200)),
            "title.backdrop": Sprite([backdrop()], (960, 540))}
