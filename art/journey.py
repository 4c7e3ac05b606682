"""The map: a tray of islands, each with something from its place, and the ways between them.

The game lays the rails itself, as chapters are won.
"""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

import props
import studio
import tables
from kit import ASSETS, Skin, at, box, circle, lathe, mesh, plate, prism, rectangle, ring, rod, skin, star
from studio import Hour
from textures import Field, brushed, cloth, clouds, gingham, mix, ramp, stone, tatami, wood

SIZE = (1944, 1080)
WIDTH, PITCH = 36, 52
HIGH = WIDTH * SIZE[1] / SIZE[0]
DEPTH = HIGH / math.sin(math.radians(PITCH))
GROUND = 0.5
Spot = tuple[float, float]


@dataclass(frozen=True)
class Stop:
    chapter: str
    # As parts of the picture.
    across: float
    down: float
    # Each prop with its x, y, turn and size.
    things: list[tuple[Callable[[], object], float, float, float, float]]
    # A side path has no table of its own.
    table: Callable[[], Skin] | None = None

    def middle(self) -> Spot:
        return (self.across - 0.5) * WIDTH, (0.5 - self.down) * DEPTH

    def gate(self) -> Spot:
        """Where the marble rests."""
        x, y = self.middle()
        return (x, y - 2.5) if self.table else (x, y)


def lantern() -> None:
    lathe([(0.5, 0), (0.5, 0.12), (0.36, 0.2)], props.brass(), 6)
    lathe([(0.34, 0.2), (0.44, 1.0)], skin(0xFFC870, Emission_Strength=1.6), 6)
    lathe([(0.56, 1.0), (0.16, 1.35), (0.05, 1.55)], skin(0x2A2420), 6)


STOPS = [
    Stop(
        "first-rolls",
        0.11,
        0.335,
        [
            (props.plane, 0.1, 0.5, 22, 0.95),
            (props.pencil, -1.3, -1.2, 12, 0.8),
            (props.shaving, 1.3, -0.7, 30, 1.2),
            (props.shaving, -1.3, 1.2, 80, 1.2),
        ],
        lambda: skin(wood(0x80552E, 0xBC8C56, 512), 0.5, 6),
    ),
    Stop(
        "good-company",
        0.3,
        0.305,
        [
            (lambda: props.coffee(0xE8B23C), -0.3, 0.3, -20, 1.2),
            (props.biscuit, 1.3, -0.8, 0, 1.1),
            (props.lemon_slice, -0.9, -1.4, 0, 0.8),
        ],
        lambda: skin(gingham(0x5F90C0, 0xF2EEE2), 0.9, 7),
    ),
    Stop("in-the-way", 0.17, 0.105, [(props.biscuit, 0.3, -0.3, 0, 0.9), (lantern, -0.3, 0.2, 0, 0.9)]),
    Stop(
        "felt",
        0.49,
        0.34,
        [
            (props.pincushion, -0.8, 0.7, 0, 1.1),
            (lambda: props.spool(0xE2B040), 1.0, 0.8, 0, 1.4),
            (props.scissors, 0, -1.0, 8, 0.7),
        ],
        lambda: skin(cloth(0xA9666C, 0xCE9492, 512), 0.95, 6),
    ),
    Stop(
        "blue-brakes", 0.44, 0.105, [(lambda: props.spool(0x2F5D7C), 0.45, -0.2, 0, 0.6), (lantern, -0.3, 0.2, 0, 0.9)]
    ),
    Stop(
        "arrows",
        0.68,
        0.305,
        [(props.compass, 0.3, 0, -25, 1.1), (props.spyglass, -1.7, -1.0, 72, 0.6)],
        lambda: skin(tables.sea_chart(), 0.85, 6),
    ),
    Stop(
        "glass",
        0.865,
        0.34,
        [(props.fern, -0.5, 0.5, 0, 0.8), (props.geranium, 1.0, -0.6, 0, 0.62)],
        lambda: skin(stone(0xA85C34, 0xD08C5C, 256), 0.75, 5),
    ),
    Stop("ten-moves", 0.72, 0.105, [(props.rosette, 0.4, -0.3, 0, 0.42), (lantern, -0.3, 0.2, 0, 0.9)]),
    Stop(
        "steel",
        0.865,
        0.655,
        [
            (lambda: props.gear(1.1, props.steel(), 6, 0.4), -0.7, -0.1, 0, 1),
            (lambda: props.gear(0.55, props.brass(), 4, 0.4), 1.0, -0.9, 0, 1),
            (props.oil_can, 1.0, 0.8, 170, 0.8),
        ],
        lambda: skin(brushed(0x30353A, 0x565E66, 256), 0.5, 5),
    ),
    Stop("crowds", 0.785, 0.925, [(props.nut, 0.45, -0.3, 0, 1.4), (lantern, -0.3, 0.2, 0, 0.9)]),
    Stop(
        "cups",
        0.68,
        0.63,
        [
            (props.teapot, 0.4, 0.4, 195, 0.95),
            (lambda: props.tea_bowl(0xEDE4D0), -1.0, -1.1, 0, 0.7),
            (props.cherry_branch, 0, -1.7, 25, 0.5),
        ],
        lambda: skin(tatami(), 0.6, 7),
    ),
    Stop(
        "doors",
        0.49,
        0.665,
        [(props.padlock, 0.6, -0.4, -12, 0.95), (props.candle, -1.1, 0.9, 150, 0.8), (props.key, -1.3, -0.3, -65, 0.7)],
        lambda: skin(stone(0x123626, 0x24563C, 256), 0.55, 5),
    ),
    Stop("long-journeys", 0.545, 0.925, [(props.key, -0.3, -0.5, 10, 0.5), (lantern, -0.3, 0.2, 0, 0.9)]),
    Stop(
        "tunnels",
        0.3,
        0.63,
        [(props.burrow, -0.3, 0.4, 0, 1), (props.toadstools, 1.4, -0.6, 0, 0.6), (props.daisy, -1.4, -1.1, 0, 0.9)],
        lambda: skin(stone(0x6A4A2A, 0x94703E, 256, grit=0.2), 1, 5),
    ),
    Stop(
        "all-together",
        0.11,
        0.665,
        [(props.armillary, 0.2, 0.1, 0, 0.95), (props.book, -1.1, -0.9, 20, 0.42)],
        lambda: skin(stone(0x0E1630, 0x2A3C74, 256), 0.6, 5),
    ),
    Stop(
        "records",
        0.065,
        0.925,
        [(lambda: prism(star(5, 0.5, 0.48), 0.2, props.brass()), 0.45, -0.3, 0, 1), (lantern, -0.3, 0.2, 0, 0.9)],
    ),
    Stop("attic", 0.305, 0.925, [(props.book, 0, 0.1, 20, 0.36), (props.candle, 0.5, -0.4, 150, 0.3)]),
]


