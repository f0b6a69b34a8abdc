/* Holds states, views and events against their fields. */
#ifndef PARLOR_CHECK_STATES_H
#define PARLOR_CHECK_STATES_H

#include "check/trial.h"

/* Says which value is out of its range, or returns NULL. It lists `spans`. Free with g_free. */
char *parlor_range_breach(const ParlorTrial *trial, ParlorSpans *spans, const ParlorField *fields,
                          const uint8_t *data, bool is_view);

/* The offset of a byte that is not zero though the spans do not describe it, or -1. */
int parlor_stray_byte(ParlorTrial *trial, const ParlorSpans *spans, const uint8_t *state);

/* The real state, whose spans it lists. */
void parlor_check_state(ParlorTrial *trial);

/* The real world's events, and the lines that tell them. */
void parlor_check_events(ParlorTrial *trial);

/* What else a real-time game can be asked about the real state. */
void parlor_check_tick(ParlorTrial *trial);

void parlor_check_result(ParlorTrial *trial, const uint8_t *view);

/* These put words together as the host would, so that a bad pointer shows. */
void parlor_hear(const ParlorTrial *trial, ParlorMessage message);
void parlor_hear_event(ParlorTrial *trial, const ParlorEvent *event);
void parlor_hear_view(ParlorTrial *trial, const uint8_t *view, int viewer);

#endif
