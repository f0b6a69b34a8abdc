#include "screens/settings/panels.h"

#include <string.h>

#include "base/clock.h"
#include "base/language.h"
#include "context/visit.h"
#include "profile/preferences.h"
#include "screens/settings_effects.h"
#include "screens/setup/setting_rows.h"

enum {
    PADDING = 20,
    SLIDER_HEIGHT = 42,
    TOGGLE_WIDTH = 100,
    FIELD_WIDTH = 236,
    LINE_HEIGHT = 44,
    CHOICE_WIDTH = 94
};

ParlorRect parlor_draw_settings_panel(ParlorDisplay *display, const char *title, const char *icon,
                                      float height, ParlorRect *column)
{
    ParlorDraw *draw = display->draw;
    ParlorRect panel = parlor_cut_top(column, height, PARLOR_GAP),
               rows = parlor_rect_inset(panel, PADDING, 0),
               head = parlor_cut_top(&rows, PARLOR_PANEL_HEAD, 0);
    display->ui->panel(display->ui, panel, 0);
    draw->image(draw, icon, parlor_rect_centred(parlor_cut_left(&head, 18, 10), 18, 18),
                (ParlorImageStyle){PARLOR_COLOR_BRASS});
    draw->text(draw, title, head, (ParlorTextStyle){12, 700, PARLOR_COLOR_BRASS, .capitals = true});
    return rows;
}

static const char *tell_override(ParlorUi *ui, const char *variable)
{
    return ui->format(ui, PARLOR_MESSAGE("{0} overrides this", PARLOR_TEXT(variable)));
}

/* Draws its words, and returns the place of its control. */
static ParlorRect draw_row(ParlorDisplay *display, ParlorPreference which, const char *help,
                           float control_width, ParlorRect *rows)
{
    const char *variable = parlor_preference_override(which);
    return parlor_draw_setting(display->draw, rows, parlor_preference_label(which),
                               variable ? tell_override(display->ui, variable) : help,
                               control_width);
}

static void draw_choice(ParlorDisplay *display, ParlorPreference which, ParlorRect rect,
                        const char *const *labels, int count)
{
    int index = parlor_preference(display->settings, which);
    if (display->ui->choice(display->ui, parlor_preference_key(which), rect, &index, labels, count))
        parlor_set_preference(display->settings, which, index);
}

static void draw_size(ParlorDisplay *display, ParlorRect *rows)
{
    ParlorUi *ui = display->ui;
    ParlorArgument now = PARLOR_NUMBER(parlor_display_percent(display));
    const char *help =
        !display->percent
            ? ui->format(ui, PARLOR_MESSAGE("It follows the window, and is now {0} %", now))
        : now.number < display->percent
            ? ui->format(ui, PARLOR_MESSAGE("This window has room for {0} %", now))
            : _("Of all text, buttons and cards");
    const char *labels[6] = {_("Auto")};
    for (int i = 1; i < PARLOR_COUNT(labels); i++)
        labels[i] = ui->format(ui, PARLOR_MESSAGE("{0} %", PARLOR_NUMBER(75 + 25 * i)));
    draw_row(display, PARLOR_PREFER_SIZE, help, 0, rows);
    draw_choice(display, PARLOR_PREFER_SIZE, parlor_cut_top(rows, 36, LINE_HEIGHT - 36), labels,
                PARLOR_COUNT(labels));
}

void parlor_draw_display_panel(ParlorDisplay *display, ParlorRect *column)
{
    ParlorUi *ui = display->ui;
    ParlorRect rows = parlor_draw_settings_panel(display, _("Display"), "parlor:eye",
                                                 PARLOR_DISPLAY_PANEL_HEIGHT, column);
    draw_size(display, &rows);

    const char *labels[] = {_("Auto"), _("Low"), _("High")};
    const char *help = display->draw->casts_shadows ? _("Shadows and smooth edges")
                                                    : _("Fast, with simple shadows");
    draw_choice(display, PARLOR_PREFER_QUALITY,
                draw_row(display, PARLOR_PREFER_QUALITY, help, 3 * CHOICE_WIDTH, &rows), labels,
                PARLOR_COUNT(labels));

    bool full = display->was_full_screen;
    if (ui->toggle(ui, "fill_screen",
                   draw_row(display, PARLOR_PREFER_FULL_SCREEN, _("F11 switches it at any time"),
                            TOGGLE_WIDTH, &rows),
                   &full) &&
        display->window)
        parlor_window_toggle_full_screen(display->window);

    bool calm = ui->reduced_motion;
    if (ui->toggle(ui, parlor_preference_key(PARLOR_PREFER_REDUCED_MOTION),
                   draw_row(display, PARLOR_PREFER_REDUCED_MOTION,
                            _("Nothing flies, shakes, swoops or flashes"), TOGGLE_WIDTH, &rows),
                   &calm))
        parlor_set_preference(display->settings, PARLOR_PREFER_REDUCED_MOTION, calm);
}

