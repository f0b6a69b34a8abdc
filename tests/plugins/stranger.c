/* A library that is no plugin. Its code must not run. Inside a plugin, it is one export too many.
 */
#include <parlor/plugin.h>
#include <stdlib.h>

PARLOR_EXPORT int helper(void);

int helper(void)
{
    return 1;
}

#ifdef ALONE
__attribute__((constructor)) static void start(void)
{
    abort();
}
#endif
