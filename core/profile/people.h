/* The people who play at this machine: the profiles. They are kept among the settings, so no call
   waits for the disk, and there is always at least one. */
#ifndef PARLOR_PROFILE_PEOPLE_H
#define PARLOR_PROFILE_PEOPLE_H

#include "profile/settings.h"

#define PARLOR_NAME_SETTING "name"

enum {
    PARLOR_NO_PERSON = -1,   /* as a seat's profile: it counts for nobody, even if it is alone */
    PARLOR_FIRST_PERSON = 1, /* the id of the one who has the matches from before profiles */
    PARLOR_PERSON_COLORS = 8,
    PARLOR_MOST_PEOPLE = 16,
    PARLOR_MOST_PEOPLE_LISTED = 64 /* as two launchers may each add some */
};

typedef struct ParlorPerson {
    int64_t id; /* never 0 */
    char name[PARLOR_NAME_BYTES];
    int color; /* as a seat's number, for parlor_seat_color and ParlorUi.seat_badge */
} ParlorPerson;

typedef struct ParlorPeople {
    ParlorPerson of[PARLOR_MOST_PEOPLE_LISTED]; /* the oldest first */
    int count;
} ParlorPeople;

ParlorPeople parlor_people(ParlorSettings *settings);
ParlorPeople parlor_removed_people(ParlorSettings *settings);

/* Starts to look for people whom another launcher has added or changed. */
void parlor_refresh_people(ParlorSettings *settings);

/* Also one who was removed. False if there is no such person. */
bool parlor_find_person(ParlorSettings *settings, int64_t id, ParlorPerson *person);

/* Who is playing. Choosing someone makes their name the one that is used online. */
ParlorPerson parlor_current_person(ParlorSettings *settings);
void parlor_choose_person(ParlorSettings *settings, int64_t id);

/* The colour that the fewest people have. */
int parlor_free_person_color(ParlorSettings *settings);

/* Returns the id, or 0 if the name is empty, too long or taken, or there are too many people. */
int64_t parlor_add_person(ParlorSettings *settings, const char *name, ParlorError *error);

bool parlor_rename_person(ParlorSettings *settings, int64_t id, const char *name,
                          ParlorError *error);
void parlor_recolor_person(ParlorSettings *settings, int64_t id, int color);

/* A removed person keeps their matches, and can be brought back. The last one cannot go. */
bool parlor_remove_person(ParlorSettings *settings, int64_t id, ParlorError *error);
bool parlor_restore_person(ParlorSettings *settings, int64_t id, ParlorError *error);

/* Gives the seat the person's name and profile. */
void parlor_seat_person(ParlorSeatInfo *seat, const ParlorPerson *person);

/* The seat that is somebody's although no seat has a profile: the lone person's, or the first of
   several who have no names. Otherwise PARLOR_SPECTATOR; people with no profile are guests. */
int parlor_unclaimed_seat(const ParlorRecord *record);

/* Gives that seat to the current person. Only for a match that has not been stored yet. */
void parlor_seat_current_person(ParlorSettings *settings, ParlorRecord *record);

#endif
