/* The input is the value of each option that names targets, and of the setting gpus. */
#include "../unit/fixture.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena mem = {0};
    struct diag err;
    struct gpus gpus = {0};
    const char *text = text_copy(&mem, (const char *)data, size);
    const char *option = (const char *[]){"-arch=", "-code=", "-gencode="}[size % 3];
    struct request *request = fixture_request(
        &mem, "9.0",
        STRINGS(&mem, text_format(&mem, "%s%s", option, text_replace(&mem, text, "/", "_")),
                "a.cu"));
    if (!gpus_parse(&mem, text, &gpus))
        request->gpus = gpus;
    const struct plan *plan = plan_build(&mem, request, (struct setbacks){0}, &err);
    for (size_t i = 0; plan && i < plan->gencodes.count; i++) {
        if (!targets_have(request->toolkit->targets, plan->gencodes.at[i].code))
            abort();
    }
    arena_free(&mem);
    return 0;
}
