/* diag.h: why something failed, kept for the caller to print. */
#ifndef SNVCC_DIAG_H
#define SNVCC_DIAG_H
#include "base/text.h"

struct diag {
    char message[2048];
};

/* Records where, what is wrong and what to do. */
void diag_set(struct diag *err, const char *format, ...) PRINTF_LIKE(2);
/* As diag_set, with the value false, so that `return FAIL(...)` reads well. */
#define FAIL(err, ...) (diag_set(err, __VA_ARGS__), false)
/* Prints "snvcc: error: ..." and returns the exit status for it. */
int diag_print(const struct diag *err);

#endif
