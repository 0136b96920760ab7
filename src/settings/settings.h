/* settings.h: the user's settings, each with where it came from. */
#ifndef SNVCC_SETTINGS_H
#define SNVCC_SETTINGS_H
#include "base/diag.h"
#include "machine/gpus.h"

enum setting_key {
    SETTING_NVCC,
    SETTING_GPUS,
    SETTING_TARGETS,
    SETTING_JOBS,
    SETTING_COMPAT,
    SETTING_LAUNCHER,
    SETTING_RULES,
    SETTING_DISABLE,
    SETTING_EXPLAIN,
    SETTING_QUIET,
    SETTING_LOG,
    SETTING_TRACE,
    SETTING_COUNT
};

enum target_policy { TARGETS_ADD, TARGETS_ONLY, TARGETS_KEEP };
enum compat_policy { COMPAT_AUTO, COMPAT_OFF, COMPAT_LOCKSTEP };

struct setting {
    const char *name;
    const char *text;   /* as written; "" where the default is to have none */
    const char *origin; /* "file:line" or a variable; NULL for the default */
};

struct settings {
    struct setting values[SETTING_COUNT];
    struct strings ignored; /* a sentence for each file that was not obeyed */

    const char *nvcc, *launcher, *log, *trace; /* NULL if not set */
    bool detect_gpus;
    struct gpus gpus;
    enum target_policy targets;
    enum compat_policy compat;
    int jobs; /* 0 for auto */
    struct strings rule_files, disabled;
    bool explain, quiet;
};

void settings_default(struct arena *mem, struct settings *settings);
/* The one setter. A relative path in `value` starts at `base_dir`, if that is not NULL. */
bool settings_set(struct arena *mem, struct settings *settings, const char *key, const char *value,
                  const char *origin, const char *base_dir, struct diag *err);
/* Applies one INI file. */
bool settings_read_file(struct arena *mem, struct settings *settings, const char *path,
                        struct diag *err);
/* Defaults, then the system's, the user's and the project's file, then SNVCC_* variables. */
bool settings_load(struct arena *mem, struct settings *settings, struct strings env,
                   struct diag *err);

#endif
