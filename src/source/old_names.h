/* old_names.h: a quick test for the names that rules list as belonging to old CUDA. */
#ifndef SNVCC_OLD_NAMES_H
#define SNVCC_OLD_NAMES_H
#include "rules/rules.h"
#include "source/lexer.h"

#include <stdint.h>

struct old_names {
    const struct rules *rules;
    uint64_t lengths[256]; /* by first byte: a bit for each length that could match */
};

void old_names_prepare(struct old_names *names, const struct rules *rules);
struct match old_names_match(const struct old_names *names, struct token token);

#endif
