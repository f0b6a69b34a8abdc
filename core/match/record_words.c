/* What players read of a record: the seats' names, and how it ended. */
#include "base/language.h"
#include "base/words.h"
#include "match/record.h"

ParlorNames parlor_record_names(const ParlorRecord *record)
{
    ParlorNames names = {0};
    int bots = 0, people = parlor_seats_count(parlor_record_people(record));
    for (int seat = 0; seat < record->seat_count; seat++) {
        const ParlorSeatInfo *info = &record->seats[seat];
        g_autofree char *bot = parlor_printable(parlor_translate(record->game, info->bot));
        bots += *info->bot != '\0';
        if (people == 1 && seat == parlor_record_person(record))
            names.of[seat] = g_strdup(_("You"));
        else if (*info->name)
            names.of[seat] = parlor_printable(info->name);
        else if (*info->bot)
            names.of[seat] = g_strdup_printf(_("Bot %d (%s)"), bots, bot);
        else
            names.of[seat] = g_strdup_printf(_("Player %d"), seat + 1 - bots);
        if (info->left) {
            g_autofree char *person = names.of[seat];
            names.of[seat] = g_strdup_printf(_("%s (bot)"), person);
        }
    }
    return names;
}

void parlor_names_clear(ParlorNames *names)
{
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++)
        g_clear_pointer(&names->of[seat], g_free);
}

static char *tell_team_outcome(const ParlorRecord *record)
{
    ParlorSeats winners = record->result.winners, people = parlor_record_people(record);
    if (people && (people & winners) == people)
        return g_strdup(_("You won"));
    size_t team = (size_t)parlor_seats_first(winners) % json_array_size(record->teams);
    g_autofree char *name = parlor_printable(
        parlor_translate(record->game, json_string_value(json_array_get(record->teams, team))));
    return g_strdup_printf(_("%s won"), name);
}

char *parlor_record_outcome(const ParlorRecord *record)
{
    const ParlorResult *result = &record->result;
    ParlorSeats people = parlor_record_people(record);
    bool several = parlor_seats_count(people) > 1;
    int person = parlor_record_person(record), winners = parlor_seats_count(result->winners);
    if (!record->finished)
        return g_strdup(_("Unfinished"));
    if (record->teams && winners > 0 && winners < record->seat_count &&
        (people & ~result->conceded || person == PARLOR_SPECTATOR))
        return tell_team_outcome(record);
    if (people && !(people & ~result->conceded))
        return g_strdup(_("You conceded"));
    if (winners == 0)
        return g_strdup(record->seat_count == 1 && person == 0 ? _("You lost") : _("Nobody won"));
    if (winners > 1)
        return g_strdup(winners == record->seat_count ? _("A draw") : _("A shared win"));
    if (!several && parlor_seats_have(result->winners, person))
        return g_strdup(_("You won"));
    g_auto(ParlorNames) names = parlor_record_names(record);
    return g_strdup_printf(_("%s won"), names.of[parlor_seats_first(result->winners)]);
}
