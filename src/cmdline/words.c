#include "cmdline/words.h"

#include "base/env.h"
#include "base/file.h"

#include <errno.h>

enum { DEEPEST = 32, MOST_FILES = 10000, MOST_WORDS = 250000, MOST_MIB = 16 };

/* After its backslashes, nvcc takes out each quote that has no backslash left before it. */
static void remove_bare_quotes(char *word)
{
    char *out = word, previous = 0;
    for (; *word; previous = *word++) {
        if (*word != '"' || previous == '\\')
            *out++ = *word;
    }
    *out = '\0';
}

static const char *blanks_of(enum word_syntax syntax)
{
    return syntax == SYNTAX_VARIABLE ? " \t\r\n" : BLANKS;
}

/* Copies the word at `text` to `out`, and returns what follows it. */
static const char *copy_word(enum word_syntax syntax, const char *text, char *out)
{
    const char *quotes = syntax == SYNTAX_RESPONSE ? "\"'" : "\"";
    size_t plain = strcspn(text, BLANKS "\"'\\");
    out = mempcpy(out, text, plain);
    text += plain;
    for (char quote = 0; *text && (quote || !strchr(blanks_of(syntax), *text)); text++) {
        bool is_quote = quote ? *text == quote : strchr(quotes, *text) != NULL;
        if (*text == '\\' && text[1]) {
            if (syntax == SYNTAX_VARIABLE)
                *out++ = *text;
            text++;
        } else if (is_quote) {
            quote = (char)(quote ? 0 : *text);
        }
        if (!is_quote || syntax != SYNTAX_RESPONSE)
            *out++ = *text;
    }
    *out = '\0';
    return text;
}

struct strings words_split(struct arena *mem, enum word_syntax syntax, const char *text)
{
    struct strings words = {0};
    char *word = arena_alloc(mem, strlen(text) + 1);
    while (*(text += strspn(text, blanks_of(syntax)))) {
        text = copy_word(syntax, text, word);
        if (syntax == SYNTAX_OPTIONS_FILE)
            remove_bare_quotes(word);
        strings_add(mem, &words, word);
        word += strlen(word) + 1;
    }
    return words;
}

void words_insert(struct arena *mem, struct words *words, struct strings texts, struct word like)
{
    words->pending.at = arena_grow(mem, words->pending.at, &words->pending.capacity,
                                   words->pending.count + texts.count, sizeof like);
    for (size_t i = texts.count; i > 0; i--) {
        like.text = texts.at[i - 1];
        PUSH(mem, &words->pending, like);
    }
    words->total += texts.count;
}

static void insert_variable(struct arena *mem, struct words *words, struct strings env,
                            const char *name)
{
    const char *value = env_get(env, name);
    if (value)
        words_insert(mem, words, words_split(mem, SYNTAX_VARIABLE, value),
                     (struct word){.origin = name});
}

struct words words_open(struct arena *mem, struct strings args, struct strings env)
{
    struct words words = {0};
    insert_variable(mem, &words, env, APPEND_VARIABLE);
    words_insert(mem, &words, args, (struct word){0});
    insert_variable(mem, &words, env, PREPEND_VARIABLE);
    return words;
}

bool words_include(struct arena *mem, struct words *words, const char *path,
                   enum word_syntax syntax, struct word from, struct diag *err)
{
    struct buffer content;
    if (from.depth >= DEEPEST || ++words->files_read > MOST_FILES)
        return FAIL(err,
                    "%s: options files nest more than %d deep or number more than %d; check that "
                    "none includes itself",
                    path, DEEPEST, MOST_FILES);
    if (!file_read(mem, path, MOST_MIB * MIB - words->bytes_read, &content))
        return errno == EFBIG
                   ? FAIL(err, "%s: options files may hold %d MiB in all; shorten them", path,
                          MOST_MIB)
                   : FAIL(err, "cannot read the options file %s: %s", path, strerror(errno));
    const char *text = file_decode(path, content, err);
    if (!text)
        return false;
    words->bytes_read += content.length;
    struct strings texts = words_split(mem, syntax, text);
    if (words->total + texts.count > MOST_WORDS)
        return FAIL(err, "%s: the command has more than %d words; split it", path, MOST_WORDS);
    words_insert(mem, words, texts, (struct word){.origin = path, .depth = from.depth + 1});
    return true;
}

const char *words_peek(const struct words *words)
{
    return words->pending.count ? words->pending.at[words->pending.count - 1].text : NULL;
}

struct word words_take(struct words *words)
{
    return words->pending.at[--words->pending.count];
}
