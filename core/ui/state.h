/* Inside the toolkit. */
#ifndef PARLOR_UI_STATE_H
#define PARLOR_UI_STATE_H

#include "ui/toolkit.h"

enum {
    PARLOR_MAX_DIALOGS = 4
};

/* A control that stands out even with no focus ring. */
enum {
    PARLOR_TOUCH_LEAD = 1 << 30
};

/* A control, panel or text of this frame. */
typedef struct ParlorItem {
    const char *name; /* a control's id, or the text */
    ParlorRect rect, clip;
    int depth;      /* how many dialogs have begun before it */
    uint32_t flags; /* a control's */
    bool cut;       /* a text's */
    bool hovered;
} ParlorItem;

/* What is kept from frame to frame for an id, for as long as it is used. */
typedef struct ParlorMemory {
    uint64_t frame;
    float from, target;
    double since;
} ParlorMemory;

typedef struct ParlorNotice {
    char *text;
    double until; /* 0 before it is first shown */
} ParlorNotice;

typedef struct ParlorKeyboard {
    char *field_id; /* NULL while it is closed */
    bool capital, accents;
    ParlorInput pressed; /* a character or a command, for the field to take */

    /* The field as it was last drawn. */
    uint64_t frame;
    ParlorTextField shown;
    size_t caret;
} ParlorKeyboard;

typedef struct ParlorBubble {
    const char *id, *text; /* this frame's; no id for none */
    ParlorRect about;
    int depth;
    bool shown; /* at the end of a frame, and so until the next one's */
    ParlorRect rect;
    ParlorBubbleNews news;
} ParlorBubble;

struct ParlorToolkit {
    ParlorUi ui;
    ParlorCanvas *canvas;
    ParlorDraw *draw;
    ParlorSound *sound;
    bool still;
    const char *domain;
    const char *const *names;

    uint64_t frame;
    double now, redraw_in;
    ParlorRect area;
    ParlorInput input, no_input;
    GStringChunk *strings; /* this frame's */
    GHashTable *memories;
    GArray *controls, *panels, *texts; /* ParlorItem */

    int depth, top_depth; /* only what is at the last frame's top depth takes input */
    char *focus[PARLOR_MAX_DIALOGS + 1];
    bool focus_moved;     /* in the last frame, so a scroll should follow */
    bool focus_was_shown; /* before this frame's input */
    double skipping_until;
    bool tapped; /* while skipping, in this frame */
    char *held;  /* the control that the button went down on */

    struct {
        const char *text;
        ParlorRect anchor;
    } tooltip;
    struct {
        ParlorMemory *offset;
        const char *id;
        ParlorRect rect;
        float content_height, shown_offset;
        guint first_control;
        bool leaves_arrows;
    } scroll;
    GQueue notices;
    ParlorBubble bubble;
    const char *pasted;
    ParlorKeyboard keyboard;
    ParlorAliases aliases;
    bool needs_height, reporting, lists_texts;
};

static inline ParlorToolkit *parlor_toolkit_of(ParlorUi *ui)
{
    return (ParlorToolkit *)ui;
}

static inline bool parlor_takes_input(const ParlorToolkit *toolkit)
{
    return toolkit->depth == toolkit->top_depth;
}

/* toolkit.c */
ParlorMemory *parlor_recall(ParlorToolkit *toolkit, const char *kind, const char *id, bool *fresh);

/* Eases from 0 to 1, briefly even with reduced motion. */
float parlor_ease_opacity(ParlorToolkit *toolkit, const char *id, float seconds);
bool parlor_take_press(ParlorToolkit *toolkit);
const char *parlor_part_id(ParlorToolkit *toolkit, const char *id, const char *part);
void parlor_add_item(ParlorToolkit *toolkit, GArray *list, ParlorItem item);

/* Each file fills in its part of `ui`. */
void parlor_focus_start(ParlorUi *ui);
void parlor_widgets_start(ParlorUi *ui);
void parlor_decor_start(ParlorUi *ui);
void parlor_containers_start(ParlorUi *ui);
void parlor_sheets_start(ParlorUi *ui);
void parlor_hand_start(ParlorUi *ui);
void parlor_field_start(ParlorUi *ui);

/* focus.c */
bool parlor_has_focus(const ParlorToolkit *toolkit, const char *id);
void parlor_settle_focus(ParlorToolkit *toolkit);

/* field.c; `caret` is NULL for none. */
void parlor_draw_field(ParlorDraw *draw, ParlorRect rect, ParlorTextField field,
                       const size_t *caret);

/* keyboard.c */
void parlor_open_keyboard(ParlorToolkit *toolkit, const char *id, bool capital);
void parlor_draw_keyboard(ParlorToolkit *toolkit);

/* decor.c */
void parlor_draw_shadow(ParlorDraw *draw, ParlorRect rect, float radius);

/* bubble.c; `seconds` have passed since the last frame. */
void parlor_begin_bubble(ParlorToolkit *toolkit, double seconds);
void parlor_draw_bubble(ParlorToolkit *toolkit);

/* report.c */
void parlor_list_texts(ParlorToolkit *toolkit, bool wanted);

/* notices.c */
void parlor_offer_tooltip(ParlorUi *ui, const char *text);
void parlor_draw_notices(ParlorToolkit *toolkit);
void parlor_free_notice(gpointer notice);

#endif
