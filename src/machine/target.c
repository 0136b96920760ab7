#include "machine/target.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

static const char *const kind_names[] = {
    [TARGET_SASS] = "sm", [TARGET_PTX] = "compute", [TARGET_LTO] = "lto"};

static const char *read_number(const char *text, int *number)
{
    size_t digits = strspn(text, DIGITS);
    if (digits == 0 || digits > 4)
        return NULL;
    *number = (int)strtol(text, NULL, 10);
    return text + digits;
}

bool target_parse(const char *text, struct target *target)
{
    for (size_t kind = 0; kind < COUNT_OF(kind_names); kind++) {
        const char *rest = after(text, kind_names[kind]);
        *target = (struct target){.kind = kind};
        if (!rest || *rest != '_' || rest[1] == '0' || !(rest = read_number(rest + 1, &target->sm)))
            continue;
        if (*rest == 'a' || *rest == 'f')
            target->suffix = *rest++;
        return *rest == '\0';
    }
    return false;
}

bool target_read(const char *text, struct target *target)
{
    static const char wrapping[] = " \t\r\n[]<>\"'\\";
    *target = (struct target){0};
    text += strspn(text, wrapping);
    for (size_t kind = 0; kind < COUNT_OF(kind_names); kind++) {
        if (strncasecmp(text, kind_names[kind], strlen(kind_names[kind])) == 0) {
            target->kind = kind;
            text += strlen(kind_names[kind]);
            text += strspn(text, "_-");
            break;
        }
    }
    if (!(text = read_number(text, &target->sm)))
        return false;
    if ((*text == '.' || *text == '_') && isdigit((unsigned char)text[1])) {
        target->sm = target->sm * 10 + text[1] - '0';
        text += 2;
    }
    if (*text && strchr("afAF", *text))
        target->suffix = (char)tolower((unsigned char)*text++);
    const char *after_virtual = after(text, "-virtual"); /* CMake's endings */
    if (after_virtual)
        target->kind = TARGET_PTX;
    text = after_virtual ?: after(text, "-real") ?: text;
    return target->sm >= 10 && text[strspn(text, wrapping)] == '\0';
}

const char *target_name(struct arena *mem, struct target target)
{
    return text_format(mem, "%s_%d%.*s", kind_names[target.kind], target.sm, target.suffix ? 1 : 0,
                       &target.suffix);
}

const char *capability_name(struct arena *mem, int sm)
{
    return text_format(mem, "%d.%d", sm / 10, sm % 10);
}

static int compare(struct target a, struct target b)
{
    if (a.sm != b.sm)
        return a.sm - b.sm;
    return a.suffix != b.suffix ? a.suffix - b.suffix : (int)a.kind - (int)b.kind;
}

bool target_equal(struct target a, struct target b)
{
    return compare(a, b) == 0;
}

bool target_runs_on(struct target target, int sm)
{
    if (target.suffix == 'a')
        return target.sm == sm;
    bool bound_to_family = target.kind == TARGET_SASS || target.suffix == 'f';
    return target.sm <= sm && (!bound_to_family || target.sm / 10 == sm / 10);
}

bool targets_have(struct targets list, struct target target)
{
    EACH (other, list) {
        if (target_equal(*other, target))
            return true;
    }
    return false;
}

void targets_add(struct arena *mem, struct targets *list, struct target target)
{
    bool goes_last = !list->count || compare(list->at[list->count - 1], target) < 0;
    if (!goes_last && targets_have(*list, target))
        return;
    struct target *slot = PUSH(mem, list, target);
    for (; slot > list->at && compare(slot[-1], target) > 0; slot--)
        slot[0] = slot[-1];
    *slot = target;
}

const struct target *targets_best(struct targets list, enum target_kind kind, int sm)
{
    const struct target *best = NULL;
    EACH (target, list) {
        if (target->kind == kind && target_runs_on(*target, sm))
            best = target;
    }
    return best;
}

struct strings targets_names(struct arena *mem, struct targets list)
{
    struct strings names = {0};
    EACH (target, list)
        strings_add(mem, &names, target_name(mem, *target));
    return names;
}
