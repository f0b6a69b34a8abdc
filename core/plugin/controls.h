/* The inputs of a real-time game: as JSON, as the bytes of a log, and at random. */
#ifndef PARLOR_PLUGIN_CONTROLS_H
#define PARLOR_PLUGIN_CONTROLS_H

#include <stdalign.h>

#include "plugin/game.h"
#include "plugin/json.h"

/* Room for one seat's input, and for the array of all seats' that the rules take. */
typedef struct ParlorSeatInput {
    alignas(max_align_t) uint8_t bytes[PARLOR_MAX_INPUT_BYTES];
} ParlorSeatInput;

typedef struct ParlorInputs {
    alignas(max_align_t) uint8_t bytes[PARLOR_MAX_SEATS * PARLOR_MAX_INPUT_BYTES];
} ParlorInputs;

static inline void *parlor_input_of(const ParlorRealtimeRules *rules, ParlorInputs *inputs,
                                    int seat)
{
    return inputs->bytes + (size_t)seat * rules->input_bytes;
}

int parlor_control_count(const ParlorRealtimeRules *rules);
const ParlorControl *parlor_find_control(const ParlorRealtimeRules *rules, const char *name,
                                         ParlorError *error);
void parlor_control_store(const ParlorControl *control, void *input, float value);
json_t *parlor_control_names_json(const ParlorRealtimeRules *rules);
json_t *parlor_input_json(const ParlorRealtimeRules *rules, const void *input);

/* Into a zeroed input. Axes are clamped. */
bool parlor_input_read(const ParlorRealtimeRules *rules, json_t *json, void *input,
                       ParlorError *error);

/* The first `count` controls as a byte each: an axis in hundredths, a button as 0 or 1. Both ways
   clamp what is out of range, and what is not a number is 0. */
void parlor_input_pack(const ParlorRealtimeRules *rules, const void *input, int8_t *bytes,
                       int count);
void parlor_input_unpack(const ParlorRealtimeRules *rules, const int8_t *bytes, int count,
                         void *input);

/* Draws every control, and returns for how many ticks random play holds them. */
int parlor_input_draw(const ParlorRealtimeRules *rules, ParlorChance *chance, void *input);

#endif
