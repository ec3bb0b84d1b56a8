"""Sound effects. What goes well is pitched, on the five notes that all the songs share
(D F G A C); what goes badly is noise, or falls out of tune."""

from collections.abc import Callable

import numpy as np
from scipy import signal

from . import instruments as gm
from . import studio
from .notation import Note, key_of
from .sampler import play
from .studio import RATE, Sound

LENGTH = 3 * RATE
TIME = np.arange(LENGTH)[:, None] / RATE


def unit(sound: Sound, delay: float = 0) -> Sound:
    """Peak 1, in stereo, so that an effect's recipe reads as a sum of weighted ingredients."""
    start = round(delay * RATE)
    placed = np.zeros((LENGTH, 2))
    placed[start:] = sound[: LENGTH - start] / np.abs(sound).max()
    return placed


def envelope(seconds: float, attack: float) -> Sound:
    decay = studio.gain(-50) ** (np.maximum(TIME - attack, 0) / seconds)
    return np.asarray(np.minimum(TIME / attack, 1) * decay)


def glide(start: float, end: float, seconds: float) -> Sound:
    return np.asarray(start * (end / start) ** np.minimum(TIME / seconds, 1))


def tone(start: float, end: float, seconds: float, grit: float = 0, attack: float = 0.001,
         delay: float = 0) -> Sound:
    """A sine gliding between two frequencies; grit adds overtones."""
    phase = 2 * np.pi * np.cumsum(glide(start, end, attack + seconds / 2), axis=0) / RATE
    return unit(np.sin(phase + grit * np.sin(phase)) * envelope(seconds, attack), delay)


def air(start: float, end: float, seconds: float, attack: float = 0.001, delay: float = 0) -> Sound:
    """An octave or so of noise, gliding between two frequencies."""
    noise = np.random.default_rng(round(start + end)).standard_normal(LENGTH)
    hertz, times, spectrum = signal.stft(noise, RATE, nperseg=1024)
    centre = np.interp(times, TIME[:, 0], glide(start, end, attack + seconds / 2)[:, 0])
    spectrum *= np.exp(-2 * np.log2((hertz[:, None] + 1) / centre) ** 2)
    return unit(signal.istft(spectrum, RATE)[1][:LENGTH, None] * envelope(seconds, attack), delay)


def notes(program: int, names: str, gap: float = 0, hold: float = 0.25) -> Sound:
    """Notes `gap` seconds apart, or a chord."""
    run = [Note(index * gap, hold, key_of(name), 110) for index, name in enumerate(names.split())]
    sound = play(program, run, 60, LENGTH)
    return unit(sound / np.sqrt((sound**2).mean(axis=0)) * envelope(len(run) * gap * 4 + 1.6, 1e-4))


def thump(seconds: float = 0.2) -> Sound:
    return tone(190, 52, seconds) + 0.45 * air(3200, 900, 0.06)


def hit(chord: str) -> Sound:
    top = chord.split()[-1]
    return 0.8 * thump() + notes(gm.MARIMBA, chord) + 0.6 * notes(gm.GLOCKENSPIEL, top)


def crackle(hertz: float, count: int, gap: float) -> Sound:
    """Sharp bursts at uneven times, dying away."""
    bursts = [
        0.82**n * air(hertz * (1 + n * 7 % 5 / 6), hertz / 2, 0.07, delay=gap * (n + n * n % 3 / 4))
        for n in range(count)
    ]
    return np.asarray(np.sum(bursts, axis=0))


