"""Plays notes through FluidSynth's library, which unlike a MIDI file lets us count frames."""

import ctypes
from ctypes import c_char_p, c_double, c_int, c_void_p
from functools import cache

import numpy as np

from .notation import Note
from .studio import RATE, Sound

SOUNDFONT = b"/usr/share/sounds/sf2/FluidR3_GM.sf2"
BLOCK = 64  # FluidSynth starts notes only between blocks of this many frames


@cache
def synthesizer() -> tuple[ctypes.CDLL, c_void_p, int]:
    fluid = ctypes.CDLL("libfluidsynth.so.3")
    fluid.new_fluid_settings.restype = fluid.new_fluid_synth.restype = c_void_p
    settings = c_void_p(fluid.new_fluid_settings())
    fluid.fluid_settings_setnum(settings, b"synth.sample-rate", c_double(RATE))
    fluid.fluid_settings_setint(settings, b"synth.reverb.active", 0)
    fluid.fluid_settings_setint(settings, b"synth.chorus.active", 0)
    synth = c_void_p(fluid.new_fluid_synth(settings))
    font = fluid.fluid_synth_sfload(synth, c_char_p(SOUNDFONT), c_int(1))
    if font < 0:
        raise SystemExit(f"cannot load {SOUNDFONT.decode()}: install fluid-soundfont-gm")
    return fluid, synth, font


def play(program: int, notes: list[Note], bpm: float, frames: int) -> Sound:
    fluid, synth, font = synthesizer()
    fluid.fluid_synth_all_sounds_off(synth, 0)
    fluid.fluid_synth_program_select(synth, 0, font, program // 128 * 128, program % 128)

    def block_of(beat: float) -> int:
        return int(beat * 60 * RATE / bpm / BLOCK)

    # A velocity of 0 ends a note, and sorts before a start of the same key in the same block.
    events = [(block_of(note.beat), note.velocity, note.key) for note in notes]
    events += [(block_of(note.beat + note.length), 0, note.key) for note in notes]
    blocks = frames // BLOCK + 1
    sound = np.zeros((blocks * BLOCK, 2), np.float32)
    done = 0
    for block, velocity, key in sorted(events) + [(blocks, 0, 0)]:
        count = min(block, blocks) * BLOCK - done
        if count:
            out = c_void_p(sound[done:].ctypes.data)
            fluid.fluid_synth_write_float(synth, count, out, 0, 2, out, 1, 2)
            done += count
        fluid.fluid_synth_noteon(synth, 0, key, velocity)
    return sound[:frames]
