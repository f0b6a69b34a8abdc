/* A file of the plugin's assets, mapped into memory, so that a new bot costs next to nothing. */
#ifndef LD_TABLE_FILE_H
#define LD_TABLE_FILE_H

#include <stddef.h>

typedef struct LdTableFile {
    void *bytes;
    size_t size;
} LdTableFile;

/* If the file is not there with that size, it says so on standard error and `bytes` is NULL. */
LdTableFile ld_table_file_open(const char *folder, const char *name, size_t size);
void ld_table_file_close(LdTableFile file);

#endif
