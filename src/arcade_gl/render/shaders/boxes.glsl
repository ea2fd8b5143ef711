// With no GPU, src/core/raster/boxes.h does the same: change the two together.
VARYING vec2 offset;
flat VARYING vec3 shape;  // half the width and height, and the corners' radius
flat VARYING vec4 inner, rim;

#ifdef VERTEX
uniform mat4 camera;
uniform float lag, pixel;
in vec2 corner, corners, size, velocity;
in vec4 fill, border;
in float rounding;

void main() {
    shape = vec3(size * 0.5, min(rounding, min(size.x, size.y) * 0.5));
    // An empty box, such as a health bar at zero or less, shows nothing.
    offset = min(size.x, size.y) > 0.0 ? corner * (shape.xy + max(pixel, 1.0)) : vec2(0);
    gl_Position = camera * vec4(corners - velocity * lag + shape.xy + offset, 0, 1);
    inner = vec4(fill.rgb, 1) * fill.a;
    rim = vec4(border.rgb, 1) * border.a;
}
#else
uniform float line_width;
out vec4 result;

void main() {
    vec2 past = abs(offset) - shape.xy + shape.z;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - shape.z;
    float depth = -outside / length(vec2(dFdx(offset.x), dFdy(offset.x)));
    vec4 edge = rim * clamp(max(line_width, 1.0) + 0.5 - depth, 0.0, 1.0);
    result = (edge + inner * (1.0 - edge.a)) * clamp(depth + 0.5, 0.0, 1.0);
}
#endif
