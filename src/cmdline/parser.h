/* parser.h: what the files that read a command share. Not for use outside this folder. */
#ifndef SNVCC_PARSER_H
#define SNVCC_PARSER_H
#include "cmdline/command.h"
#include "cmdline/words.h"

struct parser {
    struct arena *mem;
    const struct toolkit *toolkit;
    const struct rules *rules;
    struct diag *err;
    struct command *command;
    struct words words;
    struct arg *awaiting_value; /* a forwarded flag whose value is the next forwarded word */
    struct strings implied;     /* options to add unless the command has its own */
};

struct arg *parser_add(struct parser *parser, enum arg_kind kind, struct word word);
/* The words of a rule's `to`, with $1 filled in. */
struct strings parser_expand(struct parser *parser, const struct rule *rule, const char *captured);
/* Applies a rule to a bare flag. */
bool parse_flag(struct parser *parser, struct word word, struct match match);
/* True for "-Wl": a rule knows it with a comma after it. */
bool opens_list(struct parser *parser, const char *flag);
/* Reads the flags inside an -Xcompiler. */
bool parse_forwarded(struct parser *parser, struct arg *option, struct word word);

#endif
