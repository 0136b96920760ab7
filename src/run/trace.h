/* trace.h: when each step ran, in the Trace Event format that Perfetto opens. */
#ifndef SNVCC_TRACE_H
#define SNVCC_TRACE_H
#include "plan/plan.h"

struct trace_span {
    const char *name, *source;
    int lane;             /* spans in one lane do not overlap */
    long long start, end; /* microseconds */
};

long long trace_now(void);
/* Adds to the file that the setting `trace` names, if any. All calls of a build may share it. */
void trace_append(struct arena *mem, const struct plan *plan, const struct trace_span *spans,
                  size_t count);

#endif
