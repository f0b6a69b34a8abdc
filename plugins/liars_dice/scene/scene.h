/* The table on screen. Each part draws itself from `shown` and the time into the current event. */
#ifndef LD_SCENE_H
#define LD_SCENE_H

#include "scene/models.h"
#include "scene/throw.h"

extern const ParlorScene ld_scene;

/* The course of a reveal. */
enum {
    LD_LINE_UP_FROM_MS = 300,
    LD_LINE_UP_TO_MS = 1100
};
#define LD_COUNT_FROM 1.2f
#define LD_VERDICT_AT 2.6f
#define LD_FORFEIT_AT 3.6f

/* Dice are picked up for this long before they are thrown. */
#define LD_PICK_UP_SECONDS 0.2f

/* With all secrets open, the cups come off again so far into a roll. */
#define LD_UNCOVER_AT 1.0f

/* Tints are light enough to keep the pips at a contrast of 11:1. */
#define LD_DIE_MATERIAL ((ParlorMaterial){"die.svg", 384, .glow = 0.2f})
#define LD_TINT_PRESENT 0x9CF0BCFFu
#define LD_TINT_MISSING 0xFFB4A8FFu

/* A time after every animation. */
#define LD_LONG_AGO 100.0f

typedef struct LdScene {
    ParlorHost *host;
    ParlorDraw *draw;
    ParlorUi *ui;
    ParlorMesh models[LD_MODEL_END];
    LdTable table;

    LdState shown;  /* the view, as far as events have told it */
    bool revealing; /* from a reveal until the next roll, the cups are up */
    LdReveal reveal;
    ParlorPose resting[LD_MAX_SEATS][LD_MAX_DICE]; /* from the middle of each zone */
    LdHand before_boosters;                        /* the viewer's */
    LdThrow throw;                                 /* the viewer's */
    bool was_asked;                                /* the last frame had legal actions */
    bool was_hinted;
    int count, face;   /* chosen in the bar */
    int wanted_count;  /* which the face may have raised */
    float heard_until; /* seconds into the event */
    int counted_aloud;

    LdLayout layout;
    ParlorRect laid_out_area, laid_out_menu;
    uint32_t laid_out_names; /* a hash */

    /* Only while drawing. */
    const ParlorFrame *frame;
    ParlorRect timer; /* left free by the bar or the booster window */
    ParlorRect bar, call_button;
} LdScene;

static inline bool ld_is_legal(const LdScene *scene, ParlorAction action)
{
    return parlor_action_index(scene->frame->legal, scene->frame->legal_count, action) >= 0;
}

/* The step that a bot would take, once the viewer has asked for it; or -1. */
static inline ParlorAction ld_hint(const LdScene *scene)
{
    const ParlorFrame *frame = scene->frame;
    return frame->hint_count > 0 && ld_is_legal(scene, frame->hint[0]) ? frame->hint[0] : -1;
}

/* Seconds into an event of that type if one is being shown, and otherwise LD_LONG_AGO. */
static inline float ld_time_in(const LdScene *scene, LdEventType type)
{
    return parlor_showing(scene->frame, (int)type) ? scene->frame->event_seconds : LD_LONG_AGO;
}

/* The same for what moves: with reduced motion it is already over. */
static inline float ld_motion_in(const LdScene *scene, LdEventType type)
{
    return scene->ui->reduced_motion ? LD_LONG_AGO : ld_time_in(scene, type);
}

static inline bool ld_is_showing(const LdScene *scene, LdEventType type)
{
    return ld_time_in(scene, type) < LD_LONG_AGO;
}

/* How many of the dice that match have been counted so far in the reveal. */
int ld_counted(const LdScene *scene);

/* room.c */
void ld_draw_room(LdScene *scene);
ParlorSprite ld_shadow(const LdScene *scene, ParlorVec3 position, float radius, float opacity);

/* cups.c */
void ld_draw_cup_shadows(LdScene *scene);
void ld_draw_cups(LdScene *scene);

/* dice.c */
void ld_scatter_dice(LdScene *scene, int seat);
void ld_draw_seat_dice(LdScene *scene);
void ld_mark_matches(LdScene *scene);
void ld_draw_mark(LdScene *scene, ParlorVec3 die_position, float half_edge, bool good);

/* centre.c */
void ld_draw_centre_dice(LdScene *scene);
void ld_draw_centre_words(LdScene *scene);

/* signs.c: those under `covered` are left out. */
void ld_draw_signs(LdScene *scene, ParlorRect covered);

/* panels.c */
void ld_draw_panels(LdScene *scene);

/* bar.c */
void ld_start_bidding(LdScene *scene);
void ld_propose_in_bar(LdScene *scene, ParlorAction action);
void ld_draw_bar(LdScene *scene);

/* booster_window.c: no area while it is closed. */
ParlorRect ld_booster_window_rect(const LdScene *scene);
void ld_propose_booster(LdScene *scene, ParlorAction pick);
void ld_draw_booster_window(LdScene *scene);

/* prompts.c: after the parts that they point at. */
void ld_teach(LdScene *scene);

/* figures.c: the result's breakdown. */
extern const char *const ld_figure_names[];
void ld_tally(const ParlorEvent *event, int32_t figures[][PARLOR_MAX_FIGURES]);

/* sounds.c */
void ld_play_sounds(LdScene *scene);

#endif
