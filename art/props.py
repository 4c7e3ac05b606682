"""What lies on the tables. None is a shiny ball, which would pass for a marble."""

import math
import random
from collections.abc import Callable

from kit import (
    Outline,
    Skin,
    at,
    ball,
    box,
    circle,
    glaze,
    lathe,
    loft,
    mesh,
    metal,
    plate,
    polar,
    prism,
    rectangle,
    ring,
    rod,
    skin,
    star,
    tube,
    words,
)
from textures import stone, wood


def brass() -> Skin:
    return metal(0xE6B45C, 0.32)


def steel() -> Skin:
    return metal(0xC4C8CE, 0.34)


def timber(dark: int = 0x6A3A1E, light: int = 0xB0703C) -> Skin:
    return skin(wood(dark, light, 256, 9), 0.38, 3)


def strew(make: Callable[[], object], count: int, x: float, y: float, across: float, down: float) -> None:
    """On a sunflower's spiral, so that no two overlap."""
    for index in range(count):
        right, up = polar(math.sqrt((index + 0.4) / count), index * 137.5 + random.uniform(-15, 15))
        with at(x + right * across, y + up * down, turn=random.uniform(0, 360), size=random.uniform(0.8, 1.15)):
            make()


def line(points: Outline, width: float, material: Skin, z: float = 0.012) -> None:
    """Drawn on a flat thing."""
    for (x, y), (to_x, to_y) in zip(points, points[1:], strict=False):
        with at((x + to_x) / 2, (y + to_y) / 2, z, math.degrees(math.atan2(to_y - y, to_x - x))):
            box(math.hypot(to_x - x, to_y - y) + width, width, 0.002, material, 0)


def scale_marks(length: float, edge: float, z: float, step: float = 0.1) -> None:
    ink = skin(0x201810, 0.8)
    for index in range(1, int(length / step)):
        x = index * step - length / 2
        line([(x, edge), (x, edge - (0.2 if index % 5 == 0 else 0.1))], 0.016, ink, z)


def plane() -> None:
    body, iron, grip = timber(0xA8743C, 0xE0B070), steel(), timber(0x4A1C10, 0x8A3E20)
    plate([rectangle(3.6, 1.1), rectangle(0.7, 0.75, 0.3)], 0.7, body, 0.07)
    with at(0.35, z=0.3, tip=-132):
        with at(0.7):
            box(1.7, 0.72, 0.06, iron, 0.015)
        with at(0.55, z=-0.17):
            box(1.0, 0.6, 0.17, grip)
        with at(0.7, z=-0.25):
            rod(0.14, 0.1, brass())
    with at(1.3, z=0.7):
        lathe([(0.26, 0), (0.17, 0.12), (0.2, 0.3), (0.33, 0.45), (0.33, 0.58), (0.18, 0.7), (0, 0.72)], grip)
    tube([(-1.0, 0, 0.7), (-1.5, 0, 0.9), (-1.2, 0, 1.4), (-1.65, 0, 1.6)], 0.19, grip)


def shaving() -> None:
    turns = random.uniform(1.4, 2.4)
    curl = [(polar(0.27 - 0.003 * it, it * turns * 9 - 90), it * 0.009) for it in range(41)]
    points = [(x, drift + side, z + 0.28) for (x, z), drift in curl for side in (-0.13, 0.13)]
    mesh(points, [[2 * it, 2 * it + 1, 2 * it + 3, 2 * it + 2] for it in range(40)], skin(0xF0CF98, 0.6))


def chisel() -> None:
    with at(z=0.22, tip=-90):
        lathe([(0.13, 0), (0.17, 0.3), (0.15, 0.45), (0.23, 1.0), (0.22, 1.5), (0.12, 1.7)], timber())
        rod(0.165, 0.28, brass())
    loft(
        [
            [(x, -w, 0.14), (x, w, 0.14), (x, w * 0.7, 0.14 + h), (x, -w * 0.7, 0.14 + h)]
            for x, w, h in (
                (0, 0.07, 0.14),
                (0.35, 0.08, 0.12),
                (0.55, 0.19, 0.09),
                (1.8, 0.19, 0.07),
                (2.05, 0.19, 0.005),
            )
        ],
        steel(),
    )


