#include "base/map.h"

#include <search.h>
#include <string.h>

struct pair {
    const char *key;
    void *value;
};

static int compare(const void *a, const void *b)
{
    return strcmp(((const struct pair *)a)->key, ((const struct pair *)b)->key);
}

static void leave_to_arena(void *pair)
{
    (void)pair;
}

static void destroy(void *root)
{
    tdestroy(*(void **)root, leave_to_arena);
}

void **map_slot(struct arena *mem, struct map *map, const char *key)
{
    if (!map->root) {
        map->root = NEW(mem, void *);
        arena_defer(mem, destroy, map->root);
    }
    struct pair *pair = NEW(mem, struct pair);
    pair->key = key;
    struct pair **found = tsearch(pair, map->root, compare);
    return found ? &(*found)->value : &pair->value;
}

void *map_get(struct map map, const char *key)
{
    struct pair wanted = {key, NULL};
    struct pair **found = map.root ? tfind(&wanted, map.root, compare) : NULL;
    return found ? (*found)->value : NULL;
}

bool map_add(struct arena *mem, struct map *map, const char *key)
{
    void **slot = map_slot(mem, map, key);
    if (*slot)
        return false;
    *slot = slot;
    return true;
}
