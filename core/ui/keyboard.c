/* The keyboard on the screen, with which a gamepad types into a text field. It is a dialog above
   all others, and hands the field what was pressed in the next frame. */
#include "base/language.h"
#include "ui/state.h"

enum {
    COLUMNS = 11,
    ROWS = 4,
    KEY = 44,
    KEY_GAP = 6,
    LINE_HEIGHT = 50,
    HINTS_HEIGHT = 22
};

static const char *const pages[2][ROWS] = {
    {"1234567890-", "qwertyuiop/", "asdfghjkl:@", "zxcvbnm._'?"},
    {"áàâäãåæçéèê", "ëíìîïñóòôöõ", "øœßúùûüýąęğ", "čćłńřśšž,[]"},
};

void parlor_open_keyboard(ParlorToolkit *toolkit, const char *id, bool capital)
{
    g_free(toolkit->keyboard.field_id);
    toolkit->keyboard = (ParlorKeyboard){g_strdup(id), .capital = capital};
}

static void draw_letters(ParlorToolkit *toolkit, ParlorRect *rest)
{
    ParlorUi *ui = &toolkit->ui;
    ParlorKeyboard *keyboard = &toolkit->keyboard;
    for (int row = 0; row < ROWS; row++) {
        ParlorRect line = parlor_cut_top(rest, KEY, KEY_GAP);
        const char *at = pages[keyboard->accents][row];
        for (int column = 0; column < COLUMNS; column++, at = g_utf8_next_char(at)) {
            gunichar letter = g_utf8_get_char(at);
            letter = keyboard->capital ? g_unichar_toupper(letter) : letter;
            char label[7] = {0};
            g_unichar_to_utf8(letter, label);
            ParlorButton key = {label, .flags = row == 2 && column == 0 ? PARLOR_TOUCH_DEFAULT : 0};
            if (ui->button(ui, ui->id(ui, "key", row * COLUMNS + column),
                           parlor_column(line, column, COLUMNS, KEY_GAP), key))
                keyboard->pressed.character = letter;
        }
    }
    keyboard->capital &= !keyboard->pressed.character;
}

static bool wide_key(ParlorUi *ui, const char *id, ParlorRect *line, int keys, ParlorButton button)
{
    float width = (float)(keys * (KEY + KEY_GAP) - KEY_GAP);
    return ui->button(ui, id, parlor_cut_left(line, width, KEY_GAP), button);
}

static void draw_wide_keys(ParlorToolkit *toolkit, ParlorRect line)
{
    ParlorUi *ui = &toolkit->ui;
    ParlorKeyboard *keyboard = &toolkit->keyboard;
    if (wide_key(ui, "key.shift", &line, 2, (ParlorButton){_("Shift"), "parlor:up"}) ||
        ui->take_command(ui, PARLOR_COMMAND_LESS))
        keyboard->capital = !keyboard->capital;
    if (wide_key(ui, "key.accents", &line, 2, (ParlorButton){keyboard->accents ? "abc" : "àéñ"}) ||
        ui->take_command(ui, PARLOR_COMMAND_MORE))
        keyboard->accents = !keyboard->accents;
    if (wide_key(ui, "key.space", &line, 3, (ParlorButton){_("Space")}) ||
        ui->take_command(ui, PARLOR_COMMAND_HINT))
        keyboard->pressed.character = ' ';
    if (wide_key(ui, "key.erase", &line, 2, (ParlorButton){_("Erase"), "parlor:left"}) ||
        ui->take_command(ui, PARLOR_COMMAND_ALTERNATE) ||
        ui->take_command(ui, PARLOR_COMMAND_ERASE))
        keyboard->pressed.command = PARLOR_COMMAND_ERASE;
    if (wide_key(ui, "key.enter", &line, 2, (ParlorButton){_("Enter"), NULL, PARLOR_BUTTON_LEAD}))
        keyboard->pressed.command = PARLOR_COMMAND_ACCEPT;
}

static void draw_hints(ParlorToolkit *toolkit, ParlorRect line)
{
    static const char *const hints[][2] = {{"LB", N_("Shift")},
                                           {"RB", N_("Accents")},
                                           {"Y", N_("Space")},
                                           {"X", N_("Erase")},
                                           {"B", N_("Close")}};
    ParlorUi *ui = &toolkit->ui;
    for (int i = 0; i < PARLOR_COUNT(hints); i++) {
        ParlorRect cell = parlor_column(line, i, PARLOR_COUNT(hints), KEY_GAP);
        parlor_cut_left(&cell, ui->key_cap(ui, cell, hints[i][0], hints[i][0]), KEY_GAP);
        toolkit->draw->text(toolkit->draw, _(hints[i][1]), cell,
                            (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT});
    }
}

void parlor_draw_keyboard(ParlorToolkit *toolkit)
{
    ParlorUi *ui = &toolkit->ui;
    ParlorKeyboard *keyboard = &toolkit->keyboard;
    if (keyboard->frame != toolkit->frame)
        g_clear_pointer(&keyboard->field_id, g_free);
    if (!keyboard->field_id)
        return;
    ParlorRect inside = ui->begin_dialog(ui, "keyboard", COLUMNS * (KEY + KEY_GAP) - KEY_GAP,
                                         LINE_HEIGHT + 2 * PARLOR_GAP +
                                             (ROWS + 1) * (KEY + KEY_GAP) + HINTS_HEIGHT);
    parlor_draw_field(toolkit->draw, parlor_cut_top(&inside, LINE_HEIGHT, PARLOR_GAP),
                      keyboard->shown, &keyboard->caret);
    /* Real keys type too, and a space is then no press of the key in focus. */
    keyboard->pressed = (ParlorInput){.character = ui->input(ui)->character};
    if (keyboard->pressed.character)
        toolkit->input.command = PARLOR_NO_COMMAND;
    draw_letters(toolkit, &inside);
    draw_wide_keys(toolkit, parlor_cut_top(&inside, KEY, KEY_GAP));
    draw_hints(toolkit, parlor_cut_bottom(&inside, HINTS_HEIGHT, 0));
    if (ui->take_command(ui, PARLOR_COMMAND_BACK))
        g_clear_pointer(&keyboard->field_id, g_free);
    ui->end_dialog(ui);
}
