// Every surface in the game. One kind is compiled at a time, each kept short because a machine
// with no GPU runs it on the processor for every pixel. Shadows are baked or drawn, never mapped.

#import bevy_pbr::{mesh_functions, mesh_view_bindings::view}

struct Surface {
    colour: vec4<f32>,
    second_colour: vec4<f32>,
    // What these mean depends on the kind; see `Surface` in materials.rs.
    shape: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> surface: Surface;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var daylight: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var daylight_sampler: sampler;

const LIGHT = vec3(-0.42, 0.84, -0.34);

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(5) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) local: vec3<f32>,
    @location(1) colour: vec4<f32>,
    @location(2) normal: vec3<f32>,
    @location(3) to_eye: vec3<f32>,
    // The surface's own values come this way, which in software is cheaper than reading the uniform.
    @location(4) @interpolate(flat) paint: vec3<f32>,
    @location(5) @interpolate(flat) second_paint: vec3<f32>,
    @location(6) @interpolate(flat) shape: vec4<f32>,
    // Of wood, the place in its grain. Of the floor, the place in cells, and as a part of the board.
    @location(7) at: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let model = mesh_functions::get_world_from_local(in.instance);
    let world = model * vec4(in.position, 1.0);
    // The tag holds how far the mesh has faded, and above that how far it has darkened.
    let tag = mesh_functions::get_tag(in.instance);
    let kept = 1.0 - vec2(f32(tag & 255u), f32(tag >> 8u)) / 255.0;

    var out: Fragment;
    out.clip = view.clip_from_world * world;
    out.local = in.position;
    out.colour = in.colour * vec4(vec3(kept.y), kept.x);
    out.normal = normalize((model * vec4(in.normal, 0.0)).xyz);
#ifdef FLAT
    out.to_eye = vec3(0.0, 1.0, 0.0);
#else
    out.to_eye = normalize(view.world_position - world.xyz);
#endif

    out.paint = surface.colour.rgb;
    out.second_paint = surface.second_colour.rgb;
    out.shape = surface.shape;

#ifdef FLOOR
    let at = in.position.xz + 0.5 * surface.shape.zw;
    out.at = vec4(at, at / surface.shape.zw);
#ifndef FLAT
    out.paint *= 0.42 + 0.7 * dot(out.normal, LIGHT);
#endif
#endif

#ifdef WOOD
#ifndef FLAT
    out.at = vec4(vec2(in.position.x, in.position.z - in.position.y) * 0.11 + 0.37, 0.0, 0.0);
    // Lit here, not per pixel: the bevels have vertices enough.
    let sun = max(dot(out.normal, LIGHT), 0.0);
    let bounce = max(dot(out.normal, vec3(0.35, 0.1, 0.93)), 0.0);
    let glint = pow(max(dot(out.normal, normalize(LIGHT + out.to_eye)), 0.0), 26.0);
    let bevel = 1.0 - smoothstep(0.93, 1.0, in.normal.y) * 0.8;
    out.colour = vec4(in.colour.rgb * (0.3 + 0.8 * sun + 0.2 * bounce), glint * bevel * in.colour.r * surface.shape.y);
#endif
#endif
    return out;
}

// How much of a pixel lies where `value` is positive.
fn coverage(value: f32) -> f32 {
    return saturate(value / max(fwidth(value), 1e-5) + 0.5);
}

// From 0 to 1, and unlike that of the pixels beside it.
fn noise_at(pixel: vec2<f32>) -> f32 {
    return fract(52.98 * fract(dot(pixel, vec2(0.06711, 0.00584))));
}

// Unfiltered, a processor reads one texel and not four. `nudge` is in texels.
fn nearest(texture: texture_2d<f32>, at: vec2<f32>, nudge: f32) -> f32 {
    let size = vec2<f32>(textureDimensions(texture));
    return textureLoad(texture, vec2<i32>(clamp(fract(at) * size + nudge, vec2(0.0), size - 1.0)), 0).r;
}

fn grain_at(at: vec2<f32>) -> f32 {
#ifdef NEAREST_TEXEL
    return nearest(picture, at, 0.0) - 0.5;
#else
    return textureSampleLevel(picture, picture_sampler, at, 0.0).r - 0.5;
#endif
}

fn daylight_at(at: vec2<f32>, pixel: vec2<f32>) -> f32 {
#ifdef NEAREST_TEXEL
    // The noise breaks up the steps that a shadow's edge would show.
    return nearest(daylight, at, noise_at(pixel) - 0.5);
#else
    return textureSampleLevel(daylight, daylight_sampler, at, 0.0).r;
#endif
}

