#include "routes/call.h"

#include <string.h>

#include "base/language.h"
#include "bots/bot.h"
#include "plugin/fields.h"
#include "plugin/options.h"
#include "store/served.h"

enum {
    MOST_MATCHES = 10000
};

typedef struct Call {
    ParlorCall shown; /* first, so that the plugin's pointer is ours */
    ParlorStore *store;
    const ParlorGame *game;
    GPtrArray *matches; /* Served */
    ParlorReply reply;
} Call;

/* Played again from its record for each call, so a call that does not save changes nothing. */
typedef struct Served {
    ParlorServedMatch shown; /* first, likewise */
    ParlorServedRow row;
    ParlorMatch *match;
} Served;

ParlorReply parlor_reply_refusal(int status, const char *why)
{
    g_autofree char *valid = g_utf8_make_valid(why, -1);
    g_autoptr(json_t) json = json_pack("{s[s]}", "error", valid);
    return (ParlorReply){status, NULL, json_dumps(json, JSON_COMPACT)};
}

void parlor_reply_clear(ParlorReply *reply)
{
    g_clear_pointer(&reply->content_type, g_free);
    g_clear_pointer(&reply->body, g_free);
}

static void respond(ParlorCall *shown, int status, const char *content_type, const char *body)
{
    Call *call = (Call *)shown;
    if (!call->reply.status)
        call->reply = (ParlorReply){status, g_strdup(content_type), g_strdup(body)};
}

static bool fail(Call *call, int status, const char *why)
{
    if (!call->reply.status)
        call->reply = parlor_reply_refusal(status, why);
    return false;
}

/* The cause may name a file, so it is for the operator alone. */
static bool fail_privately(Call *call, int status, const char *why, const ParlorError *cause)
{
    parlor_warn("a route of %s failed: %s", call->game->plugin.id, cause->text);
    return fail(call, status, why);
}

static bool fail_in_store(Call *call, const ParlorError *cause)
{
    return fail_privately(call, 503, "the database cannot be used now", cause);
}

static void refuse(ParlorCall *shown, int status, ParlorMessage why)
{
    Call *call = (Call *)shown;
    g_autofree char *text = parlor_format_message(call->game->plugin.id, &why, NULL);
    fail(call, status, text);
}

static uint64_t random_bits(ParlorCall *shown)
{
    (void)shown;
    ParlorSeed seed = parlor_seed_random();
    uint64_t bits = 0;
    memcpy(&bits, seed.bytes, sizeof bits);
    return bits;
}

/* Takes the match, and copies the row. */
static Served *serve(ParlorMatch *match, ParlorServedRow row)
{
    Served *served = g_new(Served, 1);
    row.note = g_strdup(row.note);
    *served = (Served){{sizeof(ParlorServedMatch), parlor_record_length(match->record), row.id,
                        &match->play->setup, match->play->state, row.note},
                       row,
                       match};
    return served;
}

static void free_served(gpointer data)
{
    Served *served = data;
    parlor_match_destroy(served->match);
    g_free(served->row.note);
    g_free(served);
}

static const ParlorServedMatch *keep_open(Call *call, Served *served)
{
    g_ptr_array_add(call->matches, served);
    return &served->shown;
}

static Served *load(const Call *call, const ParlorServedRow *row, ParlorError *error)
{
    g_autoptr(ParlorRecord) record = parlor_store_load(call->store, row->mark.id, error);
    ParlorMatch *match = record ? parlor_match_restore(call->game, record, error) : NULL;
    return match ? serve(match, *row) : NULL;
}

static bool list(ParlorCall *shown, int most, void (*visit)(void *, const ParlorServedMatch *),
                 void *context)
{
    Call *call = (Call *)shown;
    ParlorError error;
    g_autoptr(GArray) rows =
        parlor_store_list_served(call->store, call->game->plugin.id, INT64_MAX, most, &error);
    if (!rows)
        return fail_in_store(call, &error);
    for (guint i = rows->len; i-- > 0;) {
        Served *served = load(call, &g_array_index(rows, ParlorServedRow, i), &error);
        if (!served)
            continue;
        visit(context, &served->shown);
        free_served(served);
    }
    return true;
}

static const ParlorServedMatch *open_match(ParlorCall *shown, int64_t id)
{
    Call *call = (Call *)shown;
    ParlorError error;
    g_autoptr(GArray) rows =
        parlor_store_list_served(call->store, call->game->plugin.id, id, 1, &error);
    if (!rows)
        fail_in_store(call, &error);
    if (!rows || rows->len == 0 || g_array_index(rows, ParlorServedRow, 0).id != id)
        return NULL;
    Served *served = load(call, &g_array_index(rows, ParlorServedRow, 0), &error);
    if (served)
        return keep_open(call, served);
    fail_privately(call, 500, "that game is stored, but it no longer replays", &error);
    return NULL;
}

static bool has_room(Call *call)
{
    ParlorError error;
    int count = parlor_store_count_served(call->store, &error);
    if (count < 0)
        return fail_in_store(call, &error);
    g_autofree char *why =
        g_strdup_printf("this server stores at most %d games of its routes", MOST_MATCHES);
    return count < MOST_MATCHES || fail(call, 507, why);
}

