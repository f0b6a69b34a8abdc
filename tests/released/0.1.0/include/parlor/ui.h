/* Widgets. Call them each frame; one that is not called is gone. An id names a widget for focus
   and animation, and is unique on the screen. Whatever can be clicked can also be reached by
   keyboard and gamepad. Texts are already translated: see `format`. */
#ifndef PARLOR_UI_H
#define PARLOR_UI_H

#include <parlor/draw.h>
#include <parlor/input.h>
#include <parlor/message.h>

enum {
    PARLOR_TOUCH_DISABLED = 1 << 0, /* can take focus, so that its tooltip can say why */
    PARLOR_TOUCH_DEFAULT = 1 << 1,  /* takes focus when nothing has it */
};

typedef struct ParlorTouch {
    float hover; /* eases from 0 to 1 */
    bool held, clicked;
    bool focused; /* and the focus should show */
    uint32_t spare[2];
} ParlorTouch;

typedef enum ParlorButtonKind {
    PARLOR_BUTTON_PLAIN,
    PARLOR_BUTTON_LEAD, /* brass: one a screen */
    PARLOR_BUTTON_RISKY,
    PARLOR_BUTTON_QUIET, /* no box until it is pointed at */
} ParlorButtonKind;

typedef struct ParlorButton {
    const char *label, *icon; /* either may be NULL */
    ParlorButtonKind kind;
    uint32_t flags;
    const char *tooltip;
    uint32_t spare[4];
} ParlorButton;

typedef struct ParlorRange {
    int32_t min, max;
    int32_t step; /* 0 is 1 */
} ParlorRange;

typedef struct ParlorLogLine {
    const char *text;
    int32_t seat; /* the first that it names, or PARLOR_SPECTATOR */
    uint32_t spare[5];
} ParlorLogLine;

typedef struct ParlorScoreRow {
    const char *label;
    const char *icon;       /* may be NULL */
    ParlorColor icon_color; /* 0 for a picture with colours of its own */
    const char *values[PARLOR_MAX_SEATS];
    uint32_t spare[4];
} ParlorScoreRow;

typedef struct ParlorScorePad {
    const char *title;
    const char *const *names; /* by seat */
    int32_t seats;
    const ParlorScoreRow *rows; /* the last is the total */
    int32_t row_count;
    ParlorSeats marked; /* their columns are tinted */
    ParlorSeats winners;
    uint32_t spare[4];
} ParlorScorePad;

typedef struct ParlorHandCard {
    const char *id;
    bool dimmed;                /* it cannot be used now, but can still be pointed at and clicked */
    ParlorColor glow;           /* an outline, for a card that stands out; or 0 */
    const char *tag, *tag_icon; /* a chosen card rises, and wears these in the colour of its glow */
    bool away;                  /* its place is kept free, as for a card that is on its way */
    uint32_t flags;             /* as for `touch` */
    ParlorRect place;           /* set to where it was drawn */
    uint32_t spare[4];
} ParlorHandCard;

/* Cards shrink to fit, then take a second row at half the height, and then overlap. */
typedef struct ParlorHand {
    ParlorHandCard *cards;
    int32_t count;
    float widest, narrowest; /* a card, in one row */
    void (*draw_card)(void *context, int index, ParlorRect rect);
    void *context;
    bool laid_out; /* on a table: from the left and close together, and none rises far */
    uint32_t spare[4];
} ParlorHand;

/* Indices of cards, or -1. */
typedef struct ParlorHandTouch {
    int32_t pointed; /* or in focus */
    int32_t clicked;
} ParlorHandTouch;

typedef struct ParlorTextField {
    char *text;     /* UTF-8, changed in place */
    uint32_t bytes; /* of room, with the terminator */
    int32_t most_letters;
    const char *placeholder; /* may be NULL */
    uint32_t flags;          /* as for `touch` */
    uint32_t spare[4];
} ParlorTextField;

typedef struct ParlorUi ParlorUi;
struct ParlorUi {
    uint32_t size;

    /* A message in the player's language, and an id such as "card.3". Both last until the end of
       the frame. */
    const char *(*format)(ParlorUi *ui, ParlorMessage message);
    const char *(*id)(ParlorUi *ui, const char *name, int index);

