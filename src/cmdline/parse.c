/* nvcc's grammar. A word is nvcc's own if nvcc would accept it; only otherwise do rules apply. */
#include "base/file.h"
#include "base/shell.h"
#include "cmdline/parser.h"

#include <ctype.h>

/* How nvcc would read a word. */
struct option_use {
    const struct nvcc_option *option;
    enum role role;
    const char *value;
    bool takes_next, accepted;
};

struct arg *parser_add(struct parser *parser, enum arg_kind kind, struct word word)
{
    struct arg *arg = NEW(parser->mem, struct arg);
    *arg = (struct arg){.kind = kind,
                        .given = STRINGS(parser->mem, word.text),
                        .origin = word.origin,
                        .parent = word.parent};
    PUSH(parser->mem, &parser->command->args, arg);
    return arg;
}

static bool takes_glued_value(enum role role)
{
    return role == ROLE_MACRO || role == ROLE_INCLUDE_DIR || role == ROLE_LIBRARY_DIR ||
           role == ROLE_LIBRARY || role == ROLE_OPTIMIZE || role == ROLE_THREADS;
}

static bool accepts_value(struct parser *parser, const struct option_use *use)
{
    int number;
    if (!use->value)
        return false;
    if (use->role == ROLE_OPTIMIZE || use->role == ROLE_THREADS)
        return text_number(use->value, &number);
    if (use->role == ROLE_ARCH || use->role == ROLE_CODE || use->role == ROLE_GENCODE)
        return !strstr(use->value, " -"); /* all else is judged with the targets */
    if (!use->option->allowed || !use->option->is_list)
        return option_allows(use->option, use->value);
    struct strings items = text_split(parser->mem, use->value, ", \"");
    EACH (item, items) {
        if (!option_allows(use->option, *item))
            return false;
    }
    return true;
}

static struct option_use read_as_option(struct parser *parser, const char *word)
{
    size_t length = strcspn(word, "=");
    struct option_use use = {.option = toolkit_option(parser->toolkit, word, length),
                             .value = word[length] ? word + length + 1 : NULL};
    bool glued = !use.option && word[1];
    if (glued) {
        use.option = toolkit_option(parser->toolkit, word, 2);
        use.value = word + 2;
    }
    if (!use.option)
        return use;
    struct match match =
        rules_match(parser->rules, SUBJECT_OPTION, use.option->long_name, WHERE_ANY);
    use.role = match.rule ? match.pattern->role : ROLE_NONE;
    if (glued && !takes_glued_value(use.role))
        return (struct option_use){0};
    if (!use.option->takes_value && !(match.rule && match.pattern->takes_value)) {
        use.accepted = !use.value;
        return use;
    }
    use.takes_next = !use.value;
    if (use.takes_next)
        use.value = words_peek(&parser->words);
    use.accepted = accepts_value(parser, &use);
    return use;
}

static bool include_files(struct parser *parser, struct arg *arg, struct strings paths,
                          enum word_syntax syntax, struct word word)
{
    arg_change(arg, FATE_REWRITTEN, rules_find(parser->rules, "options-file"), (struct strings){0});
    arg->shown_as = "the words in the file";
    for (size_t i = paths.count; i > 0; i--) {
        if (!words_include(parser->mem, &parser->words, paths.at[i - 1], syntax, word, parser->err))
            return false;
    }
    return true;
}

static void read_items(struct parser *parser, struct arg *arg, enum carrier carrier)
{
    struct reading reading = carrier_read(parser->mem, carrier, arg->value);
    arg->items = reading.items;
    arg->garbled = reading.garbled;
}

