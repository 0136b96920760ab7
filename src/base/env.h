/* env.h: an environment as a value, a list of NAME=VALUE. */
#ifndef SNVCC_ENV_H
#define SNVCC_ENV_H
#include "base/text.h"

/* The value of `name`, or NULL if it is unset or empty. */
const char *env_get(struct strings env, const char *name);
/* A copy with `name` set, or removed if `value` is NULL. */
struct strings env_with(struct arena *mem, struct strings env, const char *name, const char *value);

/* A copy with `item` at the end of the colon-separated list `name`. */
struct strings env_with_item(struct arena *mem, struct strings env, const char *name,
                             const char *item);

#endif
