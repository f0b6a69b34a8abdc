#include "http/words.h"

#include <limits.h>
#include <stdlib.h>

#include "rules/piles.h"

const SjRoleWords sj_role_words[SJ_ROLES] = {
    {SJ_BUILDER, "Builder", "1", "建築師"},     {SJ_PRODUCER, "Producer", "2", "製造商"},
    {SJ_TRADER, "Trader", "3", "貿易商"},       {SJ_PROSPECTOR, "Prospector", "4", "礦工"},
    {SJ_COUNCILLOR, "Councillor", "5", "議員"},
};

static const struct {
    const char *name, *chinese;
} phases[] = {
    [SJ_PHASE_BUILDER] = {"builder", "建造"},
    [SJ_PHASE_PRODUCER] = {"producer", "生產"},
    [SJ_PHASE_TRADER] = {"trader", "交易"},
    [SJ_PHASE_COUNCILLOR] = {"councillor", "議員"},
    [SJ_PHASE_PROSPECTOR] = {"prospector", "礦工"},
    [SJ_PHASE_CHOOSE_ROLE] = {"choose_role"},
    [SJ_PHASE_ROUND_START] = {"round_start", "回合開始"},
    [SJ_PHASE_GAME_OVER] = {"game_over"},
};

const char *sj_phase_name(int phase)
{
    return phases[phase].name;
}

json_t *sj_card_json(int card)
{
    return json_sprintf("%02d", card + 1);
}

json_t *sj_cards_json(const SjPile *pile)
{
    json_t *list = json_array();
    for (int i = 0; i < pile->count; i++)
        json_array_append_new(list, sj_card_json(pile->cards[i]));
    return list;
}

/* Not the C library's, which follows the locale. */
static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same_in_any_case(const char *left, const char *right)
{
    for (; *left && lower(*left) == lower(*right); left++)
        right++;
    return !*left && !*right;
}

const SjRoleWords *sj_find_role(const char *text)
{
    const char *word = text;
    for (const char *colons = text; (colons = strstr(colons, "::")); colons++)
        word = colons + 2;
    for (const SjRoleWords *role = sj_role_words; role < sj_role_words + SJ_ROLES; role++)
        if (same_in_any_case(word, role->name) || strcmp(word, role->number) == 0 ||
            strcmp(word, role->chinese) == 0)
            return role;
    return NULL;
}

int sj_find_phase(const char *text)
{
    for (int phase = 0; phase < PARLOR_COUNT(phases); phase++)
        if (strcmp(text, phases[phase].name) == 0 ||
            (phases[phase].chinese && strcmp(text, phases[phase].chinese) == 0))
            return phase;
    return -1;
}

const json_t *sj_parameter(const json_t *parameters, const char *name)
{
    const json_t *value = json_object_get(parameters, name);
    return json_is_null(value) ? NULL : value;
}

static bool is_digits(const char *text)
{
    return text && *text && !text[strspn(text, "0123456789")];
}

bool sj_read_number(const json_t *value, int min, int max, int *number)
{
    const char *text = json_string_value(value);
    if (!json_is_number(value) && !is_digits(text))
        return false;
    double found = text ? (double)strtoll(text, NULL, 10) : json_number_value(value);
    if (found < min || found > max || found != (int)found)
        return false;
    *number = (int)found;
    return true;
}

bool sj_read_truth(const json_t *value, bool *truth)
{
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    int number = json_is_true(value) || strcmp(text, "true") == 0;
    if (!number && !json_is_false(value) && strcmp(text, "false") != 0 &&
        !sj_read_number(value, 0, 1, &number))
        return false;
    *truth = number;
    return true;
}

bool sj_read_card(const json_t *value, int *card)
{
    int id = 0;
    if (json_string_length(value) != 2 || !sj_read_number(value, 1, SJ_KINDS, &id))
        return false;
    *card = id - 1;
    return true;
}

bool sj_read_building(const json_t *value, int *index)
{
    if (!sj_read_number(value, 0, INT_MAX, index))
        return false;
    *index = *index < SJ_FULL_TOWN ? *index : SJ_FULL_TOWN;
    return true;
}

static bool add_item(const json_t *value, bool (*read_item)(const json_t *, int *), SjPile *list)
{
    int item = 0;
    if (list->count == SJ_MAX_CARDS || !read_item(value, &item))
        return false;
    sj_push(list, item);
    return true;
}

static bool add_items(const char *text, bool (*read_item)(const json_t *, int *), SjPile *list)
{
    for (bool more = *text; more; more = *text++ == ',') {
        text += strspn(text, " ");
        size_t length = strcspn(text, ",");
        json_auto_t *item = json_stringn(text, length);
        if (!add_item(item, read_item, list))
            return false;
        text += length;
    }
    return true;
}

bool sj_read_list(const json_t *value, bool (*read_item)(const json_t *, int *), SjPile *list)
{
    *list = (SjPile){0};
    if (json_is_string(value))
        return add_items(json_string_value(value), read_item, list);
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!add_item(json_array_get(value, i), read_item, list))
            return false;
    return json_is_array(value);
}
