#include "screens/bots/cards.h"

#include "base/language.h"
#include "screens/bots/views.h"
#include "screens/parts/common.h"
#include "screens/shelf/cards.h"

enum {
    CARD_HEIGHT = 64,
    CARD_GAP = 8,
    LEAST_CARD_WIDTH = 260,
    BUTTON_WIDTH = 136
};

const ParlorTournamentEntry *parlor_board_entry(const ParlorBoard *board)
{
    for (guint i = 0; i < board->entries->len; i++)
        if (((const ParlorTournamentEntry *)board->entries->pdata[i])->id == board->id)
            return board->entries->pdata[i];
    return NULL;
}

static const char *tell_state(ParlorUi *ui, const ParlorTournamentEntry *entry)
{
    if (!entry->plan)
        return _("Damaged");
    ParlorArgument played = PARLOR_NUMBER(entry->played);
    return ui->format(
        ui, entry->running    ? PARLOR_PLURAL("Playing · {0} game", "Playing · {0} games", played)
            : entry->finished ? PARLOR_PLURAL("Finished · {0} game", "Finished · {0} games", played)
                              : PARLOR_PLURAL("Stopped · {0} game", "Stopped · {0} games", played));
}

static const char *tell_start(ParlorUi *ui, const ParlorTournamentEntry *entry)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(entry->started_ms / 1000);
    g_autofree char *date = time ? g_date_time_format(time, _("%-d %b, %H:%M")) : g_strdup("");
    return ui->format(ui, PARLOR_PLURAL("{0} bot · {1}", "{0} bots · {1}",
                                        PARLOR_NUMBER(entry->plan ? entry->plan->count : 0),
                                        PARLOR_TEXT(date)));
}

static bool draw_card(ParlorDisplay *display, const ParlorCatalog *catalog,
                      const ParlorTournamentEntry *entry, bool chosen, ParlorRect rect)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    ParlorTouch touch = ui->touch(ui, ui->id(ui, "tournament", (int)entry->id), rect, 0);
    draw->box(draw, rect,
              (ParlorBox){chosen
                              ? PARLOR_COLOR_CONTROL
                              : parlor_blend(PARLOR_COLOR_PANEL, PARLOR_COLOR_HOVER, touch.hover),
                          .edge = chosen ? PARLOR_COLOR_BRASS : PARLOR_COLOR_PANEL_EDGE,
                          .edge_width = chosen ? 2 : 1, .radius = PARLOR_BUTTON_RADIUS});
    if (touch.focused)
        ui->focus_ring(ui, parlor_rect_inset(rect, 2, 2), PARLOR_BUTTON_RADIUS - 2);
    rect = parlor_rect_inset(rect, 8, 8);
    parlor_draw_cover(display,
                      entry->plan ? parlor_catalog_find(catalog, entry->plan->game, NULL) : NULL,
                      parlor_cut_left(&rect, 64, 10), 6);
    rect = parlor_rect_inset(rect, 0, -2);
    draw->text(draw, entry->name, parlor_cut_top(&rect, 20, 0), (ParlorTextStyle){15, 700});
    draw->text(
        draw, tell_state(ui, entry), parlor_cut_top(&rect, 16, 0),
        (ParlorTextStyle){12, 500, entry->running ? PARLOR_COLOR_GOOD : PARLOR_COLOR_TEXT_SOFT});
    draw->text(draw, tell_start(ui, entry), rect,
               (ParlorTextStyle){12, 400, PARLOR_COLOR_TEXT_DISABLED});
    return touch.clicked;
}

static ParlorGrid grid_of(const ParlorBoard *board, float width)
{
    return (ParlorGrid){(int)board->entries->len, MAX(1, (int)(width / LEAST_CARD_WIDTH)),
                        CARD_HEIGHT, CARD_GAP};
}

float parlor_tournament_list_height(const ParlorBoard *board, float width)
{
    return parlor_grid_height(grid_of(board, width));
}

int64_t parlor_draw_tournament_list(ParlorDisplay *display, const ParlorCatalog *catalog,
                                    const ParlorBoard *board, ParlorRect room)
{
    ParlorUi *ui = display->ui;
    ParlorGrid grid = grid_of(board, room.width);
    ParlorRect rest = ui->begin_scroll(ui, "tournaments", room, parlor_grid_height(grid));
    int64_t picked = 0;
    for (int i = 0; i < grid.count; i++) {
        const ParlorTournamentEntry *entry = board->entries->pdata[i];
        if (draw_card(display, catalog, entry, entry->id == board->id,
                      parlor_grid_cell(grid, rest, i)))
            picked = entry->id;
    }
    ui->end_scroll(ui);
    return picked;
}

