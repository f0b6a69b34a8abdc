/* States, views and events to and from JSON, by their description. */
#ifndef PARLOR_PLUGIN_FIELDS_H
#define PARLOR_PLUGIN_FIELDS_H

#include "plugin/game.h"
#include "plugin/json.h"

json_t *parlor_fields_json(const ParlorField *fields, const void *data, int seats);

/* The same as compact text, several times faster. The second takes the JSON. Floats get nine
   digits, which is all that they have. */
void parlor_append_fields(GString *text, const ParlorField *fields, const void *data, int seats);
void parlor_append_json(GString *text, json_t *json);

/* The event's fields, and its name as "type". */
json_t *parlor_event_json(const ParlorGame *game, const ParlorEvent *event, int seats);

/* Is everything in range? Secrets may be null only in a view. */
bool parlor_fields_check(const ParlorField *fields, const void *data, int seats, bool is_view,
                         ParlorError *error);

/* Reads a whole view, as `parlor_fields_json` wrote it, into a zeroed struct. */
bool parlor_fields_read_view(const ParlorField *fields, void *data, int seats, json_t *json,
                             ParlorError *error);

/* Are the plain fields that are chosen at set-up the same in both? */
bool parlor_fields_check_fixed(const ParlorField *fields, const void *data, const void *original,
                               ParlorError *error);

/* Changes the fields that `json` names and has the rules complete the position. A refusal leaves
   the state as it was. */
bool parlor_game_set_position(const ParlorGame *game, void *state, int seats, json_t *json,
                              ParlorError *error);

#endif
