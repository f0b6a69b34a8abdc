/* The panel beside a game that shows what its Lua and exec: bots print, and their errors. */
#ifndef PARLOR_SCREENS_GAME_BOT_LOG_H
#define PARLOR_SCREENS_GAME_BOT_LOG_H

#include "bots/console.h"
#include "match/record.h"
#include "screens/game/stages.h"

typedef struct ParlorBotLog {
    ParlorConsole *console; /* NULL if no bot is from outside */
    ParlorDisplay *display;
    ParlorNames names;
    int seats;
    GArray *lines; /* ParlorConsoleLine */
    bool open;
    bool opens_for_prints; /* otherwise only for errors and reloads */
} ParlorBotLog;

ParlorBotLog parlor_bot_log_create(ParlorDisplay *display, const ParlorRecord *record);

/* After the bots have gone. */
void parlor_bot_log_clear(ParlorBotLog *log);

/* Takes the new lines, and may open. */
void parlor_bot_log_collect(ParlorBotLog *log);

/* What is left for the game. Where that would be too little, the panel lies over it. */
ParlorRect parlor_bot_log_leaves(const ParlorBotLog *log);

/* ParlorMark: what the bots draw, while it is open. */
GArray *parlor_bot_log_marks(const ParlorBotLog *log);

/* It has no buttons while the pointer steers a game. */
void parlor_bot_log_draw(ParlorBotLog *log, bool has_buttons);

/* The result of a finished match, which leaves an open log in sight and in reach. */
ParlorGameChoice parlor_draw_result_by_log(ParlorBotLog *log, const ParlorStage *stage);

#endif
