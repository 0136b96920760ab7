/* The report of --explain, for people. */
#include "report/report.h"

#include <sys/param.h>

enum { LABEL_WIDTH = 9 };

static const char *arg_headline(struct arena *mem, const struct arg *arg)
{
    const char *from = arg_from(mem, arg), *text = from;
    if (arg->fate == FATE_ADDED)
        text = equal(arg->rule->name, "stand-in")
                   ? text_copy(mem, arg->out.at[0], strcspn(arg->out.at[0], "="))
                   : strings_join(mem, arg->out, " ");
    else if (arg->fate == FATE_REWRITTEN)
        text = text_format(mem, "%s -> %s", from, arg_to(mem, arg));
    else if (arg->fate != FATE_DROPPED &&
             (arg->kind == ARG_HOST_FLAG || arg->kind == ARG_LINKER_FLAG))
        text = text_format(mem, "%s -> %s", from, scope_phrase(arg->scope));
    return arg->origin ? text_format(mem, "%s (from %s)", text, arg->origin) : text;
}

static bool same_reason(const struct arg *a, const struct arg *b)
{
    return a->rule == b->rule && a->fate == b->fate && equal(a->why ?: "", b->why ?: "");
}

static void print_reason(struct page *page, const struct arg *arg)
{
    if (arg && arg->rule)
        page_detail(page,
                    text_format(page->mem, "%s [%s]", arg->why ?: arg->rule->why, arg->rule->name));
}

/* A run of arguments with one reason shows it once. All that is plainly kept shares one row. */
static void print_arguments(struct page *page, const struct plan *plan)
{
    static const enum tone tones[] = {[FATE_KEPT] = TONE_PLAIN,
                                      [FATE_ROUTED] = TONE_INFO,
                                      [FATE_REWRITTEN] = TONE_CHANGE,
                                      [FATE_DROPPED] = TONE_BAD,
                                      [FATE_ADDED] = TONE_GOOD};
    struct strings kept = {0};
    page_heading(page, "Arguments", LABEL_WIDTH);
    for (int added = 0; added < 2; added++) {
        const struct arg *previous = NULL;
        EACH (each, plan->command.args) {
            const struct arg *arg = *each;
            if (!arg_is_shown(arg) || (arg->fate == FATE_ADDED) != added)
                continue;
            if (arg->fate == FATE_KEPT && arg->kind != ARG_HOST_FLAG && !arg->origin) {
                if (!arg->parent || arg->parent->role == ROLE_HOST_FLAGS)
                    strings_add(page->mem, &kept, arg_from(page->mem, arg));
                continue;
            }
            if (previous && !same_reason(previous, arg))
                print_reason(page, previous);
            page_row(page, tones[arg->fate], fate_names[arg->fate], arg_headline(page->mem, arg));
            previous = arg;
        }
        print_reason(page, previous);
    }
    if (!plan->command.args.count)
        kept = plan->argv;
    if (kept.count)
        page_row(page, TONE_PLAIN, "kept", strings_join(page->mem, kept, " "));
}

static void print_gpus(struct page *page, const struct plan *plan)
{
    static const char later[] = "Later GPUs";
    struct arena *mem = page->mem;
    size_t width = strlen(later);
    EACH (service, plan->services)
        width = MAX(width, strlen(gpu_label(mem, service->gpu)));
    page_heading(page, "GPUs", width);
    EACH (service, plan->services) {
        enum tone tone = service->kind == NOT_SERVED ? TONE_BAD
                         : service->why              ? TONE_CHANGE
                                                     : TONE_GOOD;
        page_row(page, tone, gpu_label(mem, service->gpu), service_sentence(mem, service));
    }
    if (!plan->services.count)
        page_row(page, TONE_PLAIN, "None",
                 plan->request->settings->detect_gpus
                     ? "was found. To build for another machine's, name it: SNVCC_GPUS=9.0"
                     : "is named by the setting gpus.");
    struct targets targets = plan_targets(mem, plan);
    const struct target *portable = targets_best(targets, TARGET_PTX, 9999);
    if (portable)
        page_row(page, TONE_PLAIN, later,
                 text_format(
                     mem, "run the portable code (%s), which their driver compiles at first start.",
                     target_name(mem, *portable)));
}

