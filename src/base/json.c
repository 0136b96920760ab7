#include "base/json.h"

#include <stdlib.h>

json_t *json_text(const char *text)
{
    if (!text)
        return json_null();
    json_t *value = json_string(text);
    if (value)
        return value;
    struct arena mem = {0};
    char *ascii = text_copy(&mem, text, strlen(text));
    for (char *byte = ascii; *byte; byte++)
        *byte = (char)((unsigned char)*byte < 0x80 ? *byte : '?');
    value = json_string(ascii);
    arena_free(&mem);
    return value;
}

json_t *json_texts(struct strings list)
{
    json_t *array = json_array();
    EACH (text, list)
        json_array_append_new(array, json_text(*text));
    return array;
}

const char *json_finish(struct arena *mem, json_t *value, size_t flags)
{
    char *dumped = json_dumps(value, flags);
    const char *text = text_format(mem, "%s\n", dumped ? dumped : "null");
    free(dumped);
    json_decref(value);
    return text;
}
