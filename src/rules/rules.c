#include "rules/rules.h"

#include "base/hash.h"

#include <fnmatch.h>

static const struct rule *find_in(const struct rule_table *table, const char *name)
{
    for (size_t i = 0; i < table->rule_count; i++) {
        if (*table->rules[i].name == *name && equal(table->rules[i].name, name))
            return &table->rules[i];
    }
    return NULL;
}

const struct rule *rules_find(const struct rules *rules, const char *name)
{
    const struct rule *rule = find_in(&rules->user, name);
    return rule ? rule : find_in(&rules->builtin, name);
}

const struct rule *rules_enabled(const struct rules *rules, const char *name)
{
    return strings_have(rules->disabled, name) ? NULL : rules_find(rules, name);
}

struct strings rules_names(struct arena *mem, const struct rules *rules)
{
    struct strings names = {0};
    for (size_t i = 0; i < rules->user.rule_count; i++)
        strings_add(mem, &names, rules->user.rules[i].name);
    for (size_t i = 0; i < rules->builtin.rule_count; i++) {
        if (!find_in(&rules->user, rules->builtin.rules[i].name))
            strings_add(mem, &names, rules->builtin.rules[i].name);
    }
    return names;
}

bool rules_load(struct arena *mem, struct rules *rules, struct strings files,
                struct strings disabled, const char *disabled_origin, struct diag *err)
{
    struct buffer text = {0};
    *rules = (struct rules){.builtin = builtin_rules, .disabled = disabled};
    if (files.count && !rule_table_load(mem, files, &rules->user, &text, err))
        return false;
    rules->digest = files.count ? hash_bytes(mem, buffer_text(text), text.length) : "";
    EACH (name, disabled) {
        if (!rules_find(rules, *name)) {
            struct strings names = rules_names(mem, rules);
            return FAIL(err, "%s: there is no rule '%s' to disable; %s", disabled_origin, *name,
                        text_suggest(mem, *name, names.at, names.count));
        }
    }
    return true;
}

/* A user's rule takes the place of a built-in one with its name. */
static bool is_in_force(const struct rules *rules, const struct rule_table *table,
                        const struct rule *rule)
{
    return !strings_have(rules->disabled, rule->name) &&
           (table == &rules->user || !find_in(&rules->user, rule->name));
}

/* The last pattern whose fixed part sorts at or before `word`. Each fixed part that starts `word`
 * is on the `shorter` chain from there. */
static int last_candidate(const struct rule_table *table, enum subject subject, const char *word)
{
    size_t low = 0, high = table->pattern_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const struct pattern *pattern = &table->patterns[middle];
        if (pattern->subject != subject ? pattern->subject < subject
                                        : strncmp(pattern->glob, word, pattern->fixed) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 && table->patterns[low - 1].subject == subject ? (int)low - 1 : -1;
}

static bool pattern_matches(const struct pattern *pattern, const char *word, char last)
{
    const char *wild = pattern->glob + pattern->fixed;
    if ((pattern->last && pattern->last != last) ||
        strncmp(pattern->glob, word, pattern->fixed) != 0)
        return false;
    if (!*wild)
        return word[pattern->fixed] == '\0';
    word += pattern->fixed;
    if (*wild == '*' && !strpbrk(wild + 1, "*?[")) /* most patterns, and fnmatch is slow */
        return ends_with(word, wild + 1);
    return fnmatch(wild, word, FNM_NOESCAPE) == 0;
}

struct match rule_table_match(const struct rules *rules, const struct rule_table *table,
                              enum subject subject, const char *word, enum where where)
{
    const char *last = strchr(word, '\0') - (*word != '\0');
    for (int i = last_candidate(table, subject, word); i >= 0; i = table->patterns[i].shorter) {
        const struct pattern *pattern = &table->patterns[i];
        const struct rule *rule = &table->rules[pattern->rule];
        if ((rule->where == WHERE_ANY || rule->where == where) &&
            pattern_matches(pattern, word, *last) && is_in_force(rules, table, rule))
            return (struct match){rule, pattern};
    }
    return (struct match){0};
}

struct match rules_match(const struct rules *rules, enum subject subject, const char *word,
                         enum where where)
{
    struct match match = rule_table_match(rules, &rules->user, subject, word, where);
    return match.rule ? match : rule_table_match(rules, &rules->builtin, subject, word, where);
}

enum role rules_role(const struct rules *rules, enum subject subject, const char *word)
{
    struct match match = rules_match(rules, subject, word, WHERE_ANY);
    return match.rule ? match.pattern->role : ROLE_NONE;
}

struct matches rules_with_role(struct arena *mem, const struct rules *rules, enum role role)
{
    struct matches matches = {0};
    const struct rule_table *tables[] = {&rules->user, &rules->builtin};
    for (size_t t = 0; t < COUNT_OF(tables); t++) {
        for (size_t i = 0; i < tables[t]->pattern_count; i++) {
            const struct pattern *pattern = &tables[t]->patterns[i];
            const struct rule *rule = &tables[t]->rules[pattern->rule];
            if (pattern->role == role && is_in_force(rules, tables[t], rule))
                PUSH(mem, &matches, {rule, pattern});
        }
    }
    return matches;
}
