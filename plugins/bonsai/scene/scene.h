/* The table on screen. Each part draws itself from `shown` and the time into the current event. */
#ifndef BN_SCENE_H
#define BN_SCENE_H

#include "rules/rules.h"
#include "scene/layout.h"
#include "scene/plant.h"

extern const ParlorScene bn_scene;

enum {
    BN_NONE = -1, /* for a kind, a colour, a seat or an action */
};

#define BN_COLOR_WELL 0x1E1613FFu /* what is sunk into a panel */
#define BN_COLOR_HINT PARLOR_COLOR_GOOD

/* How the player has moved the picture of the tree away from the one that fits. */
typedef struct BnCamera {
    int zoom_steps;
    ParlorVec2 pan; /* in the tree's units */
    bool gripped;   /* the button went down on the picture */
    bool dragged;   /* and has moved, so that letting go is no click */
    bool steered;   /* the arrows move it */
    ParlorVec2 grip;
} BnCamera;

/* The viewer's turn. */
typedef struct BnTurn {
    bool active;         /* they can act, or can as soon as their last tile has grown */
    bool sent;           /* a step is with the host, and has not been shown */
    ParlorAction queued; /* chosen while a tile grew */
    int phase;           /* of the last frame in which it was active */
    int kind;            /* in hand */
    bool kind_chosen;    /* by the player */
    bool pruning_declined;
    bool refocus;
    ParlorAction hinted;
    BnCell last_cell; /* the focus starts near it */
    int pruning_count;
    BnPruning prunings[BN_MAX_TILES];
    int legal_count;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    BnGrid grid;
} BnTurn;

typedef struct BnScene {
    ParlorHost *host;
    ParlorDraw *draw;
    ParlorUi *ui;

    BnState before, shown; /* before and after the event being shown */
    bool event_fits;       /* otherwise it is left out */
    BnState latest;        /* after all of the action's events; the player acts on this one */
    BnTurn turn;
    int opened_seat; /* whose tree the player has opened */
    BnCamera camera;
    bool shows_tiles; /* at the end, in place of foliage */
    bool log_open;
    int log_skipped; /* lines at its end, which the arrows have scrolled away */

    /* Only while drawing. */
    const ParlorFrame *frame;
    BnLayout layout;
    int pointed_color;
    ParlorMessage objection; /* to the cell that is pointed at */
} BnScene;

/* The data of the event being shown, if it has that type. */
static inline const void *bn_showing(const BnScene *scene, BnEventType type)
{
    const ParlorEvent *event = parlor_showing(scene->frame, (int)type);
    return event && scene->event_fits ? event->data : NULL;
}

/* How far the event has come, for what moves: with reduced motion it has arrived. */
static inline float bn_motion_progress(const BnScene *scene)
{
    return scene->ui->reduced_motion ? 1 : parlor_event_progress(scene->frame);
}

static inline bool bn_is_watching(const BnScene *scene)
{
    return scene->host->seat == PARLOR_SPECTATOR;
}

/* The viewer's seat. A spectator follows the turn, and stays with the leader. */
static inline int bn_home_seat(const BnScene *scene)
{
    if (!bn_is_watching(scene))
        return scene->host->seat;
    return scene->shown.phase == BN_PHASE_OVER ? bn_leader(&scene->shown) : scene->shown.turn;
}

/* Whose tree is large. */
static inline int bn_viewed_seat(const BnScene *scene)
{
    return scene->opened_seat == BN_NONE ? bn_home_seat(scene) : scene->opened_seat;
}

static inline int bn_next_tree(const BnScene *scene)
{
    int next = bn_viewed_seat(scene) + 1;
    return next < scene->shown.seats ? next : 0;
}

static inline bool bn_keeps_secrets(const BnScene *scene, int seat)
{
    return seat != scene->host->seat && !scene->frame->finished && !scene->host->secrets_open;
}

static inline bool bn_is_asked(const BnScene *scene, BnPhase phase)
{
    return scene->turn.active && scene->latest.phase == phase;
}

/* A turn starts with a tile in hand. */
static inline bool bn_may_place(const BnScene *scene)
{
    return bn_is_asked(scene, BN_PHASE_START) || bn_is_asked(scene, BN_PHASE_PLACE);
}

static inline bool bn_is_under_mouse(const BnScene *scene, ParlorRect rect)
{
    const ParlorInput *input = scene->ui->input(scene->ui);
    return input->device == PARLOR_MOUSE && parlor_rect_has(rect, input->pointer);
}

