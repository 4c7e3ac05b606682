"""The game's name, as a sign of walnut and brass on which a red marble is about to drop."""

import numpy as np
from PIL import Image

import props
import studio
from kit import ASSETS, at, ball, metal, plate, polar, ring, rod, skin, words
from studio import Hour
from textures import mix, ramp, wood

SIZE = (1024, 560)


def make(draft: bool) -> None:
    studio.begin()

    def outline(inset: float) -> list[tuple[float, float]]:
        corners = [(4.1, 1.9), (-4.1, 1.9), (-4.1, -1.9), (4.1, -1.9)]
        return [
            polar(0.8 - inset, 90 * index + 15 * step, *corner)
            for index, corner in enumerate(corners)
            for step in range(7)
        ]

    with at(z=-0.4):
        plate([outline(0.1)], 0.4, skin(wood(0x24100A, 0x54301A), 0.55, 10, Specular_IOR_Level=0.2), 0.1)
    plate([outline(0.28), outline(0.34)], 0.04, props.brass(), 0.012)
    ivory, gold = skin(0xFFF2D8, 0.35), skin(0xF6BE50, 0.35, Metallic=0.35)
    for text, x, y, material in ("Marble", -0.78, 0.9, ivory), ("Escape", -0.85, -0.85, gold):
        with at(x, y, 0.05):
            letters = words(text, 2.75, material, 0.09).data
            letters.bevel_depth, letters.offset = 0.025, -0.015
    with at(3.45, -1.15, 0.02):
        ring(0.68, 0.09, metal(0xE6B45C))
        rod(0.66, 0.01, skin(0, 1, Specular_IOR_Level=0))
    across, down = ramp(512)
    stripes = mix(0xE8301E, 0xFFEBCC, (np.sin(down * 26 + 1.3 * np.sin(across * 2 * np.pi)) - 0.55) * 14)
    with at(3.5, 0.75, 0.7, 35, roll=20):
        ball(0.7, skin(stripes, 0.12, 1.5, Coat_Weight=1), 64)
    studio.light(Hour(0xFFF0D8, 2.8, 135, 50, 0xE8E4E0, 0.7))
    studio.look(10, 78, flat=True)
    picture = studio.render(*SIZE, 4 if draft else 16, clear=True)
    alpha = picture[..., 3]
    path = ASSETS / "pictures/wordmark.png"
    studio.save(path, studio.developed(picture / np.maximum(alpha, 1e-3)[..., None]), alpha)
    # It is fetched before the first move, and with a palette it is half the size.
    with Image.open(path) as whole:
        small = whole.convert("RGB").quantize(255)
        small.putpalette([*(small.getpalette() or []), 0, 0, 0])
        small.paste(255, mask=whole.getchannel("A").point(lambda it: 255 * (it < 128)))
    small.save(path, optimize=True, transparency=255)
