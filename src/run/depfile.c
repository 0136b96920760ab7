#include "run/depfile.h"

#include "base/file.h"
#include "base/map.h"
#include "source/lexer.h"

#include <errno.h>
#include <stdint.h>

const char *depfile_target(struct arena *mem, const struct plan *plan, const char *source)
{
    struct arg *const *last = plan->command.last;
    const struct arg *named = last[ROLE_DEPFILE_TARGET] ?: last[ROLE_OUTPUT];
    if (!named && plan->mode != ROLE_COMPILE && plan->mode != ROLE_COMPILE_RDC)
        return NULL;
    const char *target = named ? named->value : path_with_suffix(mem, path_base(source), ".o");
    if (!last[ROLE_OUTPUT_DIR])
        return target;
    return *target == '/' ? NULL : text_format(mem, "%s/%s", last[ROLE_OUTPUT_DIR]->value, target);
}

struct collector {
    struct arena *mem;
    bool with_system;
    struct map seen;
    struct strings files;
};

static void collect(struct collector *collector, const char *text)
{
    struct arena *mem = collector->mem;
    for (const char *line = text; line; line = strstr(line, "\n# ")) {
        struct line_marker marker;
        bool is_first = line == text;
        line += *line == '\n';
        if (!line_marker_read(line, &marker) || !(is_first || marker.enters) ||
            *marker.file == '<' || (marker.is_system && !collector->with_system))
            continue;
        const char *name = text_copy(mem, marker.file, marker.file_length);
        if (map_add(mem, &collector->seen, name))
            strings_add(mem, &collector->files,
                        text_escape(mem, text_replace(mem, name, "\\\\", "/"), " "));
    }
}

bool depfile_write(struct arena *mem, const struct plan *plan, const struct step *step,
                   struct diag *err)
{
    struct arg *const *last = plan->command.last;
    struct collector collector = {mem, .with_system = !last[ROLE_DEPFILE_USER]};
    for (size_t i = step->needs.count; i > 0; i--) {
        const char *path = step->needs.at[i - 1]->writes.at[0];
        struct arena text_mem = {0};
        struct buffer text;
        bool was_read = file_read(&text_mem, path, SIZE_MAX / 2, &text);
        if (was_read)
            collect(&collector, text.text);
        else
            diag_set(err, "cannot read %s: %s", path, strerror(errno));
        arena_free(&text_mem);
        if (!was_read)
            return false;
    }
    struct buffer rule = {0};
    buffer_format(mem, &rule, "%s : %s\n", depfile_target(mem, plan, step->source),
                  strings_join(mem, collector.files, " \\\n    "));
    for (size_t i = 1; last[ROLE_DEPFILE_PHONY] && i < collector.files.count; i++)
        buffer_format(mem, &rule, "\n%s:\n", collector.files.at[i]);
    return file_write(step->argv.at[0], rule.text, rule.length) ||
           FAIL(err, "cannot write %s: %s", step->argv.at[0], strerror(errno));
}