/* turn.c */
void bn_follow_turn(BnScene *scene);
bool bn_is_legal(const BnScene *scene, ParlorAction action);
bool bn_is_offered_pruning(const BnScene *scene);
ParlorMessage bn_why_not_pick(const BnScene *scene, int kind);
void bn_pick(BnScene *scene, int kind);
void bn_play(BnScene *scene, ParlorAction action);
void bn_open_tree(BnScene *scene, int seat);
void bn_reset_focus(BnScene *scene);

/* pieces.c: small things that many parts draw. Texts last until the end of the frame. */
const char *bn_say(const BnScene *scene, ParlorMessage message);
const char *bn_figure(const BnScene *scene, int number);
const char *bn_fitting_name(const BnScene *scene, int seat, float width, ParlorTextStyle style);
const char *bn_tile_image(int kind);
void bn_draw_tile(const BnScene *scene, int kind, ParlorVec2 centre, float size, float opacity);
void bn_draw_count(const BnScene *scene, int count, ParlorVec2 centre, bool lit);
void bn_draw_tag(const BnScene *scene, const char *text, ParlorVec2 centre, ParlorColor color);
void bn_mark_hint(const BnScene *scene, ParlorAction action, ParlorRect rect);
ParlorRect bn_draw_titled_panel(const BnScene *scene, ParlorRect rect, const char *title,
                                const char *note);

/* camera.c */
void bn_take_camera_input(BnScene *scene, ParlorRect room, ParlorRect bounds);
BnLens bn_camera_lens(BnScene *scene, ParlorRect room, ParlorRect bounds);
void bn_keep_in_view(BnScene *scene, ParlorRect room, BnCell cell);
void bn_draw_camera_buttons(BnScene *scene, ParlorRect *row);

/* garden.c */
void bn_draw_backdrop(BnScene *scene);
void bn_draw_garden(BnScene *scene);
BnPlant bn_plant_of(const BnScene *scene, int seat, BnLens lens, ParlorRect bounds);
void bn_draw_miniature(const BnScene *scene, int seat, ParlorRect rect);

/* cells.c */
void bn_draw_cells(BnScene *scene, ParlorRect room, BnLens lens);

/* effects.c */
void bn_draw_tree_effects(const BnScene *scene, int seat, BnLens lens);
void bn_draw_flights(const BnScene *scene);

/* card.c */
void bn_draw_card_face(const BnScene *scene, const BnCard *card, ParlorRect rect);
void bn_draw_small_card(const BnScene *scene, const BnCard *card, ParlorRect rect);
const char *bn_explain_card(const BnScene *scene, const BnCard *card, int seat);

/* held_cards.c: only the cards of a `touchable` row explain themselves. */
void bn_draw_held_cards(BnScene *scene, int seat, ParlorRect row, bool touchable);

/* row.c */
ParlorRect bn_card_rect(const BnScene *scene, int position);
ParlorRect bn_bonus_rect(const BnScene *scene, int position);
void bn_draw_row_panel(BnScene *scene);
void bn_draw_row(BnScene *scene);

/* goal_board.c */
ParlorRect bn_goal_rect(const BnScene *scene, BnGoal goal);
void bn_draw_goal_icon(const BnScene *scene, int color, ParlorRect rect);
void bn_draw_goals(BnScene *scene);

/* rivals.c */
int bn_rival_count(const BnScene *scene);
ParlorRect bn_rival_rect(const BnScene *scene, int seat);
void bn_draw_rivals(BnScene *scene);

/* scores.c */
void bn_draw_score_pad(BnScene *scene);
void bn_draw_target(BnScene *scene);

/* supply.c: while tiles fly to a supply, it does not yet count them. */
const BnPlayer *bn_supply_holder(const BnScene *scene, int seat);
ParlorRect bn_supply_rect(const BnScene *scene, int kind);
void bn_draw_supply(BnScene *scene);

/* bar.c */
enum {
    BN_SUPPLY_WIDTH = 228 /* at the left of the bar */
};
void bn_draw_bar(BnScene *scene);

/* prompt.c */
typedef struct BnPrompt {
    ParlorMessage title, detail;
} BnPrompt;
BnPrompt bn_prompt(const BnScene *scene);

/* question.c */
void bn_draw_question(BnScene *scene);

/* header.c */
void bn_draw_header(BnScene *scene);
void bn_draw_log(BnScene *scene);

/* ending.c */
void bn_draw_ending(BnScene *scene);
void bn_draw_picture(void *instance, ParlorRect area);

/* lessons.c */
void bn_teach(const BnScene *scene);

/* sounds.c */
void bn_play_event_sound(const BnScene *scene, const ParlorEvent *event);
void bn_play_turn_sound(const BnScene *scene);

#endif
