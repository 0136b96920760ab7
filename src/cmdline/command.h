/* command.h: an nvcc command, read argument by argument, with the rules for flags applied. */
#ifndef SNVCC_COMMAND_H
#define SNVCC_COMMAND_H
#include "cmdline/carrier.h"
#include "machine/toolkit.h"
#include "rules/rules.h"

enum arg_kind {
    ARG_OPTION,      /* nvcc's own */
    ARG_INPUT,       /* a file */
    ARG_HOST_FLAG,   /* for the host compiler, bare or from inside -Xcompiler */
    ARG_LINKER_FLAG, /* for the linker: -Wl or -Xlinker */
    ARG_OTHER,       /* unknown, or replaced by the arguments after it */
};

enum fate { FATE_KEPT, FATE_ROUTED, FATE_REWRITTEN, FATE_DROPPED, FATE_ADDED };

struct arg {
    enum arg_kind kind;
    enum role role;
    enum fate fate;
    enum scope scope;
    bool noted;           /* the change is one that the user must be told of */
    bool garbled;         /* plain nvcc would not deliver `items` */
    struct strings given; /* the words as written */
    struct strings out;   /* the words that nvcc gets */
    struct strings items; /* what the tool behind nvcc should get */
    const char *value;    /* of an option, as written; of a flag, what its pattern captured */
    const char *shown_as; /* what it became, for reports; NULL means `out` */
    const char *origin;   /* the variable or file; NULL on the command line */
    const char *why;      /* NULL means the rule's reason */
    const struct nvcc_option *option;
    const struct rule *rule;
    const struct arg *parent; /* the -Xcompiler or the rewritten argument that it came from */
};

struct command {
    LIST(struct arg *) args;
    struct arg *last[ROLE_COUNT]; /* the last argument in force with each role */
};

/* Reads files that the command names, and nothing else. Fails on those, and on a refused flag. */
bool command_parse(struct arena *mem, struct command *command, struct strings args,
                   struct strings env, const struct toolkit *toolkit, const struct rules *rules,
                   struct diag *err);

/* Records that `rule` turned the argument into `out`. */
void arg_change(struct arg *arg, enum fate fate, const struct rule *rule, struct strings out);
void arg_drop(struct arg *arg, const struct rule *rule);
/* The way in which values of this role travel; false if nvcc uses them itself. */
bool role_carrier(enum role role, enum carrier *carrier);
/* `option item` for each item, written so that it arrives whole. No item may be unwritable. */
struct strings carry_items(struct arena *mem, const char *option, enum carrier carrier,
                           struct strings items);

static inline bool arg_is(const struct arg *arg, enum role role)
{
    return arg->role == role && arg->fate != FATE_DROPPED;
}

#endif
