"""The moving part of each place's stretch of the run: something of that place, which spins as the marble passes."""

from collections.abc import Callable

import numpy as np

import props
import studio
from kit import ASSETS, at, ball, box, polar, prism, ring, rod, skin, star
from studio import Hour

SIDE = 128


def saw_blade() -> None:
    teeth = [polar(0.97 if it % 2 else 0.78, it // 2 * 22.5 + 18 * (it % 2)) for it in range(32)]
    prism(teeth, 0.05, skin(0xC8D0D8, 0.4, Metallic=0.4), 0.005)
    rod(0.3, 0.12, props.timber())
    rod(0.1, 0.16, props.brass())


def compass_rose() -> None:
    rod(0.9, 0.01, skin(0xF2E8CE, 0.5))
    ring(0.9, 0.07, props.brass())
    props.rose(0.85, skin(0x1A2A48, 0.5), skin(0xD8482C, 0.5))


def flower(petals: int, colour: int, heart: int, width: float) -> None:
    with at(size=3.2):
        props.blossom(petals, colour, heart, width)


def parasol() -> None:
    for rib in range(12):
        paper = skin(0xD8402C if rib % 2 else 0xFBF3DF, 0.8)
        prism([(0, 0), polar(0.95, 30 * rib), polar(0.95, 30 * rib + 30)], 0.04, paper, 0.01)
    rod(0.12, 0.15, props.timber())


def keys() -> None:
    for turn in 0, 120, 240:
        with at(turn=turn, size=(0.36, 0.6, 0.5)), at(0.6):
            props.key(props.brass(), 1)
    rod(0.22, 0.12, props.brass())


def orrery() -> None:
    rod(0.85, 0.02, skin(0x182450, 0.6))
    ring(0.85, 0.05, props.brass())
    with at(z=0.1):
        prism(star(8, 0.36, 0.55), 0.1, skin(0xFFD870, 0.4))
    for turn, reach, colour in (0, 0.72, 0x58B8E4), (130, 0.55, 0xE8784A), (235, 0.72, 0xF6EFE2):
        with at(turn=turn):
            with at(reach / 2):
                box(reach, 0.05, 0.08, props.brass(), 0.01)
            with at(reach, z=0.2):
                ball(0.17, skin(colour, 0.7))


def scaled(size: float, make: Callable[[], None]) -> Callable[[], None]:
    def made() -> None:
        with at(size=size):
            make()

    return made


WHEELS: dict[str, Callable[[], None]] = {
    "workshop": saw_blade,
    "kitchen": scaled(1.55, props.lemon_slice),
    "tailor": scaled(3.4, props.button),
    "chart-table": compass_rose,
    "glasshouse": lambda: flower(5, 0xF078A8, 0xF8E070, 0.13),
    "machine-shop": lambda: props.gear(0.74, skin(0xA8B4C4, 0.4, Metallic=0.4), 5),
    "tea-house": parasol,
    "locksmith": keys,
    "garden": lambda: flower(13, 0xFBF8F0, 0xF2B81E, 0.05),
    "observatory": orrery,
}


def make(draft: bool) -> None:
    for place, build in WHEELS.items():
        studio.begin()
        build()
        studio.light(Hour(0xFFF0D8, 2.4, 135, 40, 0xE8E4E0, 0.45))
        studio.look(2.1, 90, flat=True)
        picture = studio.render(SIDE, SIDE, 4 if draft else 16, clear=True)
        alpha = picture[..., 3]
        colour = studio.developed(picture / np.maximum(alpha, 1e-3)[..., None])
        studio.save(ASSETS / f"places/{place}/wheel.png", colour, alpha)
