#include "screens/replay/bar.h"

#include "base/language.h"
#include "bots/review.h"
#include "screens/replay/dialogs.h"

enum {
    BUTTON = 36,
    GAP = 8,
    LEGEND = 72,
    ROOMY = 1100 /* from this width on, every button has its words */
};
static const double SLOWEST = 0.25, FASTEST = 8;

static void cycle_speed(ParlorReel *reel)
{
    reel->speed = reel->speed < FASTEST ? 2 * reel->speed : SLOWEST;
}

void parlor_replay_shortcuts(ParlorReel *reel)
{
    ParlorUi *ui = reel->display->ui;
    if (ui->take_character(ui, ' ') && ui->take_command(ui, PARLOR_COMMAND_ACCEPT))
        parlor_reel_toggle(reel);
    int step = ui->take_character(ui, '.') - ui->take_character(ui, ','),
        leap =
            ui->take_command(ui, PARLOR_COMMAND_MORE) - ui->take_command(ui, PARLOR_COMMAND_LESS);
    if (step)
        parlor_reel_step(reel, step);
    if (leap)
        parlor_reel_leap(reel, leap);
    if (ui->take_command(ui, PARLOR_COMMAND_HOME))
        parlor_reel_seek(reel, 0);
    if (ui->take_command(ui, PARLOR_COMMAND_END))
        parlor_reel_seek(reel, INT_MAX);
    if (ui->take_character(ui, '+') || ui->take_character(ui, '='))
        reel->speed = fmin(FASTEST, 2 * reel->speed);
    if (ui->take_character(ui, '-'))
        reel->speed = fmax(SLOWEST, reel->speed / 2);
    if (ui->take_command(ui, PARLOR_COMMAND_ALTERNATE))
        cycle_speed(reel);
    if (ui->take_character(ui, 'v') || ui->take_command(ui, PARLOR_COMMAND_HINT))
        parlor_reel_view(reel, parlor_next_viewpoint(reel));
}

/* A tooltip, with its shortcut on the device in use. The gamepad's may be NULL. */
static const char *with_shortcut(ParlorUi *ui, const char *words, const char *key,
                                 const char *gamepad_button)
{
    const char *shortcut = ui->input(ui)->device == PARLOR_GAMEPAD ? gamepad_button : key;
    return shortcut ? ui->format(ui, PARLOR_MESSAGE("{0} ({1})", PARLOR_TEXT(words),
                                                    PARLOR_TEXT(shortcut)))
                    : words;
}

static bool small_button(ParlorUi *ui, const char *id, ParlorRect *row, const char *icon,
                         const char *tooltip)
{
    return ui->button(ui, id, parlor_cut_left(row, BUTTON + 4, GAP),
                      (ParlorButton){NULL, icon, .tooltip = tooltip});
}

static void draw_transport(ParlorReel *reel, ParlorRect *row)
{
    ParlorUi *ui = reel->display->ui;
    if (small_button(ui, "previous_mark", row, "parlor:mark_before",
                     with_shortcut(ui, _("Previous mark"), _("Page Up"), "LB")))
        parlor_reel_leap(reel, -1);
    if (small_button(ui, "step_back", row, "parlor:left",
                     with_shortcut(ui, _("One step back"), _("Comma"), NULL)))
        parlor_reel_step(reel, -1);
    bool ended = parlor_stage_is_finished(reel->stage);
    ParlorButton pause = {NULL,
                          reel->playing ? "parlor:pause"
                          : ended       ? "parlor:rewind"
                                        : "parlor:play",
                          PARLOR_BUTTON_LEAD,
                          .tooltip = with_shortcut(ui,
                                                   reel->playing ? _("Pause")
                                                   : ended       ? _("Watch again")
                                                                 : _("Play"),
                                                   _("Space"), "A")};
    if (ui->button(ui, "pause", parlor_cut_left(row, 56, GAP), pause))
        parlor_reel_toggle(reel);
    if (small_button(ui, "step", row, "parlor:right",
                     with_shortcut(ui, _("One step on"), _("Full stop"), NULL)))
        parlor_reel_step(reel, 1);
    if (small_button(ui, "next_mark", row, "parlor:mark_after",
                     with_shortcut(ui, _("Next mark"), _("Page Down"), "RB")))
        parlor_reel_leap(reel, 1);
    g_autofree char *speed = reel->speed < 1 ? g_strdup(reel->speed < 0.5 ? "¼×" : "½×")
                                             : g_strdup_printf("%d×", (int)reel->speed);
    if (ui->button(ui, "speed", parlor_cut_left(row, 52, PARLOR_GAP),
                   (ParlorButton){speed, .tooltip = with_shortcut(ui, _("Speed"), "− +", "X")}))
        cycle_speed(reel);
}

/* The result at the end, and before it the last mark that the playback has come to. */
static void draw_caption(const ParlorReel *reel, ParlorRect rect)
{
    ParlorDraw *draw = reel->display->draw;
    ParlorTextStyle style = {14, 500, PARLOR_COLOR_TEXT_SOFT};
    g_autofree char *outcome = NULL;
    const char *text = NULL;
    if (parlor_stage_is_finished(reel->stage)) {
        outcome = parlor_record_outcome(reel->match->record);
        text = outcome;
        style = (ParlorTextStyle){15, 700, PARLOR_COLOR_BRASS};
    }
    /* What is still being shown is not given away. */
    int now = reel->playback->tick - parlor_stage_is_busy(reel->stage);
    for (guint i = reel->marks->len; !text && i-- > 0;) {
        const ParlorMilestone *mark = &g_array_index(reel->marks, ParlorMilestone, i);
        text = mark->tick <= now ? mark->label : NULL;
    }
    if (text && draw->measure(draw, text, 0, style).x <= rect.width)
        draw->text(draw, text, rect, style);
}

