#include "check/tripwires.h"

#include <dlfcn.h>
#include <link.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// clang-format off
#define LUCK(X) X(rand) X(srand) X(random) X(srandom) X(drand48) X(lrand48) X(mrand48) X(srand48) \
    X(arc4random) X(arc4random_uniform) X(arc4random_buf) X(getrandom) X(getentropy)
#define OUTSIDE(X) X(time) X(clock) X(clock_gettime) X(gettimeofday) X(timespec_get) X(getpid) \
    X(getenv) X(fopen) X(fopen64) X(open) X(open64)
#define BOTH_WIDTHS(X, name) X(name) X(name##f)
#define INEXACT(X) BOTH_WIDTHS(X, sin) BOTH_WIDTHS(X, cos) BOTH_WIDTHS(X, sincos) \
    BOTH_WIDTHS(X, tan) BOTH_WIDTHS(X, asin) BOTH_WIDTHS(X, acos) BOTH_WIDTHS(X, atan) \
    BOTH_WIDTHS(X, atan2) BOTH_WIDTHS(X, tanh) BOTH_WIDTHS(X, exp) BOTH_WIDTHS(X, exp2) \
    BOTH_WIDTHS(X, log) BOTH_WIDTHS(X, log2) BOTH_WIDTHS(X, log10) BOTH_WIDTHS(X, pow) \
    BOTH_WIDTHS(X, cbrt) BOTH_WIDTHS(X, hypot)
// clang-format on

enum {
    MOST_AREAS = 8,
    MOST_FENCES = 64,
    SIGNAL_STACK = 1 << 18
};

typedef struct Area {
    uintptr_t start, end;
} Area;

typedef struct Wire {
    void (**slot)(void);
    void (*real)(void), (*trap)(void);
} Wire;

/* Traps and signal handlers get no context. */
static struct {
    ParlorTrial *trial;
    uintptr_t base;
    Area variables[MOST_AREAS], fences[MOST_FENCES];
    int variable_areas, fence_count;
    GArray *wires;
} laid;

#define TRAP(name, kind, format)                                 \
    static void forbidden_##name(void)                           \
    {                                                            \
        parlor_caught(laid.trial, PARLOR_MISTAKE_##kind, format, \
                      laid.trial->board->call.function);         \
    }
