/* Turns YAML files into a rule table, checking every key and value. */
#include "base/file.h"
#include "base/map.h"
#include "base/shell.h"
#include "rules/rules.h"
#include "rules/yaml_tree.h"

#include <errno.h>
#include <stdlib.h>

const char *const action_names[ACTION_COUNT] = {
    [ACTION_HOST] = "host",       [ACTION_LINKER] = "linker",  [ACTION_NVCC] = "nvcc",
    [ACTION_REWRITE] = "rewrite", [ACTION_DROP] = "drop",      [ACTION_REFUSE] = "refuse",
    [ACTION_RESPELL] = "respell", [ACTION_BUILTIN] = "builtin"};
const char *const where_names[WHERE_COUNT] = {
    [WHERE_ANY] = "anywhere", [WHERE_BARE] = "bare", [WHERE_FORWARDED] = "forwarded"};
#define ROLE_NAME(constant, name) name,
const char *const role_names[ROLE_COUNT] = {ROLES(ROLE_NAME)};

enum rule_key {
    NAME,
    WHY,
    ACTION,
    MATCH,
    ROLE_MAP,
    SCOPE,
    WHERE,
    TO,
    GROUP,
    WARN,
    HEADER,
    EXAMPLES
};
static const char *const rule_keys[] = {"name",  "why", "action", "match", "roles",  "scope",
                                        "where", "to",  "group",  "warn",  "header", "examples"};
enum example_key { GIVEN, EXPECT, ERROR, ENV, SOURCE };
static const char *const example_keys[] = {"given", "expect", "error", "env", "source"};

enum { LONGEST_PATTERN = 1024 };

struct loader {
    struct arena *mem;
    const char *path;
    struct diag *err;
    LIST(struct rule) rules;
    LIST(struct pattern) patterns;
    struct map names;
};

#define REFUSE(loader, node, format, ...)                                                          \
    FAIL((loader)->err, "%s:%d: " format, (loader)->path, (node)->line, __VA_ARGS__)

/* Sorts the values of a map into `values`, in the order of `keys`. */
static bool read_map(struct loader *loader, const struct node *map, const char *what,
                     const char *const *keys, size_t count, const struct node **values)
{
    if (map->kind != NODE_MAP)
        return REFUSE(loader, map, "expected %s, made of 'key: value' lines", what);
    for (size_t i = 0; i + 1 < map->items.count; i += 2) {
        const struct node *key = map->items.at[i];
        int index = text_index(key->text, keys, count);
        if (index < 0)
            return REFUSE(loader, key, "unknown key '%s'; %s", key->text,
                          text_suggest(loader->mem, key->text, keys, count));
        if (values[index])
            return REFUSE(loader, key, "key '%s' already set on line %d; remove one of them",
                          keys[index], values[index]->line);
        values[index] = map->items.at[i + 1];
    }
    return true;
}

static bool read_text(struct loader *loader, const struct node *node, const char **text)
{
    if (node && node->kind != NODE_TEXT)
        return REFUSE(loader, node, "expected %s; quote it if it holds ':' or '['", "a text");
    *text = node ? text_trim(loader->mem, node->text) : NULL;
    return true;
}

/* A single text counts as a list of one. */
static bool read_list(struct loader *loader, const struct node *node, struct strings *list)
{
    if (node->kind == NODE_MAP)
        return REFUSE(loader, node, "expected %s, such as [\"-a\", \"-b\"]", "a list");
    if (node->kind == NODE_TEXT)
        strings_add(loader->mem, list, text_trim(loader->mem, node->text));
    EACH (item, node->items) {
        const char *text;
        if (!read_text(loader, *item, &text))
            return false;
        strings_add(loader->mem, list, text);
    }
    return true;
}

/* Arguments come as a list, or as one text in shell syntax, which is how they are kept. */
static bool read_words(struct loader *loader, const struct node *node, const char **words)
{
    struct strings list = {0};
    if (!node)
        return true;
    if (!read_list(loader, node, &list))
        return false;
    *words = node->kind == NODE_TEXT ? list.at[0] : shell_join(loader->mem, list);
    return !shell_split(loader->mem, *words).unclosed ||
           REFUSE(loader, node, "a quote is not closed in '%s'", *words);
}

static bool read_choice(struct loader *loader, const struct node *node, const char *const *names,
                        size_t count, int *index)
{
    const char *text;
    if (!read_text(loader, node, &text))
        return false;
    *index = text ? text_index(text, names, count) : 0;
    return *index >= 0 || REFUSE(loader, node, "unknown value '%s'; %s", text,
                                 text_suggest(loader->mem, text, names, count));
}

