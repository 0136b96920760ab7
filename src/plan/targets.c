/* Chooses the targets: those named that are still live, and those that the GPUs need. */
#include "plan/planner.h"

struct chooser {
    struct planner *planner;
    struct plan *plan;
    struct arena *mem;
    enum target_policy policy;
    LIST(int) sms;      /* of the GPUs that the toolkit is not too new for */
    bool must_be_local; /* the GPUs take the place of a target that was named */
    bool has_named;
};

static void add(struct chooser *chooser, struct target from, struct target code, const char *rule)
{
    struct gencode gencode = {from, code, planner_rule(chooser->planner, rule), true};
    if (gencode.rule)
        gencodes_add(chooser->mem, &chooser->plan->gencodes, gencode);
}

bool takes_one_target(const struct plan *plan)
{
    bool makes_one_image = plan->mode >= ROLE_PREPROCESS && plan->mode <= ROLE_CUBIN_OUTPUT;
    return makes_one_image || (plan->command.last[ROLE_LTO] && plan->cuda_sources.count);
}

static bool refuse_old_gpu(struct chooser *chooser, const struct wish *wish)
{
    struct planner *planner = chooser->planner;
    const struct rule *rule = rules_find(planner->request->rules, "gpu-too-old");
    struct gpu gpu = planner->request->gpus.at[planner->request->gpus.count - 1];
    int key;
    const char *last_toolkit = planner_lookup(planner, rule, gpu.sm, &key);
    return FAIL(planner->err,
                "%s: CUDA %d.%d cannot build for %s, the newest GPU here; use %s, or "
                "name another machine's GPUs in SNVCC_GPUS [%s]",
                strings_join(chooser->mem, wish->args.at[0]->given, "="), planner->toolkit->major,
                planner->toolkit->minor, gpu_label(chooser->mem, gpu),
                last_toolkit ? text_format(chooser->mem, "CUDA %s or older", last_toolkit)
                             : "an older CUDA",
                rule->name);
}

static void raise_to_oldest(struct chooser *chooser, struct wish *wish)
{
    struct target oldest = {TARGET_PTX, toolkit_oldest_sm(chooser->planner->toolkit), 0};
    EACH (dead, wish->too_old)
        gencodes_add(chooser->mem, &wish->live,
                     (struct gencode){.from = oldest, .code = target_as(oldest, dead->kind)});
}

/* A cubin loads only on the GPU it is for, so an older one cannot stand in for a newer one. */
static bool gpus_can_replace(const struct chooser *chooser, const struct wish *wish)
{
    if (!chooser->sms.count || (chooser->policy == TARGETS_KEEP && !wish->wants_local))
        return false;
    return chooser->plan->mode != ROLE_CUBIN_OUTPUT ||
           native_target(chooser->planner, chooser->sms.at[0]);
}

static const char *why_dead(const struct chooser *chooser, const struct wish *wish)
{
    const struct toolkit *toolkit = chooser->planner->toolkit;
    struct strings dead = targets_names(chooser->mem, wish->too_old);
    return text_format(chooser->mem, "CUDA %d.%d no longer builds for %s.", toolkit->major,
                       toolkit->minor,
                       wish->live.count ? strings_join(chooser->mem, dead, ", ") : "it");
}

/* A wish that cannot be repaired is left as written, for nvcc to refuse. */
static bool repair_wish(struct chooser *chooser, struct wish *wish)
{
    struct planner *planner = chooser->planner;
    const char *name = wish->too_old.count ? "dead-target"
                       : wish->unknown     ? "unknown-target"
                       : wish->wants_local ? "native-target"
                                           : "target-spelling";
    const struct rule *rule = planner_rule(planner, name);
    bool lacks_target = wish->too_old.count || wish->unknown || wish->wants_local;
    if (!rule || (!lacks_target && !wish->respelled))
        return true;
    const char *why = wish->too_old.count ? why_dead(chooser, wish) : NULL;
    if (lacks_target && gpus_can_replace(chooser, wish)) {
        chooser->must_be_local = true;
    } else if (wish->unknown || wish->wants_local) {
        return true;
    } else if (lacks_target) {
        if (planner->request->gpus.count && !chooser->sms.count && chooser->policy != TARGETS_KEEP)
            return refuse_old_gpu(chooser, wish);
        if (!takes_one_target(chooser->plan) || planner->wishes.count == 1)
            raise_to_oldest(chooser, wish);
    }
    wish_change(wish, FATE_REWRITTEN, rule, why);
    if (wish->wants_local && !wish->too_old.count) /* "native" still gets what it asks for */
        wish->args.at[0]->noted = false;
    return true;
}

