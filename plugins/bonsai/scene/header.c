/* The line above the table, with how near the end is, and the log that it opens. */
#include "scene/scene.h"

enum {
    LINES_A_STEP = 4
};

static ParlorMessage tell_time_left(const BnState *state)
{
    if (!bn_is_last_round(state))
        return PARLOR_PLURAL("{0} card left in the deck", "{0} cards left in the deck",
                             PARLOR_NUMBER(state->deck_count));
    return state->turns_left > state->seats ? PARLOR_PLAIN("One more turn each after this")
                                            : PARLOR_PLAIN("The last turn");
}

static ParlorMessage tell_activity(const BnScene *scene)
{
    if (!scene->turn.active)
        return (ParlorMessage){0};
    int activity = scene->latest.progress.activity;
    return activity == BN_MEDITATING    ? PARLOR_PLAIN("You meditate")
           : activity == BN_CULTIVATING ? PARLOR_PLAIN("You cultivate")
                                        : PARLOR_PLAIN("Meditate or cultivate");
}

void bn_draw_header(BnScene *scene)
{
    ParlorUi *ui = scene->ui;
    ParlorDraw *draw = scene->draw;
    ParlorRect line = parlor_rect_centred(scene->layout.header, scene->layout.header.width, 34);
    ParlorButton log = {bn_say(scene, PARLOR_PLAIN("Log")), "parlor:book", PARLOR_BUTTON_QUIET};
    if (ui->button(ui, "log", parlor_cut_right(&line, ui->button_width(ui, log), PARLOR_GAP),
                   log) ||
        ui->take_character(ui, 'l')) {
        scene->log_open = true;
        scene->log_skipped = 0;
    }
    bool ending = bn_is_last_round(&scene->shown);
    const char *words = bn_say(scene, tell_time_left(&scene->shown));
    const ParlorTextStyle style = {14, ending ? 700 : 500,
                                   ending ? PARLOR_COLOR_BRASS : PARLOR_COLOR_TEXT_SOFT};
    draw->text(draw, words, parlor_cut_right(&line, parlor_text_width(draw, words, style), 8),
               style);
    ParlorRect icon = parlor_cut_right(&line, 18, PARLOR_GAP);
    if (ending)
        draw->image(draw, "parlor:clock", icon, (ParlorImageStyle){PARLOR_COLOR_BRASS});
    else
        bn_draw_small_card(scene, NULL, parlor_rect_centred(icon, 18, 25));
    const ParlorTextStyle strong = {20, 700}, soft = {14, 500, PARLOR_COLOR_TEXT_SOFT};
    const char *name = bn_say(scene, PARLOR_PLAIN("Bonsai")),
               *activity = bn_say(scene, tell_activity(scene));
    draw->text(draw, name,
               parlor_cut_left(&line, parlor_text_width(draw, name, strong), PARLOR_GAP), strong);
    if (activity && parlor_text_width(draw, activity, soft) <= line.width)
        draw->text(draw, activity, line, soft);
}

void bn_draw_log(BnScene *scene)
{
    ParlorUi *ui = scene->ui;
    if (!scene->log_open)
        return;
    ParlorRect inside = ui->begin_dialog(ui, "log", 460, 460),
               title = parlor_cut_top(&inside, 36, PARLOR_GAP);
    if (ui->button(
            ui, "close", parlor_cut_right(&title, 36, 0),
            (ParlorButton){NULL, "parlor:close", PARLOR_BUTTON_QUIET, PARLOR_TOUCH_DEFAULT}) ||
        ui->take_command(ui, PARLOR_COMMAND_BACK) || ui->take_character(ui, 'l'))
        scene->log_open = false;
    scene->draw->text(scene->draw, bn_say(scene, PARLOR_PLAIN("What has happened")), title,
                      (ParlorTextStyle){22, 700});
    int count = scene->frame->log_count,
        skipped = scene->log_skipped + LINES_A_STEP * (ui->take_command(ui, PARLOR_COMMAND_UP) -
                                                       ui->take_command(ui, PARLOR_COMMAND_DOWN));
    scene->log_skipped =
        (int)parlor_clamp((float)skipped, 0, fmaxf(0, (float)(count - LINES_A_STEP)));
    ui->log(ui, "lines", inside, scene->frame->log, count - scene->log_skipped);
    ui->end_dialog(ui);
}
