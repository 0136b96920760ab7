/* shell.h: words to and from POSIX shell text. Nothing here expands or runs anything. */
#ifndef SNVCC_SHELL_H
#define SNVCC_SHELL_H
#include "base/text.h"

struct shell_words {
    struct strings words;
    bool active;   /* a shell would do more than split: expand, redirect, start a command */
    bool unclosed; /* a quote has no partner */
};

const char *shell_quote(struct arena *mem, const char *word);
const char *shell_join(struct arena *mem, struct strings words);
/* Removes quotes and backslashes as sh does. `$`, backticks and operators stay as text. */
struct shell_words shell_split(struct arena *mem, const char *text);

#endif
