/* The input is a binary to inspect. */
#include "../unit/fixture.h"
#include "binary/inspect.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena mem = {0};
    struct diag err;
    struct gpus gpus = {.driver_cuda = 12040};
    struct inspection inspection;
    struct binary bare = {0};
    gpus_parse(&mem, "7.5,9.0", &gpus);
    fatbin_read(&mem, data, size, 0, (struct container){0}, &bare);
    inspect_file(&mem, fixture_file(&mem, data, size), gpus, &inspection, &err);
    arena_free(&mem);
    return 0;
}
