#include "base/shell.h"

#include <ctype.h>

const char *shell_quote(struct arena *mem, const char *word)
{
    const char *at = word;
    while (*at && (isalnum((unsigned char)*at) || strchr("_-+=/.,:@%", *at)))
        at++;
    if (*word && !*at)
        return word;
    return text_format(mem, "'%s'", text_replace(mem, word, "'", "'\\''"));
}

const char *shell_join(struct arena *mem, struct strings words)
{
    struct strings quoted = {0};
    EACH (word, words)
        strings_add(mem, &quoted, shell_quote(mem, *word));
    return strings_join(mem, quoted, " ");
}

#define SHELL_BLANKS " \t\n"

/* Copies one word to `out` and returns the text after it. */
static const char *read_word(const char *at, char **out, struct shell_words *result)
{
    char quote = 0;
    result->active |= *at == '#' || *at == '~';
    for (; *at && (quote || !strchr(SHELL_BLANKS, *at)); at++) {
        if (*at == quote) {
            quote = 0;
        } else if (quote == '\'') {
            *(*out)++ = *at;
        } else if (!quote && (*at == '\'' || *at == '"')) {
            quote = *at;
        } else if (*at == '\\' && at[1] && (!quote || strchr("\\\"$`\n", at[1]))) {
            if (*++at != '\n')
                *(*out)++ = *at;
        } else {
            result->active |= strchr(quote ? "$`" : "$`;&|<>()*?[", *at) != NULL;
            *(*out)++ = *at;
        }
    }
    result->unclosed |= quote != 0;
    return at;
}

struct shell_words shell_split(struct arena *mem, const char *text)
{
    struct shell_words result = {0};
    char *out = arena_alloc(mem, strlen(text) + 1);
    while (*text) {
        if (strchr(SHELL_BLANKS, *text)) {
            result.active |= *text++ == '\n';
            continue;
        }
        strings_add(mem, &result.words, out);
        text = read_word(text, &out, &result);
        out++;
    }
    return result;
}
