#include "screens/history/tab.h"

#include "base/language.h"
#include "base/words.h"
#include "screens/history/bars.h"
#include "screens/history/cards.h"
#include "screens/history/ledger.h"
#include "screens/parts/file_dialog.h"

enum {
    ROW_HEIGHT = 64,
    FOOTER_HEIGHT = 36,
    MOST_WAITING_FILES = 10000
};

typedef struct History {
    ParlorSection section;
    ParlorDisplay *display;
    const ParlorCatalog *catalog;
    ParlorLedger ledger;
    ParlorAlbum *album;
    ParlorTasks tasks;
    ParlorFileDialog *files;
    int64_t exporting; /* the match that the file dialog is open for, or 0 to import */
    int64_t left_for;  /* the match that was opened from here, or 0 */
    bool opening;      /* one is on its way */
    GArray *deleted;   /* int64_t: the ids that Undo brings back, the last first */

    GQueue waiting_files; /* one is imported at a time, so that the list is read in between */
    int added, known;
    GPtrArray *refusals;

    char *status; /* what came of the last task, or NULL */
    bool failed;
} History;

/* Takes the text. */
static void set_status(History *history, char *text, bool failed)
{
    g_free(history->status);
    history->status = text;
    history->failed = failed;
}

void parlor_history_import(ParlorSection *section, const GPtrArray *paths)
{
    History *history = (History *)section;
    guint room = MOST_WAITING_FILES - history->waiting_files.length;
    if (history->waiting_files.length + history->tasks.queue.length == 0)
        history->added = history->known = 0;
    for (guint i = 0; i < MIN(paths->len, room); i++)
        g_queue_push_tail(&history->waiting_files, g_strdup(paths->pdata[i]));
    if (paths->len > room)
        g_ptr_array_add(history->refusals,
                        g_strdup_printf(_("All after the first %d: that is the most at once"),
                                        MOST_WAITING_FILES));
    parlor_ledger_filter(&history->ledger, (ParlorMatchFilter){0});
}

static void note_import(History *history, const ParlorTask *task)
{
    ParlorUi *ui = history->display->ui;
    if (!task->done)
        g_ptr_array_add(history->refusals, g_strdup(task->problem));
    history->added += task->done && !task->known;
    history->known += task->done && task->known;
    const char *added = ui->format(ui, PARLOR_PLURAL("Imported {0} match.", "Imported {0} matches.",
                                                     PARLOR_NUMBER(history->added))),
               *known = ui->format(ui, PARLOR_PLURAL("{0} match was already here.",
                                                     "{0} matches were already here.",
                                                     PARLOR_NUMBER(history->known)));
    if (!task->done)
        return;
    set_status(
        history,
        g_strstrip(g_strjoin(" ", history->added ? added : "", history->known ? known : "", NULL)),
        false);
    parlor_ledger_refresh(&history->ledger, task->id);
}

static void note_task(History *history, ParlorTask *task, ParlorOpening *next)
{
    bool wanted = history->opening;
    history->opening &= task->kind != PARLOR_TASK_OPEN && task->kind != PARLOR_TASK_PLAY_AGAIN;
    if (!task->done) {
        set_status(history, g_strdup_printf(_("That did not work: %s"), task->problem), true);
    } else if (task->kind == PARLOR_TASK_EXPORT) {
        g_autofree char *path = parlor_printable(task->path);
        set_status(history, g_strdup_printf(_("Saved as %s"), path), false);
    } else if (task->kind == PARLOR_TASK_DELETE) {
        g_array_append_val(history->deleted, task->id);
        set_status(history, g_strdup(_("The match is deleted.")), false);
        parlor_ledger_refresh(&history->ledger, 0);
    } else if (task->kind == PARLOR_TASK_RESTORE) {
        for (guint i = history->deleted->len; i-- > 0;)
            if (g_array_index(history->deleted, int64_t, i) == task->id)
                g_array_remove_index(history->deleted, i);
        set_status(history, g_strdup(_("The match is back.")), false);
        parlor_ledger_refresh(&history->ledger, history->ledger.filter.deleted ? 0 : task->id);
    } else if (wanted) {
        history->left_for = task->kind == PARLOR_TASK_OPEN ? task->id : 0;
        *next = task->opening;
        task->opening.match = NULL;
    }
}

