/* Fills a home folder as the launcher would, and tells what Parlor makes of one. */
#ifndef TESTS_RELEASED_HOME_H
#define TESTS_RELEASED_HOME_H

#include "profile/settings.h"

typedef struct Home {
    ParlorCatalog *catalog;
    ParlorStore *store;
    ParlorSettings *settings;
    ParlorError error;
} Home;

/* Ends the program with the home's error. */
void require(const Home *home, bool done);

/* Gives every setting a value that is not its default. */
void write_settings(Home *home);
json_t *read_settings(Home *home);
json_t *read_profiles(Home *home);

/* For each game a finished match, one that was played on from it, and an unfinished one. */
void write_matches(Home *home);
json_t *read_matches(Home *home);

/* Those in real time, which need a window otherwise. */
void finish_live_matches(Home *home);

#endif
