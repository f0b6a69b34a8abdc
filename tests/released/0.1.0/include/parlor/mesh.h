/* Builds meshes for <parlor/draw.h>:

       ParlorBuilder builder = {0};
       parlor_add_box(&builder, (ParlorVec3){0}, (ParlorVec3){1, 1, 1}, PARLOR_COLOR_WOOD);
       ParlorMesh crate = parlor_finish_mesh(&builder, draw);

   A triangle is wound by its vertices' normals, so corners may come in any order. */
#ifndef PARLOR_MESH_H
#define PARLOR_MESH_H

#include <parlor/draw.h>
#include <stdlib.h>

/* Starts zeroed. */
typedef struct ParlorBuilder {
    ParlorVertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
    int vertex_room, index_room;
} ParlorBuilder;

static inline void *parlor_list_with_room(void *list, int count, int *room, size_t bytes)
{
    if (count < *room)
        return list;
    *room = 2 * *room + 256;
    void *grown = realloc(list, (size_t)*room * bytes);
    if (!grown)
        abort();
    return grown;
}

/* Returns its index. */
static inline int parlor_add_vertex(ParlorBuilder *builder, ParlorVertex vertex)
{
    builder->vertices = parlor_list_with_room(builder->vertices, builder->vertex_count,
                                              &builder->vertex_room, sizeof vertex);
    builder->vertices[builder->vertex_count] = vertex;
    return builder->vertex_count++;
}

static inline void parlor_add_triangle(ParlorBuilder *builder, int first, int second, int third)
{
    const ParlorVertex *a = &builder->vertices[first], *b = &builder->vertices[second],
                       *c = &builder->vertices[third];
    ParlorVec3 wound = parlor_vec3_cross(parlor_vec3_sub(b->position, a->position),
                                         parlor_vec3_sub(c->position, a->position));
    float facing =
        parlor_vec3_dot(wound, parlor_vec3_add(a->normal, parlor_vec3_add(b->normal, c->normal)));
    const int corners[] = {first, facing > 0 ? second : third, facing > 0 ? third : second};
    for (int i = 0; facing != 0 && i < 3; i++) {
        builder->indices = parlor_list_with_room(builder->indices, builder->index_count,
                                                 &builder->index_room, sizeof(uint32_t));
        builder->indices[builder->index_count++] = (uint32_t)corners[i];
    }
}

/* Joins the last rows * columns vertices. */
static inline void parlor_join_grid(ParlorBuilder *builder, int rows, int columns)
{
    int first = builder->vertex_count - rows * columns;
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column + 1 < columns; column++) {
            int corner = first + row * columns + column;
            parlor_add_triangle(builder, corner, corner + 1, corner + columns + 1);
            parlor_add_triangle(builder, corner, corner + columns + 1, corner + columns);
        }
    }
}

/* A flat, convex face that looks roughly that way. */
static inline void parlor_add_face(ParlorBuilder *builder, const ParlorVec3 *corners, int count,
                                   ParlorVec3 outwards, ParlorColor color)
{
    ParlorVec3 normal = {0};
    for (int i = 0; i < count; i++)
        normal = parlor_vec3_add(normal, parlor_vec3_cross(corners[i], corners[(i + 1) % count]));
    normal = parlor_vec3_scale(parlor_vec3_unit(normal),
                               parlor_vec3_dot(normal, outwards) < 0 ? -1.0f : 1.0f);
    int first = builder->vertex_count;
    for (int i = 0; i < count; i++)
        parlor_add_vertex(builder, (ParlorVertex){corners[i], normal, .color = color});
    for (int i = 2; i < count; i++)
        parlor_add_triangle(builder, first, first + i - 1, first + i);
}

static inline ParlorVec3 parlor_middle_of(const ParlorVec3 *points, int count)
{
    ParlorVec3 middle = {0};
    for (int i = 0; i < count; i++)
        middle = parlor_vec3_along(middle, points[i], 1 / (float)count);
    return middle;
}

