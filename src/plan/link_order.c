/* nvcc sorts a link line by kind: files, then -Xlinker, then -l. A flag such as --whole-archive
 * acts on what follows it, so from the first such flag on, libraries go by -Xlinker too. */
#include "base/file.h"
#include "plan/planner.h"

static enum role linker_role(const struct planner *planner, const char *item)
{
    return rules_role(planner->request->rules, SUBJECT_LINKER, item);
}

static bool has_item(const struct planner *planner, const struct arg *flag, enum role role)
{
    EACH (item, flag->items) {
        if (linker_role(planner, *item) == role)
            return true;
    }
    return false;
}

/* nvcc puts the whole line in one group already, and gold refuses a group inside it. */
static void remove_groups(struct planner *planner, struct arg *flag)
{
    const struct rule *rule =
        has_item(planner, flag, ROLE_GROUP) ? planner_rule(planner, "link-group") : NULL;
    if (!rule)
        return;
    struct strings kept = {0};
    EACH (item, flag->items) {
        if (linker_role(planner, *item) != ROLE_GROUP)
            strings_add(planner->mem, &kept, *item);
    }
    flag->items = kept;
    flag->garbled = true;
    arg_change(flag, FATE_ROUTED, rule, (struct strings){0});
    if (!kept.count)
        flag->shown_as = "the group that nvcc opens";
}

static bool is_library(const struct arg *arg)
{
    if (arg->kind == ARG_INPUT)
        return arg_is(arg, ROLE_ARCHIVE) || ends_with(arg->items.at[0], ".so");
    return arg_is(arg, ROLE_LIBRARY);
}

static void keep_in_place(struct planner *planner, struct arg *library, const struct rule *rule)
{
    if (library->role == ROLE_LIBRARY) {
        EACH (name, library->items)
            *name = text_format(planner->mem, "-l%s", *name);
    }
    library->kind = ARG_LINKER_FLAG;
    library->scope = SCOPE_LINK;
    library->garbled = true;
    arg_change(library, FATE_ROUTED, rule, (struct strings){0});
}

/* nvcc refuses a line with no file on it. It links this one in any case. */
static void ensure_input(struct planner *planner)
{
    bool routed = false;
    EACH (arg, planner->plan->command.args) {
        if ((*arg)->kind == ARG_INPUT && (*arg)->fate != FATE_DROPPED)
            return;
        routed |= (*arg)->kind == ARG_LINKER_FLAG && (*arg)->fate == FATE_ROUTED &&
                  (*arg)->role != ROLE_NONE;
    }
    const char *runtime = path_join(planner->mem, planner->toolkit->library_dir, "libcudadevrt.a");
    if (!routed || !is_file(runtime))
        return;
    const struct rule *rule = rules_find(planner->request->rules, "linker-input");
    planner_add(planner, rule, STRINGS(planner->mem, runtime))->why =
        "nvcc wants one file named outside -Xlinker, and it links this one anyway.";
    struct arg *language = planner->plan->command.last[ROLE_LANGUAGE];
    if (language)
        arg_drop(language, rule);
}

void order_link(struct planner *planner)
{
    struct plan *plan = planner->plan;
    const struct rule *rule = planner_rule(planner, "link-order");
    bool in_order = false, written_for_nvcc = true;
    EACH (each, plan->command.args) {
        struct arg *arg = *each;
        if (plan->mode < ROLE_RUN || arg->fate == FATE_DROPPED)
            continue;
        if (arg->kind == ARG_LINKER_FLAG) {
            written_for_nvcc &= arg->option != NULL;
            in_order |= rule && has_item(planner, arg, ROLE_POSITIONAL);
            remove_groups(planner, arg);
        } else if (in_order && is_library(arg) && !plan->setbacks.link_as_written) {
            keep_in_place(planner, arg, rule);
            plan->reorders_link = true;
        }
    }
    plan->reorders_link &= written_for_nvcc;
    ensure_input(planner);
}
