#include "base/language.h"
#include "context/visit.h"
#include "profile/careers.h"
#include "profile/people.h"
#include "profile/preferences.h"
#include "released/home.h"
#include "stage/bindings.h"
#include "stage/prompts.h"
#include "stage/shortcuts.h"

static const ParlorHeld nothing_held;

static void write_controls(Home *home, const ParlorGame *game)
{
    if (game->plugin.bindings) {
        ParlorBindings bindings = parlor_bindings_load(game, home->settings, &nothing_held);
        parlor_bindings_bind(&bindings, 0, PARLOR_FIRST_KEYS, parlor_key_named("f5"));
        parlor_bindings_bind(&bindings, 1, PARLOR_SECOND_KEYS, parlor_key_named("f6"));
        parlor_bindings_bind(&bindings, 2, PARLOR_GAMEPAD_KEYS, parlor_key_named("pad_l3"));
        parlor_bindings_bind(&bindings, 3, PARLOR_FIRST_KEYS, PARLOR_NO_KEY);
        parlor_bindings_set_dead_zone(&bindings, 35);
        return;
    }
    ParlorShortcuts shortcuts = parlor_shortcuts_load(game, home->settings);
    int index = 0;
    while (!shortcuts.of[index]->letter)
        index++;
    require(home, parlor_shortcuts_add(&shortcuts, index, 'j', &home->error));
}

static void write_people(Home *home)
{
    ParlorSettings *settings = home->settings;
    require(home, parlor_rename_person(settings, PARLOR_FIRST_PERSON, "First", &home->error));
    int64_t second = parlor_add_person(settings, "Zweite Größe", &home->error),
            gone = parlor_add_person(settings, "Gone", &home->error);
    require(home, second && gone && parlor_remove_person(settings, gone, &home->error));
    parlor_recolor_person(settings, second, 6);
    parlor_choose_person(settings, second);
}

void write_settings(Home *home)
{
    ParlorSettings *settings = home->settings;
    for (ParlorPreference which = 0; which < PARLOR_PREFERENCES; which++) {
        int usual = parlor_preference(settings, which);
        parlor_set_preference(settings, which, usual == 100 ? 10 + (int)which : !usual);
    }
    parlor_settings_set(settings, PARLOR_DOMAIN, PARLOR_SERVER_SETTING, "http://127.0.0.1:9");
    write_people(home);
    g_autofree char *prompts =
        g_strdup_printf("parlor.prompts.%" G_GINT64_FORMAT, parlor_current_person(settings).id);
    for (guint i = 0; i < home->catalog->games->len; i++) {
        const ParlorGame *game = home->catalog->games->pdata[i];
        write_controls(home, game);
        parlor_settings_set(settings, prompts, game->plugin.id, "one two");
        char look[PARLOR_LOOK_TEXT] = "paint=dusk decal=flames";
        if (game->plugin.tidy_look) {
            game->plugin.tidy_look(look);
            parlor_settings_set(settings, game->plugin.id, PARLOR_LOOK_KEY, look);
        }
    }
}

/* As words, since the number of a choice may change. */
static json_t *read_preferences(Home *home)
{
    json_t *words = json_object();
    ParlorSettings *scratch = parlor_settings_create(NULL);
    for (ParlorPreference which = 0; which < PARLOR_PREFERENCES; which++) {
        const char *key = parlor_preference_key(which);
        parlor_set_preference(scratch, which, parlor_preference(home->settings, which));
        json_object_set_new(words, key,
                            json_string(parlor_settings_get(scratch, PARLOR_DOMAIN, key)));
    }
    parlor_settings_destroy(scratch);
    return words;
}

static json_t *read_bindings(Home *home, const ParlorGame *game)
{
    ParlorBindings bindings = parlor_bindings_load(game, home->settings, &nothing_held);
    json_t *read = json_pack("{si}", "dead_zone", bindings.dead_zone);
    for (int i = 0; i < MIN(bindings.count, 4); i++) {
        const int *keys = bindings.keys[i];
        json_object_set_new(read, game->plugin.bindings[i].name,
                            json_pack("[s?s?s?]", parlor_key_name(keys[PARLOR_FIRST_KEYS]),
                                      parlor_key_name(keys[PARLOR_SECOND_KEYS]),
                                      parlor_key_name(keys[PARLOR_GAMEPAD_KEYS])));
    }
    return read;
}

static json_t *read_letters(Home *home, const ParlorGame *game)
{
    ParlorShortcuts shortcuts = parlor_shortcuts_load(game, home->settings);
    json_t *read = json_object();
    for (int i = 0; i < shortcuts.count; i++)
        if (shortcuts.aliases.typed[i])
            json_object_set_new(read, (char[]){(char)shortcuts.aliases.typed[i], '\0'},
                                json_sprintf("%c", (char)shortcuts.aliases.stands_for[i]));
    return read;
}

json_t *read_settings(Home *home)
{
    ParlorSettings *settings = home->settings;
    json_t *read = read_preferences(home);
    for (const char *const *key =
             (const char *[]){PARLOR_NAME_SETTING, PARLOR_SERVER_SETTING, NULL};
         *key; key++)
        json_object_set_new(read, *key,
                            json_string(parlor_settings_get(settings, PARLOR_DOMAIN, *key)));
    for (guint i = 0; i < home->catalog->games->len; i++) {
        const ParlorGame *game = home->catalog->games->pdata[i];
        char look[PARLOR_LOOK_TEXT];
        g_strlcpy(look, parlor_settings_get(settings, game->plugin.id, PARLOR_LOOK_KEY),
                  sizeof look);
        if (*look)
            game->plugin.tidy_look(look);
        json_object_set_new(
            read, game->plugin.id,
            json_pack("{so sb ss}", "controls",
                      (game->plugin.bindings ? read_bindings : read_letters)(home, game),
                      "seen_prompts", parlor_has_seen_prompts(settings, game), "look", look));
    }
    return read;
}

static json_t *read_careers(const Home *home, const ParlorCareers *careers, int64_t person)
{
    json_t *read = json_object();
    for (guint i = 0; i < home->catalog->games->len; i++) {
        const ParlorGame *game = home->catalog->games->pdata[i];
        const ParlorCareer *career = parlor_career(careers, person, game);
        if (career)
            json_object_set_new(read, game->plugin.id,
                                json_pack("{si si si si}", "rating", (int)career->rating, "wins",
                                          career->tally.of[PARLOR_OUTCOME_WIN], "losses",
                                          career->tally.of[PARLOR_OUTCOME_LOSS], "best_score",
                                          career->best_score));
    }
    return read;
}

json_t *read_profiles(Home *home)
{
    static const atomic_bool never;
    g_autoptr(ParlorCareers) careers =
        parlor_careers_read(home->store, home->catalog, &never, &home->error);
    require(home, careers != NULL);
    const ParlorPeople lists[] = {parlor_people(home->settings),
                                  parlor_removed_people(home->settings)};
    int64_t current = parlor_current_person(home->settings).id;
    json_t *read = json_object();
    for (int removed = 0; removed < PARLOR_COUNT(lists); removed++)
        for (int i = 0; i < lists[removed].count; i++) {
            const ParlorPerson *person = &lists[removed].of[i];
            json_object_set_new(read, person->name,
                                json_pack("{si sb sb so}", "color", person->color, "removed",
                                          removed, "playing", person->id == current, "careers",
                                          read_careers(home, careers, person->id)));
        }
    return read;
}
