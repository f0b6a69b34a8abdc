/* Actions as text. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/actions.h"
#include "rules/refusals.h"
#include "rules/rules.h"

enum {
    MOST_WORDS = 4,
    MOST_DIGITS = 4
};

typedef enum Operand {
    NOTHING,
    A_ROLE,
    A_CARD,
    A_NUMBER
} Operand;

static const struct {
    const char *word;
    Operand operand;
} verbs[SJ_VERBS] = {
    [SJ_PASS] = {"pass", NOTHING},
    [SJ_ROLE] = {"role", A_ROLE},
    [SJ_ROLE_NO_LIBRARY] = {"role", A_ROLE},
    [SJ_BUILD] = {"build", A_CARD},
    [SJ_WAIVE] = {"waive", NOTHING},
    [SJ_PAY] = {"pay", A_CARD},
    [SJ_SPEND] = {"spend", A_NUMBER},
    [SJ_PRODUCE] = {"produce", A_NUMBER},
    [SJ_SELL] = {"sell", A_NUMBER},
    [SJ_KEEP] = {"keep", A_CARD},
    [SJ_TAKE] = {"take", A_CARD},
    [SJ_DISCARD] = {"discard", A_CARD},
    [SJ_SWAP] = {"swap", A_CARD},
    [SJ_TUCK_CHAPEL] = {"chapel", A_CARD},
    [SJ_TUCK_BANK] = {"bank", A_CARD},
};

void sj_write_action(ParlorAction action, char text[PARLOR_ACTION_TEXT])
{
    SjVerb verb = sj_action_verb(action);
    const char *word = verbs[verb].word;
    int card = sj_action_card(action), number = sj_action_number(action);
    if (verbs[verb].operand == NOTHING)
        snprintf(text, PARLOR_ACTION_TEXT, "%s", word);
    else if (verbs[verb].operand == A_ROLE)
        snprintf(text, PARLOR_ACTION_TEXT, "%s %s%s", word, sj_role_keys[card],
                 verb == SJ_ROLE_NO_LIBRARY ? " no_library" : "");
    else if (verbs[verb].operand == A_NUMBER)
        snprintf(text, PARLOR_ACTION_TEXT, "%s %d", word, number);
    else if (number)
        snprintf(text, PARLOR_ACTION_TEXT, "%s %s over %d", word, sj_card_keys[card], number);
    else
        snprintf(text, PARLOR_ACTION_TEXT, "%s %s", word, sj_card_keys[card]);
}

static int find_key(const char *const *keys, const char *word)
{
    for (int i = 0; keys[i]; i++)
        if (strcmp(keys[i], word) == 0)
            return i;
    return -1;
}

static int read_number(const char *word)
{
    return strlen(word) <= MOST_DIGITS ? abs((int)strtol(word, NULL, 10)) : 0;
}

/* The action that the words come closest to, or -1. */
static ParlorAction guess_action(char words[MOST_WORDS][PARLOR_ACTION_TEXT])
{
    SjVerb verb = SJ_PASS;
    while (strcmp(verbs[verb].word, words[0]) != 0)
        if (++verb == SJ_VERBS)
            return -1;
    int role = find_key(sj_role_keys, words[1]), card = find_key(sj_card_keys, words[1]);
    switch (verbs[verb].operand) {
    case A_ROLE:
        return role < 0 ? -1 : sj_role_action(role, words[2][0]);
    case A_CARD:
        return card < 0 ? -1 : sj_action(verb, card, verb == SJ_BUILD ? read_number(words[3]) : 0);
    case A_NUMBER:
        return sj_building_action(verb, read_number(words[1]));
    default:
        return (ParlorAction)verb;
    }
}

/* A text that is no action at all is left to the host, which names the nearest legal one. */
ParlorMessage sj_why_illegal(const void *view, int seat, const char *text)
{
    (void)seat;
    char words[MOST_WORDS][PARLOR_ACTION_TEXT] = {""}, written[PARLOR_ACTION_TEXT];
    sscanf(text, "%63s %63s %63s %63s", words[0], words[1], words[2], words[3]);
    ParlorAction action = guess_action(words);
    if (action < 0)
        return (ParlorMessage){0};
    sj_write_action(action, written);
    return strcmp(written, text) == 0 ? sj_why_not(view, action) : (ParlorMessage){0};
}
