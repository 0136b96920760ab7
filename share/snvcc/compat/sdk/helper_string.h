/* Stands in for the SDK samples' header of this name: reading `-name=value` arguments. */
#ifndef SNVCC_HELPER_STRING_H
#define SNVCC_HELPER_STRING_H
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#ifndef EXIT_WAIVED
#define EXIT_WAIVED 2
#endif

/* The text after "name=" in the last argument with that name, "" if it has no value, or NULL. */
static __inline__ const char *snvcc_argument(int argc, const char *const *argv, const char *name)
{
    size_t length = strlen(name);
    while (--argc > 0) {
        const char *word = argv[argc] + strspn(argv[argc], "-");
        if (strncasecmp(word, name, length) == 0 && (word[length] == '=' || !word[length]))
            return word + length + (word[length] == '=');
    }
    return NULL;
}

static __inline__ int checkCmdLineFlag(int argc, const char *const *argv, const char *name)
{
    return snvcc_argument(argc, argv, name) != NULL;
}

static __inline__ int getCmdLineArgumentInt(int argc, const char *const *argv, const char *name)
{
    const char *value = snvcc_argument(argc, argv, name);
    return value ? (int)strtol(value, NULL, 10) : 0;
}

static __inline__ float getCmdLineArgumentFloat(int argc, const char *const *argv, const char *name)
{
    const char *value = snvcc_argument(argc, argv, name);
    return value ? (float)strtod(value, NULL) : 0;
}

static __inline__ int getCmdLineArgumentString(int argc, const char *const *argv, const char *name,
                                               char **value)
{
    *value = (char *)snvcc_argument(argc, argv, name);
    return *value != NULL;
}

/* Looks in the working folder and beside the program, and in data/ under each. Free the result. */
static __inline__ char *sdkFindFilePath(const char *name, const char *program)
{
    const char *slash = program ? strrchr(program, '/') : NULL;
    int place, folder = slash ? (int)(slash - program) + 1 : 0;
    size_t size = (size_t)folder + strlen(name) + sizeof "data/";
    char *path = (char *)malloc(size);
    for (place = 0; path && place < 4; place++) {
        FILE *file;
        snprintf(path, size, "%.*s%s%s", place < 2 ? 0 : folder, slash ? program : "",
                 place % 2 ? "data/" : "", name);
        if ((file = fopen(path, "rb"))) {
            fclose(file);
            return path;
        }
    }
    free(path);
    return NULL;
}

#endif