static const char *tell_pace(ParlorUi *ui, const ParlorBoard *board, ParlorDeskState state)
{
    const ParlorTournament *tournament = board->tournament;
    if (parlor_tournament_finished(tournament))
        return _("Finished");
    if (state.id != tournament->id)
        return parlor_board_entry(board)->running ? _("Playing in another program") : _("Stopped");
    if (state.stopping)
        return _("Stopping…");
    if (state.seconds_per_game <= 0 || tournament->plan->sprt)
        return _("Playing…");
    g_autofree char *left =
        parlor_duration_text(state.seconds_per_game *
                             (parlor_plan_total(tournament->plan) - tournament->results->games));
    return parlor_frame_text(ui, _("About %s left"), left);
}

static void draw_progress(ParlorDisplay *display, const ParlorBoard *board, ParlorDeskState state,
                          ParlorRect rect)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const ParlorTournament *tournament = board->tournament;
    bool finished = parlor_tournament_finished(tournament);
    int played = tournament->results->games, total = parlor_plan_total(tournament->plan);
    ParlorRect bar = parlor_cut_bottom(&rect, 8, 4);
    draw->box(draw, bar, (ParlorBox){PARLOR_COLOR_ROOM, .radius = 4});
    bar.width = finished ? bar.width : fmaxf(8, bar.width * (float)played / (float)total);
    if (played)
        draw->box(draw, bar,
                  (ParlorBox){finished ? PARLOR_COLOR_GOOD : PARLOR_COLOR_BRASS, .radius = 4});
    ParlorMessage count =
        finished ? PARLOR_PLURAL("{0} game", "{0} games", PARLOR_NUMBER(played))
        : tournament->plan->sprt
            ? PARLOR_MESSAGE("{0} of at most {1} games", PARLOR_NUMBER(played),
                             PARLOR_NUMBER(total))
            : PARLOR_MESSAGE("{0} of {1} games", PARLOR_NUMBER(played), PARLOR_NUMBER(total));
    draw->text(draw, ui->format(ui, count), parlor_cut_left(&rect, rect.width / 2, 0),
               (ParlorTextStyle){13, 600});
    draw->text(draw, tell_pace(ui, board, state), rect,
               (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT});
}

/* It keeps its id, so that the focus stays on it as it changes. */
static void draw_switch(ParlorUi *ui, ParlorDesk *desk, const ParlorBoard *board, ParlorRect rect)
{
    const ParlorTournament *tournament = board->tournament;
    ParlorDeskState state = parlor_desk_state(desk);
    if (state.id == tournament->id) {
        if (ui->button(ui, "switch", rect, (ParlorButton){_("Stop"), "parlor:pause"}))
            parlor_desk_stop(desk);
        return;
    }
    bool finished = parlor_tournament_finished(tournament);
    ParlorButton button = {_("Resume"), "parlor:play"};
    if (finished)
        button = (ParlorButton){_("Play more"), "parlor:plus",
                                .tooltip = _("As many games again, for narrower intervals")};
    if (state.playing || parlor_board_entry(board)->running) {
        button.flags = PARLOR_TOUCH_DISABLED;
        button.tooltip = _("A tournament is being played");
    }
    if (ui->button(ui, "switch", rect, button))
        parlor_desk_resume(desk, tournament->id, tournament->plan->games * (finished ? 2 : 1));
}

void parlor_draw_tournament_head(ParlorDisplay *display, const ParlorCatalog *catalog,
                                 ParlorDesk *desk, const ParlorBoard *board, ParlorRect rect)
{
    ParlorDraw *draw = display->draw;
    const ParlorTournament *tournament = board->tournament;
    const ParlorGame *game = parlor_catalog_find(catalog, tournament->plan->game, NULL);
    ParlorRect row = parlor_cut_top(&rect, 60, PARLOR_GAP);
    parlor_draw_cover(display, game, parlor_cut_left(&row, 96, 14), 8);
    if (tournament->verdict == PARLOR_SPRT_OPEN)
        draw_switch(display->ui, desk, board,
                    parlor_rect_centred(parlor_cut_right(&row, BUTTON_WIDTH, PARLOR_GAP),
                                        BUTTON_WIDTH, PARLOR_BUTTON_HEIGHT));
    g_autofree char *summary = parlor_plan_summary(tournament->plan, game);
    const ParlorTextStyle style = {13, 400, PARLOR_COLOR_TEXT_SOFT, .wrap = true};
    float height = fminf(draw->measure(draw, summary, row.width, style).y, 34);
    row = parlor_rect_centred(row, row.width, 28 + height);
    draw->text(draw, game ? parlor_game_name(game) : tournament->plan->game,
               parlor_cut_top(&row, 28, 0), (ParlorTextStyle){22, 700});
    draw->text(draw, summary, row, style);
    draw_progress(display, board, parlor_desk_state(desk), rect);
}
