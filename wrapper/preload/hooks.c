/* Preloaded into the processes of a build under --exec: the C library's ways to start a program. */
#include "protocol.h"
#include "redirect.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Only snvcc has this symbol, and what snvcc starts is never redirected. */
extern const char snvcc_version[] __attribute__((weak));

/* The functions here take no context, so this library alone has state of its own. */
static struct {
    struct session session;
    __typeof__(execve) *execve, *execvpe;
    __typeof__(posix_spawn) *spawn, *spawnp;
    bool vouched_for_nvcc;
} state; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static const char *find_entry(const char *name_and_equals)
{
    for (char **entry = environ; entry && *entry; entry++) {
        if (strncmp(*entry, name_and_equals, strlen(name_and_equals)) == 0)
            return *entry;
    }
    return NULL;
}

__attribute__((constructor)) static void start(void)
{
    *(void **)&state.execve = dlsym(RTLD_NEXT, "execve");
    *(void **)&state.execvpe = dlsym(RTLD_NEXT, "execvpe");
    *(void **)&state.spawn = dlsym(RTLD_NEXT, "posix_spawn");
    *(void **)&state.spawnp = dlsym(RTLD_NEXT, "posix_spawnp");
    struct session session = {find_entry(PROGRAM_VARIABLE "="), find_entry(JOURNAL_VARIABLE "="),
                              NULL};
    Dl_info self;
    if (!snvcc_version && session.program_entry && session.journal_entry && dladdr(&state, &self)) {
        session.library = self.dli_fname;
        state.session = session;
    }
}

struct spawn_request {
    pid_t *pid;
    const posix_spawn_file_actions_t *actions;
    const posix_spawnattr_t *attributes;
};

static int start_unchanged(struct call call, bool searches, const struct spawn_request *spawn)
{
    if (spawn)
        return (searches ? state.spawnp : state.spawn)(spawn->pid, call.path, spawn->actions,
                                                       spawn->attributes, call.argv, call.env);
    return (searches ? state.execvpe : state.execve)(call.path, call.argv, call.env);
}

static int start_program(struct call call, bool searches, const struct spawn_request *spawn)
{
    if (!state.execve) /* called from an earlier library's constructor */
        start();
    if (!state.session.library)
        return start_unchanged(call, searches, spawn);
    char *argv[list_length(call.argv) + EXTRA_SLOTS], *env[list_length(call.env) + EXTRA_SLOTS];
    char text[call_text_size(&state.session, call)];
    return start_unchanged(redirect(&state.session, call, (struct call_room){argv, env, text}),
                           searches, spawn);
}

EXPORTED int execve(const char *path, char *const argv[], char *const envp[])
{
    return start_program((struct call){path, argv, envp}, false, NULL);
}

EXPORTED int execv(const char *path, char *const argv[])
{
    return start_program((struct call){path, argv, environ}, false, NULL);
}

EXPORTED int execvpe(const char *file, char *const argv[], char *const envp[])
{
    return start_program((struct call){file, argv, envp}, true, NULL);
}

EXPORTED int execvp(const char *file, char *const argv[])
{
    return start_program((struct call){file, argv, environ}, true, NULL);
}

EXPORTED int posix_spawn(pid_t *pid, const char *path,
                         const posix_spawn_file_actions_t *file_actions,
                         const posix_spawnattr_t *attrp, char *const argv[], char *const envp[])
{
    return start_program((struct call){path, argv, envp}, false,
                         &(struct spawn_request){pid, file_actions, attrp});
}

EXPORTED int posix_spawnp(pid_t *pid, const char *file,
                          const posix_spawn_file_actions_t *file_actions,
                          const posix_spawnattr_t *attrp, char *const argv[], char *const envp[])
{
    return start_program((struct call){file, argv, envp}, true,
                         &(struct spawn_request){pid, file_actions, attrp});
}

static int start_listed(const char *path, const char *first, va_list rest, bool searches,
                        bool has_env)
{
    va_list counting;
    va_copy(counting, rest);
    size_t count = 1;
    while (first && va_arg(counting, char *))
        count++;
    va_end(counting);
    char *argv[count + 1];
    argv[0] = (char *)first;
    for (size_t i = 1; i <= count; i++)
        argv[i] = first ? va_arg(rest, char *) : NULL;
    return start_program((struct call){path, argv, has_env ? va_arg(rest, char **) : environ},
                         searches, NULL);
}

#define LISTED_EXEC(name, path, searches, has_env)                                                 \
    EXPORTED int name(const char *(path), const char *arg, ...)                                    \
    {                                                                                              \
        va_list rest;                                                                              \
        va_start(rest, arg);                                                                       \
        int result = start_listed(path, arg, rest, searches, has_env);                             \
        va_end(rest);                                                                              \
        return result;                                                                             \
    }
LISTED_EXEC(execl, path, false, false)
LISTED_EXEC(execlp, file, true, false)
LISTED_EXEC(execle, path, false, true)

/* make checks a program with eaccess and then stat before it starts it. Only that check is told
 * that a missing nvcc exists, so $(wildcard ...) and `test -x` still see the truth. */
EXPORTED int eaccess(const char *name, int type)
{
    int result = euidaccess(name, type);
    state.vouched_for_nvcc = result != 0 && errno == ENOENT && type == X_OK &&
                             state.session.library && names_nvcc(name) &&
                             strstr(program_invocation_short_name, "make");
    return state.vouched_for_nvcc ? 0 : result;
}

static int stat_program(const char *file, struct stat *buf)
{
    if (state.vouched_for_nvcc) {
        state.vouched_for_nvcc = false;
        file = names_nvcc(file) ? session_program(&state.session) : file;
    }
    return fstatat(AT_FDCWD, file, buf, 0);
}

EXPORTED int stat(const char *restrict file, struct stat *restrict buf)
{
    return stat_program(file, buf);
}

/* The name of stat in programs that were built before glibc 2.33. */
EXPORTED int stat_before_2_33(int version, const char *file, struct stat *buf) __asm__("__xstat");
EXPORTED int stat_before_2_33(int version, const char *file, struct stat *buf)
{
    (void)version;
    return stat_program(file, buf);
}
