/* parlor --manual */
#include "commands/forms.h"

static const char *const closing =
    ".SH ENVIRONMENT\n"
    ".TP\n.B PARLOR_HOME\n"
    "The folder of the database and of your bots and plugins.\n"
    "Default: parlor in the XDG data folder.\n"
    ".TP\n.B PARLOR_PLUGIN_PATH\nMore plugin folders, separated by colons.\n"
    ".TP\n.B PARLOR_SERVER\nThe server for rooms. It overrides the saved one.\n"
    ".TP\n.B PARLOR_QUALITY\nlow or high. By default a software driver gets low.\n"
    ".SH EXIT STATUS\n0 for done, 1 for failed, and 2 for wrong usage.\n"
    ".SH SEE ALSO\nThe whole manual is in\n.I share/doc/parlor\n"
    "under the prefix, which is /usr for the Debian packages.";

/* One line, in which nothing is a request or an escape. */
static void print_text(const char *text)
{
    fputs("\\&", stdout);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (letter == '-')
            fputs("\\-", stdout);
        else if (letter > '}' || strchr("\\'`^", (int)letter))
            printf("\\[u%04X]", letter);
        else
            putchar((int)letter);
    }
    putchar('\n');
}

static void print_flags(ParlorFlags flags)
{
    for (int flag = 0; flag < PARLOR_FLAG_END; flag++) {
        if (!parlor_flags_have(flags, flag))
            continue;
        const ParlorFlagInfo *info = parlor_flag_info(flag);
        g_autofree char *form = g_strjoin(" ", info->name, info->value, NULL);
        fputs(".TP\n.B\n", stdout);
        print_text(form);
        print_text(info->help);
    }
}

static void print_command(const ParlorForm *command)
{
    g_autofree char *form = g_strjoin(" ", "parlor", command->name, command->words, NULL);
    g_autofree char *example = g_strconcat("parlor ", command->example, NULL);
    puts(".SS");
    print_text(g_strstrip(form));
    print_text(command->summary);
    print_flags(command->flags);
    puts(".TP\nExample:");
    print_text(example);
}

void parlor_print_manual(void)
{
    ParlorForms forms = parlor_forms();
    puts(".TH PARLOR 1 \"\" \"Parlor " PARLOR_VERSION "\"\n.nh\n.ad l\n"
         ".SH NAME\nparlor, parlor\\-server \\- games against bots or friends, and a kit for more\n"
         ".SH SYNOPSIS\n.B parlor\n[COMMAND] [FLAGS]\n.br\n.B parlor\\-server\nCOMMAND [FLAGS]\n"
         ".SH DESCRIPTION");
    print_text(forms.launcher->summary);
    puts(".B parlor\\-server\nhas every command that needs no window.\n.PP\n"
         "A BOT is a name that\n.B parlor games\nlists, a .lua file, or exec:COMMAND.\n"
         ".SH OPTIONS\nFor every command:");
    print_flags(PARLOR_FLAGS_EVERYWHERE);
    puts(".PP\nFor the launcher:");
    print_flags(forms.launcher->flags);
    puts(".SH COMMANDS");
    for (int i = 0; i < forms.count; i++)
        print_command(&forms.commands[i]);
    puts(closing);
}
