#include "screens/settings/tab.h"

#include "base/language.h"
#include "profile/preferences.h"
#include "screens/settings/controls_dialog.h"
#include "screens/settings/keys_dialog.h"
#include "screens/settings/panels.h"
#include "screens/setup/setting_rows.h"
#include "screens/shelf/cards.h"

enum {
    TWO_COLUMNS = 1180, /* from this width on */
    WIDEST = 1320,
    WIDEST_COLUMN = 760,
    TITLE_HEIGHT = 56,
    CONTROLS_COLUMNS = 2,
    CONTROLS_LINE = 82,
    BOTTOM_MARGIN = 24
};

typedef struct SettingsTab {
    ParlorSection base;
    ParlorDisplay *display;
    const GPtrArray *games;
    bool entering;
    ParlorOnlineFields online;
    double hum_until; /* the sample of a steady sound */
    bool asks_to_reset;
    const ParlorGame *opened; /* whose controls are shown, or NULL */
    ParlorBindings bindings;
    ParlorControlsDialog controls;
    ParlorKeysDialog keys;
} SettingsTab;

static void enter(ParlorSection *section)
{
    ((SettingsTab *)section)->entering = true;
}

static float games_panel_height(const SettingsTab *tab)
{
    int lines = ((int)tab->games->len + CONTROLS_COLUMNS - 1) / CONTROLS_COLUMNS;
    return PARLOR_PANEL_HEAD + PARLOR_BOT_SPEED_HEIGHT + PARLOR_SETTING_HEIGHT + 14 +
           (float)(lines ? PARLOR_SETTING_HEIGHT + lines * CONTROLS_LINE : 0);
}

static bool draw_game_button(ParlorDisplay *display, const ParlorGame *game, ParlorRect rect)
{
    ParlorDraw *draw = display->draw;
    g_autofree char *id = g_strconcat("controls.", game->plugin.id, NULL);
    bool used = display->ui->button(display->ui, id, rect, (ParlorButton){0});
    ParlorRect row = parlor_rect_inset(rect, 8, 8);
    parlor_draw_cover(display, game, parlor_cut_left(&row, 92, 12), 6);
    row = parlor_rect_centred(row, row.width, 40);
    draw->text(draw, parlor_game_name(game), parlor_cut_top(&row, 22, 0),
               (ParlorTextStyle){15, 700});
    draw->text(draw, game->plugin.bindings ? _("Keys and gamepad") : _("Shortcuts"), row,
               (ParlorTextStyle){13, 400, PARLOR_COLOR_TEXT_SOFT});
    return used;
}

static void draw_games_panel(SettingsTab *tab, ParlorRect *column)
{
    ParlorDisplay *display = tab->display;
    ParlorRect rows = parlor_draw_settings_panel(display, _("Games"), "parlor:pawn",
                                                 games_panel_height(tab), column);
    parlor_draw_bot_speed(display, &rows);
    parlor_draw_prompts_setting(display, tab->games, &rows);
    if (tab->games->len > 0)
        parlor_draw_setting(display->draw, &rows, _("Controls"),
                            _("See each game’s keys, and choose your own"), 0);
    ParlorRect line = {0};
    for (int i = 0; i < (int)tab->games->len; i++) {
        const ParlorGame *game = tab->games->pdata[i];
        if (i % CONTROLS_COLUMNS == 0)
            line = parlor_cut_top(&rows, CONTROLS_LINE - 10, 10);
        if (!draw_game_button(display, game,
                              parlor_column(line, i % CONTROLS_COLUMNS, CONTROLS_COLUMNS, 10)))
            continue;
        tab->opened = game;
        tab->bindings = parlor_bindings_load(game, display->settings, &display->held);
        tab->controls = (ParlorControlsDialog){&tab->bindings};
        tab->keys = (ParlorKeysDialog){parlor_shortcuts_load(game, display->settings)};
    }
}

