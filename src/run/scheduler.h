/* scheduler.h: runs each step as soon as its inputs exist and a slot is free. */
#ifndef SNVCC_SCHEDULER_H
#define SNVCC_SCHEDULER_H
#include "run/graph.h"

/* The outcome is nvcc's: that of the first step to fail in nvcc's order, with the messages of the
 * steps up to it, and no files from the steps after it. */
struct outcome schedule(const struct run *run, const struct plan *plan, const struct graph *graph);

#endif
