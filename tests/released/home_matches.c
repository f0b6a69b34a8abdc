#include "match/fork.h"
#include "plugin/fields.h"
#include "plugin/options.h"
#include "profile/people.h"
#include "released/home.h"
#include "table/series.h"

enum {
    EARLY_ACTIONS = 12,
    EARLY_TICKS = 600
};

/* The usual bot plays for the person. It saves at the start, on the way and at the end. */
static void play_until(Home *home, ParlorMatch *match, int length, ParlorSaveMark mark)
{
    ParlorLineup lineup = parlor_lineup_create(match, (ParlorBotLimits){.effort = 1});
    for (int at; !match->record->finished && (at = parlor_record_length(match->record)) < length;) {
        if (at == 0 || at == EARLY_TICKS / 2)
            require(home, parlor_store_save(home->store, &mark, match->record, &home->error));
        require(home, parlor_lineup_move(&lineup, &home->error));
    }
    parlor_lineup_clear(&lineup);
    require(home, parlor_store_save(home->store, &mark, match->record, &home->error));
}

static ParlorMatch *deal(Home *home, const ParlorGame *game, int64_t profile, uint64_t number)
{
    ParlorSetup setup = parlor_setup_default(game);
    setup.seats = 2;
    if (parlor_game_is_realtime(game))
        require(home, parlor_setup_assign(game, &setup, "minutes=1", &home->error));
    ParlorSeatInfo seats[] = {{.bot = ""}, {.bot = "easy"}};
    ParlorPerson person;
    parlor_find_person(home->settings, profile, &person);
    parlor_seat_person(&seats[0], &person);
    ParlorSeed seed = parlor_seed_from_number(number);
    ParlorMatch *match = parlor_match_create(game, &setup, &seed, seats);
    if (game->plugin.tidy_look)
        parlor_match_set_look(
            match, 0, parlor_settings_get(home->settings, game->plugin.id, PARLOR_LOOK_KEY));
    return match;
}

static void play_on_from(Home *home, const ParlorMatch *finished, int early)
{
    ParlorPlayback *playback = parlor_playback_create(finished);
    parlor_playback_seek(playback, early / 2);
    ParlorSeed seed = parlor_seed_from_number(3);
    g_autoptr(ParlorMatch) fork =
        parlor_match_fork(playback, 0, &seed, finished->record->seats, &home->error);
    parlor_playback_destroy(playback);
    require(home, fork != NULL);
    play_until(home, fork, early, (ParlorSaveMark){0});
}

void write_matches(Home *home)
{
    int64_t current = parlor_current_person(home->settings).id;
    for (guint i = 0; i < home->catalog->games->len; i++) {
        const ParlorGame *game = home->catalog->games->pdata[i];
        int early = parlor_game_is_realtime(game) ? EARLY_TICKS : EARLY_ACTIONS;
        g_autoptr(ParlorMatch) finished = deal(home, game, i ? current : PARLOR_FIRST_PERSON, 1);
        g_autoptr(ParlorMatch) begun = deal(home, game, current, 2);
        play_until(home, finished, INT32_MAX, (ParlorSaveMark){0});
        play_on_from(home, finished, early);
        play_until(home, begun, early, (ParlorSaveMark){0});
    }
}

static GPtrArray *list_matches(Home *home, bool unfinished_only)
{
    GPtrArray *list = parlor_store_list(home->store, unfinished_only, -1, &home->error);
    require(home, list != NULL);
    return list;
}

static ParlorMatch *open_match(Home *home, const ParlorStoredMatch *stored, ParlorSaveMark *mark)
{
    ParlorMatch *match =
        parlor_open_stored_match(home->store, home->catalog, stored->mark.id, mark, &home->error);
    require(home, match != NULL);
    return match;
}

/* For each id its start and, if it is unfinished, the state that it has come to. The others are
   opened only if they come to their results. */
json_t *read_matches(Home *home)
{
    g_autoptr(GPtrArray) list = list_matches(home, false);
    json_t *read = json_object();
    for (guint i = 0; i < list->len; i++) {
        ParlorSaveMark mark;
        g_autoptr(ParlorMatch) match = open_match(home, list->pdata[i], &mark);
        const ParlorPlay *play = match->play;
        json_t *entry = parlor_record_private_start_json(match->record);
        if (!match->record->finished)
            json_object_set_new(
                entry, "state",
                parlor_fields_json(play->game->rules.fields, play->state, play->setup.seats));
        g_autofree char *id = g_strdup_printf("%" G_GINT64_FORMAT, mark.id);
        json_object_set_new(read, id, entry);
    }
    return read;
}

void finish_live_matches(Home *home)
{
    g_autoptr(GPtrArray) list = list_matches(home, true);
    for (guint i = 0; i < list->len; i++) {
        ParlorSaveMark mark;
        g_autoptr(ParlorMatch) match = open_match(home, list->pdata[i], &mark);
        if (parlor_game_is_realtime(match->play->game))
            play_until(home, match, INT32_MAX, mark);
    }
}
