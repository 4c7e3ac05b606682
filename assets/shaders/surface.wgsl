// Every surface in the game. One kind is compiled at a time, each kept short because a machine
// with no GPU runs it on the processor for every pixel. Light is looked up, never worked out.

#import bevy_sprite::{mesh2d_functions, mesh2d_view_bindings::view}

struct Surface {
    colour: vec4<f32>,
    second_colour: vec4<f32>,
    // What these mean depends on the kind; see `SurfaceKind` in surface.rs.
    shape: array<vec4<f32>, 2>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> surface: Surface;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var light: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var light_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var daylight: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(6) var daylight_sampler: sampler;

// The balls of `light`.
const MATTE = 0.0;
const GLOSS = 1.0;
const SATIN = 2.0;
const MIRROR = 3.0;

// How many cells each picture spans.
const FLOOR_CELLS = 4.0;
const WALL_CELLS = 8.0;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
#ifdef VERTEX_UVS
    // How glossy a model is here, and how metallic.
    @location(2) finish: vec2<f32>,
#endif
    @location(4) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec4<f32>,
    // Where it is in its pictures, or on its marble. A model has its finish here.
    @location(1) at: vec4<f32>,
    // Of a wall, its shine and its place across the sheen. Otherwise its place on a ball of `light`.
    @location(2) lighting: vec4<f32>,
    // The surface's own values come this way, which in software is cheaper than reading the uniform.
    @location(3) @interpolate(flat) paint: vec3<f32>,
    @location(4) @interpolate(flat) second_paint: vec3<f32>,
    @location(5) @interpolate(flat) shape: vec4<f32>,
    @location(6) @interpolate(flat) stripes: vec4<f32>,
}

// The balls are stored at half brightness, to leave room for highlights.
fn light_on(ball: f32, at: vec2<f32>) -> vec3<f32> {
    let place = vec2((ball + 0.5 + 0.48 * at.x) / 4.0, 0.5 - 0.48 * at.y);
    return 2.0 * textureSampleLevel(light, light_sampler, place, 0.0).rgb;
}

// Where on a ball the surface has this normal.
fn on_ball(normal: vec3<f32>, to_eye: vec3<f32>) -> vec2<f32> {
    let right = normalize(cross(view.world_from_view[1].xyz, to_eye));
    return vec2(dot(normal, right), dot(normal, cross(to_eye, right)));
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let model = mesh2d_functions::get_world_from_local(in.instance);
    let world = model * vec4(in.position, 1.0);
    let normal = normalize((model * vec4(in.normal, 0.0)).xyz);
    // See `Fade` in surface.rs.
    let tag = mesh2d_functions::get_tag(in.instance);
    let fade = vec3(f32(tag & 255u), f32((tag >> 8u) & 255u), f32(tag >> 16u)) / 255.0;
    let ahead = view.world_from_view[2].xyz;

    var out: Fragment;
    out.clip = view.clip_from_world * world;
    out.colour = in.colour * vec4(vec3(1.0 - fade.y), 1.0 - fade.x);
    out.at = vec4(in.position, 0.0);
    out.paint = surface.colour.rgb;
    out.second_paint = surface.second_colour.rgb;
    out.shape = surface.shape[0];
    out.stripes = surface.shape[1];
#ifdef FLAT
    out.lighting = vec4(on_ball(normal, ahead), fade.z, 0.0);
#else
    out.lighting = vec4(on_ball(normal, normalize(view.world_position - world.xyz)), fade.z, 0.0);
#endif
#ifdef VERTEX_UVS
    out.at = vec4(in.finish, 0.0, 0.0);
#endif

#ifdef TABLE
    // As far away as can be.
    out.clip = vec4(in.position.x, -in.position.z, 0.0, 1.0);
    out.at = vec4(in.position.xz * 0.5 + 0.5, fade.y, 0.0);
#endif

    // Walls and floor are lit here, not per pixel. What varies across them is linear, so no seam shows.
    let sunward = dot(in.position.xz, surface.shape[1].xy);
    let slope = 1.0 + 0.22 * sunward;

#ifdef FLOOR
    let at = in.position.xz + 0.5 * surface.shape[0].zw;
    out.at = vec4(at, at / surface.shape[0].zw);
#ifndef FLAT
    out.colour = vec4(light_on(MATTE, on_ball(normal, ahead)) * slope, 1.0);
#endif
#endif

#ifdef WALL
#ifndef FLAT
    let ball = on_ball(normal, ahead);
    let gloss = surface.shape[0].y;
    out.at = vec4(vec2(in.position.x, in.position.z - in.position.y) / WALL_CELLS + 0.5, 0.0, 0.0);
    out.colour = vec4(in.colour.rgb * light_on(MATTE, ball) * slope, 1.0);
    let bevel = smoothstep(1.0, 1.25, in.colour.r);
    let shine = gloss * (0.25 * light_on(GLOSS, ball) + 0.07 * bevel * pow(light_on(SATIN, ball), vec3(2.0)));
    out.lighting = vec4(shine, 3.4 * (sunward - 0.22) + 6.0 * (model[1].x + model[1].z));
#endif
#endif
    return out;
}

