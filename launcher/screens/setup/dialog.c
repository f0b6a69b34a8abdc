#include "screens/setup/dialog.h"

#include "base/language.h"
#include "bots/outside.h"
#include "commands/commands.h"
#include "plugin/options.h"
#include "screens/parts/common.h"
#include "screens/setup/setting_rows.h"

enum {
    FOOTER_HEIGHT = 58
};

static const ParlorBotType *level_of(const ParlorSetupDialog *dialog)
{
    return parlor_bot_levels(dialog->game).of[dialog->level];
}

static int count_people(const ParlorSetupDialog *dialog)
{
    return parlor_seats_count(parlor_seating_people(&dialog->seating));
}

static bool picks_teams(const ParlorSetupDialog *dialog)
{
    return parlor_team_count(dialog->game) && !parlor_game_is_endless(dialog->game, &dialog->setup);
}

void parlor_setup_dialog_clear(ParlorSetupDialog *dialog)
{
    parlor_bring_dialog_clear(&dialog->seating.lua);
    parlor_folder_rows_clear(&dialog->folders);
    parlor_setup_clear(&dialog->setup);
}

void parlor_setup_dialog_open(ParlorSetupDialog *dialog, const ParlorGame *game)
{
    dialog->seating.picker = PARLOR_NOT_PICKING;
    if (dialog->game == game)
        return;
    parlor_setup_dialog_clear(dialog);
    *dialog = (ParlorSetupDialog){
        game, parlor_setup_default(game), {game, .count = 1, .lua.local = true}};
    dialog->had_teams = picks_teams(dialog);
    parlor_seating_resize(&dialog->seating, dialog->setup.seats, level_of(dialog));
}

static bool has_company(const ParlorSetupDialog *dialog)
{
    return parlor_game_is_realtime(dialog->game) && parlor_most_people(dialog->game) > 1 &&
           count_people(dialog) > 0;
}

static bool has_level(const ParlorSeatInfo *seat)
{
    return *seat->bot && !seat->source;
}

static bool has_levels(const ParlorSetupDialog *dialog)
{
    bool found = false;
    for (int seat = 0; seat < dialog->seating.count; seat++)
        found |= has_level(&dialog->seating.seats[seat]);
    return found;
}

static void draw_company(ParlorSetupDialog *dialog, ParlorDisplay *display, ParlorRect *rows)
{
    const char *labels[] = {_("One"), _("Rivals"), _("Team")},
               *helps[] = {_("Or two, on a split screen"), _("Two, against each other"),
                           _("Two, side by side")};
    int count = picks_teams(dialog) ? 3 : 2,
        sides = parlor_count_sides(dialog->game, parlor_seating_people(&dialog->seating)),
        company = count_people(dialog) == 1 ? 0 : MIN(count - 1, sides > 1 ? 1 : 2);
    ParlorRect control = parlor_draw_setting(display->draw, rows, _("People"), helps[company],
                                             parlor_choice_width(display->ui, labels, count));
    if (!display->ui->choice(display->ui, "people", control, &company, labels, count))
        return;
    const int second[] = {PARLOR_SPECTATOR, 1, parlor_team_count(dialog->game)};
    int bots = dialog->seating.count - count_people(dialog);
    parlor_seating_move_people(
        &dialog->seating, parlor_seat_bit(0) | parlor_seat_bit(second[company]), level_of(dialog));
    if (!picks_teams(dialog))
        parlor_seating_resize(&dialog->seating,
                              CLAMP(count_people(dialog) + bots, dialog->game->plugin.min_seats,
                                    dialog->game->plugin.max_seats),
                              level_of(dialog));
}

