#include "screens/settings_effects.h"

#include "base/language.h"
#include "context/visit.h"
#include "profile/preferences.h"

/* Those that no frame reads, so that the player hears of a bad one at the start. */
static void check_others(ParlorSettings *settings)
{
    parlor_preference(settings, PARLOR_PREFER_BOT_SPEED);
    parlor_preference(settings, PARLOR_PREFER_FULL_SCREEN);
    const char *name = parlor_settings_get(settings, PARLOR_DOMAIN, PARLOR_NAME_SETTING),
               *server = parlor_settings_get(settings, PARLOR_DOMAIN, PARLOR_SERVER_SETTING);
    g_autofree char *tidy = parlor_tidy_text(name);
    if (*name && (!*tidy || g_utf8_strlen(tidy, -1) > PARLOR_USUAL_NAME_LETTERS))
        parlor_settings_reject(settings, PARLOR_DOMAIN, PARLOR_NAME_SETTING, _("Your name"));
    char address[PARLOR_ADDRESS_BYTES];
    ParlorError unread;
    if (*server && !parlor_read_server(server, address, &unread))
        parlor_settings_reject(settings, PARLOR_DOMAIN, PARLOR_SERVER_SETTING, _("Server"));
}

/* The window is the truth, as F11 changes it in any screen; what the player changes is kept. */
static void keep_full_screen(ParlorDisplay *display)
{
    ParlorWindow *window = display->window;
    if (display->follows_setting &&
        parlor_preference(display->settings, PARLOR_PREFER_FULL_SCREEN) !=
            parlor_window_is_full_screen(window))
        parlor_window_toggle_full_screen(window);
    display->follows_setting = false;
    bool full = parlor_window_is_full_screen(window);
    if (display->settled && full != display->was_full_screen)
        parlor_set_preference(display->settings, PARLOR_PREFER_FULL_SCREEN, full);
    display->was_full_screen = full;
}

static float volume(ParlorSettings *settings, ParlorPreference which)
{
    return (float)parlor_preference(settings, which) / 100;
}

void parlor_apply_volumes(ParlorDisplay *display)
{
    ParlorSettings *settings = display->settings;
    parlor_audio_set_volumes(display->audio,
                             (ParlorVolumes){volume(settings, PARLOR_PREFER_VOLUME),
                                             volume(settings, PARLOR_PREFER_EFFECTS_VOLUME),
                                             volume(settings, PARLOR_PREFER_STEADY_VOLUME),
                                             volume(settings, PARLOR_PREFER_CLICKS_VOLUME)});
}

void parlor_apply_settings(ParlorDisplay *display)
{
    ParlorSettings *settings = display->settings;
    if (!parlor_settings_ready(settings))
        return;
    parlor_language_choose((ParlorLanguage)parlor_preference(settings, PARLOR_PREFER_LANGUAGE));
    if (!display->settled)
        check_others(settings);
    if (display->window)
        keep_full_screen(display);
    display->settled = true;
    display->percent = parlor_interface_percent(settings);
    display->ui->reduced_motion = parlor_preference(settings, PARLOR_PREFER_REDUCED_MOTION);
    parlor_canvas_set_quality(display->canvas,
                              (ParlorQuality)parlor_preference(settings, PARLOR_PREFER_QUALITY));
    parlor_apply_volumes(display);
}