// How much of a pixel lies where `value` is positive.
fn coverage(value: f32) -> f32 {
    return saturate(value / max(fwidth(value), 1e-5) + 0.5);
}

// Unfiltered, a processor reads one texel and not four. `nudge` is in texels.
fn nearest(texture: texture_2d<f32>, at: vec2<f32>, nudge: f32) -> vec3<f32> {
    let size = vec2<f32>(textureDimensions(texture));
    return textureLoad(texture, vec2<i32>(clamp(at * size + nudge, vec2(0.0), size - 1.0)), 0).rgb;
}

fn grain_at(at: vec2<f32>) -> vec3<f32> {
#ifdef NEAREST_TEXEL
    return nearest(picture, fract(at), 0.0);
#else
    return textureSampleLevel(picture, picture_sampler, fract(at), 0.0).rgb;
#endif
}

fn daylight_at(at: vec2<f32>, pixel: vec2<f32>) -> f32 {
#ifdef NEAREST_TEXEL
    // Noise breaks up the steps that a shadow's edge would show.
    return nearest(daylight, at, fract(52.98 * fract(dot(pixel, vec2(0.06711, 0.00584)))) - 0.5).r;
#else
    return textureSampleLevel(daylight, daylight_sampler, at, 0.0).r;
#endif
}

fn model_colour(in: Fragment) -> vec4<f32> {
    let ball = in.lighting.xy;
    let body = in.colour.rgb * mix(light_on(MATTE, ball), light_on(SATIN, ball), in.at.y);
    let glow = in.lighting.z * vec3(0.8, 0.6, 0.2) * (1.0 - body);
    return vec4(body + in.at.x * min(light_on(GLOSS, ball), vec3(0.1)) + glow, in.colour.a);
}

// Stripes on red and dots on blue, so that they differ without colour and can be seen to turn.
fn pattern(in: Fragment) -> f32 {
    let at = normalize(in.at.xyz);
    let wave = dot(in.stripes.xyz, vec3(at.y, sin(3.0 * at.x + 2.0 * at.z), atan2(at.z, at.x + 1e-6)));
    let folded = abs(at);
    let nearest_dot = max(max(folded.x, max(folded.y, folded.z)), dot(folded, vec3(0.57735)));
    let marks = mix(coverage(sin(wave) - in.stripes.w), coverage(nearest_dot - 0.978), in.shape.x);
    return marks * (1.0 - in.shape.y);
}

