/* Says how each GPU is served, and warns where it gets no machine code. */
#include "plan/planner.h"

static const char *why_not_native(struct planner *planner, int sm, const struct rule **rule)
{
    const struct toolkit *toolkit = planner->toolkit;
    const struct target *native = native_target(planner, sm);
    if (sm < toolkit_oldest_sm(toolkit)) {
        int key;
        *rule = planner_rule(planner, "gpu-too-old");
        const char *last_toolkit = planner_lookup(planner, *rule, sm, &key);
        return text_format(planner->mem, "it needs CUDA %s or older.",
                           last_toolkit ? last_toolkit : "6.5");
    }
    if (!native) {
        *rule = planner_rule(planner, "gpu-too-new");
        return text_format(planner->mem, "it is newer than CUDA %d.%d.", toolkit->major,
                           toolkit->minor);
    }
    const struct link_part *blocker = link_blocker(planner, *native);
    if (blocker) {
        *rule = planner_rule(planner, "link-targets");
        return text_format(
            planner->mem, "%s holds only %s.", blocker->name,
            strings_join(planner->mem, targets_names(planner->mem, blocker->targets), ", "));
    }
    if (planner->request->settings->targets == TARGETS_KEEP)
        return "the setting targets = keep adds nothing.";
    if ((*rule = planner->unserved_rule))
        return (*rule)->why;
    if (!planner->plan->setbacks.fallback)
        return "the rule that adds it is switched off.";
    *rule = planner_rule(planner, "failed-target");
    return "the sources do not compile for it.";
}

static struct service find_service(struct planner *planner, struct targets targets, struct gpu gpu)
{
    const struct plan *plan = planner->plan;
    bool is_lto = plan->command.last[ROLE_LTO] && plan->mode < ROLE_DEVICE_LINK;
    const struct target *by;
    if (!plan->cuda_sources.count && !planner->plan->links_relocatable)
        return (struct service){gpu, .kind = SERVED_BY_INPUTS};
    if (!is_lto && (by = targets_best(targets, TARGET_SASS, gpu.sm)))
        return (struct service){gpu, SERVED_NATIVELY, *by, NULL};
    if ((by = targets_best(targets, is_lto ? TARGET_PTX : TARGET_LTO, gpu.sm)))
        return (struct service){gpu, SERVED_AT_LINK, *by, NULL};
    if ((by = targets_best(targets, TARGET_PTX, gpu.sm)))
        return (struct service){gpu, SERVED_BY_DRIVER, *by, NULL};
    return (struct service){gpu, .kind = NOT_SERVED};
}

static bool runs_on(struct targets targets, int sm)
{
    return targets_best(targets, TARGET_SASS, sm) || targets_best(targets, TARGET_PTX, sm);
}

/* An object that was built elsewhere may have nothing for this GPU, whatever the link does. */
static void check_objects(struct planner *planner, struct service *service)
{
    const struct rule *rule = planner_rule(planner, "link-targets");
    EACH (part, planner->link_parts) {
        if (!rule || part->relocatable || part->in_archive ||
            runs_on(part->targets, service->gpu.sm))
            continue;
        planner_warn(planner, rule, "the kernels in %s cannot run on %s: it holds only %s.",
                     part->name, gpu_label(planner->mem, service->gpu),
                     strings_join(planner->mem, targets_names(planner->mem, part->targets), ", "));
        return;
    }
}

static bool deserves_warning(const struct planner *planner, int sm)
{
    enum role mode = planner->plan->mode;
    if (planner->request->settings->targets == TARGETS_KEEP || mode < ROLE_DEVICE_OUTPUT)
        return false;
    return sm >= toolkit_oldest_sm(planner->toolkit) || mode >= ROLE_RUN;
}

void describe_services(struct planner *planner)
{
    struct targets targets = plan_targets(planner->mem, planner->plan);
    if (!targets.count && !planner->wishes.count) {
        struct target fallback = {TARGET_PTX, planner->toolkit->default_sm, 0};
        targets_add(planner->mem, &targets, fallback);
        targets_add(planner->mem, &targets, target_as(fallback, TARGET_SASS));
    }
    EACH (gpu, planner->request->gpus) {
        struct service *service =
            PUSH(planner->mem, &planner->plan->services, find_service(planner, targets, *gpu));
        const struct rule *rule = NULL;
        bool is_too_old = gpu->sm < toolkit_oldest_sm(planner->toolkit);
        if (service->kind == SERVED_BY_DRIVER || service->kind == NOT_SERVED || is_too_old)
            service->why = why_not_native(planner, gpu->sm, &rule);
        if (!deserves_warning(planner, gpu->sm))
            continue;
        if (!rule)
            check_objects(planner, service);
        else if (targets.count)
            planner_warn(planner, rule, "no %s for %s: %s",
                         service->kind == SERVED_BY_DRIVER ? "machine code (only PTX)" : "code",
                         gpu_label(planner->mem, *gpu), service->why);
    }
}
