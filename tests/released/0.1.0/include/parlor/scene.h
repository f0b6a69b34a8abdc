/* A scene draws a view, animates events and turns input into actions. It holds no rules, and runs
   on the window's thread. The host paces the events: each lasts its `show_ms`, unless the player
   skips it, so draw an animation as a function of `event_seconds`.

   A real-time scene gets, in each frame: `drive` for each person, `tick` and `begin_event` for the
   ticks that have run, `advance`, and `draw`. While the game is paused it only gets `draw`. */
#ifndef PARLOR_SCENE_H
#define PARLOR_SCENE_H

#include <parlor/marks.h>
#include <parlor/physics.h>
#include <parlor/rules.h>
#include <parlor/sound.h>
#include <parlor/ui.h>

enum {
    PARLOR_MAX_SETTING_BYTES = 4096, /* of a key or a value */
    PARLOR_MAX_SETTINGS = 1000,
    PARLOR_MAX_FIGURES = 4, /* for each seat, in the result */
    PARLOR_MAX_PROMPTS = 100,
    PARLOR_MAX_PROMPT_ID = 32, /* bytes, and no space among them */
};

/* Lasts as long as the scene or the page. A page has no match, so only what draws and stores. */
typedef struct ParlorHost ParlorHost;
struct ParlorHost {
    uint32_t size;
    int32_t seat; /* the viewer's, or PARLOR_SPECTATOR */
    const ParlorSetup *setup;
    const char *const *names; /* by seat; they may change between frames */
    ParlorChance *chance;     /* for decoration */
    ParlorDraw *draw;
    ParlorUi *ui;
    ParlorSound *sound;
    const ParlorPhysics *physics;

    /* Plays one step, or several as one, when the frame has legal actions. */
    void (*submit)(ParlorHost *host, const ParlorAction *actions, int count);

    /* Plays a step on a copy of a view, and returns true, if it is legal and reveals nothing. */
    bool (*preview)(ParlorHost *host, void *view, ParlorAction action);

    /* Plays the rest without showing it: of the game, for a viewer who is out of it, or of a
       real-time interlude. */
    void (*skip_to_end)(ParlorHost *host);

    const char *const *looks; /* by seat; a bot's may be empty */
    ParlorSeats people;       /* who plays at this screen */

    /* The plugin's own profile. A value is "" until it is saved, and lasts until the next save,
       which is false past a limit. */
    const char *(*load)(ParlorHost *host, const char *key);
    bool (*save)(ParlorHost *host, const char *key, const char *value);

    /* By the index of a binding, for one of the people or for PARLOR_SPECTATOR, who has every
       device. The label is NULL if nothing is bound. */
    ParlorPress (*press)(ParlorHost *host, int seat, int binding);
    const char *(*key_label)(ParlorHost *host, int seat, int binding);

    /* What the host's own button does, when the frame allows it. The scene then gets a `jump`. */
    void (*undo)(ParlorHost *host);

    /* After this frame the scene's `draw_picture` fills an area of that size, which the host saves
       as a PNG file with twice the pixels. It tells the player where. */
    void (*save_picture)(ParlorHost *host, float width, float height);

    /* A finished match is being watched. Nobody acts, no binding is pressed and nothing can be
       skipped: the host has its own controls, outside the frame's area. */
    bool replay;

    /* Only in a replay, with no seat. Views and events then hide nothing; or `steer` is in use. */
    bool secrets_open, free_camera;

    /* A short, translated prompt for someone new to the game, shown beside `about` (or at a default
       place if that is empty). Call it from `draw`, in every frame in which it applies. The host
       shows one at a time, never blocks play, and remembers by `id` which ones this profile has
       seen. */
    void (*teach)(ParlorHost *host, const char *id, const char *text, ParlorRect about);
};

/* Is the seat the viewer's own, so that it can be called "you"? A replay lends out other seats. */
static inline bool parlor_is_you(const ParlorHost *host, int seat)
{
    return seat == host->seat && parlor_seats_have(host->people, seat);
}

/* Two bindings as one axis, from -1 to 1, and one as a button. */
static inline float parlor_axis(ParlorHost *host, int seat, int negative, int positive)
{
    return host->press(host, seat, positive).amount - host->press(host, seat, negative).amount;
}

static inline bool parlor_holds(ParlorHost *host, int seat, int binding)
{
    return host->press(host, seat, binding).amount > 0.3f;
}

