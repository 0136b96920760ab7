#include "cmdline/command.h"

void arg_change(struct arg *arg, enum fate fate, const struct rule *rule, struct strings out)
{
    arg->fate = fate;
    arg->rule = rule;
    arg->out = out;
    arg->why = arg->shown_as = NULL;
}

void arg_drop(struct arg *arg, const struct rule *rule)
{
    arg_change(arg, FATE_DROPPED, rule, (struct strings){0});
    arg->noted = true;
}

bool role_carrier(enum role role, enum carrier *carrier)
{
    switch (role) {
    case ROLE_HOST_FLAGS:
        *carrier = CARRIER_HOST;
        return true;
    case ROLE_MACRO:
        *carrier = CARRIER_MACRO;
        return true;
    case ROLE_OUTPUT:
    case ROLE_OUTPUT_DIR:
    case ROLE_HOST_COMPILER:
        *carrier = CARRIER_FILE;
        return true;
    case ROLE_INCLUDE_DIR:
    case ROLE_SYSTEM_DIR:
    case ROLE_PRE_INCLUDE:
    case ROLE_LIBRARY_DIR:
        *carrier = CARRIER_DIR;
        return true;
    case ROLE_LINKER_FLAGS:
    case ROLE_TOOL_FLAGS:
    case ROLE_LIBRARY:
        *carrier = CARRIER_TOOL;
        return true;
    default:
        return false;
    }
}

struct strings carry_items(struct arena *mem, const char *option, enum carrier carrier,
                           struct strings items)
{
    struct strings words = {0};
    EACH (item, items) {
        strings_add(mem, &words, option);
        strings_add(mem, &words, carrier_write(mem, carrier, *item));
    }
    return words;
}
