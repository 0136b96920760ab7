/* Old C code declared what it used, or let the compiler guess. */
int cudaThreadSynchronize(void);

int wait_from_c(void)
{
    return cudaThreadSynchronize();
}
