// With no GPU, src/core/raster/meshes.h does the same: change the two together.
flat VARYING vec3 face_color, trim_color;
noperspective VARYING vec3 to_edges;

#ifdef VERTEX
uniform mat4 camera;
uniform float lag;
in vec3 point, normal, paint, trim, edge_distance;
in vec3 positions, velocity, rotation, color;
in float size, heat;

const vec3 KEY_LIGHT = normalize(vec3(-0.55, 0.45, 0.7));
const vec3 RIM_LIGHT = normalize(vec3(0.85, -0.2, 0.2));

mat2 turn(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }

vec3 rotate(vec3 v) {
    v.zx = turn(rotation.x) * v.zx;
    v.yz = turn(rotation.y) * v.yz;
    v.xy = turn(rotation.z) * v.xy;
    return v;
}

void main() {
    gl_Position = camera * vec4(positions - velocity * lag + rotate(point) * size, 1);
    vec3 facing = rotate(normal);
    vec3 lighting = vec3(0.2, 0.22, 0.32)
                  + vec3(0.95, 0.93, 0.88) * max(dot(facing, KEY_LIGHT), 0.0)
                  + vec3(0.15, 0.3, 0.5) * max(dot(facing, RIM_LIGHT), 0.0);
    face_color = paint * color * lighting + heat;
    trim_color = max(trim * color + heat, face_color);
    to_edges = edge_distance;
}
#else
uniform float trim_width;
out vec4 result;

void main() {
    vec3 pixels = to_edges / (fwidth(to_edges) + 1e-6);
    float nearest = min(pixels.x, min(pixels.y, pixels.z));
    float trim = clamp(0.55 * trim_width + 0.5 - nearest, 0.0, 1.0);
    float spill = 0.22 * max(1.0 - nearest / (4.0 * trim_width), 0.0);
    result = vec4(mix(face_color, trim_color, max(trim, spill)), 1);
}
#endif
