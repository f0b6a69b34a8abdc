/* cmocka, and what most tests need. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <math.h>
#include <string.h>

#define assert_near(value, expected, tolerance)                                \
    do {                                                                       \
        double actual_ = (value);                                              \
        if (!(fabs(actual_ - (expected)) <= (tolerance)))                      \
            fail_msg("%s is %g, not %g", #value, actual_, (double)(expected)); \
    } while (0)

#define assert_says(text, part)                             \
    do {                                                    \
        if (!strstr(text, part))                            \
            fail_msg("“%s” does not say “%s”", text, part); \
    } while (0)

/* The sanitizers are slow, so they get a part of the work. */
static inline int scaled_count(int count)
{
    return g_getenv("PARLOR_SANITIZED") ? count / 25 : count;
}

#endif
