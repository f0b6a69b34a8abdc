/* Bonsai's five card files, with a form feed between them, and a game with those that it takes. */
#include "games.h"
#include "plugin/fields.h"

static const char *const names[] = {"zengrowth.csv", "zenhelper.csv", "zenmaster.csv",
                                    "zenparchment.csv", "zentool.csv"};

static bool play_with(const char *bytes)
{
    const ParlorGame *game = parlor_catalog_find(built_games(), "bonsai", NULL);
    g_autofree char *valid = g_utf8_make_valid(bytes, -1);
    g_auto(GStrv) texts = g_strsplit(valid, "\f", PARLOR_COUNT(names));
    json_t *files = json_object();
    for (int i = 0; texts[i]; i++)
        json_object_set_new(files, names[i], json_string(texts[i]));
    g_autoptr(json_t) options = json_pack("{so}", "cards", files);
    g_auto(ParlorSetup) setup = parlor_setup_default(game);
    setup.seats = 1 + (int)(strlen(bytes) % 4);
    ParlorError error = {0};
    if (!parlor_setup_read(game, &setup, options, &error) ||
        !parlor_setup_check(game, &setup, &error)) {
        g_assert(*error.text);
        return false;
    }
    ParlorSeed seed = parlor_seed_from_number(1);
    g_autoptr(ParlorMatch) match = parlor_match_create(game, &setup, &seed, (ParlorSeatInfo[4]){0});
    for (int move = 0; move < 60 && !match->record->finished; move++)
        move_at_random(match);
    g_assert(
        parlor_fields_check(game->rules.fields, match->play->state, setup.seats, false, &error));
    g_autofree void *view = g_malloc(game->rules.state_bytes);
    parlor_game_view(game, match->play->state, 0, view);
    question_view(match, view, 0);
    return true;
}

void fuzz_start(void)
{
    static const char seed[] =
        "id,minPlayerAmount,type\n0,2,log\n1,2,leaf\n2,2,blossom\n3,3,fruit\n\f"
        "id;type1;type2\r\n4;all;log\r\n5;all;\"leaf\"\r\n\f"
        "id,minPlayerAmount,type1,type2,type3\n6,2,log,leaf,\n7,2,all,,\n8,4,leaf,leaf,fruit\n\f"
        "id,points,targetType\n9,2,master\n10,1.0,log\n\f"
        "id,minPlayerAmount\n11,2\n12,2\n13,2\n14,2\n15,2\n16,2\n17,2\n18,2\n19,2\n20,2\n";
    bool accepted = play_with(seed);
    g_assert(accepted);
    fuzz_seed(seed, strlen(seed));
}

void fuzz_one(const char *bytes, size_t length)
{
    (void)length;
    play_with(bytes);
}
