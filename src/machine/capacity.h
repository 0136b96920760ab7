/* capacity.h: how much of this machine a process may use, within its container's limits. */
#ifndef SNVCC_CAPACITY_H
#define SNVCC_CAPACITY_H
#include "base/text.h"

struct capacity {
    const char *root;      /* "" but for tests */
    LIST(int) cpus;        /* the numbers of those that may be used */
    struct strings groups; /* folders of the control groups that limit memory */
};

struct capacity capacity_read(struct arena *mem, const char *root);
/* Bytes that can still be taken without swapping or the out-of-memory killer. */
long long capacity_free_memory(const struct capacity *capacity);
/* Whether a CPU of the machine has nothing to run at this instant, the caller aside. */
bool capacity_has_idle_cpu(const struct capacity *capacity);

#endif
