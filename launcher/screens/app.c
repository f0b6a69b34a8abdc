/* The window's loop. It sleeps until something happens, and shows the shelf or a game. */
#include "base/clock.h"
#include "base/language.h"
#include "base/words.h"
#include "context/visit.h"
#include "screens/game/reloading.h"
#include "screens/graphics.h"
#include "screens/screen.h"
#include "screens/shelf/shelf.h"

enum {
    LEAST_FRAME_RATE = 10,
    MOST_FRAME_RATE = 250
};

typedef struct App {
    ParlorDisplay display;
    const ParlorContext *context;
    ParlorShelf *shelf;
    ParlorScreen *game;   /* NULL at the shelf */
    ParlorScreen *replay; /* over the game that has just ended, or NULL */
    ParlorReloading reloading;
    const ParlorGame *local; /* the build that `game` plays on this machine, or NULL */
    ParlorRemains remains;   /* of its table */
    int screens_shown;
    bool quitting, told_of_silence;
} App;

static ParlorScreen *open_table(App *app, ParlorOpening opening)
{
    app->local = opening.match->play->game;
    opening.remains = &app->remains;
    return (parlor_game_is_realtime(app->local) ? parlor_live_screen : parlor_table_screen)(
        &app->display, app->context, opening);
}

static void close_game(App *app)
{
    if (app->game)
        app->game->destroy(app->game);
    g_clear_pointer(&app->remains.match, parlor_match_destroy);
    app->game = NULL;
    app->local = NULL;
}

static void give_looks(ParlorSettings *settings, ParlorMatch *match)
{
    static const char *const keys[] = {PARLOR_LOOK_KEY, PARLOR_SECOND_LOOK_KEY};
    ParlorSeats people = parlor_record_people(match->record);
    for (int i = 0; people && i < PARLOR_COUNT(keys); i++, people &= people - 1)
        parlor_match_set_look(match, parlor_seats_first(people),
                              parlor_settings_get(settings, match->play->game->plugin.id, keys[i]));
}

static ParlorScreen *open_match(App *app, ParlorOpening opening)
{
    ParlorMatch *match = opening.match;
    if (opening.replay)
        return parlor_replay_screen(&app->display, opening);
    if (!opening.mark.id) {
        parlor_seat_current_person(app->display.settings, match->record);
        give_looks(app->display.settings, match);
    }
    return open_table(app, parlor_reloader_update(&app->reloading.reloader, opening));
}

/* Takes the match; with none, and no errand, it goes to the shelf. */
static void go_to(App *app, ParlorOpening opening)
{
    bool returning = app->replay && !opening.match;
    if (app->replay)
        app->replay->destroy(app->replay);
    app->replay = app->game && opening.match && opening.replay ? open_match(app, opening) : NULL;
    app->screens_shown++;
    if (returning || app->replay)
        return;
    close_game(app);
    if (opening.match)
        app->game = open_match(app, opening);
    else if (opening.errand)
        app->game = parlor_room_screen(&app->display, app->context, opening.errand);
    else
        parlor_shelf_refresh(app->shelf, opening.refusal);
}

static void take_rebuild(App *app)
{
    for (const ParlorGame *fresh; (fresh = parlor_reloader_take(&app->reloading.reloader));) {
        if (!app->local || app->replay || strcmp(app->local->plugin.id, fresh->plugin.id) != 0) {
            parlor_reloader_adopt(&app->reloading.reloader, fresh);
            continue;
        }
        app->game->destroy(app->game);
        parlor_window_set_playing(app->display.window, false, false);
        ParlorRemains old = {g_steal_pointer(&app->remains.match), app->remains.mark};
        app->game = open_table(app, parlor_reloader_carry(&app->reloading.reloader, fresh, old));
        parlor_display_await_store(&app->display);
    }
}

