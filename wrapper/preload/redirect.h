/* redirect.h: decides what a process of the build really starts. Runs between vfork and exec, so it
 * allocates nothing. */
#ifndef SNVCC_REDIRECT_H
#define SNVCC_REDIRECT_H
#include <stdbool.h>
#include <stddef.h>

/* As they were when the process started: a build tool may clear its environment later. */
struct session {
    const char *program_entry, *journal_entry; /* NAME=value; NULL outside --exec */
    const char *library;
};

struct call {
    const char *path;
    char *const *argv;
    char *const *env;
};

/* Room for the changed call, which its user provides. */
struct call_room {
    char **argv, **env;
    char *text;
};

enum { EXTRA_SLOTS = 6 };

size_t list_length(char *const *list);
size_t call_text_size(const struct session *session, struct call call);
/* `room` needs EXTRA_SLOTS more than each list, and call_text_size() bytes of text. */
struct call redirect(const struct session *session, struct call call, struct call_room room);
const char *session_program(const struct session *session);
bool names_nvcc(const char *path);

#endif
