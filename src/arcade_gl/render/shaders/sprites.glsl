// With no GPU, src/core/raster/{placing,receding}.h do the same: change them together.
// With SHEET, the image is a grid of frames or is crisp. One smooth picture needs none of that.
VARYING vec2 uv;  // in a sheet, texels from the frame's corner
flat VARYING vec4 tint;
#ifdef SHEET
uniform vec2 cell_size;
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
uniform bool crisp;
in float frame;
#endif

void main() {
    vec2 offset = corner * extent * stretch * size * 0.5;
    offset = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * offset;
    vec2 heading = vec2(dot(velocity, right), dot(velocity, down));
    if (face && heading != vec2(0)) {
        heading = normalize(heading);
        offset = mat2(-heading.y, heading.x, -heading.x, -heading.y) * offset;
    }
    gl_Position = camera * vec4(positions - velocity * lag + right * offset.x + down * offset.y, 1);
    uv = corner * 0.5 + 0.5;
    tint = vec4(color.rgb, solidity) * clamp(color.a, 0.0, 1.0);
#ifdef SHEET
    uv *= frame_size;
    int shown = int(frame) + layer;
    cell = vec2(shown % columns, shown / columns) * cell_size;
    if (crisp && angle == 0.0 && !face && gl_Position.w == 1.0) {
        // Corners on whole pixels keep texels even, and tiles that touch without a seam. The
        // odd rounding point keeps the common half pixel clear of a tie.
        vec2 pixel = floor((gl_Position.xy + 1.0) * half_view + vec2(0.507, 0.493));
        gl_Position.xy = pixel / half_view - 1.0;
    }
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
    vec2 texel = cell + clamp(uv, margin, cell_size - margin);
    result = textureLod(image, texel / vec2(textureSize(image, 0)), level) * tint;
}
#else
void main() { result = texture(image, uv) * tint; }
#endif
#endif
