#include "screens/bots/dialog.h"

#include "base/language.h"
#include "base/words.h"
#include "bots/outside.h"
#include "plugin/options.h"

#include "screens/parts/common.h"
#include "screens/setup/bring_dialog.h"
#include "screens/setup/setting_rows.h"
#include "screens/shelf/cards.h"

enum {
    WIDTH = 720,
    TITLE_HEIGHT = 46,
    FOOTER_HEIGHT = 58,
    COLUMNS = 4,
    GAP = 8,
    GAME_HEIGHT = 56,
    BOT_HEIGHT = 40,
    CAPTION_HEIGHT = 32,
    HINT_HEIGHT = 30,
    CHOICES_WIDTH = 426
};

enum {
    ROUND_ROBIN,
    GAUNTLET,
    PROOF
};

static const int game_counts[] = {20, 100, 500, 2000}, move_times[] = {20, 200, 1000};

/* Belongs to the worker while its job is busy. */
typedef struct Search {
    ParlorJob job;
    const ParlorGame *game;
    GPtrArray *found;
} Search;

struct ParlorEntryForm {
    ParlorDisplay *display;
    const ParlorContext *context;
    ParlorWorker *worker;
    Search search;
    bool open, shows_options, must_search;
    const ParlorGame *game;
    ParlorSetup setup;
    GPtrArray *offered, *picked; /* ParlorBotType; the first that is picked runs a gauntlet */
    int format, games, time;
};

ParlorEntryForm *parlor_entry_form_create(ParlorDisplay *display, const ParlorContext *context)
{
    ParlorEntryForm *form = g_new(ParlorEntryForm, 1);
    *form = (ParlorEntryForm){display,
                              context,
                              parlor_worker_create(display->waker),
                              .offered = g_ptr_array_new(),
                              .picked = g_ptr_array_new(),
                              .games = 1};
    return form;
}

void parlor_entry_form_destroy(ParlorEntryForm *form)
{
    parlor_worker_destroy(form->worker);
    g_clear_pointer(&form->search.found, g_ptr_array_unref);
    g_ptr_array_unref(form->offered);
    g_ptr_array_unref(form->picked);
    g_free(form);
}

static void set_bots(GPtrArray *list, ParlorBotTypes types)
{
    g_ptr_array_set_size(list, 0);
    for (int i = 0; i < types.count; i++)
        g_ptr_array_add(list, (gpointer)types.of[i]);
}

static void choose_game(ParlorEntryForm *form, const ParlorGame *game)
{
    form->game = game;
    form->setup = parlor_setup_default(game);
    form->setup.seats = parlor_duel_seats(game);
    set_bots(form->offered, parlor_bot_types(game));
    set_bots(form->picked, parlor_bot_levels(game));
    form->must_search = true;
    form->display->ui->redraw_in(form->display->ui, 0);
}

void parlor_entry_form_open(ParlorEntryForm *form)
{
    if (!form->game)
        choose_game(form, form->context->catalog->games->pdata[0]);
    form->open = form->must_search = true;
}

static void find_lua_bots(void *context)
{
    Search *search = context;
    search->found = parlor_lua_bots(search->game);
}

static gboolean is_same_bot(gconstpointer a, gconstpointer b)
{
    return g_str_equal(parlor_bot_word(a), parlor_bot_word(b));
}

static void keep_searching(ParlorEntryForm *form)
{
    Search *search = &form->search;
    if (parlor_job_busy(&search->job))
        return;
    g_autoptr(GPtrArray) found = g_steal_pointer(&search->found);
    if (found && search->game == form->game) {
        set_bots(form->offered, parlor_bot_types(form->game));
        g_ptr_array_extend(form->offered, found, NULL, NULL);
        const ParlorBotType *program = parlor_last_program(form->display->settings, form->game);
        if (program)
            g_ptr_array_add(form->offered, (gpointer)program);
        for (guint i = form->picked->len, now = 0; i-- > 0;)
            if (g_ptr_array_find_with_equal_func(form->offered, form->picked->pdata[i], is_same_bot,
                                                 &now))
                form->picked->pdata[i] = form->offered->pdata[now];
            else
                g_ptr_array_remove_index(form->picked, i);
    }
    if (form->must_search) {
        form->must_search = false;
        search->game = form->game;
        parlor_worker_submit(form->worker, &search->job, find_lua_bots, search);
    }
}