def pencil(colour: int = 0xD9962B) -> None:
    with at(z=0.1, tip=90):
        rod(0.11, 2.4, skin(colour, 0.35), 6)
        lathe([(0.1, 2.4), (0.035, 2.72)], skin(0xE8C898))
        lathe([(0.035, 2.72), (0, 2.86)], skin(0x282828))


def rule() -> None:
    box(5, 0.55, 0.06, timber(0xD8A850, 0xF0CC80), 0.015)
    scale_marks(5, 0.26, 0.062)


def plan() -> None:
    """A board, as its maker sketched it."""
    box(3.0, 3.8, 0.01, skin(stone(0xDDD0B0, 0xF2EAD4, 256), 0.9, 5), 0)
    lead = skin(0x6A6258, 0.8)
    line([*rectangle(2.2, 2.2, 0, 0.35), (-1.1, -0.75)], 0.03, lead)
    for wall in (
        [(-1.1, 0.7), (-0.3, 0.7), (-0.3, 0.1)],
        [(0.4, 1.45), (0.4, 0.7)],
        [(1.1, -0.1), (0.3, -0.1), (0.3, -0.4)],
    ):
        line(wall, 0.03, lead)
    for row in range(3):
        line(
            [(-1.1 + it * 0.05, -1.1 - row * 0.22 + random.uniform(-0.04, 0.04)) for it in range(40 - 9 * row)],
            0.012,
            lead,
        )


def cup(colour: int, drink: int = 0x3A1A08, handle: bool = True) -> None:
    china = glaze(colour)
    lathe(
        [(0.4, 0), (0.45, 0.08), (0.68, 0.3), (0.8, 0.6), (0.84, 0.95), (0.81, 0.98), (0.78, 0.95), (0.73, 0.6)],
        china,
        capped=False,
    )
    with at(z=0.66):
        rod(0.76, 0.05, skin(drink, 0.25, Specular_IOR_Level=0.15))
    if handle:
        tube([(0.78, 0, 0.82), (1.3, 0, 0.95), (1.4, 0, 0.45), (0.66, 0, 0.3)], 0.075, china)


def dish(radius: float, colour: int, rim: int) -> None:
    lathe([(radius * 0.5, 0), (radius, 0.18), (radius, 0.22), (radius * 0.62, 0.08), (0, 0.07)], glaze(colour), 64)
    with at(z=0.175):
        ring(radius * 0.9, 0.025, glaze(rim))


def coffee(colour: int) -> None:
    dish(1.35, 0xF4F0E6, colour)
    with at(z=0.07):
        cup(colour)


def spoon() -> None:
    with at(size=(1, 0.66, 1)):
        lathe([(0, 0), (0.25, 0.04), (0.42, 0.15), (0.25, 0.07), (0, 0.03)], steel())
    with at(size=(1, 1, 0.4)):
        tube([(0.38, 0, 0.35), (0.8, 0, 0.6), (1.5, 0, 0.3), (2.2, 0, 0.2)], 0.05, steel(), taper=2.8)


def biscuit() -> None:
    dough = skin(stone(0xC88A3C, 0xECC078, 128), 0.85, 1.2, 0.05)
    edge = [polar(0.52 + 0.03 * math.cos(math.radians(it * 5 * 12)), it * 5) for it in range(72)]
    plate([edge, star(5, 0.24, 0.55)], 0.16, dough, 0.04)
    rod(0.3, 0.11, glaze(0x8A1420))


def biscuits() -> None:
    dish(1.8, 0xF4F0E6, 0x3E6FA8)
    for index in range(5):
        with at(*polar(0.75 * (index < 4), index * 90 + 20), 0.1 + 0.2 * (index == 4), index * 40, 7):
            biscuit()


def lemon_slice() -> None:
    rod(0.6, 0.1, skin(0xF2C81E, 0.4))
    rod(0.55, 0.105, skin(0xFBF3C8, 0.6))
    for index in range(9):
        with at(turn=index * 40):
            prism([(0.06, 0), *(polar(0.49, it) for it in (-16, -6, 6, 16))], 0.115, skin(0xF0D04A, 0.2), 0.006)


def spool(colour: int) -> None:
    lathe(
        [(0.5, 0), (0.5, 0.08), (0.36, 0.2), (0.36, 1.0), (0.5, 1.12), (0.5, 1.2), (0.12, 1.2), (0.12, 0.3)],
        timber(0xC09458, 0xE8C890),
    )
    lathe([(0.43 + 0.014 * (it % 2), 0.17 + it * 0.027) for it in range(33)], skin(colour, 0.55))


