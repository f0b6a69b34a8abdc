/* A real-time game in the window. */
#include "base/language.h"
#include "screens/game/bar.h"
#include "screens/game/bot_log.h"
#include "screens/game/menus.h"
#include "screens/game/stages.h"
#include "screens/screen.h"
#include "table/live.h"

/* The result waits, so that it takes no press that was meant for the game. Then the picture rests.
 */
static const double RESULT_DELAY = 1.5, AFTERMATH_SECONDS = 6;
static const double LONGEST_FRAME = 0.25;

typedef struct LiveScreen {
    ParlorScreen base;
    ParlorDisplay *display;
    const ParlorContext *context;
    const ParlorMatch *match;
    ParlorSeats people;
    ParlorLive *live;
    ParlorStage *stage;
    ParlorMenus menus;
    ParlorBotLog log;
    enum {
        NO_CARD,
        CARD,
        CONTROLS_FROM_CARD
    } card;
    bool may_concede, was_running;
    double since_the_end;
    int gamepad_count;
    char *save_problem;
} LiveScreen;

static bool is_running(const LiveScreen *screen)
{
    return !screen->card && !screen->menus.open;
}

static bool shows_result(const LiveScreen *screen)
{
    return screen->since_the_end >= RESULT_DELAY;
}

static void collect_news(LiveScreen *screen)
{
    for (char *notice; (notice = parlor_live_take_notice(screen->live)); g_free(notice))
        parlor_toolkit_notify(screen->display->toolkit, notice);
    parlor_bot_log_collect(&screen->log);
    g_free(screen->save_problem);
    screen->save_problem = parlor_live_save_problem(screen->live);
    parlor_menus_note_saving(&screen->menus, screen->save_problem);
}

static void show_ticks(LiveScreen *screen)
{
    for (ParlorBatch *batch; (batch = parlor_live_take_batch(screen->live));
         parlor_batch_destroy(batch)) {
        parlor_stage_tick(screen->stage, batch->view, batch->events, batch->event_count);
        if (batch->finished)
            parlor_stage_finish(screen->stage, batch->winners);
    }
}

static void drive(LiveScreen *screen)
{
    for (ParlorSeats people = screen->people; people; people &= people - 1) {
        ParlorSeatInput input;
        parlor_stage_drive(screen->stage, parlor_seats_first(people), &input);
        parlor_live_drive(screen->live, parlor_seats_first(people), &input);
    }
}

static void pass_time(ParlorScreen *base, double seconds)
{
    LiveScreen *screen = (LiveScreen *)base;
    int gamepads = screen->display->held.gamepad_count;
    if (gamepads < screen->gamepad_count && is_running(screen) &&
        !parlor_stage_is_finished(screen->stage)) {
        screen->menus.open = PARLOR_PAUSE_MENU;
        screen->menus.reason = _("A gamepad was unplugged. Plug it in again, or go on without it.");
    }
    screen->gamepad_count = gamepads;
    collect_news(screen);
    seconds = screen->was_running ? fmin(seconds, LONGEST_FRAME) : 0;
    screen->was_running = is_running(screen);
    if (!is_running(screen) || screen->since_the_end > AFTERMATH_SECONDS)
        return;
    drive(screen);
    show_ticks(screen);
    if (parlor_stage_advance(screen->stage, seconds, parlor_live_between(screen->live)))
        parlor_live_skip(screen->live);
    if (parlor_stage_is_finished(screen->stage))
        screen->since_the_end += seconds;
}

static void draw_game(LiveScreen *screen)
{
    ParlorDisplay *display = screen->display;
    ParlorGameBar bar = {parlor_stage_flags(screen->stage) & PARLOR_SCENE_MENU_ON_TOP, true,
                         .save_problem = screen->save_problem,
                         .has_log = screen->log.console != NULL};
    g_autoptr(GArray) marks = parlor_bot_log_marks(&screen->log);
    parlor_stage_draw(screen->stage,
                      (ParlorStageCue){parlor_bot_log_leaves(&screen->log),
                                       parlor_game_bar_rect(display, &bar),
                                       parlor_result_bar_rect(parlor_bot_log_leaves(&screen->log)),
                                       .marks = marks});
    parlor_bot_log_draw(&screen->log, !screen->people || shows_result(screen));
    if (parlor_stage_is_finished(screen->stage))
        return;
    ParlorBarChoice choice = parlor_game_bar_draw(display, &bar);
    screen->log.open ^= choice == PARLOR_BAR_LOG;
    if (choice == PARLOR_BAR_MENU && is_running(screen))
        screen->menus.open = PARLOR_PAUSE_MENU;
}

