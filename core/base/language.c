#include "base/language.h"

#include <locale.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/paths.h"
#include "base/translations.h"

const char *const parlor_language_codes[] = {"automatic", "en", "de", "da", "zh_TW", NULL};

typedef struct Domain {
    char *assets;
    GHashTable *texts[PARLOR_LANGUAGES]; /* each is read when first needed, and never freed */
} Domain;

static GMutex lock;
static GHashTable *domains;
static ParlorLanguage of_system = PARLOR_ENGLISH;
static _Atomic ParlorLanguage in_use = PARLOR_ENGLISH;

/* GLib lists what LANGUAGE, LC_ALL, LC_MESSAGES or LANG names, generated or not. */
static ParlorLanguage ask_system(void)
{
    for (const char *const *name = g_get_language_names(); *name; name++) {
        if (strcmp(*name, "zh_HK") == 0 || strcmp(*name, "zh_MO") == 0)
            return PARLOR_CHINESE;
        for (ParlorLanguage language = PARLOR_ENGLISH; language < PARLOR_LANGUAGES; language++)
            if (strcmp(*name, parlor_language_codes[language]) == 0)
                return language;
    }
    return PARLOR_ENGLISH;
}

void parlor_language_start(void)
{
    setlocale(LC_ALL, "");
    setlocale(LC_NUMERIC, "C");
    g_autofree char *assets = parlor_assets_folder();
    parlor_language_add(PARLOR_DOMAIN, assets);
    of_system = ask_system();
    in_use = of_system;
}

void parlor_language_choose(ParlorLanguage language)
{
    in_use = language == PARLOR_SYSTEM_LANGUAGE ? of_system : language;
}

ParlorLanguage parlor_language(void)
{
    return in_use;
}

void parlor_language_add(const char *domain, const char *assets)
{
    g_mutex_lock(&lock);
    if (!domains)
        domains = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(domains, domain)) {
        Domain *added = g_new0(Domain, 1);
        added->assets = g_strdup(assets);
        g_hash_table_insert(domains, g_strdup(domain), added);
    }
    g_mutex_unlock(&lock);
}

/* NULL if it has no translation. */
static const char *const *find_forms(const char *name, const char *id)
{
    ParlorLanguage language = in_use;
    if (language == PARLOR_ENGLISH || !name || !id)
        return NULL;
    g_mutex_lock(&lock);
    Domain *domain = domains ? g_hash_table_lookup(domains, name) : NULL;
    if (domain && !domain->texts[language]) {
        g_autofree char *path = g_strdup_printf("%s/locale/%s/LC_MESSAGES/%s.mo", domain->assets,
                                                parlor_language_codes[language], name);
        domain->texts[language] = parlor_read_translations(path);
    }
    const char *const *forms = domain ? g_hash_table_lookup(domain->texts[language], id) : NULL;
    g_mutex_unlock(&lock);
    return forms;
}

const char *parlor_own_text(const char *id)
{
    const char *const *forms = find_forms(PARLOR_DOMAIN, id);
    return forms ? forms[0] : id;
}

const char *parlor_translate(const char *domain, const char *id)
{
    if (!id)
        return "";
    const char *const *forms = find_forms(domain, id);
    return forms ? forms[0] : _(id);
}

/* Chinese has one form. The other languages have a second, for every number but 1. */
static const char *translate_plural(const char *domain, const ParlorMessage *message, int number)
{
    bool one = labs(number) == 1;
    const char *const *forms = find_forms(domain, message->id);
    if (!forms)
        forms = find_forms(PARLOR_DOMAIN, message->id);
    if (!forms)
        return one ? message->id : message->plural;
    return one || !forms[1] ? forms[0] : forms[1];
}

static const char *translate_form(const char *domain, const ParlorMessage *message)
{
    for (int i = 0; message->plural && i < PARLOR_MAX_ARGUMENTS; i++)
        if (message->arguments[i].type == PARLOR_ARGUMENT_NUMBER)
            return translate_plural(domain, message, message->arguments[i].number);
    return parlor_translate(domain, message->id);
}

static void append_argument(GString *text, const char *domain, const ParlorArgument *argument,
                            const char *const *names)
{
    int number = argument->number;
    if (argument->type == PARLOR_ARGUMENT_NUMBER)
        g_string_append_printf(text, "%d", number);
    else if (argument->type == PARLOR_ARGUMENT_TERM)
        g_string_append(text, parlor_translate(domain, argument->text));
    else if (argument->type != PARLOR_ARGUMENT_SEAT)
        g_string_append_len(text, argument->text ? argument->text : "", number > 0 ? number : -1);
    else if (names && number >= 0 && number < PARLOR_MAX_SEATS && names[number])
        g_string_append(text, names[number]);
    else
        g_string_append_printf(text, _("Seat %d"), number);
}

char *parlor_format_message(const char *domain, const ParlorMessage *message,
                            const char *const *names)
{
    GString *text = g_string_new(NULL);
    for (const char *at = translate_form(domain, message); *at; at++) {
        if (at[0] == '{' && at[1] >= '0' && at[1] < '0' + PARLOR_MAX_ARGUMENTS && at[2] == '}') {
            append_argument(text, domain, &message->arguments[at[1] - '0'], names);
            at += 2;
        } else {
            g_string_append_c(text, *at);
        }
    }
    return g_string_free(text, FALSE);
}