static void run_tasks(History *history, ParlorOpening *next)
{
    while (!next->match) {
        g_autoptr(ParlorTask) task = parlor_tasks_collect(&history->tasks);
        if (!task)
            break;
        if (task->kind == PARLOR_TASK_IMPORT)
            note_import(history, task);
        else
            note_task(history, task, next);
    }
    if (history->tasks.queue.length == 0 && history->waiting_files.length > 0) {
        g_autofree char *path = g_queue_pop_head(&history->waiting_files);
        parlor_tasks_add(&history->tasks, PARLOR_TASK_IMPORT, 0, path);
    }
}

static void ask(History *history, ParlorTaskKind kind, const ParlorStoredMatch *stored)
{
    if (kind == PARLOR_NO_TASK || history->opening)
        return;
    set_status(history, NULL, false);
    history->opening = kind == PARLOR_TASK_OPEN || kind == PARLOR_TASK_PLAY_AGAIN;
    if (kind != PARLOR_TASK_EXPORT) {
        parlor_tasks_add(&history->tasks, kind, stored->mark.id, NULL);
        return;
    }
    history->exporting = stored->mark.id;
    parlor_file_dialog_open(history->files, PARLOR_FILES_EXPORT);
}

static void ask_for_files(History *history)
{
    history->exporting = 0;
    parlor_file_dialog_open(history->files, PARLOR_FILES_IMPORT);
}

static void draw_row(void *context, int index, ParlorRect rect)
{
    History *history = context;
    const ParlorStoredMatch *stored = parlor_ledger_at(&history->ledger, index);
    if (stored)
        parlor_draw_match_row(
            &(ParlorMatchCard){history->display, history->album, history->catalog, stored}, rect);
}

static void draw_matches(History *history, ParlorRect room)
{
    ParlorUi *ui = history->display->ui;
    ParlorRect panel =
        parlor_cut_right(&room, roundf(parlor_clamp(room.width * 0.38f, 300, 520)), PARLOR_MARGIN);
    ParlorListTouch touch = parlor_list_draw(
        &history->ledger.list, history->display, room,
        (ParlorListStyle){"matches", ROW_HEIGHT, 8, PARLOR_TOUCH_DEFAULT, draw_row, history});
    const ParlorStoredMatch *stored = parlor_ledger_selected(&history->ledger);
    if (!stored) {
        ui->panel(ui, panel, 0);
        return;
    }
    ParlorTaskKind asked = parlor_draw_match_panel(
        &(ParlorMatchCard){history->display, history->album, history->catalog, stored}, panel);
    if (touch.accepted)
        asked = stored->deleted ? PARLOR_TASK_RESTORE : PARLOR_TASK_OPEN;
    if (!stored->deleted && (ui->take_command(ui, PARLOR_COMMAND_DELETE) ||
                             ui->take_command(ui, PARLOR_COMMAND_ALTERNATE)))
        asked = PARLOR_TASK_DELETE;
    if (touch.focused && ui->take_command(ui, PARLOR_COMMAND_RIGHT))
        ui->focus(ui, parlor_match_panel_lead(stored));
    if (touch.focused && ui->take_command(ui, PARLOR_COMMAND_LEFT))
        ui->focus(ui, "filter");
    ask(history, asked, stored);
}

static void draw_nothing(History *history, ParlorRect room)
{
    ParlorUi *ui = history->display->ui;
    const ParlorLedgerPage *page = &history->ledger.page;
    g_autoptr(GPtrArray) games = g_ptr_array_new();
    for (guint i = 0; i < history->catalog->games->len; i++) {
        ParlorGame *game = history->catalog->games->pdata[i];
        if (!page->filter.game || page->filter.game == game->plugin.id)
            g_ptr_array_add(games, game);
    }
    const char *title = page->filter.game ? _("No matches of this game yet") : _("No matches yet"),
               *text = _("Every match that you play is kept here, to resume or to watch again. "
                         "Drop a friend’s replay file on the window to add theirs.");
    if (!page->matches) {
        title = _("The history cannot be read");
        text = page->error.text;
    } else if (page->filter.deleted) {
        title = _("Nothing is deleted");
        text = ui->format(ui, PARLOR_MESSAGE("A match that you delete waits here for {0} days.",
                                             PARLOR_NUMBER(PARLOR_DAYS_KEPT_DELETED)));
    }
    ParlorRect place = parlor_draw_no_matches(history->display, games, room, title, text);
    if (!page->matches || page->filter.deleted)
        return;
    history->section.leads_to_games =
        ui->button(ui, "first_game", parlor_column(place, 0, 2, PARLOR_GAP),
                   (ParlorButton){_("Choose a game"), "parlor:play", PARLOR_BUTTON_LEAD,
                                  PARLOR_TOUCH_DEFAULT});
    if (ui->button(ui, "first_import", parlor_column(place, 1, 2, PARLOR_GAP),
                   (ParlorButton){_("Import a replay"), "parlor:import"}))
        ask_for_files(history);
}

