// The steps of a bloom. GATHER keeps what is bright and BLUR spreads it; otherwise it is copied.
VARYING vec2 uv;

#ifdef VERTEX
void main()
{
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0, 1);
}
#else
uniform sampler2D picture;
uniform vec2 stride; // between two samples
uniform float strength;
out vec4 color;

void main()
{
    vec3 sum = vec3(0);
#if defined(GATHER)
    for (int i = 0; i < 16; i++) {
        vec3 seen = texture(picture, uv + (vec2(i & 3, i >> 2) - 1.5) * stride).rgb;
        sum += seen * smoothstep(0.8, 1.0, max(seen.r, max(seen.g, seen.b))) / 16.0;
    }
#elif defined(BLUR)
    const float weights[5] = float[](0.228, 0.194, 0.122, 0.054, 0.016);
    for (int i = -4; i <= 4; i++)
        sum += texture(picture, uv + float(i) * stride).rgb * weights[abs(i)];
#else
    sum = texture(picture, uv).rgb;
#endif
    color = vec4(sum * strength, 0);
}
#endif
