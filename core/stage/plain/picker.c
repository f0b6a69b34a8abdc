/* The viewer's move: buttons for the legal actions, and a line to type one into. */
#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "match/telling.h"
#include "stage/plain/scene.h"

enum {
    PADDING = PARLOR_PLAIN_PADDING,
    HEAD = 32,
    GAP = 10,
    ROW = PARLOR_BUTTON_HEIGHT + GAP,
    MOST_ROWS = 3,
    NARROWEST = 84,
    WIDEST = 300,
    MOST_CELL_MOVES = 700
};

static void clear_shown(ParlorPicker *picker)
{
    for (int i = 0; i < picker->shown.count; i++) {
        g_free(picker->labels[i]);
        g_free(picker->tips[i]);
    }
    picker->shown.count = 0;
    picker->hint_followed = false;
}

void parlor_picker_clear(ParlorPicker *picker)
{
    clear_shown(picker);
    g_clear_pointer(&picker->written, g_array_unref);
    g_clear_pointer(&picker->outcomes, g_array_unref);
    *picker = (ParlorPicker){.rows = picker->rows};
}

static int legal_index(const ParlorPicker *picker, int written)
{
    return g_array_index(picker->written, ParlorWritten, written).index;
}

/* The view after an action, or NULL if that would show something new. */
static void *preview(const ParlorPlainScene *scene, int index)
{
    g_autofree void *after = g_memdup2(scene->view, scene->game->rules.state_bytes);
    return parlor_game_try(scene->game, after, scene->host->seat, scene->frame->legal[index]) &
                   PARLOR_STEP_REVEALED
               ? NULL
               : g_steal_pointer(&after);
}

/* The rules' own words for it, or else what it would change. */
static char *explain(const ParlorPlainScene *scene, int index)
{
    const ParlorHost *host = scene->host;
    if (scene->game->rules.tell_action)
        return parlor_tell_steps(scene->match, scene->view, host->seat, &scene->frame->legal[index],
                                 1);
    g_autofree void *after = preview(scene, index);
    if (!after)
        return NULL;
    const char *const *names = (const char *const *)scene->names;
    g_auto(ParlorFacts) facts = parlor_facts_of(scene->game, after, host->setup->seats, names);
    return parlor_tell_changes(&scene->facts, &facts, names);
}

static void show_opened(ParlorPlainScene *scene)
{
    ParlorPicker *picker = &scene->picker;
    clear_shown(picker);
    picker->shown = parlor_open_choice(picker->written, picker->opened[picker->depth]);
    for (int i = 0; i < picker->shown.count; i++) {
        ParlorChoice choice = picker->shown.of[i];
        picker->labels[i] = parlor_choice_label(picker->written, choice);
        picker->tips[i] =
            choice.count == 1 ? explain(scene, legal_index(picker, choice.first)) : NULL;
        if (g_strcmp0(picker->tips[i], picker->labels[i]) == 0)
            g_clear_pointer(&picker->tips[i], g_free);
    }
    scene->ui->redraw_in(scene->ui, 0);
}

static void list_actions(ParlorPlainScene *scene)
{
    ParlorPicker *picker = &scene->picker;
    g_clear_pointer(&picker->written, g_array_unref);
    picker->written = parlor_write_actions(&scene->game->rules, scene->frame->legal,
                                           scene->frame->legal_count, picker->typed);
    picker->depth = 0;
    picker->opened[0] = (ParlorChoice){0, (int)picker->written->len};
    show_opened(scene);
}

static void note_cell_move(GArray *moves, uint32_t offset, int index)
{
    for (guint i = 0; i < moves->len; i++) {
        if (g_array_index(moves, ParlorCellMove, i).offset == offset) {
            g_array_index(moves, ParlorCellMove, i).index = -1;
            return;
        }
    }
    g_array_append_vals(moves, &(ParlorCellMove){offset, index}, 1);
}