static float grid_height(guint count, float row_height)
{
    return parlor_grid_height((ParlorGrid){(int)count, COLUMNS, row_height, GAP}) + GAP;
}

static ParlorRect grid_cell(ParlorRect rect, guint index, float row_height)
{
    return parlor_grid_cell((ParlorGrid){0, COLUMNS, row_height, GAP}, rect, (int)index);
}

static bool draw_tile(ParlorDisplay *display, const char *id, ParlorRect rect, bool chosen,
                      const char *tooltip)
{
    ParlorUi *ui = display->ui;
    ParlorTouch touch = ui->touch(ui, id, rect, 0);
    if (tooltip && *tooltip)
        ui->tooltip(ui, tooltip);
    ParlorColor fill = parlor_blend(PARLOR_COLOR_CONTROL, PARLOR_COLOR_HOVER, touch.hover);
    display->draw->box(display->draw, rect,
                       (ParlorBox){parlor_blend(fill, PARLOR_COLOR_BRASS, chosen ? 0.1f : 0),
                                   .edge = chosen ? PARLOR_COLOR_BRASS : PARLOR_COLOR_CONTROL_EDGE,
                                   .edge_width = chosen ? 2 : 1, .radius = PARLOR_BUTTON_RADIUS});
    if (touch.focused)
        ui->focus_ring(ui, rect, PARLOR_BUTTON_RADIUS);
    return touch.clicked;
}

static void draw_games(ParlorEntryForm *form, ParlorRect grid)
{
    ParlorDisplay *display = form->display;
    const GPtrArray *games = form->context->catalog->games;
    for (guint i = 0; i < games->len; i++) {
        const ParlorGame *game = games->pdata[i];
        ParlorRect cell = grid_cell(grid, i, GAME_HEIGHT);
        if (draw_tile(display, parlor_frame_text(display->ui, "game.%s", game->plugin.id), cell,
                      game == form->game, NULL) &&
            game != form->game)
            choose_game(form, game);
        cell = parlor_rect_inset(cell, 7, 7);
        parlor_draw_cover(display, game, parlor_cut_left(&cell, 58, 10), 6);
        display->draw->text(display->draw, parlor_game_name(game), cell,
                            (ParlorTextStyle){15, 700});
    }
}

static const char *name_of(const ParlorEntryForm *form, const ParlorBotType *type)
{
    g_autofree char *name = parlor_printable(type->name);
    return form->display->ui->keep(form->display->ui, name);
}

static void draw_bot(ParlorEntryForm *form, guint index, ParlorRect cell)
{
    ParlorUi *ui = form->display->ui;
    ParlorDraw *draw = form->display->draw;
    gpointer item = form->offered->pdata[index];
    const ParlorBotType *type = item;
    bool scripted = (int)index >= parlor_bot_types(form->game).count,
         picked = g_ptr_array_find(form->picked, type, NULL);
    g_autofree char *help = parlor_printable(
        scripted ? parlor_bot_word(type) : parlor_translate(form->game->plugin.id, type->help));
    /* A gauntlet is most likely meant for a bot of one's own. */
    if (draw_tile(form->display, ui->id(ui, "bot", (int)index), cell, picked, ui->keep(ui, help)) &&
        !g_ptr_array_remove(form->picked, item))
        g_ptr_array_insert(form->picked, scripted ? 0 : -1, item);
    cell = parlor_rect_inset(cell, 10, 0);
    ParlorRect box = parlor_rect_centred(parlor_cut_left(&cell, 18, 8), 18, 18);
    draw->box(draw, box,
              (ParlorBox){picked ? PARLOR_COLOR_BRASS : PARLOR_COLOR_ROOM,
                          .edge = picked ? 0 : PARLOR_COLOR_CONTROL_EDGE, .radius = 5});
    if (picked)
        draw->image(draw, "parlor:check", parlor_rect_inset(box, 2, 2),
                    (ParlorImageStyle){PARLOR_COLOR_INK});
    if (scripted && !g_str_has_prefix(parlor_bot_word(type), PARLOR_EXEC_PREFIX))
        draw->text(draw, "Lua", parlor_cut_right(&cell, 24, 2),
                   (ParlorTextStyle){12, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT});
    draw->text(draw, name_of(form, type), cell, (ParlorTextStyle){14, 600});
}

