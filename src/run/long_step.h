/* long_step.h: gcc repeats its options in one variable, which Linux limits to 128 KiB. */
#ifndef SNVCC_LONG_STEP_H
#define SNVCC_LONG_STEP_H
#include "run/graph.h"

/* Moves the preprocessor's options of each host step into a file that only it reads. */
bool shorten_steps(struct arena *mem, const struct plan *plan, const char *scratch,
                   struct graph *graph);

#endif