#define LUCK_TRAP(name) \
    TRAP(name, UNREPEATABLE, "`%s` calls " #name "(), whose numbers do not follow from the seed.")
#define OUTSIDE_TRAP(name) \
    TRAP(name, UNREPEATABLE, "`%s` calls " #name "(), whose answer will be another in a replay.")
#define INEXACT_TRAP(name) \
    TRAP(name, UNREPEATABLE, "`%s` calls " #name "(), whose last bits differ between machines.")
LUCK(LUCK_TRAP)
OUTSIDE(OUTSIDE_TRAP)
INEXACT(INEXACT_TRAP)
TRAP(strtok, GLOBAL, "`%s` calls strtok(), which keeps its place in a global variable.")
TRAP(exit, CRASH, "`%s` calls exit(), which would end Parlor, and a server with all its rooms.")
TRAP(thread_local, GLOBAL, "`%s` uses a thread-local variable.")

#define ALWAYS(name) {#name, forbidden_##name},
#define IN_REAL_TIME(name) {#name, forbidden_##name, true},
static const struct {
    const char *name;
    void (*trap)(void);
    bool only_in_real_time;
} traps[] = {{"__tls_get_addr", forbidden_thread_local},
             ALWAYS(strtok) ALWAYS(exit) LUCK(ALWAYS) OUTSIDE(ALWAYS) INEXACT(IN_REAL_TIME)};

static bool is_in(const Area *areas, int count, uintptr_t address)
{
    for (int i = 0; i < count; i++)
        if (address >= areas[i].start && address < areas[i].end)
            return true;
    return false;
}

static void on_fault(int number, siginfo_t *info, void *context)
{
    (void)context;
    ParlorTrialBoard *board = laid.trial->board;
    uintptr_t address = (uintptr_t)info->si_addr;
    const char *rule = NULL;
    bool is_variable = is_in(laid.variables, laid.variable_areas, address);
    if (is_variable)
        rule = "` writes to a global or static variable";
    else if (is_in(laid.fences, laid.fence_count, address))
        rule = "` crashed: it reaches past the end of the state, or `state_bytes` is too small.";
    else if (info->si_code == SEGV_MAPERR && address < 4096)
        rule = "` crashed: it uses a null pointer.";
    else {
        raise(number);
        return;
    }
    board->finding =
        (ParlorTrialFinding){is_variable ? PARLOR_MISTAKE_GLOBAL : PARLOR_MISTAKE_CRASH,
                             rule,
                             board->call,
                             is_variable ? address : 0,
                             true,
                             "`"};
    g_strlcat(board->finding.text, board->call.function, sizeof board->finding.text);
    g_strlcat(board->finding.text, rule, sizeof board->finding.text);
    _exit(0);
}

static void catch_faults(void)
{
    static char stack[SIGNAL_STACK];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    sigaction(SIGSEGV,
              &(struct sigaction){.sa_sigaction = on_fault,
                                  .sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND)},
              NULL);
}

static uintptr_t page_floor(uintptr_t address)
{
    return address - address % (uintptr_t)getpagesize();
}

static uintptr_t page_ceiling(uintptr_t address)
{
    return page_floor(address + (uintptr_t)getpagesize() - 1);
}

static int find_variables(struct dl_phdr_info *object, size_t bytes, void *unused)
{
    (void)bytes, (void)unused;
    for (int i = 0; object->dlpi_addr == laid.base && i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        uintptr_t start = laid.base + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && segment->p_flags == (PF_R | PF_W) &&
            laid.variable_areas < MOST_AREAS)
            laid.variables[laid.variable_areas++] =
                (Area){page_floor(start), page_ceiling(start + segment->p_memsz)};
    }
    return 0;
}

/* Its counters are variables that every function writes. */
static bool measures_coverage(const ParlorElf *elf)
{
    for (guint i = 0; i < elf->own->len; i++) {
        const char *name = g_array_index(elf->own, ParlorElfSymbol, i).name;
        if (g_str_has_prefix(name, "__gcov") || g_str_has_prefix(name, "__llvm_prof") ||
            g_str_has_prefix(name, "__llvm_gcov"))
            return true;
    }
    return false;
}

uintptr_t parlor_load_address(const ParlorGame *game)
{
    struct link_map *map = NULL;
    return dlinfo(game->library, RTLD_DI_LINKMAP, &map) == 0 ? map->l_addr : 0;
}

void parlor_tripwires_lay(ParlorTrial *trial, const ParlorElf *elf, bool catches_faults)
{
    laid.trial = trial;
    laid.base = parlor_load_address(trial->game);
    laid.wires = g_array_new(FALSE, FALSE, sizeof(Wire));
    if (!measures_coverage(elf))
        dl_iterate_phdr(find_variables, NULL);
    for (guint i = 0; i < elf->imports->len; i++) {
        const ParlorElfSymbol *import = &g_array_index(elf->imports, ParlorElfSymbol, i);
        uintptr_t slot = laid.base + import->offset;
        for (int trap = 0; trap < PARLOR_COUNT(traps); trap++) {
            if (strcmp(import->name, traps[trap].name) != 0 ||
                !is_in(laid.variables, laid.variable_areas, slot) ||
                (traps[trap].only_in_real_time && !parlor_game_is_realtime(trial->game)))
                continue;
            Wire wire = {(void (**)(void))slot, *(void (**)(void))slot, traps[trap].trap};
            g_array_append_val(laid.wires, wire);
        }
    }
    if (catches_faults)
        catch_faults();
    parlor_tripwires_set(true);
}

static void protect(int access)
{
    for (int i = 0; i < laid.variable_areas; i++)
        mprotect((void *)laid.variables[i].start, laid.variables[i].end - laid.variables[i].start,
                 access);
}

void parlor_tripwires_set(bool on)
{
    protect(PROT_READ | PROT_WRITE);
    for (guint i = 0; i < laid.wires->len; i++) {
        const Wire *wire = &g_array_index(laid.wires, Wire, i);
        *wire->slot = on ? wire->trap : wire->real;
    }
    if (on)
        protect(PROT_READ);
}

uint8_t *parlor_fenced_alloc(size_t bytes)
{
    size_t room = page_ceiling(bytes), fence = PARLOR_MAX_STATE_BYTES;
    uint8_t *start = mmap(NULL, room + fence, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED || mprotect(start, room, PROT_READ | PROT_WRITE) != 0)
        g_error("cannot map %zu bytes", room + fence);
    g_assert(laid.fence_count < MOST_FENCES);
    laid.fences[laid.fence_count++] =
        (Area){(uintptr_t)start + room, (uintptr_t)start + room + fence};
    /* A struct's size is a multiple of its alignment, so this is aligned. */
    return start + room - bytes;
}