static bool asks_time(const ParlorEntryForm *form)
{
    return !parlor_game_is_realtime(form->game);
}

static void draw_choice(ParlorEntryForm *form, ParlorRect *rows, const char *id, const char *label,
                        const char *help, int *index, const char *const *labels, int count)
{
    ParlorUi *ui = form->display->ui;
    ui->choice(ui, id, parlor_draw_setting(form->display->draw, rows, label, help, CHOICES_WIDTH),
               index, labels, count);
}

static void draw_settings(ParlorEntryForm *form, ParlorRect *rows)
{
    ParlorUi *ui = form->display->ui;
    const char *first = form->picked->len ? name_of(form, form->picked->pdata[0]) : _("One bot");
    const char *formats[] = {_("Round robin"), _("Gauntlet"), _("Duel")},
               *helps[] = {
                   _("Every bot meets every other"),
                   ui->format(ui, PARLOR_MESSAGE("{0} meets all the others", PARLOR_TEXT(first))),
                   _("Two bots, until one is proved stronger")};
    draw_choice(form, rows, "format", _("Format"), helps[form->format], &form->format, formats,
                PARLOR_COUNT(formats));
    const char *counts[PARLOR_COUNT(game_counts)], *times[] = {_("20 ms"), _("200 ms"), _("1 s")};
    for (int i = 0; i < PARLOR_COUNT(game_counts); i++)
        counts[i] = parlor_frame_text(ui, "%d", game_counts[i]);
    if (form->format != PROOF)
        draw_choice(form, rows, "games", _("Games a pair"),
                    _("Each deal is played from both seats"), &form->games, counts,
                    PARLOR_COUNT(counts));
    if (asks_time(form))
        draw_choice(form, rows, "time", _("Time for a move"), _("A bot that takes longer loses"),
                    &form->time, times, PARLOR_COUNT(times));
}

static float draw_options(ParlorEntryForm *form, ParlorRect *rows)
{
    float height = parlor_draw_options(form->display, form->game, &form->setup, true, rows);
    return height + parlor_draw_options(form->display, form->game, &form->setup, false, rows);
}

static ParlorPlan outline(const ParlorEntryForm *form)
{
    return (ParlorPlan){.games = form->format == PROOF ? PARLOR_USUAL_SPRT_GAMES
                                                       : game_counts[form->games],
                        .gauntlet = form->format == GAUNTLET,
                        .sprt = form->format == PROOF,
                        .count = (int)form->picked->len};
}

/* NULL if it can start. */
static const char *find_obstacle(const ParlorEntryForm *form, ParlorDesk *desk)
{
    ParlorError error;
    if (parlor_desk_state(desk).playing)
        return _("Another tournament is being played");
    if (form->format == PROOF && form->picked->len != 2)
        return _("Pick exactly two bots");
    if (form->picked->len < 2)
        return _("Pick two bots or more");
    if (form->picked->len > PARLOR_MOST_ENTRANTS)
        return parlor_frame_text(form->display->ui, _("Pick at most %d bots"),
                                 PARLOR_MOST_ENTRANTS);
    return parlor_duel_check(form->game, &form->setup, &error)
               ? NULL
               : form->display->ui->keep(form->display->ui, error.text);
}

static void start(const ParlorEntryForm *form, ParlorDesk *desk)
{
    ParlorPlan *plan = parlor_plan_create(form->game, &form->setup), shape = outline(form);
    plan->games = shape.games;
    plan->gauntlet = shape.gauntlet;
    plan->sprt = shape.sprt;
    plan->seed = parlor_chosen_seed(form->context);
    plan->limits.effort = parlor_chosen_limits(form->context, 1).effort;
    plan->limits.move_ms = asks_time(form) ? move_times[form->time] : 0;
    parlor_desk_start(desk, plan, form->picked);
}

