#include "match/telling.h"

#include <parlor/ui.h>

#include "base/language.h"
#include "plugin/fields.h"

typedef struct Teller {
    ParlorLines sink;
    const char *domain;
    ParlorNames names;
    GPtrArray *lines;
    GArray *log; /* takes the lines if it is set */
} Teller;

static void add_line(ParlorLines *sink, ParlorMessage line)
{
    Teller *teller = (Teller *)sink;
    ParlorLogLine told = {
        parlor_format_message(teller->domain, &line, (const char *const *)teller->names.of),
        PARLOR_SPECTATOR};
    for (int i = PARLOR_MAX_ARGUMENTS; i-- > 0;)
        if (line.arguments[i].type == PARLOR_ARGUMENT_SEAT)
            told.seat = line.arguments[i].number;
    if (teller->log)
        g_array_append_val(teller->log, told);
    else
        g_ptr_array_add(teller->lines, (char *)told.text);
}

static Teller start_telling(const ParlorMatch *match)
{
    return (Teller){{add_line},
                    match->record->game,
                    parlor_record_names(match->record),
                    g_ptr_array_new_with_free_func(g_free)};
}

static GPtrArray *finish_telling(Teller *teller)
{
    parlor_names_clear(&teller->names);
    return teller->lines;
}

/* JSON with less punctuation, and "?" for what is hidden. */
static void append_value(GString *text, json_t *json)
{
    const char *key = NULL, *separator = "";
    json_t *member = NULL;
    size_t index = 0;
    if (json_is_object(json)) {
        json_object_foreach (json, key, member) {
            g_string_append_printf(text, "%s%s ", separator, key);
            append_value(text, member);
            separator = ", ";
        }
    } else if (json_is_array(json)) {
        g_string_append_c(text, '[');
        json_array_foreach (json, index, member) {
            g_string_append(text, separator);
            append_value(text, member);
            separator = json_is_object(member) ? "; " : " ";
        }
        g_string_append_c(text, ']');
    } else if (json_is_number(json)) {
        g_string_append_printf(text, "%.10g", json_number_value(json));
    } else if (json_is_boolean(json)) {
        g_string_append(text, json_is_true(json) ? _("yes") : _("no"));
    } else {
        g_string_append(text, json_is_string(json) ? json_string_value(json) : "?");
    }
}

static void add_value(Teller *teller, const char *indent, const char *label, json_t *json)
{
    GString *text = g_string_new(indent);
    g_string_append_printf(text, "%s: ", label);
    append_value(text, json);
    g_ptr_array_add(teller->lines, g_string_free(text, FALSE));
}

static GPtrArray *tell_event(const ParlorMatch *match, const ParlorEvent *event, GArray *log)
{
    const ParlorTurnRules *rules = &match->play->game->rules;
    Teller teller = start_telling(match);
    teller.log = log;
    if (rules->tell_event) {
        rules->tell_event(event, &teller.sink);
    } else {
        const ParlorEventType *type = &rules->events[event->type];
        g_autoptr(json_t) json =
            parlor_fields_json(type->fields, event->data, match->record->seat_count);
        add_value(&teller, "", type->name, json);
    }
    return finish_telling(&teller);
}

GPtrArray *parlor_tell_event(const ParlorMatch *match, const ParlorEvent *event)
{
    return tell_event(match, event, NULL);
}

void parlor_log_event(const ParlorMatch *match, const ParlorEvent *event, GArray *log)
{
    g_autoptr(GPtrArray) plain = tell_event(match, event, log);
    for (guint i = 0; i < plain->len; i++)
        g_array_append_vals(log, &(ParlorLogLine){g_strdup(plain->pdata[i]), PARLOR_SPECTATOR}, 1);
}

char *parlor_tell_steps(const ParlorMatch *match, const void *view, int seat,
                        const ParlorAction *steps, int count)
{
    const ParlorGame *game = match->play->game;
    g_autofree void *before = g_memdup2(view, game->rules.state_bytes);
    Teller teller = start_telling(match);
    for (int i = 0; i < count; i++) {
        char text[PARLOR_ACTION_TEXT];
        game->rules.write_action(steps[i], text);
        add_line(&teller.sink, game->rules.tell_action
                                   ? game->rules.tell_action(before, seat, steps[i])
                                   : PARLOR_MESSAGE("{0}", PARLOR_TEXT(text)));
        parlor_game_preview(game, before, seat, steps[i]);
    }
    g_autoptr(GPtrArray) lines = finish_telling(&teller);
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("\n", (char **)lines->pdata);
}

static void tell_fields(Teller *teller, const ParlorField *fields, const void *view, int seats)
{
    g_autoptr(json_t) json = parlor_fields_json(fields, view, seats);
    for (const ParlorField *field = fields; field->name; field++) {
        json_t *value = json_object_get(json, field->name);
        if (!value)
            continue;
        if (field->shape == PARLOR_SHAPE_PER_SEAT) {
            g_ptr_array_add(teller->lines, g_strconcat(field->name, ":", NULL));
            for (int seat = 0; seat < seats; seat++)
                add_value(teller, "  ", teller->names.of[seat],
                          json_array_get(value, (size_t)seat));
        } else if (field->type == PARLOR_TYPE_SEAT && json_is_integer(value) &&
                   json_integer_value(value) < seats) {
            g_ptr_array_add(
                teller->lines,
                g_strconcat(field->name, ": ", teller->names.of[json_integer_value(value)], NULL));
        } else {
            add_value(teller, "", field->name, value);
        }
    }
}

GPtrArray *parlor_tell_view(const ParlorMatch *match, const void *view, int seat)
{
    const ParlorTurnRules *rules = &match->play->game->rules;
    Teller teller = start_telling(match);
    if (rules->tell_view)
        rules->tell_view(view, seat, &teller.sink);
    else
        tell_fields(&teller, rules->fields, view, match->record->seat_count);
    return finish_telling(&teller);
}
