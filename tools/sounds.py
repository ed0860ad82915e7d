"""Synthesises the game's sounds into assets/sounds/. Run `python -m tools.sounds`."""

import wave
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Signal = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
RATE = 44_100
TAKES = (1, 2, 3)
PEAK = 0.6
# Frequency ratio, strength and decay relative to the fundamental.
BELL = ((1, 1, 1), (2, 0.28, 0.6), (3, 0.08, 0.35), (4.02, 0.05, 0.2))
WOOD = ((1, 1, 1), (2, 0.3, 0.6), (3.98, 0.08, 0.2))


def _times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _hertz(note: int) -> float:
    return 440 * 2 ** ((note - 69) / 12)


def _strike(t: Signal, attack: float, decay: float) -> Signal:
    rise: Signal = np.sin(np.minimum(t / attack, 1) * np.pi / 2) ** 2
    return rise * np.exp(-t / decay)


def _noise(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    count = round(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    band = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 4)
    noise = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * band, count)
    return np.asarray(noise / noise.std(), dtype=np.float64)


def _mix(seconds: float, events: list[tuple[float, Signal]]) -> Signal:
    track = np.zeros(round(seconds * RATE))
    for start, signal in events:
        span = track[round(start * RATE) :][: len(signal)]
        span += signal[: len(span)]
    return track


