"""The pieces, as the meshes of `assets/models/pieces.glb`. A cell is one unit, with its middle at the origin.

A vertex's colour has its occlusion baked in. Its texture coordinates are its finish: how glossy, and how metallic.
"""

import math
import random
from collections.abc import Callable
from functools import partial

import bpy
from mathutils import Vector
from mathutils.bvhtree import BVHTree

import studio
from kit import (
    ASSETS,
    Outline,
    Skin,
    at,
    box,
    circle,
    lathe,
    loft,
    mesh,
    plate,
    polar,
    prism,
    rectangle,
    rod,
    star,
)
from props import line
from textures import rgb

VIOLET, IVORY, IRON = 0x7B45B5, 0xFFF3D0, 0x2B1C0C


def paint(colour: int, gloss: float = 0.3, metal: float = 0, opacity: float = 1) -> Skin:
    made = bpy.data.materials.new("")
    made.diffuse_color, made.specular_intensity, made.metallic = (*rgb(colour), opacity), gloss, metal
    return made


def brass() -> Skin:
    return paint(0xF2BE58, 0.5, 0.75)


def rounded(half: float, radius: float) -> Outline:
    centres = [polar((half - radius) * math.sqrt(2), 45 + 90 * corner) for corner in range(4)]
    return [polar(radius, 90 * corner + 22.5 * it, *centre) for corner, centre in enumerate(centres) for it in range(5)]


def raised(outline: Outline, z: float) -> Outline:
    return [(x, y, z) for x, y in outline]


def rim() -> None:
    """The brass ring that says "goal"."""
    lathe([(0.495, 0), (0.485, 0.004)], paint(0x4A3010, 0), 32, capped=False)
    bead = [polar(0.046, degrees, 0.44, 0.004) for degrees in range(0, 181, 30)]
    lathe([*bead, (0.392, -0.05)], brass(), 32, capped=False)


def hole() -> None:
    rim()
    for colour, top, bottom in (0x7A5228, -0.05, -0.15), (0x4A3018, -0.15, -0.27), (0x24160A, -0.27, -0.4):
        lathe([(0.392, top), (0.392, bottom)], paint(colour, 0), 32, capped=False)
    lathe([(0.392, -0.4), (0, -0.4)], paint(0x020101, 0), 32, capped=False)


def cup() -> None:
    """As dark as a hole, but with a bottom that shows, and a marble's size."""
    rim()
    lathe([(0.392, -0.05), (0.35, -0.13), (0.27, -0.2), (0.2, -0.22)], paint(0x4A2A18, 0), 32, capped=False)
    lathe([(0.2, -0.22), (0, -0.23)], paint(0x24120A, 0), 32, capped=False)
    with at(z=-0.215):
        lathe([(0.15, 0), (0.13, 0.014), (0.11, 0)], paint(0xE0AE58), 24, capped=False)


def cup_collar() -> None:
    """It closes over the marble, and makes floor of a full cup. Only a spot of the marble still shows."""
    lathe(
        [(0.5, 0), (0.49, 0.014), (0.14, 0.014), (0.125, 0.004), (0.125, -0.03)],
        paint(0xE4D4B0, 0.05),
        32,
        capped=False,
    )
    seam = paint(0xA89470, 0)
    for leaf in range(6):
        line([polar(0.14, 60 * leaf), polar(0.48, 60 * leaf + 50)], 0.014, seam, 0.016)


def felt() -> None:
    pinked = [polar(0.485 - 0.035 * (it % 2), it * 7.5) for it in range(48)]
    prism(pinked, 0.014, paint(0x1F6A38, 0), 0)
    lathe([(0.445, 0.014), (0.42, 0.028), (0.38, 0.03), (0.36, 0.02)], paint(0x2F8A4C, 0), 32, capped=False)
    naps = [paint(it, 0) for it in (0x2F8A4C, 0x349253, 0x2B8246, 0x389856)]
    lathe([(0.36, 0.02), (0.3, 0.032), (0, 0.036)], naps[0], 32, capped=False)
    for index in range(130):
        with at(*polar(0.31 * math.sqrt(index / 130), index * 137.5), 0.037, random.uniform(0, 180)):
            mesh(raised(rectangle(0.06, 0.02), index * 1e-5), [range(4)], random.choice(naps))
    thread = paint(0x86C48E, 0)
    for stitch in range(14):
        line([polar(0.365, (stitch + it) * 360 / 14) for it in (0, 0.5)], 0.024, thread, 0.032)


