#include "screens/shelf/online_dialog.h"

#include <string.h>

#include "base/language.h"
#include "screens/parts/common.h"

enum {
    WIDTH = 480,
    ROW = 76,
    NOTE = 54
};

void parlor_online_dialog_open(ParlorOnlineDialog *dialog, ParlorDisplay *display,
                               const ParlorGame *game)
{
    g_autofree char *server = parlor_tidy_text(parlor_usual_server(display->settings));
    dialog->game = game;
    dialog->problem = (ParlorError){0};
    g_autofree char *name = parlor_usual_name(display->settings);
    /* The account's name is only a suggestion, which typing replaces. */
    bool chosen = *parlor_settings_get(display->settings, PARLOR_DOMAIN, PARLOR_NAME_SETTING);
    g_strlcpy(dialog->usual_name, name, sizeof dialog->usual_name);
    g_strlcpy(dialog->name, chosen ? name : "", sizeof dialog->name);
    g_strlcpy(dialog->server, strlen(server) < sizeof dialog->server ? server : "",
              sizeof dialog->server);
}

static bool draw_field(ParlorDisplay *display, const char *id, const char *label,
                       ParlorTextField field, float height, ParlorRect *rest)
{
    display->ui->caption(display->ui, label, parlor_cut_top(rest, 16, 6));
    return display->ui->text_field(display->ui, id, parlor_cut_top(rest, height, 14), field);
}

/* True on Enter. */
static bool draw_fields(ParlorOnlineDialog *dialog, ParlorDisplay *display, ParlorRect *rest)
{
    bool entered =
        draw_field(display, "name", _("Your name"),
                   (ParlorTextField){dialog->name, sizeof dialog->name, PARLOR_USUAL_NAME_LETTERS,
                                     dialog->usual_name, dialog->game ? PARLOR_TOUCH_DEFAULT : 0},
                   40, rest);
    if (!dialog->game)
        entered |=
            draw_field(display, "code", _("Room code or invitation"),
                       (ParlorTextField){dialog->code, sizeof dialog->code, PARLOR_ADDRESS_BYTES,
                                         _("K7QM"), PARLOR_TOUCH_DEFAULT},
                       52, rest);
    return draw_field(display, "server", _("Server"),
                      (ParlorTextField){dialog->server, sizeof dialog->server, PARLOR_ADDRESS_BYTES,
                                        _("None")},
                      40, rest) ||
           entered;
}

static const char *explain(const ParlorOnlineDialog *dialog)
{
    if (*dialog->server)
        return _("Everyone who has set this server needs only the four characters of the code.");
    return dialog->game
               ? _("With no server, the room runs inside this Parlor, and you get an invitation to "
                   "pass on.")
               : _("With no server, paste the whole invitation, such as K7QM@192.0.2.7:8020.");
}

static ParlorErrand *plan(ParlorOnlineDialog *dialog, ParlorDisplay *display)
{
    const char *name = *g_strstrip(dialog->name) ? dialog->name : dialog->usual_name;
    g_strstrip(dialog->server);
    if (!dialog->game && !*g_strstrip(dialog->code) && !*dialog->server) {
        parlor_fail(&dialog->problem, _("Ask the host for the room’s code."));
        return NULL;
    }
    ParlorErrand *errand =
        dialog->game ? parlor_errand_to_host(dialog->game, dialog->server, name, &dialog->problem)
                     : parlor_errand_to_join(dialog->code, dialog->server, name, &dialog->problem);
    if (!errand)
        return NULL;
    parlor_settings_set(display->settings, PARLOR_DOMAIN, PARLOR_NAME_SETTING, errand->name);
    if (strcmp(dialog->server, parlor_usual_server(display->settings)) != 0)
        parlor_settings_set(display->settings, PARLOR_DOMAIN, PARLOR_SERVER_SETTING,
                            dialog->server);
    return errand;
}

bool parlor_online_dialog_draw(ParlorOnlineDialog *dialog, ParlorDisplay *display,
                               ParlorErrand **errand)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    ParlorRect inside =
        ui->begin_dialog(ui, "online", WIDTH,
                         PARLOR_TITLE_HEIGHT + 2 * ROW + (dialog->game ? 0 : ROW + 12) + NOTE + 42);
    parlor_draw_title(draw, dialog->game ? _("Host") : _("Play online"),
                      dialog->game ? parlor_game_name(dialog->game) : _("Join a room"), &inside);
    ParlorRect footer = parlor_cut_bottom(&inside, 42, 0);
    bool going = draw_fields(dialog, display, &inside), failed = *dialog->problem.text,
         watching = false;
    draw->text(draw, failed ? dialog->problem.text : explain(dialog),
               parlor_rect_moved(inside, 0, -4),
               (ParlorTextStyle){13, 500, failed ? PARLOR_COLOR_BAD : PARLOR_COLOR_TEXT_SOFT,
                                 .wrap = true});
    ParlorButton watch = {_("Only watch"), "parlor:eye", PARLOR_BUTTON_QUIET},
                 go = {dialog->game ? _("Open the room") : _("Join"), "parlor:play",
                       PARLOR_BUTTON_LEAD};
    ParlorRect go_rect =
        parlor_cut_right(&footer, fmaxf(128, ui->button_width(ui, go)), PARLOR_GAP);
    if (!dialog->game)
        watching = ui->button(ui, "watch", parlor_cut_left(&footer, ui->button_width(ui, watch), 0),
                              watch);
    bool cancelled = parlor_cancel_button(ui, &footer);
    going |= ui->button(ui, "go", go_rect, go);
    ui->end_dialog(ui);
    *errand = going || watching ? plan(dialog, display) : NULL;
    if (*errand)
        (*errand)->spectator = watching;
    return !cancelled && !*errand;
}
