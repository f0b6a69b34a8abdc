#include "screens/setup_dialog.h"

#include "base/language.h"
#include "base/words.h"
#include "bots/types.h"
#include "plugin/options.h"

enum {
    WIDTH = 560,
    TITLE_HEIGHT = 62,
    ROW_HEIGHT = 60,
    CONTROL_HEIGHT = 36,
    STEPPER_WIDTH = 128,
    FOOTER_HEIGHT = 58
};

void parlor_setup_dialog_open(ParlorSetupDialog *dialog, const ParlorGame *game)
{
    if (dialog->game != game)
        *dialog = (ParlorSetupDialog){game, parlor_setup_default(game)};
}

/* Draws a row's words, and returns the place of its control. */
static ParlorRect draw_row(ParlorDraw *draw, ParlorRect *rows, const char *label, const char *help,
                           float control_width)
{
    ParlorRect row = parlor_cut_top(rows, ROW_HEIGHT, 0);
    draw->box(draw, (ParlorRect){row.x, row.y, row.width, 1}, (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
    ParlorRect control = parlor_rect_centred(parlor_cut_right(&row, control_width, PARLOR_GAP),
                                             control_width, CONTROL_HEIGHT);
    row = parlor_rect_inset(row, 0, 10);
    draw->text(draw, label, parlor_cut_top(&row, 21, 0), (ParlorTextStyle){15, 600});
    draw->text(draw, help, row, (ParlorTextStyle){13, 400, PARLOR_COLOR_TEXT_SOFT});
    return control;
}

static void draw_bots(ParlorSetupDialog *dialog, ParlorDisplay *display, ParlorRect *rows)
{
    ParlorUi *ui = display->ui;
    const ParlorPlugin *plugin = &dialog->game->plugin;
    int bots = dialog->setup.seats - 1;
    const char *players =
        ui->format(ui, PARLOR_PLURAL("{0} player at the table", "{0} players at the table",
                                     PARLOR_NUMBER(bots + 1)));
    ParlorRect stepper = draw_row(display->draw, rows, _("Bots"), players, STEPPER_WIDTH);
    float pitch = fminf(24, 200 / (float)(bots + 1));
    for (int seat = 0; seat <= bots; seat++)
        ui->seat_badge(ui, seat,
                       (ParlorRect){stepper.x - PARLOR_GAP - pitch * (float)(bots + 1 - seat),
                                    stepper.y + 8, 20, 20});
    ui->stepper(ui, "bots", stepper, &bots,
                (ParlorRange){plugin->min_seats - 1, plugin->max_seats - 1});
    dialog->setup.seats = bots + 1;

    ParlorBotTypes levels = parlor_bot_levels(dialog->game);
    const char *labels[PARLOR_MAX_BOT_TYPES];
    float widest = 0;
    for (int i = 0; i < levels.count; i++) {
        labels[i] = parlor_translate(plugin->id, levels.of[i]->label ? levels.of[i]->label
                                                                     : levels.of[i]->name);
        widest = fmaxf(widest, ui->button_width(ui, (ParlorButton){labels[i], "parlor:check"}));
    }
    const char *help = parlor_translate(plugin->id, levels.of[dialog->level]->help);
    ParlorRect choice = draw_row(display->draw, rows, _("Level"), help,
                                 fminf(widest * (float)levels.count, WIDTH * 0.7f));
    ui->choice(ui, "level", choice, &dialog->level, labels, levels.count);
}

static void draw_option(ParlorDisplay *display, const ParlorGame *game, const ParlorOption *option,
                        int32_t *value, ParlorRect *rows)
{
    ParlorUi *ui = display->ui;
    const char *domain = game->plugin.id,
               *label = parlor_translate(domain, option->label ? option->label : option->name);
    g_autofree char *id = g_strconcat("option.", option->name, NULL);
    ParlorRect control =
        draw_row(display->draw, rows, label, parlor_translate(domain, option->help), STEPPER_WIDTH);
    if (option->type == PARLOR_OPTION_INT) {
        ui->stepper(ui, id, control, value, (ParlorRange){option->min, option->max, option->step});
    } else if (option->type == PARLOR_OPTION_BOOL) {
        bool on = *value;
        ui->toggle(ui, id, control, &on);
        *value = on;
    } else if (ui->button(ui, id, control,
                          (ParlorButton){parlor_translate(domain, option->choices[*value]),
                                         "parlor:right"})) {
        *value = (*value + 1) % parlor_count_words(option->choices);
    }
}

static ParlorSetupChoice draw_footer(ParlorSetupDialog *dialog, ParlorUi *ui, ParlorRect row)
{
    ParlorButton more = {dialog->shows_more ? _("Less") : _("More"),
                         dialog->shows_more ? "parlor:up" : "parlor:down", PARLOR_BUTTON_QUIET};
    ParlorButton cancel = {_("Cancel")},
                 start = {_("Start"), "parlor:play", PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT};
    ParlorRect start_rect =
        parlor_cut_right(&row, fmaxf(STEPPER_WIDTH, ui->button_width(ui, start)), PARLOR_GAP);
    if (parlor_option_count(dialog->game) > 0 &&
        ui->button(ui, "more", parlor_cut_left(&row, ui->button_width(ui, more), 0), more))
        dialog->shows_more = !dialog->shows_more;
    bool cancelled =
        ui->button(ui, "cancel", parlor_cut_right(&row, ui->button_width(ui, cancel), 0), cancel);
    if (ui->button(ui, "start", start_rect, start))
        return PARLOR_SETUP_START;
    return cancelled || ui->take_command(ui, PARLOR_COMMAND_BACK) ? PARLOR_SETUP_CANCEL
                                                                  : PARLOR_SETUP_UNDECIDED;
}

ParlorSetupChoice parlor_setup_dialog_draw(ParlorSetupDialog *dialog, ParlorDisplay *display)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    int options = dialog->shows_more ? parlor_option_count(dialog->game) : 0;
    float rows_height = (float)(2 + options) * ROW_HEIGHT;
    ParlorRect inside =
        ui->begin_dialog(ui, "setup", WIDTH, TITLE_HEIGHT + rows_height + FOOTER_HEIGHT);
    ParlorRect title = parlor_cut_top(&inside, TITLE_HEIGHT, 0);
    draw->text(draw, _("Play solo"), parlor_cut_top(&title, 16, 0),
               (ParlorTextStyle){12, 700, PARLOR_COLOR_BRASS, .capitals = true});
    draw->text(draw, parlor_game_name(dialog->game), parlor_cut_top(&title, 34, 0),
               (ParlorTextStyle){24, 700});
    ParlorRect footer = parlor_cut_bottom(&inside, 42, FOOTER_HEIGHT - 42);

    ParlorRect rows = ui->begin_scroll(ui, "options", inside, rows_height);
    draw_bots(dialog, display, &rows);
    for (int i = 0; i < options; i++)
        draw_option(display, dialog->game, &dialog->game->plugin.options[i],
                    &dialog->setup.options[i], &rows);
    ui->end_scroll(ui);
    ParlorSetupChoice choice = draw_footer(dialog, ui, footer);
    ui->end_dialog(ui);
    return choice;
}
