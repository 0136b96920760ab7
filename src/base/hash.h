/* hash.h: a fingerprint of some bytes, as 32 hex digits. Not for security. */
#ifndef SNVCC_HASH_H
#define SNVCC_HASH_H
#include "base/text.h"

enum { HASH_DIGITS = 32 };

const char *hash_bytes(struct arena *mem, const char *bytes, size_t length);

static inline const char *hash_text(struct arena *mem, const char *text)
{
    return hash_bytes(mem, text, strlen(text));
}

#endif
