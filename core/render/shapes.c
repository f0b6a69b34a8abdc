/* 2D shapes. Each is made of quads that the flat shader cuts to a rounded box. */
#include <string.h>

#include "render/frame.h"

static const ParlorVec2 WHITE_UV = {0.002f, 0.002f};

ParlorRect parlor_whole_pixels(const ParlorCanvas *canvas, ParlorRect rect)
{
    float scale = canvas->scale;
    return (ParlorRect){roundf(rect.x * scale), roundf(rect.y * scale), roundf(rect.width * scale),
                        roundf(rect.height * scale)};
}

ParlorDrawCommand parlor_new_command(const ParlorCanvas *canvas, ParlorPass pass, guint first)
{
    float scale = canvas->scale;
    ParlorRect clip = parlor_canvas_clip(canvas);
    int left = (int)roundf(clip.x * scale), top = (int)roundf(clip.y * scale);
    int right = (int)roundf((clip.x + clip.width) * scale),
        bottom = (int)roundf((clip.y + clip.height) * scale);
    return (ParlorDrawCommand){pass, .first = (int)first,
                               .clip = {left, canvas->height - bottom, right - left, bottom - top},
                               .view = (int)canvas->views->len - 1};
}

void parlor_add_command(ParlorCanvas *canvas, ParlorDrawCommand command)
{
    guint count = canvas->commands->len,
          layer_start = canvas->layer_count ? canvas->layers[canvas->layer_count - 1].commands : 0;
    ParlorDrawCommand *last =
        count > layer_start ? &g_array_index(canvas->commands, ParlorDrawCommand, count - 1) : NULL;
    if (last && last->pass == command.pass && last->texture == command.texture &&
        last->view == command.view && memcmp(last->clip, command.clip, sizeof command.clip) == 0)
        last->count += command.count;
    else
        g_array_append_val(canvas->commands, command);
}

/* Corners run top left, top right, bottom left, bottom right. */
static void add_quad(ParlorCanvas *canvas, GLuint texture, ParlorFlatVertex corners[4])
{
    float opacity = canvas->groups[canvas->group_depth].opacity;
    ParlorDrawCommand command = parlor_new_command(canvas, PARLOR_PASS_FLAT, canvas->vertices->len);
    command.texture = texture;
    command.count = 6;
    parlor_add_command(canvas, command);
    for (int i = 0; i < 4; i++) {
        corners[i].fill = parlor_fade(corners[i].fill, opacity);
        corners[i].edge = parlor_fade(corners[i].edge, opacity);
    }
    g_array_append_vals(canvas->vertices, corners, 3);
    g_array_append_vals(canvas->vertices, corners + 1, 3);
}

/* A box around `centre` whose width runs along `along`, of length 1. `reach` is the margin that a
   soft edge needs. */
static void place_corners(ParlorFlatVertex corners[4], ParlorFlatVertex model, ParlorVec2 centre,
                          ParlorVec2 along, float reach)
{
    for (int i = 0; i < 4; i++) {
        ParlorVec2 local = {(model.half_size.x + reach) * (i & 1 ? 1.0f : -1.0f),
                            (model.half_size.y + reach) * (i & 2 ? 1.0f : -1.0f)};
        corners[i] = model;
        corners[i].local = local;
        corners[i].position = (ParlorVec2){centre.x + local.x * along.x - local.y * along.y,
                                           centre.y + local.x * along.y + local.y * along.x};
    }
}

void parlor_draw_patch(ParlorCanvas *canvas, ParlorPatch patch, ParlorRect pixels, ParlorColor tint,
                       float radius)
{
    ParlorFlatVertex corners[4], model = {.half_size = {pixels.width / 2, pixels.height / 2},
                                          .radius = radius,
                                          .sharpness = 1,
                                          .fill = tint};
    place_corners(corners, model, parlor_rect_centre(pixels), (ParlorVec2){1, 0}, 0);
    for (int i = 0; i < 4; i++)
        corners[i].uv =
            (ParlorVec2){i & 1 ? patch.to.x : patch.from.x, i & 2 ? patch.to.y : patch.from.y};
    add_quad(canvas, patch.texture, corners);
}

static void line(ParlorDraw *draw, ParlorVec2 from, ParlorVec2 to, float width, ParlorColor color)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    float scale = canvas->scale, length = hypotf(to.x - from.x, to.y - from.y),
          radius = width * scale / 2;
    ParlorVec2 along = length > 0 ? (ParlorVec2){(to.x - from.x) / length, (to.y - from.y) / length}
                                  : (ParlorVec2){1, 0};
    ParlorFlatVertex corners[4], model = {.half_size = {length * scale / 2 + radius, radius},
                                          .uv = WHITE_UV,
                                          .radius = radius,
                                          .sharpness = 1,
                                          .fill = color};
    place_corners(corners, model,
                  (ParlorVec2){(from.x + to.x) * scale / 2, (from.y + to.y) * scale / 2}, along, 1);
    add_quad(canvas, canvas->atlas.page, corners);
}

