/* A line of text to type into. */
#include <string.h>

#include "base/language.h"
#include "ui/state.h"

enum {
    PADDING = 12
};

static void insert(ParlorTextField field, size_t *caret, gunichar letter)
{
    char bytes[6];
    size_t length = (size_t)g_unichar_to_utf8(letter, bytes), used = strlen(field.text);
    if (g_unichar_iscntrl(letter) || used + length >= field.bytes ||
        g_utf8_strlen(field.text, -1) >= field.most_letters)
        return;
    memmove(field.text + *caret + length, field.text + *caret, used - *caret + 1);
    memcpy(field.text + *caret, bytes, length);
    *caret += length;
}

static void erase(char *text, size_t from, size_t to)
{
    memmove(text + from, text + to, strlen(text + to) + 1);
}

static size_t before(const char *text, size_t at)
{
    return at ? (size_t)(g_utf8_prev_char(text + at) - text) : 0;
}

static size_t after(const char *text, size_t at)
{
    return text[at] ? (size_t)(g_utf8_next_char(text + at) - text) : at;
}

static void erase_back(char *text, size_t *caret)
{
    size_t start = before(text, *caret);
    erase(text, start, *caret);
    *caret = start;
}

/* True on its Enter. */
static bool follow_keyboard(ParlorToolkit *toolkit, ParlorTextField field, size_t *caret)
{
    ParlorUi *ui = &toolkit->ui;
    ParlorKeyboard *keyboard = &toolkit->keyboard;
    ParlorInput pressed = keyboard->pressed;
    keyboard->pressed = (ParlorInput){0};
    if (pressed.character)
        insert(field, caret, pressed.character);
    if (pressed.command == PARLOR_COMMAND_ERASE)
        erase_back(field.text, caret);
    if (pressed.command == PARLOR_COMMAND_ACCEPT)
        return true;
    keyboard->frame = toolkit->frame;
    keyboard->caret = *caret;
    keyboard->shown = (ParlorTextField){
        (char *)ui->keep(ui, field.text),
        .placeholder = field.placeholder ? ui->keep(ui, field.placeholder) : NULL};
    return false;
}

static void edit(ParlorToolkit *toolkit, ParlorTextField field, size_t *caret)
{
    ParlorUi *ui = &toolkit->ui;
    char *text = field.text;
    if (toolkit->input.character) {
        insert(field, caret, toolkit->input.character);
        toolkit->input.character = 0;
        toolkit->input.command = PARLOR_NO_COMMAND;
    }
    if (ui->take_command(ui, PARLOR_COMMAND_PASTE) && toolkit->pasted) {
        g_autofree char *pasted =
            g_utf8_make_valid(toolkit->pasted, (gssize)strnlen(toolkit->pasted, field.bytes));
        for (const char *at = g_strstrip(pasted); *at; at = g_utf8_next_char(at))
            insert(field, caret, g_utf8_get_char(at));
    }
    if (ui->take_command(ui, PARLOR_COMMAND_ERASE) ||
        ui->take_command(ui, PARLOR_COMMAND_ALTERNATE))
        erase_back(text, caret);
    if (ui->take_command(ui, PARLOR_COMMAND_DELETE))
        erase(text, *caret, after(text, *caret));
    /* At either end, the arrows move the focus on. */
    if (*caret > 0 && ui->take_command(ui, PARLOR_COMMAND_LEFT))
        *caret = before(text, *caret);
    if (text[*caret] && ui->take_command(ui, PARLOR_COMMAND_RIGHT))
        *caret = after(text, *caret);
    *caret = ui->take_command(ui, PARLOR_COMMAND_HOME)  ? 0
             : ui->take_command(ui, PARLOR_COMMAND_END) ? strlen(text)
                                                        : *caret;
}

static float width_up_to(ParlorDraw *draw, const char *text, size_t caret, ParlorTextStyle style)
{
    /* The bar keeps a space at the end from being dropped. */
    g_autofree char *start = g_strdup_printf("%.*s|", (int)caret, text);
    return draw->measure(draw, start, 0, style).x - draw->measure(draw, "|", 0, style).x;
}

void parlor_draw_field(ParlorDraw *draw, ParlorRect rect, ParlorTextField field,
                       const size_t *caret)
{
    ParlorTextStyle style = {rect.height >= 50 ? 22 : 15, 500,
                             *field.text ? 0 : PARLOR_COLOR_TEXT_DISABLED};
    const char *shown = *field.text ? field.text : field.placeholder;
    draw->box(draw, rect,
              (ParlorBox){PARLOR_COLOR_ROOM,
                          .edge = caret ? PARLOR_COLOR_BRASS : PARLOR_COLOR_CONTROL_EDGE,
                          .edge_width = caret ? 2 : 1, .radius = PARLOR_BUTTON_RADIUS});
    ParlorRect line = parlor_rect_inset(rect, PADDING, 0);
    draw->begin_group(draw, (ParlorGroup){parlor_rect_inset(line, -2, 0)});
    float reach = caret ? width_up_to(draw, field.text, *caret, style) : 0;
    line.x -= fmaxf(0, reach - line.width);
    line.width = draw->measure(draw, shown, 0, style).x + 4;
    draw->text(draw, shown, line, style);
    if (caret)
        draw->box(
            draw,
            parlor_rect_around((ParlorVec2){roundf(line.x + reach), parlor_rect_centre(line).y}, 2,
                               style.size + 4),
            (ParlorBox){PARLOR_COLOR_BRASS});
    draw->end_group(draw);
}

static bool text_field(ParlorUi *ui, const char *id, ParlorRect rect, ParlorTextField field)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    bool editing = parlor_has_focus(toolkit, id) && parlor_takes_input(toolkit);
    /* Counted from the end, so that it starts there. */
    ParlorMemory *letters_after = parlor_recall(toolkit, "caret", id, NULL);
    long letters = g_utf8_strlen(field.text, -1);
    size_t caret = (size_t)(g_utf8_offset_to_pointer(
                                field.text, MAX(0, letters - (long)letters_after->target)) -
                            field.text);
    if (editing)
        edit(toolkit, field, &caret);
    bool entered = editing && ui->take_command(ui, PARLOR_COMMAND_ACCEPT);
    if (entered && toolkit->input.device == PARLOR_GAMEPAD)
        parlor_open_keyboard(toolkit, id, letters == 0);
    if (g_strcmp0(toolkit->keyboard.field_id, id) == 0)
        entered = follow_keyboard(toolkit, field, &caret);
    letters_after->target = (float)g_utf8_strlen(field.text + caret, -1);
    if (ui->touch(ui, id, rect, field.flags).held) {
        ui->focus(ui, id);
        letters_after->target = 0;
    }
    if (toolkit->input.device == PARLOR_GAMEPAD)
        ui->tooltip(ui, _("A opens a keyboard"));
    parlor_draw_field(toolkit->draw, rect, field, editing ? &caret : NULL);
    return entered;
}

void parlor_toolkit_paste(ParlorToolkit *toolkit, const char *text)
{
    toolkit->pasted = text;
}

void parlor_field_start(ParlorUi *ui)
{
    ui->text_field = text_field;
}
