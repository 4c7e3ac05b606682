// The map: bare wood, until it is painted where `life` says.

#import bevy_ui::ui_vertex_output::UiVertexOutput

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;
@group(1) @binding(2) var life: texture_2d<f32>;
@group(1) @binding(3) var life_sampler: sampler;

@fragment
fn fragment(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let painted = textureSampleLevel(picture, picture_sampler, in.uv, 0.0).rgb;
    let bare = pow(dot(painted, vec3(0.3, 0.5, 0.2)), 0.8) * vec3(1.25, 0.82, 0.42);
    let alive = textureSampleLevel(life, life_sampler, in.uv, 0.0).a;
    return vec4(mix(bare, painted, 0.2 + 0.8 * alive), 1.0);
}
