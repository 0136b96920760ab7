/* words.h: the words of a command from all their sources: arguments, variables and files. */
#ifndef SNVCC_WORDS_H
#define SNVCC_WORDS_H
#include "base/diag.h"

#define PREPEND_VARIABLE "NVCC_PREPEND_FLAGS"
#define APPEND_VARIABLE "NVCC_APPEND_FLAGS"

enum word_syntax {
    SYNTAX_VARIABLE,     /* NVCC_APPEND_FLAGS: "..." groups and is kept */
    SYNTAX_OPTIONS_FILE, /* --options-file: "..." groups, a backslash escapes */
    SYNTAX_RESPONSE,     /* gcc's @file: '...' groups too */
};

struct arg;
struct word {
    const char *text;
    const char *origin;       /* the variable or file; NULL on the command line */
    const struct arg *parent; /* the argument that a rule rewrote into this word */
    unsigned depth;           /* of files within files, and rewrites of rewrites */
};

struct words {
    LIST(struct word) pending; /* a stack: the next word is last */
    size_t files_read, bytes_read;
    size_t total;
};

struct strings words_split(struct arena *mem, enum word_syntax syntax, const char *text);

struct words words_open(struct arena *mem, struct strings args, struct strings env);
/* Puts `texts` next in line, each with the origin, parent and depth of `like`. */
void words_insert(struct arena *mem, struct words *words, struct strings texts, struct word like);
/* Puts the words of a file next in line. `from` is the word that named it. */
bool words_include(struct arena *mem, struct words *words, const char *path,
                   enum word_syntax syntax, struct word from, struct diag *err);
/* The next word, or NULL at the end. */
const char *words_peek(const struct words *words);
struct word words_take(struct words *words);

#endif
