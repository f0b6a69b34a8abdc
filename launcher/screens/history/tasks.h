/* What the player asks of the history, done in order on the archive's thread. */
#ifndef PARLOR_SCREENS_HISTORY_TASKS_H
#define PARLOR_SCREENS_HISTORY_TASKS_H

#include "commands/commands.h"
#include "table/archive.h"

typedef enum ParlorTaskKind {
    PARLOR_NO_TASK,
    PARLOR_TASK_OPEN, /* to resume, or to watch */
    PARLOR_TASK_PLAY_AGAIN,
    PARLOR_TASK_EXPORT,
    PARLOR_TASK_IMPORT,
    PARLOR_TASK_DELETE,
    PARLOR_TASK_RESTORE,
} ParlorTaskKind;

typedef struct ParlorTask {
    ParlorTaskKind kind;
    int64_t id; /* set by an import */
    char *path; /* the file to import; or the folder to export to, and then the file */
    bool done;  /* or else `problem` says why not */
    char *problem;
    bool known; /* what was imported was there already */
    ParlorOpening opening;
} ParlorTask;

void parlor_task_destroy(ParlorTask *task);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorTask, parlor_task_destroy)

/* Starts with its first two members set, and the rest zero. */
typedef struct ParlorTasks {
    ParlorArchive *archive;
    const ParlorContext *context;
    GQueue queue; /* ParlorTask */
} ParlorTasks;

/* Waits for those that were added. */
void parlor_tasks_stop(ParlorTasks *tasks);

void parlor_tasks_add(ParlorTasks *tasks, ParlorTaskKind kind, int64_t id, const char *path);

/* The next one that is over, which the caller takes; or NULL. */
ParlorTask *parlor_tasks_collect(ParlorTasks *tasks);

#endif
