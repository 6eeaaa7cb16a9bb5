#version 300 es
// A rectangle, with no vertex buffer.

uniform vec4 place;  // Its corner and its size, in pixels from the window's top left
uniform vec2 window;

out vec2 pixel;      // From its own top left
flat out vec2 size;

void main() {
    size = place.zw;
    pixel = vec2(gl_VertexID & 1, gl_VertexID >> 1) * size;
    gl_Position = vec4(((place.xy + pixel) / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
