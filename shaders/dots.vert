#version 300 es
// The dots of a map, as points.

uniform vec4 place;      // The map's corner and size, in pixels from the window's top left
uniform vec2 window;
uniform vec4 parameters; // The place in its middle, pixels to a unit, and a dot's diameter in pixels
uniform vec4 colours[12];

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 look; // Its kind, and 1 if it is faded

flat out vec4 colour;
flat out float diameter;

void main() {
    vec2 pixel = place.xy + place.zw / 2.0 + (position - parameters.xy) * parameters.z;
    gl_Position = vec4((pixel / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    diameter = look.x == 0.0 ? parameters.w * 1.3 + 4.0 : parameters.w;
    gl_PointSize = diameter + 1.0;
    colour = colours[int(look.x)] * vec4(1.0, 1.0, 1.0, look.y > 0.0 ? 0.25 : 1.0);
}