def road(start: Stop, end: Stop) -> list[Spot]:
    (x, y), (to_x, to_y) = start.gate(), end.gate()
    parts = [it / 24 for it in range(25)]
    if end.table is None:
        x, y = start.middle()
        return [(x + (to_x - x) * it**2, y + (to_y - y) * it) for it in parts]
    if x == to_x:
        bulge = 3.3 if x > 0 else -2.7
        return [
            (x + bulge * math.sin(math.pi * it) ** 0.6 * (it < 1), y + (to_y - y) * (1 - math.cos(math.pi * it)) / 2)
            for it in parts
        ]
    return [(x + (to_x - x) * it, y + (to_y - y) * it + 1.3 * math.sin(math.pi * it) ** 2) for it in parts]


def roads() -> list[list[Spot]]:
    """To each stop, from the last one on the main path before it. The run ends where it began."""
    made, last = [], [it for it in STOPS if it.table][-1]
    for stop in STOPS:
        made.append([stop.gate()] if stop.chapter == "attic" else road(last, stop))
        last = stop if stop.table else last
    return made


def islands() -> Field:
    """Makes them, and gives how far inland each point is, on a square that is `WIDTH` across."""
    side = 720
    across, down = ramp(side)
    x, y = (across - 0.5) * WIDTH, (0.5 - down) * WIDTH
    inland = np.max(
        [(3.35 if it.table else 1.25) - np.hypot(x - it.middle()[0], (y - it.middle()[1]) * 1.08) for it in STOPS], 0
    )
    inland += 0.2 * clouds(side, 13, 3)
    height = np.interp(inland, [-0.9, -0.02, 0.06, 0.3, 0.38], [-0.1, -0.02, 0.2, 0.24, GROUND - 0.04])
    sea = mix(mix(0x1A5E7C, 0x1F6C88, 0.5 + 0.3 * clouds(side, 6)), 0x58B8B4, np.exp(inland * 1.1))
    for level in -0.14, -0.5:
        sea = mix(sea, 0xDCF4EC, (0.8 + level) * np.exp(-(((inland - level) / 0.045) ** 2)))
    colour = mix(mix(sea, 0xEAD29C, inland * 40), stone(0x5A8A34, 0x8CB44C, side, 22), (inland - 0.3) * 25)
    rows = np.arange(side * side).reshape(side, side)
    faces = np.stack([rows[:-1, :-1], rows[1:, :-1], rows[1:, 1:], rows[:-1, 1:]], -1).reshape(-1, 4)
    mesh(
        np.stack([x, y, height], -1).reshape(-1, 3).tolist(),
        faces.tolist(),
        skin(colour, 0.6, WIDTH, Specular_IOR_Level=0.15),
    )
    return inland