def arrow_bed() -> None:
    """It points along x. The hinge is at the back."""
    prism(rounded(0.47, 0.07), 0.012, paint(IRON), 0.004)
    for y in -0.36, -0.09, 0.18:
        with at(-0.41, y, 0.04, roll=-90):
            rod(0.042, 0.18, brass(), 10)


def arrow_flap() -> None:
    """Round its hinge. It is a ramp from behind, and a step from the front."""
    chevron = [(0, 0), (-0.19, 0.27), (-0.05, 0.27), (0.15, 0), (-0.05, -0.27), (-0.19, -0.27)]
    with at(0.42, z=-0.15):
        prism(rounded(0.41, 0.04), 0.15, paint(0xE8B04A, 0.5, 0.5), 0.025)
        for x in -0.13, 0.15:
            with at(x, z=0.15):
                prism(chevron[::-1], 0.006, paint(IRON), 0)
        with at(0.4):
            box(0.07, 0.86, 0.19, paint(0x4A4038, 0.6, 0.6), 0.02)


def crack(points: Outline, width: float, material: Skin, z: float) -> None:
    for (x, y), (to_x, to_y) in zip(points, points[1:], strict=False):
        with at((x + to_x) / 2, (y + to_y) / 2, z, math.degrees(math.atan2(to_y - y, to_x - x))):
            mesh(raised(rectangle(math.hypot(to_x - x, to_y - y), width), 0), [range(4)], material)
        width *= 0.6


def glass() -> None:
    """Built from the bottom up, since what is translucent is drawn in that order."""

    def band(colour: int, opacity: float, *rings: tuple[float, float]) -> None:
        outlines = [raised(rounded(half, max(half - 0.39, 0.01)), z) for half, z in rings]
        loft(outlines, paint(colour, 1, opacity=opacity), capped=False)

    band(0x0E4A6C, 1, (0.48, 0.004), (0.44, 0.004))
    mesh(raised(rounded(0.44, 0.05), 0.004), [range(20)], paint(0x9ADCF4, 0, opacity=0.5))
    band(0xFFFFFF, 0.55, (0.4, 0.006), (0.37, 0.006))
    band(0x1C84B8, 0.8, (0.46, 0), (0.46, 0.29))
    band(0xE8FAFF, 0.9, (0.46, 0.29), (0.45, 0.32), (0.43, 0.335))
    band(0x48B0E0, 0.7, (0.43, 0.335), (0.35, 0.37))
    band(0xFFFFFF, 0.8, (0.35, 0.37), (0.335, 0.37))
    mesh(raised(rounded(0.335, 0.01), 0.37), [range(20)], paint(0x78CCF0, 1, opacity=0.4))
    gleam = paint(0xFFFFFF, 1, opacity=0.45)
    mesh(raised([(-0.335, -0.06), (0.06, 0.335), (-0.16, 0.335), (-0.335, 0.16)], 0.371), [range(4)], gleam)
    for index, reach in enumerate((0.3, 0.22, 0.4, 0.3, 0.36, 0.2, 0.26)):
        turn = index * 51 + 12
        points = [(0.06, -0.05), polar(reach / 2, turn + 12, 0.06, -0.05), polar(reach, turn, 0.06, -0.05)]
        crack(points, 0.026, paint(0x14587C, 0, opacity=0.85), 0.372)
        crack([(x - 0.012, y + 0.014) for x, y in points], 0.018, paint(0xFFFFFF, 0, opacity=0.9), 0.373)


def shards() -> None:
    """They lie flat round the cell's edge, so that its middle is plainly floor."""
    for index in range(7):
        size = random.uniform(0.05, 0.11)
        with at(
            *polar(random.uniform(0.28, 0.42), index * 51 + random.uniform(-15, 15)), 0.004, random.uniform(0, 360)
        ):
            corners = [(size, 0, 0), (-0.6 * size, 0.6 * size, 0), (-0.4 * size, -0.5 * size, 0), (0, 0, 0.02)]
            for face, colour in ((0, 1, 3), 0xF0FCFF), ((1, 2, 3), 0x3A9CC8), ((2, 0, 3), 0x7FCFE8):
                mesh(corners, [face], paint(colour, 1, opacity=0.85))


