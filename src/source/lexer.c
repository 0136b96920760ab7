#include "source/lexer.h"

#include <stdlib.h>

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_name_byte(char byte)
{
    return ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || byte == '_' || is_digit(byte) ||
           byte == '$' || (unsigned char)byte >= 0x80;
}

static const char *skip_splice(const char *at)
{
    return at[1] == '\n' ? at + 2 : at[1] == '\r' && at[2] == '\n' ? at + 3 : NULL;
}

static const char *skip_gap(struct lexer *lexer, const char *at)
{
    for (;;) {
        if (*at == ' ' || (*at >= '\t' && *at <= '\r')) {
            lexer->mid_line &= *at++ != '\n';
        } else if (*at == '\\' && skip_splice(at)) {
            at = skip_splice(at);
        } else if (at[0] == '/' && at[1] == '/') {
            at = strchrnul(at, '\n');
        } else if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else {
            return at;
        }
    }
}

/* An unpaired quote, as in the text of an #error, ends with its line. */
static const char *skip_quoted(const char *at)
{
    char quote = *at++;
    for (; *at && *at != quote && *at != '\n'; at++)
        at += *at == '\\' && at[1];
    return at + (*at == quote);
}

static const char *skip_raw_string(const char *quote)
{
    enum { LONGEST_DELIMITER = 16 };
    char closing[LONGEST_DELIMITER + 3] = ")";
    size_t length = strcspn(quote + 1, "( \n\"");
    if (length > LONGEST_DELIMITER || quote[1 + length] != '(')
        return skip_quoted(quote);
    *(char *)mempcpy(closing + 1, quote + 1, length) = '"';
    const char *end = strstr(quote + 1 + length, closing);
    return end ? end + length + 2 : quote + strlen(quote);
}

static size_t punctuation_length(const char *at)
{
    if (at[0] == '<' && at[1] == '<' && at[2] == '<')
        return 3;
    bool is_pair = (at[0] == '-' && at[1] == '>') || (at[0] == ':' && at[1] == ':') ||
                   ((at[0] == '=' || at[0] == '!') && at[1] == '=');
    return is_pair ? 2 : 1;
}

struct token lexer_next(struct lexer *lexer)
{
    const char *start = skip_gap(lexer, lexer->at), *at = start;
    enum token_kind kind = TOKEN_END;
    if (is_digit(*at)) {
        kind = TOKEN_NUMBER;
        while (is_name_byte(*at) || *at == '.' || (*at == '\'' && is_name_byte(at[1])))
            at++;
    } else if (is_name_byte(*at)) {
        kind = TOKEN_NAME;
        while (is_name_byte(*at))
            at++;
        if (*at == '"' && at[-1] == 'R' && at - start <= 3) {
            kind = TOKEN_STRING;
            at = skip_raw_string(at);
        }
    } else if (*at == '"' || *at == '\'') {
        kind = *at == '"' ? TOKEN_STRING : TOKEN_CHAR;
        at = skip_quoted(at);
    } else if (*at) {
        kind = TOKEN_PUNCT;
        at += punctuation_length(at);
    }
    struct token token = {start, (unsigned)(at - start), kind, !lexer->mid_line};
    *lexer = (struct lexer){at, true};
    return token;
}

const char *token_quoted_name(struct arena *mem, struct token token)
{
    if (token.kind != TOKEN_STRING || token.length < 3 || *token.text != '"')
        return NULL;
    for (unsigned i = 1; i < token.length - 1; i++) {
        if (!is_name_byte(token.text[i]) && token.text[i] != ':')
            return NULL;
    }
    return text_copy(mem, token.text + 1, token.length - 2);
}

bool line_marker_read(const char *line, struct line_marker *marker)
{
    if (line[0] != '#' || line[1] != ' ' || !is_digit(line[2]))
        return false;
    char *quote;
    *marker = (struct line_marker){.line = strtol(line + 2, &quote, 10)};
    if (quote[0] != ' ' || quote[1] != '"')
        return false;
    const char *end = skip_quoted(++quote);
    if (end < quote + 2 || end[-1] != '"')
        return false;
    marker->file = quote + 1;
    marker->file_length = (size_t)(end - quote) - 2;
    for (; *end && *end != '\n'; end++) {
        marker->enters |= *end == '1';
        marker->is_system |= *end == '3';
    }
    return true;
}

const char *line_marker_file(struct arena *mem, const struct line_marker *marker)
{
    char *name = arena_alloc(mem, marker->file_length + 1), *out = name;
    for (const char *at = marker->file; at < marker->file + marker->file_length; at++) {
        if (*at != '\\') {
            *out++ = *at;
        } else if (strspn(at + 1, "01234567") >= 3) {
            *out++ = (char)strtol((char[]){at[1], at[2], at[3], 0}, NULL, 8);
            at += 3;
        } else {
            at++;
            *out++ = (char)(*at == 'n' ? '\n' : *at == 't' ? '\t' : *at);
        }
    }
    return name;
}
