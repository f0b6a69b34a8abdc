#include "models/builder.h"

#include <stdlib.h>

static void *with_room(void *list, int count, int *room, size_t bytes)
{
    if (count < *room)
        return list;
    *room = 2 * *room + 256;
    void *grown = realloc(list, (size_t)*room * bytes);
    if (!grown)
        abort();
    return grown;
}

int sc_add_vertex(ScBuilder *builder, ParlorVertex vertex)
{
    builder->vertices =
        with_room(builder->vertices, builder->vertex_count, &builder->vertex_room, sizeof vertex);
    builder->vertices[builder->vertex_count] = vertex;
    return builder->vertex_count++;
}

void sc_add_triangle(ScBuilder *builder, int first, int second, int third)
{
    const ParlorVertex *a = &builder->vertices[first], *b = &builder->vertices[second],
                       *c = &builder->vertices[third];
    ParlorVec3 wound = parlor_vec3_cross(parlor_vec3_sub(b->position, a->position),
                                         parlor_vec3_sub(c->position, a->position));
    float facing =
        parlor_vec3_dot(wound, parlor_vec3_add(a->normal, parlor_vec3_add(b->normal, c->normal)));
    const int corners[] = {first, facing > 0 ? second : third, facing > 0 ? third : second};
    for (int i = 0; facing != 0 && i < 3; i++) {
        builder->indices = with_room(builder->indices, builder->index_count, &builder->index_room,
                                     sizeof(uint32_t));
        builder->indices[builder->index_count++] = (uint32_t)corners[i];
    }
}

void sc_join_grid(ScBuilder *builder, int rows, int columns)
{
    int first = builder->vertex_count - rows * columns;
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column + 1 < columns; column++) {
            int corner = first + row * columns + column;
            sc_add_triangle(builder, corner, corner + 1, corner + columns + 1);
            sc_add_triangle(builder, corner, corner + columns + 1, corner + columns);
        }
    }
}

void sc_add_face(ScBuilder *builder, const ParlorVec3 *corners, int count, ParlorVec3 outwards,
                 ParlorColor color)
{
    ParlorVec3 normal = {0};
    for (int i = 0; i < count; i++)
        normal = parlor_vec3_add(normal, parlor_vec3_cross(corners[i], corners[(i + 1) % count]));
    normal = parlor_vec3_scale(parlor_vec3_unit(normal),
                               parlor_vec3_dot(normal, outwards) < 0 ? -1.0f : 1.0f);
    int first = builder->vertex_count;
    for (int i = 0; i < count; i++)
        sc_add_vertex(builder, (ParlorVertex){corners[i], normal, .color = color});
    for (int i = 2; i < count; i++)
        sc_add_triangle(builder, first, first + i - 1, first + i);
}

static ParlorVec3 middle_of(const ParlorVec3 *points, int count)
{
    ParlorVec3 middle = {0};
    for (int i = 0; i < count; i++)
        middle = parlor_vec3_along(middle, points[i], 1 / (float)count);
    return middle;
}

void sc_add_hull(ScBuilder *builder, const ParlorVec3 *points, int rings, int corners,
                 ParlorColor color)
{
    const ParlorVec3 *ring = points;
    for (int left = rings - 1; left > 0; left--, ring += corners) {
        ParlorVec3 inside = middle_of(ring, 2 * corners);
        for (int i = 0; i < corners; i++) {
            int next = (i + 1) % corners;
            const ParlorVec3 face[] = {ring[i], ring[next], ring[corners + next],
                                       ring[corners + i]};
            sc_add_face(builder, face, 4, parlor_vec3_sub(middle_of(face, 4), inside), color);
        }
    }
    ParlorVec3 onwards = parlor_vec3_sub(middle_of(ring, corners), middle_of(points, corners));
    sc_add_face(builder, points, corners, parlor_vec3_scale(onwards, -1), color);
    sc_add_face(builder, ring, corners, onwards, color);
}

void sc_add_box(ScBuilder *builder, ParlorVec3 centre, ParlorVec3 half, ParlorColor color)
{
    ParlorVec3 points[8];
    for (int i = 0; i < 8; i++)
        points[i] = parlor_vec3_add(centre, (ParlorVec3){(i + 1) & 2 ? half.x : -half.x,
                                                         i & 2 ? half.y : -half.y,
                                                         i & 4 ? half.z : -half.z});
    sc_add_hull(builder, points, 2, 4, color);
}

void sc_add_turned(ScBuilder *builder, ParlorVec3 origin, ParlorVec3 axis, const ScTurn *profile,
                   int count, int segments)
{
    ParlorVec3 first =
                   parlor_vec3_unit(parlor_vec3_cross(axis, fabsf(axis.z) < 0.9f ? SC_Z : SC_X)),
               second = parlor_vec3_cross(axis, first);
    ParlorColor color = PARLOR_COLOR_WHITE;
    for (int band = 0; band + 1 < count; band++) {
        const ScTurn *ends = &profile[band];
        color = ends[0].color ? ends[0].color : color;
        for (int end = 0; end < 2; end++) {
            for (int segment = 0; segment <= segments; segment++) {
                float angle = 2 * PARLOR_PI * (float)(segment % segments) / (float)segments;
                ParlorVec3 out =
                    parlor_vec3_along(parlor_vec3_scale(first, cosf(angle)), second, sinf(angle));
                ParlorVec3 normal =
                    parlor_vec3_along(parlor_vec3_scale(out, ends[1].along - ends[0].along), axis,
                                      ends[0].radius - ends[1].radius);
                sc_add_vertex(
                    builder, (ParlorVertex){
                                 parlor_vec3_along(parlor_vec3_along(origin, axis, ends[end].along),
                                                   out, ends[end].radius),
                                 parlor_vec3_unit(normal), .color = color});
            }
        }
        sc_join_grid(builder, 2, segments + 1);
    }
}

ParlorMesh sc_finish_mesh(ScBuilder *builder, ParlorDraw *draw)
{
    ParlorMesh mesh = builder->index_count
                          ? draw->create_mesh(draw, builder->vertices, builder->vertex_count,
                                              builder->indices, builder->index_count)
                          : 0;
    sc_clear_builder(builder);
    return mesh;
}

void sc_clear_builder(ScBuilder *builder)
{
    free(builder->vertices);
    free(builder->indices);
    *builder = (ScBuilder){0};
}

ParlorColor sc_lit(ParlorColor color, float light)
{
    ParlorColor lit = color & 0xFF;
    for (int shift = 8; shift < 32; shift += 8)
        lit |= (ParlorColor)parlor_clamp((float)(color >> shift & 0xFF) * light, 0, 255) << shift;
    return lit;
}
