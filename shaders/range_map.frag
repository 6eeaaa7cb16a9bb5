#version 300 es
// Places as a grid of rounded cells, the deeper in colour the nearer they are.
precision highp float;

uniform highp sampler2D values; // From 0 at the origin to 1 at the limit; below 0 out of reach
uniform vec4 colour;
uniform vec4 ground;            // Out of reach

in vec2 pixel;
flat in vec2 size;
out vec4 painted;

void main() {
    vec2 cell = size / vec2(textureSize(values, 0));
    float reach = texelFetch(values, ivec2(pixel / cell), 0).r;

    float radius = 0.22 * cell.x;
    vec2 beyond = abs(mod(pixel, cell) - cell / 2.0) - (0.42 * cell - radius);
    float inside = clamp(0.5 + radius - length(max(beyond, 0.0)), 0.0, 1.0);

    vec3 shade = reach < 0.0 ? ground.rgb : mix(colour.rgb, ground.rgb, 0.5 * reach);
    painted = vec4(shade, reach > -1e8 ? inside * colour.a : 0.0);
}
