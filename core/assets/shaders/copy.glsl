// Copies a kept layer, pixel for pixel.
#ifdef VERTEX
void main()
{
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0, 1);
}
#else
uniform sampler2D picture;
out vec4 color;

void main()
{
    color = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
}
#endif