static bool parse_option(struct parser *parser, struct word word, struct option_use use)
{
    struct arg *arg = parser_add(parser, ARG_OPTION, word);
    if (use.takes_next && use.value)
        strings_add(parser->mem, &arg->given, words_take(&parser->words).text);
    arg->out = arg->given;
    if (!use.accepted) /* nvcc will say what is wrong with it */
        return true;
    arg->option = use.option;
    arg->role = use.role;
    arg->value = use.value;
    enum carrier carrier;
    if (use.role == ROLE_OPTIONS_FILE) {
        struct strings paths = carrier_read(parser->mem, CARRIER_DIR, use.value).items;
        return include_files(parser, arg, paths, SYNTAX_OPTIONS_FILE, word);
    }
    if (use.role == ROLE_HOST_FLAGS)
        return parse_forwarded(parser, arg, word);
    if (use.role == ROLE_LINKER_FLAGS) {
        arg->kind = ARG_LINKER_FLAG;
        arg->scope = SCOPE_LINK;
    }
    if (role_carrier(use.role, &carrier))
        read_items(parser, arg, carrier);
    if (use.role == ROLE_LINKER_FLAGS && arg->items.count && opens_list(parser, arg->items.at[0])) {
        arg->items = strings_from(parser->mem, arg->items.at + 1); /* as in -Xlinker -Wl,-z,now */
        arg->garbled = true;
    }
    return true;
}

/* One that help leaves out is written "name", "name value" or "name=value", as the others are. */
static bool parse_unlisted_option(struct parser *parser, struct word word)
{
    size_t length = strcspn(word.text, "=");
    const char *name = text_copy(parser->mem, word.text, length);
    struct match match = rules_match(parser->rules, SUBJECT_FLAG, name, WHERE_BARE);
    if (!match.rule || match.rule->action != ACTION_NVCC ||
        (word.text[length] && !match.pattern->takes_value))
        return false;
    struct arg *arg = parser_add(parser, ARG_OPTION, word);
    arg->role = rules_role(parser->rules, SUBJECT_OPTION, name);
    arg->value = word.text[length] ? word.text + length + 1 : "";
    if (match.pattern->takes_value && !word.text[length] && words_peek(&parser->words)) {
        arg->value = words_take(&parser->words).text;
        strings_add(parser->mem, &arg->given, arg->value);
    }
    arg->out = arg->given;
    return true;
}

static bool parse_input(struct parser *parser, struct word word)
{
    struct arg *arg = parser_add(parser, ARG_INPUT, word);
    arg->out = arg->given;
    arg->value = word.text;
    read_items(parser, arg, CARRIER_FILE);
    arg->role = rules_role(parser->rules, SUBJECT_INPUT, path_base(word.text));
    return true;
}

/* A quoted make or CMake variable: "-O2 -g", " -O2" or "-Xcompiler -fPIC". */
static bool holds_several_words(struct parser *parser, const char *word)
{
    size_t first = strcspn(word, BLANKS);
    if (!word[first] || word[strspn(word, BLANKS)] != '-')
        return false;
    const char *rest = word + first + strspn(word + first, BLANKS);
    if (first == 0 || !*rest || strstr(word, " -") || toolkit_option(parser->toolkit, word, first))
        return true;
    struct match match =
        rules_match(parser->rules, SUBJECT_FLAG, text_copy(parser->mem, word, first), WHERE_BARE);
    return match.rule && match.pattern->takes_value;
}

static bool split_word(struct parser *parser, struct word word)
{
    const struct rule *rule = holds_several_words(parser, word.text)
                                  ? rules_enabled(parser->rules, "words-in-one")
                                  : NULL;
    if (!rule)
        return false;
    struct strings words = words_split(parser->mem, SYNTAX_VARIABLE, word.text);
    if (words.count == 1 && equal(words.at[0], word.text))
        return false;
    struct arg *arg = parser_add(parser, ARG_OTHER, word);
    arg_change(arg, FATE_REWRITTEN, rule, (struct strings){0});
    arg->shown_as = shell_join(parser->mem, words);
    word.parent = arg;
    words_insert(parser->mem, &parser->words, words, word);
    return true;
}

static bool is_misspelling(const char *word, const char *name)
{
    size_t length = strlen(name);
    return length >= 5 && text_distance(word, name) <= (length > 7 ? 2U : 1U);
}

/* The widest patterns must not swallow a mistake that is nvcc's to report: "-fmad=maybe" is no gcc
 * flag, and "-odirr" is a misspelt -odir, although gcc would read it as "-o dirr". */
