#include "plugin/controls.h"

#include <parlor/math.h>
#include <string.h>

#include "base/words.h"

enum {
    PARTS_OF_AN_AXIS = 100,
    SHORTEST_HOLD = 2,
    LONGEST_HOLD = 60
};

static float load(const ParlorControl *control, const void *input)
{
    const uint8_t *at = (const uint8_t *)input + control->offset;
    if (control->is_button)
        return *at != 0;
    float value;
    memcpy(&value, at, sizeof value);
    return isnan(value) ? 0 : parlor_clamp(value, -1, 1);
}

void parlor_control_store(const ParlorControl *control, void *input, float value)
{
    uint8_t *at = (uint8_t *)input + control->offset;
    if (control->is_button)
        *at = value != 0;
    else
        memcpy(at, &value, sizeof value);
}

int parlor_control_count(const ParlorRealtimeRules *rules)
{
    int count = 0;
    while (rules->controls[count].name)
        count++;
    return count;
}

json_t *parlor_control_names_json(const ParlorRealtimeRules *rules)
{
    json_t *names = json_array();
    for (const ParlorControl *control = rules->controls; control->name; control++)
        json_array_append_new(names, json_string(control->name));
    return names;
}

json_t *parlor_input_json(const ParlorRealtimeRules *rules, const void *input)
{
    json_t *object = json_object();
    for (const ParlorControl *control = rules->controls; control->name; control++) {
        float value = load(control, input);
        json_object_set_new(object, control->name,
                            control->is_button ? json_boolean(value != 0) : json_real(value));
    }
    return object;
}

const ParlorControl *parlor_find_control(const ParlorRealtimeRules *rules, const char *name,
                                         ParlorError *error)
{
    const char *names[PARLOR_MAX_CONTROLS];
    int count = 0;
    for (; rules->controls[count].name; count++) {
        names[count] = rules->controls[count].name;
        if (strcmp(name, names[count]) == 0)
            return &rules->controls[count];
    }
    parlor_fail_unknown(error, "control", name, names, count);
    return NULL;
}

bool parlor_input_read(const ParlorRealtimeRules *rules, json_t *json, void *input,
                       ParlorError *error)
{
    if (!json_is_object(json))
        return parlor_fail(error, "an input must be an object");
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (json, name, value) {
        const ParlorControl *control = parlor_find_control(rules, name, error);
        if (!control)
            return false;
        int64_t pressed = json_is_true(value);
        if (control->is_button && !json_is_boolean(value) &&
            !parlor_json_int(value, 0, 1, &pressed))
            return parlor_fail(error, "%s must be true or false, or 1 or 0", name);
        if (!control->is_button && !json_is_number(value))
            return parlor_fail(error, "%s must be a number from -1 to 1", name);
        parlor_control_store(control, input,
                             control->is_button ? (float)pressed
                                                : (float)CLAMP(json_number_value(value), -1, 1));
    }
    return true;
}

void parlor_input_pack(const ParlorRealtimeRules *rules, const void *input, int8_t *bytes,
                       int count)
{
    for (int i = 0; i < count; i++) {
        float value = load(&rules->controls[i], input);
        bytes[i] = (int8_t)(rules->controls[i].is_button
                                ? value
                                : value * PARTS_OF_AN_AXIS + copysignf(0.5f, value));
    }
}

void parlor_input_unpack(const ParlorRealtimeRules *rules, const int8_t *bytes, int count,
                         void *input)
{
    memset(input, 0, rules->input_bytes);
    for (int i = 0; i < count; i++)
        parlor_control_store(&rules->controls[i], input,
                             parlor_clamp((float)bytes[i] / PARTS_OF_AN_AXIS, -1, 1));
}

int parlor_input_draw(const ParlorRealtimeRules *rules, ParlorChance *chance, void *input)
{
    for (const ParlorControl *control = rules->controls; control->name; control++) {
        float drawn = parlor_chance_between(chance, control->is_button ? 0 : -1, 1);
        parlor_control_store(control, input,
                             control->is_button ? (float)(drawn < control->odds) : drawn);
    }
    return SHORTEST_HOLD + parlor_chance_below(chance, LONGEST_HOLD - SHORTEST_HOLD + 1);
}