def key(size: float, material: Skin) -> None:
    with at(size=size):
        with at(-0.14):
            lathe([(0.13, 0), (0.12, 0.014), (0.065, 0.014), (0.055, 0)], material, 20, capped=False)
        for width, depth, x, y in (0.3, 0.065, 0.12, 0), (0.06, 0.11, 0.24, -0.08), (0.06, 0.08, 0.13, -0.065):
            prism(rectangle(width, depth, x, y), 0.014, material, 0)


def padlock(material: Skin, keyhole: Skin) -> None:
    prism(rectangle(0.36, 0.27, 0, -0.085), 0.02, material, 0.006)
    shackle = [polar(0.115, degrees, 0, 0.11) for degrees in range(0, 181, 20)]
    line([(0.115, 0.04), *shackle, (-0.115, 0.04)], 0.06, material, 0.012)
    for outline in circle(0.045, 0, -0.055, 12), rectangle(0.036, 0.11, 0, -0.115):
        mesh(raised(outline, 0.022), [range(len(outline))], keyhole)


def plate_socket() -> None:
    with at(turn=22.5):
        lathe([(0.47, 0), (0.46, 0.03), (0.41, 0.04), (0.39, 0.03)], paint(VIOLET, 0.4), 8, capped=False)
        lathe([(0.39, 0.03), (0.385, 0.004), (0, 0.004)], paint(0x1E0E30, 0), 8, capped=False)


def plate_button() -> None:
    """Eight-sided and flat, so that it is no marble, and pale, so that it is no door."""
    with at(turn=22.5):
        prism(circle(0.35, sides=8), 0.14, paint(0xF0E4FA, 0.3), 0.03)
    with at(z=0.14):
        key(0.9, paint(VIOLET))


def door_frame() -> None:
    """All that shows of an open door: its posts, and the slots that its bars have sunk into."""
    violet = paint(VIOLET, 0.5)
    for side in range(4):
        with at(turn=90 * side):
            prism(rectangle(0.8, 0.13, 0, 0.405), 0.016, violet, 0.005)
            for x in -0.24, -0.08, 0.08, 0.24:
                mesh(raised(circle(0.034, x, 0.405, 8), 0.017), [range(8)], paint(0x1E0E30, 0))
            with at(0.405, 0.405):
                box(0.17, 0.17, 0.42, violet, 0.02)
                with at(turn=45):
                    lathe([(0.11, 0.42), (0.11, 0.44), (0, 0.52)], brass(), 4)


def door_gate() -> None:
    violet, bar = paint(0x54298A, 0.5), paint(0x8A5CC4, 0.6)
    mesh(raised(rectangle(0.72, 0.72), 0.02), [range(4)], paint(0x1E0E30, 0))
    for side in range(4):
        with at(turn=90 * side):
            for x in -0.24, -0.08, 0.08, 0.24:
                with at(x, 0.405):
                    lathe([(0.032, 0), (0.032, 0.34)], brass(), 8, capped=False)
            with at(0, 0.405, 0.32):
                box(0.7, 0.11, 0.07, violet, 0.015)
    for along in -0.27, -0.09, 0.09, 0.27:
        with at(along, z=0.32):
            box(0.075, 0.74, 0.06, bar, 0.015)
    with at(z=0.38, size=(1.15, 1.15, 0.6)):
        padlock(paint(0xFFD870, 0.3), paint(0x1E0E30, 0))


def arm(side: int) -> Outline:
    """It begins wide at the middle of a side, and narrows as it winds in."""
    parts = [it / 12 for it in range(13)]
    edges = [[polar(0.43 - 0.3 * it, 90 * side + 130 * it + way * (17 + 4 * it)) for it in parts] for way in (-1, 1)]
    return edges[0] + edges[1][::-1]


