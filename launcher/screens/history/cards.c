#include "screens/history/cards.h"

#include "base/language.h"
#include "screens/shelf/cards.h"

enum {
    PLAYER_HEIGHT = 26,
    MOST_COVERS = 4,
    MOST_REFUSALS = 100
};

static const char *take_text(ParlorUi *ui, char *owned)
{
    g_autofree char *text = owned;
    return text ? ui->keep(ui, text) : NULL;
}

static const char *tell_game(const ParlorMatchCard *card)
{
    const ParlorGame *game = parlor_catalog_find(card->catalog, card->stored->game, NULL);
    return game ? parlor_game_name(game) : card->stored->game;
}

static const char *tell_lack(const ParlorMatchCard *card)
{
    return take_text(card->display->ui, parlor_stored_match_lack(card->stored, card->catalog));
}

static const char *tell_outcome(const ParlorMatchCard *card)
{
    const ParlorRecord *record = card->stored->record;
    return record ? take_text(card->display->ui, parlor_record_outcome(record))
                  : _("Cannot be read");
}

static const char *tell_date(const ParlorMatchCard *card)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local(),
                         time = g_date_time_new_from_unix_local(card->stored->updated_ms / 1000);
    if (!time)
        return "";
    bool this_year = g_date_time_get_year(time) == g_date_time_get_year(now);
    const char *form = this_year ? _("%-d %b, %H:%M") : _("%-d %b %Y");
    if (this_year && g_date_time_get_day_of_year(time) == g_date_time_get_day_of_year(now))
        form = _("Today, %H:%M");
    return take_text(card->display->ui, g_date_time_format(time, form));
}

/* As many names as fit, people first, and then how many more there are. */
static const char *tell_players(const ParlorMatchCard *card, float width, ParlorTextStyle style)
{
    ParlorUi *ui = card->display->ui;
    ParlorDraw *draw = card->display->draw;
    const ParlorRecord *record = card->stored->record;
    g_auto(ParlorNames) names = parlor_record_names(record);
    g_autoptr(GString) listed = g_string_new(NULL);
    const char *best = ui->format(
        ui, PARLOR_PLURAL("{0} player", "{0} players", PARLOR_NUMBER(record->seat_count)));
    for (int i = 0, rest = record->seat_count; i < 2 * record->seat_count; i++) {
        int seat = i % record->seat_count;
        if ((*record->seats[seat].bot != '\0') != (i >= record->seat_count))
            continue;
        g_string_append_printf(listed, "%s%s", listed->len ? ", " : "", names.of[seat]);
        const char *text =
            --rest ? ui->format(ui, PARLOR_MESSAGE("{0} and {1} more", PARLOR_TEXT(listed->str),
                                                   PARLOR_NUMBER(rest)))
                   : ui->keep(ui, listed->str);
        if (draw->measure(draw, text, 0, style).x <= width)
            best = text;
    }
    return best;
}

/* At the right of `row`, with an icon, so that the colour is not all that tells. */
static void draw_outcome(const ParlorMatchCard *card, ParlorRect *row, float widest, bool greyed)
{
    ParlorDraw *draw = card->display->draw;
    const ParlorRecord *record = card->stored->record;
    bool won = record && record->result.winners & parlor_record_people(record),
         goes_on = record && !record->finished;
    ParlorColor color = greyed    ? PARLOR_COLOR_TEXT_DISABLED
                        : won     ? PARLOR_COLOR_GOOD
                        : goes_on ? PARLOR_COLOR_BRASS
                                  : PARLOR_COLOR_TEXT_SOFT;
    const char *icon = won ? "parlor:trophy" : goes_on ? "parlor:pause" : "parlor:flag";
    ParlorTextStyle style = {13, 600, color};
    const char *text = tell_outcome(card);
    float width = fminf(ceilf(draw->measure(draw, text, 0, style).x) + 1, widest - 20);
    draw->text(draw, text, parlor_cut_right(row, width, 6), style);
    draw->image(draw, icon, parlor_rect_centred(parlor_cut_right(row, 14, 8), 14, 14),
                (ParlorImageStyle){color});
}

