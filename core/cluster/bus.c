#include "cluster/bus.h"

#include <stdatomic.h>

#include "cluster/bus_options.h"
#include "protocol/protocol.h"

enum {
    ANSWER_MS = 2000,
    CLOSING_MS = 5000,
    MOST_NESTING = 32,
    MOST_EARS = 2,
    ID_LETTERS = 16,
    USUAL_PAYLOAD = 1 << 20,
    HEADER_BYTES = 512
};

typedef struct Ear {
    char *subject;
    ParlorLetterHandler *handler;
    void *context;
} Ear;

typedef struct Line {
    natsConnection *connection;
    natsSubscription *subscriptions[MOST_EARS];
} Line;

struct ParlorBus {
    char id[PARLOR_TOKEN_TEXT];
    natsOptions *options;
    GString *shown;
    Ear ears[MOST_EARS];
    int ear_count;
    atomic_size_t payload_bytes;
    GRWLock lock; /* is written to replace the line */
    Line line;
};

ParlorBus *parlor_bus_create(const ParlorBusDesc *desc, ParlorError *error)
{
    g_autoptr(ParlorBus) bus = g_new0(ParlorBus, 1);
    g_rw_lock_init(&bus->lock);
    parlor_make_token(bus->id);
    bus->id[ID_LETTERS] = '\0';
    bus->shown = g_string_new(NULL);
    bus->payload_bytes = USUAL_PAYLOAD;
    /* With no spinning on its locks, which only burns time where threads outnumber cores. */
    nats_Open(0);
    if (natsOptions_Create(&bus->options) != NATS_OK) {
        parlor_fail(error, "the NATS library cannot start");
        return NULL;
    }
    return parlor_bus_configure(bus->options, desc, bus->shown, error) ? g_steal_pointer(&bus)
                                                                       : NULL;
}

static void hang_up(Line line)
{
    for (int i = 0; i < MOST_EARS; i++)
        natsSubscription_Destroy(line.subscriptions[i]);
    natsConnection_Destroy(line.connection);
}

static void replace(ParlorBus *bus, Line line)
{
    g_rw_lock_writer_lock(&bus->lock);
    hang_up(bus->line);
    bus->line = line;
    g_rw_lock_writer_unlock(&bus->lock);
}

void parlor_bus_destroy(ParlorBus *bus)
{
    if (!bus)
        return;
    replace(bus, (Line){0});
    natsOptions_Destroy(bus->options);
    nats_CloseAndWait(CLOSING_MS);
    g_rw_lock_clear(&bus->lock);
    g_string_free(bus->shown, TRUE);
    for (int i = 0; i < bus->ear_count; i++)
        g_free(bus->ears[i].subject);
    g_free(bus);
}

const char *parlor_bus_id(const ParlorBus *bus)
{
    return bus->id;
}

void parlor_bus_listen(ParlorBus *bus, const char *subject, ParlorLetterHandler *handler,
                       void *context)
{
    g_assert(bus->ear_count < MOST_EARS);
    bus->ears[bus->ear_count++] = (Ear){g_strdup(subject), handler, context};
}

static ParlorLetter letter_of(const natsMsg *message)
{
    return (ParlorLetter){natsMsg_GetSubject(message), natsMsg_GetData(message),
                          (size_t)natsMsg_GetDataLength(message), natsMsg_GetReply(message)};
}

static void deliver(natsConnection *connection, natsSubscription *subscription, natsMsg *message,
                    void *context)
{
    (void)connection, (void)subscription;
    const Ear *ear = context;
    ParlorLetter letter = letter_of(message);
    ear->handler(ear->context, &letter);
    natsMsg_Destroy(message);
}

static bool is_refusal(natsStatus status)
{
    return status == NATS_CONNECTION_AUTH_FAILED || status == NATS_SSL_ERROR ||
           status == NATS_SECURE_CONNECTION_WANTED || status == NATS_SECURE_CONNECTION_REQUIRED ||
           status == NATS_ILLEGAL_STATE || status == NATS_ERR;
}

