#include "context.h"

#include "base/file.h"

bool context_load(struct context *context)
{
    struct settings *settings = &context->settings;
    if (!settings_load(context->mem, settings, context->env, &context->err))
        return false;
    context->notes.quiet = settings->quiet;
    return rules_load(context->mem, &context->rules, settings->rule_files, settings->disabled,
                      settings->values[SETTING_DISABLE].origin, &context->err);
}

/* Under --exec, a build may name a toolkit that was only ever on its author's machine. */
const struct toolkit *context_toolkit(struct context *context)
{
    const char *named = context->named_nvcc;
    bool is_missing = named && !path_search(context->mem, context->env, named);
    const char *origin = context->settings.values[SETTING_NVCC].origin;
    if (named && !(is_missing && context->notes.journal) &&
        (strchr(named, '/') || !context->settings.nvcc))
        return toolkit_find(context->mem, context->env,
                            is_missing && !strchr(named, '/') ? NULL : named, "the first argument",
                            &context->err);
    const struct toolkit *toolkit =
        toolkit_find(context->mem, context->env, context->settings.nvcc, origin, &context->err);
    if (toolkit && is_missing && strchr(named, '/') &&
        !strings_have(path_folders(context->mem, context->env), path_dir(context->mem, named)))
        notes_say(&context->notes,
                  (struct note){false,
                                text_format(context->mem,
                                            "replaced %s with %s: there is no such toolkit.", named,
                                            toolkit->nvcc),
                                "missing-toolkit"});
    return toolkit;
}

struct gpus context_gpus(struct context *context)
{
    return context->settings.detect_gpus ? gpus_detect(context->mem, context->env)
                                         : context->settings.gpus;
}

struct request *context_request(struct context *context, struct strings args)
{
    const struct toolkit *toolkit = context_load(context) ? context_toolkit(context) : NULL;
    if (!toolkit)
        return NULL;
    const char *launcher = context->settings.launcher;
    if (launcher && !path_search(context->mem, context->env, launcher)) {
        diag_set(&context->err,
                 "%s: the launcher '%s' is not a program; install it, or set launcher to none",
                 context->settings.values[SETTING_LAUNCHER].origin, launcher);
        return NULL;
    }
    struct request *request = NEW(context->mem, struct request);
    *request = (struct request){args,
                                context->env,
                                &context->settings,
                                &context->rules,
                                toolkit,
                                .self = context->self,
                                .foreign_build = context->notes.journal != NULL};
    if (toolkit->major) {
        request->gpus = context_gpus(context);
        request->host = host_compiler_find(context->mem, context->env, toolkit);
    }
    return request;
}

static const char *prefix(const struct context *context)
{
    return path_dir(context->mem, path_dir(context->mem, context->self));
}

const char *context_share(const struct context *context, const char *name)
{
    return path_join(context->mem, path_join(context->mem, prefix(context), "share/snvcc"), name);
}

const char *context_library(const struct context *context, const char *name)
{
    struct arena *mem = context->mem;
    const char *installed = path_join(mem, path_join(mem, prefix(context), "lib/snvcc"), name);
    const char *built = path_join(mem, path_dir(mem, context->self), name);
    return is_file(built) ? built : is_file(installed) ? installed : NULL;
}
