/* lexer.h: the tokens of C, C++ or CUDA text, without comments. Any bytes are accepted. */
#ifndef SNVCC_LEXER_H
#define SNVCC_LEXER_H
#include "base/text.h"

enum token_kind { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_CHAR, TOKEN_PUNCT };

struct token {
    const char *text;
    unsigned length;
    enum token_kind kind : 8;
    bool starts_line;
};

struct lexer {
    const char *at; /* in text that ends in NUL */
    bool mid_line;
};

/* Punctuation comes byte by byte, but for `->`, `::`, `==`, `!=` and `<<<`. */
struct token lexer_next(struct lexer *lexer);

static inline bool token_is(struct token token, const char *text)
{
    return token.length == strlen(text) && memcmp(token.text, text, token.length) == 0;
}

static inline char *token_text(struct arena *mem, struct token token)
{
    return text_copy(mem, token.text, token.length);
}

/* The name between the quotes of a string such as "table", or NULL for any other token. */
const char *token_quoted_name(struct arena *mem, struct token token);

/* A line of preprocessor output such as `# 12 "a.h" 1 3`. */
struct line_marker {
    const char *file; /* as written, between the quotes */
    size_t file_length;
    long line;
    bool enters, is_system;
};

bool line_marker_read(const char *line, struct line_marker *marker);
/* The marker's file name with its escapes undone. */
const char *line_marker_file(struct arena *mem, const struct line_marker *marker);

#endif
