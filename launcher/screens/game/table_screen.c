/* A turn-based game in the window: its table, its scene and the dialogs over them. */
#include "base/clock.h"
#include "base/language.h"
#include "match/telling.h"
#include "profile/preferences.h"
#include "screens/game/bar.h"
#include "screens/game/bot_log.h"
#include "screens/game/cover.h"
#include "screens/game/menus.h"
#include "screens/game/stages.h"
#include "screens/screen.h"

/* After a slow frame an animation goes on where it was, in place of jumping ahead. */
static const double LONGEST_ANIMATED_STEP = 0.1;
static const double HURRIED_FRAME = 0.03;
/* A press that was meant to skip an event must not lift the cover. */
static const double LEAST_COVER = 0.35;

typedef struct TableScreen {
    ParlorScreen base;
    ParlorDisplay *display;
    const ParlorContext *context;
    const ParlorMatch *match;
    int seat;
    ParlorTable *table;
    ParlorStage *stage;
    ParlorMenus menus;
    ParlorBotLog log;
    int awaited; /* behind the cover; PARLOR_SPECTATOR while there is none */
    double covered_at;
    bool lifting;
    ParlorVec2 picture; /* the size of one to save before the next frame, or 0 */
} TableScreen;

/* A scene has one viewer for life, so nothing that it remembers can pass to the next. */
static void set_stage(TableScreen *screen, int seat)
{
    bool told_unsaved = screen->menus.told_unsaved;
    parlor_stage_destroy(screen->stage);
    screen->seat = seat;
    screen->stage = parlor_stage_on(screen->display, screen->match, seat, parlor_seat_bit(seat));
    screen->menus = parlor_menus(screen->display, screen->stage, screen->match);
    screen->menus.told_unsaved = told_unsaved;
}

static void collect_news(TableScreen *screen)
{
    for (ParlorBatch *batch; (batch = parlor_table_take_batch(screen->table));) {
        if (batch->viewer != screen->seat)
            set_stage(screen, batch->viewer);
        parlor_stage_push(screen->stage, batch);
    }
    for (char *notice; (notice = parlor_table_take_notice(screen->table)); g_free(notice))
        parlor_toolkit_notify(screen->display->toolkit, notice);
    parlor_menus_note_saving(&screen->menus, parlor_table_save_problem(screen->table));
}

/* Many moves a frame, or the frame rate would set the pace. */
static void hurry(TableScreen *screen)
{
    double end = parlor_now() + HURRIED_FRAME;
    while (parlor_now() < end && parlor_table_is_hurrying(screen->table) &&
           !screen->match->record->finished) {
        parlor_table_update(screen->table, 0);
        if (parlor_table_sleep_seconds(screen->table) > 0)
            g_usleep(50);
    }
}

static void hand_over(TableScreen *screen, int seat)
{
    screen->awaited = PARLOR_SPECTATOR;
    parlor_table_hand_over(screen->table, seat);
    collect_news(screen);
    parlor_stage_pass_time(screen->stage, 0);
}

static void call_next_person(TableScreen *screen)
{
    int next = parlor_table_next_person(screen->table);
    if (next == PARLOR_SPECTATOR || parlor_stage_is_busy(screen->stage))
        return;
    screen->awaited = next;
    screen->covered_at = parlor_now();
    if (!parlor_table_has_secrets(screen->table, next))
        hand_over(screen, next);
}

static bool is_paused(const TableScreen *screen)
{
    return screen->menus.open || screen->awaited != PARLOR_SPECTATOR;
}

static void pass_time(ParlorScreen *base, double seconds)
{
    TableScreen *screen = (TableScreen *)base;
    if (screen->picture.x > 0)
        parlor_save_picture(screen->display, screen->stage, screen->picture);
    screen->picture = (ParlorVec2){0};
    parlor_bot_log_collect(&screen->log);
    if (screen->lifting) {
        screen->lifting = false;
        hand_over(screen, screen->awaited);
        seconds = 0;
    }
    if (is_paused(screen))
        return;
    if (parlor_stage_is_busy(screen->stage))
        seconds = fmin(seconds, LONGEST_ANIMATED_STEP);
    parlor_stage_pass_time(screen->stage, seconds);
    bool hurrying = parlor_table_is_hurrying(screen->table);
    hurry(screen);
    parlor_table_update(screen->table, seconds);
    collect_news(screen);
    if (hurrying)
        parlor_stage_catch_up(screen->stage);
    parlor_stage_pass_time(screen->stage, 0);
    call_next_person(screen);
}

static double sleep_seconds(ParlorScreen *base)
{
    TableScreen *screen = (TableScreen *)base;
    if (is_paused(screen))
        return screen->lifting ? 0 : INFINITY;
    return parlor_stage_is_busy(screen->stage) || screen->picture.x > 0
               ? 0
               : parlor_table_sleep_seconds(screen->table);
}

/* NULL if none is wanted. */
static char *tell_hint(TableScreen *screen)
{
    const ParlorHint *hint = parlor_table_hint(screen->table);
    if (!parlor_table_wants_hint(screen->table) || parlor_stage_is_finished(screen->stage))
        return NULL;
    if (!hint || hint->count == 0)
        return g_strdup(hint ? _("The bot has no advice.") : _("Thinking…"));
    return parlor_tell_steps(screen->match, parlor_stage_view(screen->stage), screen->seat,
                             hint->steps, hint->count);
}

