/* Frames, strings, input and eased values. */
#include "base/language.h"
#include "ui/state.h"

static const double SKIPPING_PAUSE = 0.5;
static const float BRIEF_FADE = 0.12f;

static const char *keep_string(ParlorToolkit *toolkit, char *owned)
{
    const char *kept = g_string_chunk_insert(toolkit->strings, owned);
    g_free(owned);
    return kept;
}

static const char *format(ParlorUi *ui, ParlorMessage message)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    return keep_string(toolkit, parlor_format_message(toolkit->domain, &message, toolkit->names));
}

static const char *keep(ParlorUi *ui, const char *text)
{
    return g_string_chunk_insert(parlor_toolkit_of(ui)->strings, text);
}

static const char *shorten(ParlorUi *ui, const char *name, float width, ParlorTextStyle style)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    const char *remark = strstr(name, " (");
    if (!remark || toolkit->draw->measure(toolkit->draw, name, 0, style).x <= width)
        return keep(ui, name);
    return keep_string(toolkit, g_strndup(name, (size_t)(remark - name)));
}

static const char *numbered_id(ParlorUi *ui, const char *name, int index)
{
    return keep_string(parlor_toolkit_of(ui), g_strdup_printf("%s.%d", name, index));
}

const char *parlor_part_id(ParlorToolkit *toolkit, const char *id, const char *part)
{
    return keep_string(toolkit, g_strconcat(id, ".", part, NULL));
}

static const ParlorInput *input(ParlorUi *ui)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    return parlor_takes_input(toolkit) ? &toolkit->input : &toolkit->no_input;
}

static bool take_command(ParlorUi *ui, ParlorCommand command)
{
    bool there = command && input(ui)->command == command;
    if (there)
        parlor_toolkit_of(ui)->input.command = PARLOR_NO_COMMAND;
    return there;
}

static bool take_character(ParlorUi *ui, uint32_t lower_case)
{
    const ParlorAliases *aliases = &parlor_toolkit_of(ui)->aliases;
    uint32_t typed = g_unichar_tolower(input(ui)->character);
    bool there = typed && typed == lower_case;
    for (int i = 0; typed && i < PARLOR_MOST_ALIASES; i++)
        there |= aliases->typed[i] == typed && aliases->stands_for[i] == lower_case;
    if (there)
        parlor_toolkit_of(ui)->input.character = 0;
    return there;
}

bool parlor_take_press(ParlorToolkit *toolkit)
{
    bool there = input(&toolkit->ui)->pressed;
    toolkit->input.pressed &= !there;
    return there;
}

bool parlor_toolkit_take_skip(ParlorToolkit *toolkit)
{
    bool asked = (toolkit->tapped && parlor_takes_input(toolkit)) || parlor_take_press(toolkit) ||
                 take_command(&toolkit->ui, PARLOR_COMMAND_ACCEPT);
    toolkit->tapped = false;
    if (asked)
        toolkit->skipping_until = toolkit->now + SKIPPING_PAUSE;
    return asked;
}

static void hold_back_taps(ParlorToolkit *toolkit)
{
    ParlorInput *current = &toolkit->input;
    bool tapping = current->pressed || current->command == PARLOR_COMMAND_ACCEPT;
    /* Any other key shows that the player has looked up. Taps that waited for a slow frame are
       no pause, so it ends only in a frame that has none. */
    bool paused =
        toolkit->now >= toolkit->skipping_until && !current->character && !current->released;
    if (!tapping && (current->command || current->character > ' ' || paused))
        toolkit->skipping_until = 0;
    toolkit->tapped = tapping && toolkit->skipping_until > 0;
    if (toolkit->tapped) {
        toolkit->skipping_until = toolkit->now + SKIPPING_PAUSE;
        *current = (ParlorInput){current->size, current->device, current->pointer};
    }
    if (toolkit->skipping_until > 0)
        toolkit->redraw_in = fmax(0, toolkit->skipping_until - toolkit->now);
}

static void redraw_in(ParlorUi *ui, float seconds)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    toolkit->redraw_in = fmin(toolkit->redraw_in, fmax(seconds, 0));
}

ParlorMemory *parlor_recall(ParlorToolkit *toolkit, const char *kind, const char *id, bool *fresh)
{
    g_autofree char *key = g_strconcat(kind, " ", id, NULL);
    ParlorMemory *memory = g_hash_table_lookup(toolkit->memories, key);
    if (fresh)
        *fresh = !memory;
    if (!memory) {
        memory = g_new(ParlorMemory, 1);
        *memory = (ParlorMemory){.since = toolkit->now};
        g_hash_table_insert(toolkit->memories, g_steal_pointer(&key), memory);
    }
    memory->frame = toolkit->frame;
    return memory;
}

static float ease_always(ParlorUi *ui, const char *id, float initial, float target, float seconds)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    if (toolkit->still || seconds <= 0)
        return target;
    bool fresh = false;
    ParlorMemory *memory = parlor_recall(toolkit, "ease", id, &fresh);
    if (fresh)
        memory->from = memory->target = initial;
    float progress = parlor_progress((float)(toolkit->now - memory->since), 0, seconds);
    float value = progress < 1
                      ? parlor_lerp(memory->from, memory->target, parlor_ease_out(progress))
                      : memory->target;
    if (target != memory->target)
        *memory = (ParlorMemory){memory->frame, value, target, toolkit->now};
    if (value != target)
        redraw_in(ui, 0);
    return value;
}

static float ease(ParlorUi *ui, const char *id, float initial, float target, float seconds)
{
    return ease_always(ui, id, initial, target, ui->reduced_motion ? 0 : seconds);
}

