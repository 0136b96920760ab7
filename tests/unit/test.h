/* test.h: cmocka, and an arena for each test. */
#ifndef SNVCC_TEST_H
#define SNVCC_TEST_H
#include "base/shell.h"
#include "fixture.h"

#include <setjmp.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

static inline int open_arena(void **state)
{
    *state = calloc(1, sizeof(struct arena));
    return *state == NULL;
}

static inline int close_arena(void **state)
{
    arena_free(*state);
    free(*state);
    return 0;
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, open_arena, close_arena)

#endif
