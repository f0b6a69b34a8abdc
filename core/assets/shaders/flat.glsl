// All 2D drawing: a rounded box with an edge, times a texture. Colours are premultiplied.
VARYING vec2 local;
VARYING vec2 uv;
VARYING vec4 fill;
flat VARYING vec2 half_size;
flat VARYING vec3 outline; // radius, 1 / softness, edge width
flat VARYING vec4 edge;

#ifdef VERTEX
layout(location = 0) in vec4 in_place;
layout(location = 1) in vec4 in_size_uv;
layout(location = 2) in vec3 in_outline;
layout(location = 3) in vec4 in_fill;
layout(location = 4) in vec4 in_edge;
uniform vec2 viewport;

void main()
{
    gl_Position = vec4(in_place.xy / viewport * vec2(2, -2) + vec2(-1, 1), 0, 1);
    local = in_place.zw;
    half_size = in_size_uv.xy;
    uv = in_size_uv.zw;
    outline = in_outline;
    fill = premultiply(in_fill);
    edge = premultiply(in_edge);
}
#else
uniform sampler2D picture;
out vec4 color;

void main()
{
    vec2 corner = abs(local) - half_size + outline.x;
    float depth = outline.x - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
    float inside = clamp(depth * outline.y + 0.5, 0.0, 1.0);
    float within_edge = clamp(depth - outline.z + 0.5, 0.0, 1.0);
    vec4 body = fill * textureLod(picture, uv, 0.0);
    vec4 rim = edge * (1.0 - within_edge);
    color = (rim + body * (1.0 - rim.a)) * (inside * inside * (3.0 - 2.0 * inside));
}
#endif
