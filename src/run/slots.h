/* slots.h: may one more step start? The first always may, as it would under nvcc. A further one
 * needs an idle CPU, spare memory and, under make -j, one of make's slots. */
#ifndef SNVCC_SLOTS_H
#define SNVCC_SLOTS_H
#include "machine/capacity.h"
#include "run/jobserver.h"

struct slots {
    struct arena *mem;
    struct capacity capacity;
    struct jobserver jobserver;
    size_t limit;
    bool is_fixed;    /* the user chose the limit, so the machine's load does not count */
    LIST(int) claims; /* on CPUs, seen by every snvcc on the machine */
};

/* `jobs` is the setting: 0 for auto. */
void slots_open(struct arena *mem, struct slots *slots, struct strings env, int jobs);
/* Takes what is needed to run `running` + 1 steps. */
bool slots_take(struct slots *slots, size_t running);
/* Returns what is not needed to run `running` steps. */
void slots_keep(struct slots *slots, size_t running);
/* Whether so little memory is left that one of the steps should give way. */
bool slots_are_overdrawn(const struct slots *slots, size_t running);
void slots_close(struct slots *slots);

#endif
