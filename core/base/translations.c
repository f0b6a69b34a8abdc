#include "base/translations.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/error.h"

/* Where the header has its numbers. Each index has a length and an offset for every text. */
enum {
    COUNT_AT = 8,
    IDS_AT = 12,
    TEXTS_AT = 16,
    HEADER_BYTES = 20,
    ENTRY_BYTES = 8
};
static const uint32_t MAGIC = 0x950412de;

typedef struct File {
    const char *bytes;
    size_t size;
    bool swapped;
} File;

static size_t number_at(const File *file, size_t at)
{
    uint32_t number = 0;
    memcpy(&number, file->bytes + at, sizeof number);
    return file->swapped ? GUINT32_SWAP_LE_BE(number) : number;
}

/* NULL if the entry is damaged. */
static GStrv read_forms(const File *file, size_t index_at, size_t entry)
{
    size_t at = number_at(file, index_at) + entry * ENTRY_BYTES;
    if (at > file->size - ENTRY_BYTES)
        return NULL;
    size_t length = number_at(file, at), start = number_at(file, at + sizeof(uint32_t));
    if (start >= file->size || length >= file->size - start || file->bytes[start + length])
        return NULL;
    g_autoptr(GStrvBuilder) forms = g_strv_builder_new();
    for (at = start; at <= start + length; at += strlen(file->bytes + at) + 1) {
        if (!g_utf8_validate(file->bytes + at, -1, NULL))
            return NULL;
        g_strv_builder_add(forms, file->bytes + at);
    }
    return g_strv_builder_end(forms);
}

static bool read_entries(File *file, GHashTable *table)
{
    if (file->size < HEADER_BYTES)
        return false;
    file->swapped = number_at(file, 0) != MAGIC;
    if (number_at(file, 0) != MAGIC)
        return false;
    for (size_t i = 0; i < number_at(file, COUNT_AT); i++) {
        g_auto(GStrv) id = read_forms(file, IDS_AT, i);
        GStrv forms = id ? read_forms(file, TEXTS_AT, i) : NULL;
        if (!forms)
            return false;
        g_hash_table_insert(table, g_strdup(id[0]), forms);
    }
    /* The empty id has the catalogue's header. */
    g_hash_table_remove(table, "");
    return true;
}

GHashTable *parlor_read_translations(const char *path)
{
    GHashTable *table =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev);
    g_autoptr(GMappedFile) mapped =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    if (!mapped)
        return table;
    File file = {g_mapped_file_get_contents(mapped), g_mapped_file_get_length(mapped)};
    if (!read_entries(&file, table)) {
        g_hash_table_remove_all(table);
        parlor_warn("%s is damaged or not in UTF-8, so its texts stay in English", path);
    }
    return table;
}
