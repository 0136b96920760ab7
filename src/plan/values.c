/* Writes again each value that nvcc or its shell would garble, so that its bytes arrive. */
#include "base/file.h"
#include "base/shell.h"
#include "plan/planner.h"

#include <ctype.h>

/* Bytes that nvcc cannot have in a name from which it makes the names of temporary files. */
#define UNSAFE_IN_PATH "$`\\\""
#define UNSAFE_IN_BASE UNSAFE_IN_PATH ","

static bool is_unsafe(const char *path)
{
    return strpbrk(path, UNSAFE_IN_PATH) || strpbrk(path_base(path), UNSAFE_IN_BASE);
}

static const char *safe_name(struct arena *mem, const char *name)
{
    struct buffer safe = {0};
    for (; *name; name++) {
        bool is_plain = isalnum((unsigned char)*name) || strchr("./_-", *name);
        buffer_format(mem, &safe, is_plain ? "%c" : "_%02x", (unsigned char)*name);
    }
    return buffer_text(safe);
}

/* The stand-in puts the real name back in each host-compiler step. */
static const char *add_alias(struct planner *planner, const char *safe, const char *real)
{
    PUSH(planner->mem, &planner->plan->stand_in.aliases, {safe, real});
    return safe;
}

static const char *written(struct planner *planner, enum carrier carrier, const char *item)
{
    const char *value = carrier_write(planner->mem, carrier, item);
    return value ? value : add_alias(planner, safe_name(planner->mem, item), item);
}

/* nvcc would name the dependency file and its target after what it was told, not the real file. */
static void name_dependencies(struct planner *planner, const struct rule *rule, const char *output)
{
    struct arg **last = planner->plan->command.last;
    if (!last[ROLE_DEPFILE_ALL] && !last[ROLE_DEPFILE_USER])
        return;
    if (!last[ROLE_DEPFILE_NAME])
        last[ROLE_DEPFILE_NAME] =
            planner_add(planner, rule,
                        STRINGS(planner->mem, "-MF", path_with_suffix(planner->mem, output, ".d")));
    if (!last[ROLE_DEPFILE_TARGET]) {
        last[ROLE_DEPFILE_TARGET] =
            planner_add(planner, rule, STRINGS(planner->mem, "-MT", output));
        last[ROLE_DEPFILE_TARGET]->value = output;
    }
}

static void set_written(struct arg *arg, const struct rule *rule, struct strings out)
{
    if (arg->fate == FATE_KEPT)
        arg_change(arg, FATE_REWRITTEN, rule, out);
    arg->out = out;
}

static bool protect_source(struct planner *planner, struct arg *source, const struct rule *rule)
{
    struct arena *mem = planner->mem;
    const struct plan *plan = planner->plan;
    const char *path = source->items.at[0], *safe = safe_name(mem, path);
    if (source->role == ROLE_OTHER_CXX_SOURCE || source->role == ROLE_OTHER_CUDA_SOURCE) {
        rule = rules_match(planner->request->rules, SUBJECT_INPUT, path_base(path), WHERE_ANY).rule;
        safe = path_with_suffix(mem, is_unsafe(path) ? safe : path,
                                source->role == ROLE_OTHER_CXX_SOURCE ? ".cpp" : ".cu");
    } else if (!is_unsafe(path)) {
        return true;
    }
    set_written(source, rule, STRINGS(mem, add_alias(planner, safe, path)));
    const char *object = path_with_suffix(mem, path_base(path), ".o");
    const char *safe_object = path_with_suffix(mem, path_base(safe), ".o");
    if (plan->command.last[ROLE_OUTPUT] || plan->mode > ROLE_COMPILE ||
        plan->mode == ROLE_PREPROCESS || equal(object, safe_object))
        return true;
    bool has_depfile =
        plan->command.last[ROLE_DEPFILE_ALL] || plan->command.last[ROLE_DEPFILE_USER];
    if (plan->mode < ROLE_COMPILE_RDC ||
        (has_depfile && plan->cuda_sources.count + plan->host_sources.count > 1))
        return FAIL(planner->err,
                    "%s: nvcc cannot name an output after this file; compile it alone, with -o",
                    path);
    add_alias(planner, safe_object, object);
    name_dependencies(planner, rule, object);
    return true;
}

