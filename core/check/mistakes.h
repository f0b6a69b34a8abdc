/* The kinds of mistake that a plugin can make. */
#ifndef PARLOR_CHECK_MISTAKES_H
#define PARLOR_CHECK_MISTAKES_H

#include <parlor/base.h>

typedef enum ParlorMistake {
    PARLOR_MISTAKE_FILE,
    PARLOR_MISTAKE_CRASH,
    PARLOR_MISTAKE_HANG,
    PARLOR_MISTAKE_GLOBAL,
    PARLOR_MISTAKE_UNREPEATABLE,
    PARLOR_MISTAKE_STALL,
    PARLOR_MISTAKE_ENDLESS,
    PARLOR_MISTAKE_TEXT,
    PARLOR_MISTAKE_RANGE,
    PARLOR_MISTAKE_FIELDS,
    PARLOR_MISTAKE_LEAK,
    PARLOR_MISTAKE_SAMPLE,
    PARLOR_MISTAKE_BOT,
    PARLOR_MISTAKE_END,
} ParlorMistake;

/* A bit for each. */
typedef uint32_t ParlorMistakes;

typedef struct ParlorMistakeInfo {
    const char *name, *title, *advice;
    bool is_harmless; /* the game can be played on, to look for others */
} ParlorMistakeInfo;

extern const ParlorMistakeInfo parlor_mistake_infos[PARLOR_MISTAKE_END];

#endif
