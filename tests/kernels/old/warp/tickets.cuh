// Each calling thread gets the next number. One thread of the warp takes them for all.
__device__ int take_ticket(int *next, int *lock);