static void leave_out_twin(struct chooser *chooser, struct wish *wish)
{
    const struct rule *rule = planner_rule(chooser->planner, "failed-target");
    struct gencodes kept = {0};
    EACH (gencode, wish->live) {
        if (!gencode->optional)
            PUSH(chooser->mem, &kept, *gencode);
    }
    if (!rule || kept.count == wish->live.count)
        return;
    wish->live = kept;
    wish_change(wish, FATE_REWRITTEN, rule, NULL);
    wish->args.at[0]->noted = false;
}

static bool is_pinned(const struct chooser *chooser)
{
    const struct plan *plan = chooser->plan;
    EACH (sm, plan->scan.pinned_sms) {
        EACH (gencode, plan->gencodes) {
            if (gencode->from.sm == *sm)
                return true;
        }
    }
    return false;
}

/* The rule by which the GPU's own virtual target must not be used, or NULL. */
static const char *rule_against_native(const struct chooser *chooser)
{
    const struct plan *plan = chooser->plan;
    if (plan->setbacks.fallback & WITHOUT_NATIVE)
        return "failed-target";
    if (is_pinned(chooser) && planner_rule(chooser->planner, "pinned-target"))
        return "pinned-target";
    bool all_live = chooser->has_named && !chooser->must_be_local;
    if (all_live && plan->predates_volta && !plan->rdc && plan->cuda_sources.count &&
        planner_rule(chooser->planner, "before-volta"))
        return "before-volta";
    return NULL;
}

static void serve_natively(struct chooser *chooser, int sm)
{
    const struct target *native = native_target(chooser->planner, sm);
    if (native) {
        struct target from = target_as(*native, TARGET_PTX);
        add(chooser, from, *native, "local-gpu");
        add(chooser, from, from, "local-gpu");
        return;
    }
    struct target newest = {TARGET_PTX, 0, 0};
    EACH (target, chooser->planner->toolkit->targets) {
        if (target->kind == TARGET_PTX && !target->suffix && target->sm <= sm)
            newest = *target;
    }
    add(chooser, newest, newest, "gpu-too-new");
}

static void serve(struct chooser *chooser, int sm, struct targets virtuals, const char *against)
{
    const struct target *native = native_target(chooser->planner, sm);
    const struct target *base = targets_best(virtuals, TARGET_PTX, sm);
    if (against && base) {
        if (native)
            add(chooser, *base, *native, against);
        else
            add(chooser, *base, *base, against);
    } else if (!(chooser->plan->setbacks.fallback & WITHOUT_NATIVE)) {
        serve_natively(chooser, sm);
    }
}

static struct targets plain_virtuals(const struct chooser *chooser)
{
    struct targets virtuals = {0};
    EACH (gencode, chooser->plan->gencodes) {
        if (!gencode->from.suffix)
            targets_add(chooser->mem, &virtuals, gencode->from);
    }
    return virtuals;
}

static bool names_only_specific(const struct chooser *chooser)
{
    EACH (gencode, chooser->plan->gencodes) {
        if (!gencode->code.suffix && !gencode->optional)
            return false;
    }
    return chooser->has_named && !chooser->must_be_local &&
           planner_rule(chooser->planner, "specific-target");
}

static bool is_covered(struct targets named, int sm)
{
    bool has_sass = false;
    EACH (target, named)
        has_sass |= target->kind == TARGET_SASS;
    return targets_best(named, has_sass ? TARGET_SASS : TARGET_LTO, sm) != NULL;
}

/* Under `only`, what the sources may depend on stays: an `a` or `f` target of a local GPU. */
static void keep_only_local(struct chooser *chooser)
{
    const struct rule *rule = rules_find(chooser->planner->request->rules, "only-local");
    chooser->plan->gencodes.count = 0;
    EACH (wish, chooser->planner->wishes) {
        bool stays = false;
        EACH (gencode, wish->live) {
            EACH (sm, chooser->sms)
                stays |= gencode->code.suffix && target_runs_on(gencode->code, *sm);
        }
        if (!stays && wish->live.count) {
            wish_change(wish, FATE_DROPPED, rule, NULL);
            wish->live.count = 0;
        }
        EACH (gencode, wish->live)
            gencodes_add(chooser->mem, &chooser->plan->gencodes, *gencode);
    }
}

