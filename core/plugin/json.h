/* jansson, with g_autoptr(json_t). */
#ifndef PARLOR_PLUGIN_JSON_H
#define PARLOR_PLUGIN_JSON_H

#include <glib.h>
#include <jansson.h>
#include <parlor/base.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Also takes 3.0, which is how some languages write 3. */
static inline bool parlor_json_int(const json_t *json, int64_t min, int64_t max, int64_t *value)
{
    double number = json_number_value(json);
    if (json_is_integer(json))
        *value = json_integer_value(json);
    else if (json_is_real(json) && ABS(number) <= 0x1p53 && number == (double)(int64_t)number)
        *value = (int64_t)number;
    else
        return false;
    return *value >= min && *value <= max;
}

static inline json_t *parlor_seats_json(ParlorSeats seats)
{
    json_t *list = json_array();
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++)
        if (parlor_seats_have(seats, seat))
            json_array_append_new(list, json_integer(seat));
    return list;
}

#endif
