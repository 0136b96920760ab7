#include "run/trace.h"

#include "base/file.h"
#include "base/json.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

long long trace_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

static const char *title(struct arena *mem, const struct plan *plan)
{
    const struct arg *output = plan->command.last[ROLE_OUTPUT];
    return output                     ? output->items.at[0]
           : plan->cuda_sources.count ? strings_join(mem, plan->cuda_sources, " ")
                                      : "nvcc";
}

/* The file is one JSON array at all times: under a lock, each call writes over the closing "]". */
static bool append_events(const char *path, const char *array)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0)
        return false;
    flock(fd, LOCK_EX);
    bool has_events = lseek(fd, -(off_t)strlen("]\n"), SEEK_END) > 0;
    bool ok =
        write_all(fd, has_events ? ",\n" : "[\n", 2) && write_all(fd, array + 1, strlen(array + 1));
    return close(fd) == 0 && ok;
}

void trace_append(struct arena *mem, const struct plan *plan, const struct trace_span *spans,
                  size_t count)
{
    const char *path = plan->request->settings->trace;
    if (!path || plan->mode == ROLE_QUERY)
        return;
    json_t *events = json_pack("[{ss ss si s{so}}]", "name", "process_name", "ph", "M", "pid",
                               (int)getpid(), "args", "name", json_text(title(mem, plan)));
    for (const struct trace_span *span = spans; span < spans + count; span++)
        json_array_append_new(
            events, json_pack("{so ss si si sI sI s{so}}", "name", json_text(span->name), "ph", "X",
                              "pid", (int)getpid(), "tid", span->lane + 1, "ts", span->start, "dur",
                              span->end - span->start, "args", "source", json_text(span->source)));
    if (!append_events(path, json_finish(mem, events, JSON_COMPACT)))
        fprintf(stderr, "snvcc: warning: cannot write the trace %s: %s\n", path, strerror(errno));
}