# Name: the peak in dB, the share of reverb, and the recipe.
EFFECTS: dict[str, tuple[float, float, Callable[[], object]]] = {
    "swing": (-9, 0.05, lambda: air(900, 3800, 0.16, 0.02) + 0.2 * air(7000, 5000, 0.04)),
    "shot": (-9, 0.1, lambda: tone(1175, 294, 0.16, 1.2) + 0.7 * air(4500, 1200, 0.07)),
    "hit_1": (-7, 0.25, lambda: hit("d4 d5")),
    "hit_2": (-6.5, 0.25, lambda: hit("f4 c5 f5")),
    "hit_3": (-6, 0.3, lambda: hit("d4 a4 d5 a5")),
    "hit_off": (-9, 0, lambda: tone(135, 80, 0.12, 0.8) + 0.7 * air(520, 260, 0.09)),
    "crit": (-9, 0.3, lambda: notes(gm.GLOCKENSPIEL, "a5 d6") + 0.8 * air(8000, 3000, 0.16)),
    "perfect_combo": (-7, 0.5, lambda: notes(gm.CELESTA, "d5 a5 d6 f6 a6", 0.04)
                      + 0.7 * notes(gm.HARP, "d4 a4 d5", 0.04) + 0.15 * air(6000, 11000, 0.7)),
    "dash": (-9, 0.1, lambda: air(2600, 500, 0.3, 0.025) + 0.25 * tone(294, 587, 0.2)),
    "hurt": (-6, 0.1, lambda: tone(415, 150, 0.35, 2.4) + thump(0.3) + 0.5 * air(1500, 500, 0.2)),
    "death": (-6, 0.6, lambda: notes(gm.PIANO, "a4 f4 e4 d4 d2", 0.2, 0.9) + 0.6 * thump(0.9)),
    "enemy_death": (-8, 0.25, lambda: air(1800, 300, 0.3) + 0.7 * tone(587, 147, 0.25, 0.6)),
    "enemy_alert": (-11, 0.2, lambda: notes(gm.PIZZICATO, "a4 d5", 0.07)),
    "enemy_charge": (-13, 0.15, lambda: tone(147, 294, 0.15, 1.8, 0.35)
                     + 0.5 * air(400, 2000, 0.12, 0.35)),
    "slam": (-6, 0.25, lambda: tone(120, 38, 0.55, 0.7) + 0.7 * air(700, 120, 0.45)
             + 0.3 * crackle(1600, 4, 0.04)),
    "enemy_shot": (-10, 0.15, lambda: tone(330, 700, 0.14, 1.5) + 0.5 * air(1400, 700, 0.08)),
    "explosion": (-5, 0.35, lambda: tone(100, 32, 0.8, 1) + air(1300, 90, 1)
                  + 0.4 * crackle(2600, 7, 0.045)),
    "teleport": (-11, 0.5, lambda: tone(440, 1760, 0.3, 0.8, 0.03)
                 + 0.6 * tone(587, 2349, 0.3, 0, 0.03, 0.06) + 0.3 * air(2000, 9000, 0.3, 0.05)),
    "jump": (-11, 0.1, lambda: tone(147, 523, 0.3, 0.9, 0.008)),
    "freeze": (-9, 0.5, lambda: notes(gm.CELESTA, "d7 a6 g6 d6", 0.035)
               + 0.6 * crackle(7000, 6, 0.035)),
    "shield_break": (-6, 0.4, lambda: crackle(6000, 8, 0.03) + 0.6 * thump()
                     + 0.7 * notes(gm.GLOCKENSPIEL, "d7 g6 c7 a6 d6", 0.03)),
    "status": (-12, 0.2, lambda: tone(300, 520, 0.12, 0.5) + tone(250, 430, 0.12, 0.5, delay=0.07)
               + tone(200, 350, 0.16, 0.5, delay=0.15)),
    "heal": (-10, 0.6, lambda: notes(gm.HARP, "f4 a4 c5 f5 a5 c6", 0.055, 0.6)),
    "coin": (-12, 0.15, lambda: tone(1760, 1760, 0.12, 0.6)
             + tone(2349, 2349, 0.4, 0.5, delay=0.06)),
    "sheet": (-8, 0.5, lambda: notes(gm.MUSIC_BOX, "c5 f5 g5 a5", 0.09)
              + 0.2 * air(5000, 3000, 0.15, 0.02)),
    "buy": (-8, 0.3, lambda: notes(gm.VIBRAPHONE, "f5 a5 c6", 0.06)
            + 0.35 * crackle(8000, 4, 0.04)),
    "refuse": (-11, 0.05, lambda: tone(185, 175, 0.18, 2) + tone(139, 131, 0.28, 2, delay=0.12)),
    "door": (-10, 0.35, lambda: 0.6 * crackle(700, 7, 0.04) + 0.5 * air(200, 600, 0.5, 0.12)
             + 0.7 * notes(gm.MARIMBA, "d3 a3", 0.15)),
    "room_clear": (-8, 0.55, lambda: notes(gm.HARP, "f3 c4 f4 a4 c5 f5", 0.075, 0.8)
                   + 0.7 * notes(gm.CELESTA, "c5 f5 g5 a5 c6 f6", 0.075, 0.6)),
    "wave": (-9, 0.5, lambda: notes(gm.HORN, "d3 a3 d4", 0, 0.5) + 0.8 * notes(gm.TIMPANI, "d2")),
    "fall": (-9, 0.35, lambda: tone(880, 110, 1, 0.3, 0.02) + 0.3 * air(2000, 300, 0.8, 0.1)),
    "lightning": (-8, 0.35, lambda: crackle(4500, 8, 0.022) + 0.4 * tone(1400, 70, 0.3, 6)
                  + 0.5 * air(300, 80, 0.7, 0.03)),
    "dialogue": (-16, 0.05, lambda: tone(392, 440, 0.09, 0.9, 0.004)),
    "menu_move": (-13, 0.15, lambda: notes(gm.MARIMBA, "c5")),
    "menu_accept": (-9, 0.3, lambda: notes(gm.KALIMBA, "f5 c6", 0.07)),
    "click": (-8, 0, lambda: tone(1175, 1175, 0.06, 0.4, 0.0004) + 0.4 * air(4000, 4000, 0.015)),
    "click_accent": (-6, 0, lambda: tone(1760, 1760, 0.07, 0.4, 0.0004)
                     + 0.4 * air(5000, 5000, 0.015)),
}


def render(name: str) -> Sound:
    peak, reverb, recipe = EFFECTS[name]
    dry = studio.filtered(np.asarray(recipe()), "highpass", 30)
    sound = unit(dry + reverb * studio.reverberated(dry))
    audible = np.flatnonzero(np.abs(sound).max(axis=1) > studio.gain(-48))
    sound = sound[: audible[-1]]
    return studio.faded(sound, 0.0005, len(sound) / RATE / 4) * studio.gain(peak)