static void arc(ParlorDraw *draw, ParlorVec2 centre, float radius, float width, float from,
                float to, ParlorColor color)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    float scale = canvas->scale, half_width = width * scale / 2,
          turns = parlor_clamp(to - from, 0, 1);
    int pieces = (int)ceilf(turns * parlor_clamp(10 * sqrtf(radius * scale), 16, 256));
    for (int piece = 0; piece < pieces; piece++) {
        ParlorFlatVertex corners[4];
        for (int i = 0; i < 4; i++) {
            float angle = 2 * PARLOR_PI * (from + turns * (float)(piece + (i & 1)) / (float)pieces);
            float across = (half_width + 1) * (i & 2 ? 1.0f : -1.0f),
                  reach = radius * scale + across;
            corners[i] = (ParlorFlatVertex){
                .position = {centre.x * scale + sinf(angle) * reach,
                             centre.y * scale - cosf(angle) * reach},
                .local = {0, across},
                .half_size = {1000, half_width},
                .uv = WHITE_UV,
                .sharpness = 1,
                .fill = color,
            };
        }
        add_quad(canvas, canvas->atlas.page, corners);
    }
}

static void dash_edge(ParlorDraw *draw, ParlorRect rect, ParlorBox style)
{
    const float period = 8, width = style.edge_width > 0 ? style.edge_width : 1;
    rect = parlor_rect_inset(rect, width / 2, width / 2);
    float radius = fminf(style.radius, fminf(rect.width, rect.height) / 2);
    ParlorRect inner = parlor_rect_inset(rect, radius, radius);
    const ParlorVec2 bends[] = {{inner.x + inner.width, inner.y},
                                {inner.x + inner.width, inner.y + inner.height},
                                {inner.x, inner.y + inner.height},
                                {inner.x, inner.y}};
    const ParlorVec2 outwards[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int side = 0; side < 4; side++) {
        arc(draw, bends[side], radius, width, (float)side / 4 + 0.06f, (float)side / 4 + 0.19f,
            style.edge);
        ParlorVec2 out = outwards[side], along = {-out.y, out.x};
        ParlorVec2 start = {bends[side].x + out.x * radius, bends[side].y + out.y * radius};
        float length = side % 2 ? inner.width : inner.height;
        int dashes = (int)roundf(length / period);
        for (int dash = 0; dash < dashes; dash++) {
            float from = length * ((float)dash + 0.3f) / (float)dashes,
                  to = length * ((float)dash + 0.7f) / (float)dashes;
            line(draw, (ParlorVec2){start.x + along.x * from, start.y + along.y * from},
                 (ParlorVec2){start.x + along.x * to, start.y + along.y * to}, width, style.edge);
        }
    }
}

static void add_frame(ParlorCanvas *canvas, const ParlorFlatVertex outer[4], ParlorFlatVertex model,
                      ParlorVec2 centre, float width)
{
    ParlorFlatVertex inner[4];
    place_corners(inner, model, centre, (ParlorVec2){1, 0}, -width);
    static const int sides[4][2] = {{0, 1}, {1, 3}, {3, 2}, {2, 0}};
    for (int side = 0; side < 4; side++) {
        int from = sides[side][0], to = sides[side][1];
        add_quad(canvas, canvas->atlas.page,
                 (ParlorFlatVertex[]){outer[from], outer[to], inner[from], inner[to]});
    }
}

static void box(ParlorDraw *draw, ParlorRect rect, ParlorBox style)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    float scale = canvas->scale;
    ParlorRect pixels = parlor_whole_pixels(canvas, rect);
    if (!(pixels.width > 0 && pixels.height > 0))
        return;
    float softness = fmaxf(1, 3 * style.blur * scale);
    ParlorFlatVertex corners[4],
        model = {
            .half_size = {pixels.width / 2, pixels.height / 2},
            .uv = WHITE_UV,
            .radius = fminf(style.radius * scale, fminf(pixels.width, pixels.height) / 2),
            .sharpness = 1 / softness,
            .edge_width = style.edge_width > 0 ? style.edge_width * scale : fmaxf(1, floorf(scale)),
            .fill = style.fill,
            .edge = style.dashed ? 0 : style.edge,
        };
    place_corners(corners, model, parlor_rect_centre(pixels), (ParlorVec2){1, 0},
                  style.blur > 0 ? softness / 2 : 0);
    if (style.fill_end)
        corners[3].fill = corners[style.sideways ? 1 : 2].fill = style.fill_end;
    if (style.hollow > 0 && 2 * style.hollow < fminf(rect.width, rect.height))
        add_frame(canvas, corners, model, parlor_rect_centre(pixels), style.hollow * scale);
    else if (model.fill || model.edge || style.fill_end)
        add_quad(canvas, canvas->atlas.page, corners);
    if (style.dashed)
        dash_edge(draw, rect, style);
}

void parlor_shapes_start(ParlorCanvas *canvas)
{
    canvas->draw.box = box;
    canvas->draw.line = line;
    canvas->draw.arc = arc;
}
