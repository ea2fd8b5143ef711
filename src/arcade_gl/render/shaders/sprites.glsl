// With no GPU, src/core/raster/{placing,receding}.h do the same: change them together.
// With SHEET, the image is a grid of frames or is crisp. One smooth picture needs none of that.
VARYING vec2 uv;  // in a sheet, texels from the frame's corner
flat VARYING vec4 tint;
#ifdef SHEET
uniform vec2 cell_size;
uniform bool crisp;
flat VARYING vec2 cell;
#endif

#ifdef VERTEX
uniform mat4 camera;
uniform vec3 right, down;
uniform vec2 extent;
uniform float lag, solidity;
uniform bool face;
in vec2 corner, stretch;
in vec3 positions, velocity;
in float size, angle;
in vec4 color;
#ifdef SHEET
uniform vec2 frame_size, half_view;
uniform int columns, layer;
in float frame;

// These two are explained in src/core/raster/snapping.h.
bool can_snap() {
    return right.x == 1.0 && down.y == 1.0 && camera[0].yw == vec2(0) && camera[1].xw == vec2(0)
        && camera[2].xyw == vec3(0) && camera[3].w == 1.0;
}

vec2 snapped(vec2 edge, vec2 outward) {
    vec2 scale = vec2(camera[0].x, camera[1].y) * half_view;
    vec2 start = (camera[3].xy + 1.0) * half_view, origin = floor(-start / scale);
    vec2 near = edge - origin;
    vec2 place = (near - velocity.xy * lag) * scale + (origin * scale + start + vec2(0.507, 0.493));
    vec2 margin = sign(outward * scale) * sign(fract(16.0 * near)) / 2048.0;
    return floor(place + margin);
}
#endif

void main() {
    vec2 turn = vec2(cos(angle), sin(angle));
    vec2 heading = vec2(dot(velocity, right), dot(velocity, down));
    if (face && heading != vec2(0)) {
        heading = normalize(heading);
        turn = mat2(-heading.y, heading.x, -heading.x, -heading.y) * turn;
    }
#ifdef SHEET
    bool upright = crisp && abs(turn.x * turn.y) < 0.0015;
    if (upright) turn = round(turn);
#endif
    vec2 offset = mat2(turn, -turn.y, turn.x) * (corner * extent * stretch * size * 0.5);
    gl_Position = camera * vec4(positions - velocity * lag + right * offset.x + down * offset.y, 1);
    uv = corner * 0.5 + 0.5;
    tint = vec4(color.rgb, solidity) * clamp(color.a, 0.0, 1.0);
#ifdef SHEET
    uv *= frame_size;
    int shown = int(frame) + layer;
    cell = vec2(shown % columns, shown / columns) * cell_size;
    if (upright && can_snap())
        gl_Position.xy = snapped(positions.xy + offset, offset) / half_view - 1.0;
#endif
}
#else
uniform sampler2D image;
out vec4 result;

#ifdef SHEET
uniform float last_level;

void main() {
    vec2 across = dFdx(uv), up = dFdy(uv);
    float level = floor(0.5 * log2(max(max(dot(across, across), dot(up, up)), 1.0)) + 0.5);
    level = min(level, last_level);
    vec2 margin = vec2(0.5 * exp2(level));
    vec2 place = uv;
    if (crisp) {
        // Only the pixel that an edge between texels crosses gets some of each.
        vec2 edge = round(uv), texels_a_pixel = sqrt(across * across + up * up);
        place = edge + clamp(1.02 * (uv - edge) / clamp(texels_a_pixel, 1e-6, 1.0), -0.5, 0.5);
    }
    vec2 texel = cell + clamp(place, margin, cell_size - margin);
    result = textureLod(image, texel / vec2(textureSize(image, 0)), level) * tint;
}
#else
void main() { result = texture(image, uv) * tint; }
#endif
#endif
