/* Planning, with no nvcc and no GPU. */
#include "base/file.h"
#include "test.h"

static struct plan *plan_of(struct arena *mem, const char *gpus, const char *line)
{
    struct diag err;
    struct plan *plan = plan_build(mem, fixture_request(mem, gpus, shell_split(mem, line).words),
                                   (struct setbacks){0}, &err);
    if (!plan)
        fail_msg("%s: %s", line, err.message);
    return plan;
}

static const char *targets_of(struct arena *mem, const struct plan *plan)
{
    return strings_join(mem, targets_names(mem, plan_targets(mem, plan)), " ");
}

static void targets_follow_the_design(void **state)
{
    static const char *const rows[][3] = {
        {"8.6", "-arch=sm_80 -c a.cu", "sm_80 compute_80"},
        {"9.0", "-c a.cu", "sm_75 compute_75 sm_90 compute_90"},
        {"7.5", "-c a.cu", "sm_75 compute_75"},
        {"9.0", "-arch=compute_90 -c a.cu", "sm_90 compute_90"},
        {"9.0", "-gencode arch=compute_90,code=sm_90 -c a.cu", "sm_90 compute_90"},
        {"8.0,8.6", "-arch=sm_20 -c a.cu", "sm_80 compute_80 sm_86 compute_86"},
        {"none", "-arch=compute_13 -code=compute_13 -c a.cu", "compute_75"},
        {"none", "-gencode arch=compute_35,code=sm_80 -c a.cu", "sm_80 compute_80"},
        {"12.2", "-arch=sm_90 -c a.cu", "sm_90 compute_90 sm_121 compute_121"},
        {"13.0", "-arch=sm_90 -c a.cu", "sm_90 compute_90 compute_121"},
        {"6.1,9.0", "-arch=sm_61 -c a.cu", "sm_90 compute_90"},
        {"8.6", "-arch=sm_90a -c a.cu", "compute_90 sm_90a compute_90a"},
        {"9.0", "-arch=all-major -c a.cu", "sm_75 sm_80 sm_90 sm_100 sm_110 sm_120 compute_120"},
        {"9.0", "-arch=sm_80 -E a.cu", "sm_80 compute_80"},
        {"9.0", "-arch=sm_80 -M a.cu", "sm_80 compute_80 sm_90 compute_90"},
        {"9.0", "-gencode arch=compute_80,code=lto_80 -dc a.cu", "lto_80"},
        {"9.0", "-c a.cpp", ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(targets_of(*state, plan_of(*state, rows[i][0], rows[i][1])),
                            rows[i][2]);
}

static void nvcc_reads_what_it_accepts_and_rules_the_rest(void **state)
{
    static const char *const rows[][2] = {
        {"-lto -lib -linkfoo a.o", "-lto -lib -linkfoo a.o"},
        {"-Werror all-warnings a.o", "-Werror all-warnings a.o"},
        {"-I==x -o -fPIC a.o", "-I==x -o -fPIC a.o"},
        {"-trigraphs -t4 a.o", "-Xcompiler -trigraphs -t4 a.o"},
        {"-Ofast -O2 a.o", "-O2 a.o"},
        {"-std=gnu++14 -std=c++17 a.o", "-std=c++17 a.o"},
        {"-std=c++11 -std=gnu++1z a.o", "-Xcompiler -std=gnu++1z -std=c++17 a.o"},
        {"-Xcompiler -include -Xcompiler -Wall a.o", "-Xcompiler -include -Xcompiler -Wall a.o"},
        {"'-lm -ldl' a.o", "-lm -ldl a.o"},
        {"a.o -L", "a.o -L"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(shell_join(*state, plan_of(*state, "none", rows[i][0])->argv),
                            rows[i][1]);
}

static struct plan *after_failure(struct arena *mem, const struct plan *plan, enum stage stage,
                                  int virtual_sm)
{
    struct diag err;
    return plan_retry(mem, plan,
                      &(struct failure){stage, {.from = {TARGET_PTX, virtual_sm, 0}}, ""}, &err);
}

static void only_added_targets_give_way(void **state)
{
    struct arena *mem = *state;
    const struct plan *named = plan_of(mem, "9.0", "-arch=sm_80 -c a.cu");
    assert_null(after_failure(mem, named, STAGE_HOST, 0));
    assert_null(after_failure(mem, named, STAGE_DEVICE, 80));
    const struct plan *second = after_failure(mem, named, STAGE_DEVICE, 90);
    assert_string_equal(targets_of(mem, second), "sm_80 compute_80 sm_90");
    assert_string_equal(targets_of(mem, after_failure(mem, second, STAGE_UNKNOWN, 0)),
                        "sm_80 compute_80");

    const struct plan *unnamed = plan_of(mem, "9.0", "-c a.cu");
    second = after_failure(mem, unnamed, STAGE_DEVICE, 75);
    assert_string_equal(targets_of(mem, second), "sm_90 compute_90");
    assert_null(after_failure(mem, second, STAGE_DEVICE, 90));
}

static void stand_in_takes_each_flag_from_its_passes(void **state)
{
    static const char *const rows[][2] = {
        {"gcc -D__CUDA_ARCH__=900 -E -x c++", "-fPIC"},
        {"gcc -std=c++17 -E -x c++ -D__CUDACC__", "-Wall -fPIC --param a=1"},
        {"gcc -D__CUDA_ARCH__=900 -c -x c++", "-Wall -fPIC --param a=1"},
        {"gcc -c -x c", "-Wall -flto -fPIC --param a=1 -std=c99"},
        {"gcc -c -x c++ -DFATBINFILE=x", "-Wall -fPIC --param a=1"},
        {"g++", "-Wall -flto -fPIC --param a=1 -rdynamic"},
    };
    struct arena *mem = *state;
    const char *flags = "-Wall -flto -fPIC --param a=1 -std=c99 -rdynamic";
    const struct plan *plan = plan_of(mem, "9.0", text_format(mem, "%s a.cu b.c", flags));
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct strings words =
            shell_split(mem, text_format(mem, "%s %s %s", plan->prefix, rows[i][0], flags)).words;
        struct stand_in orders;
        struct strings step = stand_in_read(mem, words.at + 2, &orders);
        assert_string_equal(shell_join(mem, stand_in_apply(mem, &orders, step)),
                            text_format(mem, "%s %s", rows[i][0], rows[i][1]));
    }
}

static void pins_are_found_in_own_headers_only(void **state)
{
    struct arena *mem = *state;
    const char *dir = scratch_create(mem, STRINGS(mem, "TMPDIR=/tmp"));
    const char *source = path_join(mem, dir, "a.cu"), *include = path_join(mem, dir, "");
    assert_true(file_append(source, "#include <pin.h>\n"));
    assert_true(file_append(path_join(mem, dir, "pin.h"), "#if (__CUDA_ARCH__) != 800\n#endif\n"));
    const char *own = text_format(mem, "-arch=sm_80 -I%s -c %s", include, source);
    const char *foreign = text_format(mem, "-arch=sm_80 -isystem %s -c %s", include, source);
    assert_string_equal(targets_of(mem, plan_of(mem, "9.0", own)), "sm_80 compute_80 sm_90");
    assert_string_equal(targets_of(mem, plan_of(mem, "9.0", foreign)),
                        "sm_80 compute_80 sm_90 compute_90");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(targets_follow_the_design), TEST(nvcc_reads_what_it_accepts_and_rules_the_rest),
        TEST(only_added_targets_give_way), TEST(stand_in_takes_each_flag_from_its_passes),
        TEST(pins_are_found_in_own_headers_only)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