def tree() -> None:
    leaves = skin(random.choice([0x2C6428, 0x3F7D2C, 0x24532A, 0xD8902C]), 0.7)
    lathe(
        [(0.06, 0), (0.06, 0.2), (0.34, 0.2), (0.14, 0.55), (0.26, 0.55), (0.08, 0.85), (0.16, 0.85), (0, 1.2)],
        leaves,
        10,
    )


def boat() -> None:
    with at(size=(1, 0.36, 1)):
        lathe([(0.5, -0.1), (0.75, 0.2), (0.65, 0.2), (0, 0.12)], props.timber())
    rod(0.03, 1.4, props.timber())
    for tip in 0.7, -0.45:
        mesh([(0.04, 0, 0.3), (tip, -0.1, 0.32), (0.02, 0, 1.4)], [range(3)], skin(0xFBF3DF, 0.8))


def trestles(points: list[Spot]) -> None:
    """What the rails will lie on."""
    planks = props.timber(0xC89858, 0xF0D098)
    for before, point, after in list(zip(points, points[1:], points[2:], strict=False))[1::3]:
        turn = math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))
        with at(*point, -0.1, turn):
            box(0.26, 0.8, GROUND + 0.1, planks, 0.02)


def home() -> None:
    """The hole that the run ends in."""
    ring(0.5, 0.09, props.brass())
    rod(0.5, 0.03, skin(0, 1, Specular_IOR_Level=0))


def in_picture(point: Spot, z: float = GROUND) -> str:
    down = 0.5 - point[1] / DEPTH - z * math.cos(math.radians(PITCH)) / HIGH
    return f"({point[0] / WIDTH + 0.5:.3f}, {down:.3f})"


def make(draft: bool) -> None:
    studio.begin()
    inland, ways = islands(), roads()
    with at(0, -0.15, -0.2):
        plate(
            [rectangle(WIDTH + 1, DEPTH + 1), rectangle(WIDTH - 0.9, DEPTH - 1.1)],
            0.6,
            skin(wood(0x42220F, 0x7A4826), 0.4, 12),
            0.12,
        )
    for stop, way in zip(STOPS, ways, strict=True):
        with at(*stop.middle(), GROUND - 0.05):
            if stop.table:
                prism(circle(2.15, sides=64), 0.3, stop.table())
                with at(z=0.26):
                    ring(2.17, 0.07, props.brass())
            for thing, x, y, turn, size in stop.things:
                with at(x, y, 0.3 if stop.table else 0, turn, size=size):
                    thing()
        if stop.table:
            trestles(way)

        for point in way[2:-3:2] * (stop.table is None):
            with at(*point, -0.1):
                rod(0.15, 0.3, skin(0xEAD29C, 0.8), 12)
    with at(*STOPS[0].gate(), GROUND):
        home()
    taken = [(point, 0.75) for way in ways for point in way] + [(it.middle(), 2.55 if it.table else 1) for it in STOPS]
    for _ in range(1500):
        x, y = random.uniform(-17, 17), random.uniform(-12, 12)
        here = inland[round((0.5 - y / WIDTH) * len(inland)), round((0.5 + x / WIDTH) * len(inland))]
        if here > 0.42 and all(math.dist((x, y), point) > room for point, room in taken):
            taken.append(((x, y), 0.62))
            with at(x, y, GROUND - 0.05, size=random.uniform(0.65, 1.05)):
                tree()
    for x, y, turn in (-15.8, 9.6, 15), (15.9, 9.4, 200):
        with at(x, y, turn=turn):
            boat()
    studio.light(Hour(0xFFECCC, 3.0, 205, 48, 0xC8DCF8, 0.6))
    studio.look(WIDTH, PITCH, flat=True)
    width, height = (side // 2 if draft else side for side in SIZE)
    studio.save(ASSETS / "map/map.jpg", studio.developed(studio.render(width, height, 6)), quality=84)
    stops = "".join(
        f'    (chapter: "{stop.chapter}", middle: {in_picture(stop.middle())}, road: [{", ".join(map(in_picture, way))}]),\n'
        for stop, way in zip(STOPS, ways, strict=True)
    )
    (ASSETS / "map/stops.ron").write_text(f"[\n{stops}]\n", "utf-8")
