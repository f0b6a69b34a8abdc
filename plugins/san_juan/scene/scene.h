/* The table, and what its parts share. */
#ifndef SJ_SCENE_SCENE_H
#define SJ_SCENE_SCENE_H

#include "rules/events.h"
#include "scene/cards.h"
#include "scene/layout.h"
#include "scene/plan.h"

/* What the pointer or the focus is on. */
typedef struct SjPointed {
    int card; /* or SJ_NO_CARD */
    int role; /* or -1 */
    SjNote note;
} SjPointed;

/* Where things were last drawn, for cards to fly between. */
typedef struct SjPlaces {
    ParlorRect supply, discards;
    ParlorRect hands[SJ_MAX_SEATS], buildings[SJ_MAX_SEATS][SJ_FULL_TOWN];
    ParlorRect hand[SJ_MAX_CARDS + 1], drawn[SJ_MAX_CARDS];
} SjPlaces;

typedef struct SjScene {
    ParlorHost *host;
    ParlorDraw *draw;
    ParlorUi *ui;
    const ParlorFrame *frame;
    SjLayout layout;
    int own; /* the seat at the bottom: the viewer's, or the first */

    SjState shown; /* with the present event played */
    bool flying;   /* that event is `move`, whose cards have not arrived */
    SjMove move;
    ParlorVec2 starts[SJ_MAX_CARDS];
    SjPlaces places;

    SjPlan plan;
    bool was_asked, was_hinted;
    bool refocus; /* in the next frame, as this one has already marked its default control */
    int visited, glanced; /* a rival whose town is shown, by a click or by pointing; or -1 */
    int last_built;       /* by a rival in this phase, or SJ_NO_CARD */
    SjPointed pointed;
} SjScene;

extern const ParlorScene sj_scene;
extern const ParlorPage sj_pages[];

static inline const char *sj_say(const SjScene *scene, ParlorMessage message)
{
    return scene->ui->format(scene->ui, message);
}

/* Whose town is shown in full. */
static inline int sj_viewed_seat(const SjScene *scene)
{
    return scene->glanced >= 0 ? scene->glanced : scene->visited >= 0 ? scene->visited : scene->own;
}

/* Are cards on their way to that place of that seat? */
static inline bool sj_is_awaiting(const SjScene *scene, SjPlace place, int seat)
{
    return scene->flying && scene->move.to == place && scene->move.seat == seat;
}

/* Is a building, or a good for it, on its way to that place in the town? */
static inline bool sj_is_arriving(const SjScene *scene, SjPlace place, int seat, int index)
{
    return sj_is_awaiting(scene, place, seat) && scene->move.building == index + 1;
}

static inline bool sj_shows_good(const SjScene *scene, int seat, int index)
{
    return scene->shown.players[seat].buildings[index].has_good &&
           !sj_is_arriving(scene, SJ_PLACE_GOOD, seat, index);
}

static inline bool sj_is_under_mouse(const SjScene *scene, ParlorRect rect)
{
    const ParlorInput *input = scene->ui->input(scene->ui);
    return input->device == PARLOR_MOUSE && parlor_rect_has(rect, input->pointer);
}

/* town.c. An owner is the seat's badge, name and crown on the left, and its hand and score on the
   right. That returns the room between them. */
ParlorRect sj_draw_owner(SjScene *scene, int seat, const char *name, ParlorRect row);
void sj_draw_town(SjScene *scene);

/* rivals.c */
void sj_draw_rivals(SjScene *scene);

/* hand.c. A card that can be picked: how it stands out, and what pointing at it says. */
ParlorHandCard sj_mark_pick(const SjScene *scene, SjPick pick);
void sj_point_at_pick(SjScene *scene, SjPick pick, int card);
bool sj_shows_drawn(const SjScene *scene);
void sj_draw_hand(SjScene *scene);
void sj_draw_drawn(SjScene *scene);

/* roles.c */
ParlorRect sj_role_rect(const SjScene *scene, int role);
void sj_draw_roles(SjScene *scene);
void sj_draw_prices(SjScene *scene);
void sj_draw_piles(SjScene *scene);

/* prompt.c */
void sj_draw_prompt(SjScene *scene);

/* header.c */
void sj_draw_header(SjScene *scene);

/* side.c */
void sj_draw_side(SjScene *scene);

/* scores.c */
void sj_draw_scores(SjScene *scene);

/* flights.c. A flight starts before its event is played on `shown`. */
void sj_start_flight(SjScene *scene, const SjMove *move);
void sj_draw_flight(SjScene *scene);

/* lessons.c */
void sj_teach(const SjScene *scene);

/* sounds.c */
void sj_play_event(const SjScene *scene, const ParlorEvent *event);

#endif