static void draw_picture(const ParlorMatchCard *card, ParlorRect rect, float radius, bool greyed)
{
    ParlorDraw *draw = card->display->draw;
    parlor_album_draw(card->album, card->stored, rect, radius);
    draw->box(draw, rect,
              (ParlorBox){greyed ? 0x271D19B0 : 0, .edge = 0xF6ECDC24, .radius = radius});
}

void parlor_draw_match_row(const ParlorMatchCard *card, ParlorRect rect)
{
    ParlorDraw *draw = card->display->draw;
    ParlorUi *ui = card->display->ui;
    const char *lack = tell_lack(card), *date = tell_date(card);
    bool roomy = rect.width > 480;
    rect = parlor_rect_inset(rect, 8, 8);
    draw_picture(card, parlor_cut_left(&rect, roundf(rect.height * (roomy ? 16.f / 9 : 1.2f)), 12),
                 6, lack != NULL);
    parlor_cut_right(&rect, 6, 0);
    ParlorRect lower = parlor_rect_centred(rect, rect.width, 42),
               upper = parlor_cut_top(&lower, 22, 2);
    ParlorTextStyle title = {15, 700, lack ? PARLOR_COLOR_TEXT_DISABLED : 0},
                    body = {13, 400, lack ? PARLOR_COLOR_TEXT_DISABLED : PARLOR_COLOR_TEXT_SOFT},
                    small = {12, 400, PARLOR_COLOR_TEXT_DISABLED, PARLOR_RIGHT};
    float name_width = draw->measure(draw, tell_game(card), 0, title).x;
    draw_outcome(card, &upper, fmaxf(upper.width / 2, upper.width - name_width - 10), lack != NULL);
    draw->text(draw, tell_game(card), upper, title);
    if (card->stored->imported && roomy)
        date = ui->format(ui, PARLOR_MESSAGE("Imported · {0}", PARLOR_TEXT(date)));
    draw->text(draw, date, parlor_cut_right(&lower, draw->measure(draw, date, 0, small).x + 2, 10),
               small);
    if (lack && draw->measure(draw, lack, 0, body).x > lower.width)
        lack = !card->stored->record                                          ? ""
               : parlor_catalog_find(card->catalog, card->stored->game, NULL) ? _("Needs an update")
                                                                              : _("Not installed");
    draw->text(draw, lack ? lack : tell_players(card, lower.width, body), lower, body);
}

static void draw_player(const ParlorMatchCard *card, int seat, const char *name, ParlorRect row)
{
    ParlorDraw *draw = card->display->draw;
    ParlorUi *ui = card->display->ui;
    const ParlorRecord *record = card->stored->record;
    bool won = parlor_seats_have(record->result.winners, seat);
    ParlorTextStyle style = {14, won ? 700 : 500, won ? 0 : PARLOR_COLOR_TEXT_SOFT};
    ui->seat_badge(ui, seat, parlor_rect_centred(parlor_cut_left(&row, 18, 8), 18, 18));
    if (record->finished) {
        const char *score =
            ui->format(ui, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(record->result.scores[seat])));
        draw->text(draw, score,
                   parlor_cut_right(&row, draw->measure(draw, score, 0, style).x + 2, 8), style);
    }
    if (won)
        draw->image(draw, "parlor:trophy",
                    parlor_rect_centred(parlor_cut_right(&row, 15, 4), 15, 15),
                    (ParlorImageStyle){PARLOR_COLOR_BRASS});
    draw->text(draw, ui->shorten(ui, name, row.width, style), row, style);
}

static void draw_players(const ParlorMatchCard *card, ParlorRect rect)
{
    const ParlorRecord *record = card->stored->record;
    g_auto(ParlorNames) names = parlor_record_names(record);
    int fitting = MAX(1, (int)(rect.height / 20)),
        columns = (record->seat_count + fitting - 1) / fitting,
        rows = (record->seat_count + columns - 1) / columns;
    float height = fminf(PLAYER_HEIGHT, floorf(rect.height / (float)rows));
    for (int seat = 0; seat < record->seat_count; seat++) {
        ParlorRect column = parlor_column(rect, seat / rows, columns, 24);
        draw_player(
            card, seat, names.of[seat],
            (ParlorRect){column.x, column.y + (float)(seat % rows) * height, column.width, height});
    }
}

