/* commands.h: what snvcc can be asked to do. Each returns the exit status. */
#ifndef SNVCC_COMMANDS_H
#define SNVCC_COMMANDS_H
#include "context.h"

int command_compile(struct context *context, struct strings args);
int command_explain(struct context *context, struct strings args);
int command_rules(struct context *context, struct strings args);
int command_help(struct context *context, struct strings args);
int command_exec(struct context *context, struct strings args);
int command_inspect(struct context *context, struct strings args);
int command_doctor(struct context *context, struct strings args);
/* For nvcc: see plan/stand_in.h. */
int command_stand_in(struct context *context, struct strings args);
/* For the library that --exec preloads: a host-compiler call of the build. */
int command_host_call(struct context *context, struct strings args);

/* Plans and runs a compile, trying again as the plan allows, and leaves the messages unprinted. */
struct build {
    const struct plan *plan; /* whose outcome this is; NULL if planning failed */
    struct outcome outcome;
};
struct build build_run(struct context *context, const struct plan *plan);

/* A line of C that changes with all that a compiler cache in front of snvcc cannot see. */
const char *cache_fingerprint(struct context *context, const struct plan *plan);
bool is_called_by_cache(struct arena *mem);

#endif
