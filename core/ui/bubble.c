/* The bubble of a prompt: where it goes, how it looks, and the input that dismisses it. */
#include "ui/state.h"

enum {
    TEXT_WIDTH = 250,
    PADDING = 12,
    ICON_ROOM = 28,
    KEY_ROOM = 38,
    RADIUS = 12,
    POINTER = 10, /* its length, and half its base */
    DISTANCE = POINTER + 6,
    EDGE = 8,
    USUAL_TOP = 104,
    SIDES = 4,
    SHIFTS = 3
};
static const ParlorTextStyle text_style = {14, 600, PARLOR_COLOR_INK, .wrap = true};
static const ParlorColor SOFT_INK = 0x6E5A48FF, DARK_BRASS = 0x9A6410FF;

void parlor_toolkit_offer_bubble(ParlorToolkit *toolkit, const char *id, const char *text,
                                 ParlorRect about)
{
    ParlorBubble *bubble = &toolkit->bubble;
    bubble->id = toolkit->ui.keep(&toolkit->ui, id);
    bubble->text = toolkit->ui.keep(&toolkit->ui, text);
    bubble->about = parlor_rect_common(about, toolkit->area);
    bubble->depth = toolkit->depth;
}

ParlorBubbleNews parlor_toolkit_bubble_news(const ParlorToolkit *toolkit)
{
    return toolkit->bubble.news;
}

void parlor_begin_bubble(ParlorToolkit *toolkit, double seconds)
{
    ParlorBubble *bubble = &toolkit->bubble;
    ParlorInput *input = &toolkit->input;
    bool clicked = bubble->shown && input->pressed && parlor_rect_has(bubble->rect, input->pointer);
    bubble->news =
        (ParlorBubbleNews){bubble->shown ? seconds : 0,
                           clicked || (bubble->shown && input->command == PARLOR_COMMAND_DISMISS)};
    input->pressed &= !clicked;
    parlor_list_texts(toolkit, toolkit->reporting || bubble->id);
    bubble->id = NULL;
}

static bool has_area(ParlorRect rect)
{
    return rect.width > 0 && rect.height > 0;
}

static float covered(ParlorRect rect, ParlorRect other)
{
    ParlorRect common = parlor_rect_common(rect, other);
    return has_area(common) ? common.width * common.height : 0;
}

/* Above, below, right and left; each in the middle and then shifted either way. */
static ParlorRect find_place(const ParlorToolkit *toolkit, ParlorVec2 size, int place)
{
    ParlorRect about = toolkit->bubble.about, area = toolkit->area;
    int side = place % SIDES;
    float shift = (float[SHIFTS]){0, 1, -1}[place / SIDES];
    ParlorRect rect = parlor_rect_centred(has_area(about) ? about : area, size.x, size.y);
    if (!has_area(about)) {
        rect.x += shift * area.width / 2;
        rect.y = USUAL_TOP + (float)side * (size.y + PARLOR_GAP);
    } else if (side < 2) {
        rect.x += shift * fmaxf(size.x / 2 - RADIUS - POINTER, (about.width - size.x) / 2);
        rect.y = side ? about.y + about.height + DISTANCE : about.y - DISTANCE - size.y;
    } else {
        rect.x = side == 2 ? about.x + about.width + DISTANCE : about.x - DISTANCE - size.x;
        rect.y += shift * fmaxf(size.y / 2 - RADIUS - POINTER, (about.height - size.y) / 2);
    }
    rect.x = roundf(parlor_clamp(rect.x, EDGE, area.width - size.x - EDGE));
    rect.y = roundf(parlor_clamp(rect.y, EDGE, area.height - size.y - EDGE));
    return rect;
}

static float covered_items(const ParlorToolkit *toolkit, const GArray *items, ParlorRect rect)
{
    float sum = 0;
    for (guint i = 0; i < items->len; i++) {
        const ParlorItem *item = &g_array_index(items, ParlorItem, i);
        if (item->depth == toolkit->depth)
            sum += covered(rect, parlor_rect_common(item->rect, item->clip));
    }
    return sum;
}

/* It keeps its place unless another is much better, so that it does not hop about. */
static ParlorRect choose_place(ParlorToolkit *toolkit, ParlorVec2 size)
{
    ParlorBubble *bubble = &toolkit->bubble;
    bool fresh = false;
    ParlorMemory *kept = parlor_recall(toolkit, "bubble", bubble->id, &fresh);
    int best = 0;
    float least = INFINITY;
    for (int place = 0; place < SIDES * SHIFTS; place++) {
        ParlorRect rect = find_place(toolkit, size, place);
        float cost = 10000 * covered(rect, bubble->about) +
                     8 * covered_items(toolkit, toolkit->controls, rect) +
                     8 * covered_items(toolkit, toolkit->texts, rect) +
                     covered_items(toolkit, toolkit->panels, rect) / 4 + (float)place;
        if (!fresh && place == (int)kept->target)
            cost -= size.x * size.y;
        if (cost < least) {
            least = cost;
            best = place;
        }
    }
    kept->target = (float)best;
    return find_place(toolkit, size, best);
}

