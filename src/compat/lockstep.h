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
/* Whole-program lock-step code has no YIELD, at which a warp may split. In relocatable code ptxas
 * keeps some, and leaves the others for nvlink to replace, which for sm_90 writes an illegal
 * opcode. This makes each one a NOP, in a cubin for Volta or later. */
bool lockstep_remove_yields(struct arena *mem, const char *cubin, struct diag *err);

#endif
