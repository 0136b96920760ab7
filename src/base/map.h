/* map.h: a map from strings to pointers, over the C library's search tree. */
#ifndef SNVCC_MAP_H
#define SNVCC_MAP_H
#include "base/arena.h"

#include <stdbool.h>

struct map {
    void **root;
};

/* Where the value for `key` is kept; a new key starts as NULL. `key` must outlive the map. */
void **map_slot(struct arena *mem, struct map *map, const char *key);
void *map_get(struct map map, const char *key);
/* Uses the map as a set. True if `key` is new. */
bool map_add(struct arena *mem, struct map *map, const char *key);

#endif
