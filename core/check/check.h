/* `parlor check`: finds a plugin's mistakes. None of its functions runs in this process. */
#ifndef PARLOR_CHECK_CHECK_H
#define PARLOR_CHECK_CHECK_H

#include "check/child.h"
#include "check/survey.h"

typedef struct ParlorCheckVerdict {
    ParlorTrialFinding finding;
    ParlorTrialRun *run; /* NULL if it shows without playing */
    bool is_shortest;
    ParlorMistakes ignored; /* while it was looked for */
    char *symbol;           /* the culprit's name in the plugin's source, or NULL */
    char *output;           /* the end of what the plugin printed in that run */
} ParlorCheckVerdict;

typedef struct ParlorCheck {
    const ParlorGame *game;
    ParlorSurvey survey;
    ParlorMistakes ignored;
    int call_ms;
    bool (*goes_on)(const ParlorTrialBoard *board);

    /* The outcome. */
    ParlorCheckVerdict verdicts[PARLOR_MISTAKE_END];
    int verdict_count;
    GPtrArray *notes;
    int64_t games, moves;
    bool is_whole; /* false if a mistake or an interruption cut the search short */
} ParlorCheck;

/* Loads the file, unless that crashes or is refused, which is a verdict. It is then NULL. */
bool parlor_check_load(ParlorCheck *check, const char *path, ParlorGame **game, ParlorError *error);

/* These fail only if the check could not be made. */
bool parlor_check_game(ParlorCheck *check, ParlorError *error);
bool parlor_check_run(ParlorCheck *check, const ParlorTrialRun *run, ParlorError *error);

/* Plays the run of the last verdict in this process, if it has one and a debugger is attached. */
void parlor_check_debug(const ParlorCheck *check);

void parlor_check_clear(ParlorCheck *check);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ParlorCheck, parlor_check_clear)

#endif
