/* What a room and its clients agree on. docs/protocol.md has the messages. */
#ifndef PARLOR_PROTOCOL_PROTOCOL_H
#define PARLOR_PROTOCOL_PROTOCOL_H

#include "match/match.h"

/* With no 0, 1, 2, 5 or 8, and no letter that looks like a digit or another letter. */
#define PARLOR_CODE_LETTERS "34679ACDEFHJKMNPQRTWXY"
#define PARLOR_USUAL_ADDRESS "127.0.0.1:8020"

enum {
    PARLOR_PROTOCOL_VERSION = 1,
    PARLOR_USUAL_PORT = 8020,
    PARLOR_CODE_LENGTH = 4,
    PARLOR_TOKEN_TEXT = 33,
    PARLOR_MOST_NAME_LETTERS = 28, /* that a record has room for, with a number after them */
    PARLOR_USUAL_NAME_LETTERS = 20,
    PARLOR_USUAL_CHAT_LETTERS = 300,
    PARLOR_MOST_MEMBERS = 256,
    PARLOR_MOST_NAMED_SERVERS = 8,
    PARLOR_MOST_CUP_ENTRANTS = 64,
    PARLOR_MOST_CUP_GAMES = 50000
};

/* An object that is nested no deeper than that, or NULL. */
json_t *parlor_read_message(const char *text, size_t length, int most_depth, ParlorError *error);

/* A member of an object that is a text; otherwise NULL. */
static inline const char *parlor_text_in(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

/* A name or a line of chat as others may see it: one line, with nothing that is invisible or turns
   the text round. Free with g_free. */
char *parlor_tidy_text(const char *text);

/* The same, cut to so many letters. NULL gives "". */
char *parlor_tidy_cut(const char *text, int most_letters);

/* 128 random bits. */
void parlor_make_token(char token[PARLOR_TOKEN_TEXT]);

/* How long a client that sends nothing goes without a ping. By turns it is longer than the server's
   own wait, so that an idle player costs one ping in 45 s and not one in 7. */
static inline double parlor_rest_seconds(const ParlorGame *game)
{
    return parlor_game_is_realtime(game) ? 0 : 55;
}

/* Online, giving up must not end the game of a third party, or of a team-mate. */
bool parlor_may_concede_online(const ParlorMatch *match, int seat);

/* Those of a message "setup", for a room with so many places. */
bool parlor_check_bots(const ParlorGame *game, int places, const json_t *bots, ParlorError *error);

#endif
