/* A scene draws a view, animates events and turns input into actions. It holds no rules, and runs
   on the window's thread. The host paces the events: each lasts its `show_ms`, unless the player
   skips it, so draw an animation as a function of `event_seconds`. */
#ifndef PARLOR_SCENE_H
#define PARLOR_SCENE_H

#include <parlor/physics.h>
#include <parlor/rules.h>
#include <parlor/sound.h>
#include <parlor/ui.h>

/* Lasts as long as the scene. */
typedef struct ParlorHost ParlorHost;
struct ParlorHost {
    uint32_t size;
    int32_t seat; /* the viewer's, or PARLOR_SPECTATOR */
    const ParlorSetup *setup;
    const char *const *names; /* by seat */
    ParlorChance *chance;     /* for decoration */
    ParlorDraw *draw;
    ParlorUi *ui;
    ParlorSound *sound;
    const ParlorPhysics *physics;

    /* Plays one step, or several as one, when the frame has legal actions. */
    void (*submit)(ParlorHost *host, const ParlorAction *actions, int count);

    /* Plays a step on a copy of a view, and returns true, if it is legal and reveals nothing. */
    bool (*preview)(ParlorHost *host, void *view, ParlorAction action);

    /* For a viewer who is out of the game: plays the rest without showing it. */
    void (*skip_to_end)(ParlorHost *host);
};

typedef struct ParlorFrame {
    uint32_t size;
    ParlorRect area;
    ParlorRect menu; /* the host draws there, at the bottom left */

    const void *view;         /* while events are shown, the view before their action */
    const ParlorEvent *event; /* the one being shown, or NULL */
    float event_seconds;

    const ParlorAction *legal; /* what the viewer may do now */
    int32_t legal_count;
    float time_left, time_limit; /* the viewer's seconds; a limit of 0 is none */
} ParlorFrame;

typedef struct ParlorScene {
    uint32_t size;
    void *(*create)(ParlorHost *host);
    void (*destroy)(void *scene);
    void (*draw)(void *scene, const ParlorFrame *frame);

    /* All that follows may be NULL. */

    /* Shows a view with no events leading to it: at the start, or after a seek. */
    void (*jump)(void *scene, const void *view);

    /* An event starts. `view_after` is the view once all its action's events are over. */
    void (*begin_event)(void *scene, const ParlorEvent *event, const void *view_after);
    void (*end_event)(void *scene, const ParlorEvent *event);
} ParlorScene;

#endif