static void protect_output(struct planner *planner, struct arg *output, const struct rule *rule)
{
    const char *path = output->items.at[0], *value = NULL;
    if (output->role == ROLE_OUTPUT && plan_links_device_code(planner->plan) && is_unsafe(path))
        value = add_alias(planner, safe_name(planner->mem, path), path);
    else if (output->garbled)
        value = carrier_write(planner->mem, CARRIER_FILE, path);
    if (!value)
        return;
    set_written(output, rule, STRINGS(planner->mem, output->option->short_name, value));
    if (output->role == ROLE_OUTPUT)
        name_dependencies(planner, rule, path);
}

/* The device link does not read -Xlinker, so it is told of libraries and objects separately. */
static void protect_linker_flag(struct planner *planner, struct arg *flag, const struct rule *rule)
{
    struct strings out = {0}, values = {0};
    EACH (item, flag->items)
        strings_add(planner->mem, &values, written(planner, CARRIER_TOOL, *item));
    const char *list = strings_join(planner->mem, values, ",");
    if (values.count)
        out = STRINGS(planner->mem, "-Xlinker", list);
    bool is_input = flag->role != ROLE_NONE && flag->role != ROLE_LINKER_FLAGS;
    if (is_input && values.count && !strstr(path_base(flag->items.at[0]), ".so") &&
        (planner->plan->links_relocatable || planner->plan->rdc))
        strings_extend(planner->mem, &out, STRINGS(planner->mem, "-Xnvlink", list));
    set_written(flag, rule, out);
}

static void protect_list(struct planner *planner, struct arg *option, enum carrier carrier,
                         const struct rule *rule)
{
    struct strings out = {0};
    EACH (item, option->items) {
        strings_add(planner->mem, &out, option->option->short_name);
        strings_add(planner->mem, &out, written(planner, carrier, *item));
    }
    set_written(option, rule, out);
}

/* Once an -Xcompiler is taken apart, each of its flags travels by itself. */
static void protect_forwarded(struct planner *planner, struct arg *flag, const struct rule *rule)
{
    bool awaits_value = flag->fate <= FATE_ROUTED && flag->items.count > flag->given.count;
    struct strings words = awaits_value ? flag->given : flag->items;
    set_written(flag, rule, carry_items(planner->mem, "-Xcompiler", CARRIER_HOST, words));
}

static bool protect(struct planner *planner, struct arg *arg, const struct rule *rule)
{
    enum carrier carrier;
    if (arg->kind == ARG_LINKER_FLAG) {
        if (arg->garbled)
            protect_linker_flag(planner, arg, rule);
    } else if (arg->parent && arg->parent->role == ROLE_HOST_FLAGS) {
        if (arg->parent->garbled)
            protect_forwarded(planner, arg, rule);
    } else if (arg->kind == ARG_INPUT) {
        if (arg->role >= ROLE_CUDA_SOURCE && arg->role <= ROLE_OTHER_CUDA_SOURCE)
            return protect_source(planner, arg, rule);
        if (arg->garbled)
            set_written(arg, rule,
                        STRINGS(planner->mem, written(planner, CARRIER_FILE, arg->items.at[0])));
    } else if (arg->role == ROLE_OUTPUT || arg->role == ROLE_OUTPUT_DIR) {
        protect_output(planner, arg, rule);
    } else if (arg->garbled && arg->role != ROLE_HOST_COMPILER &&
               role_carrier(arg->role, &carrier)) {
        protect_list(planner, arg, carrier, rule);
    }
    return true;
}

bool protect_values(struct planner *planner)
{
    const struct rule *rule = rules_find(planner->request->rules, "keep-bytes");
    /* Arguments may be added on the way, so the walk is over a copy. */
    __typeof__(planner->plan->command.args) args = {0};
    EACH (arg, planner->plan->command.args) {
        if ((*arg)->fate != FATE_DROPPED && (*arg)->fate != FATE_ADDED)
            PUSH(planner->mem, &args, *arg);
    }
    EACH (arg, args) {
        if (!protect(planner, *arg, rule))
            return false;
    }
    return true;
}
