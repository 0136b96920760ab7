/* --doctor: checks each thing that a CUDA build needs, and gives the cure for what is wrong. */
#include "base/env.h"
#include "base/file.h"
#include "commands.h"
#include "report/report.h"

enum { LABEL_WIDTH = 13 };

struct doctor {
    struct context *context;
    struct page page;
    int problems;
};

static void fine(struct doctor *doctor, const char *subject, const char *text)
{
    page_row(&doctor->page, TONE_GOOD, subject, text);
}

static void remark(struct doctor *doctor, const char *subject, const char *text, const char *advice)
{
    page_row(&doctor->page, TONE_CHANGE, subject, text);
    page_detail(&doctor->page, advice);
}

static void problem(struct doctor *doctor, const char *subject, const char *text, const char *cure)
{
    page_row(&doctor->page, TONE_BAD, subject, text_format(doctor->page.mem, "PROBLEM: %s", text));
    if (cure)
        page_detail(&doctor->page, text_format(doctor->page.mem, "Cure: %s", cure));
    doctor->problems++;
}

static void check_host_compiler(struct doctor *doctor, const struct plan *plan)
{
    struct arena *mem = doctor->page.mem;
    const struct host_compiler *host = &plan->request->host;
    const struct arg *named = plan->command.last[ROLE_HOST_COMPILER];
    const char *chosen = named ? named->value : env_get(plan->request->env, "NVCC_CCBIN");
    int newest = plan->request->toolkit->newest_gcc;
    const char *too_new = text_format(
        mem, "gcc %d is too new for this toolkit, which accepts up to %d.", host->major, newest);
    if (chosen)
        fine(doctor, "host compiler", text_format(mem, "%s, as the environment says", chosen));
    else if (!host->major)
        problem(doctor, "host compiler",
                host->path ? text_format(mem, "%s cannot compile C++.", host->path)
                           : "there is no gcc on PATH.",
                "install g++, or name another compiler in NVCC_CCBIN.");
    else if (host->substitute)
        remark(doctor, "host compiler", too_new,
               text_format(mem, "snvcc uses %s in its place.", host->substitute));
    else if (host->too_new)
        problem(doctor, "host compiler", too_new,
                text_format(mem, "install g++-%d, which snvcc will then use, or a newer toolkit.",
                            newest));
    else
        fine(doctor, "host compiler", text_format(mem, "gcc %d, %s", host->major, host->path));
}

static void check_driver(struct doctor *doctor, const struct toolkit *toolkit, struct gpus found)
{
    struct arena *mem = doctor->page.mem;
    const char *text = text_format(mem, "%s, for CUDA up to %d.%d", found.driver ?: "",
                                   found.driver_cuda / 1000, found.driver_cuda % 1000 / 10);
    if (found.trouble)
        problem(doctor, "driver", text_format(mem, "it does not answer: %s.", found.trouble),
                "restart the machine if the driver was just updated; else install it again.");
    else if (!found.driver)
        remark(doctor, "driver", "none, so programs can be built here but not run.",
               "To build for another machine, name its GPUs: SNVCC_GPUS=9.0");
    else if (toolkit && found.driver_cuda / 1000 < toolkit->major)
        problem(doctor, "driver", text_format(mem, "%s, is too old for this toolkit.", text),
                text_format(mem, "update the driver, or build with CUDA %d.x.",
                            found.driver_cuda / 1000));
    else
        fine(doctor, "driver", text);
}

static void check_gpus(struct doctor *doctor, const struct plan *plan, struct gpus found)
{
    struct arena *mem = doctor->page.mem;
    EACH (service, plan->services) {
        const char *text =
            text_format(mem, "%s %s", gpu_label(mem, service->gpu), service_sentence(mem, service));
        if (service->kind == NOT_SERVED)
            problem(doctor, "GPU", text,
                    "install such a toolkit, and name its nvcc in SNVCC_NVCC.");
        else if (service->why)
            remark(doctor, "GPU", text,
                   "Machine code for it starts faster, and is often faster too.");
        else
            fine(doctor, "GPU", text);
    }
    EACH (gpu, found) {
        bool is_built_for = false;
        EACH (service, plan->services)
            is_built_for |= service->gpu.sm == gpu->sm;
        if (!is_built_for)
            remark(doctor, "GPU",
                   text_format(mem, "%s is here, but the setting gpus leaves it out.",
                               gpu_label(mem, *gpu)),
                   "Set gpus = auto to build for it.");
    }
}

