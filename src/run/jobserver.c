#include "run/jobserver.h"

#include "base/env.h"
#include "base/file.h"
#include "base/process.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static int open_fifo(const char *path)
{
    struct stat info;
    if (stat(path, &info) != 0 || !S_ISFIFO(info.st_mode))
        return -1;
    return open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
}

static bool is_make(struct arena *mem, pid_t pid)
{
    const char *name = file_text(mem, text_format(mem, "/proc/%d/comm", pid));
    return starts_with(name, "make") || starts_with(name, "gmake");
}

/* make closes its pipe for a recipe that has no '+', so it is looked for in make itself too. A
 * program between the two, such as CMake, may have a pipe of its own under the same numbers.
 * Opening it afresh keeps O_NONBLOCK from make's own descriptor. */
static int open_pipe(struct arena *mem, long read_fd, long write_fd)
{
    enum { FARTHEST_ANCESTOR = 8 };
    pid_t pid = getpid();
    for (int i = 0; i < FARTHEST_ANCESTOR && pid > 0; i++, pid = process_parent(mem, pid)) {
        const char *path = text_format(mem, "/proc/%d/fd/%ld", pid, read_fd);
        if (is_same_file(path, text_format(mem, "/proc/%d/fd/%ld", pid, write_fd)) &&
            (i == 0 || is_make(mem, pid)))
            return open_fifo(path);
    }
    return -1;
}

struct jobserver jobserver_open(struct arena *mem, struct strings env)
{
    struct strings flags = text_split(mem, env_get(env, "MAKEFLAGS") ?: "", " ");
    const char *auth = NULL;
    EACH (flag, flags) {
        if (equal(*flag, "--"))
            break;
        const char *named = after(*flag, "--jobserver-auth=") ?: after(*flag, "--jobserver-fds=");
        /* make 4.4 adds "-2,-2" where it has closed the pipe. */
        if (named && (!auth || *named != '-'))
            auth = named;
    }
    struct jobserver server = {.is_named = auth != NULL, .fd = -1};
    if (auth && starts_with(auth, "fifo:"))
        server.fd = open_fifo(auth + strlen("fifo:"));
    else if (auth && strchr(auth, ','))
        server.fd = open_pipe(mem, strtol(auth, NULL, 10), strtol(strchr(auth, ',') + 1, NULL, 10));
    return server;
}

bool jobserver_take(struct arena *mem, struct jobserver *server)
{
    char token;
    if (server->fd < 0 || read(server->fd, &token, 1) != 1)
        return false;
    PUSH(mem, &server->tokens, token);
    return true;
}

void jobserver_keep(struct jobserver *server, size_t kept)
{
    while (server->tokens.count > kept)
        write_all(server->fd, &server->tokens.at[--server->tokens.count], 1);
}

void jobserver_close(struct jobserver *server)
{
    jobserver_keep(server, 0);
    if (server->fd >= 0)
        close(server->fd);
}
