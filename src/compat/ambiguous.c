/* Under `using namespace thrust`, the names `cuda` and `cub` are ambiguous, and the text that nvcc
 * makes for the host compiler goes wrong in two ways. */
#include "base/file.h"
#include "compat/help.h"
#include "plan/messages.h"
#include "source/lexer.h"

/* The stub lacks a `::` before the names. The host half has one too many, in `struct ::cuda::x {`,
 * which gcc 12 refuses. */
static void mend_names(struct arena *mem, const char *path, struct strings names, bool is_stub)
{
    struct buffer text, edited = {0};
    if (!file_read(mem, path, 256 * MIB, &text))
        return;
    struct lexer lexer = {text.text, false};
    const char *copied = text.text;
    for (struct token token, before = {.text = ""}, keyword = before;
         (token = lexer_next(&lexer)).kind != TOKEN_END; keyword = before, before = token) {
        bool is_qualified = token_is(before, "::");
        bool is_wrong = is_stub ? !is_qualified : is_qualified && token_is(keyword, "struct");
        if (!is_wrong || token.kind != TOKEN_NAME || !starts_with(lexer.at, "::") ||
            !strings_have(names, token_text(mem, token)))
            continue;
        buffer_add(mem, &edited, copied, (size_t)((is_stub ? token : before).text - copied));
        buffer_put(mem, &edited, is_stub ? " ::" : " ");
        copied = token.text;
    }
    if (edited.length) {
        buffer_put(mem, &edited, copied);
        file_write(path, edited.text, edited.length);
    }
}

int help_cuda_compile(struct helper *helper, struct strings command)
{
    struct arena *mem = helper->mem;
    struct child compiler = helper_try(helper, command);
    const char *errors = buffer_text(compiler.err);
    if (!compiler.status || !messages_find(mem, helper->rules, errors, "ambiguous-cuda")) {
        buffer_put(mem, &helper->messages, errors);
        return compiler.status;
    }
    const struct rule *rule = rules_find(helper->rules, "ambiguous-cuda");
    struct strings names = text_split(mem, rule->to ?: "", " ");
    EACH (word, command) {
        if (!ends_with(*word, ".cudafe1.cpp"))
            continue;
        mend_names(mem, path_with_suffix(mem, *word, ".stub.c"), names, true);
        mend_names(mem, *word, names, false);
    }
    helper_note(helper, "nvcc's stub", "unambiguous names", rule->name);
    return helper_run(helper, command);
}
