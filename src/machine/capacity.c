#include "machine/capacity.h"

#include "base/file.h"

#include <limits.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/param.h>
#include <unistd.h>

#define UNLIMITED (LLONG_MAX / 4)

/* The number after `label` in a file; UNLIMITED for "max", -1, or none. */
static long long number_in(struct arena *mem, const char *dir, const char *name, const char *label)
{
    const char *text = strstr(file_text(mem, text_format(mem, "%s/%s", dir, name)), label);
    if (!text)
        return UNLIMITED;
    char *end;
    text += strlen(label);
    long long number = strtoll(text, &end, 10);
    return end == text || number < 0 ? UNLIMITED : MIN(number, UNLIMITED);
}

/* A limit on any group above this process counts. In a container the top one is its own. */
static struct strings group_folders(struct arena *mem, const char *root, const char *controller)
{
    struct strings folders = {0};
    struct strings lines =
        text_split(mem, file_text(mem, text_format(mem, "%s/proc/self/cgroup", root)), "\n");
    EACH (line, lines) {
        const char *names = strchr(*line, ':'), *path = names ? strchr(++names, ':') : NULL;
        if (!path)
            continue;
        names = text_copy(mem, names, (size_t)(path++ - names));
        if (*path != '/' || (*names && !strings_have(text_split(mem, names, ","), controller)))
            continue;
        for (;; path = path_dir(mem, path)) {
            strings_add(mem, &folders,
                        text_format(mem, "%s/sys/fs/cgroup/%s%s", root, names, path));
            if (!path[1])
                break;
        }
    }
    return folders;
}

static long long cpu_quota(struct arena *mem, const char *root)
{
    long long least = UNLIMITED;
    struct strings folders = group_folders(mem, root, "cpu");
    EACH (dir, folders) {
        long long quota = number_in(mem, *dir, "cpu.max", "");
        long long period = number_in(mem, *dir, quota < UNLIMITED ? "cpu.max" : "cpu.cfs_period_us",
                                     quota < UNLIMITED ? " " : "");
        if (quota == UNLIMITED && period < UNLIMITED)
            quota = number_in(mem, *dir, "cpu.cfs_quota_us", "");
        if (quota < UNLIMITED && period > 0)
            least = MIN(least, MAX(1, (quota + period - 1) / period));
    }
    return least;
}

static long long memory_limit(struct arena *mem, const char *dir)
{
    long long hard = number_in(mem, dir, "memory.max", ""),
              soft = number_in(mem, dir, "memory.high", "");
    long long old = number_in(mem, dir, "memory.limit_in_bytes", "");
    return MIN(MIN(hard, soft), old);
}

struct capacity capacity_read(struct arena *mem, const char *root)
{
    struct capacity capacity = {.root = root};
    cpu_set_t allowed;
    CPU_ZERO(&allowed);
    sched_getaffinity(0, sizeof allowed, &allowed);
    long long quota = cpu_quota(mem, root);
    for (int cpu = 0; cpu < CPU_SETSIZE && (long long)capacity.cpus.count < quota; cpu++) {
        if (CPU_ISSET(cpu, &allowed))
            PUSH(mem, &capacity.cpus, cpu);
    }
    struct strings folders = group_folders(mem, root, "memory");
    EACH (dir, folders) {
        if (memory_limit(mem, *dir) < UNLIMITED)
            strings_add(mem, &capacity.groups, *dir);
    }
    return capacity;
}

long long capacity_free_memory(const struct capacity *capacity)
{
    struct arena mem = {0};
    long long kib = number_in(&mem, capacity->root, "proc/meminfo", "MemAvailable:");
    long long least = kib < UNLIMITED / 1024 ? kib * 1024 : UNLIMITED;
    EACH (dir, capacity->groups) {
        long long used = number_in(&mem, *dir, "memory.current", "");
        if (used == UNLIMITED)
            used = number_in(&mem, *dir, "memory.usage_in_bytes", "");
        long long reclaimable = number_in(&mem, *dir, "memory.stat", "inactive_file ");
        long long left = memory_limit(&mem, *dir) - used + reclaimable % UNLIMITED;
        if (used < UNLIMITED)
            least = MIN(least, left);
    }
    arena_free(&mem);
    return least;
}

bool capacity_has_idle_cpu(const struct capacity *capacity)
{
    struct arena mem = {0};
    const char *load = file_text(&mem, text_format(&mem, "%s/proc/loadavg", capacity->root));
    struct strings fields = text_split(&mem, load, " ");
    long runnable = fields.count > 3 ? strtol(fields.at[3], NULL, 10) : 0;
    arena_free(&mem);
    return runnable - 1 < sysconf(_SC_NPROCESSORS_ONLN);
}
