#include "protocol/protocol.h"

#include "base/language.h"
#include "bots/bot.h"

/* Before the parser, which would recurse. */
static int nesting_of(const char *text, size_t length)
{
    int depth = 0, deepest = 0;
    bool quoted = false;
    for (size_t i = 0; i < length; i++) {
        if (quoted && text[i] == '\\')
            i++;
        else if (text[i] == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (text[i] == '{' || text[i] == '[') - (text[i] == '}' || text[i] == ']');
        deepest = MAX(deepest, depth);
    }
    return deepest;
}

json_t *parlor_read_message(const char *text, size_t length, int most_depth, ParlorError *error)
{
    if (nesting_of(text, length) > most_depth) {
        parlor_fail(error, "the JSON is nested deeper than the limit of %d", most_depth);
        return NULL;
    }
    json_error_t syntax;
    g_autoptr(json_t) json = json_loadb(text, length, JSON_REJECT_DUPLICATES, &syntax);
    if (json_is_object(json))
        return g_steal_pointer(&json);
    parlor_fail(error, "that is not a JSON object%s%s", json ? "" : ": ", json ? "" : syntax.text);
    return NULL;
}

/* Also the Hangul fillers and the empty Braille cell, which count as letters and show nothing. */
static bool is_blank(gunichar letter)
{
    return g_unichar_isspace(letter) || g_unichar_iscntrl(letter) || letter == 0x115F ||
           letter == 0x1160 || letter == 0x2800 || letter == 0x3164 || letter == 0xFFA0;
}

char *parlor_tidy_text(const char *text)
{
    enum {
        NON_JOINER = 0x200C, /* Persian and emoji need these two */
        JOINER = 0x200D,
        MOST_MARKS = 4 /* on one letter; more would pile over other lines */
    };
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *tidy = g_string_new(NULL);
    int marks = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        bool starts_word = tidy->len == 0 || tidy->str[tidy->len - 1] == ' ',
             joins = letter == NON_JOINER || letter == JOINER, blank = is_blank(letter);
        if (g_unichar_type(letter) == G_UNICODE_FORMAT && !joins)
            continue;
        marks = g_unichar_ismark(letter) || joins ? marks + 1 : 0;
        if (marks <= MOST_MARKS && !(starts_word && (blank || marks > 0)))
            g_string_append_unichar(tidy, blank ? ' ' : letter);
    }
    return g_strchomp(g_string_free(tidy, FALSE));
}

char *parlor_tidy_cut(const char *text, int most_letters)
{
    g_autofree char *tidy = parlor_tidy_text(text ? text : "");
    return g_utf8_substring(tidy, 0, MIN(g_utf8_strlen(tidy, -1), most_letters));
}

void parlor_make_token(char token[PARLOR_TOKEN_TEXT])
{
    ParlorSeed random = parlor_seed_random();
    char digits[PARLOR_SEED_TEXT];
    parlor_seed_write(&random, digits);
    g_strlcpy(token, digits, PARLOR_TOKEN_TEXT);
}

bool parlor_may_concede_online(const ParlorMatch *match, int seat)
{
    const ParlorGame *game = match->play->game;
    int seats = match->record->seat_count;
    ParlorSeats others = 0;
    for (int other = 0; other < seats; other++)
        if (other != seat && !*match->record->seats[other].bot)
            others |= parlor_seat_bit(other);
    return !others || (parlor_count_sides(game, parlor_seat_bit(seats) - 1) == 2 &&
                       !(others & parlor_with_teams(game, parlor_seat_bit(seat), seats)));
}

bool parlor_check_bots(const ParlorGame *game, int places, const json_t *bots, ParlorError *error)
{
    if (!json_is_array(bots))
        return parlor_fail(error, "“bots” must be a list of names");
    if ((int)json_array_size(bots) >= places)
        return parlor_fail(error, _("that is too many bots: the limit here is %d"), places - 1);
    for (size_t i = 0; i < json_array_size(bots); i++) {
        const char *name = json_string_value(json_array_get(bots, i));
        if (!parlor_find_bot(game, name ? name : "", error))
            return false;
    }
    return true;
}
