/* Texture and surface references. One name was both a host variable and something that a kernel
 * could fetch from. The host variable stays, with its linkage; each file gets a twin in constant
 * memory, which takes over the name in device code and which binding fills in. */
#include "base/map.h"
#include "compat/unit.h"

struct surveyor {
    struct unit *unit;
    const struct rule *rule;
    struct map aliases, twins;
};

static bool names_reference_type(struct surveyor *surveyor, size_t index)
{
    struct unit *unit = surveyor->unit;
    struct token token = unit_token(unit, index);
    struct match match = old_names_match(&unit->old_names, token);
    if (!match.rule || match.pattern->role != ROLE_OLD_REFERENCE || !unit_is(unit, index + 1, "<"))
        return surveyor->rule && token.kind == TOKEN_NAME &&
               map_get(surveyor->aliases, token_text(unit->mem, token));
    if (!surveyor->rule && unit_toolkit_has(unit, token_text(unit->mem, token)))
        return false;
    surveyor->rule = match.rule;
    unit_need(unit, match.rule,
              text_format(unit->mem, "%s references", token_text(unit->mem, token)));
    return true;
}

static size_t type_end(const struct unit *unit, size_t index, size_t limit)
{
    int depth = 0;
    for (index++; index < limit && (depth > 0 || unit_is(unit, index, "<")); index++)
        depth += unit_is(unit, index, "<") - unit_is(unit, index, ">");
    return index;
}

static const char *spelling(const struct unit *unit, size_t first, size_t end)
{
    struct buffer text = {0};
    for (size_t i = first; i < end; i++) {
        struct token token = unit->tokens.at[i];
        bool touches = i + 1 < end && token.text + token.length == unit->tokens.at[i + 1].text;
        buffer_add(unit->mem, &text, token.text, token.length);
        buffer_put(unit->mem, &text, touches ? "" : " ");
    }
    return buffer_text(text);
}

static const char *twin_text(const struct unit *unit, const char *type, const char *name)
{
    return text_format(unit->mem,
                       " namespace snvcc_twin { static __attribute__((constant)) %1$s %2$s; } %3$s"
                       " static ::snvcc::link snvcc_link_%2$s(\"%2$s\", &%2$s, &snvcc_twin::%2$s);",
                       unit->is_device_pass ? type : "::snvcc::twin", name,
                       unit->is_device_pass ? text_format(unit->mem, "using snvcc_twin::%s;", name)
                                            : "");
}

static void add_twins(struct surveyor *surveyor, struct statement statement, size_t type_at)
{
    struct unit *unit = surveyor->unit;
    size_t names_at = type_end(unit, type_at, statement.end);
    struct buffer twins = {0};
    for (size_t at = names_at; at < statement.end; at = unit_item_end(unit, at, ";") + 1) {
        if (unit_token(unit, at).kind != TOKEN_NAME) /* a pointer, or a function that returns one */
            return;
        const char *name = token_text(unit->mem, unit->tokens.at[at]);
        if (map_add(unit->mem, &surveyor->twins,
                    text_format(unit->mem, "%s%s", statement.scope, name)))
            buffer_put(unit->mem, &twins, twin_text(unit, spelling(unit, type_at, names_at), name));
    }
    /* nvcc names a module after its first exported symbol, which must be one that both passes see,
     * or the device pass cannot start early. */
    if (type_at == statement.first)
        unit_insert(unit, unit_token(unit, type_at).text,
                    text_format(unit->mem, "char snvcc_first_%s = 1; ",
                                token_text(unit->mem, unit_token(unit, names_at))));
    if (unit->is_device_pass)
        unit_replace(unit, statement.first, statement.end, buffer_text(twins));
    else
        unit_insert(unit, unit_token(unit, statement.end).text + 1, buffer_text(twins));
}

static void survey_statement(struct surveyor *surveyor, struct statement statement)
{
    struct unit *unit = surveyor->unit;
    size_t at = statement.first;
    if (unit_is(unit, at, "using") && unit_is(unit, at + 2, "=") &&
        names_reference_type(surveyor, at + 3))
        map_add(unit->mem, &surveyor->aliases, token_text(unit->mem, unit_token(unit, at + 1)));
    while (unit_is(unit, at, "static") || unit_is(unit, at, "extern") ||
           unit_is(unit, at, "typedef") || unit_is(unit, at, "struct") ||
           unit_token(unit, at).kind == TOKEN_STRING)
        at++;
    if (!unit_is(unit, statement.end, ";") || !names_reference_type(surveyor, at))
        return;
    if (unit_is(unit, statement.first, "typedef"))
        map_add(unit->mem, &surveyor->aliases,
                token_text(unit->mem, unit_token(unit, statement.end - 1)));
    else
        add_twins(surveyor, statement, at);
}

static bool project_defines_type(const struct unit *unit)
{
    for (size_t i = 1; i < unit->tokens.count; i++) {
        struct match match = old_names_match(&unit->old_names, unit->tokens.at[i]);
        if (match.rule && match.pattern->role == ROLE_OLD_REFERENCE && unit_is(unit, i - 2, ">") &&
            (unit_is(unit, i - 1, "struct") || unit_is(unit, i - 1, "class") ||
             unit_is(unit, i - 1, "using")))
            return true;
    }
    return false;
}

void survey_references(struct unit *unit)
{
    struct surveyor surveyor = {.unit = unit};
    if (project_defines_type(unit))
        return;
    EACH (statement, unit->statements)
        survey_statement(&surveyor, *statement);
    /* A mode that is set after binding counted from the next launch. */
    for (size_t i = 0; surveyor.rule && i < unit->tokens.count; i++) {
        if (unit_is(unit, i, "<<<") && !unit_is(unit, i - 1, "operator"))
            unit_replace(unit, i, i, "<<< ::snvcc::before_launch() = ");
    }
}
