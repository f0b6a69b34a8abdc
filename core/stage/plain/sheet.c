/* Facts as tiles that flow in rows: a caption over a value, a row of chips or a board. */
#include "base/words.h"
#include "plugin/fields_storage.h"
#include "stage/plain/scene.h"

enum {
    CAPTION = 20,
    CHIP_GAP = 5,
    LEAST_GAUGE = 64,
    MOST_GAUGED = 1000000 /* a wider range only says that there is no limit */
};
static const ParlorColor CARD_BACK = 0x35509EFF, CELL = 0x00000038;
static const ParlorTextStyle caption_style = {12, 700, 0xD9CBB8FF, .capitals = true};

typedef struct Sheet {
    ParlorPlainScene *scene;
    float scale, width;
} Sheet;

static float chip_height(const Sheet *sheet)
{
    return roundf(26 * sheet->scale);
}

static ParlorTextStyle chip_style(const Sheet *sheet, bool single)
{
    return (ParlorTextStyle){roundf((single ? 17 : 13) * sheet->scale), single ? 700 : 600};
}

static float badge_room(const Sheet *sheet, const ParlorChip *chip)
{
    return chip->seat == PARLOR_SPECTATOR ? 0 : chip_height(sheet) - 2;
}

static float chip_width(const Sheet *sheet, const ParlorChip *chip, bool single)
{
    float words = parlor_text_width(sheet->scene->draw, chip->text, chip_style(sheet, single)) +
                  badge_room(sheet, chip);
    return fminf(sheet->width, single && !chip->hidden
                                   ? words + 1
                                   : fmaxf(chip_height(sheet), words + 16 * sheet->scale));
}

static void mark_change(ParlorDraw *draw, ParlorRect rect, float radius)
{
    draw->box(draw, parlor_rect_inset(rect, -2, -2),
              (ParlorBox){.edge = PARLOR_COLOR_BRASS, .edge_width = 2, .radius = radius + 2});
}

static void draw_chip(const Sheet *sheet, const ParlorChip *chip, ParlorRect rect, bool single)
{
    ParlorDraw *draw = sheet->scene->draw;
    ParlorTextStyle style = chip_style(sheet, single);
    bool boxed = !single || chip->hidden;
    style.color = chip->blank ? PARLOR_COLOR_TEXT_SOFT : PARLOR_COLOR_TEXT;
    if (boxed) {
        draw->box(draw, rect,
                  (ParlorBox){chip->hidden  ? CARD_BACK
                              : chip->blank ? CELL
                                            : PARLOR_COLOR_PAPER,
                              .edge = chip->hidden ? 0x8F9BFFFF : 0, .radius = 6});
        style.color = chip->hidden || chip->blank ? style.color : PARLOR_COLOR_INK;
        style.align = PARLOR_CENTRE;
    }
    if (chip->changed && boxed)
        mark_change(draw, rect, 6);
    if (chip->changed && !boxed) {
        draw->box(draw, (ParlorRect){rect.x, rect.y + rect.height, rect.width, 2},
                  (ParlorBox){PARLOR_COLOR_BRASS});
        style.color = 0xFFD782FF;
    }
    if (chip->seat != PARLOR_SPECTATOR) {
        parlor_cut_left(&rect, boxed ? 4 : 0, 0);
        ParlorRect place = parlor_cut_left(&rect, rect.height - 8, boxed ? 0 : 6);
        sheet->scene->ui->seat_badge(sheet->scene->ui, chip->seat,
                                     parlor_rect_centred(place, place.width, place.width));
    }
    draw->text(draw, chip->text, rect, style);
}

/* The legal action that fills it, or -1. */
static int move_at(const ParlorPlainScene *scene, const ParlorChip *cell)
{
    const GArray *moves = scene->picker.outcomes;
    for (guint i = 0; moves && i < moves->len; i++)
        if (g_array_index(moves, ParlorCellMove, i).offset == cell->offset)
            return g_array_index(moves, ParlorCellMove, i).index;
    return -1;
}

static void offer_cell(ParlorPlainScene *scene, const char *id, int move, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    char text[PARLOR_ACTION_TEXT];
    scene->game->rules.write_action(scene->frame->legal[move], text);
    g_autofree char *label = parlor_label_of(text);
    ParlorTouch touch = ui->touch(ui, id, rect, 0);
    ui->tooltip(ui, label);
    bool hinted = scene->frame->hint_count && scene->frame->hint[0] == scene->frame->legal[move];
    scene->draw->box(
        scene->draw, rect,
        (ParlorBox){parlor_fade(PARLOR_COLOR_BRASS, hinted ? 0.6f : 0.3f * touch.hover),
                    .edge = PARLOR_COLOR_TEXT_SOFT, .radius = 6, .dashed = true});
    if (touch.focused)
        ui->focus_ring(ui, parlor_rect_inset(rect, 3, 3), 4);
    if (touch.clicked)
        parlor_plain_play(scene, move);
}

