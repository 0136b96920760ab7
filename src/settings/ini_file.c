/* Reads one settings file with inih. */
#include "base/file.h"
#include "base/map.h"
#include "settings/settings.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <strings.h>

struct reader {
    struct arena *mem;
    struct settings *settings;
    struct diag *err;
    const char *path;
    const char *rest; /* of the file */
    const char *line; /* the current one, as inih got it */
    int number;
    struct map seen;
    bool failed; /* to inih, a reader that stops looks like the end of the file */
};

static const char *place(const struct reader *reader)
{
    return text_format(reader->mem, "%s:%d", reader->path, reader->number);
}

/* inih takes an indented key for more of the previous value and splits long lines in silence, so
 * it gets each line trimmed and checked. */
static char *next_line(char *line, int size, void *stream)
{
    struct reader *reader = stream;
    if (reader->failed || !*reader->rest)
        return NULL;
    size_t length = strcspn(reader->rest, "\r\n");
    reader->line = text_trim(reader->mem, text_copy(reader->mem, reader->rest, length));
    reader->rest += length;
    reader->rest += starts_with(reader->rest, "\r\n") ? 2 : *reader->rest != '\0';
    reader->number++;
    if (*reader->line == '#' || *reader->line == ';')
        reader->line = "";
    if (strlen(reader->line) + 3 > (size_t)size) {
        diag_set(reader->err,
                 "%s: the line is longer than %d bytes; shorten it, or use the SNVCC_ variable",
                 place(reader), size - 3);
        reader->failed = true;
        return NULL;
    }
    return memcpy(line, reader->line, strlen(reader->line) + 1);
}

/* Takes off quotes and a "# comment", both of which inih leaves in the value. */
static bool bare_value(struct reader *reader, const char **value)
{
    const char *text = *value;
    size_t length = 0;
    if (*text == '"' || *text == '\'') {
        text = strchr(reader->line, *text); /* inih may have cut the value at a ';' */
        const char *end = strchr(text + 1, *text);
        const char *rest = end ? end + 1 + strspn(end + 1, BLANKS) : NULL;
        if (!rest || !strchr("#;", *rest))
            return FAIL(reader->err, "%s: put one pair of quotes round the whole value, or none",
                        place(reader));
        length = (size_t)(end - ++text);
    } else {
        while (text[length] &&
               (text[length] != '#' || (length > 0 && !isspace((unsigned char)text[length - 1]))))
            length++;
    }
    *value = text_copy(reader->mem, text, length);
    return true;
}

/* "8.6 ; 9.0" is a list to some readers and one GPU with a comment to others. */
static bool hides_gpus_in_comment(struct reader *reader, const char *key, const char *value)
{
    const char *comment = strstr(reader->line, " ;");
    struct gpus gpus = {0};
    return strcasecmp(key, "gpus") == 0 && comment && !strstr(value, " ;") &&
           !gpus_parse(reader->mem, comment + 2, &gpus);
}

static bool take(struct reader *reader, const char *section, const char *key, const char *value)
{
    struct arena *mem = reader->mem;
    if (*section && strcasecmp(text_trim(mem, section), "snvcc") != 0)
        return FAIL(reader->err, "%s: '%s' is in the unknown section [%s]; use [snvcc] or none",
                    place(reader), key, section);
    if (!bare_value(reader, &value))
        return false;
    if (hides_gpus_in_comment(reader, key, value))
        return FAIL(reader->err, "%s: ' ;' starts a comment; separate the GPUs with commas",
                    place(reader));
    char *name = text_format(mem, "%s", key);
    for (char *letter = name; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    void **earlier = map_slot(mem, &reader->seen, name);
    if (*earlier)
        return FAIL(reader->err, "%s: '%s' is already set at %s; remove one of them", place(reader),
                    name, (const char *)*earlier);
    *earlier = (void *)place(reader);
    return settings_set(mem, reader->settings, key, value, place(reader),
                        path_dir(mem, reader->path), reader->err);
}

static int on_entry(void *user, const char *section, const char *key, const char *value)
{
    struct reader *reader = user;
    reader->failed = !take(reader, section, key, value);
    return 1;
}

bool settings_read_file(struct arena *mem, struct settings *settings, const char *path,
                        struct diag *err)
{
    struct buffer content;
    if (!is_file(path))
        return FAIL(err, "%s: not a regular file; settings must be in a text file", path);
    if (!file_read(mem, path, MIB, &content))
        return FAIL(err, "%s: %s; a settings file must be readable and under 1 MiB", path,
                    strerror(errno));
    const char *text = file_decode(path, content, err);
    if (!text)
        return false;
    struct reader reader = {mem, settings, err, path, .rest = text_as_typed(mem, text)};
    int bad_line = ini_parse_stream(next_line, &reader, on_entry, &reader);
    if (bad_line != 0)
        return FAIL(err, "%s:%d: expected 'key = value'; start a comment with '#'", path, bad_line);
    return !reader.failed;
}
