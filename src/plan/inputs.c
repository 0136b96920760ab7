/* Decides what each input file is, and finds a way in for those that nvcc would turn away. */
#include "base/file.h"
#include "plan/planner.h"

#include <fcntl.h>
#include <unistd.h>

/* For a file whose name does not tell: an ELF file or an archive is for the linker. */
static enum role role_by_content(const char *path)
{
    char start[8] = "";
    int fd = is_file(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (fd < 0)
        return ROLE_NONE;
    ssize_t got = read(fd, start, sizeof start - 1);
    close(fd);
    if (got > 0 && (starts_with(start, "!<arch>") || starts_with(start, "!<thin>")))
        return ROLE_ARCHIVE;
    return starts_with(start, "\177ELF") ? ROLE_OBJECT : ROLE_NONE;
}

static void route_binary(struct planner *planner, struct arg *input)
{
    const struct rule *rule = planner_rule(planner, "linker-input");
    enum role mode = planner->plan->mode;
    if (!rule || mode < ROLE_DEVICE_LINK)
        return;
    if (mode == ROLE_ARCHIVE_OUTPUT) /* -Xarchive would put it before the archive's own name */
        return;
    input->kind = ARG_LINKER_FLAG;
    input->scope = SCOPE_LINK;
    input->garbled = true;
    arg_change(input, FATE_ROUTED, rule, (struct strings){0});
}

static bool has_non_header(const struct command *command)
{
    EACH (arg, command->args) {
        if ((*arg)->kind == ARG_INPUT && (*arg)->role != ROLE_HEADER)
            return true;
    }
    return false;
}

/* -x is not positional for nvcc: it would compile objects too. */
static void sort_input(struct planner *planner, struct arg *input, bool headers_are_extra)
{
    struct plan *plan = planner->plan;
    const struct arg *language = plan->command.last[ROLE_LANGUAGE];
    const char *path = input->items.at[0];
    plan->reads_stdin |= equal(path, "-");
    bool has_odd_suffix = input->role == ROLE_NONE;
    if (has_odd_suffix)
        input->role = role_by_content(path);
    if (input->role == ROLE_OBJECT || input->role == ROLE_ARCHIVE) {
        if (has_odd_suffix || language)
            route_binary(planner, input);
        return;
    }
    const struct rule *header_rule = planner_rule(planner, "header-as-input");
    bool nvcc_compiles_it =
        language && (!plan->command.last[ROLE_OUTPUT] || plan->mode >= ROLE_DEVICE_LINK);
    if (input->role == ROLE_HEADER && header_rule && headers_are_extra && !nvcc_compiles_it &&
        is_file(path)) {
        arg_drop(input, header_rule);
        return;
    }
    if (language)
        input->role = equal(language->value, "cu") ? ROLE_CUDA_SOURCE : ROLE_HOST_SOURCE;
    if (input->role == ROLE_CUDA_SOURCE || input->role == ROLE_OTHER_CUDA_SOURCE)
        strings_add(planner->mem, &plan->cuda_sources, path);
    else if (input->role == ROLE_HOST_SOURCE || input->role == ROLE_OTHER_CXX_SOURCE)
        strings_add(planner->mem, &plan->host_sources, path);
}

void sort_inputs(struct planner *planner)
{
    struct command *command = &planner->plan->command;
    bool headers_are_extra = has_non_header(command);
    EACH (arg, command->args) {
        if ((*arg)->kind == ARG_INPUT)
            sort_input(planner, *arg, headers_are_extra);
    }
}
