/* A child process that is talked to with deadlines. It cannot outlive this one, however that ends.
 */
#ifndef PARLOR_BOTS_CHILD_H
#define PARLOR_BOTS_CHILD_H

#include <stdatomic.h>
#include <sys/types.h>

#include "base/error.h"

typedef struct ParlorChild {
    pid_t pid;             /* also of its process group; 0 once it is gone */
    int to, from, remarks; /* its standard input, output and error; -1 once closed */
    int unread, lifeline;
    GByteArray *outbox, *inbox, *remarked;
} ParlorChild;

typedef struct ParlorDeadline {
    double at;
    const atomic_bool *cancelled; /* may be NULL */
    double cpu_then;              /* the child's, when it was first found late; starts as 0 */
} ParlorDeadline;

typedef enum ParlorChildNews {
    PARLOR_CHILD_SPOKE, /* `inbox` or `remarked` is worth a look */
    PARLOR_CHILD_ENDED,
    PARLOR_CHILD_LATE,
    PARLOR_CHILD_UNWANTED, /* the wait was cancelled */
} ParlorChildNews;

bool parlor_child_start(ParlorChild *child, char *const *arguments, char *const *environment,
                        ParlorError *error);

/* Sends what it can of `outbox`, and waits for news. A child is late a moment after the deadline,
   or later if a busy machine has kept it from running. */
ParlorChildNews parlor_child_wait(ParlorChild *child, ParlorDeadline *deadline);

bool parlor_child_is_late(const ParlorChild *child, ParlorDeadline *deadline);

/* Sends and receives once, waiting no longer than that. True if something came. */
bool parlor_child_listen(ParlorChild *child, int ms);

/* Sends `outbox` if there is room for it now, and then the end of the input. */
void parlor_child_hang_up(ParlorChild *child);

/* Kills it with all that it has started. Returns its status as from waitpid. */
int parlor_child_end(ParlorChild *child);

/* Also for one that is zeroed, or did not start. */
void parlor_child_clear(ParlorChild *child);

#endif