#ifdef TABLE
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // Noise of less than one step of colour hides the bands that a dark gradient would show.
    let noise = noise_at(in.clip.xy);
    let shade = mix(in.colour.g, in.colour.b, smoothstep(0.0, 1.0, in.colour.r));
    return vec4(in.paint * shade * (0.95 + 0.1 * noise), 1.0);
}
#endif

#ifdef WOOD
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef FLAT
    return vec4(in.paint * in.colour.rgb, 1.0);
#else
    let grain = grain_at(in.at.xy);
    let wood = in.paint * in.colour.rgb * (1.0 + grain * in.shape.x);
    return vec4(wood + in.colour.a * in.second_paint, 1.0);
#endif
}
#endif

#ifdef FLOOR
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let at = in.at.xy;
    let from_line = (0.5 - abs(fract(at) - 0.5)) / fwidth(at);
    let line = saturate(1.1 - min(from_line.x, from_line.y)) * in.shape.y;
#ifdef FLAT
    return vec4(mix(in.paint, in.second_paint, line), 1.0);
#else
    let grain = grain_at(at.yx * 0.085);
    let light = daylight_at(in.at.zw, in.clip.xy);
    let wood = in.paint * (1.0 + grain * in.shape.x * vec3(0.8, 1.0, 1.35));
    let shade = mix(in.second_paint, vec3(1.0), light * (1.0 - line));
    return vec4(wood * shade, 1.0);
#endif
}
#endif

#ifdef DECAL
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(in.paint, in.shape.x) * in.colour;
}
#endif

#ifdef MARBLE
// Stripes on red and dots on blue, so that they differ without colour and can be seen to turn.
fn pattern(on_marble: vec3<f32>, dotted: f32) -> f32 {
    let stripes = coverage(sin(7.5 * on_marble.y + 1.5 * sin(3.0 * on_marble.x + 2.0 * on_marble.z)) - 0.62);
    let folded = abs(on_marble);
    let nearest_dot = max(max(folded.x, max(folded.y, folded.z)), dot(folded, vec3(0.57735)));
    return mix(stripes, coverage(nearest_dot - 0.978), dotted);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let normal = normalize(in.normal);
    let to_eye = normalize(in.to_eye);
    let facing = saturate(dot(normal, to_eye));
    let from_centre = sqrt(1.0 - facing * facing);
    let polished = in.shape.z;
    let marked = pattern(normalize(in.local), in.shape.x) * (1.0 - polished);
    let paint = mix(in.paint, in.second_paint, marked);
    let rim = coverage(from_centre - 0.86);
#ifdef FLAT
    let glint = coverage(dot(normal, vec3(-0.36, 0.86, -0.36)) - 0.965) * polished;
    let solid = mix(paint * (1.0 + 0.7 * polished) + glint, in.paint * 0.3, rim);
#else
    let sun = saturate(dot(normal, LIGHT) * 0.62 + 0.38);
    let mirrored = reflect(-to_eye, normal);
    let lamp = dot(mirrored, normalize(vec3(-0.55, 0.78, -0.3)));
    let shine = smoothstep(0.93, 0.965, lamp) * 0.85 + pow(saturate(lamp), 5.0) * 0.1;
    let floor_glow = saturate(-mirrored.y) * pow(1.0 - facing, 2.0) * vec3(0.3, 0.2, 0.1);
    // A mirror shows a bright room, a dark horizon and the floor.
    let room = mix(vec3(0.03, 0.035, 0.045), vec3(0.62, 0.68, 0.76), smoothstep(-0.05, 0.75, mirrored.y));
    let mirror = mix(vec3(0.3, 0.25, 0.19), room, smoothstep(-0.4, -0.15, mirrored.y));
    let solid = mix(paint * (0.1 + 1.05 * sun * sun) + floor_glow, mirror, polished) + shine;
#endif
    // A bubble: clear in the middle, dense towards its edge, and with the lamp on it.
    let gleam = smoothstep(0.95, 0.975, dot(normal, normalize(vec3(-0.3, 0.93, -0.02))));
    let density = 0.3 + 0.2 * marked + 0.65 * pow(from_centre, 3.0) + 0.5 * gleam;
    let ghost = vec4(mix(in.paint, vec3(1.0), max(0.7 * marked * (1.0 - rim), gleam)), min(density, 0.95));
    let colour = mix(vec4(solid, 1.0), ghost, in.shape.y);
    // The outline is drawn inside the mesh's own, so that it is smooth without multisampling.
    return colour * in.colour * vec4(1.0, 1.0, 1.0, coverage(0.965 - from_centre));
}
#endif
