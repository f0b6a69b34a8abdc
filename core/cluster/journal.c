#include "cluster/journal.h"

#include <string.h>

#define PREFIX "parlor.journal."

enum {
    MOST_FENCES = 20, /* against a former owner who is still writing */
    MOST_GAPS = 12
};

const ParlorStreamPlan parlor_journal_stream = {"parlor_journals", PREFIX "*"};

void parlor_journal_merge(json_t *into, json_t *entry)
{
    if (json_object_get(entry, "fresh"))
        json_object_clear(into);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (entry, key, value)
        if (strcmp(key, "moves") != 0 || json_array_extend(json_object_get(into, key), value) != 0)
            json_object_set(into, key, value);
}

/* Its epoch, with the entry in `entry`; or 0. */
static int64_t open_envelope(const ParlorStored *stored, json_t **entry)
{
    json_int_t epoch = 0, after = 0;
    if (json_unpack(stored->body, "{sI sI so}", "epoch", &epoch, "after", &after, "entry", entry) ==
            0 &&
        epoch > 0 && after < stored->sequence && json_is_object(*entry))
        return epoch;
    parlor_warn_malformed(stored->subject);
    return 0;
}

static int64_t base_with(const ParlorRoomJournal *journal, const json_t *entry)
{
    return json_object_get(entry, "fresh") ? journal->last : journal->base;
}

static ParlorBusVerdict put(ParlorBus *bus, const ParlorRoomJournal *journal, json_t *entry,
                            int64_t *sequence, ParlorError *error)
{
    g_autofree char *subject = g_strconcat(PREFIX, journal->code, NULL);
    g_autoptr(json_t) body = json_pack("{sI sI sI sO}", "epoch", (json_int_t)journal->epoch,
                                       "after", (json_int_t)journal->last, "base",
                                       (json_int_t)base_with(journal, entry), "entry", entry);
    ParlorAppend append = {subject, body, journal->last,
                           json_object_get(entry, "fresh") && !json_object_get(entry, "recap")};
    return parlor_jetstream_append(bus, append, sequence, error);
}

static ParlorBusVerdict read_next(ParlorBus *bus, const ParlorRoomJournal *journal,
                                  ParlorStored *stored, ParlorError *error)
{
    g_autofree char *subject = g_strconcat(PREFIX, journal->code, NULL);
    return parlor_jetstream_next(bus, parlor_journal_stream.name, subject, journal->last, stored,
                                 error);
}

ParlorBusVerdict parlor_journal_is_own(ParlorBus *bus, const ParlorRoomJournal *journal,
                                       ParlorError *error)
{
    ParlorListing listing = {0};
    memcpy(listing.code, journal->code, sizeof listing.code);
    ParlorBusVerdict found = parlor_directory_find(bus, &listing, error);
    return found == PARLOR_YES && listing.revision > journal->epoch ? PARLOR_NO : found;
}

/* The last entry is gone with none after it: the room has been closed elsewhere, or NATS has a new
   leader that is still catching up. If it stays so, NATS has lost the entry, and the room can only
   be taken anew from what is left. */
static ParlorBusVerdict explain_gap(ParlorBus *bus, ParlorRoomJournal *journal, ParlorError *error)
{
    if (parlor_journal_is_own(bus, journal, error) == PARLOR_NO)
        return PARLOR_NO;
    if (++journal->gaps > MOST_GAPS) {
        parlor_warn("NATS has lost the last changes of the room %s", journal->code);
        return PARLOR_NO;
    }
    parlor_fail(error, "NATS does not have the last entry of the room %s", journal->code);
    return PARLOR_UNSURE;
}

ParlorBusVerdict parlor_journal_append(ParlorBus *bus, ParlorRoomJournal *journal, json_t *entry,
                                       ParlorError *error)
{
    g_auto(ParlorStored) stored = {0};
    for (;;) {
        journal->base = base_with(journal, entry);
        ParlorBusVerdict written = put(bus, journal, entry, &journal->last, error);
        journal->gaps = written == PARLOR_NO ? journal->gaps : 0;
        if (written != PARLOR_NO)
            return written;
        ParlorBusVerdict found = read_next(bus, journal, &stored, error);
        if (found != PARLOR_YES)
            return found == PARLOR_NO ? explain_gap(bus, journal, error) : found;
        json_t *unread = NULL;
        int64_t epoch = open_envelope(&stored, &unread);
        if (epoch > journal->epoch)
            return PARLOR_NO;
        journal->last = stored.sequence;
        /* It is this entry, from a try whose answer was lost. */
        if (epoch == journal->epoch)
            return PARLOR_YES;
    }
}

/* To the latest fresh entry, of which the last one tells; or else to the start. */
static bool rewind_journal(ParlorBus *bus, ParlorRoomJournal *journal, ParlorError *error)
{
    g_autofree char *subject = g_strconcat(PREFIX, journal->code, NULL);
    g_auto(ParlorStored) last = {0};
    ParlorBusVerdict found =
        parlor_jetstream_last(bus, parlor_journal_stream.name, subject, &last, error);
    json_t *entry = NULL;
    int64_t base = 0;
    bool tells = found == PARLOR_YES && open_envelope(&last, &entry) &&
                 parlor_json_int(json_object_get(last.body, "base"), 0, last.sequence - 1, &base);
    journal->last = journal->base = tells ? base : 0;
    return found != PARLOR_UNSURE;
}

ParlorBusVerdict parlor_journal_take(ParlorBus *bus, ParlorRoomJournal *journal, json_t *whole,
                                     ParlorError *error)
{
    g_auto(ParlorStored) stored = {0};
    g_autoptr(json_t) fence = json_object();
    int64_t highest = 1, unused = 0;
    if (!rewind_journal(bus, journal, error))
        return PARLOR_UNSURE;
    /* It reads on until it meets its own fence, whatever the answer to that was. */
    for (int fences = 0; highest < journal->epoch;) {
        ParlorBusVerdict found = read_next(bus, journal, &stored, error);
        if (found == PARLOR_NO && ++fences > MOST_FENCES) {
            parlor_fail(error, "the journal of the room %s does not hold still", journal->code);
            return PARLOR_UNSURE;
        }
        if (found == PARLOR_UNSURE ||
            (found == PARLOR_NO && put(bus, journal, fence, &unused, error) == PARLOR_UNSURE))
            return PARLOR_UNSURE;
        if (found == PARLOR_NO)
            continue;
        json_t *entry = NULL;
        int64_t epoch = open_envelope(&stored, &entry);
        if (epoch >= highest) {
            parlor_journal_merge(whole, entry);
            journal->base = base_with(journal, entry);
        }
        journal->last = stored.sequence;
        highest = MAX(highest, epoch);
    }
    return highest == journal->epoch ? PARLOR_YES : PARLOR_NO;
}

bool parlor_journal_erase(ParlorBus *bus, const ParlorRoomJournal *journal, ParlorError *error)
{
    return parlor_jetstream_delete(bus, parlor_journal_stream.name, journal->last, error) &&
           parlor_directory_free(bus, journal->epoch, error);
}
