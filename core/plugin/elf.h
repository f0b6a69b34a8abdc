/* What a shared object's file says about itself. Reading it runs none of its code. */
#ifndef PARLOR_PLUGIN_ELF_H
#define PARLOR_PLUGIN_ELF_H

#include <stdint.h>

#include "base/error.h"

typedef struct ParlorElfSymbol {
    const char *name;
    uintptr_t offset; /* from where the file is loaded */
    size_t bytes;
    bool is_variable;
} ParlorElfSymbol;

typedef struct ParlorElf {
    /* ParlorElfSymbol. All are empty if the file has no table of its sections. */
    GArray *exports;
    GArray *imports; /* the offset is that of a slot which the loader fills with the address */
    GArray *own;     /* empty if it is stripped */

    GPtrArray *libraries; /* the names of those that it links */
    GStringChunk *names;
} ParlorElf;

/* Refuses a file that is foreign, or cut off, on which dlopen would crash. */
ParlorElf *parlor_elf_read(const char *path, ParlorError *error);
void parlor_elf_free(ParlorElf *elf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorElf, parlor_elf_free)

/* The function or variable that holds the offset, or NULL. */
const char *parlor_elf_name_at(const ParlorElf *elf, uintptr_t offset);

#endif
