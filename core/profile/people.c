#include "profile/people.h"

#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "protocol/protocol.h"

/* Each person is an owner and each fact a key, so two launchers overwrite nothing of each other. */
#define OWNER_PREFIX "parlor.person."
#define NAME "name"
#define COLOR "color"
#define REMOVED "removed"
#define CURRENT "person"

static char *owner_of(int64_t id)
{
    return g_strdup_printf(OWNER_PREFIX "%lld", (long long)id);
}

static const char *fact(ParlorSettings *settings, int64_t id, const char *key)
{
    g_autofree char *owner = owner_of(id);
    return parlor_settings_get(settings, owner, key);
}

static void set_fact(ParlorSettings *settings, int64_t id, const char *key, const char *value)
{
    g_autofree char *owner = owner_of(id);
    parlor_settings_set(settings, owner, key, value);
}

static void copy_name(ParlorPerson *person, const char *name)
{
    g_autofree char *tidy = parlor_tidy_text(name);
    g_utf8_strncpy(person->name, *tidy ? tidy : _("Player"), PARLOR_USUAL_NAME_LETTERS);
}

static int read_color(ParlorSettings *settings, int64_t id)
{
    g_autofree char *owner = owner_of(id);
    const char *stored = parlor_settings_get(settings, owner, COLOR);
    int64_t color = 0;
    if (*stored && !parlor_parse_int(stored, 0, PARLOR_PERSON_COLORS - 1, &color))
        parlor_settings_reject(settings, owner, COLOR, _("Colour"));
    return (int)color;
}

bool parlor_find_person(ParlorSettings *settings, int64_t id, ParlorPerson *person)
{
    const char *name = fact(settings, id, NAME);
    if (!*name && id != PARLOR_FIRST_PERSON)
        return false;
    if (!*name)
        name = parlor_settings_get(settings, PARLOR_DOMAIN, PARLOR_NAME_SETTING);
    *person = (ParlorPerson){id, .color = read_color(settings, id)};
    copy_name(person, *name ? name : g_get_user_name());
    return true;
}

static int compare_ids(gconstpointer left, gconstpointer right)
{
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static ParlorPeople list(ParlorSettings *settings, bool removed)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));
    g_autoptr(GPtrArray) owners = parlor_settings_owners(settings, OWNER_PREFIX);
    int64_t id = PARLOR_FIRST_PERSON;
    g_array_append_val(ids, id);
    for (guint i = 0; i < owners->len; i++)
        if (parlor_parse_int(owners->pdata[i], PARLOR_FIRST_PERSON + 1, INT64_MAX, &id))
            g_array_append_val(ids, id);
    g_array_sort(ids, compare_ids);
    ParlorPeople people = {0};
    for (guint i = 0; i < ids->len && people.count < PARLOR_MOST_PEOPLE_LISTED; i++) {
        id = g_array_index(ids, int64_t, i);
        if ((*fact(settings, id, REMOVED) == '1') == removed)
            people.count += parlor_find_person(settings, id, &people.of[people.count]);
    }
    return people;
}

ParlorPeople parlor_people(ParlorSettings *settings)
{
    ParlorPeople people = list(settings, false);
    /* Two launchers may each have removed the other's last person. */
    if (people.count == 0) {
        set_fact(settings, PARLOR_FIRST_PERSON, REMOVED, "0");
        people.count = parlor_find_person(settings, PARLOR_FIRST_PERSON, people.of);
    }
    return people;
}

ParlorPeople parlor_removed_people(ParlorSettings *settings)
{
    return list(settings, true);
}

void parlor_refresh_people(ParlorSettings *settings)
{
    parlor_settings_refresh(settings, OWNER_PREFIX);
}

ParlorPerson parlor_current_person(ParlorSettings *settings)
{
    ParlorPeople people = parlor_people(settings);
    int64_t id = 0;
    parlor_parse_int(parlor_settings_get(settings, PARLOR_DOMAIN, CURRENT), 1, INT64_MAX, &id);
    for (int i = 0; i < people.count; i++)
        if (people.of[i].id == id)
            return people.of[i];
    return people.of[0];
}

/* Until there is someone else, the first person goes by the name that is used online. */
static void fix_first_name(ParlorSettings *settings)
{
    ParlorPerson first;
    if (!*fact(settings, PARLOR_FIRST_PERSON, NAME) &&
        parlor_find_person(settings, PARLOR_FIRST_PERSON, &first))
        set_fact(settings, first.id, NAME, first.name);
}

void parlor_choose_person(ParlorSettings *settings, int64_t id)
{
    ParlorPerson person;
    if (!parlor_find_person(settings, id, &person))
        return;
    g_autofree char *text = g_strdup_printf("%lld", (long long)id);
    parlor_settings_set(settings, PARLOR_DOMAIN, CURRENT, text);
    parlor_settings_set(settings, PARLOR_DOMAIN, PARLOR_NAME_SETTING, person.name);
}

