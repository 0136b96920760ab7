/* The build-time program that prints rule files as C tables, so that a call parses no YAML. */
#include "rules/rules.h"

#include <ctype.h>
#include <stdio.h>

static void print_text(const char *text)
{
    if (!text) {
        fputs("NULL, ", stdout);
        return;
    }
    putchar('"');
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        printf(isprint(*byte) && !strchr("\"\\?", *byte) ? "%c" : "\\%03o", *byte);
    fputs("\", ", stdout);
}

static void print_texts(const char *const *texts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        print_text(texts[i]);
}

static void print_rule(const struct rule *rule)
{
    fputs("    {", stdout);
    print_texts((const char *[]){rule->name, rule->why, rule->origin}, 3);
    printf("%d, %d, %d, ", rule->action, rule->scope, rule->where);
    print_texts((const char *[]){rule->to, rule->group, rule->warn, rule->header}, 4);
    fputs("(const struct example[]){", stdout);
    for (size_t i = 0; i < rule->example_count; i++) {
        const struct example *one = &rule->examples[i];
        putchar('{');
        print_texts((const char *[]){one->given, one->expect, one->error, one->env, one->source},
                    5);
        fputs("}, ", stdout);
    }
    printf("}, %zu},\n", rule->example_count);
}

static bool print_table(const struct rule_table *table, struct diag *err)
{
    puts("#include \"rules/rules.h\"\n\nstatic const struct rule rules[] = {");
    for (size_t i = 0; i < table->rule_count; i++) {
        if (!table->rules[i].example_count)
            return FAIL(err, "%s: a built-in rule needs an example", table->rules[i].origin);
        print_rule(&table->rules[i]);
    }
    puts("};\n\nstatic const struct pattern patterns[] = {");
    for (size_t i = 0; i < table->pattern_count; i++) {
        const struct pattern *pattern = &table->patterns[i];
        fputs("    {", stdout);
        print_text(pattern->glob);
        printf("%d, %d, %d, %d, %d, %d, %d},\n", pattern->fixed, pattern->last,
               pattern->takes_value, pattern->subject, pattern->role, pattern->rule,
               pattern->shorter);
    }
    puts("};\n\nconst struct rule_table builtin_rules = {rules, COUNT_OF(rules), patterns, "
         "COUNT_OF(patterns)};");
    return fflush(stdout) == 0 || FAIL(err, "cannot write the rule tables");
}

int main(int argc, char **argv)
{
    struct arena mem = {0};
    struct rule_table table;
    struct buffer text = {0};
    struct diag err;
    struct strings files = strings_from(&mem, (const char **)argv + (argc > 0));
    bool ok = rule_table_load(&mem, files, &table, &text, &err) && print_table(&table, &err);
    arena_free(&mem);
    return ok ? 0 : diag_print(&err);
}
