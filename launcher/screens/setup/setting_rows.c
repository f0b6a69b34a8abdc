#include "screens/setup/setting_rows.h"

#include "base/language.h"
#include "base/words.h"
#include "plugin/options.h"
#include "screens/parts/common.h"

enum {
    MOST_CHOICES_SHOWN = 3,
    SET_COLUMNS = 6,
    SET_GAP = 8,
    CONTROL_HEIGHT = 36
};

float parlor_choice_width(ParlorUi *ui, const char *const *labels, int count)
{
    float widest = 0;
    for (int i = 0; i < count; i++)
        widest = fmaxf(widest, ui->button_width(ui, (ParlorButton){labels[i], "parlor:check"}));
    return fminf(widest * (float)count, PARLOR_SETTINGS_WIDTH * 0.7f);
}

ParlorRect parlor_draw_setting(ParlorDraw *draw, ParlorRect *rows, const char *label,
                               const char *help, float control_width)
{
    ParlorRect row = parlor_cut_top(rows, PARLOR_SETTING_HEIGHT, 0);
    draw->box(draw, (ParlorRect){row.x, row.y, row.width, 1}, (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
    ParlorRect control = parlor_rect_centred(parlor_cut_right(&row, control_width, PARLOR_GAP),
                                             control_width, CONTROL_HEIGHT);
    ParlorTextStyle style = {13, 400, PARLOR_COLOR_TEXT_SOFT};
    style.wrap = help && draw->measure(draw, help, 0, style).x > row.width;
    style.size = style.wrap ? 12 : 13;
    row = parlor_rect_inset(row, 0, style.wrap ? 3 : 10);
    draw->text(draw, label, parlor_cut_top(&row, 21, 0), (ParlorTextStyle){15, 600});
    draw->text(draw, help, row, style);
    return control;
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
    parlor_draw_setting(display->draw, rows, parlor_game_label(game, option->label, option->name),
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
            parlor_mark_chosen(display->draw, cell);
    }
}

static void draw_option(ParlorDisplay *display, const ParlorGame *game, const ParlorOption *option,
                        int32_t *value, ParlorRect *rows)
{
    ParlorUi *ui = display->ui;
    const char *domain = game->plugin.id,
               *label = parlor_game_label(game, option->label, option->name);
    g_autofree char *id = g_strconcat("option.", option->name, NULL);
    int choices = option->type == PARLOR_OPTION_CHOICE ? parlor_count_words(option->choices) : 0;
    const char *const *words = option->labels ? option->labels : option->choices,
                      *labels[MOST_CHOICES_SHOWN];
    int shown = choices <= MOST_CHOICES_SHOWN ? choices : 0;
    for (int i = 0; i < shown; i++)
        labels[i] = parlor_translate(domain, words[i]);
    ParlorRect control =
        parlor_draw_setting(display->draw, rows, label, parlor_translate(domain, option->help),
                            shown ? parlor_choice_width(ui, labels, shown) : PARLOR_STEPPER_WIDTH);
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

float parlor_draw_options(ParlorDisplay *display, const ParlorGame *game, ParlorSetup *setup,
                          bool prominent, ParlorRect *rows)
{
    float height = 0;
    for (int i = 0; i < parlor_option_count(game); i++) {
        const ParlorOption *option = &game->plugin.options[i];
        bool is_set = option->type == PARLOR_OPTION_SET;
        if (option->prominent != prominent || option->type == PARLOR_OPTION_FOLDER ||
            !parlor_option_applies(option, setup))
            continue;
        height += PARLOR_SETTING_HEIGHT + (is_set ? set_height(option) : 0);
        if (rows)
            (is_set ? draw_set : draw_option)(display, game, option, &setup->options[i], rows);
    }
    return height;
}
