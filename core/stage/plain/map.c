/* A real-time game from above: every object that has a place, as a piece on the table. */
#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "plugin/fields_storage.h"
#include "stage/plain/scene.h"

enum {
    MOST_PIECES = 512,
    MOST_LABELS = 12,
    GRID_LINES = 8
};
static const float WAKE_SECONDS = 0.2f;

typedef struct Piece {
    ParlorVec2 place, velocity, heading;
    float radius;
    int seat;
    const char *name;
} Piece;

typedef struct Map {
    Piece pieces[MOST_PIECES];
    int count, seats;
    const ParlorField *ranges[2]; /* of x and y, for the first piece */
} Map;

static const ParlorField *find_member(const ParlorField *members, const char *const *names)
{
    for (const ParlorField *member = members; member->name; member++)
        if ((member->type == PARLOR_TYPE_FLOAT || member->type == PARLOR_TYPE_INT) &&
            g_strv_contains(names, member->name))
            return member;
    return NULL;
}

#define FIND(members, ...) find_member(members, (const char *[]){__VA_ARGS__, NULL})

static float number_in(const ParlorField *field, const uint8_t *object, int index)
{
    return field && index < (int)field->capacity
               ? (float)parlor_entry_load(field, object + parlor_entry_offset(field, index))
               : 0;
}

static ParlorVec2 vector_in(const ParlorField *field, const uint8_t *object)
{
    return (ParlorVec2){number_in(field, object, 0), number_in(field, object, 1)};
}

static void add_piece(Map *map, const ParlorField *members, const uint8_t *object, Piece piece)
{
    const ParlorField *whole = FIND(members, "pos", "position"), *x = FIND(members, "x"),
                      *y = FIND(members, "y"), *angle = FIND(members, "angle", "heading");
    if (whole && whole->shape == PARLOR_SHAPE_ARRAY && whole->capacity > 1)
        x = y = whole;
    if (!x || !y || map->count == MOST_PIECES)
        return;
    piece.place = (ParlorVec2){number_in(x, object, 0), number_in(y, object, x == y)};
    piece.velocity = vector_in(FIND(members, "vel", "velocity"), object);
    float turn = number_in(angle, object, 0);
    piece.heading =
        angle ? (ParlorVec2){cosf(turn), sinf(turn)} : vector_in(FIND(members, "forward"), object);
    piece.radius = number_in(FIND(members, "radius"), object, 0);
    if (!isfinite(piece.place.x + piece.place.y))
        return;
    if (map->count == 0)
        map->ranges[0] = x, map->ranges[1] = y;
    map->pieces[map->count++] = piece;
}

static void survey(Map *map, const ParlorField *members, const uint8_t *object, Piece within)
{
    add_piece(map, members, object, within);
    for (const ParlorField *field = members; field->name; field++) {
        int64_t length = MIN(parlor_field_length(field, object, map->seats), field->capacity);
        if (!field->members || (field->flags & PARLOR_FIELD_INTERNAL))
            continue;
        for (int i = 0; i < length; i++)
            survey(map, field->members, object + parlor_entry_offset(field, i),
                   (Piece){.seat = field->shape == PARLOR_SHAPE_PER_SEAT ? i : within.seat,
                           .name = parlor_field_is_single(field) ? field->name : NULL});
    }
}

static Map *map_of(const ParlorPlainScene *scene)
{
    Map *map = g_new(Map, 1);
    map->count = 0;
    map->seats = scene->host->setup->seats;
    survey(map, scene->game->rules.fields, scene->frame->view, (Piece){.seat = PARLOR_SPECTATOR});
    return map;
}

bool parlor_plain_has_map(const ParlorPlainScene *scene)
{
    g_autofree Map *map = scene->reach > 0 ? NULL : map_of(scene);
    return !map || map->count > 0;
}

typedef struct Lens {
    ParlorVec2 middle, centre; /* of the world, and where it is drawn */
    float zoom;
} Lens;

static ParlorVec2 on_screen(const Lens *lens, ParlorVec2 place)
{
    return (ParlorVec2){lens->centre.x + (place.x - lens->middle.x) * lens->zoom,
                        lens->centre.y - (place.y - lens->middle.y) * lens->zoom};
}

/* A range may be far wider than the field of play, so it zooms out only as things spread. */
static Lens aim(ParlorPlainScene *scene, const Map *map, ParlorRect rect)
{
    const ParlorField *x = map->ranges[0], *y = map->ranges[1];
    Lens lens = {{((float)x->min + (float)x->max) / 2, ((float)y->min + (float)y->max) / 2},
                 parlor_rect_centre(rect)};
    float whole = fmaxf(1, fmaxf((float)x->max - lens.middle.x, (float)y->max - lens.middle.y));
    scene->reach = fmaxf(scene->reach, whole / 1000);
    for (const Piece *piece = map->pieces; piece < map->pieces + map->count; piece++)
        scene->reach = fmaxf(scene->reach, fmaxf(fabsf(piece->place.x - lens.middle.x),
                                                 fabsf(piece->place.y - lens.middle.y)));
    float half = fminf(whole, powf(1.2f, ceilf(logf(scene->reach) / logf(1.2f)) + 1));
    half = scene->ui->ease(scene->ui, "reach", half, half, 0.5f);
    lens.zoom = (fminf(rect.width, rect.height) / 2 - 20) / half;
    return lens;
}

