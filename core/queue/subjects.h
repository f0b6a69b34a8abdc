/* What a tournament and its workers agree on. A run is one sitting of a tournament, and has the id
   of its bus. */
#ifndef PARLOR_QUEUE_SUBJECTS_H
#define PARLOR_QUEUE_SUBJECTS_H

#include <string.h>

#include "cluster/jetstream.h"

/* The work queue. With a run after it, the subject of that run's games, {"number"}. The run is also
   the name of their consumer. */
#define PARLOR_QUEUE_STREAM "parlor_games"
#define PARLOR_GAME_SUBJECT "parlor.game."

/* Each run says that it is there: {"run","name","game","rules_version","parlor","ended"}. */
#define PARLOR_CALL_SUBJECT "parlor.tournaments"

/* With a run after it, for requests whose "type" is "parcel", "result", "refusal" or "failure". */
#define PARLOR_RUN_SUBJECT "parlor.tournament."

enum {
    PARLOR_REDELIVERY_SECONDS = 10 /* of a game whose worker has fallen silent */
};

/* What is larger goes in parts, as base64 beside other members. */
static inline size_t parlor_part_bytes(ParlorBus *bus)
{
    return parlor_bus_most_bytes(bus) / 2;
}

static inline json_t *parlor_base64_json(const void *bytes, size_t length)
{
    g_autofree char *text = g_base64_encode(bytes, length);
    return json_string_nocheck(text);
}

static inline void parlor_append_base64(GByteArray *bytes, const char *text)
{
    gsize length = 0;
    g_autofree guchar *decoded = g_base64_decode(text, &length);
    g_byte_array_append(bytes, decoded, (guint)length);
}

/* These take the JSON. */
static inline bool parlor_tell_json(ParlorBus *bus, const char *subject, const char *reply,
                                    json_t *json, ParlorError *error)
{
    g_autofree char *text = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    return parlor_bus_tell(bus, (ParlorLetter){subject, text, strlen(text), reply}, error);
}

static inline json_t *parlor_ask_run(ParlorBus *bus, const char *run, json_t *json,
                                     ParlorError *error)
{
    json_object_set_new(json, "worker", json_string(parlor_bus_id(bus)));
    g_autofree char *subject = g_strconcat(PARLOR_RUN_SUBJECT, run, NULL),
                    *text = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    return parlor_bus_ask(bus, (ParlorLetter){subject, text, strlen(text)}, error);
}

#endif