static void draw_team_size(ParlorSetupDialog *dialog, ParlorDisplay *display, ParlorRect *rows)
{
    ParlorUi *ui = display->ui;
    int teams = parlor_team_count(dialog->game), size = (dialog->seating.count + teams - 1) / teams;
    ParlorRange range = {1, dialog->game->plugin.max_seats / teams};
    for (ParlorSeats people = parlor_seating_people(&dialog->seating); people; people &= people - 1)
        range.min = parlor_seats_first(people) / teams + 1;
    const char *help = ui->format(
        ui, PARLOR_PLURAL("{0} bot fills the other seat", "{0} bots fill the other seats",
                          PARLOR_NUMBER(size * teams - count_people(dialog))));
    ui->stepper(
        ui, "team_size",
        parlor_draw_setting(display->draw, rows, _("Team size"), help, PARLOR_STEPPER_WIDTH), &size,
        range);
    parlor_seating_resize(&dialog->seating, size * teams, level_of(dialog));
}

static void draw_bot_count(ParlorSetupDialog *dialog, ParlorDisplay *display, ParlorRect *rows)
{
    ParlorUi *ui = display->ui;
    const ParlorPlugin *plugin = &dialog->game->plugin;
    int people = count_people(dialog), seats = dialog->seating.count, bots = seats - people;
    const char *players = ui->format(
        ui, PARLOR_PLURAL("{0} player in all", "{0} players in all", PARLOR_NUMBER(seats)));
    ParlorRect stepper =
        parlor_draw_setting(display->draw, rows, _("Bots"), players, PARLOR_STEPPER_WIDTH);
    float pitch = fminf(24, 200 / (float)seats);
    for (int seat = 0; seat < seats && !plugin->teams; seat++)
        ui->seat_badge(ui, seat,
                       (ParlorRect){stepper.x - PARLOR_GAP - pitch * (float)(seats - seat),
                                    stepper.y + 8, 20, 20});
    ui->stepper(ui, "bots", stepper, &bots,
                (ParlorRange){MAX(0, plugin->min_seats - people), plugin->max_seats - people});
    parlor_seating_resize(&dialog->seating, bots + people, level_of(dialog));
}

/* Practice starts with no bots, and a match with the usual teams. */
static void follow_mode(ParlorSetupDialog *dialog)
{
    if (dialog->had_teams == picks_teams(dialog))
        return;
    dialog->had_teams = !dialog->had_teams;
    int seats = dialog->had_teams ? parlor_setup_default(dialog->game).seats
                                  : dialog->game->plugin.min_seats;
    parlor_seating_resize(&dialog->seating, MAX(seats, count_people(dialog)), level_of(dialog));
}

static void draw_level(ParlorSetupDialog *dialog, ParlorDisplay *display, ParlorRect *rows)
{
    const char *domain = dialog->game->plugin.id, *labels[PARLOR_MAX_BOT_TYPES];
    ParlorBotTypes levels = parlor_bot_levels(dialog->game);
    for (int i = 0; i < levels.count; i++)
        labels[i] = parlor_bot_label(dialog->game, levels.of[i]);
    ParlorSeatInfo *seats = dialog->seating.seats;
    uint32_t seated = 0;
    for (int seat = 0; seat < dialog->seating.count; seat++)
        for (int i = 0; i < levels.count && has_level(&seats[seat]); i++)
            seated |= (uint32_t)(levels.of[i] == parlor_seated_bot(dialog->game, &seats[seat]))
                      << i;
    bool mixed = parlor_seats_count(seated) > 1;
    int level = mixed ? -1 : parlor_seats_first(seated);
    ParlorRect choice =
        parlor_draw_setting(display->draw, rows, _("Level"),
                            mixed ? _("It differs from seat to seat")
                                  : parlor_translate(domain, levels.of[level]->help),
                            parlor_choice_width(display->ui, labels, levels.count));
    if (!display->ui->choice(display->ui, "level", choice, &level, labels, levels.count))
        return;
    dialog->level = level;
    for (int seat = 0; seat < dialog->seating.count; seat++)
        if (has_level(&seats[seat]))
            parlor_seat_bot(&seats[seat], levels.of[level]);
}

