/* Reads the targets that a command names, in nvcc's spellings and in those that people use. */
#include "plan/planner.h"

#include <strings.h>

#define WRAPPING "[]\"'\\"

enum verdict { VERDICT_LIVE, VERDICT_TOO_OLD, VERDICT_UNKNOWN };

static enum verdict judge(const struct planner *planner, struct wish *wish, struct target *target)
{
    const struct toolkit *toolkit = planner->toolkit;
    if (targets_have(toolkit->targets, *target))
        return VERDICT_LIVE;
    int key = 0;
    struct target renamed = *target;
    const char *other =
        planner_lookup(planner, planner_rule(planner, "renamed-target"), target->sm, &key);
    if (other && key == target->sm && text_number(other, &renamed.sm) &&
        targets_have(toolkit->targets, renamed)) {
        *target = renamed;
        wish->respelled = true;
        return VERDICT_LIVE;
    }
    return target->sm < toolkit_oldest_sm(toolkit) ? VERDICT_TOO_OLD : VERDICT_UNKNOWN;
}

/* `with_ptx` is set by PyTorch's "+PTX". False if the text names no target. */
static bool read_target(struct planner *planner, struct wish *wish, const char *text,
                        struct target *target, bool *with_ptx)
{
    if (target_parse(text, target))
        return true;
    wish->respelled = true;
    const char *plus = strcasestr(text, "+PTX");
    *with_ptx |= plus != NULL;
    if (target_read(plus ? text_copy(planner->mem, text, (size_t)(plus - text)) : text, target))
        return true;
    *(strcasestr(text, "native") ? &wish->wants_local : &wish->unknown) = true;
    return false;
}

static void add_code(struct planner *planner, struct wish *wish, struct target from,
                     struct target code)
{
    enum verdict verdict = judge(planner, wish, &code);
    if (verdict == VERDICT_TOO_OLD)
        targets_add(planner->mem, &wish->too_old, code);
    wish->unknown |= verdict == VERDICT_UNKNOWN;
    if (verdict != VERDICT_LIVE)
        return;
    if (judge(planner, wish, &from) != VERDICT_LIVE) { /* as in arch=compute_35,code=sm_80 */
        from = target_as(code, TARGET_PTX);
        wish->respelled = true;
    }
    gencodes_add(planner->mem, &wish->live, (struct gencode){.from = from, .code = code});
}

/* -arch=sm_80 means machine code and PTX; -arch=sm_90a means plain PTX as well. */
static void add_shorthand(struct planner *planner, struct wish *wish, const char *text)
{
    struct target target;
    bool with_ptx = false;
    if (!read_target(planner, wish, text, &target, &with_ptx))
        return;
    struct target from = target_as(target, TARGET_PTX), plain = {TARGET_PTX, target.sm, 0};
    size_t known = wish->live.count;
    add_code(planner, wish, from, target);
    if (target.kind != TARGET_SASS)
        return;
    add_code(planner, wish, from, from);
    if (target.suffix && wish->live.count > known && targets_have(planner->toolkit->targets, plain))
        gencodes_add(planner->mem, &wish->live, (struct gencode){plain, plain, .optional = true});
}

static void add_pair(struct planner *planner, struct wish *wish, const char *arch,
                     struct strings codes)
{
    struct target from = {0};
    bool with_ptx = false;
    wish->respelled |= !arch || !codes.count;
    if (!codes.count) {
        add_shorthand(planner, wish, text_replace(planner->mem, arch ? arch : "", "compute", "sm"));
        return;
    }
    struct wish unused = {0};
    bool has_from = arch && read_target(planner, &unused, arch, &from, &with_ptx);
    wish->respelled |= unused.respelled || (has_from && from.kind == TARGET_SASS);
    EACH (text, codes) {
        struct target code;
        if (!read_target(planner, wish, *text, &code, &with_ptx))
            continue;
        struct target base = target_as(has_from ? from : code, TARGET_PTX);
        add_code(planner, wish, base, code);
        if (with_ptx)
            add_code(planner, wish, base, base);
    }
}

static struct strings list_items(struct arena *mem, const char *value)
{
    return text_split(mem, value, ",;" WRAPPING BLANKS);
}

/* nvcc takes code=x, code=[x,y] and code="x,y", and no other brackets or quotes. */
static bool has_nvcc_shape(const char *value, size_t code_count)
{
    const char *code = strstr(value, "code=");
    if (!code || strpbrk(value, "\\';") || *value == '"' || *value == '[')
        return false;
    code += strlen("code=");
    if (*code != '[' && *code != '"')
        return code_count == 1 && !strpbrk(value, WRAPPING);
    const char *end = strpbrk(code + 1, "]\" ");
    return end && *end == (*code == '[' ? ']' : '"');
}

