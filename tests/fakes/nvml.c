/* NVML for GPUs that we do not have. FAKE_GPUS lists their capabilities, as in "86 90". */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static long number(const char *variable)
{
    const char *text = getenv(variable);
    return text ? strtol(text, NULL, 10) : 0;
}

static long capability(unsigned index)
{
    char *at = getenv("FAKE_GPUS");
    long value = 0;
    for (unsigned i = 0; at && i <= index; i++)
        value = strtol(at, &at, 10);
    return value;
}

static void *idle(void *unused)
{
    for (;;)
        pause();
    return unused;
}

/* The real library leaves a thread running, too. */
int nvmlInit_v2(void)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, idle, NULL) == 0)
        pthread_detach(thread);
    return (int)number("FAKE_INIT_STATUS");
}

int nvmlShutdown(void)
{
    return 0;
}

const char *nvmlErrorString(int status)
{
    return status == 18 ? "Driver/library version mismatch" : "Unknown Error";
}

int nvmlSystemGetDriverVersion(char *version, unsigned size)
{
    return snprintf(version, size, "580.0") < 0;
}

int nvmlSystemGetCudaDriverVersion(int *version)
{
    *version = number("FAKE_CUDA") ? (int)number("FAKE_CUDA") : 13020;
    return 0;
}

int nvmlDeviceGetCount_v2(unsigned *count)
{
    for (*count = 0; capability(*count); ++*count)
        continue;
    return 0;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, void **device)
{
    static unsigned indexes[64];
    indexes[index % 64] = index;
    *device = &indexes[index % 64];
    return 0;
}

int nvmlDeviceGetName(void *device, char *name, unsigned size)
{
    return snprintf(name, size, "Fake %u", *(unsigned *)device) < 0;
}

int nvmlDeviceGetCudaComputeCapability(void *device, int *major, int *minor)
{
    *major = (int)capability(*(unsigned *)device) / 10;
    *minor = (int)capability(*(unsigned *)device) % 10;
    return 0;
}