float parlor_ease_opacity(ParlorToolkit *toolkit, const char *id, float seconds)
{
    return ease_always(&toolkit->ui, id, 0, 1, toolkit->ui.reduced_motion ? BRIEF_FADE : seconds);
}

void parlor_add_item(ParlorToolkit *toolkit, GArray *list, ParlorItem item)
{
    item.name = g_string_chunk_insert(toolkit->strings, item.name ? item.name : "");
    item.clip = parlor_canvas_clip(toolkit->canvas);
    item.depth = toolkit->depth;
    g_array_append_val(list, item);
}

ParlorToolkit *parlor_toolkit_create(ParlorCanvas *canvas, ParlorSound *sound, bool still)
{
    ParlorToolkit *toolkit = g_new(ParlorToolkit, 1);
    *toolkit = (ParlorToolkit){
        .ui = {sizeof(ParlorUi), format, numbered_id, input, take_command, take_character,
               .tooltip = parlor_offer_tooltip, .ease = ease, .redraw_in = redraw_in, .keep = keep,
               .shorten = shorten},
        .canvas = canvas,
        .draw = parlor_canvas_draw(canvas),
        .sound = sound,
        .still = still,
        .domain = PARLOR_DOMAIN,
        .strings = g_string_chunk_new(4096),
        .memories = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .controls = g_array_new(FALSE, FALSE, sizeof(ParlorItem)),
        .panels = g_array_new(FALSE, FALSE, sizeof(ParlorItem)),
        .texts = g_array_new(FALSE, FALSE, sizeof(ParlorItem)),
    };
    parlor_focus_start(&toolkit->ui);
    parlor_widgets_start(&toolkit->ui);
    parlor_decor_start(&toolkit->ui);
    parlor_containers_start(&toolkit->ui);
    parlor_sheets_start(&toolkit->ui);
    parlor_hand_start(&toolkit->ui);
    parlor_field_start(&toolkit->ui);
    return toolkit;
}

void parlor_toolkit_destroy(ParlorToolkit *toolkit)
{
    if (!toolkit)
        return;
    parlor_canvas_observe_text(toolkit->canvas, NULL, NULL);
    g_string_chunk_free(toolkit->strings);
    g_hash_table_unref(toolkit->memories);
    g_array_unref(toolkit->controls);
    g_array_unref(toolkit->panels);
    g_array_unref(toolkit->texts);
    g_queue_clear_full(&toolkit->notices, parlor_free_notice);
    for (int i = 0; i < PARLOR_COUNT(toolkit->focus); i++)
        g_free(toolkit->focus[i]);
    g_free(toolkit->held);
    g_free(toolkit->keyboard.field_id);
    g_free(toolkit);
}

ParlorUi *parlor_toolkit_ui(ParlorToolkit *toolkit)
{
    return &toolkit->ui;
}

void parlor_toolkit_speak_for(ParlorToolkit *toolkit, const char *domain, const char *assets,
                              const char *const *names)
{
    toolkit->domain = domain ? domain : PARLOR_DOMAIN;
    toolkit->names = names;
    parlor_canvas_use_assets(toolkit->canvas, assets);
}

void parlor_toolkit_use_aliases(ParlorToolkit *toolkit, const ParlorAliases *aliases)
{
    toolkit->aliases = *aliases;
}

void parlor_toolkit_need_height(ParlorToolkit *toolkit)
{
    toolkit->needs_height = true;
    if (toolkit->area.height < PARLOR_LEAST_HEIGHT - 1)
        redraw_in(&toolkit->ui, 0);
}

float parlor_toolkit_least_height(const ParlorToolkit *toolkit)
{
    return toolkit->needs_height ? PARLOR_LEAST_HEIGHT : PARLOR_LOW_HEIGHT;
}

void parlor_toolkit_begin(ParlorToolkit *toolkit, ParlorRect area, const ParlorInput *frame_input,
                          double now)
{
    double seconds = now - toolkit->now;
    toolkit->frame++;
    toolkit->now = now;
    toolkit->redraw_in = INFINITY;
    /* In a new layout, what has the focus must come into view again. */
    toolkit->focus_moved |=
        area.width != toolkit->area.width || area.height != toolkit->area.height;
    toolkit->area = area;
    toolkit->needs_height = false;
    toolkit->aliases = (ParlorAliases){0};
    toolkit->focus_was_shown = toolkit->input.device != PARLOR_MOUSE;
    toolkit->input = *frame_input;
    parlor_begin_bubble(toolkit, seconds);
    hold_back_taps(toolkit);
    toolkit->no_input = (ParlorInput){sizeof(ParlorInput), frame_input->device, {-1000, -1000}};
    toolkit->depth = 0;
    toolkit->pasted = NULL;
    toolkit->tooltip.text = NULL;
    g_string_chunk_clear(toolkit->strings);
    g_array_set_size(toolkit->controls, 0);
    g_array_set_size(toolkit->panels, 0);
    g_array_set_size(toolkit->texts, 0);
    parlor_toolkit_speak_for(toolkit, NULL, NULL, NULL);
}

static gboolean is_unused(gpointer key, gpointer memory, gpointer toolkit)
{
    (void)key;
    return ((const ParlorMemory *)memory)->frame != ((const ParlorToolkit *)toolkit)->frame;
}

double parlor_toolkit_end(ParlorToolkit *toolkit)
{
    parlor_draw_keyboard(toolkit);
    parlor_settle_focus(toolkit);
    parlor_draw_bubble(toolkit);
    parlor_draw_notices(toolkit);
    g_hash_table_foreach_remove(toolkit->memories, is_unused, toolkit);
    return toolkit->redraw_in;
}
