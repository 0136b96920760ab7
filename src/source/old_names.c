#include "source/old_names.h"

enum { LONGEST = 63 };

static void add_table(struct old_names *names, const struct rule_table *table)
{
    for (size_t i = 0; i < table->pattern_count; i++) {
        const struct pattern *pattern = &table->patterns[i];
        if (pattern->subject != SUBJECT_SOURCE || pattern->role > ROLE_WARP_AWARE ||
            pattern->fixed > LONGEST)
            continue;
        uint64_t lengths = pattern->glob[pattern->fixed] ? UINT64_MAX : 1;
        names->lengths[(unsigned char)*pattern->glob] |= lengths << pattern->fixed;
    }
}

void old_names_prepare(struct old_names *names, const struct rules *rules)
{
    *names = (struct old_names){.rules = rules};
    add_table(names, &rules->user);
    add_table(names, &rules->builtin);
}

struct match old_names_match(const struct old_names *names, struct token token)
{
    if (token.kind != TOKEN_NAME || token.length > LONGEST ||
        !(names->lengths[(unsigned char)*token.text] >> token.length & 1))
        return (struct match){0};
    char name[LONGEST + 1];
    *(char *)mempcpy(name, token.text, token.length) = '\0';
    return rules_match(names->rules, SUBJECT_SOURCE, name, WHERE_ANY);
}
