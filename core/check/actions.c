#include "check/actions.h"

#include <string.h>

#include "base/words.h"
#include "check/states.h"

/* One for each text, which several actions may have as long as they are not legal together. */
typedef struct Spelling {
    char text[PARLOR_ACTION_TEXT];
    unsigned last_list;
    ParlorAction last_action;
} Spelling;

ParlorSeats parlor_real_to_act(ParlorTrial *trial)
{
    ParlorSeats acting = PARLOR_ASK(trial, trial->rules, to_act, trial->real.state);
    if (acting >> trial->seats)
        parlor_found(trial, PARLOR_MISTAKE_STALL, NULL,
                     "`to_act` returns 0x%x, so the game waits for a seat that is not among the "
                     "%d. It is a set: see parlor_seat_bit().",
                     acting, trial->seats);
    return acting;
}

void parlor_real_choices(ParlorTrial *trial, int seat, ParlorTrialChoices *choices)
{
    choices->count = PARLOR_ASK(trial, trial->rules, legal, trial->real.state, seat, choices->of);
    if (choices->count < 1)
        parlor_found(trial, PARLOR_MISTAKE_STALL, NULL,
                     "Seat %d must act, but `legal` gives it no action.", seat);
    if (choices->count > PARLOR_MAX_ACTIONS)
        parlor_found(trial, PARLOR_MISTAKE_RANGE, NULL,
                     "`legal` gives seat %d a list of %d actions; the limit is %d.", seat,
                     choices->count, PARLOR_MAX_ACTIONS);
}

/* The host's buffer is not cleared either. */
static char *write_over(ParlorTrial *trial, ParlorAction action, char filler)
{
    char text[16 * PARLOR_ACTION_TEXT];
    memset(text, filler, sizeof text);
    PARLOR_ASK(trial, trial->rules, write_action, action, text);
    if (!memchr(text, '\0', PARLOR_ACTION_TEXT))
        parlor_found(trial, PARLOR_MISTAKE_TEXT, NULL,
                     "For the action %d, `write_action` leaves no text that ends within %d bytes.",
                     action, PARLOR_ACTION_TEXT);
    return g_strdup(text);
}

static char *checked_text(ParlorTrial *trial, ParlorAction action)
{
    char *text = write_over(trial, action, '?');
    g_autofree char *again = write_over(trial, action, '!');
    g_autofree char *printable = parlor_printable(text);
    g_autofree char *read = parlor_normal_words(printable);
    if (strcmp(text, again) != 0)
        parlor_found(trial, PARLOR_MISTAKE_TEXT, NULL,
                     "`write_action` writes the action %d as “%s” and then as “%s”.", action, text,
                     again);
    if (!*text)
        parlor_found(trial, PARLOR_MISTAKE_TEXT, NULL,
                     "`write_action` writes an empty text for the action %d.", action);
    if (strcmp(text, read) != 0)
        parlor_found(trial, PARLOR_MISTAKE_TEXT, NULL,
                     "`write_action` writes “%s”, which is read back as “%s”, and that is no "
                     "action’s text.",
                     text, read);
    return text;
}

static Spelling *spelling_of(ParlorTrial *trial, ParlorAction action)
{
    Spelling *spelling = g_hash_table_lookup(trial->texts, GINT_TO_POINTER(action));
    if (spelling)
        return spelling;
    g_autofree char *text = checked_text(trial, action);
    spelling = g_hash_table_lookup(trial->spellings, text);
    if (!spelling) {
        spelling = g_new0(Spelling, 1);
        g_strlcpy(spelling->text, text, sizeof spelling->text);
        g_hash_table_insert(trial->spellings, spelling->text, spelling);
    }
    g_hash_table_insert(trial->texts, GINT_TO_POINTER(action), spelling);
    return spelling;
}

const char *parlor_action_text(ParlorTrial *trial, ParlorAction action)
{
    return spelling_of(trial, action)->text;
}

