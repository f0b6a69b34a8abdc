#include "screens/history/tasks.h"

#include "base/files.h"
#include "bots/types.h"

typedef struct Queued {
    ParlorTask task;
    ParlorJob job;
    const ParlorTasks *tasks;
} Queued;

void parlor_task_destroy(ParlorTask *task)
{
    if (!task)
        return;
    parlor_match_destroy(task->opening.match);
    g_free(task->path);
    g_free(task->problem);
    g_free(task);
}

/* Bots stand in for people who are not here and for outside bots that are not, and whoever only
   looked on at other people's match gets a seat. */
static void seat_those_here(ParlorMatch *match, bool imported)
{
    ParlorRecord *record = match->record;
    int own = -1;
    for (int seat = record->seat_count - 1; seat >= 0; seat--)
        if (record->seats[seat].remote || (seat == 0 && own < 0 && imported))
            own = seat;
    if (own >= 0 && !parlor_record_people(record))
        record->seats[own] = (ParlorSeatInfo){0};
    for (int seat = 0; seat < record->seat_count; seat++) {
        ParlorSeatInfo *info = &record->seats[seat];
        if (info->source || !(info->remote || *info->bot))
            continue;
        const char *bot = parlor_named_or_usual_bot(match->play->game, info->bot)->name;
        if (strcmp(bot, info->bot) != 0) {
            *info = (ParlorSeatInfo){0};
            g_strlcpy(info->bot, bot, sizeof info->bot);
        }
    }
}

static bool open_match(ParlorTask *task, ParlorStore *store, const ParlorContext *context,
                       ParlorError *error)
{
    ParlorSaveMark mark;
    g_autoptr(ParlorMatch) match =
        parlor_open_stored_match(store, context->catalog, task->id, &mark, error);
    if (!match)
        return false;
    if (task->kind == PARLOR_TASK_OPEN) {
        task->opening = (ParlorOpening){match, mark, .replay = match->record->finished};
        match = NULL;
        return true;
    }
    g_autoptr(ParlorStoredMatch) stored = parlor_store_find(store, task->id, error);
    if (!stored)
        return false;
    seat_those_here(match, stored->imported);
    task->opening.match = parlor_rematch(context, match);
    return true;
}

static bool export_match(ParlorTask *task, ParlorStore *store, ParlorError *error)
{
    g_autofree char *folder = g_steal_pointer(&task->path);
    if (parlor_make_folder(folder, error))
        task->path = parlor_export_replay(store, task->id, folder, error);
    return task->path != NULL;
}

static void run(void *context)
{
    Queued *queued = context;
    ParlorTask *task = &queued->task;
    ParlorStore *store = queued->tasks->archive->store;
    ParlorError error;
    if (task->kind == PARLOR_TASK_IMPORT) {
        ParlorArrival arrival = {0};
        task->done = parlor_import_replay(store, queued->tasks->context->catalog, task->path,
                                          &arrival, &error);
        task->id = arrival.id;
        task->known = arrival.known;
    } else if (task->kind == PARLOR_TASK_EXPORT) {
        task->done = export_match(task, store, &error);
    } else if (task->kind == PARLOR_TASK_DELETE || task->kind == PARLOR_TASK_RESTORE) {
        task->done =
            parlor_store_set_deleted(store, task->id, task->kind == PARLOR_TASK_DELETE, &error);
    } else {
        task->done = open_match(task, store, queued->tasks->context, &error);
    }
    task->problem = task->done ? NULL : g_strdup(error.text);
}

void parlor_tasks_add(ParlorTasks *tasks, ParlorTaskKind kind, int64_t id, const char *path)
{
    Queued *queued = g_new(Queued, 1);
    *queued = (Queued){{kind, id, g_strdup(path)}, .tasks = tasks};
    g_queue_push_tail(&tasks->queue, queued);
    parlor_worker_submit(tasks->archive->worker, &queued->job, run, queued);
}

ParlorTask *parlor_tasks_collect(ParlorTasks *tasks)
{
    Queued *queued = g_queue_peek_head(&tasks->queue);
    return queued && !parlor_job_busy(&queued->job) ? g_queue_pop_head(&tasks->queue) : NULL;
}

void parlor_tasks_stop(ParlorTasks *tasks)
{
    for (Queued *queued; (queued = g_queue_pop_head(&tasks->queue));) {
        parlor_worker_wait(tasks->archive->worker, &queued->job);
        parlor_task_destroy(&queued->task);
    }
}
