/* A claim is a lock on one byte of an empty file beside the database. */
#include "tournament/claim.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/language.h"
#include "store/database.h"

#define LOCK_ENDING "-tournaments"

struct ParlorClaim {
    int file;
};

static struct flock byte_of(int64_t id)
{
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = id, .l_len = 1};
}

ParlorClaim *parlor_claim_take(const ParlorStore *store, int64_t id, ParlorError *error)
{
    g_autofree char *path = g_strconcat(store->database.path, LOCK_ENDING, NULL);
    g_autoptr(ParlorClaim) claim = g_new(ParlorClaim, 1);
    struct flock lock = byte_of(id);
    claim->file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (claim->file >= 0 && fcntl(claim->file, F_OFD_SETLK, &lock) == 0)
        return g_steal_pointer(&claim);
    if (errno == EAGAIN)
        parlor_fail(error, _("it is being played at this moment"));
    else
        parlor_fail(error, _("%s cannot be used: %s."), path, g_strerror(errno));
    return NULL;
}

void parlor_claim_release(ParlorClaim *claim)
{
    if (claim && claim->file >= 0)
        close(claim->file);
    g_free(claim);
}

bool parlor_claim_is_taken(const ParlorStore *store, int64_t id)
{
    g_autofree char *path = g_strconcat(store->database.path, LOCK_ENDING, NULL);
    struct flock lock = byte_of(id);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool taken = fcntl(file, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(file);
    return taken;
}
