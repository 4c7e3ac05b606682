"""Shapes and materials for Blender. A thing is made at the origin, standing on z = 0, and placed by `at`."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Euler, Matrix

from textures import Field, rgb, to_srgb

ASSETS = Path(__file__).parent.parent / "assets"
Point = Sequence[float]
Outline = Sequence[Point]
# Blender has no type stubs.
Skin = Any
Thing = Any

placements = [Matrix()]


@contextmanager
def at(
    x: float = 0, y: float = 0, z: float = 0, turn: float = 0, tip: float = 0, roll: float = 0, size: float | Point = 1
) -> Iterator[None]:
    """Angles are in degrees: `roll` about x, then `tip` about y, then `turn` about z."""
    scale = (size,) * 3 if isinstance(size, int | float) else size
    angles = Euler([math.radians(it) for it in (roll, tip, turn)])
    placements.append(placements[-1] @ Matrix.LocRotScale((x, y, z), angles, scale))
    yield
    placements.pop()


def skin(colour: int | Field, rough: float = 0.5, span: float = 8, bump: float = 0, **inputs: float) -> Skin:
    """A texture repeats every `span` units. `inputs` are the Principled shader's, with `_` for a space."""
    made = bpy.data.materials.new("")
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    shader = nodes["Principled BSDF"]
    for name, value in (inputs | {"Roughness": rough}).items():
        shader.inputs[name.replace("_", " ")].default_value = value
    if isinstance(colour, int):
        shader.inputs["Base Color"].default_value = (*rgb(colour), 1)
        shader.inputs["Emission Color"].default_value = (*rgb(colour), 1)
        return made
    where, scaled, picture = (nodes.new("ShaderNode" + it) for it in ("TexCoord", "Mapping", "TexImage"))
    height, width = colour.shape[:2]
    picture.image = bpy.data.images.new("", width, height)
    picture.image.pixels.foreach_set(np.dstack([to_srgb(colour), np.ones((height, width))])[::-1].ravel().astype("f"))
    scaled.inputs["Scale"].default_value = (1 / span, 1 / span * width / height, 1)
    scaled.inputs["Location"].default_value = (0.5, 0.5, 0)
    link(where.outputs["Object"], scaled.inputs[0])
    link(scaled.outputs[0], picture.inputs[0])
    link(picture.outputs[0], shader.inputs["Base Color"])
    if bump:
        relief = nodes.new("ShaderNodeBump")
        relief.inputs["Distance"].default_value = bump
        link(picture.outputs[0], relief.inputs["Height"])
        link(relief.outputs[0], shader.inputs["Normal"])
    return made


def metal(colour: int, rough: float = 0.3) -> Skin:
    return skin(colour, rough, Metallic=1)


def glaze(colour: int) -> Skin:
    return skin(colour, 0.16, Coat_Weight=0.6)


def put(data: Any, material: Skin) -> Thing:
    data.materials.append(material)
    thing = bpy.data.objects.new("", data)
    thing.matrix_world = placements[-1]
    bpy.context.collection.objects.link(thing)
    return thing


def mesh(points: Sequence[Point], faces: Sequence[Sequence[int]], material: Skin, bevel: float = 0) -> Thing:
    data = bpy.data.meshes.new("")
    data.from_pydata(points, [], faces)
    data.shade_smooth()
    data.set_sharp_from_angle(angle=math.radians(50))
    thing = put(data, material)
    if bevel:
        edge = thing.modifiers.new("", "BEVEL")
        edge.width, edge.segments, edge.harden_normals = bevel, 3, True
    return thing


def loft(rings: Sequence[Outline], material: Skin, bevel: float = 0, capped: bool = True) -> Thing:
    """Joins anticlockwise rings of one length, from the bottom up."""
    count = len(rings[0])
    faces = [
        [
            ring * count + it,
            ring * count + (it + 1) % count,
            (ring + 1) * count + (it + 1) % count,
            (ring + 1) * count + it,
        ]
        for ring in range(len(rings) - 1)
        for it in range(count)
    ]
    caps = [list(range(count))[::-1], [(len(rings) - 1) * count + it for it in range(count)]]
    return mesh([point for ring in rings for point in ring], faces + caps * capped, material, bevel)


