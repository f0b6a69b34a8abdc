/* A real-time replay in the window, with a bar to pause and to seek. */
#include "base/language.h"
#include "screens/screen.h"
#include "screens/stages.h"

enum {
    BAR_HEIGHT = 56,
    SECONDS_A_STEP = 5
};
static const double LONGEST_FRAME = 0.25;

typedef struct ReplayScreen {
    ParlorScreen base;
    ParlorDisplay *display;
    ParlorMatch *match;
    ParlorPlayback *playback;
    ParlorStage *stage;
    int tick_rate;
    double tick; /* the picture is one tick behind it */
    bool paused, was_running;
} ReplayScreen;

static bool is_running(const ReplayScreen *screen)
{
    return !screen->paused && screen->playback->tick < screen->playback->length;
}

static void seek(ReplayScreen *screen, int tick)
{
    parlor_seek_on_stage(screen->stage, screen->playback, tick);
    screen->tick = screen->playback->tick;
}

static void skip_interlude(ReplayScreen *screen)
{
    ParlorPlayback *playback = screen->playback;
    while (playback->tick < playback->length &&
           playback->play->game->realtime.pace(playback->play->state) == PARLOR_PACE_INTERLUDE)
        parlor_play_on_stage(screen->stage, playback, playback->tick + 1);
    screen->tick = playback->tick;
}

static void pass_time(ParlorScreen *base, double seconds)
{
    ReplayScreen *screen = (ReplayScreen *)base;
    seconds = screen->was_running ? fmin(seconds, LONGEST_FRAME) : 0;
    screen->was_running = is_running(screen);
    if (!is_running(screen))
        return;
    screen->tick += seconds * screen->tick_rate;
    parlor_play_on_stage(screen->stage, screen->playback, (int)screen->tick);
    if (parlor_stage_advance(screen->stage, seconds, (float)fmod(screen->tick, 1)))
        skip_interlude(screen);
}

static void draw_time(const ReplayScreen *screen, ParlorRect rect)
{
    int now = screen->playback->tick / screen->tick_rate,
        all = screen->playback->length / screen->tick_rate;
    g_autofree char *text =
        g_strdup_printf("%d:%02d / %d:%02d", now / 60, now % 60, all / 60, all % 60);
    screen->display->draw->text(screen->display->draw, text, rect,
                                (ParlorTextStyle){14, 600, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE});
}

static bool draw(ParlorScreen *base, ParlorOpening *next)
{
    (void)next;
    ReplayScreen *screen = (ReplayScreen *)base;
    ParlorDisplay *display = screen->display;
    ParlorUi *ui = display->ui;
    ParlorRect area = display->area, bar = parlor_cut_bottom(&area, BAR_HEIGHT, 0);
    parlor_stage_draw(screen->stage, (ParlorStageCue){area, {2, area.height - 44, 0, 34}});
    display->draw->box(display->draw, bar, (ParlorBox){PARLOR_COLOR_PANEL});

    /* The arrows seek wherever the focus is, and Space is left to the scene. */
    int tick = screen->playback->tick, step = SECONDS_A_STEP * screen->tick_rate;
    tick += step * (ui->take_command(ui, PARLOR_COMMAND_RIGHT) -
                    ui->take_command(ui, PARLOR_COMMAND_LEFT));
    if (display->held.fresh[' '])
        ui->take_command(ui, PARLOR_COMMAND_ACCEPT);
    ParlorRect row = parlor_rect_centred(bar, bar.width - 2 * PARLOR_MARGIN, PARLOR_BUTTON_HEIGHT);
    bool running = is_running(screen);
    ParlorButton leave = {_("Leave"), "parlor:leave"},
                 pause = {NULL, running ? "parlor:pause" : "parlor:play", PARLOR_BUTTON_LEAD,
                          PARLOR_TOUCH_DEFAULT, _("Enter pauses, and the arrows go back or on")};
    if (ui->button(ui, "pause", parlor_cut_left(&row, 56, PARLOR_GAP), pause)) {
        screen->paused = running;
        tick = tick == screen->playback->length ? 0 : tick;
    }
    ParlorRect way_out = parlor_cut_right(&row, ui->button_width(ui, leave), PARLOR_GAP);
    draw_time(screen, parlor_cut_right(&row, 110, 0));
    ui->slider(ui, "time", row, &tick, (ParlorRange){0, screen->playback->length, step});
    if (tick != screen->playback->tick)
        seek(screen, tick);
    return ui->button(ui, "leave", way_out, leave) || ui->take_command(ui, PARLOR_COMMAND_BACK);
}

static double sleep_seconds(ParlorScreen *base)
{
    return is_running((ReplayScreen *)base) ? 0 : INFINITY;
}

static void destroy(ParlorScreen *base)
{
    ReplayScreen *screen = (ReplayScreen *)base;
    parlor_stage_destroy(screen->stage);
    parlor_playback_destroy(screen->playback);
    parlor_match_destroy(screen->match);
    g_free(screen);
}

ParlorScreen *parlor_replay_screen(ParlorDisplay *display, ParlorMatch *match)
{
    ReplayScreen *screen = g_new(ReplayScreen, 1);
    *screen = (ReplayScreen){{pass_time, draw, sleep_seconds, destroy},
                             display,
                             match,
                             parlor_playback_create(match),
                             parlor_stage_on(display, match, PARLOR_SPECTATOR, 0),
                             match->play->game->realtime.tick_rate};
    seek(screen, 0);
    return &screen->base;
}
