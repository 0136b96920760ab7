/* protocol.h: what snvcc and its two preloaded libraries agree on. */
#ifndef SNVCC_PROTOCOL_H
#define SNVCC_PROTOCOL_H

#define EXEC_LIBRARY "libsnvcc-exec.so"
#define FLUSH_LIBRARY "libsnvcc-flush.so"

/* Set by --exec: the snvcc to call, and the file that gathers its notes. */
#define PROGRAM_VARIABLE "SNVCC_EXEC_PROGRAM"
#define JOURNAL_VARIABLE "SNVCC_EXEC_JOURNAL"

#define HOST_CALL_OPTION "--host-call"

#define EXPORTED __attribute__((visibility("default")))

#endif
