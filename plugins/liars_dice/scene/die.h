/* The faces of a die. Its body is a cube from -1 to 1. */
#ifndef LD_DIE_H
#define LD_DIE_H

#include <parlor/draw.h>

/* In the die's own axes. Opposite faces add up to seven. */
ParlorVec3 ld_face_normal(int face);

int ld_face_up(ParlorQuat rotation);

/* A symmetry of the cube that, applied before `rotation`, puts the face up. */
ParlorQuat ld_symmetry_for(ParlorQuat rotation, int face);

/* The same cube in the same place, with that face up. PARLOR_NULL changes nothing. */
ParlorQuat ld_turn_up(ParlorQuat rotation, int face);

/* Lying on the table, turned by `yaw`. */
ParlorPose ld_resting_pose(ParlorVec3 on_table, float yaw, int face);

/* Flat, for panels and buttons. PARLOR_NULL is "?". */
void ld_draw_face(ParlorDraw *draw, int face, ParlorRect rect, ParlorColor tint);

#endif
