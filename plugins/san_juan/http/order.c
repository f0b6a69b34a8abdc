#include "http/order.h"

#include "http/words.h"
#include "rules/piles.h"

#define IN(phase) (1u << SJ_PHASE_##phase)

static const struct {
    const char *name;
    unsigned phases;
    bool of_buildings, single;
} lists[SJ_ORDER_LISTS] = {
    [SJ_ORDER_BUILD] = {"build", IN(BUILDER), .single = true},
    [SJ_ORDER_SPECIAL_TARGET] = {"special_target", IN(BUILDER), .of_buildings = true,
                                 .single = true},
    [SJ_ORDER_PAY] = {"pay", IN(BUILDER)},
    [SJ_ORDER_SELLS] = {"sells", IN(BUILDER) | IN(TRADER), .of_buildings = true},
    [SJ_ORDER_PRODUCES] = {"produces", IN(PRODUCER), .of_buildings = true},
    [SJ_ORDER_KEEPS] = {"keeps", IN(COUNCILLOR) | IN(PROSPECTOR)},
    [SJ_ORDER_SWAPS] = {"swaps", IN(ROUND_START)},
    [SJ_ORDER_FILLS] = {"fills", IN(ROUND_START)},
    [SJ_ORDER_BANK] = {"bank", IN(ROUND_START)},
    [SJ_ORDER_DISCARDS] = {"discards", IN(ROUND_START)},
};

/* A client may send every parameter each time, with those that it does not mean left empty. */
static bool is_empty(const json_t *value)
{
    return !value || json_is_null(value) || (json_is_string(value) && !json_string_length(value)) ||
           (json_is_array(value) && !json_array_size(value));
}

bool sj_orders_nothing(json_t *parameters)
{
    return json_object_size(parameters) == (json_object_get(parameters, "np") ? 1 : 0);
}

bool sj_order_read_pick(const char *role, const json_t *parameters, SjOrder *order,
                        ParlorMessage *why)
{
    const SjRoleWords *words = sj_find_role(role);
    if (!words)
        return parlor_refuse(why,
                             (ParlorMessage){"Role {0} is invalid", NULL, {PARLOR_TEXT(role)}});
    const json_t *library = json_object_get(parameters, "library");
    bool uses_library = true;
    if (!is_empty(library) && !sj_read_truth(library, &uses_library))
        return parlor_refuse(why, PARLOR_PLAIN("“library” must be 0 or 1."));
    *order = (SjOrder){SJ_PHASE_CHOOSE_ROLE, (int)words->role, !uses_library};
    return true;
}

static bool read_role(const json_t *parameters, SjOrder *order, ParlorMessage *why)
{
    const json_t *role = json_object_get(parameters, "role");
    int number = 0;
    if (sj_read_number(role, 1, SJ_ROLES, &number))
        return sj_order_read_pick(sj_role_words[number - 1].name, parameters, order, why);
    return json_is_string(role)
               ? sj_order_read_pick(json_string_value(role), parameters, order, why)
               : parlor_refuse(why, PARLOR_PLAIN("“role” must name a role."));
}

static bool read_list(int list, const json_t *value, SjPile *items, ParlorMessage *why)
{
    bool of_buildings = lists[list].of_buildings;
    bool (*read_item)(const json_t *, int *) = of_buildings ? sj_read_building : sj_read_card;
    ParlorArgument name = PARLOR_TEXT(lists[list].name), most = PARLOR_NUMBER(SJ_MAX_CARDS);
    if (!lists[list].single)
        return sj_read_list(value, read_item, items) ||
               parlor_refuse(
                   why,
                   of_buildings
                       ? PARLOR_MESSAGE("“{0}” must list up to {1} buildings’ indexes.", name, most)
                       : PARLOR_MESSAGE("“{0}” must list up to {1} card ids, such as “01”.", name,
                                        most));
    int item = 0;
    if (!read_item(value, &item))
        return parlor_refuse(
            why, of_buildings ? PARLOR_MESSAGE("“{0}” must be a building’s index.", name)
                              : PARLOR_MESSAGE("“{0}” must be a card id, such as “01”.", name));
    sj_push(items, item);
    return true;
}

/* One that does not belong is refused, since a misspelt name would otherwise be a pass. */
static bool read_parameter(const char *name, const json_t *value, SjOrder *order,
                           ParlorMessage *why)
{
    bool of_pick = strcmp(name, "role") == 0 || strcmp(name, "library") == 0;
    if (is_empty(value) || strcmp(name, "phase") == 0 || strcmp(name, "np") == 0 ||
        (of_pick && order->phase == SJ_PHASE_CHOOSE_ROLE))
        return true;
    if (strcmp(name, "waive_privilege") == 0) {
        if (!sj_read_truth(value, &order->waives))
            return parlor_refuse(why,
                                 PARLOR_MESSAGE("“{0}” must be true or false.", PARLOR_TEXT(name)));
        if (!order->waives || order->phase == SJ_PHASE_BUILDER)
            return true;
    }
    for (int list = 0; list < SJ_ORDER_LISTS; list++)
        if (strcmp(name, lists[list].name) == 0 && lists[list].phases >> order->phase & 1)
            return read_list(list, value, &order->lists[list], why);
    return parlor_refuse(why, PARLOR_MESSAGE("The phase {0} has no parameter “{1}”.",
                                             PARLOR_TEXT(sj_phase_name(order->phase)),
                                             PARLOR_TEXT(name)));
}

bool sj_order_read(json_t *parameters, SjOrder *order, ParlorMessage *why)
{
    const char *name = json_string_value(json_object_get(parameters, "phase"));
    *order = (SjOrder){name ? sj_find_phase(name) : -1};
    if (order->phase < 0)
        return parlor_refuse(why, PARLOR_PLAIN("“phase” must name a phase."));
    if (order->phase == SJ_PHASE_CHOOSE_ROLE && !read_role(parameters, order, why))
        return false;
    json_t *value = NULL;
    json_object_foreach (parameters, name, value)
        if (!read_parameter(name, value, order, why))
            return false;
    return true;
}

static json_t *list_json(int list, const SjPile *items)
{
    json_auto_t *json = json_array();
    for (int i = 0; i < items->count; i++)
        json_array_append_new(json, lists[list].of_buildings ? json_integer(items->cards[i])
                                                             : sj_card_json(items->cards[i]));
    return json_incref(lists[list].single ? json_array_get(json, 0) : json);
}

json_t *sj_order_json(const SjOrder *order)
{
    json_t *json =
        json_pack("{ss ss* so* so*}", "phase", sj_phase_name(order->phase), "role",
                  order->phase == SJ_PHASE_CHOOSE_ROLE ? sj_role_keys[order->role] : NULL,
                  "library", order->saves_library ? json_integer(0) : NULL, "waive_privilege",
                  order->waives ? json_true() : NULL);
    for (int list = 0; list < SJ_ORDER_LISTS; list++)
        if (order->lists[list].count)
            json_object_set_new(json, lists[list].name, list_json(list, &order->lists[list]));
    return json;
}
