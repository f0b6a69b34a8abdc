// Lit, instanced meshes. With DEPTH it draws a shadow map, and with SHADOWS it reads one. BAKED has
// no light, and no texture without PICTURE.
VARYING vec3 position;
VARYING vec3 normal;
VARYING vec2 uv;
VARYING vec4 tint;
uniform mat4 shadow_transform;
uniform vec3 eye;

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_color;
layout(location = 4) in vec3 instance_position;
layout(location = 5) in vec4 instance_rotation;
layout(location = 6) in vec3 instance_scale;
layout(location = 7) in vec4 instance_color;
uniform mat4 transform;
uniform vec2 finish; // metal, sheen
uniform float shining;

vec3 rotate(vec3 v)
{
    vec4 q = instance_rotation;
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

void main()
{
    position = instance_position + rotate(in_position * instance_scale);
    normal = rotate(normalize(in_normal / instance_scale));
    uv = in_uv;
    tint = premultiply(in_color) * premultiply(instance_color);
#ifdef BAKED
    tint.a *= 1.0 - shining;
#else
    vec3 sight = normalize(position - eye);
    float turned = 1.0 - abs(dot(sight, normal));
    tint.rgb *= mix(1.0, mix(0.5, 1.15, smoothstep(-0.4, 0.5, reflect(sight, normal).z)), finish.x);
    tint.rgb = mix(tint.rgb, (tint.gbr * 0.5 + 0.55) * tint.a, finish.y * turned * turned);
#endif
#ifdef DEPTH
    gl_Position = shadow_transform * vec4(position, 1);
#else
    gl_Position = transform * vec4(position, 1);
#endif
}
#elif defined(DEPTH)
void main()
{
}
#elif defined(BAKED)
uniform sampler2D picture;
out vec4 color;

void main()
{
#ifdef PICTURE
    color = tint * texture(picture, uv);
#else
    color = tint;
#endif
}
#else
uniform sampler2D picture;
uniform vec3 light_direction, light_color, ambient;
uniform vec3 pool_centre, pool; // inner radius, outer radius, darkness
uniform vec3 material;          // gloss, glow, grain
out vec4 color;

#ifdef SHADOWS
uniform sampler2DShadow shadow_map;

float unshadowed(vec3 facing)
{
    // Lifting the point off its surface keeps the surface from shading itself.
    vec3 place = (shadow_transform * vec4(position + facing * pool.x * 0.006, 1)).xyz * 0.5 + 0.5;
    float lit = 0.0;
    for (int i = 0; i < 12; i++) {
        vec2 spiral = sqrt((float(i) + 0.5) / 12.0) * vec2(cos(float(i) * 2.4), sin(float(i) * 2.4));
        lit += texture(shadow_map, vec3(place.xy + spiral * 0.003, min(place.z, 1.0)));
    }
    return lit / 12.0;
}
#else
float unshadowed(vec3 facing)
{
    return 1.0;
}
#endif

void main()
{
    vec3 facing = normalize(normal);
    vec4 base = tint * texture(picture, uv);
    vec2 seed = fract(gl_FragCoord.xy * vec2(0.1031, 0.1173));
    seed += dot(seed, seed.yx + 33.33);
    base.rgb *= 1.0 + material.z * (fract((seed.x + seed.y) * seed.x) - 0.5);

    vec3 lamp = light_color * unshadowed(facing);
    vec3 light = ambient * (0.8 + 0.2 * facing.z) + lamp * max(dot(facing, light_direction), 0.0);
    float shine = max(dot(facing, normalize(light_direction + normalize(eye - position))), 0.0);
    shine *= shine;
    shine *= shine;
    shine *= shine;
    shine *= shine * shine;
    float dimming = 1.0 - pool.z * smoothstep(pool.x, pool.y, distance(position, pool_centre));
    vec3 lit = (base.rgb * light + lamp * shine * material.x * base.a) * dimming;
    color = vec4(mix(lit, base.rgb, material.y), base.a);
}
#endif