/* A closed hull round `rings` convex rings of `corners` points each. */
static inline void parlor_add_hull(ParlorBuilder *builder, const ParlorVec3 *points, int rings,
                                   int corners, ParlorColor color)
{
    const ParlorVec3 *ring = points;
    for (int left = rings - 1; left > 0; left--, ring += corners) {
        ParlorVec3 inside = parlor_middle_of(ring, 2 * corners);
        for (int i = 0; i < corners; i++) {
            int next = (i + 1) % corners;
            const ParlorVec3 face[] = {ring[i], ring[next], ring[corners + next],
                                       ring[corners + i]};
            parlor_add_face(builder, face, 4, parlor_vec3_sub(parlor_middle_of(face, 4), inside),
                            color);
        }
    }
    ParlorVec3 onwards =
        parlor_vec3_sub(parlor_middle_of(ring, corners), parlor_middle_of(points, corners));
    parlor_add_face(builder, points, corners, parlor_vec3_scale(onwards, -1), color);
    parlor_add_face(builder, ring, corners, onwards, color);
}

/* `half` is half of each edge. */
static inline void parlor_add_box(ParlorBuilder *builder, ParlorVec3 centre, ParlorVec3 half,
                                  ParlorColor color)
{
    ParlorVec3 points[8];
    for (int i = 0; i < 8; i++)
        points[i] = parlor_vec3_add(centre, (ParlorVec3){(i + 1) & 2 ? half.x : -half.x,
                                                         i & 2 ? half.y : -half.y,
                                                         i & 4 ? half.z : -half.z});
    parlor_add_hull(builder, points, 2, 4, color);
}

typedef struct ParlorProfilePoint {
    float radius, along;
    ParlorColor color; /* of the band that starts here; 0 keeps the last */
} ParlorProfilePoint;

/* Spins a profile about an axis of length 1. It runs from the near end, round the outside. */
static inline void parlor_add_turned(ParlorBuilder *builder, ParlorVec3 origin, ParlorVec3 axis,
                                     const ParlorProfilePoint *profile, int count, int segments)
{
    ParlorVec3 first = parlor_vec3_unit(
                   parlor_vec3_cross(axis, fabsf(axis.z) < 0.9f ? PARLOR_Z_AXIS : PARLOR_X_AXIS)),
               second = parlor_vec3_cross(axis, first);
    ParlorColor color = PARLOR_COLOR_WHITE;
    for (int band = 0; band + 1 < count; band++) {
        const ParlorProfilePoint *ends = &profile[band];
        color = ends[0].color ? ends[0].color : color;
        for (int end = 0; end < 2; end++) {
            for (int segment = 0; segment <= segments; segment++) {
                float angle = 2 * PARLOR_PI * (float)(segment % segments) / (float)segments;
                ParlorVec3 out =
                    parlor_vec3_along(parlor_vec3_scale(first, cosf(angle)), second, sinf(angle));
                ParlorVec3 normal =
                    parlor_vec3_along(parlor_vec3_scale(out, ends[1].along - ends[0].along), axis,
                                      ends[0].radius - ends[1].radius);
                parlor_add_vertex(
                    builder, (ParlorVertex){
                                 parlor_vec3_along(parlor_vec3_along(origin, axis, ends[end].along),
                                                   out, ends[end].radius),
                                 parlor_vec3_unit(normal), .color = color});
            }
        }
        parlor_join_grid(builder, 2, segments + 1);
    }
}

#define PARLOR_ADD_TURNED(builder, origin, axis, profile, segments) \
    parlor_add_turned(builder, origin, axis, profile, PARLOR_COUNT(profile), segments)

static inline void parlor_clear_builder(ParlorBuilder *builder)
{
    free(builder->vertices);
    free(builder->indices);
    *builder = (ParlorBuilder){0};
}

/* Also empties the builder. */
static inline ParlorMesh parlor_finish_mesh(ParlorBuilder *builder, ParlorDraw *draw)
{
    ParlorMesh mesh = builder->index_count
                          ? draw->create_mesh(draw, builder->vertices, builder->vertex_count,
                                              builder->indices, builder->index_count)
                          : 0;
    parlor_clear_builder(builder);
    return mesh;
}

#endif
