#include "screens/game_screen.h"

#include "base/clock.h"
#include "base/language.h"
#include "screens/game_dialogs.h"
#include "screens/help_dialog.h"

/* After a slow frame an animation goes on where it was, in place of jumping ahead. */
static const double LONGEST_ANIMATED_STEP = 0.1;
static const double HURRIED_FRAME = 0.03;

struct ParlorGameScreen {
    ParlorDisplay *display;
    const ParlorContext *context;
    const ParlorMatch *match;
    int seat;
    ParlorTable *table;
    ParlorStage *stage;
    enum {
        PLAYING,
        MENU,
        HELP,
        CONCEDING
    } mode;
    int help_page;
    bool told_unsaved;
};

static ParlorStage *create_stage(ParlorDisplay *display, const ParlorMatch *match, int seat)
{
    return parlor_stage_create(&(ParlorStageDesc){match, seat, display->toolkit, display->draw,
                                                  parlor_audio_sound(display->audio)});
}

ParlorGameScreen *parlor_game_screen_create(ParlorDisplay *display, const ParlorContext *context,
                                            ParlorArchive *archive, ParlorOpening opening)
{
    ParlorGameScreen *screen = g_new(ParlorGameScreen, 1);
    *screen = (ParlorGameScreen){display, context, opening.match,
                                 parlor_record_person(opening.match->record)};
    screen->stage = create_stage(display, opening.match, screen->seat);
    screen->table = parlor_table_create(&(ParlorTableDesc){
        .match = opening.match,
        .archive = archive,
        .mark = opening.mark,
        .viewer = screen->seat,
        .limits = parlor_chosen_limits(context, (int)g_get_num_processors()),
        .hold_seconds = PARLOR_BOT_HOLD_SECONDS,
        .waker = display->waker,
    });
    return screen;
}

void parlor_game_screen_destroy(ParlorGameScreen *screen)
{
    if (!screen)
        return;
    parlor_stage_destroy(screen->stage);
    parlor_table_destroy(screen->table);
    g_free(screen);
}

static void collect_news(ParlorGameScreen *screen)
{
    for (ParlorBatch *batch; (batch = parlor_table_take_batch(screen->table));)
        parlor_stage_push(screen->stage, batch);
    for (char *notice; (notice = parlor_table_take_notice(screen->table)); g_free(notice))
        parlor_toolkit_notify(screen->display->toolkit, notice);
    const char *problem = parlor_table_save_problem(screen->table);
    if (problem && !screen->told_unsaved) {
        g_autofree char *notice = g_strdup_printf(_("This game is not saved. %s"), problem);
        parlor_toolkit_notify(screen->display->toolkit, notice);
        parlor_warn("%s", notice);
    }
    screen->told_unsaved = problem != NULL;
}

/* Many moves a frame, or the frame rate would set the pace. */
static void hurry(ParlorGameScreen *screen)
{
    double end = parlor_now() + HURRIED_FRAME;
    while (parlor_now() < end && parlor_table_is_hurrying(screen->table) &&
           !screen->match->record->finished) {
        parlor_table_update(screen->table, 0);
        if (parlor_table_sleep_seconds(screen->table) > 0)
            g_usleep(50);
    }
}

void parlor_game_screen_pass_time(ParlorGameScreen *screen, double seconds)
{
    if (screen->mode != PLAYING)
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
}

double parlor_game_screen_sleep_seconds(ParlorGameScreen *screen)
{
    if (screen->mode != PLAYING)
        return INFINITY;
    return parlor_stage_is_busy(screen->stage) ? 0 : parlor_table_sleep_seconds(screen->table);
}

static void draw_game(ParlorGameScreen *screen)
{
    ParlorDisplay *display = screen->display;
    const char *problem = parlor_table_save_problem(screen->table);
    ParlorStageRequests requests = parlor_stage_draw(
        screen->stage, display->area, parlor_menu_button_rect(display, problem != NULL),
        parlor_table_awaits_viewer(screen->table));
    parlor_table_submit(screen->table, requests.actions, requests.action_count);
    parlor_table_skip(screen->table, requests.skipped_seconds);
    if (requests.skip_to_end)
        parlor_table_hurry(screen->table);
    if (!parlor_stage_is_finished(screen->stage) && parlor_menu_button(display, problem))
        screen->mode = MENU;
}

static ParlorMatch *rematch(const ParlorGameScreen *screen)
{
    const ParlorPlay *play = screen->match->play;
    ParlorSeatInfo seats[PARLOR_MAX_SEATS];
    memcpy(seats, screen->match->record->seats, sizeof seats);
    ParlorSetup setup = play->setup;
    setup.rules_version = play->game->plugin.rules_version;
    ParlorSeed seed = parlor_flag_given(&screen->context->arguments, PARLOR_FLAG_SEED)
                          ? parlor_seed_derive(&play->seed, "rematch", 0)
                          : parlor_seed_random();
    parlor_draw_seating(play->game, &seed, seats, setup.seats);
    return parlor_match_create(play->game, &setup, &seed, seats);
}

static ParlorGameChoice draw_dialog(ParlorGameScreen *screen)
{
    ParlorDisplay *display = screen->display;
    const ParlorGame *game = screen->match->play->game;
    switch (screen->mode) {
    case MENU:
        return parlor_menu_dialog(
            display, (ParlorGameMenu){game->plugin.help != NULL,
                                      parlor_match_may_concede(screen->match, screen->seat),
                                      parlor_table_save_problem(screen->table)});
    case HELP:
        if (!parlor_help_dialog(display, game, &screen->help_page))
            screen->mode = MENU;
        break;
    case CONCEDING:
        return parlor_concede_dialog(display);
    case PLAYING:
        if (parlor_stage_is_finished(screen->stage))
            return parlor_result_dialog(display, game, screen->match->record);
        break;
    }
    return PARLOR_GAME_UNDECIDED;
}

bool parlor_game_screen_draw(ParlorGameScreen *screen, ParlorOpening *next)
{
    draw_game(screen);
    ParlorGameChoice choice = draw_dialog(screen);
    if (choice == PARLOR_GAME_HELP) {
        screen->mode = HELP;
        screen->help_page = 0;
    } else if (choice == PARLOR_GAME_CONCEDE && screen->mode == MENU) {
        screen->mode = CONCEDING;
    } else if (choice == PARLOR_GAME_CONCEDE) {
        parlor_stage_catch_up(screen->stage);
        parlor_table_concede(screen->table);
        screen->mode = PLAYING;
    } else if (choice == PARLOR_GAME_RESUME) {
        screen->mode = PLAYING;
    } else if (choice == PARLOR_GAME_AGAIN) {
        next->match = rematch(screen);
    }
    return choice == PARLOR_GAME_LEAVE || choice == PARLOR_GAME_AGAIN;
}

ParlorStage *parlor_stage_at(ParlorDisplay *display, const ParlorMatch *match, int seat)
{
    ParlorStage *stage = create_stage(display, match, seat);
    parlor_stage_push(
        stage, parlor_batch_create(match, seat, parlor_play_history(match->play, seat).count));
    parlor_stage_pass_time(stage, 0);
    return stage;
}

double parlor_show_stage(ParlorDisplay *display, ParlorStage *stage)
{
    parlor_display_begin(display, NULL);
    parlor_stage_draw(stage, display->area, parlor_menu_button_rect(display, false), true);
    parlor_menu_button(display, NULL);
    return parlor_display_show(display);
}
