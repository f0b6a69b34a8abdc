#include "screens/game/bot_log.h"

#include "base/language.h"
#include "screens/parts/common.h"

enum {
    WIDTH = 320,
    NARROWEST_GAME = 960,
    LONGEST_SHOWN = 400 /* letters of a line; Copy has them all */
};

static void clear_line(gpointer line)
{
    g_free(((ParlorConsoleLine *)line)->text);
}

ParlorBotLog parlor_bot_log_create(ParlorDisplay *display, const ParlorRecord *record)
{
    ParlorBotLog log = {.display = display,
                        .names = parlor_record_names(record),
                        .seats = record->seat_count,
                        .lines = g_array_new(FALSE, FALSE, sizeof(ParlorConsoleLine)),
                        .opens_for_prints = !parlor_record_people(record)};
    g_array_set_clear_func(log.lines, clear_line);
    for (int seat = 0; seat < record->seat_count && !log.console; seat++)
        if (record->seats[seat].source)
            log.console = parlor_console_create(display->waker);
    return log;
}

void parlor_bot_log_clear(ParlorBotLog *log)
{
    parlor_console_destroy(log->console);
    parlor_names_clear(&log->names);
    g_array_unref(log->lines);
}

void parlor_bot_log_collect(ParlorBotLog *log)
{
    for (ParlorConsoleLine line; log->console && parlor_console_take(log->console, &line);) {
        g_array_append_val(log->lines, line);
        log->open |= line.kind != PARLOR_LINE_PRINTED || log->opens_for_prints;
        log->opens_for_prints = false;
    }
    if (log->lines->len > PARLOR_CONSOLE_LINES)
        g_array_remove_range(log->lines, 0, log->lines->len - PARLOR_CONSOLE_LINES);
}

ParlorRect parlor_bot_log_leaves(const ParlorBotLog *log)
{
    ParlorRect area = log->display->area;
    if (log->open && area.width >= NARROWEST_GAME + WIDTH)
        area.width -= WIDTH;
    return area;
}

GArray *parlor_bot_log_marks(const ParlorBotLog *log)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(ParlorMark));
    for (int seat = 0; log->open && seat < log->seats; seat++) {
        g_autoptr(GArray) marks = parlor_console_marks(log->console, seat);
        for (guint i = 0; i < marks->len; i++) {
            ParlorMark mark = g_array_index(marks, ParlorMark, i);
            mark.color = mark.color ? mark.color : parlor_seat_color(seat);
            g_array_append_val(all, mark);
        }
    }
    return all;
}

static const ParlorConsoleLine *line_at(const ParlorBotLog *log, int index)
{
    return &g_array_index(log->lines, ParlorConsoleLine, index);
}

static const char *shown_text(ParlorUi *ui, const char *text)
{
    if (g_utf8_strlen(text, -1) <= LONGEST_SHOWN)
        return text;
    return parlor_frame_text(ui, "%.*s…",
                             (int)(g_utf8_offset_to_pointer(text, LONGEST_SHOWN) - text), text);
}

static void draw_lines(const ParlorBotLog *log, ParlorRect room)
{
    static const ParlorColor by_kind[] = {[PARLOR_LINE_PRINTED] = PARLOR_COLOR_TEXT,
                                          [PARLOR_LINE_NEWS] = PARLOR_COLOR_GOOD,
                                          [PARLOR_LINE_PROBLEM] = PARLOR_COLOR_BAD};
    int count = (int)log->lines->len;
    g_autofree ParlorLogLine *lines = g_new(ParlorLogLine, log->lines->len);
    g_autofree ParlorColor *colors = g_new(ParlorColor, log->lines->len);
    for (int i = 0; i < count; i++) {
        const ParlorConsoleLine *line = line_at(log, i);
        lines[i] = (ParlorLogLine){shown_text(log->display->ui, line->text), line->seat};
        colors[i] = by_kind[line->kind];
    }
    parlor_toolkit_log(log->display->toolkit, "bot_lines", room, lines, colors, count);
}

static void copy_lines(const ParlorBotLog *log)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < (int)log->lines->len; i++) {
        if (i == 0 || line_at(log, i)->seat != line_at(log, i - 1)->seat)
            g_string_append_printf(text, "%s:\n", log->names.of[line_at(log, i)->seat]);
        g_string_append_printf(text, "  %s\n", line_at(log, i)->text);
    }
    parlor_window_copy(log->display->window, text->str);
    parlor_toolkit_notify(log->display->toolkit, _("The log is copied."));
}

void parlor_bot_log_draw(ParlorBotLog *log, bool has_buttons)
{
    if (!log->open)
        return;
    ParlorUi *ui = log->display->ui;
    ParlorDraw *draw = log->display->draw;
    ParlorRect area = log->display->area, room = parlor_cut_right(&area, WIDTH, 0);
    draw->box(draw, room, (ParlorBox){PARLOR_COLOR_PANEL});
    draw->box(draw, (ParlorRect){room.x, room.y, 1, room.height},
              (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
    room = parlor_rect_inset(room, 14, 10);
    ParlorRect head = parlor_cut_top(&room, 34, 8);
    ParlorButton close = {NULL, "parlor:close", PARLOR_BUTTON_QUIET, .tooltip = _("Close")},
                 copy = {NULL, "parlor:copy", PARLOR_BUTTON_QUIET, .tooltip = _("Copy the log")};
    if (has_buttons && ui->button(ui, "close_log", parlor_cut_right(&head, 34, 4), close))
        log->open = false;
    if (has_buttons && ui->button(ui, "copy_log", parlor_cut_right(&head, 34, 4), copy))
        copy_lines(log);
    ui->caption(ui, _("Bots' log"), head);
    if (log->lines->len > 0)
        draw_lines(log, room);
    else
        draw->text(draw,
                   _("What a bot prints shows here, and so do its errors. Save its file, and it is "
                     "loaded anew."),
                   room, (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT, .wrap = true});
}

ParlorGameChoice parlor_draw_result_by_log(ParlorBotLog *log, const ParlorStage *stage)
{
    ParlorDisplay *display = log->display;
    ParlorRect area = display->area;
    area.width -= WIDTH;
    ParlorGameChoice choice =
        log->open ? parlor_result_bar(display, parlor_stage_match(stage)->record, area)
                  : parlor_draw_result(display, stage);
    log->open ^= log->console && display->ui->take_character(display->ui, '0');
    return choice;
}
