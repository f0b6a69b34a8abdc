/* What the host lends to a plugin's scene or page. */
#ifndef PARLOR_STAGE_HOST_H
#define PARLOR_STAGE_HOST_H

#include <parlor/scene.h>

#include "stage/bindings.h"
#include "stage/prompts.h"

typedef struct ParlorServices {
    ParlorToolkit *toolkit;
    ParlorDraw *draw;
    ParlorSound *sound;
    ParlorSettings *settings;
    const ParlorHeld *held;
    bool live; /* somebody is watching; otherwise prompts must be asked for */
} ParlorServices;

typedef struct ParlorHosting {
    ParlorHost host;
    ParlorServices services;
    const ParlorGame *game;
    ParlorChance chance;
    ParlorBindings bindings;
    ParlorAliases aliases;
    ParlorPrompts *prompts; /* NULL if it shows none */
    bool online;
    bool deaf; /* the keys are for a dialog, over a game that goes on */
} ParlorHosting;

/* Fills in all that needs no match. It must not move afterwards. */
void parlor_hosting_start(ParlorHosting *hosting, const ParlorGame *game, ParlorServices services);
void parlor_hosting_stop(ParlorHosting *hosting);

/* From now on its prompts are shown, to that profile or else to the current one. */
void parlor_hosting_teach(ParlorHosting *hosting, int64_t profile);

/* Put these round each call into the plugin, so that it gets its own words and pictures. */
void parlor_hosting_enter(const ParlorHosting *hosting);
void parlor_hosting_leave(const ParlorHosting *hosting);

typedef struct ParlorOpenPage {
    ParlorHosting hosting;
    const ParlorPage *page;
    void *instance;
} ParlorOpenPage;

ParlorOpenPage *parlor_page_open(const ParlorGame *game, const ParlorPage *page,
                                 ParlorServices services);
void parlor_page_close(ParlorOpenPage *open);
void parlor_page_draw(ParlorOpenPage *open, ParlorRect area);

#endif
