#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/param.h>

bool ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && equal(text + length - tail, suffix);
}

const char *after(const char *text, const char *prefix)
{
    return starts_with(text, prefix) ? text + strlen(prefix) : NULL;
}

bool text_number(const char *text, int *number)
{
    size_t digits = strspn(text, DIGITS);
    if (digits == 0 || digits > 9 || text[digits])
        return false;
    *number = (int)strtol(text, NULL, 10);
    return true;
}

char *text_copy(struct arena *mem, const char *text, size_t length)
{
    return memcpy(arena_alloc(mem, length + 1), text, length);
}

char *text_vformat(struct arena *mem, const char *format, va_list values)
{
    char usual[512];
    va_list first;
    va_copy(first, values);
    size_t length = (size_t)vsnprintf(usual, sizeof usual, format, first);
    va_end(first);
    if (length < sizeof usual)
        return text_copy(mem, usual, length);
    char *text = arena_alloc(mem, length + 1);
    vsnprintf(text, length + 1, format, values);
    return text;
}

char *text_format(struct arena *mem, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = text_vformat(mem, format, values);
    va_end(values);
    return text;
}

char *text_trim(struct arena *mem, const char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        length--;
    return text_copy(mem, text, length);
}

char *text_replace(struct arena *mem, const char *text, const char *from, const char *to)
{
    struct buffer result = {0};
    for (const char *hit; (hit = strstr(text, from)); text = hit + strlen(from)) {
        buffer_add(mem, &result, text, (size_t)(hit - text));
        buffer_put(mem, &result, to);
    }
    buffer_put(mem, &result, text);
    return result.text;
}

char *text_escape(struct arena *mem, const char *text, const char *special)
{
    char *escaped = arena_alloc(mem, 2 * strlen(text) + 1), *end = escaped;
    for (; *text; text++) {
        if (strchr(special, *text))
            *end++ = '\\';
        *end++ = *text;
    }
    return escaped;
}

struct strings text_split(struct arena *mem, const char *text, const char *separators)
{
    struct strings pieces = {0};
    while (*(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        strings_add(mem, &pieces, text_copy(mem, text, length));
        text += length;
    }
    return pieces;
}

int text_index(const char *word, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (names[i] && strcasecmp(word, names[i]) == 0)
            return (int)i;
    }
    return -1;
}

size_t text_distance(const char *a, const char *b)
{
    enum { LONGEST = 64 };
    size_t row[LONGEST + 1], length = strlen(b);
    if (length > LONGEST || strlen(a) > LONGEST)
        return LONGEST;
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t swap =
                diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
            diagonal = row[j];
            row[j] = MIN(swap, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *text_as_typed(struct arena *mem, const char *text)
{
    return text_replace(mem, text, "\xC2\xA0", " ");
}

const char *text_suggest(struct arena *mem, const char *word, const char *const *names,
                         size_t count)
{
    struct strings all = {0};
    const char *nearest = NULL;
    for (size_t i = 0; i < count; i++) {
        if (!names[i])
            continue;
        strings_add(mem, &all, names[i]);
        if (!nearest || text_distance(word, names[i]) < text_distance(word, nearest))
            nearest = names[i];
    }
    enum { SHORT_LIST = 20 };
    if (nearest && (count > SHORT_LIST || text_distance(word, nearest) <= strlen(word) / 2))
        return text_format(mem, "did you mean '%s'?", nearest);
    return text_format(mem, "expected one of: %s", strings_join(mem, all, ", "));
}

void strings_add(struct arena *mem, struct strings *list, const char *text)
{
    list->at = arena_grow(mem, list->at, &list->capacity, list->count + 2, sizeof *list->at);
    list->at[list->count++] = text;
    list->at[list->count] = NULL;
}

void strings_extend(struct arena *mem, struct strings *list, struct strings more)
{
    EACH (text, more)
        strings_add(mem, list, *text);
}

struct strings strings_from(struct arena *mem, const char *const *null_ended)
{
    size_t count = 0;
    while (null_ended[count])
        count++;
    size_t size = (count + 1) * sizeof *null_ended;
    return (struct strings){memcpy(arena_alloc(mem, size), null_ended, size), count, count + 1};
}

long strings_find(struct strings list, const char *text)
{
    EACH (item, list) {
        if (equal(*item, text))
            return item - list.at;
    }
    return -1;
}

char *strings_join(struct arena *mem, struct strings list, const char *separator)
{
    struct buffer joined = {0};
    buffer_put(mem, &joined, "");
    EACH (text, list) {
        if (text != list.at)
            buffer_put(mem, &joined, separator);
        buffer_put(mem, &joined, *text);
    }
    return joined.text;
}

void buffer_add(struct arena *mem, struct buffer *buf, const char *bytes, size_t length)
{
    buf->text = arena_grow(mem, buf->text, &buf->capacity, MAX(buf->length + length + 1, 32), 1);
    memcpy(buf->text + buf->length, bytes, length);
    buf->length += length;
    buf->text[buf->length] = '\0';
}

void buffer_put(struct arena *mem, struct buffer *buf, const char *text)
{
    buffer_add(mem, buf, text, strlen(text));
}

void buffer_format(struct arena *mem, struct buffer *buf, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    buffer_put(mem, buf, text_vformat(mem, format, values));
    va_end(values);
}