int parlor_free_person_color(ParlorSettings *settings)
{
    ParlorPeople people = parlor_people(settings);
    int wearers[PARLOR_PERSON_COLORS] = {0}, rarest = 0;
    for (int i = 0; i < people.count; i++)
        wearers[people.of[i].color]++;
    for (int color = 0; color < PARLOR_PERSON_COLORS; color++)
        if (wearers[color] < wearers[rarest])
            rarest = color;
    return rarest;
}

static bool check_name(ParlorSettings *settings, int64_t id, const char *tidy, ParlorError *error)
{
    if (!*tidy || g_utf8_strlen(tidy, -1) > PARLOR_USUAL_NAME_LETTERS)
        return parlor_fail(error, _("A name has 1 to %d characters."), PARLOR_USUAL_NAME_LETTERS);
    ParlorPeople people = parlor_people(settings);
    g_autofree char *folded = g_utf8_casefold(tidy, -1);
    for (int i = 0; i < people.count; i++) {
        g_autofree char *other = g_utf8_casefold(people.of[i].name, -1);
        if (people.of[i].id != id && strcmp(folded, other) == 0)
            return parlor_fail(error, _("There is already a profile called %s."),
                               people.of[i].name);
    }
    return true;
}

static bool check_room(ParlorSettings *settings, ParlorError *error)
{
    return parlor_people(settings).count < PARLOR_MOST_PEOPLE ||
           parlor_fail(error, _("There is room for %d profiles. Remove one first."),
                       PARLOR_MOST_PEOPLE);
}

int64_t parlor_add_person(ParlorSettings *settings, const char *name, ParlorError *error)
{
    g_autofree char *tidy = parlor_tidy_text(name);
    if (!check_room(settings, error) || !check_name(settings, 0, tidy, error))
        return 0;
    /* The microsecond: no other launcher takes the same, and nobody has to be asked. */
    int64_t id = MAX(g_get_real_time(), PARLOR_FIRST_PERSON + 1);
    while (*fact(settings, id, NAME))
        id++;
    fix_first_name(settings);
    parlor_recolor_person(settings, id, parlor_free_person_color(settings));
    set_fact(settings, id, NAME, tidy);
    return id;
}

bool parlor_rename_person(ParlorSettings *settings, int64_t id, const char *name,
                          ParlorError *error)
{
    g_autofree char *tidy = parlor_tidy_text(name);
    if (!check_name(settings, id, tidy, error))
        return false;
    set_fact(settings, id, NAME, tidy);
    if (parlor_current_person(settings).id == id)
        parlor_choose_person(settings, id);
    return true;
}

void parlor_recolor_person(ParlorSettings *settings, int64_t id, int color)
{
    g_autofree char *text = g_strdup_printf("%d", color);
    set_fact(settings, id, COLOR, text);
}

bool parlor_remove_person(ParlorSettings *settings, int64_t id, ParlorError *error)
{
    if (parlor_people(settings).count == 1)
        return parlor_fail(error, _("The only profile cannot be removed."));
    bool was_playing = parlor_current_person(settings).id == id;
    set_fact(settings, id, REMOVED, "1");
    if (was_playing)
        parlor_choose_person(settings, parlor_current_person(settings).id);
    return true;
}

bool parlor_restore_person(ParlorSettings *settings, int64_t id, ParlorError *error)
{
    ParlorPerson person;
    if (!parlor_find_person(settings, id, &person))
        return parlor_fail(error, _("There is no such profile."));
    if (!check_room(settings, error) || !check_name(settings, id, person.name, error))
        return false;
    set_fact(settings, id, REMOVED, "0");
    return true;
}

void parlor_seat_person(ParlorSeatInfo *seat, const ParlorPerson *person)
{
    g_strlcpy(seat->name, person->name, sizeof seat->name);
    seat->profile = person->id;
}

int parlor_unclaimed_seat(const ParlorRecord *record)
{
    int first = parlor_record_person(record);
    for (int seat = 0; seat < record->seat_count; seat++)
        if (record->seats[seat].profile)
            return PARLOR_SPECTATOR;
    bool several = parlor_seats_count(parlor_record_people(record)) > 1;
    return several && *record->seats[first].name ? PARLOR_SPECTATOR : first;
}

void parlor_seat_current_person(ParlorSettings *settings, ParlorRecord *record)
{
    int seat = parlor_unclaimed_seat(record);
    if (seat == PARLOR_SPECTATOR)
        return;
    ParlorPerson person = parlor_current_person(settings);
    record->seats[seat].profile = person.id;
    /* Alone, the name is only the account's, which a replay file should not pass on. */
    if (!*record->seats[seat].name && parlor_people(settings).count > 1)
        parlor_seat_person(&record->seats[seat], &person);
}
