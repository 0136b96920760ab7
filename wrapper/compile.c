/* snvcc in nvcc's place. */
#include "base/file.h"
#include "commands.h"
#include "plan/messages.h"
#include "report/report.h"
#include "run/trace.h"

#include <errno.h>
#include <time.h>
#include <unistd.h>

static void append_log(struct context *context, const struct plan *plan, int status,
                       long long started)
{
    struct arena *mem = context->mem;
    json_t *entry = report_json(mem, plan, NULL);
    json_object_del(entry, "steps");
    json_object_del(entry, "settings");
    json_object_update_new(entry, json_pack("{sI so so si sI}", "time", (json_int_t)time(NULL),
                                            "cwd", json_text(path_real(mem, ".")), "given",
                                            json_texts(plan->request->args), "status", status,
                                            "milliseconds", (trace_now() - started) / 1000));
    if (!file_append(context->settings.log, json_finish(mem, entry, JSON_COMPACT)))
        notes_say(&context->notes,
                  (struct note){true,
                                text_format(mem, "cannot write the log %s: %s",
                                            context->settings.log, strerror(errno)),
                                NULL});
}

/* What cannot be helped keeps the compiler's error, and gets a line on what replaced it. */
static void give_hints(struct context *context, const char *diagnostics)
{
    struct matches matches = messages_match(context->mem, &context->rules, diagnostics);
    EACH (match, matches) {
        if (match->rule->warn && !context->settings.quiet)
            fprintf(stderr, "snvcc: note: %s [%s]\n", match->rule->warn, match->rule->name);
    }
}

static bool write_output(struct context *context, const struct build *build)
{
    const struct plan *plan = build->plan;
    bool ok = write_all(STDOUT_FILENO, buffer_text(build->outcome.out), build->outcome.out.length);
    if (!ok || !plan || !plan->request->behind_cache || build->outcome.status)
        return ok;
    const struct arg *output = plan->command.last[ROLE_OUTPUT];
    const char *line = cache_fingerprint(context, plan);
    return output ? file_append(output->items.at[0], line)
                  : write_all(STDOUT_FILENO, line, strlen(line));
}

static int finish(struct context *context, struct build build, long long started)
{
    const struct plan *plan = build.plan;
    if (context->signal && !build.outcome.killed_by)
        return 128 + context->signal;
    if (plan && context->settings.explain && plan->mode != ROLE_QUERY &&
        !plan->request->behind_cache) {
        struct page page = page_open(context->mem, stderr, context->env);
        report_text(&page, plan, NULL, false);
    }
    if (plan) {
        /* A build that fails whatever the targets has nothing to say about them. */
        EACH (note, plan->notes) {
            if (!build.outcome.status || !equal(note->rule ?: "", "failed-target"))
                notes_say(&context->notes, *note);
        }
    }
    int status = build.outcome.status;
    if (!write_output(context, &build)) {
        perror("snvcc: error: cannot write the output");
        status = status ?: 1;
    }
    notes_relay(&context->notes, build.outcome.err);
    if (status)
        give_hints(context, buffer_text(build.outcome.err));
    if (plan && context->settings.log)
        append_log(context, plan, status, started);
    if (status == 0 && build.outcome.program.count)
        return process_replace(context->mem, build.outcome.program, build.outcome.program_env);
    return status;
}

int command_compile(struct context *context, struct strings args)
{
    long long started = trace_now();
    struct request *request = context_request(context, args);
    if (request)
        request->behind_cache = strings_have(args, "-E") && is_called_by_cache(context->mem);
    const struct plan *plan =
        request ? plan_build(context->mem, request, (struct setbacks){0}, &context->err) : NULL;
    if (!plan)
        return diag_print(&context->err);
    if (plan->mode == ROLE_QUERY && !context->settings.log)
        return process_replace(context->mem, plan_command(context->mem, plan), context->env);
    notes_count_call(&context->notes);
    return finish(context, build_run(context, plan), started);
}