static bool is_nvcc_mistake(const struct parser *parser, const char *word, struct option_use use,
                            struct match match)
{
    if (match.pattern->fixed > 2 || !match.pattern->glob[match.pattern->fixed])
        return false;
    if (match.rule->action != ACTION_RESPELL)
        return use.option && strlen(use.option->short_name) > 2;
    const char *name = text_copy(parser->mem, word, strcspn(word, "="));
    EACH (known, parser->toolkit->options) {
        if (is_misspelling(name, (*known)->long_name) || is_misspelling(name, (*known)->short_name))
            return true;
    }
    return false;
}

static bool parse_dashed(struct parser *parser, struct word word)
{
    const struct rules *rules = parser->rules;
    struct match match = rule_table_match(rules, &rules->user, SUBJECT_FLAG, word.text, WHERE_BARE);
    if (match.rule && !(word.parent && word.parent->rule == match.rule))
        return parse_flag(parser, word, match);
    struct option_use use = read_as_option(parser, word.text);
    if (use.accepted && use.role != ROLE_LIBRARY) /* "-lm -ldl" in one word is no library */
        return parse_option(parser, word, use);
    if (parse_unlisted_option(parser, word) || split_word(parser, word))
        return true;
    /* For the rules, "-x cuda" is "-x=cuda". */
    const char *joined =
        use.takes_next && use.value ? text_format(parser->mem, "%s=%s", word.text, use.value) : "";
    match = rule_table_match(rules, &rules->builtin, SUBJECT_FLAG, joined, WHERE_BARE);
    if (!use.accepted && match.rule && match.pattern->fixed > strlen(word.text) + 1) {
        words_take(&parser->words);
        word.text = joined;
        return parse_flag(parser, word, match);
    }
    match = rule_table_match(rules, &rules->builtin, SUBJECT_FLAG, word.text, WHERE_BARE);
    if (!use.accepted && match.rule && !is_nvcc_mistake(parser, word.text, use, match))
        return parse_flag(parser, word, match);
    return parse_option(parser, word, use);
}

static bool parse_word(struct parser *parser, struct word word)
{
    const struct rule *blank = word.text[strspn(word.text, BLANKS)]
                                   ? NULL
                                   : rules_enabled(parser->rules, "empty-argument");
    if (blank) {
        arg_change(parser_add(parser, ARG_OTHER, word), FATE_DROPPED, blank, (struct strings){0});
        return true;
    }
    if (word.text[0] == '@' && !is_file(word.text))
        return include_files(parser, parser_add(parser, ARG_OTHER, word),
                             STRINGS(parser->mem, word.text + 1), SYNTAX_RESPONSE, word);
    if (word.text[0] == '-' && word.text[1])
        return parse_dashed(parser, word);
    return (isspace((unsigned char)word.text[0]) && split_word(parser, word)) ||
           parse_input(parser, word);
}

static bool parse_pending(struct parser *parser)
{
    while (words_peek(&parser->words)) {
        if (!parse_word(parser, words_take(&parser->words)))
            return false;
    }
    return true;
}

static bool has_option(const struct command *command, const struct nvcc_option *option)
{
    EACH (arg, command->args) {
        if ((*arg)->option == option)
            return true;
    }
    return false;
}

/* A forwarded flag may need an nvcc option beside it; the last such need counts. */
static void add_implied(struct parser *parser)
{
    if (!parser->implied.count)
        return;
    const char *text = parser->implied.at[parser->implied.count - 1];
    struct option_use use = read_as_option(parser, text);
    if (!use.accepted || has_option(parser->command, use.option))
        return;
    parse_option(parser, (struct word){.text = text}, use);
    struct arg *arg = parser->command->args.at[parser->command->args.count - 1];
    arg_change(arg, FATE_ADDED, rules_find(parser->rules, "host-standard"), arg->given);
    arg->given = (struct strings){0};
}

bool command_parse(struct arena *mem, struct command *command, struct strings args,
                   struct strings env, const struct toolkit *toolkit, const struct rules *rules,
                   struct diag *err)
{
    *command = (struct command){0};
    struct parser parser = {mem, toolkit, rules, err, command, .words = words_open(mem, args, env)};
    if (!parse_pending(&parser))
        return false;
    add_implied(&parser);
    EACH (arg, command->args)
        command->last[(*arg)->role] = *arg;
    return true;
}
