/* A tournament's games as files. */
#ifndef PARLOR_TOURNAMENT_EXPORT_H
#define PARLOR_TOURNAMENT_EXPORT_H

#include "tournament/storage.h"

/* A row for each game. Spreadsheets read its texts as text, never as formulas. */
bool parlor_export_games(ParlorStore *store, const ParlorTournament *tournament, const char *path,
                         ParlorError *error);

/* A row for each bot, best first. */
bool parlor_export_standings(const ParlorTournament *tournament, const char *path,
                             ParlorError *error);

/* As "my_game-0001.json" in a folder that exists. It overwrites no file, and does nothing if this
   very replay is there. */
bool parlor_export_game(const ParlorTournament *tournament, const ParlorPlayed *played,
                        const char *folder, ParlorError *error);

/* The same for each stored game. It makes the folder. */
bool parlor_export_replays(ParlorStore *store, const ParlorTournament *tournament,
                           const char *folder, ParlorError *error);

/* One game, played to its end. */
ParlorMatch *parlor_tournament_replay(ParlorStore *store, const ParlorCatalog *catalog,
                                      const ParlorTournament *tournament, int number,
                                      ParlorError *error);

/* The bot's first fault and, for an outside bot, the command that repeats that decision. Free with
   g_free. */
char *parlor_tournament_fault_report(ParlorStore *store, const ParlorCatalog *catalog,
                                     const ParlorTournament *tournament, int bot);

#endif
