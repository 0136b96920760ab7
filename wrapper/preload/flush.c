/* Preloaded into cicc. It writes the stub that the host compile needs long before it ends, but
 * leaves the last lines in its buffer. Line buffering lets the host compile start meanwhile. */
#include "protocol.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

EXPORTED FILE *fopen(const char *restrict filename, const char *restrict modes)
{
    static const char suffix[] = ".stub.c";
    FILE *(*next)(const char *, const char *);
    *(void **)&next = dlsym(RTLD_NEXT, "fopen");
    FILE *file = next(filename, modes);
    size_t length = file ? strlen(filename) : 0;
    if (length >= strlen(suffix) && strcmp(filename + length - strlen(suffix), suffix) == 0)
        setlinebuf(file);
    return file;
}
