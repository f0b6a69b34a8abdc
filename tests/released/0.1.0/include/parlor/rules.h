/* The rules of a turn-based game: pure functions over one flat struct with no pointers.

   They allocate nothing, keep no globals, read no clock and do no I/O, so any thread may call
   them. A parameter named `view` may be a whole state or one with secrets erased. */
#ifndef PARLOR_RULES_H
#define PARLOR_RULES_H

#include <parlor/chance.h>
#include <parlor/events.h>
#include <parlor/message.h>
#include <parlor/options.h>

/* What playing an action did. */
typedef uint32_t ParlorStep;
enum {
    PARLOR_STEP_REVEALED = 1 << 0,  /* somebody learnt something: no preview, no undo */
    PARLOR_STEP_CONTINUES = 1 << 1, /* the seat's turn, and so its clock, goes on */
    PARLOR_STEP_HORIZON = 1 << 2,   /* search may stop here and call `evaluate` */
};

typedef struct ParlorTimeLimit {
    int32_t seconds;      /* 0 for none */
    const char *stand_in; /* the bot that moves when time is up */
    uint32_t spare[4];
} ParlorTimeLimit;

/* What a game asks of a tournament between bots. Each member may be zero. */
typedef struct ParlorTournamentRules {
    uint32_t size;        /* sizeof(ParlorTournamentRules) */
    int32_t turn_seconds; /* a bot's time for a whole turn, in place of `time_limit` */
    bool fault_excludes;  /* from all its further games; otherwise a fault loses one game */

    /* A game that is over and void is dealt again, at most so often; then its result stands. */
    int32_t most_replays;
    bool (*is_void)(const void *state);
} ParlorTournamentRules;

typedef struct ParlorTurnRules {
    uint32_t size;             /* sizeof(ParlorTurnRules) */
    uint32_t state_bytes;      /* sizeof your state */
    const ParlorField *fields; /* of the state */

    /* Deals a new game into a zeroed state. Keep what you need of `setup` in it, such as the number
       of seats: the other functions get nothing else. */
    void (*setup)(void *state, const ParlorSetup *setup, ParlorChance *chance,
                  ParlorEvents *events);

    /* The seats that must act now; none when the game is over. */
    ParlorSeats (*to_act)(const void *view);

    /* Lists what a seat that must act may do, and returns how many, at least 1. `actions` has
       room for PARLOR_MAX_ACTIONS. */
    int (*legal)(const void *view, int seat, ParlorAction *actions);

    /* Plays a legal action. Most return 0, or PARLOR_STEP_REVEALED if they used chance or showed a
       secret. */
    ParlorStep (*apply)(void *state, int seat, ParlorAction action, ParlorChance *chance,
                        ParlorEvents *events);

    /* A seat's score, as if the game ended now. */
    int (*score)(const void *view, int seat);

    /* Writes lower-case words and numbers with single spaces, such as "bid 3 4". Actions that
       are legal together need different texts. Saves hold them, so they must never change. */
    void (*write_action)(ParlorAction action, char text[PARLOR_ACTION_TEXT]);

    /* All that follows may be NULL. */

    /* Who won a game that is over. Default: the highest scores. */
    ParlorSeats (*winners)(const void *view);

    /* Has the seat dropped out of a game that goes on? It can then no longer concede. */
    bool (*is_out)(const void *view, int seat);

    /* Erases from a copy of the state all that the seat, or PARLOR_SPECTATOR, may not know, by
       setting its PARLOR_FIELD_SECRET members to PARLOR_NULL. */
    void (*hide)(void *copy, int seat);

    /* Fills the blanks of a view at random, consistently with it. Needed if `hide` is set. */
    void (*sample)(void *view, int seat, ParlorChance *chance);

    /* The types that `setup` and `apply` give to `parlor_emit`. */
    const ParlorEventType *events;

    /* Redacts a copy of an event's data. False keeps the whole event from the seat. */
    bool (*hide_event)(int type, void *copy, int seat);

    /* Adds the lines, if any, that tell a redacted event. */
    void (*tell_event)(const ParlorEvent *event, ParlorLines *lines);

    /* Shows a view in words, for the terminal. Default: its fields. */
    void (*tell_view)(const void *view, int seat, ParlorLines *lines);

    /* A few words on how far a game has come, for the list of saved games. */
    ParlorMessage (*tell_progress)(const void *view);

    /* Why a text, normalised like `write_action`'s, is not in the legal list of a seat that must
       act. A message with no id leaves it to the host. */
    ParlorMessage (*why_illegal)(const void *view, int seat, const char *text);

    /* Completes a position that was set in part, or refuses it. Every field is in range. `given`
       has the state's layout, and its members are not zero where the position named them.
       Without this, any position in range is accepted. */
    bool (*complete)(void *state, const void *given, ParlorMessage *why);

    /* A person's time for the turn that is starting. */
    ParlorTimeLimit (*time_limit)(const void *view, int seat, const ParlorSetup *setup);

    /* After a step with PARLOR_STEP_HORIZON: how well it went for each seat, from 0 to 1. */
    void (*evaluate)(const void *state, float *values);

    /* A legal action as advice, such as "Build the smithy", for a hint. Default: its text. */
    ParlorMessage (*tell_action)(const void *view, int seat, ParlorAction action);

    /* Can `sample`, and then `complete` and `hide`, cope with this view from a server? Every field
       is in range. If so, the host refuses the view unless those three give it back unchanged.
       Without this, the other functions must cope with any view in range. */
    bool (*may_sample)(const void *view, int seat);

    const ParlorTournamentRules *tournament;
} ParlorTurnRules;

#endif
