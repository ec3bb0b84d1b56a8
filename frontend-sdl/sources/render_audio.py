#!/usr/bin/python3
"""Renders the music and effects into ../assets: all of them, or those named as arguments."""

import sys
from pathlib import Path

import yaml

from music import boss, effects, forest
from music.mix import Song, mix
from music.studio import write_ogg

FRONTEND = Path(__file__).resolve().parent.parent


def read_songs() -> dict[str, Song]:
    written = yaml.safe_load((FRONTEND.parent / "lib/stock/songs.yaml").read_text())["songs"]
    songs = {}
    for name, own in written.items():
        song = {"loop": False, "cues": {}} | written.get(own.get("extends"), {}) | own
        songs[name] = Song(song["bpm"], song["beats"], song["loop"], song["layers"], song["cues"])
    return songs


def main(names: list[str]) -> None:
    songs = read_songs()
    for name in names or [*songs, *effects.EFFECTS]:
        if name in songs:
            song = songs[name]
            segment = name.removeprefix("boss_")
            score = forest.SCORES[name]() if name in forest.SCORES else boss.score(segment, song)
            for file, sound in mix(score, song).items():
                write_ogg(FRONTEND / "assets/music" / file, sound)
        elif name in effects.EFFECTS:
            write_ogg(FRONTEND / f"assets/effects/{name}.ogg", effects.render(name))
        else:
            sys.exit(f'no song or effect is called "{name}"')


if __name__ == "__main__":
    main(sys.argv[1:])
