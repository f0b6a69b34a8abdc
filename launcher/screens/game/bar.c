#include "screens/game/bar.h"

#include "base/language.h"

enum {
    HEIGHT = 34,
    HINT_WIDTH = 300,
    MOST_ENTRIES = 4
};
static const ParlorTextStyle label_style = {13, 500, PARLOR_COLOR_TEXT_SOFT},
                             unsaved_style = {13, 600, PARLOR_COLOR_BAD};

typedef struct Entry {
    ParlorBarChoice choice;
    const char *id, *label, *key, *gamepad_button;
    const char *refusal; /* why it is disabled, or NULL */
} Entry;

static float entry_width(ParlorDraw *draw, const Entry *entry)
{
    float cap = fmaxf(22, draw->measure(draw, entry->key, 0, (ParlorTextStyle){12, 700}).x + 14);
    return ceilf(cap + draw->measure(draw, entry->label, 0, label_style).x) + 24;
}

/* Returns how many. At the bottom, where room is short, Undo is
   there only when it can be used. */
static int list_usual_entries(const ParlorGameBar *bar, Entry entries[MOST_ENTRIES])
{
    entries[0] = (Entry){PARLOR_BAR_MENU, "menu", _("Menu"), _("Esc"), bar->realtime ? "≡" : "B"};
    if (bar->online) {
        entries[1] = (Entry){PARLOR_BAR_CHAT, "chat", _("Chat"), "T", "T"};
        return 2;
    }
    entries[1] = (Entry){PARLOR_BAR_HINT,
                         "hint",
                         _("Hint"),
                         "H",
                         "Y",
                         bar->may_hint ? NULL : _("A hint is for your own turn")};
    entries[2] = (Entry){
        PARLOR_BAR_UNDO,
        "undo",
        _("Undo"),
        "U",
        "◂",
        bar->may_undo ? NULL
                      : _("Only your own steps can be undone, and none that showed something new")};
    return !bar->offers_help ? 1 : bar->on_top || bar->may_undo ? 3 : 2;
}

static int list_entries(const ParlorGameBar *bar, Entry entries[MOST_ENTRIES])
{
    int count = list_usual_entries(bar, entries);
    /* Games have the letters and the other digits. */
    if (bar->has_log)
        entries[count++] = (Entry){PARLOR_BAR_LOG, "bot_log", _("Bot log"), "0", "0"};
    return count;
}

static float unsaved_width(ParlorDraw *draw)
{
    return ceilf(draw->measure(draw, _("Not saved"), 0, unsaved_style).x) + 32;
}

ParlorRect parlor_game_bar_rect(ParlorDisplay *display, const ParlorGameBar *bar)
{
    Entry entries[MOST_ENTRIES];
    float width = bar->save_problem ? unsaved_width(display->draw) : 0;
    for (int i = list_entries(bar, entries); i-- > 0;)
        width += entry_width(display->draw, &entries[i]);
    return (ParlorRect){10, bar->on_top ? 9 : display->area.height - HEIGHT - 10, width, HEIGHT};
}

static bool draw_entry(ParlorDisplay *display, const Entry *entry, ParlorRect rect)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    ParlorTouch touch = ui->touch(ui, entry->id, rect, entry->refusal ? PARLOR_TOUCH_DISABLED : 0);
    ui->tooltip(ui, entry->refusal);
    draw->box(
        draw, rect,
        (ParlorBox){parlor_fade(PARLOR_COLOR_HOVER, touch.hover), .radius = PARLOR_BUTTON_RADIUS});
    ParlorRect row = parlor_rect_inset(rect, 6, 0);
    draw->begin_group(draw, (ParlorGroup){.transparency = entry->refusal ? 0.35f : 0});
    parlor_cut_left(&row, ui->key_cap(ui, row, entry->key, entry->gamepad_button), 8);
    draw->text(draw, entry->label, row, label_style);
    draw->end_group(draw);
    if (touch.focused)
        ui->focus_ring(ui, rect, PARLOR_BUTTON_RADIUS);
    return touch.clicked;
}

