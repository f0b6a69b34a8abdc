#include "screens/setup_dialog.h"

#include "base/language.h"
#include "bots/types.h"
#include "plugin/options.h"
#include "screens/setting_rows.h"

enum {
    TITLE_HEIGHT = 62,
    FOOTER_HEIGHT = 58
};

void parlor_setup_dialog_open(ParlorSetupDialog *dialog, const ParlorGame *game)
{
    if (dialog->game == game)
        return;
    *dialog = (ParlorSetupDialog){game, parlor_setup_default(game), parlor_seat_bit(0)};
    int teams = parlor_team_count(game);
    dialog->team_size = teams ? dialog->setup.seats / teams : 0;
    dialog->bots = teams ? 0 : dialog->setup.seats - 1;
}

static bool picks_teams(const ParlorSetupDialog *dialog)
{
    return parlor_team_count(dialog->game) && !parlor_game_is_endless(dialog->game, &dialog->setup);
}

static bool has_company(const ParlorSetupDialog *dialog)
{
    return dialog->game->plugin.bindings && dialog->game->plugin.max_seats > 1;
}

static bool has_bots(const ParlorSetupDialog *dialog)
{
    return dialog->setup.seats > parlor_seats_count(dialog->people);
}

static void draw_company(ParlorSetupDialog *dialog, ParlorDisplay *display, ParlorRect *rows)
{
    const char *labels[] = {_("One"), _("Rivals"), _("Team")},
               *helps[] = {_("Or two, on a split screen"), _("Two, against each other"),
                           _("Two, side by side")};
    int count = picks_teams(dialog) ? 3 : 2;
    dialog->company = MIN(dialog->company, count - 1);
    ParlorRect control =
        parlor_draw_setting(display->draw, rows, _("People"), helps[dialog->company],
                            parlor_choice_width(display->ui, labels, count));
    display->ui->choice(display->ui, "people", control, &dialog->company, labels, count);
    const int second[] = {PARLOR_SPECTATOR, 1, parlor_team_count(dialog->game)};
    dialog->people = parlor_seat_bit(0) | parlor_seat_bit(second[dialog->company]);
}

static void draw_team_size(ParlorSetupDialog *dialog, ParlorDisplay *display, ParlorRect *rows)
{
    ParlorUi *ui = display->ui;
    int teams = parlor_team_count(dialog->game), people = parlor_seats_count(dialog->people);
    ParlorRange range = {parlor_count_sides(dialog->game, dialog->people) < people ? people : 1,
                         dialog->game->plugin.max_seats / teams};
    dialog->team_size = CLAMP(dialog->team_size, range.min, range.max);
    const char *help = ui->format(
        ui, PARLOR_PLURAL("{0} bot fills the other seat", "{0} bots fill the other seats",
                          PARLOR_NUMBER(dialog->team_size * teams - people)));
    ui->stepper(
        ui, "team_size",
        parlor_draw_setting(display->draw, rows, _("Team size"), help, PARLOR_STEPPER_WIDTH),
        &dialog->team_size, range);
    dialog->setup.seats = dialog->team_size * teams;
}

static void draw_bot_count(ParlorSetupDialog *dialog, ParlorDisplay *display, ParlorRect *rows)
{
    ParlorUi *ui = display->ui;
    const ParlorPlugin *plugin = &dialog->game->plugin;
    int people = parlor_seats_count(dialog->people), seats = dialog->bots + people;
    const char *players = ui->format(
        ui, PARLOR_PLURAL("{0} player in all", "{0} players in all", PARLOR_NUMBER(seats)));
    ParlorRect stepper =
        parlor_draw_setting(display->draw, rows, _("Bots"), players, PARLOR_STEPPER_WIDTH);
    float pitch = fminf(24, 200 / (float)seats);
    for (int seat = 0; seat < seats && !plugin->teams; seat++)
        ui->seat_badge(ui, seat,
                       (ParlorRect){stepper.x - PARLOR_GAP - pitch * (float)(seats - seat),
                                    stepper.y + 8, 20, 20});
    ui->stepper(ui, "bots", stepper, &dialog->bots,
                (ParlorRange){MAX(0, plugin->min_seats - people), plugin->max_seats - people});
    dialog->setup.seats = dialog->bots + people;
}

