/* The words that the text and the JSON report share. */
#include "base/shell.h"
#include "report/report.h"

const char *const fate_names[] = {[FATE_KEPT] = "kept",
                                  [FATE_ROUTED] = "routed",
                                  [FATE_REWRITTEN] = "rewritten",
                                  [FATE_DROPPED] = "dropped",
                                  [FATE_ADDED] = "added"};

bool arg_is_shown(const struct arg *arg)
{
    return arg->role != ROLE_HOST_FLAGS || arg->fate != FATE_KEPT;
}

const char *arg_from(struct arena *mem, const struct arg *arg)
{
    const char *words = shell_join(mem, arg->given);
    bool is_forwarded = arg->parent && arg->parent->role == ROLE_HOST_FLAGS;
    return is_forwarded ? text_format(mem, "-Xcompiler %s", words) : words;
}

const char *arg_to(struct arena *mem, const struct arg *arg)
{
    if (arg->shown_as)
        return arg->shown_as;
    bool rides_with_parent = !arg->out.count && arg->fate <= FATE_ROUTED;
    return rides_with_parent ? arg_from(mem, arg) : shell_join(mem, arg->out);
}

const char *service_sentence(struct arena *mem, const struct service *service)
{
    const char *by = target_name(mem, service->by), *why = service->why ?: "";
    switch (service->kind) {
    case SERVED_NATIVELY:
        return text_format(mem, "runs machine code built for %s (%s).",
                           service->by.sm == service->gpu.sm ? "it" : "its family", by);
    case SERVED_BY_DRIVER:
        return text_format(
            mem, "runs after the driver compiles the portable code (%s) at first start, as %s", by,
            why);
    case SERVED_AT_LINK:
        return "gets its machine code when the program is linked.";
    case SERVED_BY_INPUTS:
        return service->why ? text_format(mem, "cannot run this code: %s", why)
                            : "runs what the input files hold; this command compiles no GPU code.";
    default:
        return text_format(mem, "cannot run this code: %s", why);
    }
}

struct strings pasteable_command(struct arena *mem, const struct plan *plan)
{
    struct strings words = {0}, command = plan_command(mem, plan);
    EACH (name, plan->unset)
        strings_add(mem, &words, text_format(mem, "%s=", *name));
    if (plan->assigned.count)
        strings_add(mem, &words, text_format(mem, "env %s", shell_join(mem, plan->assigned)));
    EACH (word, command)
        strings_add(mem, &words, shell_quote(mem, *word));
    return words;
}
