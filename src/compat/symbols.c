/* Device variables named by string, as in cudaMemcpyToSymbol("table", ...). That still compiles,
 * and fails when it runs. The argument is looked up in a table of this file's variables. */
#include "base/map.h"
#include "compat/unit.h"

static bool declares_device_variables(const struct unit *unit, struct statement statement)
{
    return unit_is(unit, statement.end, ";") && !unit_is(unit, statement.first, "template") &&
           !unit_is(unit, statement.first, "typedef") &&
           !unit_has_attribute(unit, statement, "shared") &&
           (unit_has_attribute(unit, statement, "constant") ||
            unit_has_attribute(unit, statement, "device"));
}

/* The name in one declarator, or NULL if it declares a function. */
static const char *declared_name(const struct unit *unit, size_t at, size_t end)
{
    size_t name_at = end;
    for (; (at = unit_skip_attributes(unit, at)) < end && !unit_is(unit, at, "[") &&
           !unit_is(unit, at, "=");
         at++) {
        if (unit_is(unit, at, "(") || unit_is(unit, at, "operator"))
            return NULL;
        if (unit_token(unit, at).kind == TOKEN_NAME)
            name_at = at;
    }
    return name_at < end ? token_text(unit->mem, unit->tokens.at[name_at]) : NULL;
}

/* Maps each way of spelling a variable to its full name. */
static struct map device_variables(const struct unit *unit)
{
    struct map variables = {0};
    EACH (statement, unit->statements) {
        if (!declares_device_variables(unit, *statement))
            continue;
        for (size_t at = statement->first, end; at < statement->end; at = end + 1) {
            end = unit_item_end(unit, at, ";");
            const char *name = declared_name(unit, at, end);
            if (!name)
                break;
            char *full = text_format(unit->mem, "%s%s", statement->scope, name);
            void **short_form = map_slot(unit->mem, &variables, name);
            *short_form = *short_form ?: full;
            *map_slot(unit->mem, &variables, full) = full;
        }
    }
    return variables;
}

/* A call that names the variable itself is left alone, so a modern source is not touched. */
static bool wrap_argument(struct unit *unit, size_t call, enum role role, struct map variables)
{
    size_t first = call + 2;
    if (role == ROLE_SYMBOL_SECOND)
        first = unit_item_end(unit, first, ")") + 1;
    size_t end = unit_item_end(unit, first, ")");
    bool has_string = false, has_variable = false;
    for (size_t i = first; i < end; i++) {
        struct token token = unit_token(unit, i);
        has_string |= token.kind == TOKEN_STRING;
        has_variable |=
            token.kind == TOKEN_NAME && map_get(variables, token_text(unit->mem, token));
    }
    if (first >= end || end >= unit->tokens.count || (has_variable && !has_string))
        return false;
    unit_insert(unit, unit_token(unit, first).text, " ::snvcc::symbol(");
    unit_insert(unit, unit_token(unit, end).text, ")");
    return true;
}

static const char *table_entries(struct unit *unit, struct map variables)
{
    struct buffer entries = {0};
    struct map listed = {0};
    EACH (token, unit->tokens) {
        const char *name = token_quoted_name(unit->mem, *token);
        const char *full = name ? map_get(variables, name) : NULL;
        if (full && map_add(unit->mem, &listed, name))
            buffer_format(unit->mem, &entries,
                          " if (::snvcc::same(name, \"%s\")) return (const void *)&::%s;", name,
                          full);
    }
    return entries.text;
}

void survey_symbols(struct unit *unit)
{
    struct map variables = device_variables(unit);
    const char *entries = table_entries(unit, variables);
    bool is_needed = false;
    for (size_t i = 0; entries && i < unit->tokens.count; i++) {
        struct match match = old_names_match(&unit->old_names, unit->tokens.at[i]);
        enum role role = match.rule ? match.pattern->role : ROLE_NONE;
        if ((role == ROLE_SYMBOL_FIRST || role == ROLE_SYMBOL_SECOND) &&
            unit_is(unit, i + 1, "(") && !unit_declares(unit, i) &&
            wrap_argument(unit, i, role, variables)) {
            unit_need(unit, match.rule, "symbols named by string");
            is_needed = true;
        }
    }
    if (is_needed)
        unit_insert(
            unit, unit->text.text + unit->text.length,
            text_format(
                unit->mem,
                "\nstatic const void *snvcc_find_symbol(const char *name) {%s return 0; }\n",
                entries));
}
