/* A bad server can send events that are in range and make no sense. Scenes must survive them, which
   the sanitizers check closely. */
#include "commands/commands.h"
#include "plugin/fields.h"
#include "screens/game/stages.h"
#include "support/games.h"

enum {
    MATCHES = 6,
    MOST_MOVES = 250,
    TRIES = 12
};

static ParlorDisplay display;

/* Changes a few of the first bytes, where the counts and places are. */
static bool garble(const ParlorPlay *play, ParlorEvent *event, ParlorChance *chance,
                   GPtrArray *kept)
{
    const ParlorEventType *type = &play->game->rules.events[event->type];
    uint8_t *data = g_memdup2(event->data, type->bytes);
    g_ptr_array_add(kept, data);
    event->data = data;
    bool changed = false;
    for (int i = 0; i < TRIES && type->bytes > 0; i++) {
        uint8_t *byte = data + parlor_chance_below(chance, (int)MIN(type->bytes, i % 2 ? 12 : 200)),
                old = *byte;
        *byte = i % 5 == 4 ? PARLOR_NULL : (uint8_t)parlor_chance_below(chance, i % 3 ? 14 : 256);
        ParlorError error;
        if (!parlor_fields_check(type->fields, data, play->setup.seats, true, &error))
            *byte = old;
        changed |= *byte != old;
    }
    return changed;
}

static void show(ParlorStage *stage)
{
    for (int frame = 0; parlor_stage_is_busy(stage); frame++) {
        parlor_stage_pass_time(stage, frame % 2 ? 2 : 0.1);
        parlor_display_begin(&display, NULL);
        parlor_stage_draw(stage, (ParlorStageCue){display.area, {10, 9, 170, 34}});
        parlor_toolkit_end(display.toolkit);
    }
}

/* Returns how many events it has changed. */
static int watch(const ParlorGame *game, int number)
{
    g_autoptr(ParlorMatch) match = NULL;
    g_autoptr(GPtrArray) kept = g_ptr_array_new_with_free_func(g_free);
    ParlorSetup setup = parlor_setup_default(game);
    ParlorSeed seed = parlor_seed_from_number((uint64_t)number);
    ParlorChance chance = {.fast = (uint64_t)number};
    setup.seats = 2 + number % 3;
    match = parlor_unshuffled_match(game, &setup, &seed);
    int seat = number % 2 ? 0 : PARLOR_SPECTATOR, changed = 0;
    ParlorStage *stage = parlor_stage_at(&display, match, seat);
    for (int move = 0; move < MOST_MOVES && !match->record->finished; move++) {
        ParlorAction legal[PARLOR_MAX_ACTIONS];
        ParlorError error;
        int mover = parlor_seats_first(parlor_match_to_act(match)),
            known = parlor_play_history(match->play, seat).count;
        int count = parlor_play_legal(match->play, mover, legal);
        assert_true(
            parlor_match_act(match, mover, legal[parlor_chance_below(&chance, count)], &error));
        ParlorBatch *batch = parlor_batch_create(match, seat, known);
        for (int i = 0; i < batch->event_count; i++)
            changed += garble(match->play, &batch->events[i], &chance, kept);
        parlor_stage_push(stage, batch);
        if (move % 8 == 0)
            show(stage);
    }
    show(stage);
    parlor_stage_destroy(stage);
    return changed;
}

static void test_scenes_survive_senseless_events(void **unused)
{
    static const char *const files[] = {LIARS_DICE, SAN_JUAN, BONSAI};
    ParlorError error;
    assert_true(parlor_display_open(&display, (ParlorDisplayDesc){.offscreen = true}, &error));
    for (int i = 0; i < PARLOR_COUNT(files); i++) {
        const ParlorGame *game = load_game(files[i]);
        int changed = 0;
        for (int number = 0; number < MATCHES; number++)
            changed += watch(game, number);
        assert_true(changed > 50);
    }
    parlor_display_close(&display);
}

static void test_groups_may_nest_without_end(void **unused)
{
    ParlorError error;
    assert_true(parlor_display_open(&display, (ParlorDisplayDesc){.offscreen = true}, &error));
    parlor_display_begin(&display, NULL);
    for (int depth = 0; depth < 1000; depth++)
        display.draw->begin_group(display.draw, (ParlorGroup){.clip = {0, 0, depth ? 5 : 9, 9}});
    for (int depth = 1000; depth > 1; depth--) {
        assert_true(parlor_canvas_clip(display.canvas).width == 5);
        display.draw->end_group(display.draw);
    }
    assert_true(parlor_canvas_clip(display.canvas).width == 9);
    parlor_toolkit_end(display.toolkit);
    parlor_display_close(&display);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_scenes_survive_senseless_events),
                                       cmocka_unit_test(test_groups_may_nest_without_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
