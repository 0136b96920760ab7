/* pass.h: the calls that nvcc makes to the host compiler, and which of them a flag reaches. */
#ifndef SNVCC_PASS_H
#define SNVCC_PASS_H

enum pass {
    PASS_DEVICE_PREPROCESS = 1 << 0,
    PASS_HOST_PREPROCESS = 1 << 1,
    PASS_CUDA_COMPILE = 1 << 2, /* the host half of a .cu file */
    PASS_C = 1 << 3,
    PASS_CXX = 1 << 4,
    PASS_LINK_STUB = 1 << 5,
    PASS_LINK = 1 << 6,
    PASS_ALL = (1 << 7) - 1,
};

enum scope {
    SCOPE_SHARED,
    SCOPE_HOST_ONLY,
    SCOPE_NON_CUDA,
    SCOPE_LINK,
    SCOPE_OBJECT,
    SCOPE_C,
    SCOPE_CXX,
    SCOPE_COUNT
};

extern const char *const scope_names[SCOPE_COUNT];

unsigned scope_passes(enum scope scope);
/* The same in words, to follow "reaches". */
const char *scope_phrase(enum scope scope);

#endif
