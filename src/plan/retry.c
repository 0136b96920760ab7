/* Chooses what to try after a failure. What snvcc added must never be why a build fails. */
#include "plan/messages.h"
#include "plan/planner.h"

static bool has_optional_target(const struct plan *plan)
{
    EACH (gencode, plan->gencodes) {
        if (gencode->optional)
            return true;
    }
    return false;
}

static bool may_help(const struct plan *plan)
{
    return plan->request->settings->compat != COMPAT_OFF && plan->setbacks.help != HELP_WITHHELD;
}

bool plan_may_retry(const struct plan *plan)
{
    return plan->mode != ROLE_QUERY && !plan->command.last[ROLE_DRY_RUN] &&
           (has_optional_target(plan) || may_help(plan) || plan->reorders_link ||
            plan->suspects.count);
}

static bool is_blamed(struct gencode gencode, struct gencode blamed)
{
    return (!blamed.from.sm || target_equal(gencode.from, blamed.from)) &&
           (!blamed.code.sm || target_equal(gencode.code, blamed.code));
}

static bool is_worth_trying(struct arena *mem, const struct plan *plan)
{
    EACH (gencode, plan->gencodes) {
        EACH (blamed, plan->setbacks.failed) {
            if (is_blamed(*gencode, *blamed))
                return false;
        }
    }
    return plan->gencodes.count &&
           !strings_have(plan->setbacks.tried, strings_join(mem, plan->argv, "\n"));
}

static bool names_a_target(const struct plan *plan)
{
    EACH (gencode, plan->gencodes) {
        if (!gencode->optional)
            return true;
    }
    return false;
}

static struct plan *try_other_targets(struct arena *mem, const struct plan *plan,
                                      struct setbacks next, const struct failure *failure)
{
    bool is_host_error = failure->stage == STAGE_HOST && !plan->scan.tests_arch_list;
    if (is_host_error || failure->stage == STAGE_LINK || !has_optional_target(plan))
        return NULL;
    if (failure->stage == STAGE_DEVICE)
        PUSH(mem, &next.failed, failure->target);
    while (++next.fallback < FALLBACK_END) {
        /* With no target named, the errors for the GPU at hand are the ones that matter. */
        next.long_shot = !names_a_target(plan) && next.fallback >= WITHOUT_NATIVE;
        struct diag ignored;
        struct plan *other = plan_build(mem, plan->request, next, &ignored);
        if (other && is_worth_trying(mem, other))
            return other;
    }
    return NULL;
}

/* The pattern ends in the standard, as in "requires at least C++17". */
static const char *standard_asked_for(struct arena *mem, const struct plan *plan,
                                      const char *diagnostics)
{
    const char *glob = messages_find(mem, plan->request->rules, diagnostics, "standard-for-thrust");
    if (!glob || !strchr(glob, '+') || !plan->command.last[ROLE_STANDARD])
        return NULL;
    return text_format(mem, "c++%s", strrchr(glob, '+') + 1);
}

static bool learn_of_old_source(struct arena *mem, const struct plan *plan, const char *diagnostics,
                                struct setbacks *next)
{
    const char *standard = standard_asked_for(mem, plan, diagnostics);
    if (!plan->stand_in.lockstep && !next->lockstep &&
        (strstr(diagnostics, LOCKSTEP_NEEDED) ||
         messages_find(mem, plan->request->rules, diagnostics, "lock-step")))
        next->lockstep = true;
    else if (standard && !(next->standard && equal(next->standard, standard)))
        next->standard = standard;
    else if (next->help == HELP_IF_SEEN &&
             messages_ask_for_help(mem, plan->request->rules, diagnostics))
        next->help = HELP_FORCED;
    else
        return false;
    return true;
}

static bool blame_value(struct arena *mem, const struct plan *plan, const char *diagnostics,
                        struct setbacks *next)
{
    EACH (rule, plan->suspects) {
        if (messages_find(mem, plan->request->rules, diagnostics, *rule)) {
            strings_add(mem, &next->blamed, *rule);
            return true;
        }
    }
    return false;
}

struct plan *plan_retry(struct arena *mem, const struct plan *plan, const struct failure *failure,
                        struct diag *err)
{
    enum { MOST_TRIES = 12 };
    struct setbacks next = plan->setbacks;
    *err->message = '\0';
    if (!plan_may_retry(plan) || next.tried.count >= MOST_TRIES)
        return NULL;
    strings_add(mem, &next.tried, strings_join(mem, plan->argv, "\n"));
    next.long_shot = false;
    if (blame_value(mem, plan, failure->diagnostics, &next) ||
        (may_help(plan) && learn_of_old_source(mem, plan, failure->diagnostics, &next)))
        return plan_build(mem, plan->request, next, err);
    struct plan *other = try_other_targets(mem, plan, next, failure);
    if (other)
        return other;
    next.long_shot = true;
    if (plan->reorders_link && (failure->stage == STAGE_LINK || failure->stage == STAGE_UNKNOWN))
        next.link_as_written = true;
    else if (may_help(plan) && strstr(failure->diagnostics, HELP_NOTE) &&
             !plan->stand_in.lockstep && !plan->stand_in.watch_volatile &&
             !plan->stand_in.force_help)
        next.help = HELP_WITHHELD; /* the source may have compiled as it was */
    else
        return NULL;
    next.fallback = 0;
    struct diag ignored;
    return plan_build(mem, plan->request, next, &ignored);
}
