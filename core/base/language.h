/* Translation of what players read. */
#ifndef PARLOR_BASE_LANGUAGE_H
#define PARLOR_BASE_LANGUAGE_H

#include <glib.h>
#include <parlor/message.h>

#define PARLOR_DOMAIN "parlor"
#define _(id) parlor_own_text(id)

typedef enum ParlorLanguage {
    PARLOR_SYSTEM_LANGUAGE,
    PARLOR_ENGLISH,
    PARLOR_GERMAN,
    PARLOR_DANISH,
    PARLOR_CHINESE,
    PARLOR_LANGUAGES
} ParlorLanguage;

/* As folders and the setting name them, and then NULL. */
extern const char *const parlor_language_codes[PARLOR_LANGUAGES + 1];

/* Follows the user's language, but keeps numbers in the C form that JSON and GLSL need. */
void parlor_language_start(void);

/* Applies at once, on every thread. Texts of the language before stay valid. */
void parlor_language_choose(ParlorLanguage language);

/* The one in use, so never PARLOR_SYSTEM_LANGUAGE. */
ParlorLanguage parlor_language(void);

/* Catalogues of a domain are `<assets>/locale/<language>/LC_MESSAGES/<domain>.mo`. */
void parlor_language_add(const char *domain, const char *assets);

const char *parlor_own_text(const char *id) G_GNUC_FORMAT(1);

/* Looks in `domain`, then in Parlor's own. NULL gives "". */
const char *parlor_translate(const char *domain, const char *id);

/* `names` has PARLOR_MAX_SEATS entries, or is NULL for seat numbers. Free with g_free. */
char *parlor_format_message(const char *domain, const ParlorMessage *message,
                            const char *const *names);

#endif
