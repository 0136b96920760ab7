#include "rules/pass.h"

const char *const scope_names[SCOPE_COUNT] = {
    [SCOPE_SHARED] = "shared", [SCOPE_HOST_ONLY] = "host-only", [SCOPE_NON_CUDA] = "non-cuda",
    [SCOPE_LINK] = "link",     [SCOPE_OBJECT] = "object",       [SCOPE_C] = "c-only",
    [SCOPE_CXX] = "c++-only"};

static const struct {
    unsigned passes;
    const char *phrase;
} scopes[SCOPE_COUNT] = {
    [SCOPE_SHARED] = {PASS_ALL, "every pass"},
    [SCOPE_HOST_ONLY] = {PASS_ALL & ~PASS_DEVICE_PREPROCESS, "all but the GPU passes"},
    [SCOPE_NON_CUDA] = {PASS_C | PASS_CXX | PASS_LINK, "C and C++ files and the link"},
    [SCOPE_LINK] = {PASS_LINK, "the link"},
    [SCOPE_OBJECT] = {PASS_ALL & ~(PASS_DEVICE_PREPROCESS | PASS_HOST_PREPROCESS),
                      "all but the preprocessing of .cu files"},
    [SCOPE_C] = {PASS_C, "C files"},
    [SCOPE_CXX] = {PASS_ALL & ~PASS_C, "all but C files"},
};

unsigned scope_passes(enum scope scope)
{
    return scopes[scope].passes;
}

const char *scope_phrase(enum scope scope)
{
    return scopes[scope].phrase;
}
