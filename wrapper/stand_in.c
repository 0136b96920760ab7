/* The stand-in that nvcc runs in front of its host compiler, and of ptxas for lock-step code. */
#include "base/file.h"
#include "commands.h"
#include "compat/help.h"
#include "compat/lockstep.h"

#include <unistd.h>

static int run_helped(struct helper *helper, struct strings command, enum pass pass)
{
    const struct stand_in *orders = helper->orders;
    if (pass == PASS_LINK_STUB) {
        struct diag err;
        int status = helper_run(helper, command);
        const char *object = command.at[command.count - 1];
        if (status || lockstep_mend_nops(helper->mem, object, &err))
            return status;
        unlink(object);
        return diag_print(&err);
    }
    if (step_preprocesses(command))
        return help_preprocess(helper, command, pass);
    return pass == PASS_CUDA_COMPILE && orders->force_help ? help_cuda_compile(helper, command)
                                                           : help_host_command(helper, command);
}

static bool needs_help(const struct stand_in *orders, enum pass pass)
{
    if (pass == PASS_LINK_STUB)
        return orders->mend_nops;
    return orders->toolkit_headers && (pass <= PASS_HOST_PREPROCESS || orders->force_help);
}

int command_stand_in(struct context *context, struct strings args)
{
    struct arena *mem = context->mem;
    struct stand_in orders;
    struct strings command = stand_in_read(mem, args.at, &orders);
    if (!command.count) {
        diag_set(&context->err,
                 STAND_IN_OPTION " is for nvcc's use, and these orders are malformed");
        return diag_print(&context->err);
    }
    if (equal(path_base(command.at[0]), "ptxas"))
        return lockstep_lower_ptx(mem, command, &context->err)
                   ? process_replace(mem, command, context->env)
                   : diag_print(&context->err);
    enum pass pass = step_pass(command);
    command = stand_in_apply(mem, &orders, command);
    if (orders.lower)
        lockstep_lower_macros(command);
    if (orders.lockstep && pass == PASS_CUDA_COMPILE)
        strings_extend(mem, &command,
                       STRINGS(mem, "-include", context_share(context, "compat/lockstep_mark.h")));
    if (!needs_help(&orders, pass))
        return process_replace(mem, command, context->env);
    if (!context_load(context))
        return diag_print(&context->err);
    struct watch watch;
    watch_open(mem, &watch);
    struct helper helper = {mem,          &watch,
                            context->env, &context->rules,
                            &orders,      .compat_dir = context_share(context, "compat")};
    int status = run_helped(&helper, command, pass);
    watch_close(&watch);
    context->signal = watch.signal;
    write_all(STDERR_FILENO, buffer_text(helper.messages), helper.messages.length);
    return status;
}
