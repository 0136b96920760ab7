/* Stands in for the SDK's utility library before CUDA 5: error checks, timers and arguments. */
#ifndef SNVCC_CUTIL_H
#define SNVCC_CUTIL_H
#include "helper_cuda.h"

#include <sys/time.h>

typedef enum CUTBoolean { CUTFalse = 0, CUTTrue = 1 } CUTBoolean;

#define CUDA_SAFE_CALL_NO_SYNC(call) checkCudaErrors(call)
#define CUDA_SAFE_CALL(call) checkCudaErrors(call)
#define CU_SAFE_CALL(call) snvcc_check((int)(call), "driver status", #call, __FILE__, __LINE__)
#define CUFFT_SAFE_CALL(call) snvcc_check((int)(call), "cuFFT status", #call, __FILE__, __LINE__)
#define CUT_SAFE_CALL(call) snvcc_check((call) != CUTTrue, "false", #call, __FILE__, __LINE__)
#define CUT_SAFE_MALLOC(call) snvcc_check(!(call), "out of memory", #call, __FILE__, __LINE__)
#define CUT_CHECK_ERROR(message) getLastCudaError(message)
#define CUT_DEVICE_INIT(argc, argv) findCudaDevice(argc, (const char *const *)(argv))
#define CUT_EXIT(argc, argv) exit(EXIT_SUCCESS)

/* A timer is a number, so the table is shared by all files of a program. 0 is no timer. */
enum { SNVCC_TIMERS = 1024 };
struct snvcc_timer {
    int exists, running, laps;
    double started, total;
};
__attribute__((weak)) struct snvcc_timer snvcc_timers[SNVCC_TIMERS];

static __inline__ double snvcc_milliseconds(void)
{
    struct timeval now;
    gettimeofday(&now, NULL);
    return (double)now.tv_sec * 1e3 + (double)now.tv_usec / 1e3;
}

static __inline__ struct snvcc_timer *snvcc_timer_of(unsigned timer)
{
    return &snvcc_timers[timer < SNVCC_TIMERS ? timer : 0];
}

static __inline__ CUTBoolean snvcc_is_timer(unsigned timer)
{
    return snvcc_timer_of(timer)->exists ? CUTTrue : CUTFalse;
}

static __inline__ CUTBoolean cutCreateTimer(unsigned *timer)
{
    for (*timer = 1; *timer < SNVCC_TIMERS; ++*timer) {
        if (!snvcc_timers[*timer].exists) {
            snvcc_timers[*timer].exists = 1;
            return CUTTrue;
        }
    }
    return CUTFalse;
}

static __inline__ CUTBoolean cutDeleteTimer(unsigned timer)
{
    CUTBoolean existed = snvcc_is_timer(timer);
    memset(snvcc_timer_of(timer), 0, sizeof(struct snvcc_timer));
    return existed;
}

static __inline__ float cutGetTimerValue(unsigned timer)
{
    const struct snvcc_timer *watch = snvcc_timer_of(timer);
    return (float)(watch->total + (watch->running ? snvcc_milliseconds() - watch->started : 0));
}

static __inline__ float cutGetAverageTimerValue(unsigned timer)
{
    const struct snvcc_timer *watch = snvcc_timer_of(timer);
    return watch->laps ? (float)(watch->total / watch->laps) : 0;
}

static __inline__ CUTBoolean cutStartTimer(unsigned timer)
{
    snvcc_timer_of(timer)->started = snvcc_milliseconds();
    snvcc_timer_of(timer)->running = 1;
    return snvcc_is_timer(timer);
}

static __inline__ CUTBoolean cutStopTimer(unsigned timer)
{
    struct snvcc_timer *watch = snvcc_timer_of(timer);
    watch->total = cutGetTimerValue(timer);
    watch->running = 0;
    watch->laps++;
    return snvcc_is_timer(timer);
}

static __inline__ CUTBoolean cutResetTimer(unsigned timer)
{
    struct snvcc_timer *watch = snvcc_timer_of(timer);
    watch->started = snvcc_milliseconds();
    watch->total = 0;
    watch->laps = 0;
    return snvcc_is_timer(timer);
}

static __inline__ CUTBoolean cutCheckCmdLineFlag(int argc, const char *const *argv,
                                                 const char *name)
{
    return checkCmdLineFlag(argc, argv, name) ? CUTTrue : CUTFalse;
}

/* Each leaves `value` as it is if the argument is absent. */
static __inline__ CUTBoolean cutGetCmdLineArgumenti(int argc, const char *const *argv,
                                                    const char *name, int *value)
{
    if (checkCmdLineFlag(argc, argv, name))
        *value = getCmdLineArgumentInt(argc, argv, name);
    return cutCheckCmdLineFlag(argc, argv, name);
}

static __inline__ CUTBoolean cutGetCmdLineArgumentf(int argc, const char *const *argv,
                                                    const char *name, float *value)
{
    if (checkCmdLineFlag(argc, argv, name))
        *value = getCmdLineArgumentFloat(argc, argv, name);
    return cutCheckCmdLineFlag(argc, argv, name);
}

static __inline__ CUTBoolean cutGetCmdLineArgumentstr(int argc, const char *const *argv,
                                                      const char *name, char **value)
{
    const char *text = snvcc_argument(argc, argv, name);
    if (text && (*value = (char *)malloc(strlen(text) + 1)))
        memcpy(*value, text, strlen(text) + 1);
    return text ? CUTTrue : CUTFalse;
}

static __inline__ CUTBoolean cutComparefe(const float *reference, const float *data, unsigned count,
                                          float epsilon)
{
    unsigned i;
    for (i = 0; i < count; i++) {
        if (!(reference[i] - data[i] <= epsilon && data[i] - reference[i] <= epsilon))
            return CUTFalse;
    }
    return CUTTrue;
}

#define cutComparef(reference, data, count) cutComparefe(reference, data, count, 0)
#define cutComparei(reference, data, count)                                                        \
    (memcmp(reference, data, (count) * sizeof(int)) ? CUTFalse : CUTTrue)
#define cutFindFilePath sdkFindFilePath
#define cutFree free

#endif
