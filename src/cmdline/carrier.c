#include "cmdline/carrier.h"

#include "base/shell.h"

#include <ctype.h>
#include <unistd.h>

#define LIST_SPECIALS "\\,\"[]" /* to nvcc, in a list */
#define QUOTED_SPECIALS "\\$`"  /* to sh, between double quotes */

static struct reading literal(struct arena *mem, const char *value, bool garbled)
{
    return (struct reading){.items = STRINGS(mem, value), .garbled = garbled};
}

/* Cuts at the commas outside `quotes`, leaving all else as it is. False if a quote is unpaired. */
static bool split_list(struct arena *mem, const char *value, const char *quotes, bool escapes,
                       struct strings *items)
{
    char quote = 0;
    for (const char *at = value;; at++) {
        if (escapes && *at == '\\' && at[1]) {
            at++;
        } else if (!*at || (*at == ',' && !quote)) {
            if (at > value)
                strings_add(mem, items, text_copy(mem, value, (size_t)(at - value)));
            if (!*at)
                return !quote;
            value = at + 1;
        } else if (*at == quote) {
            quote = 0;
        } else if (!quote && strchr(quotes, *at)) {
            quote = *at;
        }
    }
}

/* What sh makes of text between double quotes, if it is not to expand anything. */
static const char *read_quoted(struct arena *mem, const char *text, bool *garbled)
{
    char *result = arena_alloc(mem, strlen(text) + 1), *out = result;
    for (; *text; text++) {
        if (*text == '\\' && text[1] && strchr(QUOTED_SPECIALS, text[1]))
            text++;
        else if (*text == '$' || *text == '`' || (*text == '\\' && strchr("\"\n", text[1])))
            *garbled = true;
        *out++ = *text;
    }
    return result;
}

/* nvcc removes every backslash. One that is plainly C's, as in "a\n" or "a\"b", is kept. */
static const char *unescape_macro(struct arena *mem, const char *text, bool *garbled)
{
    char *result = arena_alloc(mem, strlen(text) + 1), *out = result, quote = 0;
    for (; *text; text++) {
        if (*text == '\\') {
            bool is_nvccs = text[1] && text[1] != quote && ispunct((unsigned char)text[1]);
            if (!is_nvccs && text[1] != ' ') {
                *out++ = '\\';
                *garbled = true;
            }
            if (!*++text)
                break;
        } else if (*text == '"' || *text == '\'') {
            quote = (char)(*text == quote ? 0 : quote ? quote : *text);
        } else if (*text == '[' || *text == ']') {
            *garbled = true; /* CUDA 12.0 drops them */
        }
        *out++ = *text;
    }
    return result;
}

/* NAME, NAME=... or NAME(...)... */
static bool is_definition(const char *text)
{
    const char *at = text += strspn(text, " ");
    while (isalnum((unsigned char)*at) || *at == '_' || *at == '$' || (unsigned char)*at >= 0x80)
        at++;
    if (at == text || isdigit((unsigned char)*text))
        return false;
    return *at == '(' ? strstr(at, ")=") || ends_with(at, ")") : strchr("= ", *at) != NULL;
}

static bool leaves_bracket_open(const char *text)
{
    int depth = 0;
    for (; *text; text++)
        depth += (strchr("({", *text) != NULL) - (strchr(")}", *text) != NULL);
    return depth > 0;
}

/* -DA=1,B=2 is two macros, as nvcc has it. -DT=pair<int,int> cannot be, so it is one. */
static struct reading read_macro(struct arena *mem, const char *value)
{
    struct reading reading = {0};
    struct strings pieces = {0};
    if (!split_list(mem, value, "\"", true, &pieces))
        return literal(mem, value, true);
    EACH (piece, pieces) {
        bool is_last = piece == &pieces.at[pieces.count - 1];
        if (piece == pieces.at ? !is_last && leaves_bracket_open(*piece) : !is_definition(*piece)) {
            pieces = STRINGS(mem, value);
            reading.garbled = true;
            break;
        }
    }
    EACH (piece, pieces) {
        const char *unescaped = unescape_macro(mem, *piece, &reading.garbled);
        strings_add(mem, &reading.items, read_quoted(mem, unescaped, &reading.garbled));
    }
    return reading;
}

static const char *unescape(struct arena *mem, const char *text)
{
    char *result = arena_alloc(mem, strlen(text) + 1), *out = result;
    for (; *text; text++) {
        text += *text == '\\' && text[1];
        *out++ = *text;
    }
    return result;
}

static void add_host_words(struct arena *mem, struct reading *reading, struct strings words)
{
    EACH (word, words) {
        PUSH(mem, &reading->after_comma, word == words.at && reading->items.count > 0);
        strings_add(mem, &reading->items, *word);
    }
}