static void add_portable_code(struct chooser *chooser)
{
    struct targets virtuals = plain_virtuals(chooser);
    EACH (gencode, chooser->plan->gencodes) {
        if (gencode->code.kind != TARGET_SASS && !gencode->code.suffix)
            return;
    }
    if (virtuals.count)
        add(chooser, virtuals.at[virtuals.count - 1], virtuals.at[virtuals.count - 1],
            "later-gpus");
}

static void add_default(struct chooser *chooser)
{
    struct target from = {TARGET_PTX, chooser->planner->toolkit->default_sm, 0};
    add(chooser, from, target_as(from, TARGET_SASS), "default-target");
    add(chooser, from, from, "default-target");
}

static void add_for_gpus(struct chooser *chooser)
{
    struct plan *plan = chooser->plan;
    unsigned fallback = plan->setbacks.fallback;
    const char *against = rule_against_native(chooser);
    struct targets virtuals = plain_virtuals(chooser);
    if (!virtuals.count) /* all that was named is dead, so the oldest live one comes nearest */
        targets_add(chooser->mem, &virtuals,
                    (struct target){TARGET_PTX, toolkit_oldest_sm(chooser->planner->toolkit), 0});
    if (chooser->policy == TARGETS_ONLY && chooser->sms.count)
        keep_only_local(chooser);
    else if (!chooser->has_named && (fallback & WITHOUT_UNNAMED))
        plan->gencodes.count = 0;
    struct targets named = plan_targets(chooser->mem, plan);
    EACH (sm, chooser->sms) {
        bool replaces = chooser->must_be_local && !(against && is_covered(named, *sm));
        if (!(fallback & WITHOUT_ADDED) && (replaces || !is_covered(named, *sm)))
            serve(chooser, *sm, virtuals, against);
    }
}

static void warn_of_dead_pins(struct chooser *chooser)
{
    const struct rule *rule = planner_rule(chooser->planner, "pinned-target");
    EACH (wish, chooser->planner->wishes) {
        EACH (sm, chooser->plan->scan.pinned_sms) {
            if (rule && targets_have(wish->too_old, (struct target){TARGET_SASS, *sm, 0})) {
                planner_warn(chooser->planner, rule,
                             "the sources test for __CUDA_ARCH__ == %d0, which no longer holds",
                             *sm);
                return;
            }
        }
    }
}

static void add_targets(struct chooser *chooser)
{
    struct plan *plan = chooser->plan;
    struct planner *planner = chooser->planner;
    bool compiles = plan->cuda_sources.count > 0;
    if (takes_one_target(plan)) {
        if (chooser->must_be_local && !plan->gencodes.count)
            serve_natively(chooser, chooser->sms.at[0]);
        planner->unserved_rule = planner_rule(planner, "one-target");
        return;
    }
    if (!chooser->has_named && compiles)
        add_default(chooser);
    if (names_only_specific(chooser)) {
        planner->unserved_rule = planner_rule(planner, "specific-target");
        return;
    }
    if (chooser->must_be_local ||
        (chooser->policy != TARGETS_KEEP && (compiles || planner->plan->links_relocatable)))
        add_for_gpus(chooser);
    if (chooser->policy == TARGETS_ADD && compiles)
        add_portable_code(chooser);
}

bool choose_targets(struct planner *planner)
{
    struct plan *plan = planner->plan;
    struct chooser chooser = {planner, plan, planner->mem, planner->request->settings->targets,
                              .has_named = planner->wishes.count > 0};
    EACH (gpu, planner->request->gpus) {
        if (gpu->sm >= toolkit_oldest_sm(planner->toolkit))
            PUSH(planner->mem, &chooser.sms, gpu->sm);
    }
    EACH (wish, planner->wishes) {
        if (!repair_wish(&chooser, wish))
            return false;
        if (plan->setbacks.fallback & WITHOUT_UNNAMED)
            leave_out_twin(&chooser, wish);
        EACH (gencode, wish->live)
            gencodes_add(planner->mem, &plan->gencodes, *gencode);
    }
    warn_of_dead_pins(&chooser);
    if (plan->stand_in.lockstep && plan->cuda_sources.count)
        return choose_lockstep_targets(planner);
    add_targets(&chooser);
    if (planner->plan->links_relocatable && !takes_one_target(plan))
        fit_targets_to_link(planner);
    return true;
}
