/* The functions behind `bn_rules`, by the file that holds them. */
#ifndef BN_RULES_H
#define BN_RULES_H

#include "rules/actions.h"
#include "rules/events.h"
#include "rules/goals.h"
#include "rules/player.h"
#include "rules/words.h"

extern const ParlorTurnRules bn_rules;

/* fields.c: the names in scripts. Each list ends with NULL. */
extern const char *const bn_kind_names[], *const bn_color_names[];
extern const ParlorField bn_state_fields[];
extern const ParlorEventType bn_event_types[];

/* setup.c */
bool bn_accepts(const ParlorSetup *setup, ParlorMessage *why);
void bn_setup(void *zeroed, const ParlorSetup *setup, ParlorChance *chance, ParlorEvents *events);

/* deck.c */
void bn_shuffle_unseen(BnState *state, int count, ParlorChance *chance); /* deals up to `count` */
BnCardId bn_draw_card(BnState *state);
void bn_refill(BnState *state, ParlorEvents *events);
void bn_hide(void *copy, int seat);
void bn_sample(void *view, int seat, ParlorChance *chance);
bool bn_may_sample(const void *view, int seat);

/* legal.c */
int bn_legal(const void *view, int seat, ParlorAction *actions);

/* turn.c */
ParlorStep bn_apply(void *whole, int seat, ParlorAction action, ParlorChance *chance,
                    ParlorEvents *events);

/* position.c */
bool bn_complete(void *position, const void *named, ParlorMessage *why);

/* action_words.c */
void bn_write_action(ParlorAction action, char text[PARLOR_ACTION_TEXT]);
ParlorMessage bn_why_illegal(const void *view, int seat, const char *text);
ParlorMessage bn_tell_action(const void *view, int seat, ParlorAction action);

/* event_words.c */
void bn_tell_event(const ParlorEvent *event, ParlorLines *lines);

/* view_words.c */
void bn_tell_view(const void *view, int seat, ParlorLines *lines);
ParlorMessage bn_tell_progress(const void *view);

#endif
