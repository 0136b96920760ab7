/* Where an option is repeated, the last one counts, as it does for gcc. */
#include "base/map.h"
#include "plan/planner.h"

/* nvcc's -O and gcc's -Os are one choice: a rule's group is named after the option's role. */
static const char *choice_made(const struct arg *arg)
{
    if (arg->kind == ARG_HOST_FLAG)
        return arg->rule && (!arg->parent || arg->parent->role != ROLE_HOST_FLAGS)
                   ? arg->rule->group
                   : NULL;
    if (!arg->option || !arg->value || arg->option->is_list || arg->role == ROLE_OPTIONS_FILE)
        return NULL;
    bool has_group = arg->role == ROLE_OPTIMIZE || arg->role == ROLE_STANDARD;
    return has_group ? role_names[arg->role] : arg->option->long_name;
}

static bool says_the_same(const struct arg *a, const struct arg *b)
{
    if (a->kind != b->kind)
        return false;
    return a->option ? equal(a->value, b->value) : equal(a->given.at[0], b->given.at[0]);
}

static bool comes_from(const struct arg *arg, const struct arg *ancestor)
{
    while (arg && arg != ancestor)
        arg = arg->parent;
    return arg != NULL;
}

void drop_repeats(struct planner *planner)
{
    const struct rule *rule = planner_rule(planner, "last-one-counts");
    struct command *command = &planner->plan->command;
    struct map winners = {0};
    for (size_t i = command->args.count; rule && i > 0; i--) {
        struct arg *arg = command->args.at[i - 1];
        const char *choice = arg->fate == FATE_DROPPED ? NULL : choice_made(arg);
        if (!choice)
            continue;
        const struct arg **winner = (const struct arg **)map_slot(planner->mem, &winners, choice);
        if (!*winner) {
            *winner = arg;
        } else if (!comes_from(*winner, arg) && !says_the_same(arg, *winner)) {
            arg_drop(arg, rule);
            arg->noted = !arg->parent || arg->parent->kind != ARG_HOST_FLAG;
            arg->why = text_format(planner->mem, "the later %s counts.",
                                   strings_join(planner->mem, (*winner)->given, "="));
        }
    }
    for (enum role role = ROLE_NONE; role < ROLE_COUNT; role++) {
        if (command->last[role] && command->last[role]->fate == FATE_DROPPED)
            command->last[role] = NULL;
    }
}