static void draw_piece(const ParlorPlainScene *scene, const Lens *lens, const Piece *piece,
                       bool labelled)
{
    ParlorDraw *draw = scene->draw;
    int teams = parlor_team_count(scene->game);
    bool owned = piece->seat != PARLOR_SPECTATOR;
    ParlorColor color = !owned  ? PARLOR_COLOR_PAPER
                        : teams ? scene->game->plugin.teams[piece->seat % teams].color
                                : parlor_seat_color(piece->seat);
    ParlorVec2 at = on_screen(lens, piece->place);
    float radius = piece->radius > 0 ? fmaxf(3, piece->radius * lens->zoom) : owned ? 14 : 8;
    draw->line(draw, at,
               on_screen(lens, (ParlorVec2){piece->place.x - piece->velocity.x * WAKE_SECONDS,
                                            piece->place.y - piece->velocity.y * WAKE_SECONDS}),
               radius, parlor_fade(color, 0.25f));
    float length = hypotf(piece->heading.x, piece->heading.y), nose = (radius + 12) / length;
    if (length > 0.01f)
        draw->line(draw, at,
                   (ParlorVec2){at.x + piece->heading.x * nose, at.y - piece->heading.y * nose}, 5,
                   PARLOR_COLOR_TEXT);
    ParlorRect disc = parlor_rect_around(at, 2 * radius, 2 * radius);
    draw->box(draw, disc, (ParlorBox){color, .radius = radius});
    if (owned && radius >= 10)
        scene->ui->seat_badge(scene->ui, piece->seat, parlor_rect_around(at, 20, 20));
    g_autofree char *name = piece->name ? parlor_label_of(piece->name) : NULL;
    const char *label = name ? parlor_translate(scene->game->plugin.id, name)
                        : parlor_seats_have(scene->host->people, piece->seat)
                            ? scene->host->names[piece->seat]
                            : NULL;
    if (label && labelled)
        draw->text(draw, label, parlor_rect_around((ParlorVec2){at.x, at.y + radius + 13}, 160, 16),
                   (ParlorTextStyle){12, 700, .align = PARLOR_CENTRE});
}

static void draw_mark(ParlorDraw *draw, const Lens *lens, const ParlorMark *mark)
{
    ParlorVec2 from = on_screen(lens, (ParlorVec2){mark->from.x, mark->from.y});
    if (*mark->text)
        draw->text(draw, mark->text, parlor_rect_around(from, 300, 16),
                   (ParlorTextStyle){12, 700, mark->color, PARLOR_CENTRE});
    else
        draw->line(draw, from, on_screen(lens, (ParlorVec2){mark->to.x, mark->to.y}), 2,
                   mark->color);
}

static void draw_grid(ParlorDraw *draw, const Lens *lens, ParlorRect rect)
{
    float side = fminf(rect.width, rect.height) / lens->zoom,
          step = exp2f(ceilf(log2f(side / (2 * GRID_LINES)))) * lens->zoom;
    for (int i = -4 * GRID_LINES; i <= 4 * GRID_LINES; i++) {
        ParlorBox line = {parlor_fade(PARLOR_COLOR_TEXT, i ? 0.07f : 0.22f)};
        float x = roundf(lens->centre.x + step * (float)i),
              y = roundf(lens->centre.y + step * (float)i);
        if (x > rect.x && x < rect.x + rect.width)
            draw->box(draw, (ParlorRect){x, rect.y, 1, rect.height}, line);
        if (y > rect.y && y < rect.y + rect.height)
            draw->box(draw, (ParlorRect){rect.x, y, rect.width, 1}, line);
    }
}

void parlor_plain_map(ParlorPlainScene *scene, ParlorRect rect)
{
    ParlorDraw *draw = scene->draw;
    g_autofree Map *map = map_of(scene);
    draw->box(
        draw, rect,
        (ParlorBox){PARLOR_COLOR_FELT, 0x154538FF, PARLOR_COLOR_WOOD, 3, PARLOR_PANEL_RADIUS});
    if (map->count == 0)
        return;
    rect = parlor_rect_inset(rect, 4, 4);
    Lens lens = aim(scene, map, rect);
    draw->begin_group(draw, (ParlorGroup){rect});
    draw_grid(draw, &lens, rect);
    for (int i = 0; i < map->count; i++)
        draw_piece(scene, &lens, &map->pieces[i],
                   map->count <= MOST_LABELS || !map->pieces[i].name);
    for (int i = 0; i < scene->frame->mark_count; i++)
        draw_mark(draw, &lens, &scene->frame->marks[i]);
    draw->end_group(draw);
}
