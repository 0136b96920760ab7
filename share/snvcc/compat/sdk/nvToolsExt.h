/* NVTX is now headers only, one folder down. */
#include <nvtx3/nvToolsExt.h>
