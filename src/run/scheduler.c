#include "run/scheduler.h"

#include "base/env.h"
#include "base/file.h"
#include "run/depfile.h"
#include "run/job.h"
#include "run/slots.h"
#include "run/trace.h"

#include <unistd.h>

enum { STUB_POLL_MS = 2, SLOT_POLL_MS = 10, MEMORY_POLL_MS = 50 };

struct scheduler {
    struct jobs jobs;
    struct arena *mem;
    struct watch *watch;
    struct slots slots;
    size_t accepted; /* the steps before this one have all succeeded */
    size_t end;      /* no step from here on matters: one past the first failure */
    bool wants_slot, to_terminal;
    LIST(struct trace_span) spans;
};

#define EACH_OPEN_JOB(job, scheduler)                                                              \
    for (struct job * (job) = (scheduler)->jobs.at + (scheduler)->accepted;                        \
         (job) < (scheduler)->jobs.at + (scheduler)->end; (job)++)

static size_t running_count(const struct scheduler *scheduler)
{
    return scheduler->watch->running.count;
}

static void reset(struct scheduler *scheduler, struct job *job)
{
    watch_cancel(scheduler->watch, &job->child);
    outputs_restore(job);
    if (job->is_early)
        early_release(job);
    job->state = JOB_WAITING;
}

static void conclude(struct scheduler *scheduler, struct job *job)
{
    job->state = job->child.status ? JOB_FAILED : JOB_DONE;
    if (job->state == JOB_DONE)
        return;
    while (scheduler->end > job->step->index + 1)
        reset(scheduler, &scheduler->jobs.at[--scheduler->end]);
}

static void fail(struct scheduler *scheduler, struct job *job, const struct diag *err)
{
    buffer_format(scheduler->mem, &job->child.err, "snvcc: error: %s\n", err->message);
    job->child.status = job->child.status ?: 1;
    conclude(scheduler, job);
}

static int free_lane(const struct scheduler *scheduler)
{
    for (int lane = 0;; lane++) {
        bool is_taken = false;
        EACH (child, scheduler->watch->running)
            is_taken |= ((const struct job *)*child)->lane == lane;
        if (!is_taken)
            return lane;
    }
}

static void launch(struct scheduler *scheduler, struct job *job)
{
    struct diag err;
    job->state = JOB_RUNNING;
    if (!watch_start(scheduler->watch, &job->child, &err))
        fail(scheduler, job, &err);
    EACH (child, scheduler->watch->running)
        ((struct job *)*child)->had_company |= running_count(scheduler) > 1;
}

static void start(struct scheduler *scheduler, struct job *job, bool early)
{
    const struct jobs *jobs = &scheduler->jobs;
    job->child = (struct child){job->argv, jobs->graph->env, CAPTURE_BOTH, scheduler->to_terminal,
                                .input = "/dev/null"};
    if (job->step->kind == STEP_DEVICE_COMPILE && jobs->run->line_flush &&
        scheduler->slots.limit > 1)
        job->child.env =
            env_with_item(scheduler->mem, job->child.env, "LD_PRELOAD", jobs->run->line_flush);
    if (early)
        early_prepare(jobs, job);
    else
        early_undo(jobs, job);
    outputs_save(jobs, job);
    job->lane = free_lane(scheduler);
    job->started = trace_now();
    job->had_company = false;
    launch(scheduler, job);
}

static void record_span(struct scheduler *scheduler, const struct job *job)
{
    PUSH(scheduler->mem, &scheduler->spans,
         {step_title(scheduler->mem, job->step), job->step->source, job->lane, job->started,
          trace_now()});
}

static void on_end(struct scheduler *scheduler, struct job *job)
{
    if (job->is_early && early_continue(&scheduler->jobs, job)) {
        launch(scheduler, job);
        return;
    }
    record_span(scheduler, job);
    if (job->child.killed_by == SIGKILL && job->had_company) {
        /* Most likely the out-of-memory killer, which nvcc's one step at a time might have escaped.
         */
        scheduler->slots.limit = 1;
        job->never_early = true;
        reset(scheduler, job);
    } else if (job->is_early) {
        job->state = JOB_UNCONFIRMED;
    } else {
        conclude(scheduler, job);
    }
}