/* With a quote unpaired, the user cannot have been writing for the shell. */
static struct reading read_host_literally(struct arena *mem, const char *value)
{
    struct reading reading = {.garbled = true};
    struct strings pieces = text_split(mem, value, ",");
    EACH (piece, pieces)
        add_host_words(mem, &reading, text_split(mem, *piece, BLANKS));
    return reading;
}

static struct reading read_host(struct arena *mem, const char *value)
{
    struct reading reading = {0};
    struct strings pieces = {0}, as_nvcc = {0};
    bool nvcc_accepts = split_list(mem, value, "\"", true, &as_nvcc);
    bool has_escaped_quote = strstr(value, "'\\\\''") != NULL;
    if (has_escaped_quote || !split_list(mem, value, "\"'", true, &pieces))
        pieces = as_nvcc;
    reading.garbled = !nvcc_accepts || pieces.count != as_nvcc.count;
    EACH (piece, pieces) {
        struct shell_words split = shell_split(mem, unescape(mem, *piece));
        if (split.unclosed)
            return read_host_literally(mem, value);
        reading.garbled |= split.active;
        add_host_words(mem, &reading, split.words);
    }
    return reading;
}

/* nvcc escapes `$` itself here, so a user's own backslash before it would undo that. */
static const char *without_dollar_escapes(struct arena *mem, const char *text, bool *garbled)
{
    char *result = arena_alloc(mem, strlen(text) + 1), *out = result;
    for (; *text; text++) {
        if (starts_with(text, "\\$")) {
            *garbled = true;
            continue;
        }
        if (starts_with(text, "\\\\"))
            *out++ = *text++;
        *out++ = *text;
    }
    return result;
}

static struct reading read_dirs(struct arena *mem, const char *value)
{
    struct reading reading = {.garbled = strpbrk(value, "'[") != NULL && *value != '"'};
    struct strings pieces = {0};
    if (!split_list(mem, value, "\"", false, &pieces))
        return literal(mem, value, true);
    reading.garbled |= strchr(value, '\'') != NULL;
    EACH (piece, pieces) {
        const char *text = without_dollar_escapes(mem, *piece, &reading.garbled);
        text = text_escape(mem, text_replace(mem, text, "\"", ""), "$");
        strings_add(mem, &reading.items, read_quoted(mem, text, &reading.garbled));
    }
    return reading;
}

static struct reading read_tool(struct arena *mem, const char *value)
{
    struct reading reading = {0};
    struct strings pieces = {0};
    if (!split_list(mem, value, "\"", false, &pieces))
        return literal(mem, value, true);
    EACH (piece, pieces) {
        const char *text = without_dollar_escapes(mem, *piece, &reading.garbled);
        struct shell_words split = shell_split(mem, text_escape(mem, text, "$'"));
        if (split.unclosed)
            return literal(mem, value, true);
        reading.garbled |= split.active;
        strings_extend(mem, &reading.items, split.words);
    }
    return reading;
}

static bool is_plain(const char *value, const char *specials)
{
    return *value && !strpbrk(value, specials);
}

struct reading carrier_read(struct arena *mem, enum carrier carrier, const char *value)
{
    static const char *const specials[] = {[CARRIER_MACRO] = LIST_SPECIALS "$`",
                                           [CARRIER_FILE] = QUOTED_SPECIALS,
                                           [CARRIER_DIR] = LIST_SPECIALS "`'",
                                           [CARRIER_TOOL] = LIST_SPECIALS "`';&|<>()*?#~" BLANKS};
    if (carrier == CARRIER_HOST)
        return read_host(mem, value);
    if (is_plain(value, specials[carrier]))
        return literal(mem, value, false);
    if (carrier == CARRIER_MACRO)
        return read_macro(mem, value);
    if (access(value, F_OK) == 0) /* then the odd bytes are part of a name */
        return literal(mem, value, true);
    if (carrier != CARRIER_FILE)
        return carrier == CARRIER_DIR ? read_dirs(mem, value) : read_tool(mem, value);
    struct reading reading = {0};
    strings_add(mem, &reading.items, read_quoted(mem, value, &reading.garbled));
    return reading;
}

const char *carrier_write(struct arena *mem, enum carrier carrier, const char *item)
{
    switch (carrier) {
    case CARRIER_HOST:
        return text_escape(mem, shell_quote(mem, item), LIST_SPECIALS);
    case CARRIER_MACRO:
        return text_escape(mem, text_escape(mem, item, QUOTED_SPECIALS), LIST_SPECIALS);
    case CARRIER_FILE:
        return text_escape(mem, item, QUOTED_SPECIALS);
    default:
        if (strpbrk(item, "'\""))
            return NULL;
        if (shell_quote(mem, item) == item && !strchr(item, ','))
            return item;
        return text_format(mem, "\"%s\"", text_escape(mem, item, "\\`"));
    }
}
