#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "plugin/inspect.h"

static bool inspect_open_file(int file, ParlorError *error)
{
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return parlor_fail(error, _("it is not a file"));
    if (status.st_size == 0)
        return parlor_fail(error, _("the file is empty"));
    ElfW(Ehdr) header;
    if (pread(file, &header, sizeof header, 0) != sizeof header ||
        memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
        return parlor_fail(error, _("it is not a shared library"));
    if (header.e_phentsize != sizeof(ElfW(Phdr)))
        return parlor_fail(error, _("it was built for another kind of machine"));

    uint64_t length = (uint64_t)status.st_size;
    for (size_t i = 0; i < header.e_phnum; i++) {
        ElfW(Phdr) segment;
        if (pread(file, &segment, sizeof segment, (off_t)(header.e_phoff + i * sizeof segment)) !=
                sizeof segment ||
            segment.p_offset > length || segment.p_filesz > length - segment.p_offset)
            return parlor_fail(error, _("the file is cut off"));
    }
    return true;
}

bool parlor_inspect_elf(const char *path, ParlorError *error)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return parlor_fail(error, "%s", g_strerror(errno));
    bool whole = inspect_open_file(file, error);
    close(file);
    return whole;
}
