/* graph.h: nvcc's own steps, from its --dryrun, and which of them wait for which. */
#ifndef SNVCC_GRAPH_H
#define SNVCC_GRAPH_H
#include "run/run.h"

enum step_kind {
    STEP_HOST_PREPROCESS,
    STEP_DEVICE_PREPROCESS,
    STEP_FRONT_END,      /* cudafe++: the host half of a .cu file, as C++ */
    STEP_DEVICE_COMPILE, /* cicc: PTX, and the stub that launches the kernels */
    STEP_ASSEMBLE,       /* ptxas */
    STEP_FATBIN,
    STEP_CUDA_COMPILE, /* the host half, with the stub and the fatbin */
    STEP_HOST_COMPILE,
    STEP_DEVICE_LINK,
    STEP_LINK_STUB,
    STEP_DEPENDENCIES, /* done by nvcc itself, so by snvcc here */
    STEP_LINK,
    STEP_ARCHIVE,
    STEP_KIND_COUNT
};

struct step;
struct steps {
    struct step **at;
    size_t count, capacity;
};

struct step {
    enum step_kind kind;
    size_t index;        /* in nvcc's order */
    struct strings argv; /* for STEP_DEPENDENCIES, just the file to write */
    size_t tool_at;      /* where the real command starts, behind a stand-in */
    struct strings writes;
    struct steps needs;
    struct gencode target; /* a part that the step does not have has sm 0 */
    const char *source;    /* that it works on, or "" */
    /* Of a device compile: its front end. Of a CUDA compile: all three. */
    struct step *front_end, *stub_maker, *fatbin;
};

struct graph {
    struct steps steps;
    struct strings env;
    struct buffer warnings; /* nvcc's own */
    struct strings program; /* under -run */
};

/* Asks nvcc for its steps. False if it refuses the command, or if a step is not understood. */
bool graph_build(const struct run *run, const struct plan *plan, struct graph *graph);
/* The parts of graph_build that start no process. */
bool steps_read(struct arena *mem, const struct plan *plan, const char *dry_run,
                struct graph *graph);
bool steps_connect(struct arena *mem, const struct plan *plan, const char *scratch,
                   struct graph *graph);

/* Such as "ptxas sm_90". */
const char *step_title(struct arena *mem, const struct step *step);
/* The word after `option`, or what follows it if `option` ends in '='; or NULL. */
const char *step_value(const struct step *step, const char *option);
/* A copy of the step's command with the value of `option` changed. */
struct strings step_with_value(struct arena *mem, const struct step *step, const char *option,
                               const char *value);

#endif
