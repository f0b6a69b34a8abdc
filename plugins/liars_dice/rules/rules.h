/* The functions behind `ld_rules`, by the file that holds them. */
#ifndef LD_RULES_H
#define LD_RULES_H

#include "rules/state.h"

extern const ParlorTurnRules ld_rules;

/* fields.c */
extern const ParlorField ld_state_fields[];
extern const ParlorEventType ld_event_types[];

/* rules.c */
int ld_lowest_face(const LdState *state);
ParlorAction ld_lowest_raise(const LdState *state, int seat);
bool ld_may_raise(const LdState *state, int seat);
bool ld_muzzle_holds(const LdState *state, int seat);

/* secrets.c */
void ld_hide(void *copy, int seat);
void ld_sample(void *view, int seat, ParlorChance *chance);
bool ld_may_sample(const void *view, int seat);
bool ld_hide_event(int type, void *copy, int seat);

/* position.c */
bool ld_complete(void *position, const void *given, ParlorMessage *why);

/* words.c */
void ld_write_action(ParlorAction action, char text[PARLOR_ACTION_TEXT]);
const char *ld_face_word(int face, int count); /* a message id: "four" or "fours" */
ParlorMessage ld_why_illegal(const void *view, int seat, const char *text);
ParlorMessage ld_tell_action(const void *view, int seat, ParlorAction action);
void ld_tell_event(const ParlorEvent *event, ParlorLines *lines);
void ld_tell_view(const void *view, int seat, ParlorLines *lines);
ParlorMessage ld_tell_progress(const void *view);

#endif