static void print_help(struct page *page, const struct plan *plan)
{
    const struct stand_in *orders = &plan->stand_in;
    if (!orders->toolkit_headers)
        return;
    page_heading(page, "Help for old sources, given only where they would fail without it", 0);
    struct strings names = {0};
    strings_extend(page->mem, &names, plan->scan.old_rules);
    if (orders->watch_warps || orders->watch_volatile)
        strings_add(page->mem, &names, orders->watch_warps ? "lock-step" : "volatile-warp");
    EACH (name, names)
        page_detail(page, text_format(page->mem, "%s [%s]",
                                      rules_find(plan->request->rules, *name)->why, *name));
}

/* Steps in one stage wait only for earlier stages. */
static void print_steps(struct page *page, const struct plan *plan, const struct graph *graph)
{
    struct arena *mem = page->mem;
    const char *why_not = run_left_to_nvcc(plan);
    page_heading(page, graph ? "Steps, each started as soon as its inputs exist" : "Steps", 2);
    if (!graph) {
        page_row(page, TONE_PLAIN, "1",
                 text_format(
                     mem, "nvcc runs them itself: %s.",
                     why_not ?: "it refuses this command, or has a step that snvcc does not know"));
        return;
    }
    size_t *stages = arena_alloc(mem, graph->steps.count * sizeof *stages), last = 0;
    EACH (step, graph->steps) {
        EACH (need, (*step)->needs) {
            bool is_guessed = (*step)->kind == STEP_DEVICE_COMPILE && *need == (*step)->front_end;
            if (!is_guessed)
                stages[(*step)->index] = MAX(stages[(*step)->index], stages[(*need)->index] + 1);
        }
        last = MAX(last, stages[(*step)->index]);
    }
    for (size_t stage = 0; stage <= last; stage++) {
        struct strings names = {0};
        EACH (step, graph->steps) {
            const char *name = step_title(mem, *step);
            if (stages[(*step)->index] == stage && !strings_have(names, name))
                strings_add(mem, &names, name);
        }
        page_row(page, TONE_PLAIN, text_format(mem, "%zu", stage + 1),
                 strings_join(mem, names, ", "));
    }
}

void report_settings(struct page *page, const struct settings *settings, bool with_defaults)
{
    for (const struct setting *setting = settings->values;
         setting < settings->values + SETTING_COUNT; setting++) {
        if (setting->origin || (with_defaults && *setting->text))
            page_row(page, TONE_PLAIN, setting->name,
                     text_format(page->mem, "%s (%s%s)", setting->text,
                                 setting->origin ? "from " : "default", setting->origin ?: ""));
    }
}

static void print_setup(struct page *page, const struct plan *plan, bool with_defaults)
{
    const struct toolkit *toolkit = plan->request->toolkit;
    page_heading(page, "Set-up", LABEL_WIDTH);
    page_row(page, TONE_PLAIN, "toolkit",
             toolkit->major ? text_format(page->mem, "CUDA %d.%d, %s", toolkit->major,
                                          toolkit->minor, toolkit->nvcc)
                            : text_format(page->mem,
                                          "%s, which does not describe itself as nvcc does, so it "
                                          "gets the arguments unchanged",
                                          toolkit->nvcc));
    report_settings(page, plan->request->settings, with_defaults);
    EACH (note, plan->notes) {
        if (note->is_warning)
            page_row(page, TONE_CHANGE, "warning", note->text);
    }
}

void report_text(struct page *page, const struct plan *plan, const struct graph *graph,
                 bool is_sample)
{
    print_setup(page, plan, is_sample);
    if (!is_sample)
        print_arguments(page, plan);
    if (plan->mode != ROLE_QUERY)
        print_gpus(page, plan);
    if (is_sample) {
        page_heading(page, "A compile that names no target gets", 0);
        page_detail(
            page,
            strings_join(page->mem, targets_names(page->mem, plan_targets(page->mem, plan)), ", "));
        return;
    }
    print_help(page, plan);
    if (plan->mode != ROLE_QUERY)
        print_steps(page, plan, graph);
    page_heading(page, "Command", 0);
    page_command(page, pasteable_command(page->mem, plan));
}
