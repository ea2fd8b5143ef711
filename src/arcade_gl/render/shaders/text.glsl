// With no GPU, src/core/raster/glyphs.h does the same: change the two together.
// Lengths are in the units of render/text/face.py.
uniform float pixel, glow;  // the side of a pixel
uniform bool crisp;         // whether a texel is a pixel font's pixel
VARYING vec2 place;         // in texels
flat VARYING float sharpness;

const float HALF_STROKE = 0.72, MARGIN = 3.0;

// The distance at which ink ends, and how far it takes to fade there. Tiny letters are made bolder.
#define EDGE (crisp ? HALF_STROKE : max(HALF_STROKE, 0.6 * pixel))
#define RAMP (crisp ? HALF_STROKE : pixel)

#ifdef VERTEX
uniform mat4 camera;
uniform vec2 origin;
uniform float unit, slant;
in vec2 corner;
in vec4 box;    // left, top, width and height
in vec3 texel;  // its corner in the atlas, and texels to a unit

void main() {
    float blank = glow > 0.0 || crisp ? 0.0 : max(MARGIN - 0.25 - EDGE - RAMP / 2.0, 0.0);
    vec2 spot = blank + (corner * 0.5 + 0.5) * (box.zw - 2.0 * blank);
    place = texel.xy + spot * texel.z;
    sharpness = crisp ? max(1.0 / (pixel * texel.z), 1.0) : 1.0;
    spot += box.xy;
    spot.x += slant * (5.0 - spot.y);
    gl_Position = camera * vec4(origin + spot * unit, 0, 1);
}
#else
uniform sampler2D distances;
uniform vec4 color;
out vec4 result;

void main() {
    // A pixel font passes from one texel to the next within a pixel.
    vec2 border = round(place);
    vec2 at = crisp ? border + clamp((place - border) * sharpness, -0.5, 0.5) : place;
    float far = texture(distances, at / vec2(textureSize(distances, 0))).r;
    float ink = clamp((EDGE - far * MARGIN) / RAMP + 0.5, 0.0, 1.0) * step(far, 0.99);
    float halo = glow * (1.0 - far) * (1.0 - far);
    float heart = glow * max(1.0 - far * MARGIN / HALF_STROKE, 0.0);
    result = vec4(color.rgb * max(ink, halo) + heart * 0.8, ink) * color.a;
}
#endif
