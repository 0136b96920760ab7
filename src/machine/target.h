/* target.h: one GPU code target, such as sm_90a or compute_80, and where it runs. */
#ifndef SNVCC_TARGET_H
#define SNVCC_TARGET_H
#include "base/text.h"

/* The first GPU generation whose warps do not run in lock step. */
enum { SM_VOLTA = 70 };

enum target_kind { TARGET_SASS, TARGET_PTX, TARGET_LTO };

struct target {
    enum target_kind kind;
    int sm;      /* 86 for compute capability 8.6 */
    char suffix; /* 'a': this GPU only; 'f': its family; or 0 */
};

struct targets {
    struct target *at;
    size_t count, capacity;
};

/* Reads nvcc's own spelling, and nothing else. */
bool target_parse(const char *text, struct target *target);
/* Reads what people write: "8.6", "SM_86", "sm86", "[sm_8.6]", "9.0a". No prefix means SASS. */
bool target_read(const char *text, struct target *target);
const char *target_name(struct arena *mem, struct target target);
/* "8.6" for 86. */
const char *capability_name(struct arena *mem, int sm);
bool target_equal(struct target a, struct target b);
/* Whether a GPU can use this code: SASS as it is, PTX and LTO IR once compiled. */
bool target_runs_on(struct target target, int sm);

static inline struct target target_as(struct target target, enum target_kind kind)
{
    target.kind = kind;
    return target;
}

bool targets_have(struct targets list, struct target target);
/* Adds a target once, keeping the list in order of GPU. */
void targets_add(struct arena *mem, struct targets *list, struct target target);
/* The newest target of `kind` that runs on a GPU, or NULL. */
const struct target *targets_best(struct targets list, enum target_kind kind, int sm);
struct strings targets_names(struct arena *mem, struct targets list);

#endif
