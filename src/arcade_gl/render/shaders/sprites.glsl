VARYING vec2 uv;
flat VARYING vec4 tint;

#ifdef VERTEX
uniform mat4 camera;
uniform vec3 right, down;
uniform vec2 extent;
uniform float lag, solidity;
uniform bool face;
in vec2 corner, stretch;
in vec3 position, velocity;
in float size, angle;
in vec4 color;

void main() {
    vec2 offset = corner * extent * stretch * size * 0.5;
    offset = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * offset;
    vec2 heading = vec2(dot(velocity, right), dot(velocity, down));
    if (face && heading != vec2(0)) {
        heading = normalize(heading);
        offset = mat2(-heading.y, heading.x, -heading.x, -heading.y) * offset;
    }
    gl_Position = camera * vec4(position - velocity * lag + right * offset.x + down * offset.y, 1);
    uv = corner * 0.5 + 0.5;
    tint = vec4(color.rgb, solidity) * clamp(color.a, 0.0, 1.0);
}
#else
uniform sampler2D image;
out vec4 result;

void main() { result = texture(image, uv) * tint; }
#endif
