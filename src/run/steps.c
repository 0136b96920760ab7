/* Reads the steps out of the output of nvcc --dryrun. */
#include "base/env.h"
#include "base/file.h"
#include "base/shell.h"
#include "run/graph.h"

#include <stdlib.h>

static const char *const step_names[STEP_KIND_COUNT] = {[STEP_HOST_PREPROCESS] = "host preprocess",
                                                        [STEP_DEVICE_PREPROCESS] =
                                                            "device preprocess",
                                                        [STEP_FRONT_END] = "cudafe++",
                                                        [STEP_DEVICE_COMPILE] = "cicc",
                                                        [STEP_ASSEMBLE] = "ptxas",
                                                        [STEP_FATBIN] = "fatbinary",
                                                        [STEP_CUDA_COMPILE] = "host compile",
                                                        [STEP_HOST_COMPILE] = "compile",
                                                        [STEP_DEVICE_LINK] = "nvlink",
                                                        [STEP_LINK_STUB] = "link stub",
                                                        [STEP_DEPENDENCIES] = "dependencies",
                                                        [STEP_LINK] = "link",
                                                        [STEP_ARCHIVE] = "archive"};

const char *step_title(struct arena *mem, const struct step *step)
{
    struct target target = step->target.code.sm ? step->target.code : step->target.from;
    const char *name = step_names[step->kind];
    return target.sm ? text_format(mem, "%s %s", name, target_name(mem, target)) : name;
}

static long value_index(const struct step *step, const char *option)
{
    bool is_glued = ends_with(option, "=");
    for (size_t i = step->argv.count; i > step->tool_at + 1; i--) {
        if (is_glued ? starts_with(step->argv.at[i - 1], option)
                     : equal(step->argv.at[i - 2], option))
            return (long)i - 1;
    }
    return -1;
}

const char *step_value(const struct step *step, const char *option)
{
    long index = value_index(step, option);
    if (index < 0 || !step->argv.at)
        return NULL;
    return step->argv.at[index] + (ends_with(option, "=") ? strlen(option) : 0);
}

struct strings step_with_value(struct arena *mem, const struct step *step, const char *option,
                               const char *value)
{
    struct strings argv = strings_from(mem, step->argv.at);
    long index = value_index(step, option);
    if (index >= 0)
        argv.at[index] = ends_with(option, "=") ? text_format(mem, "%s%s", option, value) : value;
    return argv;
}

static bool find_kind(struct step *step, struct strings command)
{
    static const enum step_kind tools[] = {STEP_FRONT_END, STEP_DEVICE_COMPILE, STEP_ASSEMBLE,
                                           STEP_FATBIN, STEP_DEVICE_LINK};
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        step->kind = tools[i];
        if (equal(path_base(command.at[0]), step_names[step->kind]))
            return true;
    }
    enum pass pass = step_pass(command);
    bool is_host_pass = pass != PASS_CUDA_COMPILE && step_preprocesses(command);
    step->kind = pass == PASS_DEVICE_PREPROCESS ? STEP_DEVICE_PREPROCESS
                 : is_host_pass                 ? STEP_HOST_PREPROCESS
                 : pass == PASS_CUDA_COMPILE    ? STEP_CUDA_COMPILE
                 : pass == PASS_LINK_STUB       ? STEP_LINK_STUB
                 : pass == PASS_LINK            ? STEP_LINK
                                                : STEP_HOST_COMPILE;
    return step->kind != STEP_LINK || strings_have(command, "-Wl,--start-group");
}

static void find_target(struct step *step)
{
    const char *arch = step_value(step, "-D__CUDA_ARCH__=");
    if (step->kind == STEP_DEVICE_PREPROCESS && arch) {
        step->target.from = (struct target){TARGET_PTX, (int)strtol(arch, NULL, 10) / 10, 0};
        if (step_value(step, "-D__CUDA_ARCH_FAMILY_SPECIFIC__="))
            step->target.from.suffix = 'f';
        EACH (word, step->argv) {
            if (starts_with(*word, "-D__CUDA_ARCH_FEAT_") ||
                starts_with(*word, "-D__CUDA_ARCH_SPECIFIC__"))
                step->target.from.suffix = 'a';
        }
    } else if (step->kind == STEP_DEVICE_COMPILE && (arch = step_value(step, "-arch"))) {
        target_parse(arch, &step->target.from);
    } else if ((arch = step_value(step, step->kind == STEP_ASSEMBLE ? "-arch=" : "--arch="))) {
        target_parse(arch, &step->target.code);
    }
}

