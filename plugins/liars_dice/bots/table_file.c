#include "bots/table_file.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

LdTableFile ld_table_file_open(const char *folder, const char *name, size_t size)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status;
    void *bytes = MAP_FAILED;
    if (descriptor >= 0 && fstat(descriptor, &status) == 0 && status.st_size == (off_t)size)
        bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (descriptor >= 0)
        close(descriptor);
    if (bytes != MAP_FAILED)
        return (LdTableFile){bytes, size};
    fprintf(stderr, "parlor: cannot read %s as a table of %zu bytes, so `hard` plays without it\n",
            path, size);
    return (LdTableFile){0};
}

void ld_table_file_close(LdTableFile file)
{
    if (file.bytes)
        munmap(file.bytes, file.size);
}
