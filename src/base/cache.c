#include "base/cache.h"

#include "base/env.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/version.h"

#include <sys/stat.h>
#include <unistd.h>

struct cache_entry cache_entry(struct arena *mem, struct strings env, const char *kind,
                               const char *subject, const char *key)
{
    const char *root = env_get(env, "XDG_CACHE_HOME"), *home = env_get(env, "HOME");
    if (!root || *root != '/')
        root = home ? path_join(mem, home, ".cache") : NULL;
    if (!root)
        return (struct cache_entry){0};
    return (struct cache_entry){
        text_format(mem, "%s/snvcc/%s-%.16s", root, kind, hash_text(mem, subject)),
        text_format(mem, "%s\n%s\n%s", snvcc_build_id, subject, key)};
}

/* One seal covers key and text, so it catches both a stale entry and a damaged one. */
static const char *seal(struct arena *mem, struct cache_entry entry, const char *text)
{
    return hash_text(mem, text_format(mem, "%s%s", entry.key, hash_text(mem, text)));
}

char *cache_load(struct arena *mem, struct cache_entry entry)
{
    struct buffer content;
    if (!entry.path || !file_read(mem, entry.path, MIB, &content) || content.length <= HASH_DIGITS)
        return NULL;
    char *text = content.text + HASH_DIGITS + 1;
    return starts_with(content.text, seal(mem, entry, text)) ? text : NULL;
}

/* Written in place: a reader that meets half an entry finds the seal broken and asks afresh. */
void cache_store(struct arena *mem, struct cache_entry entry, const char *text)
{
    if (!entry.path)
        return;
    const char *dir = path_dir(mem, entry.path);
    mkdir(path_dir(mem, dir), 0700);
    mkdir(dir, 0700);
    const char *content = text_format(mem, "%s\n%s", seal(mem, entry, text), text);
    unlink(entry.path);
    file_write(entry.path, content, strlen(content));
}
