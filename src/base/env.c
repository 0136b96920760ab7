#include "base/env.h"

static const char *value_of(const char *entry, const char *name)
{
    const char *rest = *entry == *name ? after(entry, name) : NULL;
    return rest && *rest == '=' ? rest + 1 : NULL;
}

const char *env_get(struct strings env, const char *name)
{
    EACH (entry, env) {
        const char *value = value_of(*entry, name);
        if (value)
            return *value ? value : NULL;
    }
    return NULL;
}

struct strings env_with(struct arena *mem, struct strings env, const char *name, const char *value)
{
    struct strings copy = {arena_alloc(mem, (env.count + 2) * sizeof *env.at), 0, env.count + 2};
    EACH (entry, env) {
        if (!value_of(*entry, name))
            strings_add(mem, &copy, *entry);
    }
    if (value)
        strings_add(mem, &copy, text_format(mem, "%s=%s", name, value));
    return copy;
}

struct strings env_with_item(struct arena *mem, struct strings env, const char *name,
                             const char *item)
{
    const char *list = env_get(env, name);
    return env_with(mem, env, name, list ? text_format(mem, "%s:%s", list, item) : item);
}