// The outline is drawn inside the mesh's own, so that it is smooth without multisampling.
fn outlined(colour: vec4<f32>, in: Fragment) -> vec4<f32> {
    return colour * in.colour * vec4(1.0, 1.0, 1.0, coverage(0.965 - length(in.lighting.xy)));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef TABLE
    let table = textureSampleLevel(picture, picture_sampler, in.at.xy, 0.0).rgb;
    // Dimmed, nothing in it is lighter than 0.06, so words can be read on any part.
    let dim = 0.54 / (1.0 + 8.0 * max(table.r, max(table.g, table.b)));
    return vec4(table * mix(1.0, dim, in.at.z), 1.0);
#endif

#ifdef WALL
#ifdef FLAT
    return vec4(in.paint, 1.0);
#else
    let sheen = saturate(1.0 - in.lighting.w * in.lighting.w);
    let wood = mix(in.paint, grain_at(in.at.xy), in.shape.x) * in.colour.rgb;
    return vec4(wood + in.lighting.rgb + sheen * sheen * in.shape.y * (0.018 + 0.25 * wood), 1.0);
#endif
#endif

#ifdef FLOOR
    let from_line = (0.5 - abs(fract(in.at.xy) - 0.5)) / fwidth(in.at.xy);
    let line = saturate(1.1 - min(from_line.x, from_line.y)) * in.shape.y;
#ifdef FLAT
    return vec4(mix(in.paint, in.second_paint, line), 1.0);
#else
    let floor = mix(in.paint, grain_at(in.at.xy / FLOOR_CELLS), in.shape.x);
    let reached = daylight_at(in.at.zw, in.clip.xy) * (1.0 - line);
    return vec4(floor * mix(in.second_paint, in.colour.rgb, reached), 1.0);
#endif
#endif

#ifdef PIECE
    return model_colour(in);
#endif

#ifdef GLASS
    return model_colour(in);
#endif

#ifdef PRINT
    return in.colour;
#endif

#ifdef DECAL
    return vec4(in.paint, in.shape.x) * in.colour;
#endif

#ifdef MARBLE
    let ball = in.lighting.xy;
    let paint = mix(in.paint, in.second_paint, pattern(in));
#ifdef FLAT
    let glint = coverage(0.26 - distance(ball, vec2(-0.36, 0.36))) * in.shape.y;
    let solid = mix(paint * (1.0 + 0.7 * in.shape.y) + glint, in.paint * 0.3, coverage(length(ball) - 0.86));
#else
    let shine = light_on(GLOSS, ball);
    let matte = light_on(MATTE, ball);
    let glazed = paint * matte * (1.08 - 0.45 * dot(ball, ball)) + shine * (0.35 + 4.0 * shine);
    // Steel takes little of the room's colour, or it could pass for blue, and darkens below, or it would melt into the floor.
    let room = light_on(MIRROR, ball);
    let steel = mix(vec3(dot(room, vec3(0.3, 0.5, 0.2))), room, 0.15) * (1.0 - 0.78 * smoothstep(0.45, 0.9, length(ball - vec2(0.0, 0.12))));
    let solid = mix(glazed, steel + 0.08 * matte, in.shape.y);
#endif
    return outlined(vec4(solid, 1.0), in);
#endif

#ifdef GHOST
    // A bubble: clear in the middle, dense towards its edge. Round a marble it is only a ring.
    let from_centre = length(in.lighting.xy);
    let is_ring = in.lighting.z;
    let marked = pattern(in);
    let gleam = 1.0 - smoothstep(0.2, 0.3, distance(in.lighting.xy, vec2(-0.3, 0.4)));
    let bubble = 0.3 + 0.2 * marked + 0.65 * pow(from_centre, 3.0) + 0.5 * gleam;
    let density = mix(bubble, smoothstep(0.8, 0.88, from_centre), is_ring);
    let pale = max(0.7 * marked * (1.0 - coverage(from_centre - 0.86)), gleam);
    return outlined(vec4(mix(in.paint, vec3(1.0), pale), min(density, 0.95)), in);
#endif
}
