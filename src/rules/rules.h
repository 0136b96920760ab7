/* rules.h: snvcc's knowledge of flags, built in or loaded from YAML, and how to look it up. */
#ifndef SNVCC_RULES_H
#define SNVCC_RULES_H
#include "base/diag.h"
#include "rules/pass.h"
#include "rules/role.h"

enum action {
    ACTION_HOST,    /* hand the flag to the host compiler, within `scope` */
    ACTION_LINKER,  /* hand what follows the pattern's fixed start to the linker */
    ACTION_NVCC,    /* an nvcc option that its help leaves out */
    ACTION_RESPELL, /* read the words of `to` in its place; they mean the same */
    ACTION_REWRITE, /* likewise, with a note, as they do not */
    ACTION_DROP,
    ACTION_REFUSE,
    ACTION_BUILTIN, /* done in C, under this name */
    ACTION_COUNT
};

/* Where a flag must stand for a rule to apply: alone, or inside -Xcompiler. */
enum where { WHERE_ANY, WHERE_BARE, WHERE_FORWARDED, WHERE_COUNT };

/* What a pattern is matched against. `match` gives flags; `roles` gives the others. */
enum subject {
    SUBJECT_FLAG,
    SUBJECT_OPTION,
    SUBJECT_INPUT,
    SUBJECT_LINKER,
    SUBJECT_STEP,
    SUBJECT_SOURCE,
};

extern const char *const action_names[ACTION_COUNT];
extern const char *const where_names[WHERE_COUNT];
extern const char *const role_names[ROLE_COUNT];

struct example {
    const char *given;  /* arguments, as typed in a shell */
    const char *expect; /* the arguments that nvcc gets, or NULL */
    const char *error;  /* or a part of the error message */
    const char *env;    /* NAME=value words, or NULL */
    const char *source; /* the text of a.cu, or NULL */
};

struct rule {
    const char *name, *why;
    const char *origin; /* file:line */
    enum action action;
    enum scope scope;
    enum where where;
    const char *to;     /* shell words; $1 stands for what the pattern captured */
    const char *group;  /* of the bare flags in one group, only the last counts */
    const char *warn;   /* printed whenever the rule applies */
    const char *header; /* in share/snvcc/compat: what an old source is given */
    const struct example *examples;
    size_t example_count;
};

struct pattern {
    const char *glob;
    unsigned short fixed; /* length of the part before the first wildcard */
    char last;            /* the byte that every match ends in, or 0 */
    bool takes_value;     /* written "-flag VALUE": the next word belongs to it */
    enum subject subject;
    enum role role;
    int rule;    /* index in the table */
    int shorter; /* the previous pattern whose fixed part starts this one's, or -1 */
};

/* Patterns are sorted by subject and fixed part. */
struct rule_table {
    const struct rule *rules;
    size_t rule_count;
    const struct pattern *patterns;
    size_t pattern_count;
};

struct rules {
    struct rule_table user, builtin;
    struct strings disabled;
    const char *digest; /* of the user's files */
};

struct match {
    const struct rule *rule; /* NULL if nothing matched */
    const struct pattern *pattern;
};

/* Generated from rules/ by the Makefile. */
extern const struct rule_table builtin_rules;

/* Reads YAML files into one table. */
bool rule_table_load(struct arena *mem, struct strings files, struct rule_table *table,
                     struct buffer *all_text, struct diag *err);
/* The built-in rules and those in `files`. `disabled_origin` says who listed `disabled`. */
bool rules_load(struct arena *mem, struct rules *rules, struct strings files,
                struct strings disabled, const char *disabled_origin, struct diag *err);

/* The rule of that name, switched off or not; or NULL. */
const struct rule *rules_find(const struct rules *rules, const char *name);
/* The rule of that name, or NULL if it is switched off. */
const struct rule *rules_enabled(const struct rules *rules, const char *name);
struct strings rules_names(struct arena *mem, const struct rules *rules);

/* The match with the longest fixed part in one table, among the rules that are switched on. */
struct match rule_table_match(const struct rules *rules, const struct rule_table *table,
                              enum subject subject, const char *word, enum where where);
/* The user's rules first, then the built-in ones. */
struct match rules_match(const struct rules *rules, enum subject subject, const char *word,
                         enum where where);
enum role rules_role(const struct rules *rules, enum subject subject, const char *word);

struct matches {
    struct match *at;
    size_t count, capacity;
};
/* Every pattern with a role, among the rules that are switched on. */
struct matches rules_with_role(struct arena *mem, const struct rules *rules, enum role role);

#endif
