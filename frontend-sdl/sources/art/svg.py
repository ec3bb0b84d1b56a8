"""The house style as SVG: inked shapes, lit from above, with one flat tone of shade.
Units are atlas pixels, y points down, and the origin is the sprite's anchor."""

import math
import zlib
from dataclasses import dataclass

METRE = 96
INK = "#1d1830"
WHITE = "#ffffff"
CREAM = "#fff3d6"
GOLD = "#ffc94a"
ORANGE = "#f58a3c"
RED = "#ec4d56"
PINK = "#ff5fa8"
VIOLET = "#a274f0"
BLUE = "#559df2"
ICE = "#a9ecff"
TEAL = "#3fd0bd"
LIME = "#a9e044"
LEAF = "#5cb85a"
WOOD = "#a9713f"
BARK = "#6b4636"
STONE = "#a3a9b8"
STEEL = "#dde7f2"
SKIN = "#ffd2ae"


@dataclass(frozen=True)
class Sprite:
    """`reach` bounds the drawing about its anchor, across and down; what lies beyond is cut."""

    frames: list[str]
    reach: tuple[int, int] = (160, 190)


Sheet = dict[str, Sprite]


def blend(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def darker(colour: str, share: float = 0.26) -> str:
    return blend(colour, "#2a1850", share)


def lighter(colour: str, share: float = 0.3) -> str:
    return blend(colour, "#fffbe0", share)


def polar(radius: float, degrees: float) -> tuple[float, float]:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{x - across} {y}{arc} {2 * across} 0{arc} {-2 * across} 0Z"


def box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    c, across, down = corner, width - 2 * corner, height - 2 * corner
    return (f"M{x + c} {y}h{across}q{c} 0 {c} {c}v{down}q0 {c} {-c} {c}"
            f"h{-across}q{-c} 0 {-c} {-c}v{-down}q0 {-c} {c} {-c}Z")


def star(points: int, outer: float, inner: float) -> str:
    corners = (polar(inner if n % 2 else outer, n * 180 / points - 90) for n in range(2 * points))
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z"


def cloud(x: float, y: float, across: float, down: float, lobes: int, turn: float = 0,
          puff: float = 1.28) -> str:
    """A scalloped oval, for foliage and smoke. A `puff` under 1 makes it thorny instead."""
    def point(step: float, scale: float) -> str:
        u, v = polar(scale * (1 + 0.05 * math.sin(step % lobes * 2.4 + turn)),
                     turn + step * 360 / lobes)
        return f"{x + u * across:.1f} {y + v * down:.1f}"

    curves = "".join(f"Q{point(n + 0.5, puff)} {point(n + 1, 1)}" for n in range(lobes))
    return f"M{point(0, 1)}{curves}Z"


def identifier(*of: object) -> str:
    return f"i{zlib.crc32(repr(of).encode()):x}"


def flat(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" fill-opacity="{opacity}"/>'


def line(path: str, colour: str = INK, width: float = 3, opacity: float = 1) -> str:
    return (f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
            f'stroke-opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>')


def inside(path: str, *art: str) -> str:
    name = identifier(path)
    return (f'<clipPath id="{name}"><path d="{path}"/></clipPath>'
            f'<g clip-path="url(#{name})">{"".join(art)}</g>')


def at(x: float, y: float, *art: str, turn: float = 0, scale: float = 1, tall: float = 1) -> str:
    """Moves, turns clockwise and scales. `tall` stretches the height alone."""
    return (f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.2f}) '
            f'scale({scale:.3f} {abs(scale) * tall:.3f})">{"".join(art)}</g>')


def mirrored(*art: str) -> str:
    return "".join(art) + at(0, 0, *art, scale=-1)


def ghost(opacity: float, *art: str) -> str:
    return f'<g opacity="{opacity}">{"".join(art)}</g>'


def solid(path: str, colour: str, *markings: str, depth: float = 5, ink: str = INK) -> str:
    """A shape with volume: a rim of light above, a crescent of shade below, and an outline."""
    lit = inside(path, flat(path, lighter(colour)), at(depth / 5, depth * 0.9, flat(path, colour)))
    shaded = flat(path, darker(colour)) + inside(path, at(-depth / 4, -depth, lit), *markings)
    return shaded + line(path, ink, 2.6)


def limb(path: str, colour: str, width: float) -> str:
    return line(path, INK, width + 5) + line(path, colour, width)


def glow(x: float, y: float, radius: float, colour: str, opacity: float = 0.7) -> str:
    name = identifier(colour)
    stops = "".join(f'<stop offset="{n / 5}" stop-color="{colour}" '
                    f'stop-opacity="{(1 - n / 5) ** 1.7:.3f}"/>' for n in range(6))
    return (f'<radialGradient id="{name}">{stops}</radialGradient>'
            + flat(oval(x, y, radius), f"url(#{name})", opacity))


def wash(path: str, top: str, bottom: str, top_opacity: float = 1,
         bottom_opacity: float = 1) -> str:
    name = identifier(top, bottom, top_opacity, bottom_opacity)
    return (f'<linearGradient id="{name}" x2="0" y2="1">'
            f'<stop stop-color="{top}" stop-opacity="{top_opacity}"/>'
            f'<stop offset="1" stop-color="{bottom}" stop-opacity="{bottom_opacity}"/>'
            f"</linearGradient>{flat(path, f'url(#{name})')}")


def contour(*art: str, width: float = 1.7) -> str:
    """A heavier line round a whole figure, which lifts what matters off the scenery."""
    name = identifier(width)
    return (f'<filter id="{name}" x="-40%" y="-40%" width="180%" height="180%">'
            f'<feGaussianBlur stdDeviation="{width}"/><feComponentTransfer result="edge">'
            '<feFuncA type="linear" slope="9" intercept="-0.6"/></feComponentTransfer>'
            f'<feFlood flood-color="{INK}"/><feComposite in2="edge" operator="in"/>'
            '<feComposite in="SourceGraphic"/></filter>'
            f'<g filter="url(#{name})">{"".join(art)}</g>')


def leaf(x: float, y: float, turn: float, length: float, colour: str = LEAF) -> str:
    """Grows from (x, y), to the right before it is turned."""
    blade = f"M0 0Q{length * 0.4} {-length * 0.45} {length} 0Q{length * 0.4} {length * 0.45} 0 0Z"
    vein = line(f"M0 0H{length * 0.65}", darker(colour, 0.4), 1.6)
    return at(x, y, solid(blade, colour, vein, depth=length / 10), turn=turn)
