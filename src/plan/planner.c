#include "plan/planner.h"

#include <stdlib.h>

const struct rule *planner_rule(const struct planner *planner, const char *name)
{
    return rules_enabled(planner->request->rules, name);
}

struct arg *planner_add(struct planner *planner, const struct rule *rule, struct strings words)
{
    struct arg *arg = NEW(planner->mem, struct arg);
    arg_change(arg, FATE_ADDED, rule, words);
    struct command *command = &planner->plan->command;
    struct arg **slot = PUSH(planner->mem, &command->args, arg);
    size_t first = 0;
    while (first + 1 < command->args.count && command->args.at[first]->fate == FATE_ADDED)
        first++;
    for (; slot > command->args.at + first; slot--)
        slot[0] = slot[-1];
    return *slot = arg;
}

void planner_warn(struct planner *planner, const struct rule *rule, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *text = text_vformat(planner->mem, format, values);
    va_end(values);
    PUSH(planner->mem, &planner->plan->notes, {true, text, rule ? rule->name : NULL});
}

struct strings planner_items(const struct planner *planner, enum role role)
{
    struct strings items = {0};
    EACH (arg, planner->plan->command.args) {
        if (arg_is(*arg, role))
            strings_extend(planner->mem, &items, (*arg)->items);
    }
    return items;
}

const char *planner_lookup(const struct planner *planner, const struct rule *rule, int number,
                           int *found)
{
    const char *value = NULL;
    struct strings pairs = text_split(planner->mem, rule && rule->to ? rule->to : "", " ");
    EACH (pair, pairs) {
        char *rest;
        long key = strtol(*pair, &rest, 10);
        if (key <= number && *rest == '=') {
            *found = (int)key;
            value = rest + 1;
        }
    }
    return value;
}

void gencodes_add(struct arena *mem, struct gencodes *list, struct gencode gencode)
{
    EACH (known, *list) {
        if (target_equal(known->code, gencode.code) && target_equal(known->from, gencode.from))
            return;
    }
    PUSH(mem, list, gencode);
}

const struct target *native_target(const struct planner *planner, int sm)
{
    const struct target *best = NULL;
    EACH (target, planner->toolkit->targets) {
        if (target->kind == TARGET_SASS && !target->suffix && target_runs_on(*target, sm))
            best = target;
    }
    return best;
}