def prism(outline: Outline, height: float, material: Skin, bevel: float = 0.02) -> Thing:
    return loft([[(x, y, z) for x, y in outline] for z in (0, height)], material, bevel)


def rectangle(width: float, depth: float, x: float = 0, y: float = 0) -> Outline:
    return [(x + a * width / 2, y + b * depth / 2) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def circle(radius: float, x: float = 0, y: float = 0, sides: int = 40) -> Outline:
    return [polar(radius, 360 * it / sides, x, y) for it in range(sides)]


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> tuple[float, float]:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def star(points: int, radius: float, inner: float) -> Outline:
    return [polar(radius * (inner if it % 2 else 1), 90 + 180 * it / points) for it in range(2 * points)]


def box(width: float, depth: float, height: float, material: Skin, bevel: float = 0.03) -> Thing:
    return prism(rectangle(width, depth), height, material, bevel)


def lathe(profile: Outline, material: Skin, sides: int = 48, capped: bool = True) -> Thing:
    """`profile` is radii and heights: up the outside, and then down any inside."""
    rings = [[(x, y, z) for x, y in circle(max(radius, 1e-4), sides=sides)] for radius, z in profile]
    return loft(rings, material, capped=capped)


def rod(radius: float, height: float, material: Skin, sides: int = 32) -> Thing:
    return prism(circle(radius, sides=sides), height, material, min(radius, height) / 6)


def ball(radius: float, material: Skin, sides: int = 24) -> Thing:
    """Round its middle."""
    return lathe([polar(radius, -90 + 360 * it / sides) for it in range(sides // 2 + 1)], material, sides)


def plate(outlines: Sequence[Outline], height: float, material: Skin, bevel: float = 0.02) -> Thing:
    """Outlines inside the first are holes."""
    data = bpy.data.curves.new("", "CURVE")
    data.dimensions, data.fill_mode = "2D", "BOTH"
    for outline in outlines:
        add_line(data, [(x, y, 0) for x, y in outline], True, "POLY")
    data.extrude, data.bevel_depth, data.bevel_resolution = max(height / 2 - bevel, 0), bevel, 2
    with at(z=height / 2):
        return put(data, material)


def tube(points: Sequence[Point], radius: float, material: Skin, closed: bool = False, taper: float = 1) -> Thing:
    """A smooth one, which passes near the points."""
    data = bpy.data.curves.new("", "CURVE")
    data.dimensions, data.bevel_depth, data.use_fill_caps, data.resolution_u = "3D", radius, True, 5
    line = add_line(data, points, closed, "NURBS")
    line.use_endpoint_u, line.order_u = not closed, min(4, len(points))
    for index, point in enumerate(line.points):
        point.radius = 1 + (taper - 1) * index / (len(points) - 1)
    return put(data, material)


def ring(radius: float, thickness: float, material: Skin) -> Thing:
    return lathe([polar(thickness, 30 * it, radius) for it in range(13)], material, 64, capped=False)


def add_line(data: Any, points: Sequence[Point], closed: bool, kind: str) -> Any:
    line = data.splines.new(kind)
    line.points.add(len(points) - 1)
    for point, place in zip(line.points, points, strict=True):
        point.co = (*place, 1)
    line.use_cyclic_u, line.use_smooth = closed, kind == "NURBS"
    return line


def words(text: str, size: float, material: Skin, depth: float = 0.002) -> Thing:
    data = bpy.data.curves.new("", "FONT")
    data.font = bpy.data.fonts.load(str(ASSETS / "fonts/Vollkorn-Bold.ttf"), check_existing=True)
    data.body, data.size, data.extrude, data.align_x, data.align_y = text, size, depth, "CENTER", "CENTER"
    return put(data, material)


def cut(thing: Thing, knife: Thing) -> None:
    thing.modifiers.new("", "BOOLEAN").object = knife
    thing.modifiers[-1].material_mode = "TRANSFER"
    thing.modifiers.move(len(thing.modifiers) - 1, 0)
    knife.hide_render = True
