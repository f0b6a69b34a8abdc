// Soft discs in 3D.
VARYING vec2 local;
flat VARYING float hardness;
flat VARYING vec4 tint;

#ifdef VERTEX
layout(location = 0) in vec4 in_place; // position, radius
layout(location = 1) in float in_hardness;
layout(location = 2) in vec4 in_color;
layout(location = 3) in vec2 in_manner; // lying, shining
uniform mat4 transform;
uniform vec3 camera_right, camera_up;

void main()
{
    local = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec3 offset = mix(camera_right * local.x + camera_up * local.y, vec3(local, 0), in_manner.x);
    gl_Position = transform * vec4(in_place.xyz + offset * in_place.w, 1);
    hardness = min(in_hardness, 0.99);
    tint = premultiply(in_color);
    tint.a *= 1.0 - in_manner.y;
}
#else
out vec4 color;

void main()
{
    color = tint * (1.0 - smoothstep(hardness, 1.0, length(local)));
}
#endif