def mouth(colour: int, points: int, inner: float) -> None:
    """A whirl that lies flat, so that it is no wall, and is the same from all four sides."""
    lathe([(0.49, 0), (0.48, 0.03), (0.45, 0.04), (0.43, 0.02)], paint(IVORY, 0.3), 32, capped=False)
    lathe([(0.43, 0.02), (0, 0.02)], paint(colour, 0.1), 32, capped=False)
    for side in range(4):
        corners = raised(arm(side), 0.024)
        last = len(corners) - 1
        strip = [(it, last - it, last - it - 1, it + 1) for it in range(len(corners) // 2 - 1)]
        mesh(corners, strip, paint(IVORY, 0))
    with at(z=0.02):
        prism(circle(0.16, sides=24), 0.02, paint(IRON, 0), 0)
        with at(z=0.02):
            prism(star(points, 0.115, inner), 0.008, paint(IVORY, 0), 0)


def outline() -> None:
    """Round every piece, in high contrast."""
    plate([rectangle(1, 1), rectangle(0.9, 0.9)], 0.02, paint(0, 0), 0)


MODELS: dict[str, Callable[[], None]] = {
    it.__name__.replace("_", "-"): it
    for it in (
        hole,
        cup,
        cup_collar,
        felt,
        arrow_bed,
        arrow_flap,
        glass,
        shards,
        plate_socket,
        plate_button,
        door_frame,
        door_gate,
        outline,
    )
} | {
    f"mouth-{number}": partial(mouth, *livery)
    for number, livery in enumerate(
        [(0x0E858C, 3, 1), (0xB07810, 3, 0.5), (0xC8388A, 18, 0.76), (0x4A5468, 2, 0.75)], 1
    )
}


def openness(tree: BVHTree, point: Vector, normal: Vector) -> float:
    """How much of the nearby sky a point sees, from 0 to 1."""
    rays = [
        Vector((*polar(math.sqrt((it + 0.5) / 32), it * 137.5), math.sqrt(1 - (it + 0.5) / 32))) for it in range(32)
    ]
    turn, start = normal.to_track_quat("Z", "Y"), point + normal * 0.008
    return sum(tree.ray_cast(start, turn @ ray, 0.14)[0] is None for ray in rays) / len(rays)


def join(name: str) -> None:
    """Replaces every thing that has a material by one mesh."""
    things = [it for it in bpy.context.scene.objects if it.data.materials]
    points: list[Vector] = []
    faces: list[list[int]] = []
    corners: list[tuple[Vector, Vector, Skin]] = []
    for thing in (it for it in things if not it.hide_render):
        data = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).to_mesh()
        place = thing.matrix_world
        turn = place.to_3x3().inverted().transposed()
        for face in data.polygons:
            normals = [(turn @ data.corner_normals[it].vector).normalized() for it in face.loop_indices]
            if max(it.z for it in normals) > -0.9:
                faces.append([len(points) + it for it in face.vertices])
                material = data.materials[face.material_index].original
                corners += [
                    (place @ data.vertices[it].co, normal, material)
                    for it, normal in zip(face.vertices, normals, strict=True)
                ]
        points += [place @ it.co for it in data.vertices]
    tree = BVHTree.FromPolygons(points, faces)
    joined = bpy.data.meshes.new(name)
    joined.from_pydata(points, [], faces)
    joined.uv_layers.new()
    joined.color_attributes.new("colour", "FLOAT_COLOR", "CORNER")
    for index, (point, normal, material) in enumerate(corners):
        *colour, opacity = material.diffuse_color
        light = 1 if opacity < 1 else 0.6 + 0.4 * openness(tree, point, normal)
        joined.color_attributes["colour"].data[index].color = (*(it * light for it in colour), opacity)
        # glTF counts the second coordinate from the other end.
        joined.uv_layers[0].uv[index].vector = (material.specular_intensity, 1 - material.metallic)
    joined.color_attributes.active_color_name = "colour"
    joined.shade_smooth()
    joined.normals_split_custom_set([normal for _, normal, _ in corners])
    for thing in things:
        bpy.data.objects.remove(thing)
    bpy.context.collection.objects.link(bpy.data.objects.new(name, joined))


def make(draft: bool) -> None:
    studio.begin()
    for name, build in MODELS.items():
        build()
        join(name)
    path = ASSETS / "models/pieces.glb"
    path.parent.mkdir(exist_ok=True)
    bpy.ops.export_scene.gltf(
        filepath=str(path), export_materials="NONE", export_vertex_color="ACTIVE", export_all_vertex_colors=False
    )