static const char *first_error(struct arena *mem, struct buffer messages)
{
    struct strings lines = text_split(mem, buffer_text(messages), "\n");
    EACH (line, lines) {
        if (strstr(*line, "error") || strstr(*line, "fatal"))
            return *line;
    }
    return lines.count ? lines.at[0] : "no message";
}

static void check_kernel(struct doctor *doctor, const struct plan *plan, const char *program,
                         bool has_gpu)
{
    struct context *context = doctor->context;
    struct arena *mem = context->mem;
    struct build build = build_run(context, plan);
    if (build.outcome.status || context->signal) {
        problem(doctor, "test kernel",
                text_format(mem, "it does not build: %s", first_error(mem, build.outcome.err)),
                doctor->problems ? "mend the problems above."
                                 : "install the toolkit again, whole.");
        return;
    }
    if (!has_gpu) {
        remark(doctor, "test kernel", "builds.", "It was not run, as there is no GPU.");
        return;
    }
    struct child run = process_query(mem, STRINGS(mem, program), context->env);
    if (run.status)
        problem(doctor, "test kernel",
                text_format(mem, "it builds, but fails: %s",
                            first_error(mem, run.out.length ? run.out : run.err)),
                doctor->problems ? "mend the problems above."
                                 : "look the message up in docs/errors.md.");
    else
        fine(doctor, "test kernel",
             text_format(mem, "builds, and %s", text_trim(mem, buffer_text(run.out))));
}

static void check_machine(struct doctor *doctor)
{
    struct context *context = doctor->context;
    struct arena *mem = context->mem;
    const char *scratch = scratch_create(mem, context->env),
               *program = path_join(mem, scratch ?: "", "doctor");
    struct request *request =
        context_request(context, STRINGS(mem, context_share(context, "doctor.cu"), "-o", program));
    const struct toolkit *toolkit = request ? request->toolkit : NULL;
    const struct plan *plan =
        toolkit ? plan_build(mem, request, (struct setbacks){0}, &context->err) : NULL;
    struct gpus found = gpus_detect(mem, context->env);
    if (!plan)
        problem(doctor, "toolkit", context->err.message, NULL);
    else if (!toolkit->major)
        problem(doctor, "toolkit",
                text_format(mem, "%s does not answer as nvcc does.", toolkit->nvcc),
                "set SNVCC_NVCC to the real nvcc.");
    else
        fine(doctor, "toolkit",
             text_format(mem, "CUDA %d.%d, %s", toolkit->major, toolkit->minor, toolkit->nvcc));
    bool can_build = plan && toolkit->major;
    if (can_build)
        check_host_compiler(doctor, plan);
    check_driver(doctor, toolkit, found);
    if (can_build) {
        check_gpus(doctor, plan, found);
        check_kernel(doctor, plan, program, found.count > 0);
    }
}

int command_doctor(struct context *context, struct strings args)
{
    if (args.count) {
        diag_set(&context->err, "--doctor takes no arguments");
        return diag_print(&context->err);
    }
    struct doctor doctor = {context, page_open(context->mem, stdout, context->env), 0};
    page_heading(&doctor.page, "Settings", LABEL_WIDTH);
    if (context_load(context)) {
        report_settings(&doctor.page, &context->settings, true);
        EACH (sentence, context->settings.ignored)
            remark(&doctor, "file", *sentence, "Make it your own with chown, if you trust it.");
        page_heading(&doctor.page, "Checks", LABEL_WIDTH);
        check_machine(&doctor);
    } else {
        problem(&doctor, "settings", context->err.message, NULL);
    }
    page_heading(&doctor.page,
                 doctor.problems ? text_format(context->mem, "%d problem%s", doctor.problems,
                                               doctor.problems == 1 ? "" : "s")
                                 : "No problems",
                 0);
    return doctor.problems > 0;
}
