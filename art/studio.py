"""Lights, cameras and files."""

import math
import random
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import bpy
import numpy as np
from mathutils import Vector
from PIL import Image

from kit import Thing, at, box, circle, polar, prism, skin
from textures import Field, rgb, to_srgb

# The game's camera looks down this steeply.
PITCH = 67


@dataclass(frozen=True)
class Hour:
    """The light of a place. The sun's bearing is anticlockwise from the right, in degrees."""

    sun: int
    strength: float
    bearing: float
    height: float
    sky: int
    sky_strength: float = 0.6
    shade: Literal["none", "window", "leaves", "lattice", "pool"] = "none"

    def towards_sun(self) -> Any:
        return Vector((*polar(math.cos(math.radians(self.height)), self.bearing), math.sin(math.radians(self.height))))


def begin() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    random.seed(1)
    scene = bpy.context.scene
    scene.render.engine, scene.world = "CYCLES", bpy.data.worlds.new("")
    cycles = scene.cycles
    cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces = 5, 2, 3
    cycles.caustics_reflective = cycles.caustics_refractive = False
    cycles.sample_clamp_indirect, cycles.filter_width, cycles.denoising_prefilter = 3, 1.2, "FAST"
    cycles.denoising_quality = "BALANCED"


def aim(thing: Thing, towards: Any, distance: float) -> None:
    thing.location, thing.rotation_euler = towards * distance, towards.to_track_quat("Z", "Y").to_euler()


def light(hour: Hour) -> None:
    """The sky is brightest on the sun's side, which gives metal something to mirror."""
    tree = bpy.context.scene.world.node_tree
    way, facing, strength = (tree.nodes.new("ShaderNode" + it) for it in ("TexCoord", "VectorMath", "MapRange"))
    facing.operation, facing.inputs[1].default_value = "DOT_PRODUCT", hour.towards_sun()
    strength.inputs["From Min"].default_value, strength.interpolation_type = -0.1, "SMOOTHSTEP"
    strength.inputs["To Min"].default_value = 0.35 * hour.sky_strength
    strength.inputs["To Max"].default_value = 1.5 * hour.sky_strength
    background = tree.nodes["Background"]
    background.inputs[0].default_value = (*rgb(hour.sky), 1)
    tree.links.new(way.outputs["Generated"], facing.inputs[0])
    tree.links.new(facing.outputs["Value"], strength.inputs[0])
    tree.links.new(strength.outputs[0], background.inputs[1])

    bpy.ops.object.light_add(type="SPOT" if hour.shade == "pool" else "SUN")
    lamp = bpy.context.object.data
    aim(bpy.context.object, hour.towards_sun(), 18)
    lamp.color, lamp.energy = rgb(hour.sun), hour.strength
    if hour.shade == "pool":
        lamp.energy, lamp.spot_size, lamp.spot_blend, lamp.shadow_soft_size = hour.strength * 4300, 1.35, 0.9, 0.7
    else:
        lamp.angle = 0.05


def cast_shade(hour: Hour) -> None:
    """From things that are out of sight. The middle is left clear, since the board takes no such shadows."""
    dark, things = skin(0), []
    with at(*hour.towards_sun() * 10):
        if hour.shade == "window":
            for x, y, width, depth in (-6.2, 0, 0.5, 40), (6.6, 0, 0.5, 40), (0, -5.2, 40, 0.45), (0, 5.6, 40, 0.45):
                with at(turn=-14), at(x, y):
                    things.append(box(width, depth, 0.05, dark))
        if hour.shade == "lattice":
            for step in -9.6, -7.8, -6, 6, 7.8, 9.6:
                with at(turn=-10), at(step):
                    things.append(box(0.26, 40, 0.05, dark))
                for y in range(-8, 9, 2):
                    with at(turn=-10), at(step * 1.13, y):
                        things.append(box(2.1, 0.2, 0.05, dark))
        for _ in range(150 * (hour.shade == "leaves")):
            x, y = random.uniform(-11, 11), random.uniform(-8, 8)
            if math.hypot(x / 6.5, y / 5.5) > 1:
                with at(x, y, turn=random.uniform(0, 180), size=(1, 0.45, 1)):
                    things.append(prism(circle(random.uniform(0.4, 0.9), sides=10), 0.02, dark, 0))
    for thing in things:
        thing.visible_camera = thing.visible_glossy = thing.visible_diffuse = False


def look(width: float, pitch: float = PITCH, flat: bool = False) -> None:
    """At the origin, with so many units across the picture."""
    bpy.ops.object.camera_add()
    camera = bpy.context.scene.camera = bpy.context.object
    camera.location = (0, *polar(width * 1.25, 180 - pitch))
    camera.rotation_euler = (math.radians(90 - pitch), 0, 0)
    camera.data.lens, camera.data.ortho_scale, camera.data.type = 45, width, "ORTHO" if flat else "PERSP"


def render(width: int, height: int, samples: int, clear: bool = False) -> Field:
    """Linear RGBA, with the colour multiplied by the alpha."""
    scene = bpy.context.scene
    scene.render.resolution_x, scene.render.resolution_y, scene.cycles.samples = width, height, samples
    scene.render.film_transparent, scene.render.image_settings.file_format = clear, "OPEN_EXR"
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = f"{folder}/render.exr"
        bpy.ops.render.render(write_still=True)
        pixels = np.empty(width * height * 4, "f")
        bpy.data.images.load(scene.render.filepath).pixels.foreach_get(pixels)
    return pixels.reshape(height, width, 4)[::-1].astype(float)


def developed(picture: Field) -> Field:
    """Rolls the highlights off towards white, and leaves all else as it is."""
    colour = picture[..., :3]
    peak = np.maximum(colour.max(-1, keepdims=True), 1e-6)
    rolled = np.where(peak > 0.7, 1 - 0.09 / np.maximum(peak - 0.4, 0.3), peak)
    paling = 1 - 1 / (0.25 * (peak - rolled) + 1)
    return colour * rolled / peak * (1 - paling) + rolled * paling


def save(path: Path, colour: Field, alpha: Field | None = None, quality: int = 86) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    channels = to_srgb(colour) if alpha is None else np.dstack([to_srgb(colour), np.clip(alpha, 0, 1)])
    Image.fromarray((channels * 255 + 0.5).astype(np.uint8)).save(path, quality=quality, optimize=True, subsampling=0)
