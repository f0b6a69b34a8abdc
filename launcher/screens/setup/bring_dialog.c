#include "screens/setup/bring_dialog.h"

#include "base/language.h"
#include "base/paths.h"
#include "base/words.h"
#include "bots/outside.h"
#include "screens/parts/common.h"

enum {
    WIDTH = 520,
    ROW = 44,
    ROW_GAP = 6,
    MOST_ROWS = 5,
    BUTTON = 42,
    PROGRAM_HEIGHT = 78
};
#define PROGRAMS "parlor.programs"
static const ParlorTextStyle note_style = {13, 500, PARLOR_COLOR_TEXT_SOFT, .wrap = true};

static void find_bots(void *context)
{
    ParlorBringDialog *dialog = context;
    g_clear_pointer(&dialog->bots, g_ptr_array_unref);
    dialog->bots = parlor_lua_bots(dialog->game);
}

/* NULL for an empty command. */
static const ParlorBotType *program_of(const ParlorGame *game, const char *command)
{
    g_autofree char *word = g_strconcat(
        g_str_has_prefix(command, PARLOR_EXEC_PREFIX) ? "" : PARLOR_EXEC_PREFIX, command, NULL);
    return parlor_choose_bot(game, word, &(ParlorError){0});
}

const ParlorBotType *parlor_last_program(ParlorSettings *settings, const ParlorGame *game)
{
    return program_of(game, parlor_settings_get(settings, PROGRAMS, game->plugin.id));
}

void parlor_bring_dialog_open(ParlorBringDialog *dialog, const ParlorDisplay *display,
                              const ParlorGame *game)
{
    if (parlor_job_busy(&dialog->job))
        return;
    if (!dialog->worker)
        dialog->worker = parlor_worker_create(display->waker);
    dialog->game = game;
    g_strlcpy(dialog->command, parlor_settings_get(display->settings, PROGRAMS, game->plugin.id),
              sizeof dialog->command);
    parlor_worker_submit(dialog->worker, &dialog->job, find_bots, dialog);
}

void parlor_bring_dialog_clear(ParlorBringDialog *dialog)
{
    g_clear_pointer(&dialog->worker, parlor_worker_destroy);
    g_clear_pointer(&dialog->bots, g_ptr_array_unref);
}

static bool draw_bot(ParlorDisplay *display, const ParlorBotType *bot, int index, ParlorRect row)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    g_autofree char *home = parlor_home_path("bots"), *own = g_canonicalize_filename(home, NULL),
                    *file = g_path_get_basename(parlor_bot_word(bot)),
                    *safe = parlor_printable(file);
    bool picked = ui->button(ui, ui->id(ui, "lua_bot", index), row,
                             (ParlorButton){"", .flags = index ? 0 : PARLOR_TOUCH_DEFAULT});
    row = parlor_rect_inset(row, 12, 0);
    draw->image(draw, "parlor:code", parlor_rect_centred(parlor_cut_left(&row, 20, 12), 20, 20),
                (ParlorImageStyle){PARLOR_COLOR_BRASS});
    draw->text(draw,
               g_str_has_prefix(parlor_bot_word(bot), own)
                   ? safe
                   : ui->format(ui, PARLOR_MESSAGE("Example · {0}", PARLOR_TEXT(safe))),
               parlor_cut_right(&row, 210, 8),
               (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT});
    draw->text(draw, bot->name, row, (ParlorTextStyle){15, 600});
    return picked;
}

/* NULL until one is entered. */
static const ParlorBotType *draw_program(ParlorDisplay *display, ParlorBringDialog *dialog,
                                         ParlorRect room)
{
    ParlorUi *ui = display->ui;
    display->draw->text(
        display->draw, _("Or a program in any language. It runs with your rights, in no sandbox."),
        parlor_cut_top(&room, 18, 4), (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT});
    bool empty = !dialog->command[strspn(dialog->command, " ")];
    ParlorButton seat = {_("Seat it"), .flags = empty ? PARLOR_TOUCH_DISABLED : 0,
                         .tooltip = empty ? _("Type its command first") : NULL};
    ParlorRect button = parlor_cut_right(&room, ui->button_width(ui, seat), 8);
    bool entered =
        ui->text_field(ui, "command", room,
                       (ParlorTextField){dialog->command, sizeof dialog->command,
                                         (int32_t)sizeof dialog->command, "python3 ~/bot.py"});
    if (!ui->button(ui, "seat_program", button, seat) && !entered)
        return NULL;
    parlor_settings_set(display->settings, PROGRAMS, dialog->game->plugin.id,
                        g_strstrip(dialog->command));
    return program_of(dialog->game, dialog->command);
}

bool parlor_bring_dialog(ParlorDisplay *display, ParlorBringDialog *dialog,
                         const ParlorBotType **picked)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const GPtrArray *bots = parlor_job_busy(&dialog->job) ? NULL : dialog->bots;
    int count = bots ? (int)bots->len : 0;
    g_autofree char *home = parlor_home_path("bots"), *folder = parlor_printable(home),
                    *help = g_strdup_printf(_("Your bots are in %s. To start one there: parlor new "
                                              "bot %s mine.lua"),
                                            folder, dialog->game->plugin.id);
    const char *note =
        dialog->local ? _("It runs in a sandbox, and is loaded anew whenever you save its file.")
                      : _("It runs on this computer, in a sandbox. The room gets only its name and "
                          "its moves. If it fails, a built-in bot plays on.");
    float note_height = ceilf(draw->measure(draw, note, WIDTH, note_style).y),
          help_height = fmaxf(BUTTON, ceilf(draw->measure(draw, help, WIDTH - 132, note_style).y)),
          list_height = (float)(CLAMP(count, 1, MOST_ROWS) * (ROW + ROW_GAP) - ROW_GAP);
    ParlorRect inside = ui->begin_dialog(
        ui, "bring", WIDTH, 38 + note_height + list_height + help_height + PROGRAM_HEIGHT + 32);
    draw->text(draw, _("Bring a Lua bot"), parlor_cut_top(&inside, 34, 4),
               (ParlorTextStyle){24, 700});
    draw->text(draw, note, parlor_cut_top(&inside, note_height, 16), note_style);
    ParlorRect footer = parlor_cut_bottom(&inside, help_height, 16),
               program = parlor_cut_bottom(&inside, PROGRAM_HEIGHT - 16, 16),
               rows = ui->begin_scroll(ui, "bots", inside,
                                       (float)(MAX(count, 1) * (ROW + ROW_GAP) - ROW_GAP));
    for (int i = 0; i < count; i++)
        if (draw_bot(display, bots->pdata[i], i, parlor_cut_top(&rows, ROW, ROW_GAP)))
            *picked = bots->pdata[i];
    if (count == 0)
        draw->text(draw, bots ? _("You have no bot for this game yet.") : _("Looking for bots…"),
                   rows, (ParlorTextStyle){15, 600, .align = PARLOR_CENTRE});
    ui->end_scroll(ui);
    const ParlorBotType *typed = draw_program(display, dialog, program);
    *picked = typed ? typed : *picked;
    ParlorRect row = parlor_rect_centred(footer, footer.width, BUTTON);
    bool cancelled = parlor_cancel_button(ui, &row);
    footer.width = row.width;
    draw->text(draw, help, footer, note_style);
    ui->end_dialog(ui);
    return !cancelled && !*picked;
}
