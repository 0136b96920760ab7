/* A compiler cache in front of snvcc knows the arguments and the preprocessor's output, but not the
 * GPUs, rules and settings that decide what is built. So its -E call gets those as a line of text.
 */
#include "base/env.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/shell.h"
#include "base/version.h"
#include "commands.h"

#include <unistd.h>

/* A script may stand between the cache and snvcc. */
bool is_called_by_cache(struct arena *mem)
{
    enum { FARTHEST_ANCESTOR = 3 };
    pid_t pid = getppid();
    for (int i = 0; i < FARTHEST_ANCESTOR && pid > 1; i++, pid = process_parent(mem, pid)) {
        char program[4096] = "";
        if (readlink(text_format(mem, "/proc/%d/exe", pid), program, sizeof program - 1) > 0 &&
            strstr(path_base(program), "ccache"))
            return true;
    }
    return false;
}

/* Paths stay out of it, so that two checkouts or machines that build the same share their hits.
 * -E shows only one device pass, so the digest of the sources covers the other passes. */
const char *cache_fingerprint(struct context *context, const struct plan *plan)
{
    struct arena *mem = context->mem;
    const struct request *request = plan->request;
    const struct settings *settings = request->settings;
    struct buffer facts = {0};
    buffer_format(mem, &facts, "%s\n%s\n%d %d\n%d %d\n%s\n%s\n%s\n%s\n", snvcc_build_id,
                  request->toolkit->build, request->host.major, request->host.substitute != NULL,
                  settings->targets, settings->compat, request->rules->digest,
                  shell_join(mem, settings->disabled), env_get(context->env, "NVCC_CCBIN") ?: "",
                  buffer_text(plan->scan.digest));
    EACH (gpu, request->gpus)
        buffer_format(mem, &facts, "%d ", gpu->sm);
    EACH (arg, plan->command.args) {
        if ((*arg)->origin) /* from a variable or a file */
            buffer_format(mem, &facts, "%s\n", shell_join(mem, (*arg)->given));
    }
    /* ccache would skip the -E call next time, unless a header mentions the time. This one does. */
    const char *stamp = text_escape(mem, context_share(context, "cache-stamp.h"), "\\\"");
    return text_format(mem, "\n# 1 \"%s\" 1\nextern int snvcc_build_%s;\n", stamp,
                       hash_text(mem, facts.text));
}
