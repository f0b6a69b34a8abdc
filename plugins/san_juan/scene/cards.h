/* How cards and their badges look, on the table and in the card browser. */
#ifndef SJ_SCENE_CARDS_H
#define SJ_SCENE_CARDS_H

#include <parlor/scene.h>

#include "rules/state.h"

#define SJ_ICON(name) "icons.svg#" name

typedef struct SjLook {
    ParlorColor color, ink;
    const char *icon;
} SjLook;

typedef struct SjFace {
    int card; /* PARLOR_NULL shows the back */
    int edition;
    bool built;         /* its cost no longer matters */
    const char *status; /* in place of its effect; may be NULL */
    const char *worth;  /* in place of the question mark on its shield; may be NULL */
} SjFace;

/* A line under an enlarged card. */
typedef struct SjNote {
    const char *text;
    ParlorColor color;
} SjNote;

SjLook sj_card_look(int card);
SjLook sj_role_look(int role);
const char *sj_picture_of(const ParlorHost *host, int card);

/* These last until the end of the frame. */
const char *sj_text(const ParlorHost *host, const char *id);
const char *sj_number(const ParlorHost *host, int number);

/* A card of any shape: what has no room is left out. */
void sj_draw_card(const ParlorHost *host, SjFace face, ParlorRect rect);
void sj_draw_enlarged(const ParlorHost *host, SjFace face, SjNote note, ParlorRect rect);

void sj_draw_disc(const ParlorHost *host, SjLook look, ParlorRect rect);
void sj_draw_points(const ParlorHost *host, int points, ParlorRect rect);

/* The face-down card on a building of that kind. */
void sj_draw_good(const ParlorHost *host, int building, ParlorRect rect);

#endif
