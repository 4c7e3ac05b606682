"""Surfaces as arrays of linear colour. Each repeats at its edges."""

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]
Rgb = tuple[float, float, float]


def rgb(code: int) -> Rgb:
    """From 0xRRGGBB in sRGB."""
    red, green, blue = to_linear(np.array([code >> 16, code >> 8 & 255, code & 255]) / 255)
    return red, green, blue


def to_linear(srgb: Field) -> Field:
    return np.where(srgb < 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def to_srgb(linear: Field) -> Field:
    linear = np.clip(linear, 0, 1)
    return np.where(linear < 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)


def noise(side: int, across: float, down: float, seed: int = 0) -> Field:
    """With about so many bumps each way, a mean of 0 and a deviation of 1."""
    cycles = np.fft.fftfreq(side) * side
    keep = np.exp(-((cycles[None, :] / across) ** 2) - (cycles[:, None] / down) ** 2)
    keep[0, 0] = 0
    field = np.fft.ifft2(np.fft.fft2(np.random.default_rng(seed).normal(size=(side, side))) * keep).real
    return field / field.std()


def clouds(side: int, bumps: float, seed: int = 0) -> Field:
    field = np.sum([noise(side, bumps * 2**step, bumps * 2**step, seed + step) * 0.58**step for step in range(6)], 0)
    return field / field.std()


def ramp(side: int) -> tuple[Field, Field]:
    across, down = np.meshgrid(np.arange(side) / side, np.arange(side) / side)
    return across, down


def mix(one: int | Field, other: int | Field, part: Field) -> Field:
    first, second = (np.array(rgb(it)) if isinstance(it, int) else it for it in (one, other))
    return first + (second - first) * np.clip(part, 0, 1)[..., None]


def wood(dark: int, light: int, side: int = 1024, rings: int = 22, seed: int = 0) -> Field:
    """The grain runs across."""
    wander = 1.25 * noise(side, 1.3, 3.5, seed) + 0.1 * noise(side, 6, 22, seed + 1)
    ring = (ramp(side)[1] * rings + wander) % 1
    late = np.minimum(ring / 0.8, (1 - ring) / 0.2) ** 2.5
    fibres = 0.1 * noise(side, 5, side / 5, seed + 2) + 0.11 * noise(side, 1.5, 14, seed + 3)
    pores = np.clip(noise(side, 45, side / 3, seed + 4) - 1.4, 0, 1)
    return mix(dark, light, 0.68 - 0.42 * late + fibres) * (1 - 0.3 * pores[..., None])


def stone(dark: int, light: int, side: int = 1024, bumps: float = 4, grit: float = 0.04, seed: int = 0) -> Field:
    body = mix(dark, light, 0.5 + 0.2 * clouds(side, bumps, seed))
    return body * (1 + grit * noise(side, side / 3, side / 3, seed + 9)[..., None])


def veined(ground: Field, vein: int, strength: float, seed: int = 0) -> Field:
    side = len(ground)
    across, down = ramp(side)
    wave = np.abs(np.sin(np.pi * (2 * across + 3 * down + 0.3 * clouds(side, 2.5, seed))))
    patches = np.clip(0.6 + 0.4 * noise(side, 4, 4, seed + 20), 0, 1)
    return mix(ground, vein, strength * patches * (np.exp(-wave * 22) + 0.3 * np.exp(-wave * 4)))


def flecked(ground: Field, fleck: int, rarity: float = 2.6, seed: int = 0) -> Field:
    side = len(ground)
    return mix(ground, fleck, 2 * (noise(side, side / 6, side / 6, seed) - rarity))


def cloth(dark: int, light: int, side: int = 1024, threads: int = 128, seed: int = 0) -> Field:
    across, down = ramp(side)
    weave = np.sin(np.pi * 2 * threads * across) * np.sin(np.pi * 2 * threads * down)
    slubs = noise(side, 9, side / 4, seed) + noise(side, side / 4, 9, seed + 1)
    return mix(dark, light, 0.5 + 0.16 * weave + 0.12 * slubs + 0.06 * clouds(side, 3, seed))


def herringbone(dark: int, light: int, side: int = 1024, bands: int = 24) -> Field:
    across, down = ramp(side)
    twill = np.sin(2 * np.pi * (down * bands * 3 + 3 * np.abs((across * bands) % 1 - 0.5)))
    return mix(dark, light, 0.5 + 0.24 * twill + 0.14 * noise(side, side / 4, side / 4) + 0.06 * clouds(side, 3))


def brushed(dark: int, light: int, side: int = 1024, seed: int = 0) -> Field:
    return mix(dark, light, 0.5 + 0.13 * noise(side, 3, side / 3, seed) + 0.13 * clouds(side, 3, seed + 1))


def gingham(stripe: int, ground: int, checks: int = 8) -> Field:
    bands = [np.clip(np.sin(2 * np.pi * checks * it) * 12, -1, 1) / 4 + 0.25 for it in ramp(1024)]
    return mix(ground, stripe, (bands[0] + bands[1]) ** 0.6) * cloth(0xDDDDDD, 0xFFFFFF, threads=192)


def tatami() -> Field:
    across, down = ramp(1024)
    rushes = np.abs(np.sin(np.pi * 130 * down + np.pi / 2 * (np.floor(across * 14) % 2)))
    ribs = np.abs(np.sin(np.pi * 14 * across)) ** 0.25
    straw = mix(0x8E8F52, 0xCFC58A, 0.55 + 0.2 * noise(1024, 2, 200))
    return straw * ((0.72 + 0.28 * rushes) * (0.5 + 0.5 * ribs))[..., None]


def in_tiles(sheet: Field, variation: float = 0.035) -> Field:
    """Four by four tiles for a board's floor, each cut from another part of `sheet` and every other one turned."""
    dice, side = np.random.default_rng(5), 128
    across, down = ramp(side)
    bevel = 1 + np.sum(
        [0.08 * np.exp(-(((it - 0.03) * 50) ** 2)) - 0.16 * np.exp((it - 1) * 36) for it in (across, down)], 0
    )

    def tile(row: int, column: int) -> Field:
        piece = np.roll(sheet, dice.integers(len(sheet), size=2), (0, 1))[:side, :side]
        return np.rot90(piece, (row + column) % 2) * (1 + dice.uniform(-variation, variation)) * bevel[..., None]

    return np.vstack([np.hstack([tile(row, column) for column in range(4)]) for row in range(4)])
