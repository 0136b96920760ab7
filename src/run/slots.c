#include "run/slots.h"

#include "base/file.h"

#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

/* Steps grow after they start, so each running one is granted this much more. */
#define ROOM_TO_START (384 * (long long)MIB)
#define ROOM_TO_GO_ON (96 * (long long)MIB)

/* A claim is a name in Linux's abstract socket namespace: all users see it, it leaves no file, and
 * it ends with its process. Nothing listens on it. */
static bool claim_cpu(struct slots *slots)
{
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd < 0)
        return false;
    EACH (cpu, slots->capacity.cpus) {
        struct sockaddr_un name = {.sun_family = AF_UNIX};
        int length = snprintf(name.sun_path + 1, sizeof name.sun_path - 1, "snvcc-cpu-%d", *cpu);
        if (bind(fd, (struct sockaddr *)&name,
                 (socklen_t)(offsetof(struct sockaddr_un, sun_path) + 1 + (size_t)length)) == 0) {
            PUSH(slots->mem, &slots->claims, fd);
            return true;
        }
    }
    close(fd);
    return false;
}

void slots_open(struct arena *mem, struct slots *slots, struct strings env, int jobs)
{
    *slots =
        (struct slots){mem, capacity_read(mem, ""), jobserver_open(mem, env), .is_fixed = jobs > 0};
    slots->limit = jobs > 0 ? (size_t)jobs : slots->capacity.cpus.count;
}

static bool claim_cpus(struct slots *slots, size_t wanted)
{
    while (slots->claims.count < wanted) {
        if (!claim_cpu(slots))
            return false;
    }
    return true;
}

bool slots_take(struct slots *slots, size_t running)
{
    if (running == 0) {
        claim_cpus(slots, 1);
        return true;
    }
    if (running >= slots->limit)
        return false;
    bool has_cpu = claim_cpus(slots, running + 1);
    if (!slots->is_fixed && !(has_cpu && capacity_has_idle_cpu(&slots->capacity)))
        return false;
    if (capacity_free_memory(&slots->capacity) < ROOM_TO_START * (long long)(running + 1))
        return false;
    return !slots->jobserver.is_named || jobserver_take(slots->mem, &slots->jobserver);
}

void slots_keep(struct slots *slots, size_t running)
{
    size_t kept = running ? running : 1;
    jobserver_keep(&slots->jobserver, kept - 1);
    while (slots->claims.count > kept)
        close(slots->claims.at[--slots->claims.count]);
}

bool slots_are_overdrawn(const struct slots *slots, size_t running)
{
    return running > 1 &&
           capacity_free_memory(&slots->capacity) < ROOM_TO_GO_ON * (long long)running;
}

void slots_close(struct slots *slots)
{
    jobserver_close(&slots->jobserver);
    EACH (fd, slots->claims)
        close(*fd);
}