static void draw_cell(const Sheet *sheet, const ParlorChip *cell, ParlorRect rect)
{
    ParlorPlainScene *scene = sheet->scene;
    ParlorDraw *draw = scene->draw;
    bool is_piece = cell->seat != PARLOR_SPECTATOR, is_tile = !is_piece && !cell->blank;
    draw->box(draw, rect,
              (ParlorBox){cell->hidden ? CARD_BACK
                          : is_tile    ? PARLOR_COLOR_PAPER
                                       : CELL,
                          .radius = 6});
    ParlorTextStyle style = {fmaxf(12, roundf(rect.height * 0.4f)), 700,
                             cell->hidden ? PARLOR_COLOR_TEXT : PARLOR_COLOR_INK, PARLOR_CENTRE};
    g_autofree char *text = g_strdup(cell->text);
    while (is_tile && g_utf8_strlen(text, 8) > 1 &&
           parlor_text_width(draw, text, style) > rect.width - 4)
        *g_utf8_prev_char(text + strlen(text)) = '\0';
    if (is_tile)
        draw->text(draw, text, rect, style);
    if (is_piece)
        scene->ui->seat_badge(
            scene->ui, cell->seat,
            parlor_rect_inset(rect, roundf(rect.width / 8), roundf(rect.width / 8)));
    if (cell->changed)
        mark_change(draw, parlor_rect_inset(rect, 1, 1), 5);
    int move = move_at(scene, cell);
    if (move >= 0)
        offer_cell(scene, scene->ui->id(scene->ui, "cell", (int)cell->offset), move, rect);
}

static ParlorVec2 lay_out_board(const Sheet *sheet, const ParlorFact *fact, const ParlorVec2 *at)
{
    const ParlorChip *cells = parlor_chips_of(&sheet->scene->facts, fact);
    int rows = fact->count / fact->columns;
    float pitch =
        floorf(fminf(sheet->width / (float)fact->columns,
                     sheet->scale * parlor_clamp(200 / (float)MAX(rows, fact->columns), 22, 52)));
    for (int i = 0; at && i < fact->count; i++) {
        int row = i / fact->columns;
        draw_cell(sheet, &cells[i],
                  (ParlorRect){at->x + pitch * (float)(i % fact->columns),
                               at->y + pitch * (float)row, pitch - 3, pitch - 3});
    }
    return (ParlorVec2){pitch * (float)fact->columns - 3, pitch * (float)rows - 3};
}

/* Returns its size, and draws it if there is a place. */
static ParlorVec2 lay_out_value(const Sheet *sheet, const ParlorFact *fact, const ParlorVec2 *at)
{
    if (fact->columns)
        return lay_out_board(sheet, fact, at);
    const ParlorChip *chips = parlor_chips_of(&sheet->scene->facts, fact);
    ParlorRect rect = {.height = chip_height(sheet)};
    float widest = 0;
    for (int i = 0; i < fact->count; i++) {
        rect.width = chip_width(sheet, &chips[i], fact->is_single);
        if (rect.x + rect.width > sheet->width)
            rect = (ParlorRect){0, rect.y + rect.height + CHIP_GAP, rect.width, rect.height};
        if (at)
            draw_chip(sheet, &chips[i], parlor_rect_moved(rect, at->x, at->y), fact->is_single);
        widest = fmaxf(widest, rect.x + rect.width);
        rect.x += rect.width + CHIP_GAP;
    }
    return (ParlorVec2){widest, rect.y + rect.height};
}

static bool has_gauge(const ParlorPlainScene *scene, const ParlorFact *fact)
{
    const ParlorField *field = fact->field;
    return parlor_game_is_realtime(scene->game) && fact->is_single &&
           (parlor_field_is_single(field) || field->shape == PARLOR_SHAPE_PER_SEAT) &&
           (field->type == PARLOR_TYPE_FLOAT || field->type == PARLOR_TYPE_INT) &&
           field->max > field->min + 1LL && field->max - (int64_t)field->min < MOST_GAUGED;
}

