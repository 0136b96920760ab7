#include "settings/settings.h"

#include "base/env.h"
#include "base/file.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const key_names[SETTING_COUNT] = {
    [SETTING_NVCC] = "nvcc",   [SETTING_GPUS] = "gpus",       [SETTING_TARGETS] = "targets",
    [SETTING_JOBS] = "jobs",   [SETTING_COMPAT] = "compat",   [SETTING_LAUNCHER] = "launcher",
    [SETTING_RULES] = "rules", [SETTING_DISABLE] = "disable", [SETTING_EXPLAIN] = "explain",
    [SETTING_QUIET] = "quiet", [SETTING_LOG] = "log",         [SETTING_TRACE] = "trace"};

static const char *const defaults[SETTING_COUNT] = {
    [SETTING_GPUS] = "auto",   [SETTING_TARGETS] = "add", [SETTING_JOBS] = "auto",
    [SETTING_COMPAT] = "auto", [SETTING_EXPLAIN] = "no",  [SETTING_QUIET] = "no"};

/* One value on its way in. */
struct entry {
    struct arena *mem;
    const char *key, *value, *origin, *base_dir;
    struct diag *err;
};

static bool refuse(const struct entry *entry, const char *value, const char *advice)
{
    return FAIL(entry->err, "%s: '%s' is not a value for %s; %s", entry->origin, value, entry->key,
                advice);
}

static int choice(const struct entry *entry, const char *const *names, size_t count)
{
    int index = text_index(entry->value, names, count);
    if (index < 0)
        refuse(entry, entry->value, text_suggest(entry->mem, entry->value, names, count));
    return index;
}

