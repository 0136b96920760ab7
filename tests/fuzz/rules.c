/* The input is a rule file, and a settings file. */
#include "../unit/fixture.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena mem = {0};
    struct diag err;
    const char *path = fixture_file(&mem, data, size);
    struct request *request = fixture_request(
        &mem, "9.0",
        STRINGS(&mem, "-Wall", "-Xcompiler", "-fPIC,-z,x", "-arch=sm_20", "-a", "b", "a.cu"));
    struct rules rules;
    request->rules = &rules;
    if (rules_load(&mem, &rules, STRINGS(&mem, path), (struct strings){0}, NULL, &err))
        plan_build(&mem, request, (struct setbacks){0}, &err);
    struct settings settings;
    settings_default(&mem, &settings);
    settings_read_file(&mem, &settings, path, &err);
    arena_free(&mem);
    return 0;
}