static void check_texts(ParlorTrial *trial, int seat, const ParlorTrialChoices *choices)
{
    ParlorCulprit lister = trial->board->call;
    unsigned list = trial->board->pulse;
    for (int i = 0; i < choices->count; i++) {
        ParlorAction action = choices->of[i];
        Spelling *spelling = spelling_of(trial, action);
        if (spelling->last_list == list && spelling->last_action != action) {
            g_free(write_over(trial, action, '?'));
            parlor_found(trial, PARLOR_MISTAKE_TEXT, NULL,
                         "Seat %d may play the actions %d and %d, and `write_action` writes “%s” "
                         "for both.",
                         seat, spelling->last_action, action, spelling->text);
        }
        if (spelling->last_list == list)
            parlor_found(trial, PARLOR_MISTAKE_TEXT, &lister,
                         "`legal` lists “%s” twice for seat %d.", spelling->text, seat);
        spelling->last_list = list;
        spelling->last_action = action;
    }
}

static void check_view_knows(ParlorTrial *trial, int seat, const ParlorTrialChoices *choices)
{
    ParlorTrialChoices seen;
    seen.count = PARLOR_ASK(trial, trial->rules, legal, parlor_view_of(trial, seat), seat, seen.of);
    ParlorCulprit lister = trial->board->call;
    if (seen.count != choices->count) {
        parlor_found(trial, PARLOR_MISTAKE_LEAK, NULL,
                     "What seat %d may do depends on what it cannot see: `legal` lists %d actions "
                     "for the state, and %d for its view.",
                     seat, choices->count, seen.count);
        return;
    }
    for (int i = 0; i < seen.count; i++)
        if (seen.of[i] != choices->of[i] &&
            parlor_action_index(seen.of, seen.count, choices->of[i]) < 0)
            parlor_found(trial, PARLOR_MISTAKE_LEAK, &lister,
                         "What seat %d may do depends on what it cannot see: `legal` lists “%s” "
                         "for the state, but not for its view.",
                         seat, parlor_action_text(trial, choices->of[i]));
}

static void ask_for_words(ParlorTrial *trial, int seat, const ParlorTrialChoices *choices)
{
    const ParlorTurnRules *rules = trial->rules;
    const uint8_t *view = parlor_view_of(trial, seat);
    ParlorChance chance = parlor_chance_of(trial, view, seat);
    ParlorAction action = choices->of[parlor_chance_below(&chance, choices->count)];
    if (rules->time_limit)
        PARLOR_ASK(trial, rules, time_limit, view, seat, &trial->deal->setup);
    if (rules->tell_action)
        parlor_hear(trial, PARLOR_ASK(trial, rules, tell_action, view, seat, action));
    if (!rules->why_illegal)
        return;
    /* A slip of the hand: its first word, and then a number that is far too large. */
    const char *text = parlor_action_text(trial, action);
    g_autofree char *slip = g_strdup_printf("%.*s 987654", (int)strcspn(text, " "), text);
    if (!g_hash_table_contains(trial->spellings, slip))
        parlor_hear(trial, PARLOR_ASK(trial, rules, why_illegal, view, seat, slip));
}

void parlor_check_choices(ParlorTrial *trial, ParlorSeats acting)
{
    const ParlorTurnRules *rules = trial->rules;
    ParlorTrialChoices choices;
    for (; acting; acting &= acting - 1) {
        int seat = parlor_seats_first(acting);
        if (rules->is_out && PARLOR_ASK(trial, rules, is_out, trial->real.state, seat))
            parlor_found(trial, PARLOR_MISTAKE_STALL, NULL,
                         "The game waits for seat %d, though `is_out` says that it has left.",
                         seat);
        parlor_real_choices(trial, seat, &choices);
        check_texts(trial, seat, &choices);
        if (rules->hide)
            check_view_knows(trial, seat, &choices);
        ask_for_words(trial, seat, &choices);
    }
}