static ParlorSetupChoice draw_footer(ParlorSetupDialog *dialog, ParlorUi *ui, ParlorRect row)
{
    ParlorButton more = {dialog->shows_more ? _("Less") : _("More"),
                         dialog->shows_more ? "parlor:up" : "parlor:down", PARLOR_BUTTON_QUIET};
    ParlorButton start = {_("Start"), "parlor:play", PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT};
    ParlorError refusal;
    if (!parlor_setup_check(dialog->game, &dialog->setup, &refusal)) {
        start.flags |= PARLOR_TOUCH_DISABLED;
        start.tooltip = ui->format(ui, PARLOR_MESSAGE("{0}", PARLOR_TEXT(refusal.text)));
    }
    ParlorRect start_rect = parlor_cut_right(
        &row, fmaxf(PARLOR_STEPPER_WIDTH, ui->button_width(ui, start)), PARLOR_GAP);
    if (ui->button(ui, "more", parlor_cut_left(&row, ui->button_width(ui, more), 0), more))
        dialog->shows_more = !dialog->shows_more;
    bool cancelled = parlor_cancel_button(ui, &row);
    if (ui->button(ui, "start", start_rect, start))
        return PARLOR_SETUP_START;
    return cancelled ? PARLOR_SETUP_CANCEL : PARLOR_SETUP_UNDECIDED;
}

ParlorSetupChoice parlor_setup_dialog_draw(ParlorSetupDialog *dialog, ParlorDisplay *display)
{
    ParlorUi *ui = display->ui;
    if (parlor_seating_draw_picker(&dialog->seating, display) ||
        parlor_draw_folder_picker(&dialog->folders, dialog->game, &dialog->setup))
        return PARLOR_SETUP_UNDECIDED;
    float rows_height =
        (float)(1 + has_levels(dialog) + has_company(dialog)) * PARLOR_SETTING_HEIGHT +
        parlor_draw_options(display, dialog->game, &dialog->setup, true, NULL) +
        (dialog->shows_more
             ? parlor_draw_options(display, dialog->game, &dialog->setup, false, NULL) +
                   parlor_draw_folder_rows(&dialog->folders, display, dialog->game, &dialog->setup,
                                           NULL) +
                   parlor_seating_draw_rows(&dialog->seating, display, NULL)
             : 0);
    ParlorRect inside = ui->begin_dialog(ui, "setup", PARLOR_SETTINGS_WIDTH,
                                         PARLOR_TITLE_HEIGHT + rows_height + FOOTER_HEIGHT);
    parlor_draw_title(display->draw,
                      count_people(dialog) == 1 ? _("Play solo")
                      : count_people(dialog)    ? _("Play at one screen")
                                                : _("Watch bots"),
                      parlor_game_name(dialog->game), &inside);
    ParlorRect footer = parlor_cut_bottom(&inside, 42, FOOTER_HEIGHT - 42);

    ParlorRect rows = ui->begin_scroll(ui, "options", inside, rows_height);
    parlor_draw_options(display, dialog->game, &dialog->setup, true, &rows);
    follow_mode(dialog);
    if (has_company(dialog))
        draw_company(dialog, display, &rows);
    (picks_teams(dialog) ? draw_team_size : draw_bot_count)(dialog, display, &rows);
    if (has_levels(dialog))
        draw_level(dialog, display, &rows);
    dialog->setup.seats = dialog->seating.count;
    if (dialog->shows_more) {
        parlor_seating_draw_rows(&dialog->seating, display, &rows);
        parlor_draw_options(display, dialog->game, &dialog->setup, false, &rows);
        parlor_draw_folder_rows(&dialog->folders, display, dialog->game, &dialog->setup, &rows);
    }
    ui->end_scroll(ui);
    ParlorSetupChoice choice = draw_footer(dialog, ui, footer);
    ui->end_dialog(ui);
    return choice;
}
