#include "script/confinement.h"

#include <errno.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

static const int free_calls[] = {
    SCMP_SYS(brk),          SCMP_SYS(munmap),         SCMP_SYS(mremap),
    SCMP_SYS(madvise),      SCMP_SYS(clock_gettime),  SCMP_SYS(clock_gettime64),
    SCMP_SYS(gettimeofday), SCMP_SYS(time),           SCMP_SYS(rt_sigreturn),
    SCMP_SYS(sigreturn),    SCMP_SYS(rt_sigprocmask), SCMP_SYS(restart_syscall),
    SCMP_SYS(exit),         SCMP_SYS(exit_group),     SCMP_SYS(futex),
#ifdef PARLOR_SANITIZED
    SCMP_SYS(sigaltstack), /* ASan asks before each longjmp or exit */
#endif
};

static bool allow_if(scmp_filter_ctx filter, int call, struct scmp_arg_cmp condition)
{
    return seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, call, 1, &condition) == 0;
}

static bool allow_calls(scmp_filter_ctx filter)
{
    for (size_t i = 0; i < G_N_ELEMENTS(free_calls); i++)
        if (seccomp_rule_add(filter, SCMP_ACT_ALLOW, free_calls[i], 0) != 0)
            return false;
    struct scmp_arg_cmp no_code = {2, SCMP_CMP_MASKED_EQ, PROT_EXEC, 0};
    return allow_if(filter, SCMP_SYS(mmap), no_code) &&
           allow_if(filter, SCMP_SYS(mmap2), no_code) &&
           allow_if(filter, SCMP_SYS(read), (struct scmp_arg_cmp){0, SCMP_CMP_EQ, STDIN_FILENO}) &&
           allow_if(filter, SCMP_SYS(write),
                    (struct scmp_arg_cmp){0, SCMP_CMP_LE, STDERR_FILENO}) &&
           allow_if(filter, SCMP_SYS(writev), (struct scmp_arg_cmp){0, SCMP_CMP_LE, STDERR_FILENO});
}

bool parlor_confine(ParlorError *error)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifndef PARLOR_SANITIZED
    /* Lua has a lower cap of its own. The sanitizers reserve terabytes. */
    setrlimit(RLIMIT_AS, &(struct rlimit){512 << 20, 512 << 20});
#endif
    /* A refusal, not a kill: libraries probe for files, such as translations. */
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    int failure = filter && allow_calls(filter) ? -seccomp_load(filter) : EINVAL;
    seccomp_release(filter);
    return !failure || parlor_fail(error, "this system cannot confine a bot with seccomp: %s",
                                   g_strerror(failure));
}