static bool draw_footer(ParlorEntryForm *form, ParlorDesk *desk, ParlorRect row)
{
    ParlorUi *ui = form->display->ui;
    const char *obstacle = find_obstacle(form, desk);
    ParlorButton options = {_("Game options"), form->shows_options ? "parlor:up" : "parlor:down",
                            PARLOR_BUTTON_QUIET},
                 go = {_("Start"), "parlor:play", PARLOR_BUTTON_LEAD,
                       PARLOR_TOUCH_DEFAULT | (obstacle ? PARLOR_TOUCH_DISABLED : 0), obstacle};
    ParlorRect go_rect = parlor_cut_right(&row, fmaxf(128, ui->button_width(ui, go)), PARLOR_GAP);
    if (draw_options(form, NULL) > 0 &&
        ui->button(ui, "more", parlor_cut_left(&row, ui->button_width(ui, options), GAP), options))
        form->shows_options = !form->shows_options;
    if (parlor_cancel_button(ui, &row))
        form->open = false;
    ParlorPlan shape = outline(form);
    const char *total =
        obstacle || shape.sprt
            ? obstacle
            : ui->format(
                  ui, PARLOR_MESSAGE("{0} games in all", PARLOR_NUMBER(parlor_plan_total(&shape))));
    if (total)
        form->display->draw->text(
            form->display->draw, total, row,
            (ParlorTextStyle){13, 500, obstacle ? PARLOR_COLOR_BAD : PARLOR_COLOR_TEXT_SOFT,
                              PARLOR_RIGHT});
    return ui->button(ui, "start", go_rect, go) && !obstacle;
}

static float content_height(ParlorEntryForm *form)
{
    return grid_height(form->context->catalog->games->len, GAME_HEIGHT) + CAPTION_HEIGHT +
           grid_height(form->offered->len, BOT_HEIGHT) + HINT_HEIGHT +
           (float)(1 + (form->format != PROOF) + asks_time(form)) * PARLOR_SETTING_HEIGHT +
           (form->shows_options ? draw_options(form, NULL) : 0);
}

bool parlor_entry_form_draw(ParlorEntryForm *form, ParlorDesk *desk)
{
    if (!form->open)
        return false;
    ParlorUi *ui = form->display->ui;
    ParlorDraw *draw = form->display->draw;
    keep_searching(form);
    float height = content_height(form);
    ParlorRect inside =
        ui->begin_dialog(ui, "entry_form", WIDTH, TITLE_HEIGHT + height + FOOTER_HEIGHT);
    draw->text(draw, _("New tournament"), parlor_cut_top(&inside, 32, TITLE_HEIGHT - 32),
               (ParlorTextStyle){24, 700});
    ParlorRect footer = parlor_cut_bottom(&inside, 42, FOOTER_HEIGHT - 42),
               rows = ui->begin_scroll(ui, "entry_rows", inside, height);
    draw_games(form, parlor_cut_top(
                         &rows, grid_height(form->context->catalog->games->len, GAME_HEIGHT), 8));
    ui->caption(ui, _("Bots"), parlor_cut_top(&rows, 16, CAPTION_HEIGHT - 24));
    ParlorRect grid = parlor_cut_top(&rows, grid_height(form->offered->len, BOT_HEIGHT), 0);
    for (guint i = 0; i < form->offered->len; i++)
        draw_bot(form, i, grid_cell(grid, i, BOT_HEIGHT));
    draw->text(draw,
               parlor_frame_text(ui,
                                 _("Lua files in your bots folder appear here. To write one: "
                                   "parlor new bot %s"),
                                 form->game->plugin.id),
               parlor_cut_top(&rows, 18, HINT_HEIGHT - 18),
               (ParlorTextStyle){12, 400, PARLOR_COLOR_TEXT_SOFT});
    draw_settings(form, &rows);
    if (form->shows_options)
        draw_options(form, &rows);
    ui->end_scroll(ui);
    bool started = draw_footer(form, desk, footer);
    ui->end_dialog(ui);
    if (started)
        start(form, desk);
    form->open &= !started;
    return started;
}
