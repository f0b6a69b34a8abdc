#include "base/language.h"

#include <locale.h>
#include <stdlib.h>

#include "base/paths.h"

void parlor_language_start(void)
{
    setlocale(LC_ALL, "");
    setlocale(LC_NUMERIC, "C");
    g_autofree char *assets = parlor_assets_folder();
    parlor_language_add(PARLOR_DOMAIN, assets);
}

void parlor_language_add(const char *domain, const char *assets)
{
    g_autofree char *folder = g_build_filename(assets, "locale", NULL);
    bindtextdomain(domain, folder);
    bind_textdomain_codeset(domain, "UTF-8");
}

const char *parlor_translate(const char *domain, const char *id)
{
    /* gettext keeps a catalogue's header under the empty id. */
    if (!id || !*id)
        return "";
    const char *text = dgettext(domain, id);
    return text == id ? _(id) : text;
}

static const char *translate_form(const char *domain, const ParlorMessage *message)
{
    for (int i = 0; message->plural && i < PARLOR_MAX_ARGUMENTS; i++)
        if (message->arguments[i].type == PARLOR_ARGUMENT_NUMBER)
            return dngettext(domain, message->id, message->plural,
                             (unsigned long)labs(message->arguments[i].number));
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