static void draw_unsaved(ParlorDisplay *display, const ParlorGameBar *bar, ParlorRect rect)
{
    ParlorDraw *draw = display->draw;
    if (!bar->realtime) {
        display->ui->touch(display->ui, "not_saved", rect, PARLOR_TOUCH_DISABLED);
        display->ui->tooltip(display->ui, bar->save_problem);
    }
    draw->image(draw, "parlor:warning", parlor_rect_centred(parlor_cut_left(&rect, 24, 0), 16, 16),
                (ParlorImageStyle){PARLOR_COLOR_BAD});
    draw->text(draw, _("Not saved"), rect, unsaved_style);
}

/* True if it is clicked away. */
static bool draw_hint(ParlorDisplay *display, const ParlorGameBar *bar, ParlorRect beside)
{
    ParlorDraw *draw = display->draw;
    const ParlorTextStyle style = {14, 600, PARLOR_COLOR_INK, .wrap = true};
    /* On top it takes the header's room, and so covers nothing that is played with. */
    g_auto(GStrv) steps = g_strsplit(bar->hint, "\n", -1);
    g_autofree char *text = g_strjoinv(bar->on_top ? "  ·  " : "\n", steps);
    float left = bar->on_top ? beside.x + beside.width + 4 : PARLOR_MARGIN;
    ParlorVec2 size = draw->measure(
        draw, text, bar->on_top ? display->area.width - left - 58 - PARLOR_MARGIN : HINT_WIDTH,
        style);
    ParlorRect paper = {left, 0, ceilf(size.x) + 58, ceilf(size.y) + 20};
    paper.width = bar->on_top ? display->area.width - left - PARLOR_MARGIN : paper.width;
    paper.y = bar->on_top ? beside.y - 2 : beside.y - paper.height - 6;
    draw->box(draw, parlor_rect_moved(paper, 0, 5),
              (ParlorBox){0x00000073, .radius = 14, .blur = 7});
    draw->box(draw, paper,
              (ParlorBox){PARLOR_COLOR_PAPER, .edge = PARLOR_COLOR_BRASS, .edge_width = 2,
                          .radius = PARLOR_BUTTON_RADIUS});
    draw->image(draw, "parlor:hint", (ParlorRect){paper.x + 12, paper.y + 9, 20, 20},
                (ParlorImageStyle){0x9A6410FF});
    draw->text(draw, text, (ParlorRect){paper.x + 42, paper.y + 10, paper.width - 54, size.y + 2},
               style);
    return !bar->thinking && display->ui->touch(display->ui, "advice", paper, 0).clicked;
}

ParlorBarChoice parlor_game_bar_draw(ParlorDisplay *display, const ParlorGameBar *bar)
{
    ParlorUi *ui = display->ui;
    const ParlorRect whole = parlor_game_bar_rect(display, bar);
    if (bar->realtime)
        display->draw->box(display->draw, whole,
                           (ParlorBox){PARLOR_COLOR_PANEL, .radius = PARLOR_BUTTON_RADIUS});
    Entry entries[MOST_ENTRIES];
    ParlorRect row = whole;
    ParlorBarChoice choice = PARLOR_BAR_NOTHING;
    for (int i = 0, count = list_entries(bar, entries); i < count; i++)
        if (draw_entry(display, &entries[i],
                       parlor_cut_left(&row, entry_width(display->draw, &entries[i]), 0)))
            choice = entries[i].choice;
    if (bar->save_problem)
        draw_unsaved(display, bar, row);
    if (bar->hint && draw_hint(display, bar, whole))
        choice = PARLOR_BAR_HINT;
    if (bar->may_hint && (ui->take_character(ui, 'h') || ui->take_command(ui, PARLOR_COMMAND_HINT)))
        choice = PARLOR_BAR_HINT;
    if (bar->may_undo && (ui->take_character(ui, 'u') || ui->take_command(ui, PARLOR_COMMAND_UNDO)))
        choice = PARLOR_BAR_UNDO;
    if (bar->online && ui->take_character(ui, 't'))
        choice = PARLOR_BAR_CHAT;
    if (bar->has_log && ui->take_character(ui, '0'))
        choice = PARLOR_BAR_LOG;
    return ui->take_command(ui, PARLOR_COMMAND_BACK) ? PARLOR_BAR_MENU : choice;
}
