/* --dev: puts a rebuilt plugin in place of the old one, and says how that went. */
#ifndef PARLOR_CONTEXT_RELOADER_H
#define PARLOR_CONTEXT_RELOADER_H

#include "context/context.h"

typedef enum ParlorReloadNews {
    PARLOR_RELOAD_DONE,
    PARLOR_RELOAD_AMISS, /* the build is taken, but the game does not go on just as it was */
    PARLOR_RELOAD_REFUSED
} ParlorReloadNews;

typedef struct ParlorReloader ParlorReloader;
struct ParlorReloader {
    const ParlorContext *context;

    /* Besides standard error. May be NULL. */
    void (*show)(ParlorReloader *reloader, const char *text, ParlorReloadNews news);
};

/* Without --dev, nothing ever comes of it. */
ParlorReloader parlor_reloader_start(const ParlorContext *context, ParlorWaker waker);
void parlor_reloader_stop(ParlorReloader *reloader);

/* A new build that has loaded, or NULL. It must then be given to one of the next two. */
const ParlorGame *parlor_reloader_take(ParlorReloader *reloader);

/* While no match of the game is played on this machine. */
void parlor_reloader_adopt(ParlorReloader *reloader, const ParlorGame *fresh);

/* Takes a match of an older build. Returns it played again or, if that fails, as it was. */
ParlorOpening parlor_reloader_carry(ParlorReloader *reloader, const ParlorGame *fresh,
                                    ParlorRemains old);

/* A match that was dealt by an older build, such as a rematch, moves to the latest. */
ParlorOpening parlor_reloader_update(ParlorReloader *reloader, ParlorOpening opening);

#endif