static enum subject subject_of(enum role role)
{
    static const enum role first_roles[] = {[SUBJECT_OPTION] = ROLE_QUERY,
                                            [SUBJECT_INPUT] = ROLE_CUDA_SOURCE,
                                            [SUBJECT_LINKER] = ROLE_POSITIONAL,
                                            [SUBJECT_STEP] = ROLE_WRITES,
                                            [SUBJECT_SOURCE] = ROLE_OLD_NAME};
    enum subject subject = SUBJECT_SOURCE;
    while (role < first_roles[subject])
        subject--;
    return subject;
}

static bool read_patterns(struct loader *loader, const struct node *node, enum role role)
{
    static const char value_mark[] = " VALUE";
    struct strings globs = {0};
    if (!read_list(loader, node, &globs))
        return false;
    EACH (text, globs) {
        bool takes_value = ends_with(*text, value_mark);
        const char *glob =
            text_copy(loader->mem, *text, strlen(*text) - (takes_value ? strlen(value_mark) : 0));
        if (!*glob || strlen(glob) > LONGEST_PATTERN)
            return REFUSE(loader, node, "a pattern must have 1 to %d bytes", LONGEST_PATTERN);
        if (role == ROLE_NONE && (*glob != '-' || strpbrk(glob, BLANKS)))
            return REFUSE(loader, node,
                          "the pattern '%s' must be one flag that starts with '-'; quote a flag "
                          "that holds a comma, and write '-flag VALUE' for one with a value",
                          glob);
        const char *last = glob + strlen(glob) - 1;
        PUSH(loader->mem, &loader->patterns,
             {glob, (unsigned short)strcspn(glob, "*?["), (char)(strchr("*?]", *last) ? 0 : *last),
              takes_value, subject_of(role), role, (int)loader->rules.count, -1});
    }
    return true;
}

static bool read_roles(struct loader *loader, const struct node *node)
{
    const struct node *lists[ROLE_COUNT] = {0};
    if (!read_map(loader, node, "roles", role_names, ROLE_COUNT, lists))
        return false;
    for (size_t role = 0; role < ROLE_COUNT; role++) {
        if (lists[role] && !read_patterns(loader, lists[role], role))
            return false;
    }
    return true;
}

static bool read_examples(struct loader *loader, const struct node *node, struct rule *rule)
{
    LIST(struct example) examples = {0};
    if (node->kind != NODE_LIST)
        return REFUSE(loader, node, "expected %s, each starting with '- given:'", "examples");
    EACH (item, node->items) {
        const struct node *values[COUNT_OF(example_keys)] = {0};
        struct example *example = PUSH(loader->mem, &examples, {0});
        if (!read_map(loader, *item, "an example", example_keys, COUNT_OF(example_keys), values) ||
            !read_words(loader, values[GIVEN], &example->given) ||
            !read_words(loader, values[EXPECT], &example->expect) ||
            !read_words(loader, values[ENV], &example->env) ||
            !read_text(loader, values[ERROR], &example->error) ||
            !read_text(loader, values[SOURCE], &example->source))
            return false;
        if (!example->given)
            return REFUSE(loader, *item, "the example has no '%s'; add it", "given");
    }
    rule->examples = examples.at;
    rule->example_count = examples.count;
    return true;
}

static bool check_rule(struct loader *loader, const struct node *node, const struct rule *rule,
                       const struct node *const *values)
{
    const bool needed[] = {[NAME] = true,
                           [WHY] = true,
                           [ACTION] = true,
                           [MATCH] = rule->action != ACTION_BUILTIN,
                           [TO] = rule->action == ACTION_REWRITE || rule->action == ACTION_RESPELL};
    for (size_t key = 0; key < COUNT_OF(needed); key++) {
        if (needed[key] &&
            (!values[key] || (values[key]->kind == NODE_TEXT && !*values[key]->text)))
            return REFUSE(loader, node, "the rule has no '%s'; add it", rule_keys[key]);
    }
    if (values[SCOPE] && rule->action != ACTION_HOST)
        return REFUSE(loader, values[SCOPE], "'%s' is for 'action: host'; remove it", "scope");
    if (values[MATCH] && rule->action == ACTION_BUILTIN)
        return REFUSE(loader, values[MATCH], "'%s' needs an action such as host or drop", "match");
    if (strpbrk(rule->name, ",;:" BLANKS))
        return REFUSE(loader, node, "the name '%s' must be one word; use hyphens", rule->name);
    void **earlier = map_slot(loader->mem, &loader->names, rule->name);
    if (*earlier)
        return REFUSE(loader, node, "rule '%s' is already defined at %s; rename one of them",
                      rule->name, (const char *)*earlier);
    *earlier = (void *)rule->origin;
    return true;
}

