/* gpus.h: the GPUs that a build is for. */
#ifndef SNVCC_GPUS_H
#define SNVCC_GPUS_H
#include "base/text.h"

struct gpu {
    int sm;
    const char *name; /* NULL for one that a setting names */
};

/* One entry for each compute capability, oldest first. Empty is a normal state. */
struct gpus {
    struct gpu *at;
    size_t count, capacity;
    int driver_cuda;     /* newest CUDA that the driver runs, 13000 for 13.0; 0 if unknown */
    const char *driver;  /* its version, or NULL */
    const char *trouble; /* why an installed driver gave no answer, or NULL */
};

/* Reads "8.6,9.0" or "sm_86;sm_90". Returns the item that names no GPU, or NULL if all do. */
const char *gpus_parse(struct arena *mem, const char *list, struct gpus *gpus);
/* Asks NVML, or the cache while driver and devices are unchanged. */
struct gpus gpus_detect(struct arena *mem, struct strings env);
/* "NVIDIA H100 (9.0)", or "GPU 9.0" if it has no name. */
const char *gpu_label(struct arena *mem, struct gpu gpu);

#endif