static GArray *find_cell_moves(const ParlorPlainScene *scene)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(ParlorCellMove));
    int count = scene->frame->legal_count <= MOST_CELL_MOVES ? scene->frame->legal_count : 0;
    for (guint i = 0; i < scene->facts.facts->len; i++) {
        const ParlorFact *fact = parlor_fact_at(scene, i);
        const ParlorChip *cells = parlor_chips_of(&scene->facts, fact);
        for (int index = 0; fact->columns && index < count; index++) {
            g_autofree uint8_t *after = preview(scene, index);
            for (const ParlorChip *cell = cells; after && cell < cells + fact->count; cell++)
                if (cell->blank && memcmp(after + cell->offset,
                                          (uint8_t *)scene->view + cell->offset, cell->bytes) != 0)
                    note_cell_move(moves, cell->offset, index);
        }
    }
    return moves;
}

static const char *status(const ParlorPlainScene *scene)
{
    const ParlorFrame *frame = scene->frame;
    ParlorSeats acting = scene->game->rules.to_act(frame->view);
    if (frame->finished)
        return _("The game is over");
    if (frame->event && frame->event->show_ms > 0 && frame->log_count > 0)
        return frame->log[frame->log_count - 1].text;
    if (parlor_seats_have(acting, scene->host->seat))
        return _("Your move");
    return parlor_seats_count(acting) == 1
               ? scene->ui->format(
                     scene->ui,
                     PARLOR_MESSAGE("Waiting for {0}", PARLOR_PLAYER(parlor_seats_first(acting))))
               : _("Waiting for the others");
}

static void draw_typing(ParlorPlainScene *scene, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    ParlorPicker *picker = &scene->picker;
    g_autofree char *before = g_strdup(picker->typed);
    bool wanted = ui->take_character(ui, '/');
    if (wanted)
        ui->focus(ui, "typed");
    picker->typing |= wanted || *picker->typed;
    bool entered = ui->text_field(ui, "typed", rect,
                                  (ParlorTextField){picker->typed, sizeof picker->typed,
                                                    PARLOR_ACTION_TEXT, _("Press / to type it")});
    if (strcmp(before, picker->typed) != 0)
        list_actions(scene);
    g_autofree char *typed = parlor_normal_words(picker->typed);
    for (guint i = 0; entered && i < picker->written->len; i++)
        if (picker->written->len == 1 ||
            strcmp(g_array_index(picker->written, ParlorWritten, i).text, typed) == 0)
            parlor_plain_play(scene, legal_index(picker, (int)i));
}

static void draw_head(ParlorPlainScene *scene, ParlorRect row)
{
    ParlorUi *ui = scene->ui;
    ParlorPicker *picker = &scene->picker;
    const ParlorFrame *frame = scene->frame;
    if (frame->time_limit > 0)
        ui->timer(ui, parlor_rect_centred(parlor_cut_left(&row, 38, GAP), 38, 38), frame->time_left,
                  frame->time_limit);
    if (frame->legal_count > PARLOR_FEW_CHOICES && ui->input(ui)->device != PARLOR_GAMEPAD)
        draw_typing(scene, parlor_cut_right(&row, 220, GAP));
    ParlorButton back = {_("Back"), "parlor:left"};
    if (picker->depth > 0 &&
        (ui->button(ui, "back", parlor_cut_right(&row, ui->button_width(ui, back), GAP), back) ||
         ui->take_command(ui, PARLOR_COMMAND_BACK) || ui->take_command(ui, PARLOR_COMMAND_ERASE))) {
        ui->focus(ui, ui->id(ui, "actions", picker->opened[picker->depth--].first));
        show_opened(scene);
    }
    scene->draw->text(scene->draw, status(scene), row,
                      (ParlorTextStyle){18, 700, frame->legal_count ? 0 : PARLOR_COLOR_TEXT_SOFT});
}

static int count_columns(const ParlorPlainScene *scene, float room)
{
    float width = NARROWEST;
    for (int i = 0; i < scene->picker.shown.count; i++)
        width = fmaxf(width,
                      scene->ui->button_width(scene->ui, (ParlorButton){scene->picker.labels[i]}));
    return MAX(1, (int)((room + GAP) / (fminf(width, WIDEST) + GAP)));
}

static bool is_hinted(const ParlorPlainScene *scene, ParlorChoice choice)
{
    const ParlorFrame *frame = scene->frame;
    for (int i = 0; frame->hint_count > 0 && i < choice.count; i++)
        if (frame->legal[legal_index(&scene->picker, choice.first + i)] == frame->hint[0])
            return true;
    return false;
}

