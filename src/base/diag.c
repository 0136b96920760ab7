#include "base/diag.h"

#include <stdio.h>

void diag_set(struct diag *err, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(err->message, sizeof err->message, format, values);
    va_end(values);
}

int diag_print(const struct diag *err)
{
    fprintf(stderr, "snvcc: error: %s\n", err->message);
    return 1;
}
