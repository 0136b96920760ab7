/* lockstep.h: keeps warps in lock step where the toolkit has no supported way.
 *
 * ptxas keeps them in lock step for PTX whose target predates Volta. CUDA 13's cicc makes no such
 * PTX, so the source is preprocessed as for Pascal, compiled for the oldest live target, and the
 * PTX is then labelled as Pascal's. */
#ifndef SNVCC_LOCKSTEP_H
#define SNVCC_LOCKSTEP_H
#include "base/diag.h"

/* Makes a host-compiler step see Pascal's __CUDA_ARCH__. */
void lockstep_lower_macros(struct strings command);
/* Relabels the PTX file that a ptxas command reads. */
bool lockstep_lower_ptx(struct arena *mem, struct strings command, struct diag *err);
/* When all its inputs run in lock step, nvlink turns each YIELD into a NOP, but with an opcode that
 * is illegal from sm_90 on. Corrects those in the object that a device link made. */
bool lockstep_mend_nops(struct arena *mem, const char *object, struct diag *err);

#endif