static bool read_rule(struct loader *loader, const struct node *node)
{
    const struct node *values[COUNT_OF(rule_keys)] = {0};
    struct rule rule = {.origin = text_format(loader->mem, "%s:%d", loader->path, node->line)};
    int action, scope, where;
    if (!read_map(loader, node, "a rule", rule_keys, COUNT_OF(rule_keys), values) ||
        !read_text(loader, values[NAME], &rule.name) ||
        !read_text(loader, values[WHY], &rule.why) ||
        !read_choice(loader, values[ACTION], action_names, ACTION_COUNT, &action) ||
        !read_choice(loader, values[SCOPE], scope_names, SCOPE_COUNT, &scope) ||
        !read_choice(loader, values[WHERE], where_names, WHERE_COUNT, &where) ||
        !read_words(loader, values[TO], &rule.to) ||
        !read_text(loader, values[GROUP], &rule.group) ||
        !read_text(loader, values[WARN], &rule.warn) ||
        !read_text(loader, values[HEADER], &rule.header) ||
        (values[MATCH] && !read_patterns(loader, values[MATCH], ROLE_NONE)) ||
        (values[ROLE_MAP] && !read_roles(loader, values[ROLE_MAP])) ||
        (values[EXAMPLES] && !read_examples(loader, values[EXAMPLES], &rule)))
        return false;
    rule.action = action;
    rule.scope = scope;
    rule.where = where;
    if (!check_rule(loader, node, &rule, values))
        return false;
    PUSH(loader->mem, &loader->rules, rule);
    return true;
}

static bool read_file(struct loader *loader, struct buffer *all_text)
{
    struct buffer content;
    if (!file_read(loader->mem, loader->path, MIB, &content))
        return FAIL(loader->err, "%s: %s; a rule file must be readable and under 1 MiB",
                    loader->path, strerror(errno));
    buffer_add(loader->mem, all_text, content.text, content.length);
    struct diag ignored;
    const char *text = file_decode(loader->path, content, &ignored);
    if (text) { /* else it is UTF-16, which libyaml reads */
        content = (struct buffer){0};
        buffer_put(loader->mem, &content, text_as_typed(loader->mem, text));
    }
    const struct node *documents = yaml_tree_parse(loader->mem, loader->path, content, loader->err);
    if (!documents)
        return false;
    EACH (root, documents->items) {
        if ((*root)->kind == NODE_MAP || *(*root)->text)
            return REFUSE(loader, *root, "expected %s; start each with '- name:'",
                          "a list of rules");
        EACH (node, (*root)->items) {
            if (!read_rule(loader, *node))
                return false;
        }
    }
    return true;
}

/* Lookups walk backwards, so among equal fixed parts the one to try first sorts last: the exact
 * pattern, then the longer, then the one defined earlier. */
static int compare_patterns(const void *first, const void *second)
{
    const struct pattern *a = first, *b = second;
    if (a->subject != b->subject)
        return (int)a->subject - (int)b->subject;
    int order = strncmp(a->glob, b->glob, a->fixed < b->fixed ? a->fixed : b->fixed);
    if (order != 0 || a->fixed != b->fixed)
        return order != 0 ? order : a->fixed - b->fixed;
    if (!a->glob[a->fixed] != !b->glob[b->fixed])
        return a->glob[a->fixed] ? -1 : 1;
    order = (int)strlen(a->glob) - (int)strlen(b->glob);
    return order != 0 ? order : b->rule - a->rule;
}

static void index_patterns(struct pattern *patterns, size_t count)
{
    qsort(patterns, count, sizeof *patterns, compare_patterns);
    for (size_t i = 1; i < count; i++) {
        int candidate = patterns[i - 1].subject == patterns[i].subject ? (int)i - 1 : -1;
        while (candidate >= 0 &&
               strncmp(patterns[candidate].glob, patterns[i].glob, patterns[candidate].fixed) != 0)
            candidate = patterns[candidate].shorter;
        patterns[i].shorter = candidate;
    }
}

bool rule_table_load(struct arena *mem, struct strings files, struct rule_table *table,
                     struct buffer *all_text, struct diag *err)
{
    struct loader loader = {.mem = mem, .err = err};
    EACH (file, files) {
        loader.path = *file;
        if (!read_file(&loader, all_text))
            return false;
    }
    if (loader.patterns.count)
        index_patterns(loader.patterns.at, loader.patterns.count);
    *table = (struct rule_table){loader.rules.at, loader.rules.count, loader.patterns.at,
                                 loader.patterns.count};
    return true;
}
