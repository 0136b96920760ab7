/* What --rules shows. */
#include "report/report.h"

static const struct rule_table *table_of(const struct rules *rules, const struct rule *rule)
{
    for (size_t i = 0; i < rules->user.rule_count; i++) {
        if (&rules->user.rules[i] == rule)
            return &rules->user;
    }
    return &rules->builtin;
}

static struct strings patterns_of(struct arena *mem, const struct rules *rules,
                                  const struct rule *rule)
{
    const struct rule_table *table = table_of(rules, rule);
    struct strings globs = {0};
    for (const struct pattern *pattern = table->patterns;
         table->pattern_count && pattern < table->patterns + table->pattern_count; pattern++) {
        if (&table->rules[pattern->rule] == rule)
            strings_add(
                mem, &globs,
                text_format(mem, "%s%s", pattern->glob, pattern->takes_value ? " VALUE" : ""));
    }
    return globs;
}

void report_rule_list(struct page *page, const struct rules *rules)
{
    enum { NAME_WIDTH = 22 };
    struct strings names = rules_names(page->mem, rules);
    const char *file = "";
    EACH (name, names) {
        const struct rule *rule = rules_find(rules, *name);
        const char *its_file =
            text_copy(page->mem, rule->origin, (size_t)(strrchr(rule->origin, ':') - rule->origin));
        if (!equal(its_file, file))
            page_heading(page, file = its_file, NAME_WIDTH);
        bool is_on = rules_enabled(rules, *name) != NULL;
        page_row(page, is_on ? TONE_INFO : TONE_BAD, *name, is_on ? rule->why : "(switched off)");
    }
}

static void row_if(struct page *page, const char *label, const char *text)
{
    if (text && *text)
        page_row(page, TONE_INFO, label, text);
}

void report_rule(struct page *page, const struct rules *rules, const struct rule *rule)
{
    page_heading(page, rule->name, strlen("matches"));
    row_if(page, "why", rule->why);
    row_if(page, "from", rule->origin);
    row_if(page, "state", rules_enabled(rules, rule->name) ? NULL : "switched off");
    row_if(page, "action", action_names[rule->action]);
    row_if(page, "reaches", rule->action == ACTION_HOST ? scope_phrase(rule->scope) : NULL);
    row_if(page, "matches", strings_join(page->mem, patterns_of(page->mem, rules, rule), ", "));
    row_if(page, "to", rule->to);
    row_if(page, "warns", rule->warn);
    for (size_t i = 0; i < rule->example_count; i++) {
        const struct example *example = &rule->examples[i];
        page_heading(page, "Example", strlen("matches"));
        row_if(page, "with", example->env);
        struct strings lines = text_split(page->mem, example->source ?: "", "\n");
        EACH (line, lines)
            page_row(page, TONE_INFO, line == lines.at ? "a.cu" : "", *line);
        row_if(page, "given", example->given);
        row_if(page, "becomes", example->expect);
        row_if(page, "fails", example->error);
    }
}

json_t *report_rules_json(struct arena *mem, const struct rules *rules)
{
    json_t *list = json_array();
    struct strings names = rules_names(mem, rules);
    EACH (name, names) {
        const struct rule *rule = rules_find(rules, *name);
        json_t *examples = json_array();
        for (size_t i = 0; i < rule->example_count; i++) {
            const struct example *one = &rule->examples[i];
            json_array_append_new(
                examples, json_pack("{so so so so so}", "given", json_text(one->given), "expect",
                                    json_text(one->expect), "error", json_text(one->error), "env",
                                    json_text(one->env), "source", json_text(one->source)));
        }
        json_array_append_new(
            list,
            json_pack("{so so so so so so so sb so}", "name", json_text(*name), "why",
                      json_text(rule->why), "origin", json_text(rule->origin), "action",
                      json_text(action_names[rule->action]), "scope",
                      json_text(rule->action == ACTION_HOST ? scope_names[rule->scope] : NULL),
                      "patterns", json_texts(patterns_of(mem, rules, rule)), "to",
                      json_text(rule->to), "enabled", rules_enabled(rules, *name) != NULL,
                      "examples", examples));
    }
    return list;
}