const char *parlor_match_panel_lead(const ParlorStoredMatch *stored)
{
    return stored->deleted ? "restore" : stored->finished ? "watch" : "resume";
}

static ParlorButton unless(const char *why_not, ParlorButton button)
{
    button.flags = why_not ? PARLOR_TOUCH_DISABLED : 0;
    button.tooltip = why_not;
    return button;
}

static ParlorTaskKind draw_buttons(const ParlorMatchCard *card, ParlorRect *rest, const char *lack)
{
    ParlorUi *ui = card->display->ui;
    const ParlorStoredMatch *stored = card->stored;
    const char *lead = parlor_match_panel_lead(stored);
    ParlorRect lower = parlor_cut_bottom(rest, PARLOR_BUTTON_HEIGHT, 10);
    if (stored->deleted)
        return ui->button(ui, lead, lower,
                          (ParlorButton){_("Restore"), "parlor:undo", PARLOR_BUTTON_LEAD})
                   ? PARLOR_TASK_RESTORE
                   : PARLOR_NO_TASK;
    ParlorRect upper = parlor_cut_bottom(rest, PARLOR_BUTTON_HEIGHT, 10);
    const char *no_export = !stored->record     ? lack
                            : !stored->finished ? _("Only a finished match has a replay file")
                                                : NULL;
    ParlorButton open = {stored->finished ? _("Watch") : _("Resume"),
                         stored->finished ? "parlor:eye" : "parlor:play", PARLOR_BUTTON_LEAD};
    ParlorTaskKind asked = PARLOR_NO_TASK;
    if (ui->button(ui, lead, parlor_column(upper, 0, 2, 10), unless(lack, open)))
        asked = PARLOR_TASK_OPEN;
    if (ui->button(ui, "again", parlor_column(upper, 1, 2, 10),
                   unless(lack, (ParlorButton){_("Play again"), "parlor:undo"})))
        asked = PARLOR_TASK_PLAY_AGAIN;
    if (ui->button(ui, "export", parlor_column(lower, 0, 2, 10),
                   unless(no_export, (ParlorButton){_("Export"), "parlor:export"})))
        asked = PARLOR_TASK_EXPORT;
    if (ui->button(ui, "delete", parlor_column(lower, 1, 2, 10),
                   (ParlorButton){_("Delete"), "parlor:trash"}))
        asked = PARLOR_TASK_DELETE;
    return asked;
}

ParlorTaskKind parlor_draw_match_panel(const ParlorMatchCard *card, ParlorRect rect)
{
    ParlorDraw *draw = card->display->draw;
    ParlorUi *ui = card->display->ui;
    const char *lack = tell_lack(card), *date = tell_date(card);
    ui->panel(ui, rect, 0);
    rect = parlor_rect_inset(rect, PARLOR_MARGIN, PARLOR_MARGIN);
    float height = roundf(fminf(rect.width * 9 / 16, rect.height - 250));
    draw_picture(card, parlor_cut_top(&rect, height, PARLOR_GAP), PARLOR_BUTTON_RADIUS,
                 lack != NULL);
    ParlorRect line = parlor_cut_top(&rect, 16, 0);
    ParlorTextStyle small = {12, 400, PARLOR_COLOR_TEXT_DISABLED, PARLOR_RIGHT};
    if (card->stored->imported)
        date = ui->format(ui, PARLOR_MESSAGE("Imported · {0}", PARLOR_TEXT(date)));
    draw->text(draw, date, parlor_cut_right(&line, draw->measure(draw, date, 0, small).x + 2, 8),
               small);
    draw->text(draw, tell_game(card), line,
               (ParlorTextStyle){12, 700, PARLOR_COLOR_BRASS, .capitals = true});
    draw->text(draw, tell_outcome(card), parlor_cut_top(&rect, 32, 4), (ParlorTextStyle){22, 700});
    ParlorTaskKind asked = draw_buttons(card, &rect, lack);
    if (lack) {
        ParlorTextStyle style = {13, 500, PARLOR_COLOR_BAD, .wrap = true};
        draw->text(draw, lack,
                   parlor_cut_top(&rect, draw->measure(draw, lack, rect.width, style).y, 6), style);
    }
    if (card->stored->record)
        draw_players(card, rect);
    return asked;
}

