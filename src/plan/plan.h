/* plan.h: decide what to run. Reads files, but starts no process and prints nothing. */
#ifndef SNVCC_PLAN_H
#define SNVCC_PLAN_H
#include "cmdline/command.h"
#include "machine/host_compiler.h"
#include "plan/stand_in.h"
#include "settings/settings.h"
#include "source/scan.h"

struct request {
    struct strings args, env;
    const struct settings *settings;
    const struct rules *rules;
    const struct toolkit *toolkit;
    struct gpus gpus;
    struct host_compiler host;
    const char *self;   /* snvcc's own path */
    bool foreign_build; /* under --exec: the build was written for another machine */
    bool behind_cache;  /* a compiler cache is asking */
};

/* Code for one GPU, and the virtual target that it is compiled from. */
struct gencode {
    struct target from, code;
    const struct rule *rule; /* that added it; NULL if the user named it */
    bool optional;           /* nobody asked for it, so it may not break the build */
};

struct gencodes {
    struct gencode *at;
    size_t count, capacity;
};

enum service_kind {
    SERVED_NATIVELY,
    SERVED_BY_DRIVER, /* which compiles PTX at the first start */
    SERVED_AT_LINK,   /* from LTO IR */
    SERVED_BY_INPUTS, /* the command compiles no device code */
    NOT_SERVED,
};

struct service {
    struct gpu gpu;
    enum service_kind kind;
    struct target by;
    const char *why; /* why there is no machine code for it */
};

struct note {
    bool is_warning;
    const char *text;
    const char *rule; /* NULL if none is behind it */
};

enum fallback { WITHOUT_UNNAMED = 1, WITHOUT_NATIVE = 2, WITHOUT_ADDED = 4, FALLBACK_END = 6 };

/* What failed tries have taught. The first plan has none. */
struct setbacks {
    unsigned fallback;
    struct gencodes failed; /* code.sm is 0 where the virtual target itself failed */
    struct strings tried;   /* final commands */
    struct strings blamed;  /* the rules among a plan's suspects whose messages were seen */
    enum { HELP_IF_SEEN, HELP_FORCED, HELP_WITHHELD } help;
    const char *standard; /* that a library asked for */
    bool lockstep, link_as_written;
    bool long_shot; /* if this try fails too, the earlier errors are the ones to show */
};

struct plan {
    const struct request *request;
    struct setbacks setbacks;
    struct command command;
    enum role mode; /* what nvcc makes: ROLE_QUERY to ROLE_LINK */
    bool rdc, reads_stdin;
    bool links_relocatable; /* its inputs hold device code that is yet to be linked */
    struct strings cuda_sources, host_sources;
    struct scan scan;
    struct gencodes gencodes;
    bool predates_volta;     /* every target that the build was written for */
    bool reorders_link;      /* in a command that plain nvcc would link in another order */
    struct strings suspects; /* rules for values in it that a failure may be due to */
    LIST(struct service) services;
    LIST(struct note) notes;
    struct stand_in stand_in;
    const char *prefix;      /* the stand-in's command, as nvcc pastes it before a step; or NULL */
    struct strings argv;     /* nvcc's arguments */
    struct strings unset;    /* variables whose flags are in argv now */
    struct strings assigned; /* NAME=value, for a command that goes through snvcc again */
    bool is_overlong;        /* a step would be too long for the shell that nvcc runs it in */
};

/* The plan lives as long as `mem`. On failure, fills `err` and returns NULL. */
struct plan *plan_build(struct arena *mem, const struct request *request, struct setbacks setbacks,
                        struct diag *err);

enum stage { STAGE_UNKNOWN, STAGE_HOST, STAGE_DEVICE, STAGE_LINK };

struct failure {
    enum stage stage;
    struct gencode target; /* of STAGE_DEVICE; a part that is not known has sm 0 */
    const char *diagnostics;
};

/* Whether a failure could lead to another plan, so that its messages must be held back. */
bool plan_may_retry(const struct plan *plan);
/* The plan to try after a failure. NULL if there is none; then `err` is filled only if snvcc has a
 * better explanation than the compiler's. */
struct plan *plan_retry(struct arena *mem, const struct plan *plan, const struct failure *failure,
                        struct diag *err);

bool plan_uses_launcher(const struct plan *plan);
bool plan_links_device_code(const struct plan *plan);
/* The distinct images that the command makes. */
struct targets plan_targets(struct arena *mem, const struct plan *plan);
/* launcher, nvcc and its arguments. */
struct strings plan_command(struct arena *mem, const struct plan *plan);

#endif
