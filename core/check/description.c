#include "check/description.h"

#include <parlor/scene.h>
#include <string.h>

#include "base/words.h"
#include "check/spans.h"
#include "plugin/inspect.h"

/* The server loads the same file, on machines that have none of these. */
static const char *const hosts_libraries[] = {
    "libparlor", "libGL",  "libEGL",     "libOpenGL", "libepoxy", "libglfw",        "libvulkan",
    "libX11",    "libxcb", "libwayland", "libSDL",    "libcairo", "libpango",       "librsvg",
    "libgtk",    "libQt",  "libopenal",  "libasound", "libpulse", "libnng",         "libwslay",
    "libcurl",   "libssl", "libmbedtls", "libnats",   "libzmq",   "libhttp_parser",
};

bool parlor_check_file(const ParlorGame *game, const ParlorElf *elf, ParlorError *mistake)
{
    if (!parlor_inspect_assets(game, mistake))
        return parlor_fail_in(mistake, "Parlor would skip it");
    ParlorScene scene = {0};
    if (game->plugin.scene)
        parlor_copy_sized(&scene, sizeof scene, game->plugin.scene, game->plugin.scene->size);
    if (game->plugin.scene && !(scene.create && scene.destroy && scene.draw))
        return parlor_fail(mistake, "Its scene lacks `size`, `create`, `destroy` or `draw`, so "
                                    "Parlor would show the plain one.");
    for (guint i = 0; i < elf->exports->len; i++) {
        const char *name = g_array_index(elf->exports, ParlorElfSymbol, i).name;
        /* Linkers and sanitizers add names of their own. */
        if (*name != '_' && strcmp(name, "parlor_plugin") != 0)
            return parlor_fail(mistake,
                               "It exports `%.80s`, which a library’s symbol of that name would "
                               "replace. Make it static, or compile with -fvisibility=hidden.",
                               name);
    }
    for (guint i = 0; i < elf->libraries->len; i++)
        for (int known = 0; known < PARLOR_COUNT(hosts_libraries); known++)
            if (g_str_has_prefix(elf->libraries->pdata[i], hosts_libraries[known]))
                return parlor_fail(mistake,
                                   "It links %.80s. Drawing, sound and the network come from the "
                                   "host, so that a server can load the same file.",
                                   (const char *)elf->libraries->pdata[i]);
    return true;
}

static bool may_be_null(const ParlorField *field)
{
    return (field->flags & (PARLOR_FIELD_SECRET | PARLOR_FIELD_OPTIONAL)) != 0;
}

static bool fits_its_member(const ParlorField *field)
{
    if (parlor_field_is_compound(field) || (field->type == PARLOR_TYPE_FLOAT && !field->per_unit))
        return true;
    int64_t min, max, values = (int64_t)1 << 8 * field->bytes, null = may_be_null(field);
    parlor_field_range(field, PARLOR_MAX_SEATS, &min, &max);
    max *= MAX(field->per_unit, 1);
    return min < 0 ? min >= null - values / 2 && max < values / 2 : max < values - null;
}

static const char *flaw_of(const ParlorField *fields, const ParlorField *field, bool ticks)
{
    for (const ParlorField *earlier = fields; earlier < field; earlier++)
        if (strcmp(earlier->name, field->name) == 0)
            return "is there twice";
    if (field->shape == PARLOR_SHAPE_LIST && (uint64_t)field->capacity >> 8 * field->length_bytes)
        return "has more room than the member with its length can count";
    if (parlor_field_is_compound(field) && parlor_field_is_secret(field))
        return "is an object, which cannot be null: declare its members secret";
    if (field->type == PARLOR_TYPE_WRAPPER && field->members[1].name)
        return "is a wrapper, of which only the first member is ever written";
    if (ticks && parlor_field_is_secret(field))
        return "is secret, but in real time everybody gets the whole state";
    if (!ticks && (field->flags & PARLOR_FIELD_INTERNAL))
        return "is internal, which is for real time: it would never reach a player online";
    for (int i = 1; field->type == PARLOR_TYPE_ENUM && field->names[i]; i++)
        if (parlor_find_word(field->names[i], field->names, i) >= 0)
            return "has one name for two values";
    return NULL;
}

static bool check_table(const ParlorField *fields, bool ticks, ParlorError *mistake)
{
    for (const ParlorField *field = fields; field && field->name; field++) {
        if (!fits_its_member(field))
            return parlor_fail(
                mistake, "The field “%s” has a range that its member of %u bits cannot hold%s.",
                field->name, 8 * field->bytes, may_be_null(field) ? " beside null" : "");
        const char *flaw = flaw_of(fields, field, ticks);
        if (flaw)
            return parlor_fail(mistake, "The field “%s” %s.", field->name, flaw);
        if (!check_table(field->members, ticks, mistake))
            return false;
    }
    return true;
}

static bool check_event_type(const ParlorEventType *types, const ParlorEventType *type, bool ticks,
                             ParlorError *mistake)
{
    for (const ParlorEventType *earlier = types; earlier < type; earlier++)
        if (strcmp(earlier->name, type->name) == 0)
            return parlor_fail(mistake, "Two types of event are called “%s”.", type->name);
    if (type->bytes && !type->fields)
        return parlor_fail(mistake, "The event “%s” has data, but no fields.", type->name);
    for (const ParlorField *field = type->fields; field && field->name; field++)
        if (strcmp(field->name, "type") == 0 || strcmp(field->name, "show_ms") == 0)
            return parlor_fail(mistake, "The event “%s” has a field “%s”; the host uses that name.",
                               type->name, field->name);
    return check_table(type->fields, ticks, mistake);
}

bool parlor_check_fields(const ParlorGame *game, ParlorError *mistake)
{
    const ParlorEventType *types = game->rules.events;
    bool ticks = parlor_game_is_realtime(game);
    for (const ParlorEventType *type = types; type && type->name; type++)
        if (!check_event_type(types, type, ticks, mistake))
            return false;
    return check_table(game->rules.fields, ticks, mistake);
}
