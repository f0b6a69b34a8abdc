#include "bots/outside.h"

const ParlorBotType *parlor_choose_bot(const ParlorGame *game, const char *word, ParlorError *error)
{
    return parlor_find_bot(game, word, error);
}

const char *parlor_bot_word(const ParlorBotType *type)
{
    return type->name;
}

GPtrArray *parlor_lua_bots(const ParlorGame *game)
{
    (void)game;
    return g_ptr_array_new();
}

void parlor_seat_bot(ParlorSeatInfo *seat, const ParlorBotType *type)
{
    g_strlcpy(seat->bot, type->name, sizeof seat->bot);
}

const ParlorBotType *parlor_seated_bot(const ParlorGame *game, const ParlorSeatInfo *seat)
{
    return parlor_named_or_usual_bot(game, seat->bot);
}