def button() -> None:
    material = skin(random.choice([0xF0E6D0, 0x2F5D7C, 0xD9A441, 0x3F6B4F]), 0.35)
    plate([circle(0.24), *(circle(0.042, *polar(0.085, it * 90), sides=10) for it in range(4))], 0.06, material, 0.008)
    with at(z=0.05):
        ring(0.235, 0.035, material)


def scissors() -> None:
    for side in -1, 1:
        with at(z=0.06 + 0.03 * side, turn=13 * side, size=(1, side, 1)):
            plate(
                [[(-1.0, 0.02), (-0.2, -0.17), (0.8, -0.17), (1.7, -0.08), (2.3, 0.05), (0, 0.12), (-1.0, 0.18)]],
                0.06,
                steel(),
            )
            with at(-1.5, -0.12, 0.04, -20, size=(1, 0.66, 1)):
                ring(0.55, 0.11, brass())
    rod(0.1, 0.2, brass())


def tape() -> None:
    ribbon, ink = skin(0xEECB52, 0.5), skin(0x201810, 0.8)
    for index in range(70):
        x, y = index * 0.09, 0.55 * math.sin(index * 0.085)
        with at(x, y, 0.01 + index * 0.0002, math.degrees(math.atan(0.52 * math.cos(index * 0.085)))):
            box(0.11, 0.38, 0.01, ribbon, 0)
            line([(0, 0.18), (0, 0.0 if index % 5 == 0 else 0.09)], 0.016, ink)
    plate(
        [
            [
                polar(0.2 + it * 0.0028, it * 12 + 120, 0, 0.2)
                for it in [*range(150), *(it - 0.001 for it in range(149, -1, -1))]
            ]
        ],
        0.38,
        ribbon,
        0.014,
    )


def pincushion() -> None:
    velvet = skin(0x2F6B5E, 0.9, Sheen_Weight=0.4)
    for lobe in range(7):
        with at(*polar(0.42, lobe * 360 / 7), 0.42, lobe * 360 / 7, size=(1, 0.72, 0.8)):
            ball(0.58, velvet)
    for _ in range(11):
        with at(z=0.3, turn=random.uniform(0, 360), tip=random.uniform(10, 55)):
            rod(0.014, 1.3, steel(), 6)
            with at(z=1.3):
                ball(0.06, skin(random.choice([0xF4ECD8, 0xE8B83C, 0xD86A7C]), 0.4), 10)


def rose(radius: float, dark: Skin, pale: Skin) -> None:
    """Of the winds."""
    for index in range(16):
        reach = radius * (1 if index % 4 == 0 else 0.7 if index % 2 == 0 else 0.5)
        with at(z=0.012 + reach * 0.004, turn=index * 22.5):
            prism([(0, 0), (reach, 0), (reach * 0.16, reach * 0.13)], 0.002, dark, 0)
            prism([(0, 0), (reach * 0.16, -reach * 0.13), (reach, 0)], 0.002, pale, 0)


def compass() -> None:
    lathe([(1.25, 0), (1.3, 0.1), (1.3, 0.3), (1.36, 0.34), (1.3, 0.44), (1.14, 0.44), (1.1, 0.24)], brass(), 64)
    rod(1.12, 0.27, skin(0xF2E8CE, 0.5))
    with at(z=0.27):
        rose(0.82, skin(0x22364F), skin(0xB8892F))
        for index, letter in enumerate("NWSE"):
            with at(*polar(0.95, 90 + index * 90), 0.01, index * 90):
                words(letter, 0.4, skin(0x22364F))
        with at(z=0.06, turn=65):
            prism([(0, -0.09), (0.85, 0), (0, 0.09)], 0.03, skin(0xB02A20), 0)
            prism([(0, 0.09), (-0.85, 0), (0, -0.09)], 0.03, steel(), 0)
            rod(0.09, 0.07, brass())
    with at(0, 1.62, 0.12):
        ring(0.32, 0.06, brass())


def dividers() -> None:
    for side in -1, 1:
        with at(z=0.08, turn=14 * side, tip=90):
            lathe([(0.1, 0), (0.12, 0.5), (0.07, 2.0)], brass(), 4)
            lathe([(0.055, 2.0), (0, 3.0)], steel(), 12)
    rod(0.26, 0.2, brass())
    rod(0.1, 0.25, steel())


