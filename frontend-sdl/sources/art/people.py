"""Clio, the keeper of the hub, and the practice dummy."""

import re

from .motifs import note
from .poses import IDLE, Pose, gait, posed
from .svg import (BARK, CREAM, GOLD, INK, ORANGE, RED, SKIN, TEAL, WHITE, WOOD, Sheet, Sprite, at,
                  blend, box, cloud, contour, darker, flat, glow, leaf, lighter, limb, line,
                  mirrored, oval, solid)

CLOAK = "#22b5e6"
HAIR = "#e8803a"


def clio_head(pose: Pose, awake: bool) -> str:
    plait = solid("M0 0C-14 -14 -34 -4 -31 14Q-30 27 -39 33C-14 38 -4 20 0 0Z", HAIR)
    eyes = "".join(
        flat(oval(x, 4, 3.4, 5.4), INK) + flat(oval(x + 1, 1.6, 1.4), WHITE) if awake
        else line(f"M{x - 4} 5q4 4 8 0", INK, 2.4)
        for x in (1, 17))
    return (
        at(-18, -14, plait, turn=9 * pose.sway + 18 * abs(pose.stride) + 30 * pose.blow)
        + solid(oval(-1, -3, 27, 25), HAIR)
        + solid(oval(4, 3, 23, 20), SKIN, flat(oval(-6, 12, 5, 3) + oval(23, 12, 4, 3), RED, 0.35),
                depth=3)
        + eyes + line("M7 14q3 2.5 6 0", INK, 2)
        + solid("M-26 4C-32 -34 30 -38 28 0Q20 -4 16 -12Q10 -4 -2 -4L1 -11Q-6 -3 -13 -1L-15 14"
                "Q-24 12 -26 4Z", HAIR, line("M-12 -17Q0 -24 12 -20", GOLD, 3), depth=3)
        + leaf(-17, -17, -125, 23) + solid(oval(-17, -16, 4.5), CREAM, depth=1))


def clio(pose: Pose, awake: bool = True) -> str:
    flare = 14 * min(1, abs(pose.stride) + abs(pose.lift)) + 12 * pose.blow + 3 * pose.sway
    legs = "".join(
        at(side * -6, -26, limb("M0 0V12", BARK, 7),
           solid("M-6 10H5V17Q13 18 12 26H-6Z", WOOD, depth=2),
           turn=side * -42 * pose.stride, tall=1 - 0.3 * max(0, side * pose.lift))
        for side in (-1, 1))
    arm = limb("M0 0V15", CREAM, 7) + solid(oval(0, 19, 5.5), SKIN, depth=2)
    swing = 45 * pose.stride + 110 * pose.wind - 100 * pose.blow
    return (
        solid(f"M8 -62H-12Q{-24 - flare / 2} -50 {-29 - flare} {-16 - flare}"
              f"Q{-14 - flare / 2} {-8 - flare / 3} 12 -20Z", CLOAK)
        + at(11, -52, arm, turn=-18 - 45 * pose.stride) + legs
        + solid("M-11 -60H12L18 -22Q1 -15 -16 -22Z", CREAM, line("M-18 -35Q0 -31 20 -35", BARK, 5),
                line("M-18 -22Q1 -15 20 -22", TEAL, 7), flat(oval(6, -33, 3.5), GOLD), depth=3)
        + at(-9, -51, arm, turn=10 + swing)
        + solid("M-15 -66H15Q22 -56 20 -48Q12 -46 6 -54Q-6 -42 -22 -47Q-22 -58 -15 -66Z", CLOAK,
                depth=3)
        + solid(oval(6, -54, 3.5), GOLD, depth=1)
        + at(1, -84 + pose.squash, clio_head(pose, awake), turn=2 * pose.sway))


def cloak_alone(frame: str) -> str:
    """What can be seen of the cloak, in greys, to be tinted and drawn over the frame."""
    greys = {lighter(CLOAK): WHITE, CLOAK: "#ececec", darker(CLOAK): "#b0b0b0"}
    colour = re.compile(r"#[0-9a-f]{6}\b")
    mask = colour.sub(lambda found: WHITE if found[0] in greys else "#000000", frame)
    grey = colour.sub(lambda found: greys.get(found[0], found[0]), frame)
    return f'<mask id="cloak">{mask}</mask><g mask="url(#cloak)">{grey}</g>'


