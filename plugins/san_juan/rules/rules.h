/* The functions behind `sj_rules`, by the file that holds them. */
#ifndef SJ_RULES_H
#define SJ_RULES_H

#include <parlor/rules.h>

#include "rules/state.h"

extern const ParlorTurnRules sj_rules;

/* fields.c */
extern const ParlorField sj_state_fields[];
extern const ParlorEventType sj_event_types[];

/* legal.c and apply.c */
int sj_legal(const void *view, int seat, ParlorAction *actions);
ParlorStep sj_apply(void *state, int seat, ParlorAction action, ParlorChance *chance,
                    ParlorEvents *events);

/* secrets.c and events.c */
void sj_hide(void *copy, int seat);
void sj_sample(void *view, int seat, ParlorChance *chance);
bool sj_may_sample(const void *view, int seat);
bool sj_hide_event(int type, void *copy, int seat);

/* position.c */
bool sj_complete(void *position, const void *given, ParlorMessage *why);

/* notation.c */
void sj_write_action(ParlorAction action, char text[PARLOR_ACTION_TEXT]);
ParlorMessage sj_why_illegal(const void *view, int seat, const char *text);

/* log.c */
void sj_tell_event(const ParlorEvent *event, ParlorLines *lines);

/* telling.c */
void sj_tell_view(const void *view, int seat, ParlorLines *lines);
ParlorMessage sj_tell_progress(const void *view);
ParlorMessage sj_tell_prices(int tile);
ParlorMessage sj_tell_action(const void *view, int seat, ParlorAction action);

#endif
