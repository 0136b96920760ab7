#include "run/long_step.h"

#include "base/file.h"

static bool shorten(struct arena *mem, const struct plan *plan, const char *path, struct step *step)
{
    struct strings kept = {0};
    struct buffer moved = {0};
    for (size_t i = 0; i < step->argv.count; i++) {
        const char *word = step->argv.at[i];
        struct match match = rules_match(plan->request->rules, SUBJECT_STEP, word, WHERE_ANY);
        /* nvcc's own macros tell the stand-in which step this is. */
        if (i <= step->tool_at || !match.rule || match.pattern->role != ROLE_FOR_PREPROCESSOR ||
            starts_with(word, "-D__")) {
            strings_add(mem, &kept, word);
            continue;
        }
        if (!moved.length)
            strings_add(mem, &kept, text_format(mem, "-Wp,@%s", path));
        size_t last = i + (match.pattern->takes_value && i + 1 < step->argv.count);
        for (size_t j = i; j <= last; j++)
            buffer_format(mem, &moved, "%s\n", text_escape(mem, step->argv.at[j], "\\\"'" BLANKS));
        i = last;
    }
    step->argv = kept;
    return file_write(path, buffer_text(moved), moved.length);
}

bool shorten_steps(struct arena *mem, const struct plan *plan, const char *scratch,
                   struct graph *graph)
{
    EACH (each, graph->steps) {
        struct step *step = *each;
        bool runs_compiler = step->kind <= STEP_DEVICE_PREPROCESS ||
                             step->kind == STEP_CUDA_COMPILE || step->kind == STEP_HOST_COMPILE ||
                             step->kind == STEP_LINK_STUB;
        if (runs_compiler &&
            !shorten(mem, plan, text_format(mem, "%s/options-%zu", scratch, step->index), step))
            return false;
    }
    return true;
}
