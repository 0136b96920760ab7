/* --inspect: the GPU images in binaries, and whether each GPU can run them. */
#include "commands.h"
#include "report/inspection.h"

enum { ALL_RUN = 0, SOME_CANNOT_RUN = 1, UNREADABLE = 2 };

int command_inspect(struct context *context, struct strings args)
{
    struct arena *mem = context->mem;
    if (!args.count)
        diag_set(&context->err, "--inspect needs a file, as in: snvcc --inspect ./app");
    if (!args.count || !context_load(context))
        return diag_print(&context->err), UNREADABLE;
    struct gpus gpus = context_gpus(context);
    struct page page = page_open(mem, stdout, context->env);
    json_t *files = json_array();
    int status = ALL_RUN;
    EACH (path, args) {
        struct arena file_mem = {0};
        struct inspection inspection;
        page.mem = &file_mem;
        if (!inspect_file(&file_mem, *path, gpus, &inspection, &context->err)) {
            fflush(stdout);
            diag_print(&context->err);
            json_array_append_new(files, json_pack("{so so}", "file", json_text(*path), "error",
                                                   json_text(context->err.message)));
            status = UNREADABLE;
        } else {
            if (context->as_json)
                json_array_append_new(files, inspection_json(&file_mem, &inspection));
            else
                inspection_print(&page, &inspection);
            status = status == ALL_RUN && !inspection.runs_everywhere ? SOME_CANNOT_RUN : status;
        }
        arena_free(&file_mem);
    }
    const char *text = json_finish(mem, json_pack("{so}", "files", files), JSON_INDENT(2));
    if (context->as_json)
        fputs(text, stdout);
    return status;
}
