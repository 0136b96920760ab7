/* report.h: a plan, shown to people and to programs. Decides nothing. */
#ifndef SNVCC_REPORT_H
#define SNVCC_REPORT_H
#include "base/json.h"
#include "report/page.h"
#include "run/graph.h"

/* `graph` is NULL if the steps are not known. With `is_sample`, the plan stands for any compile,
 * and its arguments and command are left out. */
void report_text(struct page *page, const struct plan *plan, const struct graph *graph,
                 bool is_sample);
json_t *report_json(struct arena *mem, const struct plan *plan, const struct graph *graph);
void report_settings(struct page *page, const struct settings *settings, bool with_defaults);

void report_rule_list(struct page *page, const struct rules *rules);
void report_rule(struct page *page, const struct rules *rules, const struct rule *rule);
json_t *report_rules_json(struct arena *mem, const struct rules *rules);

/* What both forms of the report share. */
extern const char *const fate_names[];
/* Whether the argument has a line of its own; an -Xcompiler is shown as the flags in it. */
bool arg_is_shown(const struct arg *arg);
const char *arg_from(struct arena *mem, const struct arg *arg);
const char *arg_to(struct arena *mem, const struct arg *arg);
const char *service_sentence(struct arena *mem, const struct service *service);
/* The command for a shell, each word quoted. */
struct strings pasteable_command(struct arena *mem, const struct plan *plan);

#endif
