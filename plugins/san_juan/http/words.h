/* How the API spells cards, roles, phases, numbers and lists. A form has only texts, so a text may
   stand for a number, a truth value or, with commas, a list. */
#ifndef SJ_HTTP_WORDS_H
#define SJ_HTTP_WORDS_H

#include <jansson.h>

#include "rules/state.h"

typedef struct SjRoleWords {
    SjRole role;
    const char *name, *number, *chinese;
} SjRoleWords;

/* In the API's order, which is not the rules'. */
extern const SjRoleWords sj_role_words[SJ_ROLES];

const char *sj_phase_name(int phase);
json_t *sj_card_json(int card);
json_t *sj_cards_json(const SjPile *pile);

/* NULL or -1 if there is no such thing. */
const SjRoleWords *sj_find_role(const char *text);
int sj_find_phase(const char *text);

/* NULL for a parameter that is missing or null. */
const json_t *sj_parameter(const json_t *parameters, const char *name);

/* These return false for what is malformed, or out of range. */
bool sj_read_number(const json_t *value, int min, int max, int *number);
bool sj_read_truth(const json_t *value, bool *truth);
bool sj_read_card(const json_t *value, int *card);

/* An index from 0. One that is past any town is SJ_FULL_TOWN. */
bool sj_read_building(const json_t *value, int *index);

/* Of cards or buildings, as `read_item` says. It has at most SJ_MAX_CARDS. */
bool sj_read_list(const json_t *value, bool (*read_item)(const json_t *, int *), SjPile *list);

#endif
