/* Describes what is on screen, so that a script can find controls and check a layout. */
#include <jansson.h>

#include "ui/state.h"

static void note_text(void *context, const char *text, ParlorRect ink, bool cut)
{
    ParlorToolkit *toolkit = context;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    parlor_add_item(toolkit, toolkit->texts, (ParlorItem){valid, ink, .cut = cut});
}

void parlor_list_texts(ParlorToolkit *toolkit, bool wanted)
{
    toolkit->lists_texts = wanted;
    parlor_canvas_observe_text(toolkit->canvas, wanted ? note_text : NULL, toolkit);
}

void parlor_toolkit_start_reporting(ParlorToolkit *toolkit)
{
    toolkit->reporting = true;
}

static json_t *rect_json(ParlorRect rect, float scale)
{
    return json_pack("[iiii]", (int)roundf(rect.x * scale), (int)roundf(rect.y * scale),
                     (int)roundf(rect.width * scale), (int)roundf(rect.height * scale));
}

static json_t *list_json(const ParlorToolkit *toolkit, GArray *items, float scale)
{
    json_t *list = json_array();
    for (guint i = 0; i < items->len; i++) {
        const ParlorItem *item = &g_array_index(items, ParlorItem, i);
        if (item->depth != toolkit->top_depth)
            continue;
        json_t *entry = json_pack("{so so}", "rect", rect_json(item->rect, scale), "clip",
                                  rect_json(item->clip, scale));
        if (items == toolkit->controls)
            json_object_update_new(entry, json_pack("{ss sb}", "id", item->name, "enabled",
                                                    !(item->flags & PARLOR_TOUCH_DISABLED)));
        if (items == toolkit->texts)
            json_object_update_new(entry,
                                   json_pack("{ss sb}", "text", item->name, "cut", item->cut));
        json_array_append_new(list, entry);
    }
    return list;
}

static json_t *prompt_json(const ParlorBubble *bubble, float scale)
{
    return bubble->shown
               ? json_pack("{ss ss so so}", "id", bubble->id, "text", bubble->text, "rect",
                           rect_json(bubble->rect, scale), "about", rect_json(bubble->about, scale))
               : NULL;
}

char *parlor_toolkit_report(const ParlorToolkit *toolkit, float scale)
{
    json_t *report = json_pack(
        "{sI sb so ss? so so so so?}", "frame", (json_int_t)toolkit->frame, "moving",
        toolkit->redraw_in <= 0 || toolkit->skipping_until > 0, "area",
        rect_json(toolkit->area, scale), "focus", toolkit->focus[toolkit->top_depth], "controls",
        list_json(toolkit, toolkit->controls, scale), "panels",
        list_json(toolkit, toolkit->panels, scale), "texts",
        list_json(toolkit, toolkit->texts, scale), "prompt", prompt_json(&toolkit->bubble, scale));
    char *text = json_dumps(report, JSON_COMPACT);
    json_decref(report);
    return text;
}
