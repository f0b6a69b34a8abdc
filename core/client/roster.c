#include "client/roster.h"

#include "base/clock.h"
#include "base/language.h"
#include "bots/outside.h"
#include "plugin/options.h"

enum {
    MOST_OBSTACLE_LETTERS = 200
};

void parlor_copy_name(char name[PARLOR_NAME_BYTES], const char *sent)
{
    g_autofree char *tidy = parlor_tidy_text(sent ? sent : "");
    g_utf8_strncpy(name, tidy, (PARLOR_NAME_BYTES - 1) / 4);
}

void parlor_name_after_bot(char name[PARLOR_NAME_BYTES], const ParlorBotType *type)
{
    g_autofree char *tidy = parlor_tidy_text(type->name);
    bool is_command = g_str_has_prefix(parlor_bot_word(type), PARLOR_EXEC_PREFIX);
    g_utf8_strncpy(name, *tidy && !is_command ? tidy : "Program", PARLOR_USUAL_NAME_LETTERS);
}

static int number_in(const json_t *object, const char *key, int least, int most, int otherwise)
{
    int64_t number = 0;
    return parlor_json_int(json_object_get(object, key), least, most, &number) ? (int)number
                                                                               : otherwise;
}

static void read_members(ParlorRoster *roster, const json_t *members)
{
    roster->members = g_array_new(FALSE, FALSE, sizeof(ParlorListed));
    for (size_t i = 0; i < json_array_size(members); i++) {
        const json_t *json = json_array_get(members, i);
        ParlorListed member = {number_in(json, "id", 1, INT32_MAX, 0),
                               number_in(json, "seat", 0, PARLOR_MAX_SEATS - 1, PARLOR_SPECTATOR),
                               .spectator = json_is_true(json_object_get(json, "spectator")),
                               .connected = json_is_true(json_object_get(json, "connected")),
                               .wants_rematch = json_is_true(json_object_get(json, "rematch")),
                               .bot = json_is_true(json_object_get(json, "bot")),
                               .owner = number_in(json, "owner", 1, INT32_MAX, 0)};
        member.awaited_until =
            parlor_now() + number_in(json, "awaited_ms", 0, INT32_MAX, 0) / 1000.0;
        parlor_copy_name(member.name, parlor_text_in(json, "name"));
        g_array_append_val(roster->members, member);
        roster->setup.seats += member.connected && !member.spectator;
    }
}

/* It is worked out anew, to be in the player's language. */
static char *word_obstacle(const ParlorRoster *roster, const ParlorGame *game, const char *sent)
{
    int needed = roster->seats ? roster->seats : game->plugin.min_seats;
    ParlorError why;
    if (roster->playing)
        return g_strdup(_("a match is being played"));
    if (roster->setup.seats < needed || roster->setup.seats == roster->bot_count)
        return g_strdup_printf(_("%d of %d seats are taken"), roster->setup.seats, needed);
    if (!parlor_setup_seats(game, &(ParlorSetup){0}, roster->setup.seats, &why) ||
        !parlor_setup_check(game, &roster->setup, &why))
        return g_strdup(why.text);
    return parlor_game_is_realtime(game)
               ? g_strdup(_("the server has as many matches in real time as it may"))
               : parlor_tidy_cut(sent, MOST_OBSTACLE_LETTERS);
}

bool parlor_roster_read(ParlorRoster *roster, const ParlorGame *game, json_t *message,
                        ParlorError *error)
{
    const json_t *members = json_object_get(message, "members"),
                 *bots = json_object_get(message, "bots");
    const char *status = parlor_text_in(message, "status"),
               *obstacle = parlor_text_in(message, "obstacle");
    if (!status || json_array_size(members) > PARLOR_MOST_MEMBERS ||
        json_array_size(bots) >= PARLOR_MAX_SEATS)
        return parlor_fail(error, "its list of the room is malformed");
    ParlorRoster read = {
        roster->version + 1,
        g_str_equal(status, "playing"),
        g_str_equal(status, "finished"),
        number_in(message, "host", 1, INT32_MAX, 0),
        number_in(message, "seats", 1, game->plugin.max_seats, 0),
        .bot_count = (int)json_array_size(bots),
        .setup = parlor_setup_default(game),
        .together = json_is_true(json_object_get(message, "together")),
        .match_lost = json_is_true(json_object_get(message, "match_lost")),
    };
    if (!parlor_setup_read(game, &read.setup, json_object_get(message, "options"), error)) {
        parlor_roster_clear(&read);
        return false;
    }
    read.setup.seats = read.bot_count;
    read_members(&read, members);
    for (int i = 0; i < read.bot_count; i++)
        parlor_copy_name(read.bots[i], json_string_value(json_array_get(bots, (size_t)i)));
    read.obstacle = obstacle ? word_obstacle(&read, game, obstacle) : NULL;
    parlor_roster_clear(roster);
    *roster = read;
    return true;
}

void parlor_roster_clear(ParlorRoster *roster)
{
    g_clear_pointer(&roster->members, g_array_unref);
    g_clear_pointer(&roster->obstacle, g_free);
    parlor_setup_clear(&roster->setup);
}

const ParlorListed *parlor_roster_find(const ParlorRoster *roster, int id)
{
    for (guint i = 0; roster->members && i < roster->members->len; i++)
        if (parlor_listed(roster, i)->id == id)
            return parlor_listed(roster, i);
    return NULL;
}
