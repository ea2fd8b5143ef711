// With no GPU, src/core/raster/ribbons.h does the same: change the two together.
uniform float scale, glow;
VARYING float across;  // in pixels
centroid VARYING vec4 tint;
flat VARYING float half_width;

#ifdef VERTEX
uniform mat4 camera;
uniform vec2 half_view;
in vec2 corner;
in vec3 starts, ends;
in float width;
in vec4 color, end_color;

vec2 in_pixels(vec3 point) {
    vec4 clip = camera * vec4(point, 1);
    return clip.xy / clip.w * half_view;
}

void main() {
    vec2 from = in_pixels(starts), to = in_pixels(ends);
    vec2 along = from == to ? vec2(1, 0) : normalize(to - from);
    half_width = width * scale * 0.5;
    across = corner.y * (half_width + max(glow * scale, 0.5));
    vec2 place = (corner.x < 0.0 ? from : to) + vec2(-along.y, along.x) * across;
    gl_Position = vec4(place / half_view, 0, 1);
    tint = corner.x < 0.0 ? color : end_color;
}
#else
out vec4 result;

void main() {
    float outside = abs(across) - half_width;
    float halo = glow > 0.0 ? clamp(1.0 - outside / (glow * scale), 0.0, 1.0) : 0.0;
    float light = max(clamp(0.5 - outside, 0.0, min(2.0 * half_width, 1.0)), 0.3 * halo * halo);
    result = vec4(tint.rgb * (tint.a * light), 0);
}
#endif