/* Where the stand-in would only change the command, that is done here, saving its start. */
static bool read_command(struct arena *mem, const struct plan *plan, struct strings words,
                         struct step *step)
{
    struct stand_in orders = {0};
    struct strings command = words;
    if (words.count > 1 && equal(words.at[1], STAND_IN_OPTION))
        command = stand_in_read(mem, words.at + 2, &orders);
    if (!command.count || !find_kind(step, command))
        return false;
    bool stays = stand_in_has_work(&orders, step_pass(command));
    step->argv = stays || command.at == words.at ? words : stand_in_apply(mem, &orders, command);
    step->tool_at = stays ? words.count - command.count : 0;
    find_target(step);
    if (plan->stand_in.lower)
        step->target = (struct gencode){0};
    return true;
}

static const char *variable_name(struct arena *mem, const char *line)
{
    size_t length = strspn(line, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS);
    return length && line[length] == '=' ? text_copy(mem, line, length) : NULL;
}

/* The program's name is the output of a command, so the shell gets that; the rest are words. */
static struct strings archive_command(struct arena *mem, const char *line)
{
    const char *rest = strstr(line, "\" cr \"");
    if (!rest)
        return (struct strings){0};
    rest++;
    struct strings argv = STRINGS(
        mem, "/bin/sh", "-c", text_format(mem, "exec %.*s \"$@\"", (int)(rest - line), line), "ar");
    strings_extend(mem, &argv, shell_split(mem, rest).words);
    return argv;
}

static bool read_line(struct arena *mem, const struct plan *plan, const char *line, bool is_last,
                      struct graph *graph)
{
    const char *name = variable_name(mem, line), *rest;
    struct step step = {.index = graph->steps.count, .source = ""};
    if (name) {
        graph->env = env_with(mem, graph->env, name, line + strlen(name) + 1);
        return true;
    }
    if (starts_with(line, "rm ")) /* the scratch folder goes as a whole */
        return true;
    if (is_last && plan->mode == ROLE_RUN) {
        graph->program = STRINGS(mem, "/bin/sh", "-c", text_format(mem, "exec %s", line));
        return !plan->stand_in.aliases.count;
    }
    if ((rest = after(line, "-- Filter Dependencies -- > "))) {
        step.kind = STEP_DEPENDENCIES;
        step.argv = STRINGS(mem, rest);
    } else if (is_last && plan->mode == ROLE_ARCHIVE_OUTPUT) {
        step.kind = STEP_ARCHIVE;
        step.argv = archive_command(mem, line);
        if (!step_value(&step, "cr"))
            return false;
    } else {
        const char *folder = env_get(graph->env, "CICC_PATH");
        if (folder && (rest = after(line, "\"$CICC_PATH")))
            line = text_format(mem, "%s\"%s", shell_quote(mem, folder), rest);
        struct shell_words split = shell_split(mem, line);
        if (split.active || split.unclosed || !read_command(mem, plan, split.words, &step))
            return false;
    }
    PUSH(mem, &graph->steps, memcpy(NEW(mem, struct step), &step, sizeof step));
    return true;
}

/* A step runs to the next "#$ " line, as a value may hold a newline. nvcc's warnings come first,
 * or stand on lines of their own that start with its name. */
bool steps_read(struct arena *mem, const struct plan *plan, const char *dry_run,
                struct graph *graph)
{
    struct strings lines = {0};
    for (const char *at = dry_run; *at;) {
        const char *end = strchrnul(at, '\n');
        const char *line = text_copy(mem, at, (size_t)(end - at));
        at = end + (*end != '\0');
        if (starts_with(line, "#$ "))
            strings_add(mem, &lines, line + strlen("#$ "));
        else if (!lines.count || starts_with(line, "nvcc "))
            buffer_format(mem, &graph->warnings, "%s\n", line);
        else
            lines.at[lines.count - 1] = text_format(mem, "%s\n%s", lines.at[lines.count - 1], line);
    }
    EACH (line, lines) {
        if (!read_line(mem, plan, *line, line == &lines.at[lines.count - 1], graph))
            return false;
    }
    return graph->steps.count > 0;
}
