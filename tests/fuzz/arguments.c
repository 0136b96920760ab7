/* Each line of the input is one argument. */
#include "../unit/fixture.h"
#include "report/report.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena mem = {0};
    struct diag err;
    const char *text = text_copy(&mem, (const char *)data, size);
    struct strings args =
        text_split(&mem, text_replace(&mem, text, "/", "_"), "\n"); /* no real files */
    struct request *request = fixture_request(&mem, size % 2 ? "8.6,9.0" : "none", args);
    const struct plan *plan = plan_build(&mem, request, (struct setbacks){0}, &err);
    if (plan) {
        json_decref(report_json(&mem, plan, NULL));
        plan_retry(&mem, plan, &(struct failure){.diagnostics = text}, &err);
    }
    arena_free(&mem);
    return 0;
}
