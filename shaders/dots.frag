#version 300 es
// A disc with a smooth edge.
precision highp float;

flat in vec4 colour;
flat in float diameter;
out vec4 painted;

void main() {
    float from_middle = length(gl_PointCoord - 0.5) * (diameter + 1.0);
    painted = vec4(colour.rgb, colour.a * clamp(0.5 + diameter / 2.0 - from_middle, 0.0, 1.0));
}