    /* Empty under a dialog. */
    const ParlorInput *(*input)(ParlorUi *ui);

    /* True once if the frame has it. A command that nobody takes moves the focus. */
    bool (*take_command)(ParlorUi *ui, ParlorCommand command);
    bool (*take_character)(ParlorUi *ui, uint32_t lower_case);

    /* Makes any rectangle a control. Draw it yourself, then `focus_ring` if it is focused. */
    ParlorTouch (*touch)(ParlorUi *ui, const char *id, ParlorRect rect, uint32_t flags);
    void (*focus_ring)(ParlorUi *ui, ParlorRect rect, float radius);
    void (*focus)(ParlorUi *ui, const char *id);

    /* For the control that was just touched. */
    void (*tooltip)(ParlorUi *ui, const char *text);

    /* These return true when they are used. */
    bool (*button)(ParlorUi *ui, const char *id, ParlorRect rect, ParlorButton button);
    bool (*stepper)(ParlorUi *ui, const char *id, ParlorRect rect, int *value, ParlorRange range);
    bool (*toggle)(ParlorUi *ui, const char *id, ParlorRect rect, bool *value);
    bool (*choice)(ParlorUi *ui, const char *id, ParlorRect rect, int *index,
                   const char *const *labels, int count);
    float (*button_width)(ParlorUi *ui, ParlorButton button);

    void (*panel)(ParlorUi *ui, ParlorRect rect, ParlorColor edge); /* 0 for the usual edge */
    void (*caption)(ParlorUi *ui, const char *text, ParlorRect rect);
    void (*icon_tile)(ParlorUi *ui, const char *icon, ParlorRect rect, ParlorColor color);
    void (*seat_badge)(ParlorUi *ui, int seat, ParlorRect rect);

    /* A ring with the seconds in it, red under ten. */
    void (*timer)(ParlorUi *ui, ParlorRect rect, float seconds_left, float limit);

    /* A key cap for the device in use, from the left of `rect`. Returns its width. */
    float (*key_cap)(ParlorUi *ui, ParlorRect rect, const char *key, const char *gamepad_button);

    /* Returns the rectangle to lay the content out in. It follows the wheel and the focus. */
    ParlorRect (*begin_scroll)(ParlorUi *ui, const char *id, ParlorRect rect, float content_height);
    void (*end_scroll)(ParlorUi *ui);

    /* Dims and disables all that came before. Returns the inside of a centred panel. */
    ParlorRect (*begin_dialog)(ParlorUi *ui, const char *id, float width, float height);
    void (*end_dialog)(ParlorUi *ui);

    /* A value that eases out to its target. It starts at `initial` when the id is new. */
    float (*ease)(ParlorUi *ui, const char *id, float initial, float target, float seconds);

    /* Frames are drawn only when something happens. This asks for one, 0 being at once. */
    void (*redraw_in)(ParlorUi *ui, float seconds);

    /* True when it is moved. In focus, it takes Left and Right. */
    bool (*slider)(ParlorUi *ui, const char *id, ParlorRect rect, int *value, ParlorRange range);

    /* The latest lines that fit, with the newest at the bottom. The wheel shows older ones. */
    void (*log)(ParlorUi *ui, const char *id, ParlorRect rect, const ParlorLogLine *lines,
                int count);

    /* A sheet of paper that fills the rectangle. Names are left out where there is no room. */
    void (*score_pad)(ParlorUi *ui, ParlorRect rect, const ParlorScorePad *pad);

    ParlorHandTouch (*hand)(ParlorUi *ui, ParlorRect rect, const ParlorHand *hand);

    /* Both results last until the end of the frame: a copy, and a player's name that loses its
       remark, as in "Bot 2 (medium)", if it would not fit. */
    const char *(*keep)(ParlorUi *ui, const char *text);
    const char *(*shorten)(ParlorUi *ui, const char *name, float width, ParlorTextStyle style);

    /* One line to type or paste into. A gamepad gets a keyboard on the screen. True on Enter. */
    bool (*text_field)(ParlorUi *ui, const char *id, ParlorRect rect, ParlorTextField field);

    /* The player wants nothing to fly, shake, swoop or flash: let things appear or fade where they
       end up. `ease` then gives its target at once. */
    bool reduced_motion;
};

#endif
