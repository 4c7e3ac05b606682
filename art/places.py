"""The places: a table, an hour, a board and a sound. Each becomes a folder of `assets/places`."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import bpy
import numpy as np
from PIL import Image

import studio
import tables
from kit import ASSETS, at, ball, box, glaze, metal, polar, skin
from studio import Hour
from textures import Field, brushed, cloth, flecked, herringbone, in_tiles, stone, to_linear, to_srgb, veined, wood

TABLE_SIZE = (1792, 1344)
BALL_SIDE = 128


@dataclass(frozen=True)
class Place:
    id: str
    chapter: str
    table: Callable[[], None]
    hour: Hour
    floor: Callable[[], Field]
    wall: Callable[[], Field]
    # How polished the walls are, from 0 to 1.
    gloss: float
    # A knock's pitch in hertz, how long it rings beside one on wood, and how bright a roll is.
    sound: tuple[float, float, float]
    # Of paper and ink, for the 2D view and for thumbnails.
    ink: int
    is_side_path: bool = False

    def at_another_hour(self, name: str, chapter: str, hour: Hour) -> "Place":
        return replace(self, id=f"{self.id}-{name}", chapter=chapter, hour=hour, is_side_path=True)


WORKSHOP = Place(
    "workshop",
    "first-rolls",
    tables.workshop,
    Hour(0xFFE8C4, 3.3, 140, 48, 0xC4D4F0, 0.5, "window"),
    lambda: wood(0xE2BE84, 0xF6DEB0, 512, 20),
    lambda: wood(0x42220F, 0x7A4826, 768, 20, 3),
    0.5,
    (520, 1, 0.07),
    0x6B4226,
)
KITCHEN = Place(
    "kitchen",
    "good-company",
    tables.kitchen,
    Hour(0xFFF4E0, 2.3, 55, 52, 0xDCE6F8, 0.5, "window"),
    lambda: flecked(stone(0xF0E4C8, 0xFAF2DE, 512, grit=0.01), 0xC8A878),
    lambda: wood(0x7A3418, 0xB4622E, 768, 14, 8),
    0.6,
    (640, 1.2, 0.09),
    0xA0522A,
)
TAILOR = Place(
    "tailor",
    "felt",
    tables.tailor,
    Hour(0xFFEEDA, 2.6, 125, 55, 0xE4DCF0, 0.55, "window"),
    lambda: cloth(0xE4D6BA, 0xF8F0DC, 512, 64),
    lambda: herringbone(0x2C3040, 0x565C70, 768, 20),
    0.05,
    (300, 0.6, 0.035),
    0x4A4F66,
)
CHART_TABLE = Place(
    "chart-table",
    "arrows",
    tables.chart_table,
    Hour(0xFFE4BC, 2.7, 35, 46, 0xC8DCF0, 0.5),
    lambda: wood(0xDCC8A0, 0xF4E8CC, 512, 28, 5),
    lambda: wood(0x14304C, 0x28527A, 768, 26, 6),
    0.55,
    (430, 1.3, 0.055),
    0x24496E,
)
GLASSHOUSE = Place(
    "glasshouse",
    "glass",
    tables.glasshouse,
    Hour(0xFFF6DC, 3.1, 130, 56, 0xD0E4E8, 0.55, "leaves"),
    lambda: stone(0xE6E0CC, 0xF8F4E6, 512, 8, 0.02),
    lambda: veined(stone(0x08443E, 0x1C7466, 768, 5, 0.01), 0x6CBCA4, 0.3),
    1,
    (1150, 1.9, 0.15),
    0x16665C,
)
MACHINE_SHOP = Place(
    "machine-shop",
    "steel",
    tables.machine_shop,
    Hour(0xEAF2FF, 3.6, 110, 58, 0xC0CCDC, 0.5, "pool"),
    lambda: brushed(0xDCDAD0, 0xF2F0E8, 512),
    lambda: flecked(stone(0x8A5208, 0xB07012, 768, 4, 0.02), 0x4A3A28, 2.7),
    0.7,
    (760, 3.2, 0.2),
    0x9A620C,
)
TEA_HOUSE = Place(
    "tea-house",
    "cups",
    tables.tea_house,
    Hour(0xFFEAC8, 2.9, 50, 47, 0xE0E4E0, 0.5, "lattice"),
    lambda: wood(0xEAD0A4, 0xF8E8C8, 512, 44, 9),
    lambda: flecked(stone(0x1A1210, 0x32201A, 768, 3, 0), 0xD8A848, 2.9),
    1,
    (880, 0.9, 0.11),
    0x3A2A24,
)
LOCKSMITH = Place(
    "locksmith",
    "doors",
    tables.locksmith,
    Hour(0xFFD8A0, 3.9, 45, 56, 0xD8C8B0, 0.4, "pool"),
    lambda: stone(0xE8D6AC, 0xF8ECCE, 512, 5, 0.015),
    lambda: wood(0x84501E, 0xBC8238, 768, 34, 12),
    0.45,
    (370, 1.6, 0.06),
    0x8E5C22,
)
GARDEN = Place(
    "garden",
    "tunnels",
    tables.garden,
    Hour(0xFFF2D0, 3.6, 145, 54, 0xC8DCF8, 0.6, "leaves"),
    lambda: stone(0xE6D2A2, 0xF6E8C2, 512, 10, 0.05),
    lambda: flecked(stone(0x3C4046, 0x666A6E, 768, 6, 0.09), 0x9AA478, 2.3),
    0.1,
    (980, 0.5, 0.26),
    0x50565C,
)
OBSERVATORY = Place(
    "observatory",
    "all-together",
    tables.observatory,
    Hour(0xFFE0B4, 3.2, 135, 55, 0x90A8F0, 0.4, "pool"),
    lambda: veined(stone(0xE4E2E0, 0xF8F6F2, 512, grit=0), 0xA8A8B4, 0.18),
    lambda: flecked(veined(stone(0x2C4C94, 0x4C74C0, 768, 6, 0.02), 0xB8C8E8, 0.35), 0xF0CC70, 2.8),
    0.9,
    (1400, 2.4, 0.13),
    0x34549C,
)

PLACES = [
    WORKSHOP,
    KITCHEN,
    KITCHEN.at_another_hour(
        "evening",
        "in-the-way",
        Hour(0xFFC888, 2.6, 120, 60, 0x8890C8, 0.22, "pool"),
    ),
    TAILOR,
    TAILOR.at_another_hour(
        "night",
        "blue-brakes",
        Hour(0xA8C4FF, 3.6, 50, 42, 0x7888D0, 0.45, "window"),
    ),
    CHART_TABLE,
    GLASSHOUSE,
    GLASSHOUSE.at_another_hour(
        "sunset",
        "ten-moves",
        Hour(0xFFB070, 4.0, 20, 30, 0xA890D0, 0.36, "lattice"),
    ),
    MACHINE_SHOP,
    MACHINE_SHOP.at_another_hour(
        "dawn",
        "crowds",
        Hour(0xFFC090, 5.0, 35, 34, 0xB0B8E0, 0.5, "window"),
    ),
    TEA_HOUSE,
    LOCKSMITH,
    LOCKSMITH.at_another_hour(
        "morning",
        "long-journeys",
        Hour(0xF8F8FF, 4.4, 140, 44, 0xC8DCFF, 0.8, "lattice"),
    ),
    GARDEN,
    OBSERVATORY,
    OBSERVATORY.at_another_hour(
        "dawn",
        "records",
        Hour(0xFFB8A0, 5.5, 30, 32, 0xE0B8E0, 0.9, "window"),
    ),
    WORKSHOP.at_another_hour(
        "dusk",
        "attic",
        Hour(0xFFB878, 3.2, 25, 30, 0x9890C0, 0.3, "lattice"),
    ),
]


def table_picture(place: Place, draft: bool) -> Field:
    studio.begin()
    place.table()
    studio.light(place.hour)
    studio.cast_shade(place.hour)
    studio.look(17)
    width, height = (side // 3 if draft else side for side in TABLE_SIZE)
    across, down = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height))
    vignette = 1 - 0.2 * across**2 - 0.24 * down**2
    return studio.developed(studio.render(width, height, 5) * vignette[..., None])


def light_picture(place: Place) -> Field:
    """Four balls on the board's floor, from the game's camera: matte, black gloss, satin metal and a mirror.

    The shader looks a surface up on them by its normal. They are at half brightness, to leave room for highlights.
    """
    studio.begin()
    hour = place.hour
    studio.light(replace(hour, shade="none", sky_strength=hour.sky_strength * 0.9, strength=hour.strength * 0.8))
    bpy.context.object.visible_glossy = False
    right, away, up = hour.towards_sun() * 14
    with at(right, away, up, hour.bearing, 90 - hour.height):
        for x, y in (-1, -1), (-1, 1), (1, -1), (1, 1):
            with at(x * 1.75, y * 1.45):
                pane = box(3.2, 2.6, 0.01, skin(hour.sun, Emission_Strength=4.5 * hour.strength), 0)
                pane.visible_diffuse = pane.visible_shadow = False
    with at(z=-1.2):
        box(7, 7, 0.2, skin(place.floor(), 0.8), 0)
    with at(z=-1.4):
        box(60, 60, 0.2, skin(place.wall(), 0.8), 0)
    sphere = ball(1, None, 64)
    studio.look(2, flat=True)
    balls = []
    for material in skin(0xFFFFFF, 1, Specular_IOR_Level=0), glaze(0), metal(0xFFFFFF, 0.33), metal(0xFFFFFF, 0.05):
        sphere.data.materials[0] = material
        balls.append(studio.render(BALL_SIDE, BALL_SIDE, 32)[..., :3])
    # At any hour the floor is bright, and keeps most of its own colour.
    level = balls[0][round(BALL_SIDE / 2 * (1 - polar(1, studio.PITCH)[0])), BALL_SIDE // 2]
    return studio.developed(np.hstack(balls) * 0.5 / level**0.72 / (level**0.28).max())


def code(colour: Field) -> str:
    return "({}, {}, {})".format(*(round(255 * it) for it in to_srgb(colour)))


def make_table(place: Place, draft: bool) -> None:
    folder = ASSETS / "places" / place.id
    studio.save(folder / "table.jpg", table_picture(place, draft), quality=80)
    make_board(place)


def make_boards(draft: bool) -> None:
    for place in PLACES:
        make_board(place)


def make_board(place: Place) -> None:
    """All but the table, which is slow to render."""
    folder = ASSETS / "places" / place.id
    floor, wall = in_tiles(place.floor()), place.wall()
    studio.save(folder / "floor.jpg", floor)
    studio.save(folder / "wall.jpg", wall, quality=80)
    studio.save(folder / "light.jpg", light_picture(place), quality=95)
    with Image.open(folder / "table.jpg") as whole:
        table = to_linear(np.asarray(whole) / 255)
        # The props at the upper right.
        props = (whole.width * 0.73, whole.height * 0.19, whole.width, whole.height * 0.55)
        whole.resize((160, 160), Image.Resampling.LANCZOS, props).save(folder / "emblem.jpg", quality=85)
    right, away, up = place.hour.towards_sun()
    pitch, ring, brightness = place.sound
    (folder / "place.ron").write_text(
        f"""Place(
    chapter: "{place.chapter}",
    is_side_path: {str(place.is_side_path).lower()},
    table: {code(table.mean((0, 1)))},
    floor: {code(floor.mean((0, 1)))},
    wall: {code(wall.mean((0, 1)))},
    ink: ({place.ink >> 16}, {place.ink >> 8 & 255}, {place.ink & 255}),
    gloss: {place.gloss:.2f},
    shadow: ({-right / up:.2f}, {away / up:.2f}),
    sound: (pitch: {pitch:.1f}, ring: {ring:.1f}, brightness: {brightness:.3f}),
)
""",
        "utf-8",
    )