static void read_gencode(struct planner *planner, struct wish *wish, const char *value)
{
    const char *arch = NULL;
    struct strings codes = {0}, items = list_items(planner->mem, value);
    bool wants_arch = false, has_code_key = false;
    EACH (item, items) {
        bool is_arch = strncasecmp(*item, "arch=", 5) == 0;
        bool is_code = strncasecmp(*item, "code=", 5) == 0;
        if ((is_arch && arch) || (is_code && has_code_key)) { /* several in one option */
            add_pair(planner, wish, arch, codes);
            arch = is_arch ? NULL : arch;
            codes = (struct strings){0};
            has_code_key = false;
            wish->respelled = true;
        }
        const char *text = *item + (is_arch || is_code ? 5 : 0);
        has_code_key |= is_code;
        wants_arch = is_arch || (wants_arch && !is_code);
        if (*text && wants_arch)
            arch = text;
        else if (*text)
            strings_add(planner->mem, &codes, text);
        wants_arch &= !*text;
    }
    add_pair(planner, wish, arch, codes);
    wish->respelled |= !has_nvcc_shape(value, codes.count);
}

/* "all" is every plain GPU and "all-major" the first of each generation; both add one PTX. */
static void add_all(struct planner *planner, struct wish *wish, bool major_only)
{
    struct target newest_major = {TARGET_PTX, toolkit_oldest_sm(planner->toolkit), 0};
    EACH (target, planner->toolkit->targets) {
        bool is_major = target->sm % 10 == 0 || target->sm == toolkit_oldest_sm(planner->toolkit);
        if (target->kind != TARGET_SASS || target->suffix || (major_only && !is_major))
            continue;
        add_code(planner, wish, target_as(*target, TARGET_PTX), *target);
        newest_major.sm = is_major ? target->sm : newest_major.sm;
    }
    add_code(planner, wish, newest_major, newest_major);
}

static void read_arch(struct planner *planner, struct wish *wish, const struct arg *arch,
                      struct strings codes)
{
    if (codes.count) {
        add_pair(planner, wish, arch ? arch->value : NULL, codes);
        return;
    }
    if (!arch || strchr(arch->value, '=')) { /* as in -arch=arch=compute_80,code=sm_80 */
        read_gencode(planner, wish, arch ? arch->value : "");
        wish->respelled = true;
        return;
    }
    struct strings items = list_items(planner->mem, arch->value);
    wish->respelled |= items.count != 1 || !equal(items.at[0], arch->value);
    wish->unknown |= items.count == 0;
    EACH (item, items) {
        if (equal(*item, "all") || equal(*item, "all-major"))
            add_all(planner, wish, !equal(*item, "all"));
        else
            add_shorthand(planner, wish, *item);
    }
}

static bool all_predate_volta(const struct planner *planner)
{
    bool any = false;
    EACH (wish, planner->wishes) {
        EACH (gencode, wish->live) {
            if (gencode->from.sm >= SM_VOLTA)
                return false;
        }
        EACH (target, wish->too_old) {
            if (target->sm >= SM_VOLTA)
                return false;
        }
        if (wish->wants_local)
            return false;
        any |= wish->live.count || wish->too_old.count;
    }
    return any || planner->toolkit->default_sm < SM_VOLTA;
}

void wish_change(struct wish *wish, enum fate fate, const struct rule *rule, const char *why)
{
    EACH (arg, wish->args) {
        arg_change(*arg, fate, rule, (struct strings){0});
        (*arg)->noted = arg == wish->args.at;
        (*arg)->why = why;
    }
}

void read_wishes(struct planner *planner)
{
    struct arena *mem = planner->mem;
    struct command *command = &planner->plan->command;
    struct wish shorthand = {0};
    struct strings codes = {0};
    struct arg *arch = command->last[ROLE_ARCH];
    EACH (arg, command->args) {
        if (arg_is(*arg, ROLE_ARCH) || arg_is(*arg, ROLE_CODE))
            PUSH(mem, &shorthand.args, *arg);
        if (arg_is(*arg, ROLE_CODE))
            strings_extend(mem, &codes, list_items(mem, (*arg)->value));
    }
    if (shorthand.args.count)
        read_arch(planner, PUSH(mem, &planner->wishes, shorthand), arch, codes);
    EACH (arg, command->args) {
        if (!arg_is(*arg, ROLE_GENCODE))
            continue;
        struct wish *wish = PUSH(mem, &planner->wishes, {0});
        PUSH(mem, &wish->args, *arg);
        read_gencode(planner, wish, (*arg)->value);
    }
    planner->plan->predates_volta = all_predate_volta(planner);
}
