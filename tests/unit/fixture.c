#include "fixture.h"

#include "base/file.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

struct request *fixture_request(struct arena *mem, const char *gpus, struct strings args)
{
    struct settings *settings = NEW(mem, struct settings);
    struct rules *rules = NEW(mem, struct rules);
    struct request *request = NEW(mem, struct request);
    struct buffer description;
    struct diag err;
    settings_default(mem, settings);
    if (!file_read(mem, "tests/unit/toolkit-13.0.txt", MIB, &description) ||
        !settings_set(mem, settings, "gpus", gpus, "the test", NULL, &err) ||
        !rules_load(mem, rules, (struct strings){0}, (struct strings){0}, NULL, &err))
        abort();
    *request = (struct request){
        args,           STRINGS(mem, "PATH=/usr/bin:/bin"),          settings,
        rules,          toolkit_read(mem, "nvcc", description.text), settings->gpus,
        .self = "snvcc"};
    return request;
}

static void close_file(void *fd)
{
    close(*(int *)fd);
}

const char *fixture_file(struct arena *mem, const void *bytes, size_t size)
{
    int *fd = NEW(mem, int);
    if ((*fd = memfd_create("fixture", 0)) < 0 || !write_all(*fd, bytes, size))
        abort();
    arena_defer(mem, close_file, fd);
    return text_format(mem, "/proc/self/fd/%d", *fd);
}
