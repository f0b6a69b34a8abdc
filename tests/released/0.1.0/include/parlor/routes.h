/* An extension that gives a turn-based game HTTP routes of its own on the server.

   The host matches the path, reads the parameters, and stores the matches that the routes make.
   Those are apart from all rooms: a route never sees a room's match. Routes have no login, so the
   operator decides whether they are on. */
#ifndef PARLOR_ROUTES_H
#define PARLOR_ROUTES_H

#include <parlor/message.h>
#include <parlor/options.h>

#define PARLOR_EXT_ROUTES "parlor.routes/1"

enum {
    PARLOR_MAX_PATH_PARTS = 4,
    PARLOR_MAX_NOTE_BYTES = 16384
};

/* The host keeps it up to date until the handler returns. */
typedef struct ParlorServedMatch {
    uint32_t size;
    int32_t moves;
    int64_t id; /* from 1; 0 until a new match is saved */
    const ParlorSetup *setup;
    const void *state; /* whole, with all its secrets */
    const char *note;
} ParlorServedMatch;

typedef struct ParlorServedDesc {
    uint32_t size;
    const ParlorSetup *setup;
    uint64_t seed; /* of the match's chance and its bots' */

    /* All that follows may be zero. */
    const void *position;    /* a whole state to start from, in place of the usual deal */
    const char *const *bots; /* for the record: a name for each seat, or NULL for a person */
    const char *note;        /* the plugin's own text, kept with the match */
    int64_t replaces;        /* an open match's id: this one takes it over when it is saved */
} ParlorServedDesc;

/* One request. It and all that it hands out last until the handler returns. The first answer
   counts, and a function that returns false or NULL has answered, unless it says otherwise. */
typedef struct ParlorCall ParlorCall;
struct ParlorCall {
    uint32_t size;

    /* What stood for each {name} of the route's path, decoded, as UTF-8. */
    const char *parts[PARLOR_MAX_PATH_PARTS];

    /* A JSON object with the body's parameters and, over them, the query's. Those of a form or
       the query are strings, or lists of strings if a name is repeated or ends with "[]". */
    const char *parameters;

    /* `content_type` is NULL for JSON. */
    void (*respond)(ParlorCall *call, int status, const char *content_type, const char *body);

    /* Answers {"error": [why]}, as the host's own refusals do. */
    void (*refuse)(ParlorCall *call, int status, ParlorMessage why);

    /* Bits that cannot be predicted. */
    uint64_t (*random)(ParlorCall *call);

    /* Shows `visit` this game's newest matches, the oldest of them first. They are not open, and
       each lasts only until `visit` returns. Those that no longer replay are left out. */
    bool (*list)(ParlorCall *call, int most,
                 void (*visit)(void *context, const ParlorServedMatch *match), void *context);

    /* NULL, with no answer, if this game has no such match. */
    const ParlorServedMatch *(*open)(ParlorCall *call, int64_t id);
    const ParlorServedMatch *(*create)(ParlorCall *call, const ParlorServedDesc *desc);

    /* Refuses an action that is not legal. */
    bool (*act)(ParlorCall *call, const ParlorServedMatch *match, int seat, ParlorAction action);

    /* Has one of the game's bots play one action, from the seat's view. */
    bool (*let_bot_act)(ParlorCall *call, const ParlorServedMatch *match, int seat,
                        const char *bot);

    /* Makes the match durable. Whatever is not saved is forgotten when the handler returns. */
    bool (*save)(ParlorCall *call, const ParlorServedMatch *match);
};

/* A table of these ends with {0}. */
typedef struct ParlorRoute {
    const char *method; /* "GET" also takes HEAD */
    const char *path;   /* such as "/tables/{id}/moves" */

    /* On a thread of the host's, one call at a time. It may allocate. */
    void (*handle)(ParlorCall *call);
    uint32_t spare[8];
} ParlorRoute;

typedef struct ParlorRouteTable {
    uint32_t size;
    const ParlorRoute *routes;
    const char *description; /* an asset with OpenAPI 3.0 `paths` and `components`, as JSON */
    bool any_origin;         /* pages of any site may call them (CORS) */
} ParlorRouteTable;

#endif
