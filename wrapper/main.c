#include "base/env.h"
#include "base/file.h"
#include "commands.h"
#include "preload/protocol.h"

#include <unistd.h>

static const struct {
    const char *option;
    int (*run)(struct context *, struct strings);
    bool has_json;
} commands[] = {
    {"--explain", command_explain, true},         {"--rules", command_rules, true},
    {"--inspect", command_inspect, true},         {"--exec", command_exec, false},
    {"--doctor", command_doctor, false},          {STAND_IN_OPTION, command_stand_in, false},
    {HOST_CALL_OPTION, command_host_call, false},
};

/* CMake's launcher, and --exec, put the compiler that the build named before its arguments. */
static struct strings take_compiler(struct context *context, struct strings args)
{
    if (!args.count || !equal(path_base(args.at[0]), "nvcc"))
        return args;
    context->named_nvcc = args.at[0];
    return strings_from(context->mem, args.at + 1);
}

static int dispatch(struct context *context, const char *called_as, struct strings args)
{
    struct arena *mem = context->mem;
    const char *first = args.count ? args.at[0] : "";
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *rest = after(first, commands[i].option);
        if (!rest || (*rest && *rest != '='))
            continue;
        context->as_json = commands[i].has_json && equal(rest, "=json");
        if (*rest && !context->as_json) {
            diag_set(&context->err, "%s: unknown format; use %s%s", first, commands[i].option,
                     commands[i].has_json ? " alone, or with =json" : " alone");
            return diag_print(&context->err);
        }
        args = strings_from(mem, args.at + 1);
        return commands[i].run(
            context, commands[i].run == command_explain ? take_compiler(context, args) : args);
    }
    if (args.count == 1 && (equal(first, "--help") || equal(first, "-h")) &&
        !starts_with(path_base(called_as), "nvcc"))
        return command_help(context, args);
    return command_compile(context, take_compiler(context, args));
}

static const char *own_path(struct arena *mem)
{
    char path[4096];
    ssize_t length = readlink("/proc/self/exe", path, sizeof path);
    return length > 0 ? text_copy(mem, path, (size_t)length) : NULL;
}

/* What snvcc starts is the real thing, so --exec's library must not turn it back to snvcc. */
static struct strings without_preload(struct arena *mem, struct strings env)
{
    struct strings kept = {0}, libraries = text_split(mem, env_get(env, "LD_PRELOAD") ?: "", ": ");
    EACH (library, libraries) {
        if (!equal(path_base(*library), EXEC_LIBRARY))
            strings_add(mem, &kept, *library);
    }
    return kept.count == libraries.count
               ? env
               : env_with(mem, env, "LD_PRELOAD", kept.count ? strings_join(mem, kept, ":") : NULL);
}

int main(int argc, char **argv)
{
    struct arena mem = {0};
    struct context context = {&mem,
                              without_preload(&mem, strings_from(&mem, (const char **)environ)),
                              .self = own_path(&mem)};
    context.notes = (struct notes){&mem, .journal = env_get(context.env, JOURNAL_VARIABLE)};
    int status = 1;
    if (env_get(context.env, TOOLKIT_PROBE_VARIABLE))
        fputs(TOOLKIT_ECHO, stdout);
    else if (argc < 1 || !context.self)
        fputs("snvcc: error: cannot find its own program; mount /proc\n", stderr);
    else
        status = dispatch(&context, argv[0], strings_from(&mem, (const char **)argv + 1));
    arena_free(&mem);
    if (fflush(stdout) != 0 && status == 0) {
        perror("snvcc: error: cannot write the output");
        status = 1;
    }
    if (context.signal)
        process_die_of(context.signal);
    return status;
}
