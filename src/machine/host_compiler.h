/* host_compiler.h: the compiler that nvcc uses when the command names none. */
#ifndef SNVCC_HOST_COMPILER_H
#define SNVCC_HOST_COMPILER_H
#include "machine/toolkit.h"

struct host_compiler {
    const char *path;       /* gcc on PATH, or NULL */
    int major;              /* 0 if it does not work */
    bool too_new;           /* for the toolkit */
    const char *substitute; /* an installed g++ that the toolkit accepts, if it is too new */
};

struct host_compiler host_compiler_find(struct arena *mem, struct strings env,
                                        const struct toolkit *toolkit);

#endif
