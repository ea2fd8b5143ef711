// With no GPU, src/core/raster/streaks.h does the same: change the two together.
noperspective VARYING vec2 spot;
flat VARYING vec4 light;  // colour, and how white the heart is

#ifdef VERTEX
uniform mat4 camera;
uniform vec3 right, down;
uniform float lag, pixel;
in vec2 corner;
in vec3 position, velocity;
in float life;
in vec4 style;

const float FADE_TICKS = 18.0;
const float STREAK_TICKS = 1.6;

void main() {
    vec4 center = camera * vec4(position - velocity * lag, 1);
    float strength = clamp(life / FADE_TICKS, 0.0, 1.0);
    float radius = exp2((style.a * 255.0 - 96.0) / 16.0) * (0.3 + 0.2 * strength);
    // A spark smaller than a pixel would twinkle, so it is drawn larger and dimmer.
    float smallest = pixel * center.w / length((camera * vec4(down, 0)).xy);
    strength *= min(radius / smallest, 1.0);
    radius = max(radius, smallest);

    vec2 travel = vec2(dot(velocity, right), dot(velocity, down));
    float speed = length(travel);
    vec2 along = speed > 1e-5 ? travel / speed : vec2(1, 0);
    vec2 offset = along * corner.x * (radius + speed * STREAK_TICKS)
                + vec2(-along.y, along.x) * corner.y * radius;
    gl_Position = center + camera * vec4(right * offset.x + down * offset.y, 0);
    spot = corner;
    light = vec4(style.rgb * 1.25, 0.45 * strength) * strength;
}
#else
out vec4 result;

void main() {
    float glow = max(1.0 - dot(spot, spot), 0.0);
    glow *= glow;
    result = vec4((light.rgb + light.a * glow) * glow, 0);
}
#endif
