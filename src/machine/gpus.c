#include "machine/gpus.h"

#include "base/cache.h"
#include "base/file.h"
#include "machine/target.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/utsname.h>
#include <unistd.h>

static void add_gpu(struct arena *mem, struct gpus *gpus, struct gpu gpu)
{
    EACH (known, *gpus) {
        if (known->sm == gpu.sm)
            return;
    }
    struct gpu *slot = PUSH(mem, gpus, gpu);
    for (; slot > gpus->at && slot[-1].sm > gpu.sm; slot--)
        slot[0] = slot[-1];
    *slot = gpu;
}

const char *gpus_parse(struct arena *mem, const char *list, struct gpus *gpus)
{
    enum { NEWEST_PLAUSIBLE = 499 };
    struct strings items = text_split(mem, text_replace(mem, list, "+PTX", ""), ",;" BLANKS);
    EACH (item, items) {
        struct target target;
        if (!target_read(*item, &target) || target.sm > NEWEST_PLAUSIBLE)
            return *item;
        add_gpu(mem, gpus, (struct gpu){target.sm, NULL});
    }
    return items.count ? NULL : list;
}

const char *gpu_label(struct arena *mem, struct gpu gpu)
{
    const char *capability = capability_name(mem, gpu.sm);
    return gpu.name ? text_format(mem, "%s (%s)", gpu.name, capability)
                    : text_format(mem, "GPU %s", capability);
}

/* The few NVML calls that are needed, as nvml.h declares them. All return 0 on success. */
enum { NVML_NO_PERMISSION = 4, NVML_DRIVER_NOT_LOADED = 9, NVML_TEXT_SIZE = 96 };
struct nvml {
    int (*init)(void);
    int (*shutdown)(void);
    const char *(*error_string)(int);
    int (*driver_version)(char *, unsigned);
    int (*cuda_version)(int *);
    int (*count)(unsigned *);
    int (*handle)(unsigned, void **);
    int (*name)(void *, char *, unsigned);
    int (*capability)(void *, int *, int *);
};

static bool nvml_load(struct nvml *nvml)
{
    void *library = dlopen("libnvidia-ml.so.1", RTLD_LAZY | RTLD_LOCAL);
#define BIND(field, symbol) (*(void **)&nvml->field = dlsym(library, symbol))
    return library && BIND(init, "nvmlInit_v2") && BIND(shutdown, "nvmlShutdown") &&
           BIND(error_string, "nvmlErrorString") &&
           BIND(driver_version, "nvmlSystemGetDriverVersion") &&
           BIND(cuda_version, "nvmlSystemGetCudaDriverVersion") &&
           BIND(count, "nvmlDeviceGetCount_v2") && BIND(handle, "nvmlDeviceGetHandleByIndex_v2") &&
           BIND(name, "nvmlDeviceGetName") &&
           BIND(capability, "nvmlDeviceGetCudaComputeCapability");
#undef BIND
}

/* One line for the driver, then one for each GPU: a number, a space and a name. */
static int describe(struct arena *mem, const struct nvml *nvml, struct buffer *text)
{
    char name[NVML_TEXT_SIZE] = "";
    int cuda = 0;
    unsigned count = 0;
    nvml->driver_version(name, sizeof name);
    nvml->cuda_version(&cuda);
    buffer_format(mem, text, "%d %s\n", cuda, name);
    int failure = nvml->count(&count);
    for (unsigned i = 0; i < count; i++) {
        void *device;
        int major, minor, status;
        if (!(status = nvml->handle(i, &device)) &&
            !(status = nvml->capability(device, &major, &minor)) &&
            !(status = nvml->name(device, name, sizeof name)))
            buffer_format(mem, text, "%d %s\n", major * 10 + minor, name);
        else if (status != NVML_NO_PERMISSION) /* a GPU that belongs to another job */
            failure = status;
    }
    return failure;
}

static const char *ask_nvml(struct arena *mem, const char **trouble)
{
    struct nvml nvml;
    struct buffer text = {0};
    /* NVML leaves a thread behind. It inherits this mask, so it cannot take signals meant for us.
     */
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int status = nvml_load(&nvml) ? nvml.init() : NVML_DRIVER_NOT_LOADED;
    if (status == 0) {
        status = describe(mem, &nvml, &text);
        nvml.shutdown();
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (status != 0 && status != NVML_DRIVER_NOT_LOADED)
        *trouble = text_format(mem, "%s", nvml.error_string(status));
    return buffer_text(text);
}

/* Changes with the driver and the devices, or is NULL where there is no sign of a driver. The
 * control group stands for the GPUs that a scheduler or a container lets this job see. */
static const char *hardware_key(struct arena *mem)
{
    const char *driver = file_text(mem, "/proc/driver/nvidia/version");
    if (!*driver && access("/dev/dxg", F_OK) == 0) /* WSL */
        driver = file_stamp(mem, "/usr/lib/wsl/lib/libnvidia-ml.so.1");
    if (!*driver)
        return NULL;
    return text_format(mem, "%s%s%s%s%s", driver, file_text(mem, "/proc/sys/kernel/random/boot_id"),
                       strings_join(mem, folder_names(mem, "/proc/driver/nvidia/gpus"), " "),
                       file_stamp(mem, "/dev/nvidiactl"), file_text(mem, "/proc/self/cgroup"));
}

struct gpus gpus_detect(struct arena *mem, struct strings env)
{
    struct gpus gpus = {0};
    struct cache_entry entry = {0};
    struct utsname host;
    const char *key = hardware_key(mem);
    if (key && uname(&host) == 0)
        entry = cache_entry(mem, env, "gpus", host.nodename, key);
    const char *text = cache_load(mem, entry);
    if (!text) {
        text = ask_nvml(mem, &gpus.trouble);
        if (*text && !gpus.trouble)
            cache_store(mem, entry, text);
    }
    struct strings lines = text_split(mem, text, "\n");
    EACH (line, lines) {
        char *rest;
        int number = (int)strtol(*line, &rest, 10);
        if (line == lines.at) {
            gpus.driver_cuda = number;
            gpus.driver = text_trim(mem, rest);
        } else {
            add_gpu(mem, &gpus, (struct gpu){number, text_trim(mem, rest)});
        }
    }
    return gpus;
}
