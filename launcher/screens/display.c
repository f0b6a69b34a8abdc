#include "screens/display.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/language.h"
#include "profile/preferences.h"
#include "screens/settings_effects.h"

/* The first picture should have the right size, but does not wait for a file that is locked. */
static const double SETTINGS_PATIENCE = 0.3;

/* The archive is at work before there is a window. */
static void wake(void *context)
{
    ParlorWindow *window = g_atomic_pointer_get(&((ParlorDisplay *)context)->window);
    if (window)
        parlor_window_waker(window).wake(window);
}

static void open_window(ParlorDisplay *display, ParlorDisplayDesc desc, ParlorError *error)
{
    double give_up = parlor_now() + SETTINGS_PATIENCE;
    while (!parlor_settings_ready(display->settings) && parlor_now() < give_up)
        g_usleep(500);
    display->follows_setting = display->may_fill_screen = desc.live && desc.window.full_screen;
    if (display->follows_setting && parlor_settings_ready(display->settings))
        desc.window.full_screen = parlor_preference(display->settings, PARLOR_PREFER_FULL_SCREEN);
    g_atomic_pointer_set(&display->window, parlor_window_open(desc.window, error));
}

bool parlor_display_open(ParlorDisplay *display, ParlorDisplayDesc desc, ParlorError *error)
{
    *display =
        (ParlorDisplay){.size = {desc.window.width ? desc.window.width : PARLOR_USUAL_WIDTH,
                                 desc.window.height ? desc.window.height : PARLOR_USUAL_HEIGHT, 1}};
    parlor_check_preference_variables();
    if (!desc.offscreen)
        display->waker = (ParlorWaker){wake, display};
    desc.stores |= desc.live;
    if (desc.stores)
        display->archive = parlor_archive_open(NULL, display->waker);
    display->settings = parlor_settings_create(desc.stores ? &display->archive : NULL);
    if (desc.offscreen)
        display->offscreen = parlor_offscreen_open(error);
    else
        open_window(display, desc, error);
    if (display->window || display->offscreen)
        display->canvas = parlor_canvas_create(desc.offscreen, error);
    if (!display->canvas) {
        parlor_display_close(display);
        return false;
    }
    display->audio = parlor_audio_create(desc.live            ? PARLOR_AUDIO_DEVICE
                                         : desc.records_sound ? PARLOR_AUDIO_MEMORY
                                                              : PARLOR_AUDIO_SILENT,
                                         display->waker);
    display->toolkit =
        parlor_toolkit_create(display->canvas, parlor_audio_clicks(display->audio), !desc.live);
    display->draw = parlor_canvas_draw(display->canvas);
    display->ui = parlor_toolkit_ui(display->toolkit);
    const char *report_path = g_getenv("PARLOR_UI_REPORT");
    if (report_path && *report_path) {
        display->report_path = report_path;
        parlor_toolkit_start_reporting(display->toolkit);
    }
    parlor_apply_settings(display);
    return true;
}

void parlor_display_close(ParlorDisplay *display)
{
    g_clear_pointer(&display->settings, parlor_settings_destroy);
    parlor_archive_close(&display->archive);
    parlor_toolkit_destroy(display->toolkit);
    parlor_audio_destroy(display->audio);
    parlor_canvas_destroy(display->canvas);
    parlor_offscreen_close(display->offscreen);
    parlor_window_close(display->window);
    *display = (ParlorDisplay){0};
}

ParlorServices parlor_display_services(ParlorDisplay *display)
{
    return (ParlorServices){display->toolkit,  display->draw,  parlor_audio_sound(display->audio),
                            display->settings, &display->held, display->archive.store != NULL};
}

static float choose_scale(const ParlorDisplay *display)
{
    ParlorWindowSize size = display->size;
    float wanted = display->percent
                       ? parlor_plain_scale(size.width, size.height, size.display_scale) *
                             (float)display->percent / 100
                       : parlor_layout_scale(size.width, size.height, size.display_scale),
          least_height = display->percent ? parlor_toolkit_least_height(display->toolkit)
                                          : PARLOR_LEAST_HEIGHT;
    return fminf(wanted,
                 parlor_largest_scale(size.width, size.height, least_height, display->bar_height));
}

int parlor_display_percent(const ParlorDisplay *display)
{
    ParlorWindowSize size = display->size;
    return (int)lroundf(100 * display->scale /
                        parlor_plain_scale(size.width, size.height, size.display_scale));
}

void parlor_display_begin(ParlorDisplay *display, const ParlorInput *input)
{
    parlor_apply_settings(display);
    if (display->window)
        display->size = parlor_window_size(display->window);
    display->scale = choose_scale(display);
    display->area = parlor_canvas_begin(display->canvas, display->size.width, display->size.height,
                                        display->scale);
    ParlorInput scaled = input ? *input : (ParlorInput){sizeof scaled, .pointer = {-1000, -1000}};
    scaled.pointer =
        (ParlorVec2){scaled.pointer.x / display->scale, scaled.pointer.y / display->scale};
    parlor_toolkit_begin(display->toolkit, display->area, &scaled, parlor_now());
    if (scaled.command == PARLOR_COMMAND_PASTE)
        parlor_toolkit_paste(display->toolkit, parlor_window_pasted(display->window));
}

static void write_report(ParlorDisplay *display)
{
    ParlorError error;
    g_autofree char *report = parlor_toolkit_report(display->toolkit, display->scale);
    if (!parlor_write_file(display->report_path, report, strlen(report), &error)) {
        parlor_warn("PARLOR_UI_REPORT: %s", error.text);
        display->report_path = NULL;
    }
}

double parlor_display_show(ParlorDisplay *display)
{
    ParlorError error;
    if (!parlor_settings_update(display->settings, &error)) {
        g_autofree char *notice = g_strdup_printf(_("Your settings are not saved. %s"), error.text);
        parlor_toolkit_notify(display->toolkit, notice);
    }
    for (char *complaint; (complaint = parlor_settings_take_complaint(display->settings));
         g_free(complaint)) {
        parlor_toolkit_notify(display->toolkit, complaint);
        parlor_warn("%s", complaint);
    }
    double wait = parlor_toolkit_end(display->toolkit);
    /* A scene that needed the height has gone. */
    if (choose_scale(display) != display->scale)
        wait = 0;
    if (!display->only_lays_out && parlor_canvas_render(display->canvas))
        wait = 0;
    if (display->window)
        parlor_window_present(display->window);
    if (display->report_path)
        write_report(display);
    return fmin(wait, parlor_audio_update(display->audio));
}

static void do_nothing(void *context)
{
    (void)context;
}

void parlor_display_await_store(ParlorDisplay *display)
{
    ParlorJob last = {0};
    parlor_worker_submit(display->archive.worker, &last, do_nothing, NULL);
    parlor_worker_wait(display->archive.worker, &last);
}
