// With no GPU, src/core/raster/ribbons.h does the same: change the two together.
// With multisampling, a value taken at the pixel's centre may lie far outside a thin beam.
centroid VARYING vec4 tint;
centroid VARYING float across;

#ifdef VERTEX
uniform mat4 camera;
in vec3 position;
in vec4 color;

void main() {
    gl_Position = camera * vec4(position, 1);
    tint = color;
    across = gl_VertexID % 2 == 0 ? -1.0 : 1.0;
}
#else
out vec4 result;

void main() {
    float glow = max(1.0 - abs(across), 0.0);
    glow *= glow;
    result = vec4((tint.rgb * 1.5 + glow * glow * tint.a) * glow, 0);
}
#endif
