/* Values of nvcc's options that break most builds, but that some need. Such a value is dropped only
 * after a failure with the message that its rule names. */
#include "plan/planner.h"

#include <fnmatch.h>

/* A pattern is written "-option=value". */
static struct strings other_items(struct arena *mem, const struct arg *arg, const char *pattern)
{
    const char *rest = after(pattern, arg->option->short_name);
    if (!rest || *rest != '=')
        return arg->items;
    struct strings others = {0};
    EACH (item, arg->items) {
        if (fnmatch(rest + 1, *item, FNM_NOESCAPE) != 0)
            strings_add(mem, &others, *item);
    }
    return others;
}

static void judge(struct planner *planner, struct arg *arg, struct match suspect)
{
    struct arena *mem = planner->mem;
    struct strings others = other_items(mem, arg, suspect.pattern->glob);
    enum carrier carrier;
    if (others.count == arg->items.count || !role_carrier(arg->role, &carrier))
        return;
    if (!strings_have(planner->plan->setbacks.blamed, suspect.rule->name)) {
        strings_add(mem, &planner->plan->suspects, suspect.rule->name);
        return;
    }
    /* protect_values() writes what is left. */
    arg_change(arg, others.count ? FATE_REWRITTEN : FATE_DROPPED, suspect.rule,
               (struct strings){0});
    arg->items = others;
    arg->garbled = arg->noted = true;
}

void drop_blamed_values(struct planner *planner)
{
    struct matches suspects =
        rules_with_role(planner->mem, planner->request->rules, ROLE_SUSPECT_VALUE);
    EACH (arg, planner->plan->command.args) {
        EACH (suspect, suspects) {
            if ((*arg)->kind == ARG_OPTION && (*arg)->option && (*arg)->items.count)
                judge(planner, *arg, *suspect);
        }
    }
}
