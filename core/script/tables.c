#include "script/tables.h"

#include <math.h>

#include "plugin/fields_storage.h"

static void push_field(lua_State *lua, const ParlorField *field, const uint8_t *base);

static void push_object(lua_State *lua, const ParlorField *fields, const uint8_t *base)
{
    int count = 0;
    for (const ParlorField *field = fields; field && field->name; field++)
        count += !(field->flags & PARLOR_FIELD_INTERNAL);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_createtable(lua, 0, count);
    for (const ParlorField *field = fields; field && field->name; field++) {
        if (field->flags & PARLOR_FIELD_INTERNAL)
            continue;
        push_field(lua, field, base);
        lua_setfield(lua, -2, field->name);
    }
}

static void push_value(lua_State *lua, const ParlorField *field, double value)
{
    int64_t min = 0, max = 0;
    if (field->type == PARLOR_TYPE_ENUM)
        parlor_field_range(field, 0, &min, &max);
    if (!isfinite(value))
        lua_pushnil(lua);
    else if (field->type == PARLOR_TYPE_FLOAT)
        lua_pushnumber(lua, value);
    else if (field->type == PARLOR_TYPE_BOOL)
        lua_pushboolean(lua, value != 0);
    else if (field->type == PARLOR_TYPE_ENUM && value <= (double)max)
        lua_pushstring(lua, field->names[(int)value]);
    else
        lua_pushinteger(lua, (lua_Integer)value + (field->type == PARLOR_TYPE_SEAT));
}

static void push_entry(lua_State *lua, const ParlorField *field, const uint8_t *entry)
{
    if (field->type == PARLOR_TYPE_OBJECT)
        push_object(lua, field->members, entry);
    else if (field->type == PARLOR_TYPE_WRAPPER)
        push_field(lua, field->members, entry);
    else
        push_value(lua, field, parlor_entry_load(field, entry));
}

static void append(lua_State *lua, lua_Integer position)
{
    if (lua_isnil(lua, -1)) {
        lua_pop(lua, 1);
        lua_pushboolean(lua, false);
    }
    lua_rawseti(lua, -2, position);
}

static void push_field(lua_State *lua, const ParlorField *field, const uint8_t *base)
{
    int64_t length = parlor_field_length(field, base, parlor_script.setup.seats);
    if (!parlor_field_is_single(field)) {
        int count = (int)MIN(length, field->capacity);
        lua_createtable(lua, count, 0);
        for (int i = 0; i < count; i++) {
            push_entry(lua, field, base + parlor_entry_offset(field, i));
            append(lua, i + 1);
        }
    } else if (length) {
        push_entry(lua, field, base + field->offset);
    } else {
        lua_pushnil(lua);
    }
}

void parlor_push_view(lua_State *lua, const void *view)
{
    push_object(lua, parlor_script.game->rules.fields, view);
}

void parlor_push_event(lua_State *lua, const ParlorEvent *event)
{
    const ParlorEventType *type = &parlor_script.game->rules.events[event->type];
    push_object(lua, type->fields, event->data);
    lua_pushstring(lua, type->name);
    lua_setfield(lua, -2, "type");
}

void parlor_push_seats(lua_State *lua, ParlorSeats seats)
{
    lua_newtable(lua);
    for (int position = 1; seats; seats &= seats - 1) {
        lua_pushinteger(lua, parlor_seats_first(seats) + 1);
        lua_rawseti(lua, -2, position++);
    }
}

void parlor_push_shares(lua_State *lua, ParlorSeats winners)
{
    int sides = parlor_count_sides(parlor_script.game, winners);
    lua_createtable(lua, parlor_script.setup.seats, 0);
    for (int seat = 0; seat < parlor_script.setup.seats; seat++) {
        lua_pushnumber(lua, parlor_seats_have(winners, seat) ? 1.0 / sides : 0);
        lua_rawseti(lua, -2, seat + 1);
    }
}

static void push_json_members(lua_State *lua, json_t *json)
{
    const char *key = NULL;
    json_t *member = NULL;
    lua_newtable(lua);
    json_object_foreach (json, key, member) {
        parlor_push_json(lua, member);
        lua_setfield(lua, -2, key);
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        parlor_push_json(lua, json_array_get(json, i));
        append(lua, (lua_Integer)i + 1);
    }
}

void parlor_push_json(lua_State *lua, json_t *json)
{
    if (json_is_object(json) || json_is_array(json))
        push_json_members(lua, json);
    else if (json_is_string(json))
        lua_pushstring(lua, json_string_value(json));
    else if (json_is_integer(json))
        lua_pushinteger(lua, json_integer_value(json));
    else if (json_is_boolean(json))
        lua_pushboolean(lua, json_is_true(json));
    else
        lua_pushnil(lua);
}
