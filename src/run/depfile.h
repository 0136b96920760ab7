/* depfile.h: the dependency file of -MD, byte for byte as nvcc writes it. */
#ifndef SNVCC_DEPFILE_H
#define SNVCC_DEPFILE_H
#include "run/graph.h"

/* The target of the make rule, or NULL where only nvcc knows it. */
const char *depfile_target(struct arena *mem, const struct plan *plan, const char *source);
/* Merges the files that the step's preprocessor runs entered. */
bool depfile_write(struct arena *mem, const struct plan *plan, const struct step *step,
                   struct diag *err);

#endif