/* It follows every tick, unlike the number. */
static void draw_gauge(const ParlorPlainScene *scene, const ParlorFact *fact, ParlorRect rect)
{
    const ParlorField *field = fact->field;
    float span = (float)(field->max - field->min),
          value =
              (float)parlor_entry_load(field, (const uint8_t *)scene->frame->view + fact->offset),
          from = parlor_clamp(-(float)field->min / span, 0, 1),
          to = parlor_clamp((value - (float)field->min) / span, 0, 1);
    scene->draw->box(scene->draw, rect, (ParlorBox){0x00000060, .radius = rect.height / 2});
    rect.x += rect.width * fminf(from, to);
    rect.width = fmaxf(2, rect.width * fabsf(to - from));
    scene->draw->box(scene->draw, rect, (ParlorBox){PARLOR_COLOR_BRASS, .radius = rect.height / 2});
}

static float widest_name(const Sheet *sheet, const ParlorFact *fact)
{
    float widest = 0;
    for (int seat = 0; fact->field->type == PARLOR_TYPE_SEAT && sheet->scene->names[seat]; seat++) {
        ParlorChip chip = {.seat = seat};
        g_strlcpy(chip.text, sheet->scene->names[seat], sizeof chip.text);
        widest = fmaxf(widest, chip_width(sheet, &chip, true));
    }
    return widest;
}

/* The map shows where things are and how they move. */
static bool is_on_the_map(const ParlorPlainScene *scene, const ParlorFact *fact)
{
    return scene->reach > 0 && fact->is_single && fact->field->shape == PARLOR_SHAPE_ARRAY;
}

static ParlorVec2 tile_size(const Sheet *sheet, guint index)
{
    ParlorPlainScene *scene = sheet->scene;
    const ParlorFact *fact = parlor_fact_at(scene, index);
    ParlorVec2 size = lay_out_value(sheet, fact, NULL);
    if (fact->is_single) {
        g_array_set_size(scene->fact_widths, MAX(scene->fact_widths->len, index + 1));
        float *widest = &g_array_index(scene->fact_widths, float, index);
        *widest = fmaxf(*widest, fmaxf(size.x, widest_name(sheet, fact)) / sheet->scale);
        size.x = ceilf(*widest * sheet->scale);
    }
    if (has_gauge(scene, fact))
        size = (ParlorVec2){fmaxf(size.x, LEAST_GAUGE * sheet->scale * sheet->scale),
                            size.y + 6 * sheet->scale};
    size.x = fmaxf(size.x, parlor_text_width(scene->draw, fact->label, caption_style) + 1);
    return (ParlorVec2){fminf(size.x, sheet->width), size.y + CAPTION};
}

static void draw_tile(const Sheet *sheet, const ParlorFact *fact, ParlorRect rect)
{
    ParlorDraw *draw = sheet->scene->draw;
    draw->text(draw, fact->label, parlor_cut_top(&rect, CAPTION - 4, 4), caption_style);
    lay_out_value(sheet, fact, &(ParlorVec2){rect.x, rect.y});
    if (has_gauge(sheet->scene, fact))
        draw_gauge(sheet->scene, fact, parlor_cut_bottom(&rect, roundf(4 * sheet->scale), 0));
}

/* The facts from `*next` on that fit side by side. Returns the row's size. */
static ParlorVec2 lay_out_row(const Sheet *sheet, int owner, guint *next, const ParlorVec2 *at)
{
    const float gap = roundf((owner == PARLOR_SPECTATOR ? 26 : 16) * sheet->scale);
    ParlorVec2 row = {-gap, 0};
    for (; *next < sheet->scene->facts.facts->len; ++*next) {
        const ParlorFact *fact = parlor_fact_at(sheet->scene, *next);
        if (fact->owner != owner || is_on_the_map(sheet->scene, fact))
            continue;
        ParlorVec2 size = tile_size(sheet, *next);
        if (row.y > 0 && row.x + gap + size.x > sheet->width)
            break;
        if (at)
            draw_tile(sheet, fact, (ParlorRect){at->x + row.x + gap, at->y, size.x, size.y});
        row = (ParlorVec2){row.x + gap + size.x, fmaxf(row.y, size.y)};
    }
    return row;
}

float parlor_plain_sheet(ParlorPlainScene *scene, int owner, ParlorRect rect, float scale,
                         bool shown)
{
    const Sheet sheet = {scene, scale, rect.width};
    const float gap = roundf(10 * scale);
    float height = 0;
    for (guint next = 0; next < scene->facts.facts->len;) {
        guint first = next;
        ParlorVec2 row = lay_out_row(&sheet, owner, &next, NULL);
        /* What is large enough to be the whole picture is centred. */
        float indent =
            scale > 1 && owner == PARLOR_SPECTATOR ? roundf((rect.width - row.x) / 2) : 0;
        if (shown)
            lay_out_row(&sheet, owner, &first, &(ParlorVec2){rect.x + indent, rect.y + height});
        height += row.y > 0 ? row.y + gap : 0;
    }
    return fmaxf(0, height - gap);
}
