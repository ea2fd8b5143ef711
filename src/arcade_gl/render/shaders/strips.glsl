// With no GPU, src/core/raster/ribbons.h does the same: change the two together.
noperspective centroid VARYING vec4 tint;

#ifdef VERTEX
uniform mat4 camera;
in vec3 position;
in vec4 color;

void main() {
    gl_Position = camera * vec4(position, 1);
    tint = color;
}
#else
out vec4 result;

void main() { result = tint; }
#endif
