/* --help */
#include "commands/forms.h"
#include "terminal/output.h"

enum {
    TERM_COLUMNS = 18,
    LIMIT_COLUMNS = 28
};

static void print_flags(ParlorFlags flags)
{
    for (int flag = 0; flag < PARLOR_FLAG_END; flag++) {
        const ParlorFlagInfo *info = parlor_flag_info(flag);
        g_autofree char *form = g_strjoin(" ", info->name, info->value, NULL);
        if (parlor_flags_have(flags, flag))
            parlor_say_term(form,
                            flags & PARLOR_FLAG(MAX_CONNECTIONS) ? LIMIT_COLUMNS : TERM_COLUMNS,
                            info->help);
    }
}

void parlor_print_help(const ParlorForm *command)
{
    ParlorForms forms = parlor_forms();
    g_autofree char *form = g_strjoin(" ", command->name, command->words, NULL);
    parlor_say("Usage: parlor %s [FLAGS]\n\n%s\n", g_strstrip(form), command->summary);
    if (command == forms.launcher) {
        parlor_say("Commands, each with its own --help:");
        for (int i = 0; i < forms.count; i++)
            parlor_say_term(forms.commands[i].name, TERM_COLUMNS, forms.commands[i].summary);
        parlor_say_blank();
    }
    parlor_say("Flags:");
    print_flags(command->flags | PARLOR_FLAGS_EVERYWHERE);
    parlor_say_whole("\nExample:\n  parlor %s", command->example);
}
