/* Finds the real nvcc among programs that may be snvcc under another name. */
#include "base/cache.h"
#include "base/env.h"
#include "base/file.h"
#include "machine/toolkit.h"

struct search {
    struct arena *mem;
    struct strings env;
    struct diag *err;
    const struct toolkit *found;
    bool failed;
};

/* A script named nvcc can stay the same while the toolkit behind it is replaced. */
static bool is_current(struct arena *mem, const struct toolkit *toolkit)
{
    return !*toolkit->stamp || equal(toolkit->stamp, file_stamp(mem, toolkit->behind));
}

static const struct toolkit *load(struct search *search, const char *nvcc)
{
    struct arena *mem = search->mem;
    struct cache_entry entry = cache_entry(mem, search->env, "nvcc", nvcc, file_stamp(mem, nvcc));
    char *description = cache_load(mem, entry);
    if (description) {
        const struct toolkit *toolkit = toolkit_read(mem, nvcc, description);
        if (is_current(mem, toolkit))
            return toolkit;
    }
    bool complete;
    if (!(description = toolkit_learn(mem, search->env, nvcc, &complete, search->err)))
        return NULL;
    if (complete)
        cache_store(mem, entry, description);
    return toolkit_read(mem, nvcc, description);
}

/* nvcc looks for its files beside the name it was run by, so a link to it must be followed. */
static const char *runnable_path(struct arena *mem, const char *path)
{
    if (*path == '/' && is_file(path_join(mem, path_dir(mem, path), "nvcc.profile")))
        return path;
    const char *real = path_real(mem, path);
    /* A compiler cache that poses as nvcc would look along PATH and come back to snvcc. */
    return real && !ends_with(real, "ccache") ? real : NULL;
}

/* True once the search is over. */
static bool consider(struct search *search, const char *path)
{
    if (is_same_file(path, "/proc/self/exe") || !(path = runnable_path(search->mem, path)))
        return false;
    const struct toolkit *toolkit = load(search, path);
    search->failed = !toolkit;
    search->found = toolkit && !toolkit->is_snvcc ? toolkit : NULL;
    return search->found || search->failed;
}

static bool consider_named(struct search *search, const char *named, const char *origin)
{
    const char *path = path_search(search->mem, search->env, named);
    if (path || is_program(path = path_join(search->mem, named, "bin/nvcc")))
        return consider(search, path);
    diag_set(search->err, "%s: '%s' is not a program; give the path of the real nvcc", origin,
             named);
    return true;
}

const struct toolkit *toolkit_find(struct arena *mem, struct strings env, const char *named,
                                   const char *origin, struct diag *err)
{
    struct search search = {.mem = mem, .env = env, .err = err};
    if (named && consider_named(&search, named, origin))
        return search.found;
    struct strings folders = path_folders(mem, env);
    const char *roots[] = {env_get(env, "CUDA_HOME"), env_get(env, "CUDA_PATH"), "/usr/local/cuda"};
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        if (roots[i])
            strings_add(mem, &folders, path_join(mem, roots[i], "bin"));
    }
    EACH (folder, folders) {
        const char *path = path_join(mem, *folder, "nvcc");
        if (is_program(path) && consider(&search, path))
            return search.found;
    }
    diag_set(err, "no nvcc on PATH, under CUDA_HOME or CUDA_PATH, or in /usr/local/cuda; install a "
                  "CUDA toolkit, or set SNVCC_NVCC to the path of its nvcc");
    return NULL;
}
