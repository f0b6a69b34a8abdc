/* Builds meshes. A triangle is wound by its vertices' normals, so corners may come in any order. */
#ifndef SC_BUILDER_H
#define SC_BUILDER_H

#include <parlor/draw.h>

/* Starts zeroed. */
typedef struct ScBuilder {
    ParlorVertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
    int vertex_room, index_room;
} ScBuilder;

/* Returns its index. */
int sc_add_vertex(ScBuilder *builder, ParlorVertex vertex);
void sc_add_triangle(ScBuilder *builder, int first, int second, int third);

/* Joins the last rows * columns vertices. */
void sc_join_grid(ScBuilder *builder, int rows, int columns);

/* A flat, convex face that looks roughly that way. */
void sc_add_face(ScBuilder *builder, const ParlorVec3 *corners, int count, ParlorVec3 outwards,
                 ParlorColor color);

/* A closed hull round `rings` convex rings of `corners` points each. */
void sc_add_hull(ScBuilder *builder, const ParlorVec3 *points, int rings, int corners,
                 ParlorColor color);
void sc_add_box(ScBuilder *builder, ParlorVec3 centre, ParlorVec3 half, ParlorColor color);

typedef struct ScTurn {
    float radius, along;
    ParlorColor color; /* of the band that starts here; 0 keeps the last */
} ScTurn;

/* Spins a profile about an axis of length 1. It runs from the near end, round the outside. */
void sc_add_turned(ScBuilder *builder, ParlorVec3 origin, ParlorVec3 axis, const ScTurn *profile,
                   int count, int segments);
#define SC_TURNED(builder, origin, axis, profile, segments) \
    sc_add_turned(builder, origin, axis, profile, PARLOR_COUNT(profile), segments)

/* Both empty the builder. */
ParlorMesh sc_finish_mesh(ScBuilder *builder, ParlorDraw *draw);
void sc_clear_builder(ScBuilder *builder);

/* Scales a colour's light. */
ParlorColor sc_lit(ParlorColor color, float light);

#define SC_X ((ParlorVec3){1, 0, 0})
#define SC_Y ((ParlorVec3){0, 1, 0})
#define SC_Z ((ParlorVec3){0, 0, 1})

#endif
