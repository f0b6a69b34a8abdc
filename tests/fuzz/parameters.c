/* What a plugin's route is sent: its path and parameters, and San Juan's seeds and moves in them.
 */
#include "routes/parameters.h"
#include "fuzz.h"
#include "http/deal.h"
#include "http/order.h"
#include "rules/rules.h"

enum {
    NESTING = 8
};

void fuzz_start(void)
{
    FUZZ_SEED("seed=-0x1234_5678_90abcdef&seats=3");
    FUZZ_SEED("phase=%E5%BB%BA%E9%80%A0&build=05&pay=01,+02&sells[]=0&waive_privilege=true");
    FUZZ_SEED("phase=choose_role&role=Games::Roles::Builder&library=0&np=0");
    FUZZ_SEED(
        "{\"phase\":\"round_start\",\"fills\":[\"01\"],\"bank\":null,\"discards\":\"02,40\"}");
    FUZZ_SEED("{\"phase\":\"builder\",\"build\":\"23\",\"special_target\":1.0,\"sells\":[0,11]}");
    FUZZ_SEED("/games/12/roles/%E7%A4%A6%E5%B7%A5/");
    FUZZ_SEED("100000000");
}

static void try_path(const char *path)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    if (!parlor_path_fits("/games/{id}/roles/{role}", path, parts))
        return;
    g_assert(parts->len == 2);
    for (guint i = 0; i < parts->len; i++)
        g_assert(!parts->pdata[i] || g_utf8_validate(parts->pdata[i], -1, NULL));
}

/* Whatever the seed, it deals a position that the rules accept as it is. */
static void try_seed(const char *text)
{
    SjSeed seed;
    if (!text || !sj_seed_read(text, &seed))
        return;
    g_assert(seed.count == 0 || seed.words[seed.count - 1] != 0);
    int variant = (int)strlen(text);
    SjDeal deal;
    sj_deal_from_seed(&seed,
                      &(ParlorSetup){sizeof(ParlorSetup),
                                     2 + variant % 3,
                                     1,
                                     {1 + variant % 2, variant / 2 % 2, variant / 4 % 2}},
                      &deal);
    SjState completed = deal.state;
    g_assert(sj_complete(&completed, &(SjState){0}, &(ParlorMessage){0}));
    g_assert(memcmp(&completed.supply_pile, &deal.state.supply_pile, sizeof(SjPile)) == 0);
}

/* An order that is written down is read as the same order. */
static void try_order(json_t *parameters)
{
    SjOrder order, again;
    ParlorMessage why = {0};
    if (!sj_order_read(parameters, &order, &why)) {
        g_assert(why.id);
        return;
    }
    g_autoptr(json_t) written = sj_order_json(&order);
    g_assert(sj_order_read(written, &again, &why));
    g_assert(again.phase == order.phase && again.role == order.role &&
             again.saves_library == order.saves_library && again.waives == order.waives);
    g_assert(memcmp(again.lists, order.lists, sizeof order.lists) == 0);
}

static void try_request(ParlorRequest request)
{
    ParlorError error = {0};
    g_autoptr(json_t) parameters = parlor_read_parameters(&request, NESTING, &error);
    if (!parameters) {
        g_assert(*error.text);
        return;
    }
    /* This is how they reach the plugin. */
    g_autofree char *text = json_dumps(parameters, JSON_COMPACT);
    g_autoptr(json_t) received = json_loads(text, 0, NULL);
    g_assert(json_is_object(received) && json_equal(received, parameters));
    try_seed(json_string_value(json_object_get(received, "seed")));
    try_order(received);
}

void fuzz_one(const char *bytes, size_t length)
{
    try_path(bytes);
    try_seed(bytes);
    try_request((ParlorRequest){.query = bytes, .content_type = "", .body = ""});
    try_request(
        (ParlorRequest){.query = "np=0", .content_type = "", .body = bytes, .body_bytes = length});
}
