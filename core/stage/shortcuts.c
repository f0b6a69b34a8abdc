#include "stage/shortcuts.h"

#include "base/language.h"
#include "protocol/protocol.h"

#define OWNER "parlor.controls"

static const ParlorShortcut by_turns[] = {
    {N_("Hint"), "H", "Y", 'h'},
    {N_("Undo"), N_("U, Ctrl+Z"), N_("Back"), 'u'},
    {N_("Chat, in a room"), "T", NULL, 't'},
    {N_("Skip an animation"), N_("Enter, Space"), "A"},
    {0},
};

static const ParlorShortcut everywhere[] = {
    {N_("Move the focus"), N_("Arrows, Tab"), N_("D-pad")},
    {N_("Use the control in focus"), N_("Enter, Space"), "A"},
    {N_("Dismiss a prompt"), "F1", "R3"},
    {N_("Menu"), N_("Esc"), N_("B, Start")},
    {0},
};

static void append(ParlorShortcuts *shortcuts, const ParlorShortcut *table, int room)
{
    for (; table && table->action && shortcuts->count < room; table++) {
        shortcuts->aliases.stands_for[shortcuts->count] = table->letter;
        shortcuts->of[shortcuts->count++] = table;
    }
}

static char *setting_name(const ParlorShortcuts *shortcuts, int index)
{
    char letter[7] = {0};
    g_unichar_to_utf8(shortcuts->of[index]->letter, letter);
    return g_strjoin(".", shortcuts->game->plugin.id, letter, "letter", NULL);
}

static const char *action_of(const ParlorShortcuts *shortcuts, int index)
{
    return parlor_translate(shortcuts->game->plugin.id, shortcuts->of[index]->action);
}

static bool take_letter(ParlorShortcuts *shortcuts, int index, uint32_t letter, ParlorError *error)
{
    if (letter && !g_unichar_isalpha(letter))
        return parlor_fail(error, _("Press a letter."));
    letter = g_unichar_tolower(letter);
    for (int i = 0; letter && i < shortcuts->count; i++)
        if (shortcuts->of[i]->letter == letter ||
            (i != index && shortcuts->aliases.typed[i] == letter))
            return parlor_fail(error, _("That letter is taken: %s"), action_of(shortcuts, i));
    shortcuts->aliases.typed[index] = letter;
    return true;
}

static void load_letter(ParlorShortcuts *shortcuts, int index)
{
    g_autofree char *name = setting_name(shortcuts, index);
    g_autofree char *stored =
        parlor_tidy_text(parlor_settings_get(shortcuts->settings, OWNER, name));
    ParlorError unread;
    if (g_utf8_strlen(stored, -1) > 1 ||
        !take_letter(shortcuts, index, g_utf8_get_char(stored), &unread))
        parlor_settings_reject(shortcuts->settings, OWNER, name, action_of(shortcuts, index));
}

ParlorShortcuts parlor_shortcuts_load(const ParlorGame *game, ParlorSettings *settings)
{
    ParlorShortcuts shortcuts = {game, settings};
    append(&shortcuts, parlor_game_extension(game, PARLOR_EXT_SHORTCUTS),
           PARLOR_MOST_ALIASES - PARLOR_COUNT(by_turns) - PARLOR_COUNT(everywhere) + 2);
    append(&shortcuts, parlor_game_is_realtime(game) ? NULL : by_turns, PARLOR_MOST_ALIASES);
    append(&shortcuts, everywhere, PARLOR_MOST_ALIASES);
    for (int i = 0; i < shortcuts.count; i++)
        if (shortcuts.of[i]->letter)
            load_letter(&shortcuts, i);
    return shortcuts;
}

bool parlor_shortcuts_add(ParlorShortcuts *shortcuts, int index, uint32_t letter,
                          ParlorError *error)
{
    if (!take_letter(shortcuts, index, letter, error))
        return false;
    char text[7] = {0};
    g_unichar_to_utf8(shortcuts->aliases.typed[index], text);
    g_autofree char *name = setting_name(shortcuts, index);
    parlor_settings_set(shortcuts->settings, OWNER, name, text);
    return true;
}
