// With no GPU, src/core/raster/glyphs.h does the same: change the two together.
uniform float margin;
VARYING vec2 uv;

#ifdef VERTEX
uniform mat4 camera;
uniform vec2 origin, cell;
uniform float unit, slant, glyph_count;
in vec2 corner;
in vec3 glyph;  // left edge, width, slot in the atlas

void main() {
    vec2 spot = (corner * 0.5 + 0.5) * vec2(glyph.y + 2.0 * margin, cell.y);
    uv = vec2((glyph.z + spot.x / cell.x) / glyph_count, spot.y / cell.y);
    spot -= margin;
    spot.x += glyph.x + slant * (5.0 - spot.y);
    gl_Position = camera * vec4(origin + spot * unit, 0, 1);
}
#else
uniform sampler2D distances;
uniform vec4 color;
uniform float pixel, glow;
out vec4 result;

const float HALF_STROKE = 0.72;

void main() {
    float far = texture(distances, uv).r;
    float ink = clamp((max(HALF_STROKE, 0.6 * pixel) - far * margin) / pixel + 0.5, 0.0, 1.0);
    ink *= step(far, 0.99);
    float halo = glow * (1.0 - far) * (1.0 - far);
    float heart = glow * max(1.0 - far * margin / HALF_STROKE, 0.0);
    result = vec4(color.rgb * max(ink, halo) + heart * 0.8, ink) * color.a;
}
#endif