static bool read_switch(const struct entry *entry, bool *on)
{
    static const char *const names[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    int index = choice(entry, names, COUNT_OF(names));
    *on = index % 2 == 1;
    return index >= 0;
}

static bool read_gpus(const struct entry *entry, struct settings *settings)
{
    settings->gpus = (struct gpus){0};
    settings->detect_gpus = strcasecmp(entry->value, "auto") == 0;
    if (settings->detect_gpus || strcasecmp(entry->value, "none") == 0)
        return true;
    const char *bad = gpus_parse(entry->mem, entry->value, &settings->gpus);
    return !bad || refuse(entry, bad, "use auto, none, or compute capabilities such as 8.6,9.0");
}

static bool read_jobs(const struct entry *entry, int *jobs)
{
    enum { MOST_JOBS = 1024 };
    *jobs = 0;
    return strcasecmp(entry->value, "auto") == 0 ||
           (text_number(entry->value, jobs) && *jobs >= 1 && *jobs <= MOST_JOBS) ||
           refuse(entry, entry->value, "use auto, or a number from 1 to 1024");
}

static const char *as_path(const struct entry *entry, const char *path)
{
    const char *home = getenv("HOME");
    if (!*path)
        return NULL;
    if (starts_with(path, "~/") && home)
        return path_join(entry->mem, home, path + 2);
    return entry->base_dir ? path_join(entry->mem, entry->base_dir, path) : path;
}

static struct strings as_paths(const struct entry *entry)
{
    struct strings paths = {0}, items = text_split(entry->mem, entry->value, ":,");
    EACH (item, items) {
        const char *path = as_path(entry, text_trim(entry->mem, *item));
        if (path)
            strings_add(entry->mem, &paths, path);
    }
    return paths;
}

/* A bare name is left for a search along PATH. */
static const char *as_program(const struct entry *entry)
{
    return *entry->value && !strchr(entry->value, '/') ? entry->value
                                                       : as_path(entry, entry->value);
}

static bool apply(struct settings *settings, enum setting_key key, const struct entry *entry)
{
    static const char *const policies[] = {
        [TARGETS_ADD] = "add", [TARGETS_ONLY] = "only", [TARGETS_KEEP] = "keep"};
    static const char *const compat[] = {
        [COMPAT_AUTO] = "auto", [COMPAT_OFF] = "off", [COMPAT_LOCKSTEP] = "lockstep"};
    int index = 0;
    switch (key) {
    case SETTING_NVCC:
        settings->nvcc = as_program(entry);
        break;
    case SETTING_GPUS:
        return read_gpus(entry, settings);
    case SETTING_TARGETS:
        settings->targets = index = choice(entry, policies, COUNT_OF(policies));
        break;
    case SETTING_JOBS:
        return read_jobs(entry, &settings->jobs);
    case SETTING_COMPAT:
        settings->compat = index = choice(entry, compat, COUNT_OF(compat));
        break;
    case SETTING_LAUNCHER:
        settings->launcher = strcasecmp(entry->value, "none") ? as_program(entry) : NULL;
        break;
    case SETTING_RULES:
        settings->rule_files = as_paths(entry);
        break;
    case SETTING_DISABLE:
        settings->disabled = text_split(entry->mem, entry->value, ",;:" BLANKS);
        break;
    case SETTING_EXPLAIN:
        return read_switch(entry, &settings->explain);
    case SETTING_QUIET:
        return read_switch(entry, &settings->quiet);
    case SETTING_LOG:
        settings->log = as_path(entry, entry->value);
        break;
    default:
        settings->trace = as_path(entry, entry->value);
    }
    return index >= 0;
}

bool settings_set(struct arena *mem, struct settings *settings, const char *key, const char *value,
                  const char *origin, const char *base_dir, struct diag *err)
{
    int index = text_index(key, key_names, SETTING_COUNT);
    if (index < 0)
        return FAIL(err, "%s: unknown setting '%s'; %s", origin, key,
                    text_suggest(mem, strncasecmp(key, "SNVCC_", 6) ? key : key + 6, key_names,
                                 SETTING_COUNT));
    value = text_trim(mem, value);
    if (!*value && defaults[index])
        value = defaults[index];
    settings->values[index] = (struct setting){key_names[index], value, origin};
    return apply(settings, index,
                 &(struct entry){mem, key_names[index], value, origin, base_dir, err});
}

void settings_default(struct arena *mem, struct settings *settings)
{
    struct diag unused;
    *settings = (struct settings){0};
    for (size_t key = 0; key < SETTING_COUNT; key++)
        settings_set(mem, settings, key_names[key], "", NULL, NULL, &unused);
}

static bool read_if_present(struct arena *mem, struct settings *settings, const char *path,
                            struct diag *err)
{
    return access(path, F_OK) != 0 || settings_read_file(mem, settings, path, err);
}

static bool is_trusted(const struct stat *info)
{
    return info->st_uid == geteuid() || info->st_uid == 0;
}

/* A settings file can name programs to run, so one that another user planted is not obeyed. */
static bool read_project_file(struct arena *mem, struct settings *settings, struct diag *err)
{
    char cwd[PATH_MAX];
    for (const char *dir = getcwd(cwd, sizeof cwd); dir; dir = dir[1] ? path_dir(mem, dir) : NULL) {
        const char *path = path_join(mem, dir, ".snvcc.ini");
        struct stat link, file;
        if (lstat(path, &link) != 0 || stat(path, &file) != 0)
            continue;
        if (is_trusted(&link) && is_trusted(&file))
            return settings_read_file(mem, settings, path, err);
        strings_add(mem, &settings->ignored,
                    text_format(mem, "%s is ignored, because another user owns it", path));
    }
    return true;
}

static bool read_variables(struct arena *mem, struct settings *settings, struct strings env,
                           struct diag *err)
{
    for (size_t key = 0; key < SETTING_COUNT; key++) {
        char *variable = text_format(mem, "SNVCC_%s", key_names[key]);
        for (char *letter = variable; *letter; letter++)
            *letter = (char)toupper((unsigned char)*letter);
        const char *value = env_get(env, variable);
        if (value && !settings_set(mem, settings, key_names[key], value, variable, NULL, err))
            return false;
    }
    return true;
}

bool settings_load(struct arena *mem, struct settings *settings, struct strings env,
                   struct diag *err)
{
    const char *config = env_get(env, "XDG_CONFIG_HOME"), *home = env_get(env, "HOME");
    if (!config && home)
        config = path_join(mem, home, ".config");
    settings_default(mem, settings);
    return read_if_present(mem, settings, "/etc/snvcc.ini", err) &&
           (!config ||
            read_if_present(mem, settings, path_join(mem, config, "snvcc/snvcc.ini"), err)) &&
           read_project_file(mem, settings, err) && read_variables(mem, settings, env, err);
}
