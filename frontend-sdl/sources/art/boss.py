"""The forest's corrupted spirit, and the trees it hides among."""

from functools import partial

from .poses import IDLE, Pose, animated, posed
from .svg import (CREAM, INK, ORANGE, PINK, TEAL, WHITE, Sheet, Sprite, at, cloud,
                  contour, darker, flat, glow, leaf, lighter, limb, line, mirrored, oval, solid,
                  star)

REACH = (250, 380)
ROOTS = ("M-58 -120Q-56 -44 -112 -6Q-80 0 -58 -18Q-58 2 -72 16Q-36 12 -24 -8Q-14 14 2 22"
         "Q18 10 24 -8Q40 14 74 14Q58 0 58 -18Q84 2 112 -6Q56 -44 58 -120Z")
GRAIN = "M-36 -100Q-30 -50 -52 -22M36 -100Q30 -50 52 -22M-6 -50Q4 -26 -2 0"


def antler(colour: str, fire: str, fierce: bool) -> str:
    beam = solid("M16 -26Q34 -40 36 -60L22 -92L44 -72Q50 -82 50 -112Q64 -88 58 -64Q78 -70 88 -100"
                 "Q94 -74 78 -56L108 -58Q86 -38 54 -42Q46 -22 28 -12Z", colour, depth=4)
    tips = ((50, -112), (88, -100), (108, -58))
    if fierce:
        return beam + "".join(at(x, y, solid(star(4, 17, 6), CREAM, depth=1)) for x, y in tips)
    return line("M78 -46V-22", INK, 2) + leaf(78, -26, 90, 22, fire) + beam


def spirit(mood: str, pose: Pose) -> str:
    """`mood` is asleep, awake or fierce."""
    asleep, fierce = mood == "asleep", mood == "fierce"
    fire = TEAL if asleep else ORANGE if fierce else PINK
    mantle = "#3f8a78" if asleep else "#c22f4e" if fierce else "#7a48c0"
    wood = "#7d4650" if fierce else "#75554f"
    claw = solid("M-12 -6Q-20 30 -14 56L-30 84L-24 112L-17 86L-6 74L-4 104L8 122L7 98L8 72L20 84"
                 "L26 106L32 80L14 52Q8 26 14 -6Z", lighter(wood, 0.12),
                 line("M0 10V54", fire, 2.5))
    spread = -6 if asleep else 26 + 4 * pose.sway + 105 * pose.wind - 50 * pose.blow
    eye = (line("M9 2Q18 10 28 0", INK, 4) if asleep else
           flat("M6 8L32 -12Q36 14 16 14Z", INK)
           + flat("M12 8L29 -5Q29 10 17 11Z", lighter(fire, 0.4)))
    crack = line("M4 -38L-4 -22L6 -12L-2 4L3 20", fire, 4) if fierce else at(
        0, -18, flat(star(4, 12, 5), fire))
    jaw = 0 if asleep else 6 + 14 * max(pose.wind, pose.blow) + 8 * fierce
    head = (mirrored(antler("#ff9d5c" if fierce else "#e3d2b0", fire, fierce),
                     leaf(34, -8, 8, 40, darker(mantle)))
            + solid(f"M-22 26L-14 {50 + jaw}L0 {58 + jaw}L14 {50 + jaw}L22 26Z", fire)
            + solid("M0 -40C30 -40 44 -22 40 4Q36 24 22 34L18 52L10 44L0 60L-10 44L-18 52L-22 34"
                    "Q-36 24 -40 4C-44 -22 -30 -40 0 -40Z", CREAM, crack, depth=7)
            + mirrored(eye, line("M22 18L19 28", fire, 3), line("M4 30L6 36")))
    heart = 20 + 3 * pose.squash + 8 * pose.wind
    return (
        solid(ROOTS, wood, line(GRAIN, fire if fierce else darker(wood, 0.5), 3), depth=10)
        + mirrored(at(66, -148, claw, turn=-spread))
        + solid(cloud(0, -140, 104 + 14 * fierce, 62 + 12 * fierce, 15, 90, 0.72), darker(mantle),
                depth=9)
        + solid(cloud(0, -156, 84, 46, 13, 90, 0.72), mantle, depth=9)
        + solid(oval(0, -62, 25, 29), INK) + glow(0, -62, 2.4 * heart, fire, 0.9)
        + at(0, -62, flat(star(4, heart + 4, heart / 2), fire), flat(star(4, heart / 2, 5), WHITE))
        + at(5, -164 if asleep else -188 - 8 * pose.wind + 14 * pose.blow, head,
             turn=9 if asleep else 2 * pose.sway))


def tree(pose: Pose) -> str:
    """Has the boss's roots and hollow, so that one can be taken for the other."""
    wood, crown = "#75554f", "#7a48c0"
    boughs = ((-40, -128, 42, darker(crown)), (42, -132, 40, darker(crown)), (0, -164, 56, crown))
    return (
        at(0, 0, solid(ROOTS, wood, line(GRAIN, darker(wood, 0.5), 4), depth=10), scale=0.66,
           tall=1.4)
        + solid(oval(0, -54, 14, 19), INK) + glow(0, -54, 20, PINK, 0.7 + 0.3 * pose.squash)
        + mirrored(limb("M20 -96L48 -124", wood, 10))
        + "".join(solid(cloud(x + 2 * pose.sway, y, size * 1.15, size * 0.86, 12, x, 0.74), colour,
                        depth=10)
                  for x, y, size, colour in boughs)
        + "".join(leaf(x + 2 * pose.sway, y - 8, 90, 18, PINK)
                  for x, y in ((-24, -170), (22, -150), (-54, -122), (58, -126), (14, -186))))


def sprites() -> Sheet:
    asleep = [posed(partial(spirit, "asleep"), pose) for pose in IDLE[::2]]
    sheet = {"boss.asleep": Sprite(asleep, REACH),
             "tree.idle": Sprite([contour(tree(pose)) for pose in IDLE], REACH)}
    for name, mood in (("boss", "awake"), ("boss_phase_two", "fierce")):
        sheet |= animated(name, partial(spirit, mood), 2, REACH)
        del sheet[f"{name}.move"]  # it is rooted
    return sheet
