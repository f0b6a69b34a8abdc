#include "scene/die.h"

#include "rules/state.h"

static const ParlorVec3 UP = {0, 0, 1};

ParlorVec3 ld_face_normal(int face)
{
    static const ParlorVec3 normals[LD_FACES] = {{0, 0, 1},  {1, 0, 0},  {0, 1, 0},
                                                 {0, -1, 0}, {-1, 0, 0}, {0, 0, -1}};
    return normals[face - 1];
}

int ld_face_up(ParlorQuat rotation)
{
    int highest = 1;
    for (int face = 2; face <= LD_FACES; face++)
        if (parlor_quat_rotate(rotation, ld_face_normal(face)).z >
            parlor_quat_rotate(rotation, ld_face_normal(highest)).z)
            highest = face;
    return highest;
}

ParlorQuat ld_symmetry_for(ParlorQuat rotation, int face)
{
    int up = ld_face_up(rotation);
    if (face == up || face == PARLOR_NULL)
        return (ParlorQuat){0, 0, 0, 1};
    ParlorVec3 wanted = ld_face_normal(face);
    if (face + up == LD_FACES + 1)
        return parlor_quat_about((ParlorVec3){wanted.y, wanted.z, wanted.x}, PARLOR_PI);
    return parlor_quat_about(parlor_vec3_cross(wanted, ld_face_normal(up)), PARLOR_PI / 2);
}

ParlorQuat ld_turn_up(ParlorQuat rotation, int face)
{
    return parlor_quat_then(ld_symmetry_for(rotation, face), rotation);
}

ParlorPose ld_resting_pose(ParlorVec3 on_table, float yaw, int face)
{
    return (ParlorPose){parlor_vec3_add(on_table, UP),
                        ld_turn_up(parlor_quat_about(UP, yaw), face)};
}

void ld_draw_face(ParlorDraw *draw, int face, ParlorRect rect, ParlorColor tint)
{
    static const char *const pictures[LD_FACES] = {"faces.svg#one",   "faces.svg#two",
                                                   "faces.svg#three", "faces.svg#four",
                                                   "faces.svg#five",  "faces.svg#six"};
    if (face != PARLOR_NULL) {
        draw->image(draw, pictures[face - 1], rect, (ParlorImageStyle){tint});
        return;
    }
    draw->box(
        draw, rect,
        (ParlorBox){0x45352CFF, .edge = PARLOR_COLOR_CONTROL_EDGE, .radius = rect.height * 0.22f});
    draw->text(
        draw, "?", rect,
        (ParlorTextStyle){fmaxf(12, roundf(rect.height * 0.58f)), 700, 0xE0D0BBFF, PARLOR_CENTRE});
}