static void draw_top(History *history, ParlorRect row)
{
    ParlorMatchFilter filter = history->ledger.filter;
    ParlorToolbarChoice choice =
        parlor_draw_history_toolbar(history->display, history->catalog, row, &filter);
    if (choice == PARLOR_TOOLBAR_IMPORT)
        ask_for_files(history);
    if (choice == PARLOR_TOOLBAR_FILTER) {
        set_status(history, NULL, false);
        parlor_ledger_filter(&history->ledger, filter);
    }
}

static void draw_bottom(History *history, ParlorRect row)
{
    ParlorHistoryFooter footer = {&history->ledger.list, history->status, history->failed,
                                  history->deleted->len > 0, history->ledger.page.filter.deleted};
    if (parlor_draw_history_footer(history->display, &footer, row))
        parlor_tasks_add(&history->tasks, PARLOR_TASK_RESTORE,
                         g_array_index(history->deleted, int64_t, history->deleted->len - 1), NULL);
}

static void draw_dialogs(History *history)
{
    g_autoptr(GPtrArray) chosen = parlor_file_dialog_draw(history->files);
    if (chosen && history->exporting)
        parlor_tasks_add(&history->tasks, PARLOR_TASK_EXPORT, history->exporting, chosen->pdata[0]);
    else if (chosen)
        parlor_history_import(&history->section, chosen);
    if (history->refusals->len > 0 &&
        history->waiting_files.length + history->tasks.queue.length == 0 &&
        !parlor_draw_refusals(history->display, history->refusals))
        g_ptr_array_set_size(history->refusals, 0);
}

static void draw(ParlorSection *section, ParlorRect room, ParlorOpening *next)
{
    History *history = (History *)section;
    run_tasks(history, next);
    parlor_ledger_update(&history->ledger);
    parlor_album_update(history->album);
    parlor_cut_top(&room, 4, 0);
    parlor_cut_bottom(&room, 10, 0);
    draw_top(history, parlor_cut_top(&room, 36, PARLOR_MARGIN));
    ParlorRect footer = parlor_cut_bottom(&room, FOOTER_HEIGHT, 10);
    if (history->ledger.list.count > 0)
        draw_matches(history, room);
    else if (history->ledger.loaded)
        draw_nothing(history, room);
    draw_bottom(history, footer);
    draw_dialogs(history);
}

static void enter(ParlorSection *section)
{
    History *history = (History *)section;
    set_status(history, NULL, false);
    g_array_set_size(history->deleted, 0);
    history->opening = false;
    if (!history->left_for)
        parlor_list_select(&history->ledger.list, 0);
    parlor_ledger_refresh(&history->ledger, history->left_for);
    history->left_for = 0;
}

static void destroy(ParlorSection *section)
{
    History *history = (History *)section;
    parlor_tasks_stop(&history->tasks);
    parlor_ledger_stop(&history->ledger);
    parlor_album_destroy(history->album);
    parlor_file_dialog_destroy(history->files);
    g_queue_clear_full(&history->waiting_files, g_free);
    g_ptr_array_unref(history->refusals);
    g_array_unref(history->deleted);
    g_free(history->status);
    g_free(history);
}

ParlorSection *parlor_history_section(ParlorDisplay *display, const ParlorContext *context)
{
    History *history = g_new(History, 1);
    *history = (History){
        {enter, draw, destroy},
        display,
        context->catalog,
        .album = parlor_album_create(display, context->catalog),
        .tasks = {&display->archive, context},
        .files = parlor_file_dialog_create(display),
        .deleted = g_array_new(FALSE, FALSE, sizeof(int64_t)),
        .refusals = g_ptr_array_new_with_free_func(g_free),
    };
    parlor_ledger_start(&history->ledger, &display->archive);
    return &history->section;
}
