#include "screens/game/dialogs.h"

#include "base/language.h"

enum {
    BUTTON = 42,
    STANDING_HEIGHT = 38,
    FIGURE_WIDTH = 78,
    WAYS_ON = 3
};
static const ParlorTextStyle dialog_title = {24, 700, .align = PARLOR_CENTRE};
static const ParlorTextStyle dialog_note = {13, 400, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE,
                                            .wrap = true};

ParlorGameChoice parlor_list_dialog(ParlorDisplay *display, const char *id, const char *title,
                                    const char *note, const ParlorMenuEntry *entries, int count)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const float width = 300, note_height = draw->measure(draw, note, width, dialog_note).y;
    ParlorRect inside = ui->begin_dialog(
        ui, id, width, 56 + note_height + (float)count * (BUTTON + PARLOR_GAP) - PARLOR_GAP);
    draw->text(draw, title, parlor_cut_top(&inside, 32, 4), dialog_title);
    draw->text(draw, note, parlor_cut_top(&inside, note_height, 20), dialog_note);
    ParlorGameChoice choice =
        ui->take_command(ui, PARLOR_COMMAND_BACK) ? entries[0].choice : PARLOR_GAME_UNDECIDED;
    for (int i = 0; i < count; i++)
        if (ui->button(ui, entries[i].id, parlor_cut_top(&inside, BUTTON, PARLOR_GAP),
                       entries[i].button))
            choice = entries[i].choice;
    ui->end_dialog(ui);
    return choice;
}

ParlorGameChoice parlor_concede_dialog(ParlorDisplay *display, bool others_play_on)
{
    const ParlorMenuEntry entries[] = {
        {"keep_playing", {_("Keep playing"), .flags = PARLOR_TOUCH_DEFAULT}, PARLOR_GAME_RESUME},
        {"confirm", {_("Concede"), "parlor:flag", PARLOR_BUTTON_RISKY}, PARLOR_GAME_CONCEDE},
    };
    return parlor_list_dialog(
        display, "conceding", _("Concede this game?"),
        others_play_on ? _("It counts as a loss. A bot takes your seat, and the others play on.")
                       : _("It ends now, and counts as a loss."),
        entries, PARLOR_COUNT(entries));
}

/* Of equal scores, whoever played on the longest comes first. */
static bool ranks_above(const ParlorResult *result, const int *last_moves, int seat, int other)
{
    int lead = parlor_seats_have(result->winners, seat) - parlor_seats_have(result->winners, other);
    lead = lead ? lead
                : parlor_seats_have(result->conceded, other) -
                      parlor_seats_have(result->conceded, seat);
    if (lead)
        return lead > 0;
    if (result->scores[seat] != result->scores[other])
        return result->scores[seat] > result->scores[other];
    return last_moves[seat] != last_moves[other] ? last_moves[seat] > last_moves[other]
                                                 : seat < other;
}

/* The figures' columns end before the score's, which is at the right of a row. */
static ParlorRect figure_cell(ParlorRect row, const ParlorBreakdown *breakdown, int index)
{
    parlor_cut_right(&row, FIGURE_WIDTH * (float)(breakdown->count - index), 0);
    return parlor_cut_right(&row, FIGURE_WIDTH, 0);
}

static void draw_figures(ParlorDisplay *display, const ParlorBreakdown *breakdown, int seat,
                         ParlorRect row)
{
    for (int i = 0; i < breakdown->count; i++) {
        int figure = breakdown->figures[seat][i];
        display->draw->text(
            display->draw,
            display->ui->format(display->ui, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(figure))),
            figure_cell(row, breakdown, i),
            (ParlorTextStyle){15, 500, figure ? PARLOR_COLOR_TEXT : PARLOR_COLOR_TEXT_DISABLED,
                              PARLOR_CENTRE});
    }
}

static void draw_standings(ParlorDisplay *display, const ParlorRecord *record,
                           const ParlorBreakdown *breakdown, ParlorRect list)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const ParlorResult *result = &record->result;
    g_auto(ParlorNames) names = parlor_record_names(record);
    int last_moves[PARLOR_MAX_SEATS] = {0};
    for (guint i = 0; i < record->moves->len; i++)
        last_moves[g_array_index(record->moves, ParlorMove, i).seat] = (int)i + 1;
    for (int seat = 0; seat < record->seat_count; seat++) {
        int rank = 0;
        for (int other = 0; other < record->seat_count; other++)
            rank += ranks_above(result, last_moves, other, seat);
        bool won = parlor_seats_have(result->winners, seat);
        ParlorRect row = {list.x, list.y + (float)rank * STANDING_HEIGHT, list.width,
                          STANDING_HEIGHT - 4};
        draw->box(draw, row,
                  (ParlorBox){won ? 0xF2BA4B24 : 0x392B2480, .edge = won ? PARLOR_COLOR_BRASS : 0,
                              .radius = PARLOR_BUTTON_RADIUS});
        row = parlor_rect_inset(row, PARLOR_GAP, 0);
        draw_figures(display, breakdown, seat, row);
        ui->seat_badge(ui, seat, parlor_rect_centred(parlor_cut_left(&row, 20, 10), 20, 20));
        draw->text(draw, ui->format(ui, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(result->scores[seat]))),
                   parlor_cut_right(&row, FIGURE_WIDTH, 4 + FIGURE_WIDTH * (float)breakdown->count),
                   (ParlorTextStyle){16, 700, .align = PARLOR_RIGHT});
        const char *remark = won                                         ? _("Winner")
                             : parlor_seats_have(result->conceded, seat) ? _("Conceded")
                                                                         : "";
        ParlorTextStyle style = {13, 600, won ? PARLOR_COLOR_BRASS : PARLOR_COLOR_TEXT_SOFT};
        draw->text(draw, remark, parlor_cut_right(&row, draw->measure(draw, remark, 0, style).x, 8),
                   style);
        draw->text(draw, names.of[seat], row, (ParlorTextStyle){15, 600});
    }
}

