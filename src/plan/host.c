/* Chooses the host compiler: the user's own if one is named, else one that the toolkit accepts. */
#include "base/env.h"
#include "base/file.h"
#include "plan/planner.h"

static bool is_installed(struct planner *planner, const char *compiler)
{
    return is_directory(compiler) || path_search(planner->mem, planner->request->env, compiler);
}

static void choose_default(struct planner *planner)
{
    const struct host_compiler *host = &planner->request->host;
    const struct rule *rule = planner_rule(planner, "host-compiler-too-new");
    if (!rule || !host->substitute || planner->plan->command.last[ROLE_ANY_COMPILER])
        return;
    struct arg *arg = planner_add(
        planner, rule,
        STRINGS(planner->mem, text_format(planner->mem, "-ccbin=%s", host->substitute)));
    arg->noted = true;
    arg->why = text_format(planner->mem, "CUDA %d.%d accepts gcc up to %d, and the default is %d.",
                           planner->toolkit->major, planner->toolkit->minor,
                           planner->toolkit->newest_gcc, host->major);
}

/* nvcc before 12.9 ignores NVCC_CCBIN; as an option it counts with every toolkit. */
static bool use_variable(struct planner *planner)
{
    const char *compiler = env_get(planner->request->env, "NVCC_CCBIN");
    const struct rule *rule = planner_rule(planner, "host-compiler-variable");
    if (compiler && rule)
        planner_add(planner, rule, STRINGS(planner->mem, "-ccbin", compiler))->origin =
            "NVCC_CCBIN";
    return compiler != NULL;
}

bool choose_host_compiler(struct planner *planner)
{
    struct arg *named = planner->plan->command.last[ROLE_HOST_COMPILER];
    if (named && is_installed(planner, named->value))
        return true;
    if (named) {
        const struct rule *rule = planner_rule(planner, "host-compiler-missing");
        if (!rule)
            return true;
        if (!planner->request->foreign_build)
            return FAIL(planner->err,
                        "-ccbin %s: there is no such host compiler; install it, name another, or "
                        "run the build under snvcc --exec, which uses the default one",
                        named->value);
        EACH (arg, planner->plan->command.args) {
            if (arg_is(*arg, ROLE_HOST_COMPILER))
                arg_drop(*arg, rule);
        }
    }
    if (!use_variable(planner))
        choose_default(planner);
    return true;
}
