#include "base/hash.h"

#include <inttypes.h>
#include <xxhash.h>

const char *hash_bytes(struct arena *mem, const char *bytes, size_t length)
{
    XXH128_hash_t hash = XXH3_128bits(bytes, length);
    return text_format(mem, "%016" PRIx64 "%016" PRIx64, hash.high64, hash.low64);
}