def rope() -> None:
    hemp = skin(0xB8935A, 0.9)
    for strand in range(3):
        points = []
        for step in range(520):
            angle = 3.3 * math.sqrt(step + 12) * 20
            out, up = polar(0.075, step * 42 + strand * 120)
            points.append((*polar(0.2 + (angle - 228) / 360 * 0.31 + out, angle), 0.15 + up))
        tube(points, 0.078, hemp)


def spyglass() -> None:
    with at(z=0.46, tip=91.5):
        lathe(
            [
                (0.36, 0),
                (0.46, 0),
                (0.46, 0.45),
                (0.4, 0.47),
                (0.4, 1.9),
                (0.44, 1.92),
                (0.44, 2.1),
                (0.32, 2.12),
                (0.32, 3.0),
                (0.36, 3.02),
                (0.36, 3.14),
                (0.25, 3.16),
                (0.25, 3.9),
                (0.3, 3.95),
                (0.28, 4.1),
            ],
            brass(),
        )
        lathe([(0.425, 0.5), (0.425, 1.88)], skin(0x4A2414, 0.5))


def leaf(length: float, width: float, material: Skin, droop: float = 0.3) -> None:
    """Folded along its rib."""
    steps = [it / 8 for it in range(9)]
    widths = [width * math.sin(math.pi * it**0.8) ** 0.8 if it < 1 else 0 for it in steps]
    points = [
        (it * length, side * wide, abs(side) * wide * 0.35 - droop * length * it * it)
        for it, wide in zip(steps, widths, strict=True)
        for side in (-1, 0, 1)
    ]
    faces = [
        [3 * it + side, 3 * it + side + 3, 3 * it + side + 4, 3 * it + side + 1] for it in range(8) for side in (0, 1)
    ]
    mesh(points, faces, material).data.set_sharp_from_angle(angle=0.45)


def greens() -> list[Skin]:
    return [skin(it, 0.42) for it in (0x2C6428, 0x3F7D2C, 0x5A9636, 0x24532A)]


def pot() -> None:
    lathe(
        [(0.6, 0), (0.82, 1.0), (0.92, 1.0), (0.94, 1.3), (0.8, 1.3), (0.78, 1.05)],
        skin(stone(0x9A4A28, 0xC87648, 128), 0.85, 3),
        capped=False,
    )
    rod(0.6, 0.01, skin(0x2A1C12, 1))
    with at(z=1.0):
        rod(0.8, 0.1, skin(stone(0x1A110A, 0x4A3420, 128, 20), 1, 2, 0.2))


def fern() -> None:
    shades = greens()
    for frond in range(15):
        reach, rise = random.uniform(1.9, 2.7) - frond * 0.06, 0.6 + frond * 0.07
        with at(z=1.1, turn=frond * 137.5):
            for step in range(2, 17):
                part = step / 17
                size = math.sin(math.pi * part**0.7) * 0.52 + 0.05
                for side in -68, 68:
                    with at(part * reach, 0, rise * math.sin(part * 2.4), side):
                        leaf(size, 0.07, shades[frond % 4], 0.2)
    pot()


