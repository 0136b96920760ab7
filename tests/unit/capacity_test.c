/* A container's limits, read from a copy of the files that the kernel would show. */
#include "base/file.h"
#include "run/slots.h"
#include "test.h"

#include <sys/stat.h>

static const char *machine(struct arena *mem, struct strings names_and_texts)
{
    const char *root = scratch_create(mem, STRINGS(mem, "TMPDIR=/tmp"));
    for (size_t i = 0; i < names_and_texts.count; i += 2) {
        char *path = text_format(mem, "%s/%s", root, names_and_texts.at[i]);
        for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/'));)
            mkdir(text_copy(mem, path, (size_t)(slash - path)), 0700);
        assert_true(file_append(path, names_and_texts.at[i + 1]));
    }
    return root;
}

static void limits_of_a_parent_group_count(void **state)
{
    struct arena *mem = *state;
    struct capacity capacity = capacity_read(
        mem, machine(mem, STRINGS(mem, "proc/self/cgroup", "0::/job/step\n", "proc/meminfo",
                                  "MemAvailable: 9000000 kB\n", "sys/fs/cgroup/job/step/cpu.max",
                                  "max 100000\n", "sys/fs/cgroup/job/cpu.max", "50000 100000\n",
                                  "sys/fs/cgroup/job/memory.max", "1000\n",
                                  "sys/fs/cgroup/job/memory.current", "700\n",
                                  "sys/fs/cgroup/job/memory.stat", "anon 5\ninactive_file 100\n")));
    assert_int_equal(capacity.cpus.count, 1);
    assert_int_equal(capacity_free_memory(&capacity), 400);
}

static void first_version_groups_count(void **state)
{
    struct arena *mem = *state;
    struct capacity capacity = capacity_read(
        mem, machine(mem, STRINGS(mem, "proc/self/cgroup", "4:memory:/\n2:cpu,cpuacct:/\n",
                                  "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "100000\n",
                                  "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n",
                                  "sys/fs/cgroup/memory/memory.limit_in_bytes", "1000\n",
                                  "sys/fs/cgroup/memory/memory.usage_in_bytes", "250\n")));
    assert_int_equal(capacity.cpus.count, 1);
    assert_int_equal(capacity_free_memory(&capacity), 750);
}

static bool second_step_starts(struct arena *mem, int jobs, const char *memory, const char *load)
{
    struct slots slots;
    slots_open(mem, &slots, STRINGS(mem, "A=b"), jobs);
    slots.capacity.root = machine(mem, STRINGS(mem, "proc/meminfo", memory, "proc/loadavg", load));
    slots.capacity.groups.count = 0;
    assert_true(slots_take(&slots, 0));
    bool starts = slots_take(&slots, 1);
    assert_int_equal(slots_are_overdrawn(&slots, 2), strstr(memory, " 1000 ") != NULL);
    slots_close(&slots);
    return starts;
}

static void further_steps_need_memory_and_an_idle_cpu(void **state)
{
    const char *plenty = "MemAvailable: 9000000 kB\n", *busy = "0 0 0 5000/6000 1\n";
    assert_true(second_step_starts(*state, 4, plenty, busy));
    assert_false(second_step_starts(*state, 0, plenty, busy));
    assert_false(second_step_starts(*state, 4, "MemAvailable: 1000 kB\n", "0 0 0 1/6 1\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(limits_of_a_parent_group_count),
                                       TEST(first_version_groups_count),
                                       TEST(further_steps_need_memory_and_an_idle_cpu)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