static ParlorGameChoice draw_card(LiveScreen *screen)
{
    if (screen->card == CONTROLS_FROM_CARD) {
        screen->card = parlor_controls_dialog(screen->display, &screen->menus.controls)
                           ? CONTROLS_FROM_CARD
                           : CARD;
        return PARLOR_GAME_UNDECIDED;
    }
    ParlorGameChoice choice = parlor_controls_card(
        screen->display, parlor_stage_bindings(screen->stage), screen->match->record);
    screen->card = choice == PARLOR_GAME_RESUME     ? NO_CARD
                   : choice == PARLOR_GAME_CONTROLS ? CONTROLS_FROM_CARD
                                                    : CARD;
    return choice;
}

static bool draw(ParlorScreen *base, ParlorOpening *next)
{
    LiveScreen *screen = (LiveScreen *)base;
    ParlorDisplay *display = screen->display;
    if (!parlor_menus_hide_game(&screen->menus))
        draw_game(screen);
    ParlorGameChoice choice = PARLOR_GAME_UNDECIDED;
    if (screen->card)
        choice = draw_card(screen);
    else if (screen->menus.open)
        choice = parlor_menus_draw(&screen->menus, screen->may_concede, screen->save_problem);
    else if (shows_result(screen))
        choice = parlor_draw_result_by_log(&screen->log, screen->stage);
    if (choice == PARLOR_GAME_CONCEDE)
        parlor_live_concede(screen->live);
    if (choice == PARLOR_GAME_AGAIN)
        *next = (ParlorOpening){parlor_rematch(screen->context, screen->match), .again = true};
    if (choice == PARLOR_GAME_WATCH) {
        *next = (ParlorOpening){parlor_match_copy(screen->match), .replay = true};
        screen->since_the_end = INFINITY;
    }

    bool leaving = choice == PARLOR_GAME_LEAVE || next->match,
         running = is_running(screen) && !leaving;
    parlor_live_run(screen->live, running);
    parlor_window_set_playing(display->window, running && screen->people && !shows_result(screen),
                              parlor_stage_flags(screen->stage) & PARLOR_SCENE_USES_POINTER);
    return leaving;
}

static double sleep_seconds(ParlorScreen *base)
{
    const LiveScreen *screen = (LiveScreen *)base;
    return is_running(screen) && screen->since_the_end <= AFTERMATH_SECONDS ? 0 : INFINITY;
}

static void destroy(ParlorScreen *base)
{
    LiveScreen *screen = (LiveScreen *)base;
    parlor_menus_close(&screen->menus);
    parlor_stage_destroy(screen->stage);
    parlor_live_destroy(screen->live);
    parlor_bot_log_clear(&screen->log);
    g_free(screen->save_problem);
    g_free(screen);
}

ParlorScreen *parlor_live_screen(ParlorDisplay *display, const ParlorContext *context,
                                 ParlorOpening opening)
{
    const ParlorMatch *match = opening.match;
    const ParlorGame *game = match->play->game;
    int seat = parlor_record_person(match->record);
    LiveScreen *screen = g_new(LiveScreen, 1);
    *screen = (LiveScreen){{pass_time, draw, sleep_seconds, destroy},
                           display,
                           context,
                           match,
                           parlor_record_people(match->record)};
    screen->may_concede =
        parlor_match_may_concede(match, seat) && parlor_count_sides(game, screen->people) == 1;
    screen->card = screen->people && game->plugin.bindings && !opening.again ? CARD : NO_CARD;
    screen->stage = parlor_stage_on(display, match, seat, screen->people);
    screen->menus = parlor_menus(display, screen->stage, match);
    parlor_stage_jump(screen->stage, match->play->state);
    screen->log = parlor_bot_log_create(display, match->record);
    ParlorBotLimits limits = parlor_chosen_limits(context, 1);
    limits.console = screen->log.console;
    screen->live = parlor_live_create(
        &(ParlorTableDesc){opening.match, opening.stored ? NULL : &display->archive, opening.mark,
                           .limits = limits, .remains = opening.remains});
    return &screen->base;
}
