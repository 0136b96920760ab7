/* json.h: what snvcc needs on top of jansson. */
#ifndef SNVCC_JSON_H
#define SNVCC_JSON_H
#include "base/text.h"

#include <jansson.h>

/* A string, or null for NULL. JSON cannot hold bytes that are not UTF-8, so in a text that has
 * any, each byte outside ASCII becomes '?'. */
json_t *json_text(const char *text);
json_t *json_texts(struct strings list);
/* Takes over `value`, and returns it as text with a newline after it. */
const char *json_finish(struct arena *mem, json_t *value, size_t flags);

#endif