/* True if it is chosen. */
static bool draw_choice(ParlorPlainScene *scene, int index, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    ParlorPicker *picker = &scene->picker;
    ParlorChoice choice = picker->shown.of[index];
    const char *id = choice.count == 1 ? ui->id(ui, "action", legal_index(picker, choice.first))
                                       : ui->id(ui, "actions", choice.first);
    bool hinted = is_hinted(scene, choice);
    /* Under a typist, the next space would play it. */
    if (hinted && !picker->hint_followed && !picker->typing && !*picker->typed)
        ui->focus(ui, id);
    picker->hint_followed |= hinted;
    return ui->button(ui, id, rect,
                      (ParlorButton){picker->labels[index],
                                     .kind = hinted ? PARLOR_BUTTON_LEAD : PARLOR_BUTTON_PLAIN,
                                     .flags = index == 0 ? PARLOR_TOUCH_DEFAULT : 0,
                                     .tooltip = picker->tips[index]});
}

static void draw_choices(ParlorPlainScene *scene, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    ParlorPicker *picker = &scene->picker;
    int columns = count_columns(scene, rect.width),
        rows = (picker->shown.count + columns - 1) / columns, chosen = -1;
    ParlorRect grid = ui->begin_scroll(ui, "choices", rect, (float)(rows * ROW - GAP)), row = {0};
    for (int i = 0; i < picker->shown.count; i++) {
        row = i % columns ? row : parlor_cut_top(&grid, PARLOR_BUTTON_HEIGHT, GAP);
        chosen = draw_choice(scene, i, parlor_column(row, i % columns, columns, GAP)) ? i : chosen;
    }
    ui->end_scroll(ui);
    if (chosen >= 0 && picker->shown.of[chosen].count == 1) {
        parlor_plain_play(scene, legal_index(picker, picker->shown.of[chosen].first));
    } else if (chosen >= 0 && picker->depth + 1 < PARLOR_MOST_OPENED) {
        picker->opened[++picker->depth] = picker->shown.of[chosen];
        show_opened(scene);
        ui->focus(ui, NULL);
    }
}

static void draw_refusal(const ParlorPlainScene *scene, ParlorRect rect)
{
    ParlorError error;
    if (!parlor_game_read_action(scene->game, scene->view, scene->host->seat, scene->picker.typed,
                                 &(ParlorAction){0}, &error))
        scene->draw->text(scene->draw, error.text, rect,
                          (ParlorTextStyle){14, 500, PARLOR_COLOR_BAD, .wrap = true});
}

void parlor_plain_picker(ParlorPlainScene *scene, ParlorRect *room)
{
    ParlorPicker *picker = &scene->picker;
    const ParlorFrame *frame = scene->frame;
    if (frame->legal_count == 0) {
        parlor_picker_clear(picker);
    } else if (!picker->written) {
        list_actions(scene);
        picker->outcomes = find_cell_moves(scene);
    }
    int columns = count_columns(scene, room->width - 2 * PADDING),
        rows = (picker->shown.count + columns - 1) / columns;
    bool is_played = scene->host->people || parlor_record_people(scene->match->record);
    picker->rows = CLAMP(MAX(rows, picker->rows), is_played ? 1 : 0, MOST_ROWS);
    ParlorRect rect = parlor_cut_bottom(
        room, (float)(HEAD + picker->rows * ROW + (picker->rows ? 28 : 24)), PARLOR_GAP);
    scene->ui->panel(scene->ui, rect, frame->legal_count ? PARLOR_COLOR_BRASS : 0);
    if (frame->legal_count > 0)
        scene->host->teach(scene->host, "plain.moves",
                           _("These are your moves. Point at one to see what it does."), rect);
    ParlorRect inside = parlor_rect_inset(rect, PADDING, 12);
    draw_head(scene, parlor_cut_top(&inside, HEAD, GAP));
    if (picker->shown.count > 0)
        draw_choices(scene, inside);
    else if (picker->written)
        draw_refusal(scene, inside);
}
