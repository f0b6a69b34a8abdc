/* A finished match of any game in the window: its scene, and below it the controls. */
#include "screens/screen.h"
#include "screens/replay/bar.h"
#include "screens/replay/dialogs.h"
#include "screens/replay/steering.h"

/* After a slow frame it goes on where it was, in place of jumping ahead. */
static const double LONGEST_FRAME = 0.25, LONGEST_FIRST_STEER = 1.0 / 60;

typedef struct ReplayScreen {
    ParlorScreen base;
    ParlorDisplay *display;
    ParlorReel *reel;
    ParlorReplayBar bar;
    ParlorHelm helm;
    ParlorReplayChoice dialog; /* the choice that opened it */
    bool has_focused;
    double slept_for;     /* at most, before this frame */
    double steer_seconds; /* that the camera has still to move for */
    ParlorVec2 picture;   /* the size of one to save before the next frame, or 0 */
} ReplayScreen;

static bool is_held_up(const ReplayScreen *screen)
{
    return screen->dialog || screen->bar.timeline.dragged;
}

static void pass_time(ParlorScreen *base, double seconds)
{
    ReplayScreen *screen = (ReplayScreen *)base;
    if (screen->picture.x > 0)
        parlor_save_picture(screen->display, screen->reel->stage, screen->picture);
    screen->picture = (ParlorVec2){0};
    screen->steer_seconds =
        fmin(seconds, screen->helm.under_way ? LONGEST_FRAME : LONGEST_FIRST_STEER);
    /* The time in which it rested is not made up for. */
    bool rested = is_held_up(screen) || isinf(screen->slept_for);
    parlor_reel_pass_time(screen->reel,
                          rested ? 0 : fmin(seconds, screen->slept_for + LONGEST_FRAME));
}

static double sleep_seconds(ParlorScreen *base)
{
    ReplayScreen *screen = (ReplayScreen *)base;
    screen->slept_for = is_held_up(screen) ? INFINITY : parlor_reel_sleep_seconds(screen->reel);
    if (screen->picture.x > 0)
        return 0;
    return screen->reel->viewpoint.free_camera && !screen->dialog
               ? fmin(screen->slept_for, parlor_helm_sleep_seconds(&screen->helm, screen->display))
               : screen->slept_for;
}

static void draw_scene(ReplayScreen *screen, ParlorRect area)
{
    ParlorDisplay *display = screen->display;
    ParlorStage *stage = screen->reel->stage;
    bool flying = screen->reel->viewpoint.free_camera && !screen->dialog;
    if (flying) {
        ParlorSteering steering =
            parlor_helm_steer(&screen->helm, display, area, screen->steer_seconds);
        parlor_stage_steer(stage, &steering);
    }
    screen->steer_seconds = 0;
    /* The host draws nothing of its own over the scene, so it keeps no room there. */
    ParlorRect menu = {10, area.height - 44, 0, 34}, result = {0, area.height - 2, area.width, 0};
    ParlorStageRequests requests = parlor_stage_draw(stage, (ParlorStageCue){area, menu, result});
    if (requests.picture.x > 0)
        screen->picture = requests.picture;
    if (flying)
        parlor_helm_draw_hints(display, (ParlorRect){menu.x, menu.y, area.width, menu.height});
}

static bool draw(ParlorScreen *base, ParlorOpening *next)
{
    ReplayScreen *screen = (ReplayScreen *)base;
    ParlorUi *ui = screen->display->ui;
    ParlorRect area = screen->display->area,
               strip = parlor_cut_bottom(&area, parlor_replay_bar_height(&screen->bar), 0);
    if (!screen->has_focused)
        ui->focus(ui, PARLOR_TIMELINE_ID);
    screen->has_focused = true;
    parlor_replay_shortcuts(screen->reel);
    draw_scene(screen, area);
    ParlorReplayChoice choice = parlor_replay_bar_draw(&screen->bar, screen->reel, strip);
    screen->display->bar_height = parlor_replay_bar_height(&screen->bar);
    if (screen->dialog == PARLOR_REPLAY_VIEW && !parlor_viewpoint_dialog(screen->reel))
        screen->dialog = PARLOR_REPLAY_NOTHING;
    if (screen->dialog == PARLOR_REPLAY_PLAY_ON &&
        !parlor_play_on_dialog(screen->reel, &next->match))
        screen->dialog = PARLOR_REPLAY_NOTHING;
    if (choice == PARLOR_REPLAY_VIEW || choice == PARLOR_REPLAY_PLAY_ON)
        screen->dialog = choice;
    return choice == PARLOR_REPLAY_LEAVE || next->match;
}

static void destroy(ParlorScreen *base)
{
    ReplayScreen *screen = (ReplayScreen *)base;
    screen->display->bar_height = 0;
    parlor_chances_destroy(screen->bar.chances);
    parlor_reel_destroy(screen->reel);
    g_free(screen);
}

ParlorScreen *parlor_replay_screen(ParlorDisplay *display, ParlorOpening opening)
{
    ReplayScreen *screen = g_new(ReplayScreen, 1);
    *screen = (ReplayScreen){{pass_time, draw, sleep_seconds, destroy},
                             display,
                             parlor_reel_create(display, opening.match),
                             {.in_room = opening.in_room},
                             .slept_for = INFINITY};
    display->bar_height = PARLOR_REPLAY_BAR_HEIGHT;
    return &screen->base;
}