ParlorRect parlor_draw_no_matches(ParlorDisplay *display, const GPtrArray *games, ParlorRect rect,
                                  const char *title, const char *text)
{
    ParlorDraw *draw = display->draw;
    draw->box(draw, rect,
              (ParlorBox){0x271D1966, .edge = PARLOR_COLOR_PANEL_EDGE, .edge_width = 1.5f,
                          .radius = PARLOR_PANEL_RADIUS, .dashed = true});
    ParlorTextStyle body = {15, 400, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE, .wrap = true};
    int count = (int)MIN(games->len, MOST_COVERS);
    float width = 460, height = draw->measure(draw, text, width, body).y,
          cover = fminf(208, floorf((rect.width - 64) / MOST_COVERS) - PARLOR_GAP);
    ParlorRect column = parlor_rect_centred(rect, width, 152 + 128 + height);
    ParlorRect covers = parlor_rect_centred(parlor_cut_top(&column, 124, 28),
                                            (float)count * (cover + PARLOR_GAP) - PARLOR_GAP,
                                            roundf(cover * 0.58f));
    draw->box(draw, covers, (ParlorBox){0xF2BA4B24, .radius = 40, .blur = 48});
    for (int i = 0; i < count; i++) {
        ParlorRect place = parlor_cut_left(&covers, cover, PARLOR_GAP);
        parlor_draw_cover(display, games->pdata[i], place, PARLOR_BUTTON_RADIUS);
        draw->box(draw, place,
                  (ParlorBox){.edge = PARLOR_COLOR_CONTROL_EDGE, .radius = PARLOR_BUTTON_RADIUS});
    }
    draw->text(draw, title, parlor_cut_top(&column, 34, 8),
               (ParlorTextStyle){24, 700, .align = PARLOR_CENTRE});
    draw->text(draw, text, parlor_cut_top(&column, height, 24), body);
    return parlor_cut_top(&column, 42, 0);
}

bool parlor_draw_refusals(ParlorDisplay *display, const GPtrArray *refusals)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const float width = 560;
    ParlorTextStyle style = {14, 400, PARLOR_COLOR_TEXT_SOFT, .wrap = true};
    guint count = MIN(refusals->len, MOST_REFUSALS);
    float height = 0;
    for (guint i = 0; i < count; i++)
        height += draw->measure(draw, refusals->pdata[i], width - 28, style).y + PARLOR_GAP;
    ParlorRect inside = ui->begin_dialog(ui, "refusals", width, 100 + fminf(height, 360));
    draw->text(
        draw,
        ui->format(ui, PARLOR_PLURAL("{0} file was not imported", "{0} files were not imported",
                                     PARLOR_NUMBER(refusals->len))),
        parlor_cut_top(&inside, 34, PARLOR_GAP), (ParlorTextStyle){24, 700});
    ParlorRect footer = parlor_cut_bottom(&inside, 42, PARLOR_GAP),
               content = ui->begin_scroll(ui, "refused", inside, height);
    for (guint i = 0; i < count; i++) {
        ParlorRect line = parlor_cut_top(
            &content, draw->measure(draw, refusals->pdata[i], width - 28, style).y, PARLOR_GAP);
        draw->image(draw, "parlor:warning",
                    (ParlorRect){parlor_cut_left(&line, 18, 10).x, line.y, 18, 18},
                    (ParlorImageStyle){PARLOR_COLOR_BAD});
        draw->text(draw, refusals->pdata[i], line, style);
    }
    ui->end_scroll(ui);
    bool closed =
        ui->button(ui, "close", parlor_cut_right(&footer, 128, 0),
                   (ParlorButton){_("Close"), NULL, PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT}) ||
        ui->take_command(ui, PARLOR_COMMAND_BACK);
    ui->end_dialog(ui);
    return !closed;
}
