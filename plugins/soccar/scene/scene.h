/* Soccar's scene, and what its parts share. */
#ifndef SC_SCENE_H
#define SC_SCENE_H

#include "models/props.h"
#include "models/stadium.h"
#include "scene/camera.h"
#include "scene/debris.h"
#include "scene/sounds.h"

extern const ParlorScene sc_scene;

enum {
    SC_MOST_NEWS = 4
};

/* A shot, a save or a demolition, shown for a few seconds. */
typedef struct ScNews {
    int type, seat, victim;
    int ticks; /* its age */
} ScNews;

/* One person's part of the screen. */
typedef struct ScView {
    int person; /* the seat whose keys count, or PARLOR_SPECTATOR */
    ScRig rig;
    ParlorRect area;
    ParlorCamera camera;
} ScView;

typedef struct ScScene {
    ParlorHost *host;
    ScStadium stadium;
    ScCarModel car_model;
    ScProps props;
    ScLook looks[SC_MAX_CARS];

    ScState state;
    ScFilm film;
    int goal_tick; /* on the film */
    ScGoal goal;   /* the last one, if `knows_goal` */
    bool knows_goal;
    ScNews news[SC_MOST_NEWS]; /* the latest first */
    int news_count;

    double tick;       /* of the film, that is shown */
    ScPicture picture; /* there */
    float spin;        /* seconds, for what turns by itself; it stands still in a countdown */
    int counted;       /* the countdown's last beep */
    int seconds_left;  /* on the clock, when it was last heard */
    bool finished;     /* also by concession */
    float since_the_end;
    ScDebris debris;
    ScView views[SC_MOST_VIEWS];
    int view_count;
    bool shows_scoreboard;
    ScDrone drone;
    bool drone_launched;

    /* Filled and drawn in each frame. */
    ScLines trails;
} ScScene;

static inline bool sc_is_replaying(const ScState *state)
{
    return state->phase == SC_GOAL && state->phase_ticks > SC_EXPLOSION_TICKS;
}

/* 3, 2, 1, and 0 once play has begun. */
static inline int sc_countdown_number(const ScState *state)
{
    return state->phase == SC_COUNTDOWN
               ? (SC_COUNTDOWN_TICKS - (int)state->phase_ticks + SC_TICK_RATE - 1) / SC_TICK_RATE
               : 0;
}

/* world.c: all that is in 3D. */
void sc_draw_world(ScScene *scene, const ScView *view);
void sc_draw_car_shadow(ParlorDraw *draw, ParlorPose car);

/* effects.c: trails and explosions, into `trails` and as sprites. */
void sc_draw_effects(ScScene *scene, const ScView *view);

/* markers.c: names over the cars, the goals' signs, and the arrow to the ball. */
void sc_draw_markers(const ScScene *scene, const ScView *view);
void sc_draw_bot_marks(const ScScene *scene, const ScView *view, const ParlorFrame *frame);

/* It has no area while it is out of sight. */
ParlorRect sc_goal_sign_rect(const ScView *view, int defenders);

/* gauge.c */
ParlorRect sc_gauge_rect(const ScScene *scene, const ScView *view);
void sc_draw_boost_gauge(const ScScene *scene, const ScView *view);

/* hud.c: the score, the clock, the news and the keys. */
void sc_draw_hud(const ScScene *scene, const ParlorFrame *frame);

/* lessons.c: the prompts of a first game. */
void sc_teach(const ScScene *scene, ParlorRect camera_hint);

/* banners.c: the countdown, a goal, and its replay. */
void sc_draw_banners(const ScScene *scene, ParlorRect area);

/* podium.c: the whole picture, once the match is over. */
void sc_draw_podium(ScScene *scene, const ParlorFrame *frame);

/* scoreboard.c: it is drawn in the middle of the area. */
ParlorVec2 sc_scoreboard_size(const ScScene *scene);
void sc_draw_scoreboard(const ScScene *scene, ParlorRect area);

#endif
