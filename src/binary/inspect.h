/* inspect.h: whether the GPU code in a binary runs on given GPUs, and if not, why. */
#ifndef SNVCC_INSPECT_H
#define SNVCC_INSPECT_H
#include "binary/binary.h"
#include "machine/gpus.h"

/* From best to worst. A binary is as good as its worst container. */
enum run_kind { RUNS_NATIVELY, RUNS_AFTER_JIT, CANNOT_RUN };

struct verdict {
    struct gpu gpu;
    enum run_kind kind;
    const char *why;  /* NULL if it runs natively */
    const char *cure; /* the flags that give it machine code, or NULL */
};

struct image_total {
    struct target target;
    bool relocatable;
    size_t count, bytes;
    int newest_ptx;
};

struct inspection {
    const char *path;
    struct binary binary;
    size_t judged; /* containers that count */
    LIST(struct image_total) totals;
    LIST(struct verdict) verdicts;
    bool runs_everywhere;
};

bool inspect_file(struct arena *mem, const char *path, struct gpus gpus,
                  struct inspection *inspection, struct diag *err);

#endif