static void draw_level(ParlorSetupDialog *dialog, ParlorDisplay *display, ParlorRect *rows)
{
    const char *domain = dialog->game->plugin.id, *labels[PARLOR_MAX_BOT_TYPES];
    ParlorBotTypes levels = parlor_bot_levels(dialog->game);
    for (int i = 0; i < levels.count; i++)
        labels[i] = parlor_translate(domain, levels.of[i]->label ? levels.of[i]->label
                                                                 : levels.of[i]->name);
    ParlorRect choice = parlor_draw_setting(
        display->draw, rows, _("Level"), parlor_translate(domain, levels.of[dialog->level]->help),
        parlor_choice_width(display->ui, labels, levels.count));
    display->ui->choice(display->ui, "level", choice, &dialog->level, labels, levels.count);
}

static ParlorSetupChoice draw_footer(ParlorSetupDialog *dialog, ParlorUi *ui, ParlorRect row)
{
    ParlorButton more = {dialog->shows_more ? _("Less") : _("More"),
                         dialog->shows_more ? "parlor:up" : "parlor:down", PARLOR_BUTTON_QUIET};
    ParlorButton cancel = {_("Cancel")},
                 start = {_("Start"), "parlor:play", PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT};
    ParlorError refusal;
    if (!parlor_setup_check(dialog->game, &dialog->setup, &refusal)) {
        start.flags |= PARLOR_TOUCH_DISABLED;
        start.tooltip = ui->format(ui, PARLOR_MESSAGE("{0}", PARLOR_TEXT(refusal.text)));
    }
    ParlorRect start_rect = parlor_cut_right(
        &row, fmaxf(PARLOR_STEPPER_WIDTH, ui->button_width(ui, start)), PARLOR_GAP);
    if (parlor_draw_options(NULL, dialog->game, &dialog->setup, false, NULL) > 0 &&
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
    float rows_height =
        (float)(1 + has_bots(dialog) + has_company(dialog)) * PARLOR_SETTING_HEIGHT +
        parlor_draw_options(display, dialog->game, &dialog->setup, true, NULL) +
        (dialog->shows_more
             ? parlor_draw_options(display, dialog->game, &dialog->setup, false, NULL)
             : 0);
    ParlorRect inside = ui->begin_dialog(ui, "setup", PARLOR_SETTINGS_WIDTH,
                                         TITLE_HEIGHT + rows_height + FOOTER_HEIGHT);
    ParlorRect title = parlor_cut_top(&inside, TITLE_HEIGHT, 0);
    draw->text(draw, _("Play solo"), parlor_cut_top(&title, 16, 0),
               (ParlorTextStyle){12, 700, PARLOR_COLOR_BRASS, .capitals = true});
    draw->text(draw, parlor_game_name(dialog->game), parlor_cut_top(&title, 34, 0),
               (ParlorTextStyle){24, 700});
    ParlorRect footer = parlor_cut_bottom(&inside, 42, FOOTER_HEIGHT - 42);

    ParlorRect rows = ui->begin_scroll(ui, "options", inside, rows_height);
    parlor_draw_options(display, dialog->game, &dialog->setup, true, &rows);
    if (has_company(dialog))
        draw_company(dialog, display, &rows);
    (picks_teams(dialog) ? draw_team_size : draw_bot_count)(dialog, display, &rows);
    if (has_bots(dialog))
        draw_level(dialog, display, &rows);
    if (dialog->shows_more)
        parlor_draw_options(display, dialog->game, &dialog->setup, false, &rows);
    ui->end_scroll(ui);
    ParlorSetupChoice choice = draw_footer(dialog, ui, footer);
    ui->end_dialog(ui);
    return choice;
}
