"""Animation: a figure is a function of its pose, and a state is a list of poses."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from .svg import GOLD, INK, Sheet, Sprite, at, contour, flat, oval, solid


@dataclass(frozen=True)
class Pose:
    sway: float = 0  # -1 to 1, trailing the bounce: for tails, wings and cloth
    stride: float = 0  # -1 to 1: how far the near foot is ahead
    lift: float = 0  # -1 to 1: which foot is off the ground
    squash: float = 0  # 1 on the beat
    wind: float = 0  # 0 to 1 as an attack is charged
    blow: float = 0  # 1 as it lands


Figure = Callable[[Pose], str]


def wave(frame: int, frames: int, shift: float = 0) -> float:
    return math.cos(2 * math.pi * (frame / frames - shift))


def gait(frames: int) -> list[Pose]:
    return [Pose(wave(n, frames, 0.2), wave(n, frames), wave(n, frames, -0.25),
                 wave(2 * n, frames) * 0.7) for n in range(frames)]


IDLE = [Pose(sway=wave(n, 4, 0.25), squash=wave(n, 4)) for n in range(4)]
STATES = {
    "idle": IDLE,
    "move": gait(4),
    "charge": [Pose(wind=share, sway=-share, squash=share) for share in (0.4, 0.75, 1)],
    "attack": [Pose(blow=share, sway=share) for share in (1, 0.6)],
}


def posed(figure: Figure, pose: Pose, lean: float = 9) -> str:
    """Adds what all bodies do: bounce, rear back before a blow and lunge into it."""
    squash = 0.035 * pose.squash
    turn = lean * (pose.blow - pose.wind)
    return contour(at(lean * pose.blow, 0, figure(pose), turn=turn, scale=1 + squash / 2,
                      tall=1 - 1.5 * squash))


def animated(name: str, figure: Figure, lean: float = 9,
             reach: tuple[int, int] = (170, 200)) -> Sheet:
    return {f"{name}.{state}": Sprite([posed(figure, pose, lean) for pose in poses], reach)
            for state, poses in STATES.items()}


def feet(pose: Pose, apart: float, size: float, colour: str) -> str:
    return "".join(
        solid(oval(side * (pose.stride * size - apart) + 2,
                   -size * 0.4 - max(0, side * pose.lift) * size * 0.7, size, size * 0.62),
              colour, depth=3)
        for side in (-1, 1))


def glare(x: float, y: float, apart: float, size: float, pose: Pose, colour: str = GOLD) -> str:
    """Every enemy's slanted, shining eyes, which widen as it charges."""
    eye = "M-9 -7L8 -1Q7 8 -1 8Q-10 7 -9 -7Z"
    scale = size / 9 * (1 + 0.25 * pose.wind)
    drawn = (f'<path d="{eye}" fill="{colour}" stroke="{INK}" stroke-width="2.4" '
             'stroke-linejoin="round"/>' + flat(oval(0, 2.5, 2.2, 3.2), INK, 1 - pose.wind))
    return at(x - apart, y, drawn, scale=scale) + at(x + apart, y, drawn, scale=-scale * 0.9)
