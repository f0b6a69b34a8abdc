/* The parts of the plain scene. */
#ifndef PARLOR_STAGE_PLAIN_SCENE_PARTS_H
#define PARLOR_STAGE_PLAIN_SCENE_PARTS_H

#include "match/match.h"
#include "stage/host.h"
#include "stage/plain/choices.h"
#include "stage/plain/facts.h"

enum {
    PARLOR_MOST_OPENED = PARLOR_ACTION_TEXT,
    PARLOR_PLAIN_PADDING = 16
};

typedef struct ParlorPicker {
    GArray *written;  /* NULL while the viewer has no move */
    GArray *outcomes; /* for a board: ParlorCellMove */
    char typed[PARLOR_ACTION_TEXT];
    ParlorChoice opened[PARLOR_MOST_OPENED];
    int depth;
    ParlorChoices shown;
    char *labels[PARLOR_MOST_CHOICES], *tips[PARLOR_MOST_CHOICES];
    int rows; /* the most so far, so that the table does not jump */
    bool hint_followed, typing;
} ParlorPicker;

/* The one action that fills a free cell of a board. */
typedef struct ParlorCellMove {
    uint32_t offset;
    int index; /* in the legal list; -1 if there are several */
} ParlorCellMove;

typedef struct ParlorPlainScene {
    ParlorHosting *hosting;
    ParlorHost *host;
    ParlorUi *ui;
    ParlorDraw *draw;
    const ParlorMatch *match;
    const ParlorGame *game;
    const ParlorFrame *frame; /* while it is drawn */

    char *names[PARLOR_MAX_SEATS + 1]; /* with no remark, such as a bot's level */
    void *view;                        /* that the next two are of; NULL before the first frame */
    ParlorFacts facts;
    GPtrArray *lines; /* if the rules tell their views */
    double read_at;
    ParlorFacts before;  /* as the viewer last moved, or else as the last view was */
    GArray *fact_widths; /* float: the widest so far, so that nothing shakes */
    int shrinkings[2];   /* of the table, with fields and in words */
    ParlorRect area;
    bool shows_fields, has_waited;

    ParlorPicker picker;
    float reach;                      /* of the map: the furthest that anything has been */
    float mouse[PARLOR_MAX_CONTROLS]; /* what it does to each control */
    bool holds_stick;
} ParlorPlainScene;

static inline const ParlorFact *parlor_fact_at(const ParlorPlainScene *scene, guint index)
{
    return &g_array_index(scene->facts.facts, ParlorFact, index);
}

/* scene.c */
void parlor_plain_play(ParlorPlainScene *scene, int legal_index);

/* sheet.c and words.c. Both return the height that they need, and draw only if `shown`. */
float parlor_plain_sheet(ParlorPlainScene *scene, int owner, ParlorRect rect, float scale,
                         bool shown);
float parlor_plain_words(ParlorPlainScene *scene, ParlorRect rect, float scale, bool shown);

/* table.c: the table and a card for each seat. */
void parlor_plain_table(ParlorPlainScene *scene, ParlorRect rect);

/* picker.c. It draws at the bottom of `room`, and takes that from it. */
void parlor_picker_clear(ParlorPicker *picker);
void parlor_plain_picker(ParlorPlainScene *scene, ParlorRect *room);

/* map.c */
bool parlor_plain_has_map(const ParlorPlainScene *scene);
void parlor_plain_map(ParlorPlainScene *scene, ParlorRect rect);

/* pad.c: the controls of a real-time game, drawn as the picker is. */
void parlor_plain_pad(ParlorPlainScene *scene, ParlorRect *room);
void parlor_plain_drive(void *instance, int seat, void *input);

#endif
