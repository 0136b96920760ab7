#include "plan/messages.h"

#include <fnmatch.h>

/* On a terminal, compilers put colour codes between the words. */
static struct strings plain_lines(struct arena *mem, const char *text)
{
    char *plain = arena_alloc(mem, strlen(text) + 1), *out = plain;
    while (*text) {
        if (starts_with(text, "\033[")) {
            text += 2 + strspn(text + 2, DIGITS ";");
            text += *text != '\0';
        } else {
            *out++ = *text++;
        }
    }
    return text_split(mem, plain, "\n");
}

/* Only the compiler's own words count, not the source lines that it quotes. */
static bool is_complaint(const char *line)
{
    return !starts_with(line, "snvcc:") &&
           (strstr(line, "error") || strstr(line, "undefined") || strstr(line, "cannot find") ||
            strstr(line, "Undefined"));
}

static bool names_old_api(struct arena *mem, const struct rules *rules, const char *line)
{
    struct strings words = text_split(mem, line, " :\"'`(),;\xE2\x80\x98\x99");
    EACH (word, words) {
        enum role role = rules_role(rules, SUBJECT_SOURCE, *word);
        if (role >= ROLE_OLD_NAME && role <= ROLE_OWN_OVERLOAD)
            return true;
    }
    return false;
}

bool messages_ask_for_help(struct arena *mem, const struct rules *rules, const char *diagnostics)
{
    struct strings lines = plain_lines(mem, diagnostics);
    EACH (line, lines) {
        if (is_complaint(*line) && names_old_api(mem, rules, *line))
            return true;
    }
    return messages_find(mem, rules, diagnostics, "ambiguous-cuda") != NULL;
}

struct matches messages_match(struct arena *mem, const struct rules *rules, const char *diagnostics)
{
    struct matches found = {0}, patterns = rules_with_role(mem, rules, ROLE_MESSAGE);
    struct strings lines = plain_lines(mem, diagnostics), rule_names = {0};
    EACH (match, patterns) {
        const char *glob = text_format(mem, "*%s*", match->pattern->glob);
        EACH (line, lines) {
            if (!strings_have(rule_names, match->rule->name) &&
                fnmatch(glob, *line, FNM_NOESCAPE) == 0) {
                strings_add(mem, &rule_names, match->rule->name);
                PUSH(mem, &found, *match);
            }
        }
    }
    return found;
}

const char *messages_find(struct arena *mem, const struct rules *rules, const char *diagnostics,
                          const char *rule_name)
{
    struct matches matches = messages_match(mem, rules, diagnostics);
    EACH (match, matches) {
        if (equal(match->rule->name, rule_name))
            return match->pattern->glob;
    }
    return NULL;
}