static void draw_pointer(ParlorDraw *draw, ParlorRect rect, ParlorRect about)
{
    ParlorVec2 aim = {
        (fmaxf(rect.x, about.x) + fminf(rect.x + rect.width, about.x + about.width)) / 2,
        (fmaxf(rect.y, about.y) + fminf(rect.y + rect.height, about.y + about.height)) / 2};
    bool above = rect.y + rect.height <= about.y, below = rect.y >= about.y + about.height,
         left = rect.x + rect.width <= about.x, right = rect.x >= about.x + about.width;
    if (!has_area(about) || !(above || below || left || right))
        return;
    ParlorRect flat = parlor_rect_inset(rect, RADIUS + POINTER, RADIUS + POINTER - 2);
    ParlorVec2 base = {parlor_clamp(aim.x, flat.x, flat.x + flat.width),
                       parlor_clamp(aim.y, flat.y, flat.y + flat.height)},
               out = {0};
    if (above || below) {
        out.y = above ? 1 : -1;
        base.y = above ? rect.y + rect.height - 2 : rect.y + 2;
    } else {
        out.x = left ? 1 : -1;
        base.x = left ? rect.x + rect.width - 2 : rect.x + 2;
    }
    /* A fan of strokes is a triangle with a soft tip, whichever way it points. */
    ParlorVec2 tip = {base.x + out.x * POINTER, base.y + out.y * POINTER};
    for (int across = 1 - POINTER; across < POINTER; across += 2)
        draw->line(draw,
                   (ParlorVec2){base.x + out.y * (float)across, base.y + out.x * (float)across},
                   tip, 3, PARLOR_COLOR_PAPER);
}

static void draw_way_out(const ParlorToolkit *toolkit, ParlorRect rect)
{
    ParlorDraw *draw = toolkit->draw;
    const ParlorInput *input = &toolkit->input;
    bool gamepad = input->device == PARLOR_GAMEPAD;
    if (input->device == PARLOR_MOUSE) {
        bool pointed = parlor_rect_has(toolkit->bubble.rect, input->pointer);
        draw->image(draw, "parlor:close", parlor_rect_centred(rect, 16, 16),
                    (ParlorImageStyle){pointed ? PARLOR_COLOR_INK : SOFT_INK});
        return;
    }
    draw->box(draw, rect, (ParlorBox){.edge = SOFT_INK, .radius = gamepad ? 10 : 6});
    draw->text(draw, gamepad ? "R3" : "F1", rect,
               (ParlorTextStyle){12, 700, SOFT_INK, PARLOR_CENTRE});
}

void parlor_draw_bubble(ParlorToolkit *toolkit)
{
    ParlorBubble *bubble = &toolkit->bubble;
    ParlorDraw *draw = toolkit->draw;
    /* Its place depends on the texts, which are listed from the frame after it is first offered. */
    if (bubble->id && !toolkit->lists_texts)
        toolkit->ui.redraw_in(&toolkit->ui, 0);
    bubble->shown = bubble->id && toolkit->lists_texts && bubble->depth == toolkit->depth;
    if (!bubble->shown)
        return;
    ParlorVec2 words = draw->measure(draw, bubble->text, TEXT_WIDTH, text_style);
    words = (ParlorVec2){ceilf(words.x) + 2, ceilf(words.y)};
    ParlorRect rect = bubble->rect =
        choose_place(toolkit, (ParlorVec2){words.x + ICON_ROOM + KEY_ROOM + 2 * PADDING,
                                           fmaxf(words.y, 20) + 2 * PADDING});
    guint texts = toolkit->texts->len;
    float opacity =
        parlor_ease_opacity(toolkit, parlor_part_id(toolkit, bubble->id, "bubble"), 0.18f);
    draw->begin_group(draw, (ParlorGroup){.transparency = 1 - opacity});
    parlor_draw_shadow(draw, rect, RADIUS);
    draw_pointer(draw, rect, bubble->about);
    draw->box(draw, rect, (ParlorBox){PARLOR_COLOR_PAPER, .radius = RADIUS});
    ParlorRect inside = parlor_rect_inset(rect, PADDING, PADDING);
    draw->image(draw, "parlor:book", (ParlorRect){inside.x, inside.y + 1, 18, 18},
                (ParlorImageStyle){DARK_BRASS});
    draw_way_out(toolkit, (ParlorRect){inside.x + inside.width - 28, inside.y, 28, 20});
    draw->text(draw, bubble->text,
               (ParlorRect){inside.x + ICON_ROOM, inside.y + 1, words.x, words.y + 2}, text_style);
    draw->end_group(draw);
    /* The report lists it by itself, as it may lie over other texts. */
    g_array_set_size(toolkit->texts, texts);
}
