/* The report of --explain=json, for programs. */
#include "report/report.h"

static json_t *passes_json(enum scope scope)
{
    static const char *const names[] = {"device-preprocess",
                                        "host-preprocess",
                                        "cuda-host-compile",
                                        "c",
                                        "c++",
                                        "link-stub",
                                        "link"};
    json_t *passes = json_array();
    for (size_t bit = 0; bit < COUNT_OF(names); bit++) {
        if (scope_passes(scope) & 1U << bit)
            json_array_append_new(passes, json_string(names[bit]));
    }
    return passes;
}

static json_t *changes_json(struct arena *mem, const struct plan *plan)
{
    json_t *changes = json_array();
    EACH (each, plan->command.args) {
        const struct arg *arg = *each;
        if (arg->fate == FATE_KEPT)
            continue;
        json_t *change =
            json_pack("{so so so so so so}", "rule", json_text(arg->rule->name), "action",
                      json_text(fate_names[arg->fate]), "from", json_text(arg_from(mem, arg)), "to",
                      json_text(arg_to(mem, arg)), "why", json_text(arg->why ?: arg->rule->why),
                      "origin", json_text(arg->origin));
        if (arg->fate != FATE_DROPPED &&
            (arg->kind == ARG_HOST_FLAG || arg->kind == ARG_LINKER_FLAG))
            json_object_set_new(change, "passes", passes_json(arg->scope));
        json_array_append_new(changes, change);
    }
    return changes;
}

static json_t *settings_json(const struct settings *settings)
{
    json_t *object = json_object();
    for (const struct setting *setting = settings->values;
         setting < settings->values + SETTING_COUNT; setting++)
        json_object_set_new(object, setting->name,
                            json_pack("{so so}", "value", json_text(setting->text), "origin",
                                      json_text(setting->origin ?: "default")));
    return object;
}

static json_t *steps_json(struct arena *mem, const struct graph *graph)
{
    json_t *steps = json_array();
    EACH (step, graph->steps) {
        json_t *needs = json_array();
        EACH (need, (*step)->needs)
            json_array_append_new(needs, json_integer((json_int_t)(*need)->index));
        json_array_append_new(steps,
                              json_pack("{so so so}", "name", json_text(step_title(mem, *step)),
                                        "source", json_text((*step)->source), "after", needs));
    }
    return steps;
}

json_t *report_json(struct arena *mem, const struct plan *plan, const struct graph *graph)
{
    const struct request *request = plan->request;
    json_t *gpus = json_array(), *services = json_object(), *notes = json_array();
    EACH (gpu, request->gpus)
        json_array_append_new(gpus, json_text(capability_name(mem, gpu->sm)));
    EACH (service, plan->services)
        json_object_set_new(services, capability_name(mem, service->gpu.sm),
                            json_text(service_sentence(mem, service)));
    EACH (note, plan->notes)
        json_array_append_new(notes,
                              json_pack("{sb so so}", "warning", note->is_warning, "text",
                                        json_text(note->text), "rule", json_text(note->rule)));
    return json_pack(
        "{so so so so so so so so so so so so}", "nvcc", json_text(request->toolkit->nvcc),
        "version",
        json_text(text_format(mem, "%d.%d", request->toolkit->major, request->toolkit->minor)),
        "argv", json_texts(plan->argv), "command",
        json_text(strings_join(mem, pasteable_command(mem, plan), " ")), "gpus", gpus, "targets",
        json_texts(targets_names(mem, plan_targets(mem, plan))), "served", services, "changes",
        changes_json(mem, plan), "notes", notes, "help", json_texts(plan->scan.old_rules),
        "settings", settings_json(request->settings), "steps",
        graph ? steps_json(mem, graph) : json_null());
}