/* What to draw now. It lasts for one call of `draw`. */
typedef struct ParlorFrame {
    uint32_t size;
    ParlorRect area;
    ParlorRect menu; /* the host draws its buttons there, at the left */

    const void *view;         /* while events are shown, the view before their action */
    const ParlorEvent *event; /* the one being shown, or NULL */
    float event_seconds;

    const ParlorAction *legal; /* what the viewer may do now */
    int32_t legal_count;
    float time_left, time_limit; /* the viewer's seconds; a limit of 0 is none */

    bool finished; /* also by concession */
    ParlorSeats winners;
    ParlorRect result; /* where the host then draws, for a scene that shows the result itself */

    const ParlorLogLine *log; /* the events so far, as the rules tell them */
    int32_t log_count;
    const ParlorAction *hint; /* the steps that a bot would now take, once the player has asked */
    int32_t hint_count;
    bool may_undo;

    const ParlorMark *marks; /* in real time, while the bots' log is open */
    int32_t mark_count;
} ParlorFrame;

/* The event that is being shown, if it has that type; otherwise NULL. */
static inline const ParlorEvent *parlor_showing(const ParlorFrame *frame, int type)
{
    return frame->event && frame->event->type == type ? frame->event : NULL;
}

/* How far the event that is being shown has come, from 0 to 1. With none it is 1. */
static inline float parlor_event_progress(const ParlorFrame *frame)
{
    return frame->event && frame->event->show_ms > 0
               ? parlor_progress(frame->event_seconds, 0, (float)frame->event->show_ms / 1000)
               : 1;
}

enum {
    PARLOR_SCENE_MENU_ON_TOP = 1 << 0,  /* otherwise the host's buttons are at the bottom */
    PARLOR_SCENE_SHOWS_RESULT = 1 << 1, /* otherwise the host covers it with the scores */
    PARLOR_SCENE_FITS_LOW = 1 << 2,     /* it and its pages need only PARLOR_LOW_HEIGHT */
    PARLOR_SCENE_USES_POINTER = 1 << 3, /* in real time; otherwise the host hides and keeps it */
};

typedef struct ParlorScene {
    uint32_t size; /* sizeof(ParlorScene) */

    /* Keep `host`. The result is the `scene` of every other call; NULL if it cannot start. */
    void *(*create)(ParlorHost *host);
    void (*destroy)(void *scene);

    /* Draws the whole picture and takes input. It may be called twice for one picture. */
    void (*draw)(void *scene, const ParlorFrame *frame);

    /* All that follows may be NULL. */

    /* Shows a view with no events leading to it: at the start, or after a seek. */
    void (*jump)(void *scene, const void *view);

    /* An event starts. `view_after` is the view once all its action's events are over. */
    void (*begin_event)(void *scene, const ParlorEvent *event, const void *view_after);
    void (*end_event)(void *scene, const ParlorEvent *event);

    /* Real time: fills in a person's zeroed input. Without it and without `bindings`, the host
       gives each of the rules' controls keys of its own. */
    void (*drive)(void *scene, int seat, void *input);

    /* The state after a tick, or after all the ticks that were skipped. */
    void (*tick)(void *scene, const void *state);

    /* Time has passed. The picture is `between` the last two states, from 0 to 1. */
    void (*advance)(void *scene, float seconds, float between);

    uint32_t flags; /* PARLOR_SCENE_... */

    /* For ParlorHost.save_picture. */
    void (*draw_picture)(void *scene, ParlorRect area);

    /* With this a replay offers a free camera. It is called before `draw`, also during a pause. */
    void (*steer)(void *scene, const ParlorSteering *steering);

    /* A breakdown for the host's result: message ids that end with NULL, and a function that gets
       each event of the viewer's in turn, and counts it into the figures of each seat. */
    const char *const *figure_names;
    void (*tally)(const ParlorEvent *event, int32_t figures[][PARLOR_MAX_FIGURES]);
} ParlorScene;

/* A screen of the plugin's own. The host draws its title and the way back. A table of these ends
   with {0}. */
typedef struct ParlorPage {
    const char *name;  /* its button's id */
    const char *label; /* a message id */
    const char *icon;
    void (*draw)(void *page, ParlorRect area);

    /* Both may be NULL, and `draw` then gets the host. */
    void *(*create)(ParlorHost *host);
    void (*destroy)(void *page);

    bool on_banner, in_menu; /* where it is opened: in the launcher, and during a game */
    float panel_height;      /* if set, it is a panel this high over the game, not a whole screen */
    uint32_t spare[8];
} ParlorPage;

#endif