static void draw_game(TableScreen *screen)
{
    ParlorDisplay *display = screen->display;
    ParlorTable *table = screen->table;
    bool awaited = parlor_table_awaits_viewer(table),
         idle = awaited && !parlor_stage_is_busy(screen->stage);
    g_autofree char *hint = tell_hint(screen);
    ParlorGameBar bar = {
        .on_top = parlor_stage_flags(screen->stage) & PARLOR_SCENE_MENU_ON_TOP,
        .offers_help = screen->seat != PARLOR_SPECTATOR,
        .may_hint = idle,
        .may_undo = idle && parlor_table_may_undo(table),
        .hint = hint,
        .thinking = !parlor_table_hint(table),
        .save_problem = parlor_table_save_problem(table),
        .has_log = screen->log.console != NULL,
    };
    ParlorStageRequests requests = parlor_stage_draw(
        screen->stage,
        (ParlorStageCue){parlor_bot_log_leaves(&screen->log), parlor_game_bar_rect(display, &bar),
                         parlor_result_bar_rect(parlor_bot_log_leaves(&screen->log)), awaited,
                         bar.may_undo, parlor_table_hint(table)});
    parlor_table_submit(table, requests.actions, requests.action_count);
    parlor_table_skip(table, requests.skipped_seconds);
    if (requests.skip_to_end)
        parlor_table_hurry(table);
    if (requests.picture.x > 0)
        screen->picture = requests.picture;
    parlor_bot_log_draw(&screen->log, true);
    ParlorBarChoice choice = parlor_stage_is_finished(screen->stage)
                                 ? PARLOR_BAR_NOTHING
                                 : parlor_game_bar_draw(display, &bar);
    if (choice == PARLOR_BAR_MENU)
        screen->menus.open = PARLOR_PAUSE_MENU;
    screen->log.open ^= choice == PARLOR_BAR_LOG;
    if (choice == PARLOR_BAR_HINT)
        parlor_table_want_hint(table, !parlor_table_wants_hint(table));
    if (choice == PARLOR_BAR_UNDO || requests.undo)
        parlor_table_undo(table);
}

static void draw_cover(TableScreen *screen)
{
    ParlorCoverChoice choice = parlor_cover_draw(screen->display, screen->match, screen->awaited,
                                                 screen->covered_at + LEAST_COVER - parlor_now());
    screen->lifting |= choice == PARLOR_COVER_LIFT;
    if (choice == PARLOR_COVER_MENU)
        screen->menus.open = PARLOR_PAUSE_MENU;
}

static bool draw(ParlorScreen *base, ParlorOpening *next)
{
    TableScreen *screen = (TableScreen *)base;
    if (!parlor_menus_hide_game(&screen->menus))
        (screen->awaited == PARLOR_SPECTATOR ? draw_game : draw_cover)(screen);
    ParlorGameChoice choice = PARLOR_GAME_UNDECIDED;
    screen->menus.others_play_on = parlor_table_outlasts_viewer(screen->table);
    if (screen->menus.open)
        choice =
            parlor_menus_draw(&screen->menus, parlor_match_may_concede(screen->match, screen->seat),
                              parlor_table_save_problem(screen->table));
    else if (parlor_stage_is_finished(screen->stage))
        choice = parlor_draw_result_by_log(&screen->log, screen->stage);
    if (choice == PARLOR_GAME_CONCEDE) {
        parlor_stage_catch_up(screen->stage);
        parlor_table_concede(screen->table);
    } else if (choice == PARLOR_GAME_AGAIN) {
        next->match = parlor_rematch(screen->context, screen->match);
    } else if (choice == PARLOR_GAME_WATCH) {
        *next = (ParlorOpening){parlor_match_copy(screen->match), .replay = true};
    }
    return choice == PARLOR_GAME_LEAVE || next->match;
}

static void destroy(ParlorScreen *base)
{
    TableScreen *screen = (TableScreen *)base;
    parlor_menus_close(&screen->menus);
    parlor_stage_destroy(screen->stage);
    parlor_table_destroy(screen->table);
    parlor_bot_log_clear(&screen->log);
    g_free(screen);
}

ParlorScreen *parlor_table_screen(ParlorDisplay *display, const ParlorContext *context,
                                  ParlorOpening opening)
{
    TableScreen *screen = g_new(TableScreen, 1);
    *screen = (TableScreen){{pass_time, draw, sleep_seconds, destroy},
                            display,
                            context,
                            opening.match,
                            .log = parlor_bot_log_create(display, opening.match->record),
                            .awaited = PARLOR_SPECTATOR};
    set_stage(screen, parlor_first_viewer(opening.match->record));
    ParlorBotLimits limits = parlor_chosen_limits(context, (int)g_get_num_processors());
    limits.console = screen->log.console;
    screen->table = parlor_table_create(&(ParlorTableDesc){
        .match = opening.match,
        .archive = opening.stored ? NULL : &display->archive,
        .remains = opening.remains,
        .mark = opening.mark,
        .viewer = screen->seat,
        .limits = limits,
        .hold_seconds = parlor_bot_hold_seconds(display->settings),
        .waker = display->waker,
    });
    return &screen->base;
}
