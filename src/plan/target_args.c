/* Writes the chosen targets as nvcc's options, leaving untouched what the user wrote well. */
#include "plan/planner.h"

/* One option for each virtual target, in the order of first use. */
static struct strings gencode_options(struct arena *mem, const char *option,
                                      struct gencodes gencodes)
{
    struct strings options = {0};
    struct targets done = {0};
    EACH (first, gencodes) {
        if (targets_have(done, first->from))
            continue;
        targets_add(mem, &done, first->from);
        struct strings codes = {0};
        EACH (gencode, gencodes) {
            if (target_equal(gencode->from, first->from))
                strings_add(mem, &codes, target_name(mem, gencode->code));
        }
        strings_add(
            mem, &options,
            text_format(mem, codes.count > 1 ? "%s=arch=%s,code=[%s]" : "%s=arch=%s,code=%s",
                        option, target_name(mem, first->from), strings_join(mem, codes, ",")));
    }
    return options;
}

/* A cubin is for one GPU, and under -dlto nvcc takes a target only as -arch. */
static struct strings options_for(const struct planner *planner, struct gencodes gencodes)
{
    const struct plan *plan = planner->plan;
    struct arena *mem = planner->mem;
    if (gencodes.count && plan->mode == ROLE_CUBIN_OUTPUT)
        gencodes.count = 1;
    if (gencodes.count && takes_one_target(plan) && plan->command.last[ROLE_LTO] &&
        planner->wishes.count <= 1)
        return STRINGS(mem, text_format(mem, "-arch=%s", target_name(mem, gencodes.at[0].code)));
    /* ccache takes -gencode for a debug flag, and then shares nothing between folders. */
    return gencode_options(mem, plan_uses_launcher(plan) ? "--generate-code" : "-gencode",
                           gencodes);
}

static const char *code_names(const struct planner *planner, struct gencodes gencodes)
{
    struct targets sass = {0}, all = {0};
    EACH (gencode, gencodes) {
        targets_add(planner->mem, &all, gencode->code);
        if (gencode->code.kind == TARGET_SASS)
            targets_add(planner->mem, &sass, gencode->code);
    }
    return strings_join(planner->mem, targets_names(planner->mem, sass.count ? sass : all), ", ");
}

static void rewrite_wish(struct planner *planner, const struct wish *wish, struct gencodes added)
{
    struct arg *arg = wish->args.at[0];
    if (arg->fate != FATE_REWRITTEN)
        return;
    arg->out = options_for(planner, wish->live);
    struct gencodes shown = wish->live.count ? wish->live : added;
    EACH (part, wish->args) {
        if (shown.count)
            (*part)->shown_as = code_names(planner, shown);
        else
            (*part)->fate = FATE_DROPPED;
    }
}

/* After the named ones, so that errors in those come first. */
static void place_after_wishes(struct planner *planner, struct arg *added)
{
    struct command *command = &planner->plan->command;
    size_t from = 0, to = 0;
    for (size_t i = 0; i < command->args.count; i++) {
        enum role role = command->args.at[i]->role;
        from = command->args.at[i] == added ? i : from;
        to = role == ROLE_ARCH || role == ROLE_CODE || role == ROLE_GENCODE ? i : to;
    }
    for (; from < to; from++)
        command->args.at[from] = command->args.at[from + 1];
    command->args.at[from] = added;
    added->role = ROLE_GENCODE;
}

/* nvcc's default need not be spelt out while it is the only target. */
static bool is_only_default(struct gencodes added, const struct plan *plan)
{
    EACH (gencode, added) {
        if (!equal(gencode->rule->name, "default-target"))
            return false;
    }
    return added.count == 2 && plan->gencodes.count == 2;
}

void write_targets(struct planner *planner)
{
    struct gencodes added = {0};
    EACH (gencode, planner->plan->gencodes) {
        if (gencode->rule)
            PUSH(planner->mem, &added, *gencode);
    }
    EACH (wish, planner->wishes)
        rewrite_wish(planner, wish, added);
    if (is_only_default(added, planner->plan))
        return;
    for (size_t first = 0, end = 0; first < added.count; first = end) {
        while (end < added.count && added.at[end].rule == added.at[first].rule)
            end++;
        struct gencodes run = {added.at + first, end - first, end - first};
        place_after_wishes(planner, planner_add(planner, run.at->rule, options_for(planner, run)));
    }
}
