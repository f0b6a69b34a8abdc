/* Lines in 3D. Each is a flat ribbon with a pixel to spare on both sides, in which the shader
   smooths its edges. */
#include "render/frame.h"

static const float FLATTEST = 0.02f; /* of a lying ribbon to the line of sight */

typedef struct End {
    ParlorVec3 position;
    float depth, half_width;
    ParlorColor color;
} End;

/* Moves the hidden end of a line up to the near plane. */
static End cut_at(End hidden, End seen, float depth)
{
    float part = (depth - hidden.depth) / (seen.depth - hidden.depth);
    return (End){parlor_vec3_lerp(hidden.position, seen.position, part), depth,
                 parlor_lerp(hidden.half_width, seen.half_width, part),
                 parlor_blend(hidden.color, seen.color, part)};
}

static void add_ribbon(ParlorCanvas *canvas, const ParlorCamera *camera, ParlorVec3 forward,
                       const ParlorStroke *stroke)
{
    End ends[2] = {{stroke->from, 0, stroke->width / 2, stroke->color},
                   {stroke->to, 0, (stroke->end_width > 0 ? stroke->end_width : stroke->width) / 2,
                    stroke->end_color ? stroke->end_color : stroke->color}};
    for (int i = 0; i < 2; i++)
        ends[i].depth = parlor_vec3_dot(parlor_vec3_sub(ends[i].position, camera->eye), forward);
    if (!(fmaxf(ends[0].depth, ends[1].depth) > camera->near_plane))
        return;
    for (int i = 0; i < 2; i++)
        if (ends[i].depth < camera->near_plane)
            ends[i] = cut_at(ends[i], ends[1 - i], camera->near_plane);

    ParlorVec3 along = parlor_vec3_sub(stroke->to, stroke->from);
    ParlorVec3 facing =
        parlor_vec3_unit(parlor_vec3_cross(along, parlor_vec3_sub(stroke->from, camera->eye)));
    ParlorVec3 across =
        stroke->lying ? parlor_vec3_unit((ParlorVec3){-along.y, along.x, 0}) : facing;
    float pixel = 1 / (camera->focal_length * canvas->scale *
                       fmaxf(fabsf(parlor_vec3_dot(across, facing)), FLATTEST));
    ParlorStrokeVertex corners[4];
    for (int i = 0; i < 4; i++) {
        const End *end = &ends[i / 2];
        float offset = (end->half_width + pixel * end->depth) * (i % 2 ? 1.0f : -1.0f);
        corners[i] = (ParlorStrokeVertex){parlor_vec3_along(end->position, across, offset),
                                          offset,
                                          end->half_width,
                                          stroke->softness,
                                          stroke->shining,
                                          end->color};
    }
    g_array_append_vals(canvas->strokes, corners, 3);
    g_array_append_vals(canvas->strokes, corners + 1, 3);
}

static void draw_strokes(ParlorDraw *draw, const ParlorStroke *strokes, int count)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    if (canvas->views->len == 0)
        return;
    ParlorDrawCommand command =
        parlor_new_command(canvas, PARLOR_PASS_STROKES, canvas->strokes->len);
    const ParlorCamera *camera = &g_array_index(canvas->views, ParlorView, command.view).camera;
    ParlorVec3 forward = parlor_vec3_unit(parlor_vec3_sub(camera->target, camera->eye));
    for (int i = 0; i < count; i++)
        add_ribbon(canvas, camera, forward, &strokes[i]);
    command.count = (int)canvas->strokes->len - command.first;
    if (command.count > 0)
        parlor_add_command(canvas, command);
}

void parlor_strokes_start(ParlorCanvas *canvas)
{
    canvas->draw.strokes = draw_strokes;
}
