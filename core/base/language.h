/* Translation of what players read. */
#ifndef PARLOR_BASE_LANGUAGE_H
#define PARLOR_BASE_LANGUAGE_H

#include <glib.h>
#include <libintl.h>
#include <parlor/message.h>

#define PARLOR_DOMAIN "parlor"
#define _(id) dgettext(PARLOR_DOMAIN, id)

/* Follows the user's language, but keeps numbers in the C form that JSON and GLSL need. */
void parlor_language_start(void);

/* Catalogues of a domain are `<assets>/locale/<language>/LC_MESSAGES/<domain>.mo`. */
void parlor_language_add(const char *domain, const char *assets);

/* Looks in `domain`, then in Parlor's own. NULL gives "". */
const char *parlor_translate(const char *domain, const char *id);

/* `names` has PARLOR_MAX_SEATS entries, or is NULL for seat numbers. Free with g_free. */
char *parlor_format_message(const char *domain, const ParlorMessage *message,
                            const char *const *names);

#endif