def keeper(pose: Pose, beak: float = 0) -> str:
    """An old owl with a lantern."""
    plume = "#8f7bb5"
    eye = (solid(oval(16, -94, 17), CREAM, depth=2) + flat(oval(15, -93, 7), INK)
           + flat(oval(17, -96, 2.4), WHITE) + line(oval(16, -93, 12.5), WOOD, 2.6))
    return (
        limb("M54 0V-128Q56 -148 72 -142Q80 -138 78 -128", WOOD, 5)
        + at(78, -128, line("M0 0V8"),
             solid(box(-10, 8, 20, 26, 7), GOLD, glow(0, 22, 14, WHITE, 1)),
             limb("M-8 8H8M-8 34H8", BARK, 3), turn=8 * pose.sway)
        + mirrored(limb("M13 -10V-2M6 0L13 -3L21 0", ORANGE, 4), leaf(22, -110, -52, 32, plume))
        + solid("M0 -122C46 -122 42 -84 43 -56C44 -18 26 -8 0 -8C-26 -8 -44 -18 -43 -56"
                "C-42 -84 -46 -122 0 -122Z", plume, flat(oval(2, -36, 26, 30), CREAM),
                line("M-13 -44q5 6 10 0M5 -44q5 6 10 0M-4 -30q5 6 10 0", WOOD, 2.4), depth=7)
        + leaf(-34, -68, 100, 52, darker(plume)) + leaf(30, -64, 8 - 12 * beak, 36, darker(plume))
        + solid("M-41 -76Q0 -60 41 -76L42 -64Q10 -50 -12 -55L-14 -28L-29 -31L-27 -58L-42 -64Z",
                TEAL,
                depth=3)
        + at(3, 0, mirrored(eye), solid(f"M-6 -82H6L0 {-72 + 8 * beak}Z", RED, depth=1),
             solid("M-7 -83Q0 -92 7 -83L0 -72Z", ORANGE, depth=2)))


def dummy(pose: Pose) -> str:
    straw, sack = GOLD, blend(WOOD, CREAM, 0.55)
    rings = flat(oval(0, -50, 17), RED) + flat(oval(0, -50, 11), CREAM) + flat(oval(0, -50, 5), RED)
    body = (limb("M0 0V-40M-40 -64H40", WOOD, 7)
            + mirrored(solid(cloud(43, -64, 12, 13, 6, puff=0.4), straw, depth=2))
            + solid(cloud(0, -27, 24, 14, 9, puff=0.5), straw, depth=2)
            + solid(box(-25, -76, 50, 50, 16), sack, rings) + solid(oval(0, -94, 21, 19), sack)
            + line("M-12 -100l7 7m0 -7l-7 7M5 -100l7 7m0 -7l-7 7M-7 -85q7 4 14 0", INK, 2.4)
            + leaf(0, -112, -60, 20) + leaf(0, -112, -125, 15))
    return solid(oval(0, -2, 22, 9), BARK) + at(0, 0, body, turn=2 * pose.sway - 18 * pose.blow)


def sprites() -> Sheet:
    states = {
        "idle": [posed(clio, pose) for pose in IDLE],
        "run": [at(0, -4 * abs(pose.lift), posed(clio, pose), turn=7) for pose in gait(8)],
        "attack": [posed(clio, pose) for pose in (
            Pose(wind=0.6, stride=-0.3), Pose(blow=1, stride=0.8), Pose(blow=0.5, stride=0.5))],
        "dash": [at(-14, -4, posed(clio, Pose(stride=-1.3, blow=0.3, sway=sway)), turn=26)
                 for sway in (1, -1)],
        "fallen": [at(48, -16, contour(clio(Pose(stride=0.3), awake=False)), turn=-84)],
    }
    sheet = {}
    for state, frames in states.items():
        sheet[f"clio.{state}"] = Sprite(frames)
        sheet[f"clio.{state}.tint"] = Sprite([cloak_alone(frame) for frame in frames])
    song = [at(-52, -120 - 5 * n, note(), scale=0.45, turn=8 * n - 12) for n in range(4)]
    return sheet | {
        "keeper.idle": Sprite([posed(keeper, pose) for pose in IDLE]),
        "keeper.talk": Sprite([posed(lambda pose: keeper(pose, n % 2) + song[n], pose)
                               for n, pose in enumerate(IDLE)]),
        "dummy.idle": Sprite([contour(dummy(pose)) for pose in IDLE]),
        "dummy.hit": Sprite([contour(dummy(Pose(blow=blow))) for blow in (1, -0.6, 0.3)]),
    }
