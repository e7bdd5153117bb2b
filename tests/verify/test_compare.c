// The comparison rules at their very bounds, the seeded numbers, and the guard pages.
#include "support/testing.h"
#include "verify/compare.h"
#include "verify/guard.h"
#include "verify/random.h"

static bool passes(Rule rule, float got, float want) {
    return compare_floats(rule, &got, &want, 1).failures == 0;
}

TEST(the_exact_bound_is_1e_6_plus_1e_5_of_the_value) {
    assert_true(passes(RULE_EXACT, -0.99e-6f, 0));
    assert_false(passes(RULE_EXACT, -1.01e-6f, 0));
    assert_true(passes(RULE_EXACT, -100.00099f, -100));
    assert_false(passes(RULE_EXACT, -100.00102f, -100));
}

TEST(the_fast_bound_is_a_512th_of_the_value_or_of_one) {
    assert_true(passes(RULE_FAST, 0x1p-9f, 0));
    assert_false(passes(RULE_FAST, 0x1.000002p-9f, 0));
    assert_true(passes(RULE_FAST, 1026, 1024));
    assert_false(passes(RULE_FAST, 1026.001f, 1024));
}

TEST(identical_means_every_bit_but_those_of_a_nan) {
    assert_true(passes(RULE_IDENTICAL, 0.1f, 0.1f));
    assert_false(passes(RULE_IDENTICAL, nextafterf(0.1f, 1), 0.1f));
    assert_false(passes(RULE_IDENTICAL, -0.0f, 0.0f));
    assert_true(passes(RULE_IDENTICAL, -NAN, NAN));
}

TEST(nan_and_infinity_match_only_their_like) {
    static const float values[] = {NAN, INFINITY, -INFINITY, 3e38f, 1};
    for (Rule rule = RULE_IDENTICAL; rule <= RULE_FAST; rule++)
        for (size_t got = 0; got < COUNT_OF(values); got++)
            for (size_t want = 0; want < COUNT_OF(values); want++)
                assert_int_equal(passes(rule, values[got], values[want]), got == want);
}

TEST(a_difference_names_the_worst_value) {
    Difference floats =
        compare_floats(RULE_FAST, (float[]){1, 3, 101, 2}, (float[]){1, 2, 99, 2}, 4);
    assert_int_equal(floats.failures, 2);
    assert_int_equal(floats.index, 1);
    assert_near(floats.excess, 256, 0);

    const uint8_t got[] = {1, 9, 255};
    const uint8_t want[] = {0, 9, 253};
    assert_int_equal(compare_bytes(RULE_FAST, got, want, 2).failures, 0);
    assert_int_equal(compare_bytes(RULE_IDENTICAL, got, want, 2).failures, 1);
    Difference bytes = compare_bytes(RULE_EXACT, got, want, 3);
    assert_int_equal(bytes.failures, 1);
    assert_int_equal(bytes.index, 2);
    assert_near(bytes.error, 2, 0);
}

TEST(random_numbers_are_splitmix64_and_reach_both_ends) {
    Random random = {0};
    assert_true(random_bits(&random) == 0xe220a8397b1dcdafU);
    unsigned seen = 0;
    for (int i = 0; i < 100; i++)
        seen |= 1U << (random_int(&random, -2, 2) + 4);
    assert_int_equal(seen, 0x7c);
}

static void touch(void *byte) {
    *(volatile unsigned char *)byte = 1;
}

TEST(a_guard_faults_one_byte_past_either_end) {
    GuardedBuffer buffer;
    assert_true(guarded_create(&buffer, 5));
    unsigned char *first = guarded_span(&buffer, 5, GUARD_BEFORE);
    unsigned char *last = guarded_span(&buffer, 5, GUARD_AFTER);
    assert_true(guarded_run(touch, first));
    assert_false(guarded_run(touch, first - 1));
    assert_true(guarded_run(touch, last + 4));
    assert_false(guarded_run(touch, last + 5));
    guarded_destroy(&buffer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exact_bound_is_1e_6_plus_1e_5_of_the_value),
        cmocka_unit_test(the_fast_bound_is_a_512th_of_the_value_or_of_one),
        cmocka_unit_test(identical_means_every_bit_but_those_of_a_nan),
        cmocka_unit_test(nan_and_infinity_match_only_their_like),
        cmocka_unit_test(a_difference_names_the_worst_value),
        cmocka_unit_test(random_numbers_are_splitmix64_and_reach_both_ends),
        cmocka_unit_test(a_guard_faults_one_byte_past_either_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