def rosette() -> None:
    shades = [skin(it, 0.5) for it in (0x6FA088, 0x86B496, 0x9CC4A0)]
    for index in range(42):
        with at(z=1.2 + index * 0.008, turn=index * 137.5, tip=-12 - index * 1.5):
            leaf(1.35 - index * 0.023, 0.3 - index * 0.004, shades[index // 14], -0.1)
    pot()


def blossom(petals: int, colour: int, heart: int, width: float) -> None:
    material = skin(colour, 0.6)
    for index in range(petals):
        with at(turn=index * 360 / petals, tip=-14):
            leaf(0.3, width, material, 0.15)
    with at(z=0.02, size=(1, 1, 0.5)):
        ball(0.075, skin(heart, 0.9), 10)


def geranium() -> None:
    shades = greens()
    for index in range(26):
        with at(z=1.25 + index * 0.015, turn=index * 137.5, tip=-15 - index):
            leaf(1.9 - index * 0.035, 0.42, shades[index % 4])
    for index in range(11):
        with at(*polar(0.3 * math.sqrt(index), index * 137.5), 2.5 - index * 0.04, size=1.15):
            blossom(5, 0xF08CA8, 0xF8DC70, 0.15)
    pot()


def trowel() -> None:
    with at(z=0.12):
        leaf(1.9, 0.5, steel(), 0)
    tube([(0.3, 0, 0.12), (-0.1, 0, 0.15), (-0.2, 0, 0.4), (-0.6, 0, 0.34)], 0.05, steel())
    with at(-0.5, z=0.34, tip=-95):
        lathe([(0.12, 0), (0.15, 0.3), (0.21, 1.0), (0.17, 1.35), (0, 1.42)], timber())


def gear(radius: float, material: Skin, spokes: int = 5, height: float = 0.24, tooth: float = 0.3) -> None:
    teeth = round(radius * 4.2 / tooth)
    edge = [
        polar(radius + out * tooth * 0.7, (it + part) * 360 / teeth)
        for it in range(teeth)
        for out, part in ((0, 0), (1, 0.18), (1, 0.42), (0, 0.6))
    ]
    span = 360 / spokes
    windows = [
        [
            *(polar(radius * 0.78, (it + 0.1 + 0.1 * step) * span) for step in range(9)),
            *(polar(radius * 0.33, (it + part) * span) for part in (0.76, 0.5, 0.24)),
        ]
        for it in range(spokes)
    ]
    plate([edge, circle(radius * 0.11), *windows], height, material)
    plate([circle(radius * 0.22), circle(radius * 0.11)], height * 1.5, material)


def spanner() -> None:
    jaw = [
        *(polar(0.55, it, 1.7) for it in range(-150, -25, 12)),
        (1.6, -0.25),
        (1.48, 0),
        (1.6, 0.25),
        *(polar(0.55, it, 1.7) for it in range(30, 155, 12)),
    ]
    loop = [polar(0.46, it, -1.7) for it in range(28, 335, 12)]
    plate([[*jaw, *loop], circle(0.28, -1.7, sides=6)], 0.16, steel(), 0.04)


def nut() -> None:
    plate([circle(0.27, sides=6), circle(0.14, sides=16)], 0.2, random.choice([steel, brass])())


def bolt() -> None:
    with at(z=0.24, tip=95):
        rod(0.27, 0.2, steel(), 6)
        lathe([(0.13 + 0.03 * (it % 2), 0.2 + it * 0.035) for it in range(28)], steel(), 16)


def oil_can() -> None:
    lathe([(0.95, 0), (0.98, 0.1), (0.92, 0.16), (0.82, 0.55), (0.55, 0.9), (0.25, 1.05)], glaze(0x2F6F73))
    lathe([(0.28, 1.0), (0.28, 1.25), (0.12, 1.35)], brass())
    tube([(0, 0, 1.3), (0, 0, 2.0), (0.3, 0, 2.5), (1.2, 0, 2.8)], 0.11, brass(), taper=0.3)


def teapot() -> None:
    iron = skin(stone(0x2A4A48, 0x4A7468, 128, 8), 0.25, 3)
    lathe(
        [
            (0.7, 0),
            (1.1, 0.2),
            (1.32, 0.55),
            (1.3, 0.85),
            (1.05, 1.2),
            (0.68, 1.36),
            (0.66, 1.42),
            (0.6, 1.36),
            (0.4, 1.5),
            (0.1, 1.56),
            (0.1, 1.64),
            (0.19, 1.72),
            (0.12, 1.82),
            (0, 1.84),
        ],
        iron,
    )
    tube([(1.1, 0, 0.5), (1.7, 0, 0.6), (1.7, 0, 1.15), (2.1, 0, 1.3)], 0.27, iron, taper=0.45)
    with at(z=1.2, roll=-38):
        tube(
            [(-0.95, 0, 0), (-1.25, 0, 1.3), (0, 0, 1.6), (1.25, 0, 1.3), (0.95, 0, 0)],
            0.09,
            timber(0xA87838, 0xE0B868),
        )


def tea_bowl(colour: int) -> None:
    rod(0.85, 0.08, timber(0x3A1C10, 0x6A3820))
    with at(z=0.08, size=0.8):
        cup(colour, 0x6F9430, handle=False)


def cherry_branch() -> None:
    bark = skin(0x3A2620, 0.8)
    twigs = [
        [(0, 0), (1.2, 0.4), (2.4, -0.2), (4.2, 0.3)],
        [(1.0, 0.2), (1.5, 0.8), (1.9, 0.9), (2.6, 1.5)],
        [(2.0, 0), (2.5, -0.6), (3.0, -0.7), (3.4, -1.2)],
    ]
    for index, twig in enumerate(twigs):
        tube([(x, y, 0.12) for x, y in twig], 0.06 if index else 0.11, bark, taper=0.35)
        for x, y in twig[1:] * 3:
            with at(
                x + random.uniform(-0.4, 0.4),
                y + random.uniform(-0.3, 0.3),
                random.uniform(0.2, 0.45),
                random.uniform(0, 360),
                random.uniform(0, 25),
            ):
                blossom(5, random.choice([0xF8CED8, 0xFCE4E8, 0xF2AABE]), 0xC84A6A, 0.14)


def petal() -> None:
    with at(z=0.05):
        leaf(0.28, 0.11, skin(0xF8CED8, 0.6), 0.1)


def key(material: Skin | None = None, lobes: int = 3) -> None:
    material = material or random.choice([brass, brass, steel])()
    for index in range(lobes):
        with at(*polar(0.27 * (lobes > 1), 180 + index * 360 / lobes, -0.35), 0.07):
            ring(0.22 if lobes > 1 else 0.38, 0.065, material)
    with at(z=0.09, tip=90):
        lathe(
            [(0.07, -0.1), (0.13, 0.1), (0.07, 0.18), (0.12, 0.26), (0.07, 0.34), (0.075, 1.9), (0.04, 1.98)],
            material,
            16,
        )
    with at(z=0.05):
        plate(
            [
                [
                    (1.3, 0),
                    (1.3, -0.48),
                    (1.43, -0.48),
                    (1.43, -0.28),
                    (1.54, -0.28),
                    (1.54, -0.48),
                    (1.8, -0.48),
                    (1.8, -0.34),
                    (1.68, -0.34),
                    (1.68, -0.2),
                    (1.8, -0.2),
                    (1.8, 0),
                ]
            ],
            0.08,
            material,
            0.012,
        )


def key_ring() -> None:
    with at(z=0.2):
        ring(0.75, 0.05, steel())
    for index, turn in enumerate((-38, 0, 35)):
        with at(*polar(1.25, turn), index * 0.04, turn):
            key([brass, steel, brass][index](), [3, 1, 4][index])


def keyhole(size: float) -> Outline:
    return [
        (-0.3 * size, -size),
        (0.3 * size, -size),
        *(polar(0.4 * size, it, 0, 0.35 * size) for it in range(-60, 241, 20)),
    ]


def padlock() -> None:
    body = [(-1.05, 0.7), *(polar(1.05, it, 0, -0.15) for it in range(180, 361, 12)), (1.05, 0.7)]
    plate([body], 0.5, brass(), 0.09)
    with at(0, -0.1, 0.5):
        plate([circle(0.55), keyhole(0.4)], 0.06, steel(), 0.015)
        rod(0.45, 0.01, skin(0, 1))
    for x, y in (-0.8, 0.45), (0.8, 0.45), (-0.7, -0.6), (0.7, -0.6):
        with at(x, y, 0.5):
            rod(0.08, 0.04, steel())
    tube(
        [
            (-0.65, 0.6, 0.25),
            (-0.65, 1.2, 0.25),
            (-0.65, 2.0, 0.25),
            (0.65, 2.0, 0.25),
            (0.65, 1.2, 0.25),
            (0.65, 0.6, 0.25),
        ],
        0.17,
        steel(),
    )


def candle() -> None:
    lathe([(0.6, 0), (1.0, 0.16), (0.95, 0.2), (0.45, 0.1), (0.4, 0.45), (0.46, 0.5), (0, 0.5)], brass())
    lathe([(0.32, 0.4), (0.32, 1.5), (0.26, 1.52), (0, 1.42)], skin(0xFFE2B0, 0.5, Emission_Strength=0.3))
    lathe([(0.02, 1.5), (0.1, 1.68), (0.07, 1.9), (0, 2.15)], skin(0xFFB850, Emission_Strength=14), 12)
    with at(1.15, z=0.3, roll=90):
        ring(0.26, 0.05, brass())


def toadstool() -> None:
    """Brown, since a red one with spots would pass for a marble."""
    lathe([(0.26, 0), (0.18, 0.4), (0.17, 0.9)], skin(0xEFE2C4, 0.8))
    lathe(
        [(0.1, 0.8), (0.68, 0.72), (0.7, 0.8), (0.55, 1.0), (0.28, 1.14), (0, 1.2)],
        skin(stone(0xA85A20, 0xE0A050, 128, 6), 0.7, 2),
    )


def toadstools() -> None:
    for x, y, size, tip in (0, 0, 1.3, 8), (0.9, -0.9, 0.85, 18), (-0.7, -1.0, 0.6, -15):
        with at(x, y, tip=tip, roll=-42, size=size):
            toadstool()


def daisy() -> None:
    with at(z=0.5, tip=random.uniform(0, 20), size=1.2):
        blossom(13, 0xFBF8F0, 0xF2B81E, 0.05)


def carrot() -> None:
    with at(z=0.45, tip=93):
        lathe(
            [
                (0, -0.05),
                (0.24, 0),
                (0.32, 0.2),
                *((0.31 - it * 0.019 + 0.012 * (it % 2), 0.35 + it * 0.13) for it in range(16)),
            ],
            skin(0xEA7A1E, 0.6),
            20,
        )
    shades = greens()
    for index in range(6):
        with at(z=0.5, turn=145 + index * 14, tip=-12):
            leaf(1.6, 0.12, shades[index % 3 + 1], 0.15)


def pebble() -> None:
    with at(z=0.12, size=(1, 0.72, 0.42)):
        ball(0.5, skin(stone(0x77746C, 0xB4B0A4, 128, grit=0.1), 0.9, 2))


def burrow() -> None:
    """A mound with a little round door."""
    with at(size=(1.1, 1, 0.8)):
        ball(1.6, skin(stone(0x3A5A1E, 0x74983A, 256, 14, 0.2), 1, 4, 0.3))
    with at(0, -1.2, 0.52, roll=52):
        rod(0.66, 0.16, timber(0xB8862C, 0xE8BC58))
        for index in range(13):
            with at(*polar(0.8, index * 360 / 13), 0.05, index * 360 / 13 + 90, size=0.42):
                pebble()
        with at(0.3, z=0.16):
            rod(0.07, 0.08, brass())
        for x in -0.3, 0, 0.3:
            line([(x - 0.1, -0.5), (x - 0.1, 0.5)], 0.025, skin(0x5A3A14), 0.162)


def lawn(width: float, depth: float, blades: int) -> None:
    for colour in 0x5C8A2C, 0x76A236, 0x4A7628, 0x8FAE44:
        points = []
        for _ in range(blades // 4):
            x, y, turn = random.uniform(-width, width) / 2, random.uniform(-depth, depth) / 2, random.uniform(0, 360)
            tip = (*polar(random.uniform(0.1, 0.3), turn, x, y), random.uniform(0.12, 0.3))
            points += [(*polar(0.03, turn - 90, x, y), 0), (*polar(0.03, turn + 90, x, y), 0), tip]
        mesh(points, [range(it, it + 3) for it in range(0, len(points), 3)], skin(colour, 0.6))


def armillary() -> None:
    lathe([(0.95, 0), (0.95, 0.12), (0.5, 0.25), (0.16, 0.45), (0.12, 0.8)], timber(0x2A140C, 0x5A2E18))
    for turn, tip, radius in (0, 0, 1.5), (20, 90, 1.4), (110, 90, 1.3), (0, 28, 1.2), (60, -50, 1.0):
        with at(z=2.0, turn=turn, tip=tip):
            plate([circle(radius, sides=64), circle(radius - 0.1, sides=64)], 0.08, brass(), 0.012)
    with at(z=2.0):
        plate([star(8, 0.42, 0.55)], 0.08, skin(0xFFD070, Emission_Strength=2.5))


def book() -> None:
    leather = skin(stone(0x4A1418, 0x7A2A28, 128, 8), 0.5, 3)
    for z in 0, 0.45:
        with at(z=z):
            box(2.3, 3.0, 0.08, leather)
    box(2.15, 2.85, 0.5, skin(0xE2D2A8, 0.9))
    line([*rectangle(1.9, 2.6), (-0.95, -1.3)], 0.04, brass(), 0.53)
    with at(z=0.53):
        crescent = [
            *(polar(0.62, it) for it in range(50, 311, 10)),
            *(polar(0.49, it, 0.26) for it in range(280, 79, -10)),
        ]
        plate([crescent], 0.02, brass(), 0.005)
        with at(0.32):
            prism(star(5, 0.2, 0.45), 0.02, brass(), 0)