def _swish(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    swell: Signal = np.sin(np.pi * (_times(seconds) / seconds) ** 1.3) ** 2
    return _noise(rng, seconds, low, high) * swell


def _snap(rng: Generator, pitch: float, decay: float) -> Signal:
    seconds = 8 * decay
    return _noise(rng, seconds, pitch / 2, pitch * 1.6) * _strike(_times(seconds), 0.0006, decay)


def _pat(rng: Generator) -> Signal:
    t = _times(0.1)
    body = np.sin(2 * np.pi * rng.uniform(150, 190) * t)
    return (0.7 * body + _noise(rng, 0.1, 200, 1100)) * _strike(t, 0.002, 0.013)


def _clack(rng: Generator) -> Signal:
    t = _times(0.08)
    pitch = rng.uniform(2150, 2650)
    modes = ((0.42, 0.3, 0.005), (1, 1, 0.008), (1.68, 0.6, 0.006), (2.37, 0.3, 0.004))
    ring = [g * np.sin(2 * np.pi * pitch * r * t) * _strike(t, 0.0004, d) for r, g, d in modes]
    return _mix(0.08, [(0, 0.5 * _snap(rng, 3500, 0.0015)), *((0, mode) for mode in ring)])


def _melody(
    rng: Generator,
    seconds: float,
    notes: tuple[int, ...],
    step: float,
    timbre: tuple[tuple[float, float, float], ...],
) -> Signal:
    """MIDI notes struck about `step` apart, the last one left to ring."""
    t = _times(seconds)
    step *= rng.uniform(0.92, 1.08)
    events = []
    for i, note in enumerate(notes):
        pitch = _hertz(note)
        decay = seconds / (5.5 if i == len(notes) - 1 else 8)
        for ratio, gain, life in timbre:
            partial = np.sin(2 * np.pi * pitch * ratio * t) * _strike(t, 0.005, decay * life)
            events.append((i * step, gain * rng.uniform(0.85, 1) * partial))
    return _mix(seconds, events)


def shuffle(rng: Generator, take: int) -> Signal:
    """A riffle that gathers speed, then the halves pushed together and squared."""
    gaps = np.linspace(1.5, 0.7, 40 + 3 * take)
    gaps *= rng.uniform(0.6, 1.4, len(gaps))
    events = []
    for part in np.cumsum(gaps) / gaps.sum():
        force = (0.35 + 0.65 * np.sin(np.pi * part)) * rng.uniform(0.6, 1)
        events.append((0.58 * part, force * _snap(rng, 2000 + 1300 * part, 0.003)))
    events.append((0, 0.1 * _swish(rng, 0.62, 300, 1800)))
    events.append((0.6, 0.2 * _swish(rng, 0.18, 900, 4200)))
    events.append((rng.uniform(0.77, 0.79), 0.7 * _pat(rng)))
    return _mix(0.9, events)


def deal(rng: Generator, take: int) -> Signal:
    """A card sliding from the shoe and settling on felt."""
    slide = 0.11 + 0.012 * take
    swish = _swish(rng, slide, rng.uniform(900, 1300), rng.uniform(3800, 4800))
    edge = _snap(rng, 2600, 0.003)
    return _mix(0.22, [(0.003, 0.4 * edge), (0, 0.45 * swish), (slide - 0.02, 0.9 * _pat(rng))])


def flip(rng: Generator, take: int) -> Signal:
    """A card lifted by its edge and snapped over."""
    lands = 0.055 + 0.008 * take
    lift = 0.22 * _swish(rng, lands, 600, 2800)
    snap = _snap(rng, rng.uniform(2200, 2900), 0.008)
    return _mix(0.17, [(0, lift), (lands, snap), (lands + 0.006, 0.7 * _pat(rng))])


def chips(rng: Generator, take: int) -> Signal:
    """A few clay chips dropped on a stack, each bounce sooner and softer."""
    events = [(0.004, 0.2 * _pat(rng))]
    start = 0.004
    for i in range(4 + take):
        events.append((start, 0.84**i * rng.uniform(0.75, 1) * _clack(rng)))
        start += 0.062 * 0.78**i * rng.uniform(0.8, 1.2)
    return _mix(0.3, events)


def win(rng: Generator, take: int) -> Signal:
    """Three rising chimes."""
    notes = ((72, 76, 79), (67, 72, 76), (72, 74, 79))[take - 1]
    return _melody(rng, 0.7, notes, 0.08, BELL)


def lose(rng: Generator, take: int) -> Signal:
    """Two low, muted notes, falling."""
    notes = ((64, 60), (63, 60), (62, 57))[take - 1]
    return _melody(rng, 0.55, notes, 0.13, WOOD)


def blackjack(rng: Generator, take: int) -> Signal:
    """A longer run of chimes over a warm chord."""
    notes = ((72, 76, 79, 84, 88), (67, 72, 76, 79, 84), (72, 79, 76, 84, 88))[take - 1]
    chord = 0.3 * _melody(rng, 0.68, (60, 64, 67), 0.012, WOOD)
    return _mix(0.95, [(0, _melody(rng, 0.95, notes, 0.07, BELL)), (0.27, chord)])


def bust(rng: Generator, take: int) -> Signal:
    """A dull knock that sinks in pitch."""
    t = _times(0.25)
    pitch = (190 + 12 * take) * (0.6 + 0.4 * np.exp(-t / 0.05))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    knock = (np.sin(phase) + 0.4 * np.sin(2 * phase)) * _strike(t, 0.003, 0.05)
    return _mix(0.25, [(0, knock), (0, 0.4 * _pat(rng))])


def fanfare(rng: Generator, take: int) -> Signal:
    """Chimes that climb in octaves, over a cascade of chips."""
    notes = ((67, 72, 76, 84), (64, 67, 72, 79), (67, 71, 74, 79))[take - 1]
    events = [
        (0.0, _melody(rng, 0.8, tuple(n + lift for n in notes), 0.1, BELL)) for lift in (0, -12)
    ]
    events += [(0.1 + 0.035 * i + rng.uniform(0, 0.02), 0.93**i * _clack(rng)) for i in range(14)]
    return _mix(0.8, events)


def _brass(seconds: float, *notes: int) -> Signal:
    """A chord of soft horns, held and let go. The higher harmonics come in later."""
    t, chord = _times(seconds), np.zeros(round(seconds * RATE))
    for note in notes:
        phase = 2 * np.pi * _hertz(note) * t + 0.25 * t * np.sin(2 * np.pi * 5.5 * t)
        for harmonic in range(1, 7):
            swell = _strike(t, 0.012 + 0.008 * harmonic, 2 * seconds)
            chord += swell * np.sin(harmonic * phase + note) / harmonic**1.4
    release = np.minimum(1, t[::-1] / (0.45 * seconds)) ** 2
    return np.asarray(chord * release / np.sqrt(len(notes)), dtype=np.float64)


def side_bet(rng: Generator) -> Signal:
    """Two quick, high chimes, which leave room for the hand that is still to be played."""
    return _melody(rng, 0.45, (83, 88), 0.07, BELL)


def token(rng: Generator) -> Signal:
    """An enamel plaque that slides over the felt and rings a little, as no clay chip does."""
    ring = _melody(rng, 0.2, (93,), 0.05, WOOD)
    return _mix(0.3, [(0, 0.15 * _swish(rng, 0.12, 700, 2600)), (0.1, _pat(rng)), (0.1, ring)])


def bonus(rng: Generator) -> Signal:
    """A guitar's flourish: two chords strummed a semitone apart, and a chime."""
    first = _melody(rng, 0.3, (53, 60, 65, 69, 72), 0.014, WOOD)
    second = _melody(rng, 0.6, (52, 59, 64, 68, 71, 76), 0.016, WOOD)
    return _mix(0.8, [(0, first), (0.17, second), (0.3, _melody(rng, 0.5, (88,), 0.05, BELL))])


def jackpot(rng: Generator) -> Signal:
    """Chimes that run up two octaves to a horn's chord, and chips that keep falling."""
    run = _melody(rng, 1.4, (67, 72, 76, 79, 84, 88, 91, 96), 0.055, BELL)
    events = [(0.0, 0.7 * run), (0.38, _brass(0.95, 60, 67, 72, 76))]
    events += [(0.3 + 0.03 * i + rng.uniform(0, 0.02), 0.96**i * _clack(rng)) for i in range(28)]
    return _mix(1.4, events)


def invitation(rng: Generator) -> Signal:
    """A door's chime that ends on a question. It waits for the round's own sound."""
    return _mix(1.3, [(0.4, _melody(rng, 0.9, (77, 81, 86), 0.16, BELL))])


def beat(rng: Generator) -> Signal:
    """A heartbeat, with enough overtones to be heard from a small speaker."""
    t = _times(0.3)
    phase = 2 * np.pi * np.cumsum(85 + 45 * np.exp(-t / 0.03)) / RATE
    tone = np.sin(phase) + 0.7 * np.sin(2 * phase) + 0.4 * np.sin(3 * phase)
    thump = tone * _strike(t, 0.008, 0.045)
    return _mix(0.5, [(0.005, thump), (0.2, 0.75 * thump), (0.005, 0.15 * _pat(rng))])


def cup(rng: Generator) -> Signal:
    """A short call of horns, and the ring of the cup."""
    call = [(0.0, _brass(0.13, 67)), (0.13, _brass(0.13, 67)), (0.26, _brass(0.85, 64, 67, 72))]
    return _mix(1.2, [*call, (0.26, 0.5 * _melody(rng, 0.94, (84, 91), 0.09, BELL))])


def trophy(rng: Generator) -> Signal:
    """A glint: four small chimes, close together."""
    return _melody(rng, 0.7, (86, 90, 93, 98), 0.045, BELL)


def finale(rng: Generator) -> Signal:
    """Horns that climb through three chords and come home, under a peal of chimes."""
    chords = ((0.0, 0.34, (56, 63, 68, 72)), (0.36, 0.34, (58, 65, 70, 74)))
    events = [(start, _brass(seconds, *notes)) for start, seconds, notes in chords]
    events.append((0.72, 1.2 * _brass(1.6, 48, 60, 67, 72, 76)))
    events.append((0.72, 0.45 * _melody(rng, 1.68, (72, 76, 79, 84, 88, 91, 96), 0.1, BELL)))
    return _mix(2.4, events)


# The level, in dB of full scale, of each sound's loudest tenth of a second. The cards are heard
# most often and the ear is keenest at their pitch, so they sit below the chimes.
SOUNDS: dict[Callable[[Generator, int], Signal], float] = {
    shuffle: -26,
    deal: -27,
    flip: -27,
    chips: -27,
    win: -22,
    lose: -24,
    blackjack: -20,
    bust: -24,
    fanfare: -20,
}
# These are heard too seldom to need more than one take. The rarer, the louder.
RARE_SOUNDS: dict[Callable[[Generator], Signal], float] = {
    token: -26,
    beat: -23,
    side_bet: -23,
    invitation: -23,
    trophy: -22,
    bonus: -21,
    cup: -19,
    jackpot: -18,
    finale: -18,
}


def master(signal: Signal, level: float) -> NDArray[np.int16]:
    """Fade both ends to silence and bring the signal to its level, as 16-bit samples."""
    t = _times(len(signal) / RATE)
    fade = np.minimum(1, np.minimum(t / 0.002, t[::-1] / (0.1 * t[-1])))
    signal = signal * np.sin(fade * np.pi / 2) ** 2
    window = RATE // 10
    energy = np.cumsum(signal**2)
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    gain = min(10 ** (level / 20) / loudest, PEAK / np.abs(signal).max())
    return np.asarray(np.round(signal * gain * 32767), dtype=np.int16)


def recordings() -> dict[str, NDArray[np.int16]]:
    """The samples of every take, by file name; each is seeded by that name."""
    takes = {}
    for sound, level in SOUNDS.items():
        for take in TAKES:
            name = f"{sound.__name__}-{take}.wav"
            rng = np.random.default_rng(zlib.crc32(name.encode()))
            takes[name] = master(sound(rng, take), level)
    for rare, level in RARE_SOUNDS.items():
        name = f"{rare.__name__}.wav"
        takes[name] = master(rare(np.random.default_rng(zlib.crc32(name.encode()))), level)
    return takes


def main() -> None:
    """Write every take."""
    FOLDER.mkdir(exist_ok=True)
    for name, samples in recordings().items():
        with wave.open(str(FOLDER / name), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(samples.tobytes())


if __name__ == "__main__":
    main()
