/* A view as the rules tell it. Their lines are meant for a terminal, so drawings keep its grid. */
#include "stage/plain/scene.h"

enum {
    COLUMN_GAP = 28,
    LEAST_COLUMN = 400
};

/* It has no word: no two small letters, or letters of a script with no capitals, in a row. */
static bool is_drawing(const char *line)
{
    int letters = 0;
    for (; *line && letters < 2; line = g_utf8_find_next_char(line, NULL)) {
        gunichar letter = g_utf8_get_char_validated(line, -1);
        letters = g_unichar_isalpha(letter) && !g_unichar_isupper(letter) ? letters + 1 : 0;
    }
    return letters < 2;
}

static float lay_out_line(const ParlorPlainScene *scene, const char *told, ParlorRect rect,
                          float size, bool shown)
{
    ParlorDraw *draw = scene->draw;
    g_autofree char *line = g_utf8_make_valid(told, -1);
    const float cell = roundf(size * 0.6f), height = roundf(size * 1.25f);
    if (is_drawing(line)) {
        for (const char *at = line; shown && *at && rect.width >= cell; at = g_utf8_next_char(at)) {
            g_autofree char *letter = g_utf8_substring(at, 0, 1);
            ParlorRect place = {parlor_cut_left(&rect, cell, 0).x, rect.y, cell, height};
            if (*at != ' ')
                draw->text(draw, letter, parlor_rect_inset(place, -cell / 2, 0),
                           (ParlorTextStyle){size - 1, 600, .align = PARLOR_CENTRE});
        }
        return height;
    }
    size_t indent = strspn(line, " ");
    ParlorTextStyle style = {size, indent ? 400 : 600, .wrap = true};
    parlor_cut_left(&rect, cell * (float)MIN(indent, 8), 0);
    rect.height = ceilf(draw->measure(draw, line + indent, rect.width, style).y);
    if (shown)
        draw->text(draw, line + indent, rect, style);
    return rect.height + 2;
}

/* The line at which a second column best starts. One that is indented belongs to the one before. */
static guint find_break(const ParlorPlainScene *scene, ParlorRect column, float size)
{
    const GPtrArray *lines = scene->lines;
    float below = 0, above = 0;
    for (guint i = 0; i < lines->len; i++)
        below += lay_out_line(scene, lines->pdata[i], column, size, false);
    float least = below;
    guint best = lines->len;
    for (guint i = 0; i < lines->len; i++) {
        const char *line = lines->pdata[i];
        if (*line != ' ' && !is_drawing(line) && fmaxf(above, below) < least) {
            least = fmaxf(above, below);
            best = i;
        }
        float height = lay_out_line(scene, line, column, size, false);
        above += height;
        below -= height;
    }
    return best;
}

static ParlorRect centred(const ParlorPlainScene *scene, ParlorRect rect, float size)
{
    float widest = 0;
    for (guint i = 0; i < scene->lines->len; i++) {
        const char *line = scene->lines->pdata[i];
        widest = fmaxf(widest, is_drawing(line) ? size * (float)g_utf8_strlen(line, -1)
                                                : parlor_text_width(scene->draw, line,
                                                                    (ParlorTextStyle){size, 600}));
    }
    parlor_cut_left(&rect, fmaxf(0, 40 * floorf((rect.width - widest) / 80) - 40), 0);
    return rect;
}

float parlor_plain_words(ParlorPlainScene *scene, ParlorRect rect, float scale, bool shown)
{
    const GPtrArray *lines = scene->lines;
    const float size = roundf(8 + 6 * scale);
    bool in_two = scale <= 1 && rect.width >= 2 * LEAST_COLUMN + COLUMN_GAP;
    ParlorRect place = in_two ? parlor_column(rect, 0, 2, COLUMN_GAP) : centred(scene, rect, size);
    guint second = in_two ? find_break(scene, place, size) : lines->len;
    float tallest = 0;
    for (guint i = 0; i < lines->len; i++) {
        place = i == second ? parlor_column(rect, 1, 2, COLUMN_GAP) : place;
        place.y += lay_out_line(scene, lines->pdata[i], place, size, shown);
        tallest = fmaxf(tallest, place.y - rect.y);
    }
    return tallest;
}
