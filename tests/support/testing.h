// cmocka, and the assertions that it lacks. Its own float comparison passes on NaN.
#ifndef NDOTL_TESTS_TESTING_H
#define NDOTL_TESTS_TESTING_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include <ndotl/ndotl.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

#define assert_near(got, want, tolerance) check_near(got, want, tolerance, #got, __FILE__, __LINE__)
#define assert_ok(status) assert_int_equal(status, NDOTL_OK)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

static inline void check_near(double got, double want, double tolerance, const char *expression,
                              const char *file, int line) {
    if (fabs(got - want) <= tolerance)
        return;
    print_error("%s is %.9g, not within %.3g of %.9g\n", expression, got, tolerance, want);
    _fail(file, line);
}

static inline void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" does not contain \"%s\"\n", text ? text : "(null)", part);
    _fail(file, line);
}

#endif
