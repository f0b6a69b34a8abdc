#include "authoring/lua_types.h"

#include "plugin/fields_storage.h"

typedef struct Writer {
    const char *game;
    GString *text;
    GHashTable *named; /* from a table of fields or of names to what it is called */
} Writer;

static void write_class(Writer *writer, const char *name, const char *first,
                        const ParlorField *fields);

static gboolean is_name(gpointer key, gpointer value, gpointer name)
{
    (void)key;
    return strcmp(value, name) == 0;
}

/* True if it is new, and so has yet to be written. */
static bool find_name(Writer *writer, const void *table, const char *wish, const char **name)
{
    *name = g_hash_table_lookup(writer->named, table);
    if (*name)
        return false;
    char *unused = g_strdup_printf("%s.%s", writer->game, wish);
    for (int number = 2; g_hash_table_find(writer->named, is_name, unused); number++) {
        g_free(unused);
        unused = g_strdup_printf("%s.%s%d", writer->game, wish, number);
    }
    g_hash_table_insert(writer->named, (gpointer)table, unused);
    *name = unused;
    return true;
}

static const char *named_type(Writer *writer, const ParlorField *field)
{
    const char *name = NULL;
    if (field->type == PARLOR_TYPE_OBJECT) {
        if (find_name(writer, field->members, field->name, &name))
            write_class(writer, name, NULL, field->members);
    } else if (find_name(writer, field->names, field->name, &name)) {
        g_string_append_printf(writer->text, "\n---@alias %s\n", name);
        for (int i = 0; field->names[i]; i++)
            g_string_append_printf(writer->text, "---| \"%s\"\n", field->names[i]);
    }
    return name;
}

static char *field_type(Writer *writer, const ParlorField *field)
{
    static const char *const plain[] = {[PARLOR_TYPE_INT] = "integer",
                                        [PARLOR_TYPE_BOOL] = "boolean",
                                        [PARLOR_TYPE_SEAT] = "parlor.Seat",
                                        [PARLOR_TYPE_FLOAT] = "number"};
    g_autofree char *entry = field->type == PARLOR_TYPE_WRAPPER ? field_type(writer, field->members)
                             : field->type == PARLOR_TYPE_OBJECT || field->type == PARLOR_TYPE_ENUM
                                 ? g_strdup(named_type(writer, field))
                                 : g_strdup(plain[field->type]);
    bool may_lack = field->flags & (PARLOR_FIELD_SECRET | PARLOR_FIELD_OPTIONAL);
    if (!parlor_field_is_single(field))
        return g_strdup_printf(may_lack ? "(%s|false)[]" : "%s[]", entry);
    return g_strconcat(entry, may_lack || field->shape == PARLOR_SHAPE_MAYBE ? "?" : "", NULL);
}

/* What it refers to is written before it. */
static void write_class(Writer *writer, const char *name, const char *first,
                        const ParlorField *fields)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "\n---@class %s\n%s", name, first ? first : "");
    for (const ParlorField *field = fields; field && field->name; field++) {
        if (field->flags & PARLOR_FIELD_INTERNAL)
            continue;
        g_autofree char *type = field_type(writer, field);
        g_string_append_printf(text, "---@field %s %s%s%s\n", field->name, type,
                               field->shape == PARLOR_SHAPE_PER_SEAT ? " (by seat)" : "",
                               field->flags & PARLOR_FIELD_SECRET ? " (may be hidden)" : "");
    }
    g_string_append(writer->text, text->str);
}

static void write_turn(Writer *writer, const ParlorGame *game)
{
    const char *id = writer->game;
    g_autoptr(GString) any = g_string_new(NULL);
    for (const ParlorEventType *event = game->rules.events; event && event->name; event++) {
        g_autofree char *name = g_strdup_printf("%s.event.%s", id, event->name),
                        *type = g_strdup_printf("---@field type \"%s\"\n", event->name);
        write_class(writer, name, type, event->fields);
        g_string_append_printf(any, "---| %s\n", name);
    }
    g_string_append_printf(writer->text, "\n---@alias %s.Event\n%s", id,
                           any->len ? any->str : "---| table\n");
    g_string_append_printf(writer->text,
                           "\n---@class %s.Game: parlor.Game\n"
                           "---@field clone fun(self: %s.Game): %s.Game\n"
                           "---@field view fun(self: %s.Game, seat?: parlor.Seat): %s.View\n",
                           id, id, id, id, id);
    g_string_append_printf(writer->text,
                           "\n---@class %s.Turn: parlor.Turn\n---@field view %s.View\n"
                           "---@field history %s.Event[]\n---@field sample fun(): %s.Game\n",
                           id, id, id, id);
}

static void write_frame(Writer *writer, const ParlorGame *game)
{
    const char *id = writer->game;
    g_string_append_printf(writer->text, "\n---@class %s.Input\n", id);
    for (const ParlorControl *control = game->realtime.controls; control->name; control++)
        g_string_append_printf(writer->text, "---@field %s %s\n", control->name,
                               control->is_button ? "boolean?" : "number? (from -1 to 1)");
    g_string_append_printf(writer->text,
                           "\n---@class %s.Frame: parlor.Frame\n---@field view %s.View\n"
                           "---@field predict fun(seconds: number, input?: %s.Input): %s.View\n"
                           "---@field ask fun(bot: string): %s.Input\n",
                           id, id, id, id, id);
}

char *parlor_lua_types(const ParlorGame *game)
{
    g_autoptr(GHashTable) named = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Writer writer = {game->plugin.id, g_string_new(NULL), named};
    g_string_printf(writer.text, "---@meta\n-- Written by `parlor new types %s`.\n", writer.game);
    g_autofree char *view = g_strconcat(writer.game, ".View", NULL);
    write_class(&writer, view, NULL, game->rules.fields);
    (parlor_game_is_realtime(game) ? write_frame : write_turn)(&writer, game);
    return g_string_free(writer.text, FALSE);
}