static void draw_position(const ParlorReel *reel, ParlorRect *row)
{
    ParlorUi *ui = reel->display->ui;
    ParlorDraw *draw = reel->display->draw;
    ParlorArgument now = PARLOR_TEXT(parlor_tell_position(reel, reel->playback->tick)),
                   all = PARLOR_TEXT(parlor_tell_position(reel, reel->playback->length));
    const ParlorTextStyle style = {14, 600, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT};
    const char *widest = ui->format(ui, PARLOR_MESSAGE("{0} / {1}", all, all));
    draw->text(draw, ui->format(ui, PARLOR_MESSAGE("{0} / {1}", now, all)),
               parlor_cut_right(
                   row, fmaxf(LEGEND, ceilf(draw->measure(draw, widest, 0, style).x) + 8), GAP),
               style);
}

static ParlorButton play_on_button(const ParlorReplayBar *bar, const ParlorReel *reel, bool roomy)
{
    const char *refusal = bar->in_room ? _("Leave the room first, and open the replay from History")
                          : parlor_play_is_over(reel->playback->play)
                              ? _("Go back to where the game is not yet over")
                              : NULL;
    return (ParlorButton){roomy ? _("Play on from here") : _("Play on"), "parlor:pawn",
                          .flags = refusal ? PARLOR_TOUCH_DISABLED : 0, .tooltip = refusal};
}

float parlor_replay_bar_height(const ParlorReplayBar *bar)
{
    return PARLOR_REPLAY_BAR_HEIGHT + (bar->plots ? PARLOR_CHANCES_HEIGHT : 0);
}

static void offer_chances(ParlorReplayBar *bar, const ParlorReel *reel, ParlorRect *row, bool roomy)
{
    ParlorUi *ui = reel->display->ui;
    ParlorButton button = {
        roomy ? _("Chances") : NULL, "parlor:chart",
        .tooltip = with_shortcut(ui, _("Chances of winning, and the worst moves"), "C", NULL)};
    if (ui->button(ui, "chances",
                   parlor_cut_right(row, roomy ? ui->button_width(ui, button) : 40, GAP), button) ||
        ui->take_character(ui, 'c'))
        bar->plots = !bar->plots;
    if (bar->plots && !bar->chances)
        bar->chances = parlor_chances_create(reel->match);
}

ParlorReplayChoice parlor_replay_bar_draw(ParlorReplayBar *bar, ParlorReel *reel, ParlorRect rect)
{
    ParlorUi *ui = reel->display->ui;
    ParlorDraw *draw = reel->display->draw;
    bool roomy = rect.width >= ROOMY;
    draw->box(draw, rect, (ParlorBox){PARLOR_COLOR_PANEL});
    draw->box(draw, parlor_cut_top(&rect, 1, 3), (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
    rect = parlor_rect_inset(rect, PARLOR_MARGIN, 0);
    parlor_cut_bottom(&rect, 9, 0);
    ParlorRect row = parlor_cut_bottom(&rect, BUTTON, 4);
    ParlorRect above = parlor_cut_top(&rect, bar->plots ? PARLOR_CHANCES_HEIGHT : 0, 0);
    draw_position(reel, &rect);
    if (bar->plots)
        parlor_chances_draw(
            bar->chances, reel,
            parlor_rect_inset((ParlorRect){rect.x, above.y, rect.width, above.height},
                              PARLOR_TIMELINE_KNOB / 2.0f, 0),
            (ParlorRect){above.x + above.width - LEGEND + 8, above.y, LEGEND - 8, above.height});
    parlor_timeline_draw(&bar->timeline, reel, rect);
    draw_transport(reel, &row);

    ParlorButton leave = {roomy ? _("Back") : NULL, "parlor:leave",
                          .tooltip = with_shortcut(ui, _("Leave the replay"), _("Esc"), "B")},
                 play_on = play_on_button(bar, reel, roomy),
                 view = parlor_viewpoint_button(reel, reel->viewpoint);
    view.tooltip = with_shortcut(ui, _("Whose view"), "V", "Y");
    ParlorRect leave_rect = parlor_cut_right(&row, roomy ? ui->button_width(ui, leave) : 40, GAP),
               play_on_rect = parlor_cut_right(&row, ui->button_width(ui, play_on), GAP),
               view_rect = parlor_cut_right(
                   &row, fminf(row.width, parlor_clamp(ui->button_width(ui, view), 180, 260)), GAP);
    if (parlor_may_review(reel->match))
        offer_chances(bar, reel, &row, roomy);
    draw_caption(reel, row);
    ParlorReplayChoice choice = PARLOR_REPLAY_NOTHING;
    if (ui->button(ui, "view", view_rect, view))
        choice = PARLOR_REPLAY_VIEW;
    if (ui->button(ui, "play_on", play_on_rect, play_on))
        choice = PARLOR_REPLAY_PLAY_ON;
    if (ui->button(ui, "leave", leave_rect, leave) || ui->take_command(ui, PARLOR_COMMAND_BACK))
        choice = PARLOR_REPLAY_LEAVE;
    return choice;
}
