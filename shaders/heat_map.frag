#version 300 es
// Values as colours that rise steadily in lightness, with a contour at each step.
precision highp float;

uniform highp sampler2D values; // From 0 to 1, the first row at the bottom
uniform vec4 colour;            // Only its opacity counts
uniform vec4 ground;            // Where there is no value
uniform vec4 parameters;        // The contours' step; the first contour; their width

in vec2 pixel;
flat in vec2 size;
out vec4 painted;

vec3 ramp(float value) {
    const vec3 stops[5] = vec3[](vec3(0.16, 0.10, 0.36), vec3(0.17, 0.36, 0.60), vec3(0.11, 0.60, 0.58),
                                 vec3(0.47, 0.80, 0.36), vec3(0.98, 0.91, 0.30));
    float along = clamp(value, 0.0, 1.0) * 4.0;
    int first = min(int(along), 3);
    return mix(stops[first], stops[first + 1], along - float(first));
}

/// The cell's value, or `instead` where it has none.
float cell(ivec2 at, float instead) {
    float value = texelFetch(values, min(at, textureSize(values, 0) - 1), 0).r;
    return value > -1e8 ? value : instead;
}

void main() {
    vec2 at = vec2(pixel.x / size.x, 1.0 - pixel.y / size.y) * vec2(textureSize(values, 0) - 1);
    float nearest = cell(ivec2(at + 0.5), -1.0);
    ivec2 corner = ivec2(at);
    vec2 within = at - vec2(corner);
    float value = mix(mix(cell(corner, nearest), cell(corner + ivec2(1, 0), nearest), within.x),
                      mix(cell(corner + ivec2(0, 1), nearest), cell(corner + ivec2(1, 1), nearest), within.x),
                      within.y);

    float level = (value - parameters.y) / parameters.x;
    float slope = fwidth(level);
    // A plateau that lies exactly on a contour is no line.
    float contour = slope > 1e-5 ? clamp(parameters.z - abs(level - round(level)) / slope, 0.0, 1.0) : 0.0;
    vec3 shade = mix(ramp(value), value < 0.6 ? vec3(1.0) : vec3(0.0), 0.45 * contour);
    painted = nearest < 0.0 ? ground : vec4(shade, colour.a);
}
