#include "machine/host_compiler.h"

#include "base/cache.h"
#include "base/file.h"
#include "base/process.h"

#include <stdlib.h>

/* Read from the macro that the toolkit's own check reads. */
static int gcc_major(struct arena *mem, struct strings env, const char *path)
{
    struct cache_entry entry = cache_entry(mem, env, "gcc", path, file_stamp(mem, path));
    const char *version = cache_load(mem, entry);
    if (!version) {
        static const char macro[] = "#define __GNUC__ ";
        struct child probe =
            process_query(mem, STRINGS(mem, path, "-dM", "-E", "-x", "c++", "/dev/null"), env);
        const char *line = strstr(buffer_text(probe.out), macro);
        if (!line)
            return 0;
        line += strlen(macro);
        version = text_copy(mem, line, strspn(line, DIGITS));
        cache_store(mem, entry, version);
    }
    return (int)strtol(version, NULL, 10);
}

static const char *find_substitute(struct arena *mem, struct strings env,
                                   const struct toolkit *toolkit)
{
    enum { OLDEST_GCC = 6 };
    for (int major = toolkit->newest_gcc; major >= OLDEST_GCC; major--) {
        const char *path = path_search(mem, env, text_format(mem, "g++-%d", major));
        if (path && gcc_major(mem, env, path) == major)
            return path;
    }
    return NULL;
}

struct host_compiler host_compiler_find(struct arena *mem, struct strings env,
                                        const struct toolkit *toolkit)
{
    struct host_compiler host = {.path = path_search(mem, env, "gcc")};
    host.major = host.path ? gcc_major(mem, env, host.path) : 0;
    host.too_new = toolkit->newest_gcc && host.major > toolkit->newest_gcc;
    if (host.too_new)
        host.substitute = find_substitute(mem, env, toolkit);
    return host;
}
