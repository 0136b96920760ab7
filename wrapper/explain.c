/* --explain, --rules and --help: the commands that only tell. */
#include "base/file.h"
#include "base/version.h"
#include "commands.h"
#include "report/report.h"

/* Asks nvcc for the steps with --dryrun, which compiles nothing. */
static bool find_steps(struct context *context, const struct plan *plan, struct graph *graph)
{
    if (run_left_to_nvcc(plan))
        return false;
    struct arena temporary = {0};
    struct watch watch;
    watch_open(context->mem, &watch);
    struct run run = {context->mem, &watch, .scratch = scratch_create(&temporary, context->env)};
    bool found = run.scratch && graph_build(&run, plan, graph);
    arena_free(&temporary);
    watch_close(&watch);
    context->signal = watch.signal;
    return found;
}

int command_explain(struct context *context, struct strings args)
{
    struct arena *mem = context->mem;
    bool is_sample = !args.count;
    struct request *request =
        context_request(context, is_sample ? STRINGS(mem, "-c", "/dev/null/any.cu") : args);
    const struct plan *plan =
        request ? plan_build(mem, request, (struct setbacks){0}, &context->err) : NULL;
    if (!plan)
        return diag_print(&context->err);
    struct graph steps;
    const struct graph *graph = !is_sample && find_steps(context, plan, &steps) ? &steps : NULL;
    if (context->as_json) {
        json_t *report = report_json(mem, plan, graph);
        if (is_sample)
            json_object_update_new(report, json_pack("{s[] ss}", "argv", "command", ""));
        fputs(json_finish(mem, report, JSON_INDENT(2)), stdout);
    } else {
        struct page page = page_open(mem, stdout, context->env);
        report_text(&page, plan, graph, is_sample);
    }
    return 0;
}

int command_rules(struct context *context, struct strings args)
{
    struct arena *mem = context->mem;
    if (!context_load(context))
        return diag_print(&context->err);
    struct page page = page_open(mem, stdout, context->env);
    if (context->as_json) {
        fputs(json_finish(mem, report_rules_json(mem, &context->rules), JSON_INDENT(2)), stdout);
        return 0;
    }
    if (!args.count)
        report_rule_list(&page, &context->rules);
    EACH (name, args) {
        const struct rule *rule = rules_find(&context->rules, *name);
        if (!rule) {
            struct strings names = rules_names(mem, &context->rules);
            diag_set(&context->err, "there is no rule '%s'; %s", *name,
                     text_suggest(mem, *name, names.at, names.count));
            return diag_print(&context->err);
        }
        report_rule(&page, &context->rules, rule);
    }
    return 0;
}

int command_help(struct context *context, struct strings args)
{
    printf("snvcc %s: a drop-in front end for nvcc\n\n"
           "  snvcc ARGS                      repair ARGS and run the real nvcc\n"
           "  snvcc --explain[=json] [ARGS]   show what would be done; compile nothing\n"
           "  snvcc --exec COMMAND...         run a build so that its nvcc calls come here\n"
           "  snvcc --inspect[=json] FILE...  tell whether a binary runs on each GPU\n"
           "  snvcc --doctor                  check toolkit, compiler, driver and GPUs\n"
           "  snvcc --rules[=json] [NAME]     list the rules, or show one\n\n"
           "Settings are SNVCC_GPUS, SNVCC_TARGETS, SNVCC_JOBS and more: see man snvcc.\n"
           "nvcc's own help follows.\n",
           snvcc_version);
    fflush(stdout);
    struct request *request = context_request(context, args);
    if (!request)
        return diag_print(&context->err);
    return process_replace(context->mem, STRINGS(context->mem, request->toolkit->nvcc, "--help"),
                           context->env);
}
