/* Marks an object whose device code runs in lock step, so that a device link can tell. */
__asm__(".pushsection .snvcc.lockstep,\"\",%progbits\n.byte 1\n.popsection");
