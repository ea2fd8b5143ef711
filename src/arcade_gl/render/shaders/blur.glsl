// With no GPU, src/core/raster/filters.h does the same: change the two together.
VARYING vec2 uv;

#ifdef VERTEX
in vec2 corner;

void main() {
    gl_Position = vec4(corner, 0, 1);
    uv = corner * 0.5 + 0.5;
}
#else
uniform sampler2D source;
uniform float threshold, gain;
out vec4 result;

vec3 tap(float x, float y) {
    vec3 color = texture(source, uv + vec2(x, y) / vec2(textureSize(source, 0))).rgb;
    float peak = max(color.r, max(color.g, color.b));
    return color * max(peak - threshold, 0.0) / (peak + 1e-4);
}

void main() {
    const float R = 0.8;
    result = vec4((tap(-R, -R) + tap(R, -R) + tap(-R, R) + tap(R, R)) * (0.25 * gain), 0);
}
#endif
