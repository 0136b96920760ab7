/* fixture.h: plans made with no nvcc and no GPU, from what CUDA 13.0 once said of itself. */
#ifndef SNVCC_FIXTURE_H
#define SNVCC_FIXTURE_H
#include "plan/plan.h"

/* `gpus` is the setting's value. Must be called from the top of the checkout. */
struct request *fixture_request(struct arena *mem, const char *gpus, struct strings args);
/* A file in memory with these bytes, which lasts as long as `mem`. */
const char *fixture_file(struct arena *mem, const void *bytes, size_t size);

#endif
