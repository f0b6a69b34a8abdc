#include "cluster/jetstream.h"

#include <nats/nats.h>
#include <string.h>

#include "protocol/protocol.h"

enum {
    REPLICAS = 3,
    /* Far longer than a write is under way, and no longer: NATS keeps each id in memory. */
    DUPLICATE_SECONDS = 30
};
static const json_int_t NANOSECONDS = 1000000000;

void parlor_stored_clear(ParlorStored *stored)
{
    json_decref(stored->body);
    *stored = (ParlorStored){0};
}

/* JetStream's number for the error in an answer; -1 if it has none that is known; or 0. */
static int failure_in(const json_t *answer, ParlorError *error)
{
    const json_t *failure = json_object_get(answer, "error");
    if (!failure)
        return answer ? 0 : -1;
    const char *text = parlor_text_in(failure, "description");
    int code = (int)json_integer_value(json_object_get(failure, "err_code"));
    parlor_fail(error, "NATS says: %.200s", text ? text : "an error");
    return code ? code : -1;
}

static int call(ParlorBus *bus, const char *verb, const char *names, json_t *request,
                json_t **answer, ParlorError *error)
{
    g_autofree char *subject = g_strconcat("$JS.API.", verb, ".", names, NULL),
                    *text = request ? json_dumps(request, JSON_COMPACT) : NULL;
    json_decref(request);
    g_autoptr(json_t) json =
        parlor_bus_ask(bus, (ParlorLetter){subject, text, text ? strlen(text) : 0}, error);
    int failure = failure_in(json, error);
    if (!failure && answer)
        *answer = g_steal_pointer(&json);
    return failure;
}

static ParlorBusVerdict verdict_of(int failure, bool means_no)
{
    return !failure ? PARLOR_YES : means_no ? PARLOR_NO : PARLOR_UNSURE;
}

ParlorBusVerdict parlor_jetstream_call(ParlorBus *bus, const char *verb, const char *names,
                                       json_t *request, json_t **answer, ParlorError *error)
{
    int failure = call(bus, verb, names, request, answer, error);
    return verdict_of(failure, failure == JSStreamNotFoundErr || failure == JSConsumerNotFoundErr);
}

static json_t *config_json(const ParlorStreamPlan *plan, int replicas)
{
    int window =
        plan->keep_seconds ? MIN(plan->keep_seconds, DUPLICATE_SECONDS) : DUPLICATE_SECONDS;
    return json_pack("{ss s[s] ss ss si si sI sI sb}", "name", plan->name, "subjects",
                     plan->subjects, "storage", "file", "retention",
                     plan->is_queue ? "workqueue" : "limits", "num_replicas", replicas,
                     "max_msgs_per_subject", plan->is_bucket ? 1 : -1, "max_age",
                     plan->keep_seconds * NANOSECONDS, "duplicate_window", window * NANOSECONDS,
                     "allow_rollup_hdrs", !plan->is_queue);
}

bool parlor_jetstream_ensure(ParlorBus *bus, const ParlorStreamPlan *plan, ParlorError *error)
{
    int failure = call(bus, "STREAM.INFO", plan->name, NULL, NULL, error);
    if (failure == JSStreamNotFoundErr)
        failure = call(bus, "STREAM.CREATE", plan->name, config_json(plan, REPLICAS), NULL, error);
    if (failure == JSStreamReplicasNotSupportedErr)
        failure = call(bus, "STREAM.CREATE", plan->name, config_json(plan, 1), NULL, error);
    return !failure || parlor_fail_in(error, "JetStream is off, or not ready");
}

/* A replicated stream of NATS 2.9 checks an expected number as a message arrives, and not again as
   it is stored, so two that arrive together would both pass. It does check ids there, so the id
   names the expected number. */
ParlorBusVerdict parlor_jetstream_append(ParlorBus *bus, ParlorAppend append, int64_t *sequence,
                                         ParlorError *error)
{
    g_autofree char *text = json_dumps(append.body, JSON_COMPACT),
                    *after = g_strdup_printf("%" PRId64, append.after),
                    *id = g_strconcat(append.subject, "@", after, NULL);
    const char *headers[7] = {0}, **at = headers;
    if (append.after != PARLOR_ANY_SEQUENCE)
        *at++ = "Nats-Expected-Last-Subject-Sequence", *at++ = after;
    if (append.after > 0)
        *at++ = "Nats-Msg-Id", *at++ = id;
    if (append.replaces)
        *at++ = "Nats-Rollup", *at = "sub";
    g_autoptr(json_t) answer = parlor_bus_ask(
        bus, (ParlorLetter){append.subject, text, strlen(text), .headers = headers}, error);
    int failure = failure_in(answer, error);
    if (failure || json_is_true(json_object_get(answer, "duplicate")))
        return !failure || failure == JSStreamWrongLastSequenceErr ? PARLOR_NO : PARLOR_UNSURE;
    int64_t stored = 0;
    if (!parlor_json_int(json_object_get(answer, "seq"), 1, INT64_MAX, &stored)) {
        parlor_fail(error, "the answer on %s is not JetStream’s", append.subject);
        return PARLOR_UNSURE;
    }
    *sequence = stored;
    return PARLOR_YES;
}

static ParlorBusVerdict get(ParlorBus *bus, const char *stream, json_t *request,
                            ParlorStored *stored, ParlorError *error)
{
    parlor_stored_clear(stored);
    g_autoptr(json_t) answer = NULL;
    int failure = call(bus, "STREAM.MSG.GET", stream, request, &answer, error);
    if (failure)
        return verdict_of(failure, failure == JSNoMessageFoundErr);
    const char *subject = NULL, *data = "";
    json_int_t sequence = 0;
    if (json_unpack(answer, "{s{ss sI s?s}}", "message", "subject", &subject, "seq", &sequence,
                    "data", &data) != 0) {
        parlor_fail(error, "NATS sent a malformed message of %s", stream);
        return PARLOR_UNSURE;
    }
    gsize bytes = 0;
    g_autofree char *text = (char *)g_base64_decode(data, &bytes);
    stored->sequence = sequence;
    g_strlcpy(stored->subject, subject, sizeof stored->subject);
    stored->body = parlor_letter_json(&(ParlorLetter){subject, text, bytes});
    return PARLOR_YES;
}

ParlorBusVerdict parlor_jetstream_last(ParlorBus *bus, const char *stream, const char *subject,
                                       ParlorStored *stored, ParlorError *error)
{
    return get(bus, stream, json_pack("{ss}", "last_by_subj", subject), stored, error);
}

ParlorBusVerdict parlor_jetstream_next(ParlorBus *bus, const char *stream, const char *subject,
                                       int64_t after, ParlorStored *stored, ParlorError *error)
{
    return get(bus, stream,
               json_pack("{ss sI}", "next_by_subj", subject, "seq", (json_int_t)after + 1), stored,
               error);
}

bool parlor_jetstream_delete(ParlorBus *bus, const char *stream, int64_t sequence,
                             ParlorError *error)
{
    int failure =
        call(bus, "STREAM.MSG.DELETE", stream,
             json_pack("{sI sb}", "seq", (json_int_t)sequence, "no_erase", true), NULL, error);
    return !failure || failure == JSSequenceNotFoundErr || failure == JSStreamMsgDeleteFailed;
}
