/* Text for players. A message is a gettext id with arguments, so it is translated where it is
   read, not where it is made. "{0}" to "{5}" in the id stand for the arguments:

       lines->add(lines, PARLOR_MESSAGE("{0} takes {1}", PARLOR_PLAYER(seat), PARLOR_NUMBER(n))); */
#ifndef PARLOR_MESSAGE_H
#define PARLOR_MESSAGE_H

#include <parlor/base.h>

/* Marks a string for xgettext without translating it. */
#ifndef N_
#define N_(id) (id)
#endif

typedef enum ParlorArgumentType {
    PARLOR_ARGUMENT_NONE,
    PARLOR_ARGUMENT_NUMBER,
    PARLOR_ARGUMENT_SEAT, /* shown as the player's name */
    PARLOR_ARGUMENT_TEXT, /* shown as it is; only `number` bytes of it, if that is set */
    PARLOR_ARGUMENT_TERM, /* an id of its own, translated too */
} ParlorArgumentType;

typedef struct ParlorArgument {
    ParlorArgumentType type;
    int32_t number;
    const char *text; /* must outlive the message */
} ParlorArgument;

enum {
    PARLOR_MAX_ARGUMENTS = 6
};

typedef struct ParlorMessage {
    const char *id;
    const char *plural; /* if set, the first number among the arguments picks the form */
    ParlorArgument arguments[PARLOR_MAX_ARGUMENTS];
} ParlorMessage;

// clang-format off
#define PARLOR_NUMBER(value) {PARLOR_ARGUMENT_NUMBER, (int32_t)(value), NULL}
#define PARLOR_PLAYER(seat) {PARLOR_ARGUMENT_SEAT, (int32_t)(seat), NULL}
#define PARLOR_TEXT(text) {PARLOR_ARGUMENT_TEXT, 0, (text)}
#define PARLOR_TEXT_PART(text, bytes) {PARLOR_ARGUMENT_TEXT, (int32_t)(bytes), (text)}
#define PARLOR_TERM(id) {PARLOR_ARGUMENT_TERM, 0, (id)}
// clang-format on

#define PARLOR_PLAIN(text) ((ParlorMessage){.id = (text)})
#define PARLOR_MESSAGE(text, ...) ((ParlorMessage){.id = (text), .arguments = {__VA_ARGS__}})
#define PARLOR_PLURAL(one, many, ...) \
    ((ParlorMessage){.id = (one), .plural = (many), .arguments = {__VA_ARGS__}})

/* Receives a text of several lines. */
typedef struct ParlorLines ParlorLines;
struct ParlorLines {
    void (*add)(ParlorLines *lines, ParlorMessage line);
};

/* For `return parlor_refuse(why, ...)` in a function that reports failure as false. */
static inline bool parlor_refuse(ParlorMessage *why, ParlorMessage reason)
{
    *why = reason;
    return false;
}

#endif
