/* Reads one HTTP message, and URLs. The only user of http-parser. */
#ifndef PARLOR_NET_HTTP_H
#define PARLOR_NET_HTTP_H

#include <glib.h>
#include <stdbool.h>

#include "net/address.h"

/* Bytes that are yet to be read. */
typedef struct ParlorHttpInput {
    const char *bytes;
    size_t length;
} ParlorHttpInput;

typedef enum ParlorHttpStep {
    PARLOR_HTTP_MORE, /* the input is used up */
    PARLOR_HTTP_HEAD, /* all but the body is known */
    PARLOR_HTTP_DONE,
    PARLOR_HTTP_MALFORMED,
    PARLOR_HTTP_HEAD_TOO_LARGE,
    PARLOR_HTTP_BODY_TOO_LARGE,
} ParlorHttpStep;

typedef struct ParlorHttpMessage {
    const char *method; /* these three of a request; valid UTF-8 with no control characters */
    char *path, *query;
    int status; /* of a response */
    int minor_version;
    bool keep_alive;
    GString *body;
} ParlorHttpMessage;

typedef struct ParlorHttp ParlorHttp;

ParlorHttp *parlor_http_create(bool response, size_t most_head_bytes, size_t most_body_bytes);
void parlor_http_destroy(ParlorHttp *http);

/* Reads up to the next step. After MORE and HEAD it may be called again. */
ParlorHttpStep parlor_http_read(ParlorHttp *http, ParlorHttpInput *input);

/* The stream has ended. True if that completes the message. */
bool parlor_http_end(ParlorHttp *http);

const ParlorHttpMessage *parlor_http_message(const ParlorHttp *http);

/* Once the head is known. `name` is in lower case. Repeats are joined by commas; none gives "". */
const char *parlor_http_header(const ParlorHttp *http, const char *name);

/* Whether a header lists the word, in any letter case. */
bool parlor_http_lists(const ParlorHttp *http, const char *name, const char *word);

const char *parlor_http_reason(int status);

typedef struct ParlorUrl {
    bool secure, websocket;
    ParlorEndpoint server;
    char *authority; /* for the Host header */
    char *target;    /* the path and the query */
} ParlorUrl;

/* An http, https, ws or wss URL. Clear it after a failure too. */
bool parlor_url_parse(const char *text, ParlorUrl *url);
void parlor_url_clear(ParlorUrl *url);

#endif