static bool is_ready(const struct jobs *jobs, const struct job *job)
{
    for (size_t i = job->step->needs.count; i > 0; i--) {
        if (job_of(jobs, job->step->needs.at[i - 1])->state != JOB_DONE)
            return false;
    }
    return true;
}

static void write_dependencies(struct scheduler *scheduler, struct job *job)
{
    struct diag err;
    if (depfile_write(scheduler->mem, scheduler->jobs.plan, job->step, &err))
        conclude(scheduler, job);
    else
        fail(scheduler, job, &err);
}

static void settle_guesses(struct scheduler *scheduler)
{
    EACH_OPEN_JOB (job, scheduler) {
        if (!job->is_early || (job->state != JOB_RUNNING && job->state != JOB_UNCONFIRMED))
            continue;
        enum guess guess = early_check(&scheduler->jobs, job);
        if (guess == GUESS_WRONG)
            reset(scheduler, job);
        else if (guess == GUESS_RIGHT && job->state == JOB_UNCONFIRMED)
            conclude(scheduler, job);
    }
}

/* A dependency file is written in its turn, as several steps may write the same one. */
static void accept_in_order(struct scheduler *scheduler)
{
    EACH_OPEN_JOB (job, scheduler) {
        if (job->step->kind == STEP_DEPENDENCIES && job->state == JOB_WAITING)
            write_dependencies(scheduler, job);
        if (job->state != JOB_DONE)
            break;
        if (job->is_early)
            early_release(job);
        outputs_accept(job);
        scheduler->accepted++;
    }
}

/* A compile that waits for its fatbin must not hold up the steps that make it. */
static bool take_slot(struct scheduler *scheduler)
{
    size_t working = 0;
    EACH (child, scheduler->watch->running)
        working += !((const struct job *)*child)->gate_is_shut;
    if (slots_take(&scheduler->slots, working ? running_count(scheduler) : 0))
        return true;
    scheduler->wants_slot = true;
    return false;
}

/* Nothing but a link waits for these, so the last few are best left to fill the slots at the end.
 */
static bool defers_cuda_compiles(const struct scheduler *scheduler)
{
    size_t waiting = 0;
    EACH_OPEN_JOB (job, scheduler)
        waiting += job->state == JOB_WAITING && job->step->kind == STEP_CUDA_COMPILE;
    return waiting <= scheduler->slots.limit;
}

/* In nvcc's order, which finds errors soonest; then the compiles that are early or deferred. */
static void start_ready(struct scheduler *scheduler)
{
    const struct jobs *jobs = &scheduler->jobs;
    bool defers = defers_cuda_compiles(scheduler);
    scheduler->wants_slot = false;
    for (int round = 0; round < 2; round++) {
        EACH_OPEN_JOB (job, scheduler) {
            if (job->state != JOB_WAITING || job->step->kind == STEP_DEPENDENCIES)
                continue;
            bool ready = is_ready(jobs, job);
            bool goes_last = job->step->kind == STEP_CUDA_COMPILE && (defers || !ready);
            if (goes_last != (round == 1) || !(ready || early_may_start(jobs, job)))
                continue;
            if (!take_slot(scheduler))
                return;
            start(scheduler, job, !ready);
        }
    }
}

static void relieve_memory(struct scheduler *scheduler)
{
    if (!slots_are_overdrawn(&scheduler->slots, running_count(scheduler)))
        return;
    struct job *latest = (struct job *)scheduler->watch->running.at[0];
    EACH (child, scheduler->watch->running)
        latest = (struct job *)*child > latest ? (struct job *)*child : latest;
    reset(scheduler, latest);
    scheduler->slots.limit = running_count(scheduler);
}

