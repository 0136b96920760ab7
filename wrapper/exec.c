/* --exec: runs a build with a library preloaded that turns its nvcc calls to snvcc. */
#include "base/env.h"
#include "base/file.h"
#include "commands.h"
#include "preload/protocol.h"

#include <errno.h>
#include <unistd.h>

/* LD_PRELOAD cannot hold a path with a space or a colon, so such a one is reached by a link. */
static const char *preloadable(struct arena *mem, const char *library, const char *scratch)
{
    const char *link = path_join(mem, scratch, EXEC_LIBRARY);
    return strpbrk(library, " :") && symlink(library, link) == 0 ? link : library;
}

static struct strings build_environment(struct context *context, const struct toolkit *toolkit,
                                        const char *library, const char *journal)
{
    struct arena *mem = context->mem;
    struct strings env = env_with_item(mem, context->env, "LD_PRELOAD", library);
    env = env_with(mem, env, PROGRAM_VARIABLE, context->self);
    env = env_with(mem, env, JOURNAL_VARIABLE, journal);
    /* A program built with AddressSanitizer refuses to start after another preloaded library. */
    env = env_with_item(mem, env, "ASAN_OPTIONS", "verify_asan_link_order=0");
    if (!path_search(mem, env, "nvcc"))
        env = env_with_item(mem, env, "PATH", path_dir(mem, toolkit->nvcc));
    return env;
}

/* The command itself may be nvcc, which only a process with the library would turn to snvcc. */
static struct strings first_command(const struct context *context, struct strings args)
{
    struct strings command = STRINGS(context->mem, "/bin/sh", "-c", "exec \"$@\"", "snvcc");
    strings_extend(context->mem, &command, args);
    return command;
}

static int run_build(struct context *context, struct strings args, const struct toolkit *toolkit,
                     const char *library)
{
    struct arena *mem = context->mem, temporary = {0};
    struct watch watch;
    watch_open(mem, &watch);
    const char *scratch = scratch_create(&temporary, context->env);
    struct child build = {first_command(context, args), .status = 1};
    if (scratch) {
        const char *journal = context->notes.journal ?: path_join(mem, scratch, "journal");
        build.env =
            build_environment(context, toolkit, preloadable(mem, library, scratch), journal);
        if (!watch_run_in_front(&watch, &build, &context->err))
            diag_print(&context->err);
        struct page page = page_open(mem, stderr, context->env);
        if (!context->notes.journal && !build.killed_by)
            notes_summarize(&page, journal);
    } else {
        diag_set(&context->err, "cannot make a temporary folder: %s; set TMPDIR to one with room",
                 strerror(errno));
        diag_print(&context->err);
    }
    arena_free(&temporary);
    watch_close(&watch);
    context->signal = build.killed_by;
    return build.status;
}

int command_exec(struct context *context, struct strings args)
{
    if (args.count && equal(args.at[0], "--"))
        args = strings_from(context->mem, args.at + 1);
    const char *library = context_library(context, EXEC_LIBRARY);
    const struct toolkit *toolkit = NULL;
    if (!args.count)
        diag_set(&context->err, "--exec needs a command, as in: snvcc --exec make");
    else if (!library)
        diag_set(&context->err, "%s is not beside %s or in ../lib/snvcc; install snvcc whole",
                 EXEC_LIBRARY, context->self);
    else if (context_load(context))
        toolkit = context_toolkit(context);
    return toolkit ? run_build(context, args, toolkit, library) : diag_print(&context->err);
}
