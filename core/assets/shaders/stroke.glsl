// Lines in 3D.
VARYING vec2 across; // the offset from the middle, and half the width
flat VARYING float softness;
VARYING vec4 tint;

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec4 in_shape; // offset, half width, softness, shining
layout(location = 2) in vec4 in_color;
uniform mat4 transform;

void main()
{
    gl_Position = transform * vec4(in_position, 1);
    across = in_shape.xy;
    softness = in_shape.z;
    tint = premultiply(in_color);
    tint.a *= 1.0 - in_shape.w;
}
#else
out vec4 color;

void main()
{
    // The share of this pixel that the line covers, so a thin line fades and never breaks up.
    float away = abs(across.x), pixel = max(fwidth(across.x), 1e-6);
    vec2 covered = clamp((vec2(across.y, -across.y) - away) / pixel + 0.5, 0.0, 1.0);
    float fading = clamp((1.0 - away / max(across.y, pixel)) / max(softness, 1e-6), 0.0, 1.0);
    color = tint * (covered.x - covered.y) * (softness > 0.0 ? fading * fading : 1.0);
}
#endif
