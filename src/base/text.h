/* text.h: strings, string lists and buffers. Results live as long as the arena. */
#ifndef SNVCC_TEXT_H
#define SNVCC_TEXT_H
#include "base/arena.h"

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

#define BLANKS " \t\r\n\f\v"
#define DIGITS "0123456789"
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* `at` ends in NULL once anything was added, so it serves as an argv. */
struct strings {
    const char **at;
    size_t count, capacity;
};

/* `text` ends in NUL once anything was added. */
struct buffer {
    char *text;
    size_t length, capacity;
};

static inline bool equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static inline bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix);
/* What follows `prefix` in `text`, or NULL. */
const char *after(const char *text, const char *prefix);
/* Reads a whole decimal number of up to nine digits. */
bool text_number(const char *text, int *number);
char *text_copy(struct arena *mem, const char *text, size_t length);
char *text_format(struct arena *mem, const char *format, ...) PRINTF_LIKE(2);
char *text_vformat(struct arena *mem, const char *format, va_list values);
char *text_trim(struct arena *mem, const char *text);
char *text_replace(struct arena *mem, const char *text, const char *from, const char *to);
/* With plain spaces for the no-break ones that pasting brings. */
const char *text_as_typed(struct arena *mem, const char *text);
/* Puts a backslash before each byte that is in `special`. */
char *text_escape(struct arena *mem, const char *text, const char *special);
/* The non-empty pieces between any of the `separators`. */
struct strings text_split(struct arena *mem, const char *text, const char *separators);
/* Position of `word` in `names`, ignoring letter case, or -1. NULL names are passed over. */
int text_index(const char *word, const char *const *names, size_t count);
/* Edits between two words; large for words too long to be typos of each other. */
size_t text_distance(const char *a, const char *b);
/* "did you mean 'x'?" for a near name, or else "expected one of: ...". */
const char *text_suggest(struct arena *mem, const char *word, const char *const *names,
                         size_t count);

void strings_add(struct arena *mem, struct strings *list, const char *text);
void strings_extend(struct arena *mem, struct strings *list, struct strings more);
struct strings strings_from(struct arena *mem, const char *const *null_ended);
/* Position of `text` in the list, or -1. */
long strings_find(struct strings list, const char *text);
char *strings_join(struct arena *mem, struct strings list, const char *separator);
#define STRINGS(mem, ...) strings_from(mem, (const char *const[]){__VA_ARGS__, NULL})

static inline bool strings_have(struct strings list, const char *text)
{
    return strings_find(list, text) >= 0;
}

void buffer_add(struct arena *mem, struct buffer *buf, const char *bytes, size_t length);
void buffer_put(struct arena *mem, struct buffer *buf, const char *text);
void buffer_format(struct arena *mem, struct buffer *buf, const char *format, ...) PRINTF_LIKE(3);

static inline const char *buffer_text(struct buffer buf)
{
    return buf.text ? buf.text : "";
}

#endif
