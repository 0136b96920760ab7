/* cache.h: small answers kept between calls. A cache that is missing, corrupt or read-only only
 * costs time. */
#ifndef SNVCC_CACHE_H
#define SNVCC_CACHE_H
#include "base/text.h"

struct cache_entry {
    const char *path; /* NULL where there is no place for a cache */
    const char *key;
};

/* One entry for each `kind` and `subject`. It is valid while `key` stays the same. */
struct cache_entry cache_entry(struct arena *mem, struct strings env, const char *kind,
                               const char *subject, const char *key);
/* The stored text, which the caller may change, or NULL. */
char *cache_load(struct arena *mem, struct cache_entry entry);
void cache_store(struct arena *mem, struct cache_entry entry, const char *text);

#endif
