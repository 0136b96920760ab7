/* Properties that hold for any input, tried on seeded random ones. */
#include "test.h"

#include <fnmatch.h>

static size_t pick(uint64_t *seed, size_t count)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*seed >> 33) % count;
}

static const char *random_text(struct arena *mem, uint64_t *seed)
{
    static const char tricky[] = " ,\"'$`;\\[]()*#\n\t=ab";
    size_t length = pick(seed, 9);
    char *text = arena_alloc(mem, length + 1);
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(pick(seed, 4) ? tricky[pick(seed, strlen(tricky))]
                                       : (char)(1 + pick(seed, 255)));
    return text;
}

static void any_bytes_round_trip_through_each_carrier(void **state)
{
    struct arena *mem = *state;
    uint64_t seed = 1;
    for (int round = 0; round < 5000; round++) {
        const char *text = text_format(mem, "X=%s", random_text(mem, &seed));
        assert_string_equal(shell_split(mem, shell_quote(mem, text)).words.at[0], text);
        for (enum carrier carrier = CARRIER_HOST; carrier <= CARRIER_TOOL; carrier++) {
            const char *written = carrier_write(mem, carrier, text);
            if (!written) {
                assert_true(carrier >= CARRIER_DIR && strpbrk(text, "'\""));
                continue;
            }
            struct reading reading = carrier_read(mem, carrier, written);
            if (reading.items.count != 1 || !equal(reading.items.at[0], text) || reading.garbled)
                fail_msg("carrier %d: <%s> was written <%s>", carrier, text, written);
        }
    }
}

static struct strings random_command(struct arena *mem, uint64_t *seed)
{
    static const char *const pieces[] = {"-c",
                                         "-dc",
                                         "-ptx",
                                         "-E",
                                         "-lib",
                                         "-dlto",
                                         "-rdc=true",
                                         "b.cpp",
                                         "c.o",
                                         "d.a",
                                         "e.C",
                                         "-lm",
                                         "-o out",
                                         "-x cu",
                                         "-O2",
                                         "-Os",
                                         "-O",
                                         "-std=c++14",
                                         "-std=gnu++17",
                                         "-std=c99",
                                         "-Wall",
                                         "-Werror",
                                         "-flto",
                                         "-fPIC",
                                         "-g3",
                                         "-MD",
                                         "-iquote inc",
                                         "-isysteminc",
                                         "-rdynamic",
                                         "-z now",
                                         "-Wl,--whole-archive",
                                         "-Wl,--start-group",
                                         "-Xlinker --as-needed",
                                         "-Xcompiler -Wl,-z,now",
                                         "-Xcompiler -std=c++20",
                                         "-Xcompiler -Wall,-fopenmp",
                                         "'-O1 -g'",
                                         "''",
                                         "-Xopencc x",
                                         "-arch=sm_20",
                                         "-arch=sm_80",
                                         "-arch=8.6",
                                         "-arch=native",
                                         "-arch=sm_90a",
                                         "-arch=sm_999",
                                         "-code=sm_90",
                                         "-gencode arch=compute_35,code=sm_35",
                                         "-gencode arch=compute_86,code=sm_86",
                                         "-gencode=arch=compute_75+PTX,code=sm_75"};
    static const char *const with_text[] = {"-DX=%s",        "-Ix%sy",  "-Wl,-rpath=x%sy",
                                            "-fplugin=x%sy", "x%sy.cu", "-Xcompiler=-fx%sy"};
    struct strings args = STRINGS(mem, "a.cu");
    for (size_t count = pick(seed, 8); count > 0; count--) {
        if (pick(seed, 5))
            strings_extend(mem, &args,
                           shell_split(mem, pieces[pick(seed, COUNT_OF(pieces))]).words);
        else
            strings_add(mem, &args,
                        text_format(mem, with_text[pick(seed, COUNT_OF(with_text))],
                                    random_text(mem, seed)));
    }
    return args;
}

static void repairing_a_repaired_command_changes_nothing(void **state)
{
    static const char *const gpus[] = {"none", "9.0", "7.5,8.6", "13.0"};
    uint64_t seed = 2;
    int planned = 0;
    for (int round = 0; round < 3000; round++) {
        struct arena *mem = *state;
        struct diag err;
        struct request *request =
            fixture_request(mem, gpus[pick(&seed, COUNT_OF(gpus))], random_command(mem, &seed));
        const char *given = shell_join(mem, request->args);
        const struct plan *once = plan_build(mem, request, (struct setbacks){0}, &err),
                          *twice = NULL;
        if (once) {
            planned++;
            request->args = once->argv;
            twice = plan_build(mem, request, (struct setbacks){0}, &err);
        }
        if (once && (!twice || !equal(shell_join(mem, once->argv), shell_join(mem, twice->argv))))
            fail_msg("\n%s\n%s\n%s", given, shell_join(mem, once->argv),
                     twice ? shell_join(mem, twice->argv) : err.message);
        arena_free(mem);
    }
    assert_true(planned > 2500);
}

/* The sorted table and its links must find what a search through all patterns finds. */
static void lookup_finds_the_longest_match(void **state)
{
    struct arena *mem = *state;
    const struct rules *rules = fixture_request(mem, "none", (struct strings){0})->rules;
    const struct rule_table *table = &rules->builtin;
    uint64_t seed = 3;
    for (size_t i = 0; i < table->pattern_count * 3; i++) {
        const struct pattern *from = &table->patterns[i / 3];
        const char *word = text_format(mem, "%.*s%s", from->fixed, from->glob,
                                       i % 3 ? random_text(mem, &seed) : "");
        int longest = -1;
        for (const struct pattern *each = table->patterns;
             each < table->patterns + table->pattern_count; each++) {
            if (each->subject == from->subject &&
                table->rules[each->rule].where != WHERE_FORWARDED && each->fixed > longest &&
                fnmatch(each->glob, word, FNM_NOESCAPE) == 0)
                longest = each->fixed;
        }
        struct match match = rules_match(rules, from->subject, word, WHERE_BARE);
        assert_int_equal(match.rule ? match.pattern->fixed : -1, longest);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(any_bytes_round_trip_through_each_carrier),
                                       TEST(repairing_a_repaired_command_changes_nothing),
                                       TEST(lookup_finds_the_longest_match)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