/* Each language has its own name, so that whoever reads only that one can find it. */
void parlor_draw_language_panel(ParlorDisplay *display, ParlorRect *column)
{
    ParlorRect rows = parlor_draw_settings_panel(display, _("Language"), "parlor:chat",
                                                 PARLOR_LANGUAGE_PANEL_HEIGHT, column);
    const char *labels[PARLOR_LANGUAGES] = {_("System"), "English", "Deutsch", "Dansk", "繁體中文"};
    draw_choice(display, PARLOR_PREFER_LANGUAGE, parlor_cut_top(&rows, 36, 10), labels,
                PARLOR_LANGUAGES);
    display->draw->text(
        display->draw,
        _("All but English are translated by a language model, and may have mistakes."),
        parlor_cut_top(&rows, 22, 0), (ParlorTextStyle){13, 400, PARLOR_COLOR_TEXT_SOFT});
}

/* So that the player hears what they have set. The steady sound is held for a moment. */
static void play_sample(ParlorDisplay *display, ParlorPreference which, double *hum_until)
{
    static const ParlorTone chime = {PARLOR_WAVE_TRIANGLE, 660, 0.2f, 0.18f};
    ParlorSound *sound = which == PARLOR_PREFER_CLICKS_VOLUME ? parlor_audio_clicks(display->audio)
                                                              : parlor_audio_sound(display->audio);
    parlor_apply_volumes(display);
    if (which == PARLOR_PREFER_STEADY_VOLUME)
        *hum_until = parlor_now() + 0.5;
    else
        sound->play(sound, &chime, 1, (ParlorVoice){0});
}

static void hold_hum(ParlorDisplay *display, double seconds_left)
{
    static const ParlorTone hum = {PARLOR_WAVE_SAW, 110, 0.15f, 1};
    ParlorSound *sound = parlor_audio_sound(display->audio);
    if (seconds_left <= 0)
        return;
    sound->hold(sound, 0, &hum, 1, (ParlorVoice){0});
    display->ui->redraw_in(display->ui, (float)seconds_left);
}

