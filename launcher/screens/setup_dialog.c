#include "screens/setup_dialog.h"

#include "base/language.h"
#include "base/words.h"
#include "bots/types.h"
#include "plugin/options.h"

enum {
    WIDTH = 600,
    MOST_CHOICES_SHOWN = 3,
    SET_COLUMNS = 6,
    SET_GAP = 8,
    TITLE_HEIGHT = 62,
    ROW_HEIGHT = 60,
    CONTROL_HEIGHT = 36,
    STEPPER_WIDTH = 128,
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

static float choice_width(ParlorUi *ui, const char *const *labels, int count)
{
    float widest = 0;
    for (int i = 0; i < count; i++)
        widest = fmaxf(widest, ui->button_width(ui, (ParlorButton){labels[i], "parlor:check"}));
    return fminf(widest * (float)count, WIDTH * 0.7f);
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

static void draw_company(ParlorSetupDialog *dialog, ParlorDisplay *display, ParlorRect *rows)
{
    const char *labels[] = {_("One"), _("Rivals"), _("Team")},
               *helps[] = {_("Or two, on a split screen"), _("Two, against each other"),
                           _("Two, side by side")};
    int count = picks_teams(dialog) ? 3 : 2;
    dialog->company = MIN(dialog->company, count - 1);
    ParlorRect control = draw_row(display->draw, rows, _("People"), helps[dialog->company],
                                  choice_width(display->ui, labels, count));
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
    ui->stepper(ui, "team_size", draw_row(display->draw, rows, _("Team size"), help, STEPPER_WIDTH),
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
    ParlorRect stepper = draw_row(display->draw, rows, _("Bots"), players, STEPPER_WIDTH);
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
    ParlorRect choice = draw_row(display->draw, rows, _("Level"),
                                 parlor_translate(domain, levels.of[dialog->level]->help),
                                 choice_width(display->ui, labels, levels.count));
    display->ui->choice(display->ui, "level", choice, &dialog->level, labels, levels.count);
}

static const char *label_of(const ParlorGame *game, const ParlorOption *option)
{
    return parlor_translate(game->plugin.id, option->label ? option->label : option->name);
}

/* The word for none, then the members. They go under the option's words, a few to a line. */
static float set_height(const ParlorOption *option)
{
    int lines = (parlor_count_words(option->choices) + SET_COLUMNS - 1) / SET_COLUMNS;
    return (float)(lines * (CONTROL_HEIGHT + SET_GAP));
}

static void draw_set(ParlorDisplay *display, const ParlorGame *game, const ParlorOption *option,
                     int32_t *value, ParlorRect *rows)
{
    ParlorUi *ui = display->ui;
    const char *const *words = option->labels ? option->labels : option->choices;
    g_autofree char *id = g_strconcat("option.", option->name, NULL);
    draw_row(display->draw, rows, label_of(game, option),
             parlor_translate(game->plugin.id, option->help), 0);
    ParlorRect line = {0};
    for (int i = 0; option->choices[i]; i++) {
        if (i % SET_COLUMNS == 0)
            line = parlor_cut_top(rows, CONTROL_HEIGHT, SET_GAP);
        ParlorRect cell = parlor_column(line, i % SET_COLUMNS, SET_COLUMNS, SET_GAP);
        int32_t bit = (1 << i) >> 1;
        bool is_on = bit ? *value & bit : *value == 0;
        if (ui->button(ui, ui->id(ui, id, i), cell,
                       (ParlorButton){parlor_translate(game->plugin.id, words[i])}))
            *value = bit ? *value ^ bit : 0;
        if (is_on)
            display->draw->box(display->draw, cell,
                               (ParlorBox){parlor_fade(PARLOR_COLOR_BRASS, 0.18f),
                                           .edge = PARLOR_COLOR_BRASS, .edge_width = 2,
                                           .radius = PARLOR_BUTTON_RADIUS});
    }
}

static void draw_option(ParlorDisplay *display, const ParlorGame *game, const ParlorOption *option,
                        int32_t *value, ParlorRect *rows)
{
    ParlorUi *ui = display->ui;
    const char *domain = game->plugin.id, *label = label_of(game, option);
    g_autofree char *id = g_strconcat("option.", option->name, NULL);
    int choices = option->type == PARLOR_OPTION_CHOICE ? parlor_count_words(option->choices) : 0;
    const char *const *words = option->labels ? option->labels : option->choices,
                      *labels[MOST_CHOICES_SHOWN];
    int shown = choices <= MOST_CHOICES_SHOWN ? choices : 0;
    for (int i = 0; i < shown; i++)
        labels[i] = parlor_translate(domain, words[i]);
    ParlorRect control =
        draw_row(display->draw, rows, label, parlor_translate(domain, option->help),
                 shown ? choice_width(ui, labels, shown) : STEPPER_WIDTH);
    if (shown) {
        ui->choice(ui, id, control, value, labels, shown);
    } else if (option->type == PARLOR_OPTION_INT) {
        ui->stepper(ui, id, control, value, (ParlorRange){option->min, option->max, option->step});
    } else if (option->type == PARLOR_OPTION_BOOL) {
        bool on = *value;
        ui->toggle(ui, id, control, &on);
        *value = on;
    } else if (ui->button(
                   ui, id, control,
                   (ParlorButton){parlor_translate(domain, words[*value]), "parlor:right"})) {
        *value = (*value + 1) % MAX(choices, 1);
    }
}

/* Those that are prominent, or else the others. Returns their height; with no rows it only
   measures. A folder is given on the command line. */
static float draw_options(ParlorSetupDialog *dialog, ParlorDisplay *display, bool prominent,
                          ParlorRect *rows)
{
    float height = 0;
    for (int i = 0; i < parlor_option_count(dialog->game); i++) {
        const ParlorOption *option = &dialog->game->plugin.options[i];
        bool is_set = option->type == PARLOR_OPTION_SET;
        if (option->prominent != prominent || option->type == PARLOR_OPTION_FOLDER)
            continue;
        height += ROW_HEIGHT + (is_set ? set_height(option) : 0);
        if (rows)
            (is_set ? draw_set : draw_option)(display, dialog->game, option,
                                              &dialog->setup.options[i], rows);
    }
    return height;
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
    ParlorRect start_rect =
        parlor_cut_right(&row, fmaxf(STEPPER_WIDTH, ui->button_width(ui, start)), PARLOR_GAP);
    if (draw_options(dialog, NULL, false, NULL) > 0 &&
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
    float rows_height = (float)(2 + has_company(dialog)) * ROW_HEIGHT +
                        draw_options(dialog, NULL, true, NULL) +
                        (dialog->shows_more ? draw_options(dialog, NULL, false, NULL) : 0);
    ParlorRect inside =
        ui->begin_dialog(ui, "setup", WIDTH, TITLE_HEIGHT + rows_height + FOOTER_HEIGHT);
    ParlorRect title = parlor_cut_top(&inside, TITLE_HEIGHT, 0);
    draw->text(draw, _("Play solo"), parlor_cut_top(&title, 16, 0),
               (ParlorTextStyle){12, 700, PARLOR_COLOR_BRASS, .capitals = true});
    draw->text(draw, parlor_game_name(dialog->game), parlor_cut_top(&title, 34, 0),
               (ParlorTextStyle){24, 700});
    ParlorRect footer = parlor_cut_bottom(&inside, 42, FOOTER_HEIGHT - 42);

    ParlorRect rows = ui->begin_scroll(ui, "options", inside, rows_height);
    draw_options(dialog, display, true, &rows);
    if (has_company(dialog))
        draw_company(dialog, display, &rows);
    (picks_teams(dialog) ? draw_team_size : draw_bot_count)(dialog, display, &rows);
    draw_level(dialog, display, &rows);
    if (dialog->shows_more)
        draw_options(dialog, display, false, &rows);
    ui->end_scroll(ui);
    ParlorSetupChoice choice = draw_footer(dialog, ui, footer);
    ui->end_dialog(ui);
    return choice;
}
