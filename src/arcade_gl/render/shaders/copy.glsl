#ifdef VERTEX
in vec2 corner;

void main() { gl_Position = vec4(corner, 0, 1); }
#else
uniform sampler2D source;
out vec4 result;

void main() { result = vec4(texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb, 1); }
#endif