ParlorBusVerdict parlor_bus_connect(ParlorBus *bus, ParlorError *error)
{
    if (!bus->line.connection || natsConnection_IsClosed(bus->line.connection)) {
        Line line = {0};
        natsStatus status = natsConnection_Connect(&line.connection, bus->options);
        for (int i = 0; status == NATS_OK && i < bus->ear_count; i++)
            status = natsConnection_Subscribe(&line.subscriptions[i], line.connection,
                                              bus->ears[i].subject, deliver, &bus->ears[i]);
        if (status != NATS_OK) {
            g_autofree char *cause = parlor_nats_cause(status);
            hang_up(line);
            parlor_fail(error, "NATS at %s %s: %s", bus->shown->str,
                        is_refusal(status)
                            ? "cannot be entered with these credentials and TLS files"
                            : "cannot be reached",
                        cause);
            return is_refusal(status) ? PARLOR_NO : PARLOR_UNSURE;
        }
        replace(bus, line);
    }
    if (natsConnection_Status(bus->line.connection) != NATS_CONN_STATUS_CONNECTED) {
        parlor_fail(error, "NATS at %s cannot be reached", bus->shown->str);
        return PARLOR_UNSURE;
    }
    bus->payload_bytes = (size_t)natsConnection_GetMaxPayload(bus->line.connection);
    return PARLOR_YES;
}

size_t parlor_bus_most_bytes(ParlorBus *bus)
{
    size_t bytes = bus->payload_bytes;
    return bytes - MIN(bytes, HEADER_BYTES);
}

/* Nothing is left with the library to be sent at some later time. `answer` may be NULL. */
static bool post(ParlorBus *bus, ParlorLetter letter, natsMsg **answer, ParlorError *error)
{
    natsMsg *message = NULL;
    natsStatus status =
        natsMsg_Create(&message, letter.subject, letter.reply, letter.text, (int)letter.bytes);
    for (const char *const *at = letter.headers; status == NATS_OK && at && *at; at += 2)
        status = natsMsgHeader_Set(message, at[0], at[1]);
    g_rw_lock_reader_lock(&bus->lock);
    if (status == NATS_OK &&
        natsConnection_Status(bus->line.connection) != NATS_CONN_STATUS_CONNECTED)
        status = NATS_CONNECTION_DISCONNECTED;
    if (status == NATS_OK)
        status = answer
                     ? natsConnection_RequestMsg(answer, bus->line.connection, message, ANSWER_MS)
                     : natsConnection_PublishMsg(bus->line.connection, message);
    g_rw_lock_reader_unlock(&bus->lock);
    natsMsg_Destroy(message);
    if (status == NATS_CONNECTION_DISCONNECTED)
        return parlor_fail(error, "NATS at %s cannot be reached", bus->shown->str);
    if (status == NATS_NO_RESPONDERS || status == NATS_TIMEOUT)
        return parlor_fail(error, "NATS at %s has no answer on %s", bus->shown->str,
                           letter.subject);
    return status == NATS_OK ||
           parlor_fail(error, "NATS at %s: %s", bus->shown->str, natsStatus_GetText(status));
}

bool parlor_bus_tell(ParlorBus *bus, ParlorLetter letter, ParlorError *error)
{
    return post(bus, letter, NULL, error);
}

json_t *parlor_bus_ask(ParlorBus *bus, ParlorLetter letter, ParlorError *error)
{
    natsMsg *message = NULL;
    if (!post(bus, letter, &message, error))
        return NULL;
    ParlorLetter answer = letter_of(message);
    json_t *json = parlor_letter_json(&answer);
    natsMsg_Destroy(message);
    if (!json) {
        parlor_warn_malformed(letter.subject);
        parlor_fail(error, "the answer on %s is malformed", letter.subject);
    }
    return json;
}

json_t *parlor_letter_json(const ParlorLetter *letter)
{
    ParlorError unread;
    return letter->text ? parlor_read_message(letter->text, letter->bytes, MOST_NESTING, &unread)
                        : NULL;
}

void parlor_warn_malformed(const char *subject)
{
    parlor_warn("a malformed message on %.200s is dropped", subject);
}