static int wait_limit(const struct scheduler *scheduler)
{
    if (scheduler->wants_slot && running_count(scheduler) < scheduler->slots.limit)
        return SLOT_POLL_MS;
    EACH_OPEN_JOB (job, scheduler) {
        if (!scheduler->wants_slot && job->state == JOB_WAITING &&
            early_needs_polling(&scheduler->jobs, job))
            return STUB_POLL_MS;
    }
    return running_count(scheduler) > 1 ? MEMORY_POLL_MS : -1;
}

static bool is_over(const struct scheduler *scheduler)
{
    return scheduler->watch->signal || scheduler->accepted == scheduler->end ||
           scheduler->jobs.at[scheduler->accepted].state == JOB_FAILED;
}

static void run_all(struct scheduler *scheduler)
{
    while (!is_over(scheduler)) {
        slots_keep(&scheduler->slots, running_count(scheduler));
        start_ready(scheduler);
        slots_keep(&scheduler->slots, running_count(scheduler));
        accept_in_order(scheduler);
        struct child *ended =
            running_count(scheduler) ? watch_next(scheduler->watch, wait_limit(scheduler)) : NULL;
        if (ended)
            on_end(scheduler, (struct job *)ended);
        else
            relieve_memory(scheduler);
        settle_guesses(scheduler);
    }
}

/* The host half holds the stub of one target, so its failure may be that target's doing. */
static struct failure blame(const struct step *step)
{
    if (step->target.from.sm || step->target.code.sm)
        return (struct failure){STAGE_DEVICE, step->target, NULL};
    if (step->kind == STEP_HOST_PREPROCESS || step->kind == STEP_FRONT_END ||
        step->kind == STEP_HOST_COMPILE || step->kind == STEP_DEPENDENCIES)
        return (struct failure){.stage = STAGE_HOST};
    return (struct failure){.stage = step->kind >= STEP_LINK_STUB ? STAGE_LINK : STAGE_UNKNOWN};
}

static struct outcome gather(struct scheduler *scheduler)
{
    struct arena *mem = scheduler->mem;
    const struct graph *graph = scheduler->jobs.graph;
    struct outcome outcome = {.err = graph->warnings, .program = graph->program};
    outcome.program_env =
        env_with(mem, graph->env, "TMPDIR", env_get(scheduler->jobs.plan->request->env, "TMPDIR"));
    for (const struct job *job = scheduler->jobs.at; job < scheduler->jobs.at + scheduler->end;
         job++) {
        buffer_add(mem, &outcome.out, buffer_text(job->child.out), job->child.out.length);
        buffer_add(mem, &outcome.err, buffer_text(job->child.err), job->child.err.length);
        if (job->state != JOB_FAILED)
            continue;
        if (job->child.killed_by)
            buffer_format(mem, &outcome.err, "nvcc error   : '%s' died due to signal %d\n",
                          path_base(job->argv.at[job->step->tool_at]), job->child.killed_by);
        outcome.status = job->child.status;
        outcome.failure = blame(job->step);
    }
    return outcome;
}

struct outcome schedule(const struct run *run, const struct plan *plan, const struct graph *graph)
{
    size_t count = graph->steps.count;
    struct scheduler scheduler = {
        .jobs = {run, plan, graph, arena_alloc(run->mem, count * sizeof(struct job)), count},
        .mem = run->mem,
        .watch = run->watch,
        .end = count,
        .to_terminal = isatty(STDERR_FILENO)};
    for (size_t i = 0; i < count; i++)
        scheduler.jobs.at[i] =
            (struct job){.step = graph->steps.at[i], .argv = graph->steps.at[i]->argv};
    slots_open(run->mem, &scheduler.slots, plan->request->env, plan->request->settings->jobs);
    run_all(&scheduler);
    watch_stop_all(run->watch);
    EACH_OPEN_JOB (job, &scheduler) {
        if (job->is_early)
            early_release(job);
        outputs_restore(job);
    }
    slots_close(&scheduler.slots);
    trace_append(run->mem, plan, scheduler.spans.at, scheduler.spans.count);
    return gather(&scheduler);
}