static void draw(App *app, const ParlorInput *input)
{
    ParlorDisplay *display = &app->display;
    parlor_display_begin(display, input);
    ParlorOpening next = {0};
    ParlorScreen *top = app->replay ? app->replay : app->game;
    bool leaving = top ? top->draw(top, &next) : parlor_shelf_draw(app->shelf, &next);
    float covered =
        display->ui->ease(display->ui, display->ui->id(display->ui, "screen", app->screens_shown),
                          app->screens_shown > 1, 0, 0.24f);
    if (covered > 0)
        display->draw->box(display->draw, display->area,
                           (ParlorBox){parlor_fade(PARLOR_COLOR_ROOM, covered)});
    parlor_reloading_draw(&app->reloading);
    if (!leaving)
        return;
    app->quitting = !app->game && !next.match && !next.errand;
    if (!app->quitting)
        go_to(app, next);
    parlor_errand_destroy(next.errand);
    g_free(next.refusal);
}

static void take_dropped(App *app)
{
    g_autoptr(GPtrArray) paths = parlor_window_take_dropped(app->display.window);
    if (!paths)
        return;
    parlor_shelf_take_files(app->shelf, paths);
    if (app->game)
        parlor_toolkit_notify(app->display.toolkit,
                              _("What you dropped is imported when you leave this game."));
}

/* Returns how long it may sleep. */
static double run_frame(App *app, double seconds)
{
    ParlorDisplay *display = &app->display;
    parlor_window_take_held(display->window, &display->held);
    take_dropped(app);
    take_rebuild(app);
    if (app->game)
        app->game->pass_time(app->game, seconds);
    if (app->replay && app->game && app->game->needs_player && app->game->needs_player(app->game))
        go_to(app, (ParlorOpening){0});
    if (app->replay)
        app->replay->pass_time(app->replay, seconds);
    ParlorInput input;
    if (parlor_window_take_input(display->window, &input)) {
        /* One pass takes the input, and the picture is of what it has changed. */
        draw(app, &input);
        parlor_toolkit_end(display->toolkit);
        input = (ParlorInput){input.size, input.device, input.pointer};
    }
    draw(app, &input);
    double wait = parlor_display_show(display);
    if (app->replay)
        wait = fmin(wait, app->replay->sleep_seconds(app->replay));
    return app->game ? fmin(wait, app->game->sleep_seconds(app->game)) : wait;
}

/* A GPU waits for the display; the usual limit is for where nothing does. */
static double choose_shortest_frame(const ParlorDisplay *display)
{
    const char *limit = g_getenv("PARLOR_FRAME_RATE");
    int64_t rate = display->draw->casts_shadows ? MOST_FRAME_RATE : 60;
    if (limit && *limit && !parlor_parse_int(limit, LEAST_FRAME_RATE, MOST_FRAME_RATE, &rate))
        parlor_warn("PARLOR_FRAME_RATE is from %d to %d, not “%.80s”; it is ignored",
                    LEAST_FRAME_RATE, MOST_FRAME_RATE, limit);
    return 1.0 / (double)rate;
}

bool parlor_run_app(const ParlorContext *context, ParlorOpening *opening, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    App app = {.context = context};
    bool windowed = arguments->given & (PARLOR_FLAG(WINDOWED) | PARLOR_FLAG(SIZE));
    if (!parlor_display_open(
            &app.display,
            (ParlorDisplayDesc){{arguments->width, arguments->height, !windowed}, .live = true},
            error))
        return false;
    app.shelf = parlor_shelf_create(&app.display, context, &app.display.archive);
    app.reloading = parlor_reloading_start(&app.display, context);
    go_to(&app, opening ? *opening : (ParlorOpening){0});

    double shortest_frame = choose_shortest_frame(&app.display);
    for (double before = parlor_now();
         !app.quitting && !parlor_window_wants_to_close(app.display.window);) {
        double start = parlor_now(), wait = run_frame(&app, start - before);
        before = start;
        const char *silence = parlor_audio_problem(app.display.audio);
        if (silence && !app.told_of_silence)
            parlor_warn("%s", silence);
        app.told_of_silence = silence != NULL;
        if (!app.quitting)
            parlor_window_wait(app.display.window,
                               start + fmax(wait, shortest_frame) - parlor_now());
    }
    if (app.replay)
        app.replay->destroy(app.replay);
    close_game(&app);
    parlor_reloading_stop(&app.reloading);
    parlor_shelf_destroy(app.shelf);
    parlor_display_close(&app.display);
    return true;
}
