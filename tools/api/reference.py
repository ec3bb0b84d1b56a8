"""The API reference: a page for each header, with its comments as prose and the rest as code."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from .headers import INCLUDE, Api, Place

NOTICE = "<!-- Generated from the headers by `make api`. Do not edit. -->"

# An unindented comment, if there is one, and its code: up to the next such comment, or the next
# blank line outside braces.
SECTION = re.compile(rb"(?:/\*(.*?)\*/\n)?(.+?)(?=^/\*|(?<=\n\n)\S|\Z)", re.MULTILINE | re.DOTALL)
# The guard, includes and compiler switches, which tell a reader nothing.
PLUMBING = re.compile(
    r"^#(ifndef \w+_H|define \w+_H|include .*)\n|^#if(def)? (?s:.*?)^#endif\n|^#endif\n",
    re.MULTILINE,
)


def prose(comment: bytes) -> str:
    text = re.sub(r"^ \* ?", "", comment.decode(), flags=re.MULTILINE).strip()
    # Outside backticks and indented examples, these would be read as emphasis or as tags.
    return re.sub(r"(`[^`]*`|^    .*)|([*<])", lambda m: m[1] or f"\\{m[2]}", text, flags=re.M)


def code(source: bytes) -> str:
    text = PLUMBING.sub("", source.decode())

    def unprefixed(declaration: re.Match[str]) -> str:
        first, _, rest = declaration[1].partition("\n")
        shifted = re.sub(r"^ {10}(?= {4})", "", rest, flags=re.MULTILINE)
        return f"{first}\n{shifted}".rstrip()

    text = re.sub(r"^SCAPE_API ([^;]*;)", unprefixed, text, flags=re.MULTILINE).strip()
    return f"```c\n{text}\n```" if text else ""


def page(header: Path, places: list[Place]) -> str:
    source = header.read_bytes()
    blocks = [NOTICE, f"# {header.relative_to(INCLUDE)}"]
    for section in SECTION.finditer(source):
        names = [f"`{p.name}`" for p in places if section.start() <= p.offset < section.end()]
        if names:
            blocks.append(f"## {', '.join(names)}")
        blocks += [prose(section[1] or b""), code(section[2])]
    return "\n\n".join(filter(None, blocks)) + "\n"


def pages() -> Iterator[tuple[str, str]]:
    index = [NOTICE, "# C API reference"]
    for header in sorted(INCLUDE.glob("soundscape/*.h")):
        places = [place for place in Api(header.name).places if place.header == header]
        yield f"{header.stem}.md", page(header, places)

        opening = SECTION.match(header.read_bytes())
        if not opening or not opening[1]:
            raise SystemExit(f"{header}:1:1: a public header opens with a comment on its topic")
        index += [f"## [{header.name}]({header.stem}.md)", prose(opening[1]).partition("\n\n")[0]]
        index.append(textwrap.fill(", ".join(f"`{place.name}`" for place in places), 100))
    yield "README.md", "\n\n".join(filter(None, index)) + "\n"