static void draw_title(SettingsTab *tab, ParlorRect row)
{
    ParlorUi *ui = tab->display->ui;
    ParlorDraw *draw = tab->display->draw;
    ParlorButton reset = {_("Reset to defaults"), "parlor:undo"};
    float width = ui->button_width(ui, reset);
    tab->asks_to_reset |= ui->button(
        ui, "defaults", parlor_rect_centred(parlor_cut_right(&row, width, PARLOR_GAP), width, 36),
        reset);
    ParlorTextStyle title = {24, 700};
    draw->text(draw, _("Settings"),
               parlor_cut_left(&row, ceilf(draw->measure(draw, _("Settings"), 0, title).x) + 2, 16),
               title);
    draw->text(draw, _("Changes apply at once, and are kept."), parlor_rect_moved(row, 0, 3),
               (ParlorTextStyle){14, 400, PARLOR_COLOR_TEXT_SOFT});
}

/* The interface size comes first, so that it stays in view whatever it is set to. */
static void draw_panels(SettingsTab *tab, ParlorRect room)
{
    ParlorDisplay *display = tab->display;
    bool wide = room.width >= TWO_COLUMNS;
    float first = PARLOR_DISPLAY_PANEL_HEIGHT + PARLOR_GAP + PARLOR_SOUND_PANEL_HEIGHT +
                  PARLOR_GAP + PARLOR_LANGUAGE_PANEL_HEIGHT,
          second = games_panel_height(tab) + PARLOR_GAP + PARLOR_ONLINE_PANEL_HEIGHT;
    ParlorRect content = display->ui->begin_scroll(
        display->ui, "settings", room,
        (wide ? fmaxf(first, second) : first + PARLOR_GAP + second) + BOTTOM_MARGIN);
    ParlorRect column = wide ? parlor_column(content, 0, 2, PARLOR_GAP) : content;
    parlor_draw_display_panel(display, &column);
    parlor_draw_language_panel(display, &column);
    parlor_draw_sound_panel(display, &tab->hum_until, &column);
    if (wide)
        column = parlor_column(content, 1, 2, PARLOR_GAP);
    draw_games_panel(tab, &column);
    parlor_draw_online_panel(display, &tab->online, &column);
    display->ui->end_scroll(display->ui);
}

static void ask_to_reset(SettingsTab *tab)
{
    ParlorDisplay *display = tab->display;
    const ParlorMenuEntry entries[] = {
        {"cancel", {_("Cancel"), .flags = PARLOR_TOUCH_DEFAULT}, PARLOR_GAME_RESUME},
        {"confirm", {_("Reset"), "parlor:undo", PARLOR_BUTTON_RISKY}, PARLOR_GAME_LEAVE},
    };
    ParlorGameChoice choice =
        parlor_list_dialog(display, "resetting", _("Reset the settings?"),
                           _("Display, sound, language and bot speed get their defaults. Your "
                             "name, the server and the games’ "
                             "controls stay."),
                           entries, PARLOR_COUNT(entries));
    tab->asks_to_reset = choice == PARLOR_GAME_UNDECIDED;
    if (choice != PARLOR_GAME_LEAVE)
        return;
    parlor_reset_preferences(display->settings);
    display->follows_setting = display->may_fill_screen;
}

static void draw(ParlorSection *section, ParlorRect room, ParlorOpening *next)
{
    (void)next;
    SettingsTab *tab = (SettingsTab *)section;
    ParlorDisplay *display = tab->display;
    if (!display->settled)
        return;
    if (tab->entering)
        tab->online = parlor_stored_online_fields(display->settings);
    tab->entering = false;
    room = parlor_rect_centred(
        room, fminf(room.width, room.width >= TWO_COLUMNS ? WIDEST : WIDEST_COLUMN), room.height);
    draw_title(tab, parlor_cut_top(&room, TITLE_HEIGHT - PARLOR_GAP, PARLOR_GAP));
    draw_panels(tab, room);
    const ParlorGame *game = tab->opened;
    if (tab->asks_to_reset)
        ask_to_reset(tab);
    else if (game && !(game->plugin.bindings ? parlor_controls_dialog(display, &tab->controls)
                                             : parlor_keys_dialog(display, &tab->keys)))
        tab->opened = NULL;
}

static void destroy(ParlorSection *section)
{
    g_free(section);
}

ParlorSection *parlor_settings_tab(ParlorDisplay *display, const ParlorContext *context)
{
    SettingsTab *tab = g_new(SettingsTab, 1);
    *tab = (SettingsTab){{enter, draw, destroy}, display, context->catalog->games};
    return &tab->base;
}
