#include "screens/setup/folder_rows.h"

#include "base/language.h"
#include "plugin/option_files.h"
#include "plugin/options.h"
#include "screens/setup/setting_rows.h"

enum {
    REFUSAL_WIDTH = PARLOR_SETTINGS_WIDTH - 64
};

void parlor_folder_rows_clear(ParlorFolderRows *folders)
{
    if (folders->picker)
        parlor_file_dialog_destroy(folders->picker);
    *folders = (ParlorFolderRows){0};
}

/* The empty path is no folder. One that is refused changes nothing. */
static void take_folder(ParlorFolderRows *folders, const ParlorGame *game, ParlorSetup *setup,
                        const char *path)
{
    g_auto(ParlorSetup) tried = parlor_setup_copy(setup);
    bool was_valid = parlor_setup_check(game, setup, &folders->refusal);
    folders->refused =
        !parlor_setup_read_folder(game, &tried, folders->option, path, &folders->refusal) ||
        (was_valid && !parlor_setup_check(game, &tried, &folders->refusal));
    if (folders->refused)
        return;
    parlor_setup_clear(setup);
    *setup = parlor_setup_copy(&tried);
}

static void draw_row(ParlorFolderRows *folders, ParlorDisplay *display, const ParlorGame *game,
                     ParlorSetup *setup, int index, ParlorRect *rows)
{
    const ParlorOption *option = &game->plugin.options[index];
    const char *domain = game->plugin.id;
    bool given = setup->options[index] != 0;
    ParlorButton button = given ? (ParlorButton){_("Remove"), "parlor:close"}
                                : (ParlorButton){_("Choose a folder"), "parlor:folder"};
    ParlorRect control = parlor_draw_setting(
        display->draw, rows, parlor_game_label(game, option->label, option->name),
        given ? _("Your own files are in use.") : parlor_translate(domain, option->help),
        fmaxf(PARLOR_STEPPER_WIDTH, display->ui->button_width(display->ui, button)));
    g_autofree char *id = g_strconcat("option.", option->name, NULL);
    if (!display->ui->button(display->ui, id, control, button))
        return;
    folders->option = index;
    if (given) {
        take_folder(folders, game, setup, "");
        return;
    }
    if (!folders->picker)
        folders->picker = parlor_file_dialog_create(display);
    parlor_file_dialog_open(folders->picker, PARLOR_FILES_FOLDER);
}

float parlor_draw_folder_rows(ParlorFolderRows *folders, ParlorDisplay *display,
                              const ParlorGame *game, ParlorSetup *setup, ParlorRect *rows)
{
    float height = 0;
    for (int i = 0; i < parlor_option_count(game); i++) {
        if (game->plugin.options[i].type != PARLOR_OPTION_FOLDER ||
            !parlor_option_applies(&game->plugin.options[i], setup))
            continue;
        height += PARLOR_SETTING_HEIGHT;
        if (rows)
            draw_row(folders, display, game, setup, i, rows);
    }
    if (!folders->refused)
        return height;
    ParlorDraw *draw = display->draw;
    const ParlorTextStyle style = {13, 500, PARLOR_COLOR_BAD, .wrap = true};
    float lines = ceilf(draw->measure(draw, folders->refusal.text, REFUSAL_WIDTH, style).y);
    if (rows)
        draw->text(draw, folders->refusal.text, parlor_cut_top(rows, lines, PARLOR_GAP), style);
    return height + lines + PARLOR_GAP;
}

bool parlor_draw_folder_picker(ParlorFolderRows *folders, const ParlorGame *game,
                               ParlorSetup *setup)
{
    if (!folders->picker || !parlor_file_dialog_is_open(folders->picker))
        return false;
    g_autoptr(GPtrArray) chosen = parlor_file_dialog_draw(folders->picker);
    if (chosen)
        take_folder(folders, game, setup, chosen->pdata[0]);
    return true;
}
