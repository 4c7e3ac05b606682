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

#ifdef WOOD
#ifndef FLAT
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

#ifdef TABLE
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // Noise of less than one step of colour hides the bands that a dark gradient would show.
    let noise = fract(52.98 * fract(dot(in.clip.xy, vec2(0.06711, 0.00584))));
    return vec4(surface.colour.rgb * in.colour.r * (0.95 + 0.1 * noise), 1.0);
}
#endif

#ifdef WOOD
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef FLAT
    return vec4(surface.colour.rgb * in.colour.rgb, 1.0);
#else
    let along = vec2(in.local.x, in.local.z - in.local.y) * 0.11 + 0.37;
    let grain = textureSampleLevel(picture, picture_sampler, along, 0.0).r - 0.5;
    let wood = surface.colour.rgb * in.colour.rgb * (1.0 + grain * surface.shape.x);
    return vec4(wood + in.colour.a * surface.second_colour.rgb, 1.0);
#endif
}
#endif

#ifdef FLOOR
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let at = in.local.xz + 0.5 * surface.shape.zw;
    let from_line = (0.5 - abs(fract(at) - 0.5)) / fwidth(at);
    let line = saturate(1.1 - min(from_line.x, from_line.y)) * surface.shape.y;
#ifdef FLAT
    return vec4(mix(surface.colour.rgb, surface.second_colour.rgb, line), 1.0);
#else
    let grain = textureSampleLevel(picture, picture_sampler, at.yx * 0.085, 0.0).r - 0.5;
    let light = textureSampleLevel(daylight, daylight_sampler, at / surface.shape.zw, 0.0).r;
    let wood = surface.colour.rgb * (1.0 + grain * surface.shape.x * vec3(0.8, 1.0, 1.35));
    let shade = mix(surface.second_colour.rgb, vec3(1.0), light * (1.0 - line));
    return vec4(wood * shade * (0.42 + 0.7 * dot(in.normal, LIGHT)), 1.0);
#endif
}
#endif

#ifdef DECAL
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return surface.colour * in.colour;
}
#endif

#ifdef MARBLE
// Stripes on red and dots on blue, so that they differ without colour and can be seen to turn.
fn pattern(on_ball: vec3<f32>) -> f32 {
    let stripes = coverage(sin(7.5 * on_ball.y + 1.5 * sin(3.0 * on_ball.x + 2.0 * on_ball.z)) - 0.62);
    let folded = abs(on_ball);
    let nearest_dot = max(max(folded.x, max(folded.y, folded.z)), dot(folded, vec3(0.57735)));
    return mix(stripes, coverage(nearest_dot - 0.978), surface.shape.x);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let normal = normalize(in.normal);
    let to_eye = normalize(in.to_eye);
    let facing = saturate(dot(normal, to_eye));
    let from_centre = sqrt(1.0 - facing * facing);
    let polished = surface.shape.z;
    let marked = pattern(normalize(in.local)) * (1.0 - polished);
    let paint = mix(surface.colour.rgb, surface.second_colour.rgb, marked);
    let rim = coverage(from_centre - 0.86);
#ifdef FLAT
    let glint = coverage(dot(normal, vec3(-0.36, 0.86, -0.36)) - 0.965) * polished;
    let solid = mix(paint * (1.0 + 0.7 * polished) + glint, surface.colour.rgb * 0.3, rim);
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
    let ghost = vec4(mix(surface.colour.rgb, vec3(1.0), max(0.7 * marked * (1.0 - rim), gleam)), min(density, 0.95));
    let colour = mix(vec4(solid, 1.0), ghost, surface.shape.y);
    // The outline is drawn inside the mesh's own, so that it is smooth without multisampling.
    return colour * in.colour * vec4(1.0, 1.0, 1.0, coverage(0.965 - from_centre));
}
#endif
