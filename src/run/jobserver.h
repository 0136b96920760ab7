/* jobserver.h: make's supply of job slots. */
#ifndef SNVCC_JOBSERVER_H
#define SNVCC_JOBSERVER_H
#include "base/text.h"

struct jobserver {
    bool is_named; /* MAKEFLAGS limits the jobs, whether or not the supply can be reached */
    int fd;        /* -1 if it cannot */
    LIST(char) tokens;
};

struct jobserver jobserver_open(struct arena *mem, struct strings env);
/* Takes a slot if one is free now. */
bool jobserver_take(struct arena *mem, struct jobserver *server);
/* Returns all slots but `kept`. */
void jobserver_keep(struct jobserver *server, size_t kept);
void jobserver_close(struct jobserver *server);

#endif
