/* job.h: a step while it is being run. Not for use outside this folder. */
#ifndef SNVCC_JOB_H
#define SNVCC_JOB_H
#include "run/graph.h"

#include <sys/stat.h>

enum job_state {
    JOB_WAITING,
    JOB_RUNNING,
    JOB_UNCONFIRMED, /* ended, but it was started early and its guess is yet to be checked */
    JOB_DONE,
    JOB_FAILED,
};

/* An output as it was before a step that ran ahead of its turn. */
struct earlier_file {
    const char *path;
    const char *stamp; /* of what the path held when the step started */
    int fd;            /* of the earlier contents, or -1 */
    struct stat info;
};

struct job {
    struct child child; /* first, so that a child that has ended leads to its job */
    const struct step *step;
    struct strings argv; /* the step's, unless another job's early start has changed it */
    enum job_state state;
    bool is_early;    /* started before all that it needs was done */
    bool never_early; /* a guess has proved wrong */
    bool had_company; /* other steps ran beside it */
    int lane;
    long long started;
    LIST(struct earlier_file) earlier;
    /* Of an early CUDA compile. */
    bool makes_template, gate_is_shut;
    int gate[2];
    const char *template, *stub_stamp;
};

struct jobs {
    const struct run *run;
    const struct plan *plan;
    const struct graph *graph;
    struct job *at;
    size_t count;
};

static inline struct job *job_of(const struct jobs *jobs, const struct step *step)
{
    return &jobs->at[step->index];
}

/* early.c: starting a step before all that it needs exists, and checking the guess later. */
enum guess { GUESS_OPEN, GUESS_RIGHT, GUESS_WRONG };
bool early_may_start(const struct jobs *jobs, const struct job *job);
/* Whether only the passing of time, not a step's end, may let it start. */
bool early_needs_polling(const struct jobs *jobs, const struct job *job);
/* Sets the child's command for the early start. */
void early_prepare(const struct jobs *jobs, struct job *job);
/* After the child has ended: true if the job has set another command to run. */
bool early_continue(const struct jobs *jobs, struct job *job);
/* Gives a running job what it waits for, if that exists now. */
enum guess early_check(const struct jobs *jobs, struct job *job);
/* Ends an early start, right or wrong. */
void early_release(struct job *job);
/* Puts back the files that an early start moved, just before the job runs in the ordinary way. */
void early_undo(const struct jobs *jobs, const struct job *job);

/* outputs.c: nvcc stops at the first failure, so later steps must leave no trace. */
void outputs_save(const struct jobs *jobs, struct job *job);
void outputs_restore(struct job *job);
void outputs_accept(struct job *job);

#endif
