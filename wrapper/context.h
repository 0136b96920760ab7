/* context.h: what every command starts from. */
#ifndef SNVCC_CONTEXT_H
#define SNVCC_CONTEXT_H
#include "report/notes.h"
#include "run/run.h"

struct context {
    struct arena *mem;
    struct strings env;
    const char *self;       /* the real path of this program */
    const char *named_nvcc; /* by a launcher's first argument, or NULL */
    bool as_json;
    struct settings settings;
    struct rules rules;
    struct notes notes;
    struct diag err;
    int signal; /* that is to end snvcc once it has cleaned up */
};

/* Reads the settings and the rules. */
bool context_load(struct context *context);
const struct toolkit *context_toolkit(struct context *context);
struct gpus context_gpus(struct context *context);
/* Loads all of the above. NULL, with `err` filled, on failure. */
struct request *context_request(struct context *context, struct strings args);

/* A file in share/snvcc, which lies beside snvcc's folder in a checkout as in an installed tree. */
const char *context_share(const struct context *context, const char *name);
/* One of snvcc's preloaded libraries, or NULL if it is missing. */
const char *context_library(const struct context *context, const char *name);

#endif