static bool is_open(const Call *call, int64_t id)
{
    for (guint i = 0; i < call->matches->len; i++)
        if (((const Served *)call->matches->pdata[i])->row.id == id)
            return true;
    return false;
}

static bool check_desc(const Call *call, const ParlorServedDesc *desc, ParlorError *error)
{
    if (desc->note && strlen(desc->note) > PARLOR_MAX_NOTE_BYTES)
        return parlor_fail(error, "a note has at most %d bytes", PARLOR_MAX_NOTE_BYTES);
    if (desc->replaces && !is_open(call, desc->replaces))
        return parlor_fail(error, "only an open match can be replaced");
    return parlor_setup_seats(call->game, &(ParlorSetup){0}, desc->setup->seats, error);
}

/* By way of a record, so that it is checked and played just as it will be after a restart. */
static ParlorMatch *deal(const ParlorGame *game, const ParlorServedDesc *desc, ParlorError *error)
{
    g_autoptr(ParlorRecord) record = parlor_record_create();
    record->game = g_strdup(game->plugin.id);
    record->rules_version = desc->setup->rules_version;
    record->options = parlor_setup_json(game, desc->setup);
    record->seed = parlor_seed_from_number(desc->seed);
    record->seat_count = desc->setup->seats;
    for (int seat = 0; desc->bots && seat < record->seat_count; seat++)
        if (desc->bots[seat])
            g_strlcpy(record->seats[seat].bot, desc->bots[seat], PARLOR_NAME_BYTES);
    if (desc->position)
        record->position =
            parlor_fields_json(game->rules.fields, desc->position, record->seat_count);
    return parlor_match_restore(game, record, error);
}

static const ParlorServedMatch *create(ParlorCall *shown, const ParlorServedDesc *given)
{
    Call *call = (Call *)shown;
    ParlorServedDesc desc;
    parlor_copy_sized(&desc, sizeof desc, given, given->size);
    ParlorSetup setup;
    parlor_copy_sized(&setup, sizeof setup, desc.setup, desc.setup->size);
    desc.setup = &setup;
    if (!desc.replaces && !has_room(call))
        return NULL;
    ParlorError error;
    ParlorMatch *match = check_desc(call, &desc, &error) ? deal(call->game, &desc, &error) : NULL;
    ParlorServedRow row = {desc.replaces, .note = (char *)(desc.note ? desc.note : "")};
    if (match)
        return keep_open(call, serve(match, row));
    fail_privately(call, 500, "the game could not be dealt", &error);
    return NULL;
}

static bool act(ParlorCall *shown, const ParlorServedMatch *match, int seat, ParlorAction action)
{
    Served *served = (Served *)match;
    ParlorError error;
    if (!parlor_match_act(served->match, seat, action, &error))
        return fail((Call *)shown, 422, error.text);
    served->shown.moves++;
    return true;
}

static bool think(ParlorMatch *match, int seat, const char *name, ParlorAction *action,
                  ParlorError *error)
{
    if (!parlor_seats_have(parlor_match_to_act(match), seat))
        return parlor_fail(error, "seat %d is not to act", seat);
    const ParlorBotType *type = parlor_find_bot(match->play->game, name, error);
    if (!type)
        return false;
    ParlorBot *bot = parlor_bot_create(type, match->play, seat, (ParlorBotLimits){0});
    ParlorChance chance = parlor_bot_chance(match, seat);
    parlor_bot_prepare(bot, match->play);
    *action = parlor_bot_think(bot, &chance, NULL).action;
    parlor_bot_destroy(bot);
    return parlor_play_is_legal(match->play, seat, *action) ||
           parlor_fail(error, "the bot %s chose an action that is not legal", name);
}

static bool let_bot_act(ParlorCall *shown, const ParlorServedMatch *match, int seat,
                        const char *bot)
{
    ParlorError error;
    ParlorAction action = 0;
    return think(((const Served *)match)->match, seat, bot, &action, &error)
               ? act(shown, match, seat, action)
               : fail_privately((Call *)shown, 500, "a bot could not move", &error);
}

static bool save(ParlorCall *shown, const ParlorServedMatch *match)
{
    Call *call = (Call *)shown;
    Served *served = (Served *)match;
    if (served->row.mark.id && served->row.mark.moves == match->moves)
        return true;
    ParlorError error;
    if (!parlor_store_save_served(call->store, &served->row, served->match->record, &error))
        return fail_in_store(call, &error);
    served->shown.id = served->row.id;
    return true;
}

ParlorReply parlor_call_route(ParlorStore *store, const ParlorGame *game, const ParlorRoute *route,
                              const GPtrArray *parts, const char *parameters)
{
    g_autoptr(GPtrArray) matches = g_ptr_array_new_with_free_func(free_served);
    Call call = {{
                     .size = sizeof(ParlorCall),
                     .parameters = parameters,
                     .respond = respond,
                     .refuse = refuse,
                     .random = random_bits,
                     .list = list,
                     .open = open_match,
                     .create = create,
                     .act = act,
                     .let_bot_act = let_bot_act,
                     .save = save,
                 },
                 store,
                 game,
                 matches};
    for (guint i = 0; i < parts->len; i++)
        call.shown.parts[i] = parts->pdata[i];
    route->handle(&call.shown);
    return call.reply.status ? call.reply : parlor_reply_refusal(500, "the route gave no answer");
}
