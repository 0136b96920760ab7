/* messages.h: what a failed compile's messages say about help for old sources. */
#ifndef SNVCC_MESSAGES_H
#define SNVCC_MESSAGES_H
#include "rules/rules.h"

/* Lines that the stand-in prints for snvcc to find. */
#define HELP_NOTE "snvcc: note: supplied "
#define LOCKSTEP_NEEDED "snvcc: error: this source needs its warps in lock step"

/* Whether an error names something that a rule can supply. */
bool messages_ask_for_help(struct arena *mem, const struct rules *rules, const char *diagnostics);
/* The patterns with role `message` that match a line, one for each rule. */
struct matches messages_match(struct arena *mem, const struct rules *rules,
                              const char *diagnostics);
/* The pattern of that rule which matches a line, or NULL. */
const char *messages_find(struct arena *mem, const struct rules *rules, const char *diagnostics,
                          const char *rule_name);

#endif