static ParlorMenuEntry way_on(int index)
{
    const ParlorMenuEntry ways[WAYS_ON] = {
        {"leave", {_("Back")}, PARLOR_GAME_LEAVE},
        {"watch", {_("Watch replay"), "parlor:rewind"}, PARLOR_GAME_WATCH},
        {"again",
         {_("Rematch"), "parlor:play", PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT},
         PARLOR_GAME_AGAIN},
    };
    return ways[index];
}

static float ways_on_width(ParlorUi *ui)
{
    float width = -PARLOR_GAP;
    for (int i = 0; i < WAYS_ON; i++)
        width += ui->button_width(ui, way_on(i).button) + PARLOR_GAP;
    return width;
}

static ParlorGameChoice draw_ways_on(ParlorUi *ui, ParlorRect row)
{
    ParlorGameChoice choice =
        ui->take_command(ui, PARLOR_COMMAND_BACK) ? PARLOR_GAME_LEAVE : PARLOR_GAME_UNDECIDED;
    float spare = (row.width - ways_on_width(ui)) / WAYS_ON;
    for (int i = 0; i < WAYS_ON; i++) {
        ParlorMenuEntry way = way_on(i);
        float width = roundf(ui->button_width(ui, way.button) + spare);
        if (ui->button(ui, way.id, parlor_cut_left(&row, width, PARLOR_GAP), way.button))
            choice = way.choice;
    }
    return choice;
}

ParlorRect parlor_result_bar_rect(ParlorRect area)
{
    ParlorRect room = parlor_rect_inset(area, PARLOR_MARGIN, PARLOR_MARGIN);
    return parlor_rect_centred(parlor_cut_bottom(&room, 76, 0), fminf(800, room.width), 76);
}

ParlorGameChoice parlor_result_bar(ParlorDisplay *display, const ParlorRecord *record,
                                   ParlorRect area)
{
    ParlorUi *ui = display->ui;
    ParlorRect bar = parlor_result_bar_rect(area);
    ui->panel(ui, bar, PARLOR_COLOR_CONTROL_EDGE);
    ParlorRect row = parlor_rect_centred(bar, bar.width - 40, BUTTON);
    ParlorGameChoice choice =
        draw_ways_on(ui, parlor_cut_right(&row, ways_on_width(ui), PARLOR_GAP));
    bool won = parlor_record_people(record) & record->result.winners;
    display->draw->image(display->draw, "parlor:trophy", parlor_cut_left(&row, BUTTON, PARLOR_GAP),
                         (ParlorImageStyle){won ? PARLOR_COLOR_BRASS : PARLOR_COLOR_HOVER_EDGE});
    g_autofree char *outcome = parlor_record_outcome(record);
    ParlorTextStyle style = {24, 800};
    while (style.size > 18 &&
           display->draw->measure(display->draw, outcome, 0, style).x > row.width)
        style.size -= 2;
    display->draw->text(display->draw, outcome, row, style);
    return choice;
}

ParlorGameChoice parlor_result_dialog(ParlorDisplay *display, const ParlorGame *game,
                                      const ParlorRecord *record, const ParlorBreakdown *breakdown)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    float width =
        fmaxf(fmaxf(420, ways_on_width(ui)), 360 + FIGURE_WIDTH * (float)breakdown->count);
    float list_height = (float)record->seat_count * STANDING_HEIGHT;
    ParlorRect inside =
        ui->begin_dialog(ui, "result", width, 138 + list_height + PARLOR_MARGIN + BUTTON);
    int person = parlor_record_person(record);
    bool lost =
        person != PARLOR_SPECTATOR && !(parlor_record_people(record) & record->result.winners);
    ParlorRect emblem = parlor_rect_centred(parlor_cut_top(&inside, 52, 6), 52, 52);
    if (!lost)
        draw->box(draw, emblem, (ParlorBox){0xF2BA4B47, .radius = 26, .blur = 14});
    draw->image(draw,
                lost && parlor_seats_have(record->result.conceded, person) ? "parlor:flag"
                                                                           : "parlor:trophy",
                emblem, (ParlorImageStyle){lost ? PARLOR_COLOR_HOVER_EDGE : PARLOR_COLOR_BRASS});
    g_autofree char *outcome = parlor_record_outcome(record);
    draw->text(draw, outcome, parlor_cut_top(&inside, 42, 16),
               (ParlorTextStyle){32, 800, .align = PARLOR_CENTRE});

    const char *score_name = game->plugin.score_name
                                 ? parlor_translate(game->plugin.id, game->plugin.score_name)
                                 : _("Score");
    ParlorRect head = parlor_rect_inset(parlor_cut_top(&inside, 16, 6), PARLOR_GAP, 0);
    draw->text(draw, score_name, head, (ParlorTextStyle){12, 700, .align = PARLOR_RIGHT});
    for (int i = 0; i < breakdown->count; i++)
        draw->text(draw, breakdown->names[i], figure_cell(head, breakdown, i),
                   (ParlorTextStyle){12, 600, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE});
    ParlorRect footer = parlor_cut_bottom(&inside, BUTTON, PARLOR_MARGIN);
    draw_standings(display, record, breakdown,
                   ui->begin_scroll(ui, "standings", inside, list_height));
    ui->end_scroll(ui);
    ParlorGameChoice choice = draw_ways_on(ui, footer);
    ui->end_dialog(ui);
    return choice;
}
