#version 300 es
// A smooth line, by each pixel's distance from it, over a fading area.
precision highp float;

uniform highp sampler2D values; // The line's distance from the top, for each column of pixels
uniform vec4 colour;
uniform vec4 parameters;        // Half the line's width; the area's opacity

in vec2 pixel;
flat in vec2 size;
out vec4 painted;

float height_at(int column) {
    return texelFetch(values, ivec2(clamp(column, 0, textureSize(values, 0).x - 1), 0), 0).r;
}

bool exists(float height) {
    return height > -1e8;
}

float distance_to(vec2 from, vec2 to) {
    vec2 along = to - from;
    return length(pixel - from - along * clamp(dot(pixel - from, along) / dot(along, along), 0.0, 1.0));
}

void main() {
    int column = int(pixel.x);
    int reach = int(parameters.x) + 2;
    float nearest = 1e6;
    for (int i = column - reach; i < column + reach; ++i) {
        float left = height_at(i);
        float right = height_at(i + 1);
        if (exists(left)) {
            vec2 from = vec2(float(i) + 0.5, left);
            nearest = min(nearest, distance_to(from, vec2(from.x + 1.0, exists(right) ? right : left)));
        }
    }
    float line = clamp(parameters.x + 0.5 - nearest, 0.0, 1.0);
    float height = height_at(column);
    float area = exists(height) && pixel.y > height ? parameters.y * (1.0 - 0.9 * pixel.y / size.y) : 0.0;
    painted = vec4(colour.rgb, colour.a * max(line, area));
}