/* True if it has changed. */
static bool draw_volume(ParlorDisplay *display, ParlorPreference which, ParlorRect row)
{
    enum {
        STEP = 5
    };
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    int before = parlor_preference(display->settings, which), percent = before;
    draw->box(draw, (ParlorRect){row.x, row.y, row.width, 1}, (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
    draw->text(draw, parlor_preference_label(which), parlor_cut_left(&row, 170, 8),
               (ParlorTextStyle){15, 600});
    draw->text(draw,
               percent ? ui->format(ui, PARLOR_MESSAGE("{0} %", PARLOR_NUMBER(percent))) : _("Off"),
               parlor_cut_right(&row, 52, 8),
               (ParlorTextStyle){14, 600, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT});
    bool moved = ui->slider(ui, parlor_preference_key(which), parlor_rect_inset(row, 0, 5),
                            &percent, (ParlorRange){0, 100, STEP});
    percent = (percent + STEP / 2) / STEP * STEP;
    if (!moved || percent == before)
        return false;
    parlor_set_preference(display->settings, which, percent);
    return true;
}

void parlor_draw_sound_panel(ParlorDisplay *display, double *hum_until, ParlorRect *column)
{
    ParlorRect rows = parlor_draw_settings_panel(display, _("Sound"), "parlor:sound",
                                                 PARLOR_SOUND_PANEL_HEIGHT, column);
    const char *silence = parlor_audio_problem(display->audio);
    if (silence)
        display->draw->text(display->draw, silence,
                            (ParlorRect){rows.x + 120, rows.y - PARLOR_PANEL_HEAD, rows.width - 120,
                                         PARLOR_PANEL_HEAD},
                            (ParlorTextStyle){13, 400, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT});
    for (ParlorPreference which = PARLOR_PREFER_VOLUME; which <= PARLOR_PREFER_CLICKS_VOLUME;
         which++)
        if (draw_volume(display, which, parlor_cut_top(&rows, SLIDER_HEIGHT, 0)))
            play_sample(display, which, hum_until);
    hold_hum(display, *hum_until - parlor_now());
}

ParlorOnlineFields parlor_stored_online_fields(ParlorSettings *settings)
{
    ParlorOnlineFields fields = {0};
    g_strlcpy(fields.name, parlor_settings_get(settings, PARLOR_DOMAIN, PARLOR_NAME_SETTING),
              sizeof fields.name);
    g_strlcpy(fields.server, parlor_settings_get(settings, PARLOR_DOMAIN, PARLOR_SERVER_SETTING),
              sizeof fields.server);
    return fields;
}

/* The tidy text if it has changed, or else NULL. Free with g_free. */
static char *edit_field(ParlorUi *ui, const char *id, ParlorRect rect, ParlorTextField field)
{
    const char *before = ui->keep(ui, field.text);
    ui->text_field(ui, id, rect, field);
    return strcmp(before, field.text) != 0 ? parlor_tidy_text(field.text) : NULL;
}

static void draw_server(ParlorDisplay *display, ParlorOnlineFields *fields, ParlorRect *rows)
{
    ParlorUi *ui = display->ui;
    const char *variable = g_getenv("PARLOR_SERVER"),
               *usual = ui->keep(ui, parlor_usual_server(display->settings));
    bool overridden = variable && *variable;
    const char *help = fields->bad_server ? _("Not saved: type HOST, HOST:PORT or a URL")
                       : overridden       ? tell_override(ui, "PARLOR_SERVER")
                                          : _("Where rooms are opened and found");
    ParlorRect rect = parlor_draw_setting(display->draw, rows, _("Server"), help, FIELD_WIDTH);
    g_autofree char *server =
        edit_field(ui, "server", rect,
                   (ParlorTextField){fields->server, sizeof fields->server, PARLOR_ADDRESS_BYTES,
                                     *usual && !overridden ? usual : _("None")});
    char address[PARLOR_ADDRESS_BYTES];
    ParlorError unread;
    if (server)
        fields->bad_server = *server && !parlor_read_server(server, address, &unread);
    if (server && !fields->bad_server)
        parlor_settings_set(display->settings, PARLOR_DOMAIN, PARLOR_SERVER_SETTING, server);
    if (fields->bad_server)
        display->draw->box(
            display->draw, rect,
            (ParlorBox){.edge = PARLOR_COLOR_BAD, .edge_width = 2, .radius = PARLOR_BUTTON_RADIUS});
}

void parlor_draw_online_panel(ParlorDisplay *display, ParlorOnlineFields *fields,
                              ParlorRect *column)
{
    ParlorRect rows = parlor_draw_settings_panel(display, _("Online"), "parlor:chat",
                                                 PARLOR_ONLINE_PANEL_HEIGHT, column);
    g_autofree char *usual = parlor_usual_name(display->settings);
    g_autofree char *name = edit_field(
        display->ui, "name",
        parlor_draw_setting(display->draw, &rows, _("Your name"), _("What others see in a room"),
                            FIELD_WIDTH),
        (ParlorTextField){fields->name, sizeof fields->name, PARLOR_USUAL_NAME_LETTERS, usual});
    if (name)
        parlor_settings_set(display->settings, PARLOR_DOMAIN, PARLOR_NAME_SETTING, name);
    draw_server(display, fields, &rows);
}

void parlor_draw_bot_speed(ParlorDisplay *display, ParlorRect *rows)
{
    const char *labels[] = {_("Slow"), _("Normal"), _("Fast"), _("Instant")};
    draw_row(display, PARLOR_PREFER_BOT_SPEED,
             _("The pause before a bot’s move, in turn-based games at this screen"), 0, rows);
    draw_choice(display, PARLOR_PREFER_BOT_SPEED, parlor_cut_top(rows, 36, LINE_HEIGHT - 36),
                labels, PARLOR_COUNT(labels));
}

void parlor_draw_prompts_setting(ParlorDisplay *display, const GPtrArray *games, ParlorRect *rows)
{
    ParlorUi *ui = display->ui;
    bool on = parlor_preference(display->settings, PARLOR_PREFER_PROMPTS), seen = false;
    for (guint i = 0; i < games->len; i++)
        seen |= parlor_has_seen_prompts(display->settings, games->pdata[i]);
    ParlorButton again = {_("Show again"), .flags = seen ? 0 : PARLOR_TOUCH_DISABLED,
                          .tooltip = seen ? NULL : _("This profile has seen none yet")};
    float width = ui->button_width(ui, again);
    ParlorRect controls = draw_row(display, PARLOR_PREFER_PROMPTS, _("They teach as you play"),
                                   width + PARLOR_GAP + TOGGLE_WIDTH, rows);
    if (ui->button(ui, "prompts_again", parlor_cut_left(&controls, width, PARLOR_GAP), again)) {
        for (guint i = 0; i < games->len; i++)
            parlor_forget_prompts(display->settings, games->pdata[i]);
        parlor_set_preference(display->settings, PARLOR_PREFER_PROMPTS, true);
    }
    if (ui->toggle(ui, parlor_preference_key(PARLOR_PREFER_PROMPTS), controls, &on))
        parlor_set_preference(display->settings, PARLOR_PREFER_PROMPTS, on);
}
