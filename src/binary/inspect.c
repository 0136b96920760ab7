#include "binary/inspect.h"

#include <sys/param.h>

/* The newest PTX that a driver compiles. From CUDA 12 on, CUDA 12.4 goes with PTX 8.4, except that
 * CUDA 12.6 kept 8.5 and the two releases after it stayed one behind. */
static int newest_ptx_for(int driver_cuda)
{
    int major = driver_cuda / 1000, minor = driver_cuda % 1000 / 10;
    return (major - 4) * 10 + minor - (major == 12 && minor >= 6);
}

struct judgement {
    enum run_kind kind;
    const struct image *too_new; /* PTX that would do, but for the driver */
};

static struct judgement judge(const struct container *container, int sm, int driver_cuda,
                              bool is_linked)
{
    struct judgement judgement = {CANNOT_RUN, NULL};
    EACH (image, container->images) {
        if (!target_runs_on(image->target, sm) || (image->target.kind == TARGET_LTO && is_linked))
            continue;
        bool is_ptx = image->target.kind == TARGET_PTX;
        if (is_ptx && driver_cuda && image->ptx_version > newest_ptx_for(driver_cuda))
            judgement.too_new = image;
        else
            judgement.kind = MIN(judgement.kind, is_ptx ? RUNS_AFTER_JIT : RUNS_NATIVELY);
    }
    return judgement;
}

/* In a linked program, the device link's image stands for all relocatable code. The driver loads it
 * if it fits the GPU, and else links the relocatable code itself. */
static bool counts(const struct binary *binary, const struct container *container)
{
    return !container->from_device_link || (!binary->is_linked && binary->containers.count == 1);
}

static const struct container *device_link_for(const struct binary *binary, int sm)
{
    EACH (container, binary->containers) {
        if (container->from_device_link && judge(container, sm, 0, true).kind == RUNS_NATIVELY)
            return container;
    }
    return NULL;
}

static struct judgement judge_in(const struct binary *binary, const struct container *container,
                                 int sm, int driver_cuda, bool has_link_image)
{
    if (!container->relocatable || !binary->is_linked || !has_link_image)
        return judge(container, sm, driver_cuda, binary->is_linked);
    /* The link made machine code from whatever fitted, and left out the kernels of the rest. */
    struct judgement linked = judge(container, sm, 0, false);
    return (struct judgement){linked.kind == CANNOT_RUN ? CANNOT_RUN : RUNS_NATIVELY, NULL};
}

static const char *describe(struct arena *mem, const struct inspection *inspection,
                            const struct container *example, size_t count)
{
    const char *holds =
        strings_join(mem, targets_names(mem, container_targets(mem, example)), ", ");
    if (inspection->judged == 1)
        return text_format(mem, "it holds only %s", holds);
    return text_format(
        mem, "%zu of its %zu compiled files %s no machine code for it; %s holds only %s", count,
        inspection->judged, count == 1 ? "has" : "have", example->member ?: "one", holds);
}

static struct verdict reach_verdict(struct arena *mem, const struct inspection *inspection,
                                    struct gpu gpu, int driver_cuda)
{
    const struct binary *binary = &inspection->binary;
    bool has_link_image = device_link_for(binary, gpu.sm) != NULL;
    struct judgement worst = {RUNS_NATIVELY, NULL};
    const struct container *example = NULL;
    size_t count = 0;
    EACH (container, binary->containers) {
        if (!counts(binary, container))
            continue;
        struct judgement judgement =
            judge_in(binary, container, gpu.sm, driver_cuda, has_link_image);
        if (judgement.kind > worst.kind)
            worst = judgement, example = container, count = 0;
        count += judgement.kind == worst.kind;
    }
    if (!example)
        return (struct verdict){gpu, RUNS_NATIVELY, NULL, NULL};
    const char *why = describe(mem, inspection, example, count);
    if (worst.kind == CANNOT_RUN && worst.too_new)
        why = text_format(mem,
                          "%s, and its PTX %s is too new for the driver, which is for CUDA %d.%d",
                          why, capability_name(mem, worst.too_new->ptx_version), driver_cuda / 1000,
                          driver_cuda % 1000 / 10);
    return (struct verdict){
        gpu, worst.kind, why,
        text_format(mem, "-gencode arch=compute_%d,code=sm_%d", gpu.sm, gpu.sm)};
}

static void add_total(struct arena *mem, struct inspection *inspection, const struct image *image,
                      bool relocatable)
{
    struct image_total *total = NULL;
    EACH (known, inspection->totals) {
        if (target_equal(known->target, image->target) && known->relocatable == relocatable)
            total = known;
    }
    if (!total) {
        total = PUSH(mem, &inspection->totals, {image->target, .relocatable = relocatable});
        for (; total > inspection->totals.at && total[-1].target.sm > image->target.sm; total--)
            total[0] = total[-1];
        *total = (struct image_total){image->target, .relocatable = relocatable};
    }
    total->count++;
    total->bytes += image->size;
    total->newest_ptx = MAX(total->newest_ptx, image->ptx_version);
}

bool inspect_file(struct arena *mem, const char *path, struct gpus gpus,
                  struct inspection *inspection, struct diag *err)
{
    *inspection = (struct inspection){path, .runs_everywhere = true};
    if (!binary_read(mem, path, &inspection->binary, err))
        return false;
    EACH (container, inspection->binary.containers) {
        inspection->judged += counts(&inspection->binary, container);
        EACH (image, container->images)
            add_total(mem, inspection, image, container->relocatable);
    }
    EACH (gpu, gpus) {
        if (inspection->binary.containers.count)
            inspection->runs_everywhere &=
                PUSH(mem, &inspection->verdicts,
                     reach_verdict(mem, inspection, *gpu, gpus.driver_cuda))
                    ->kind != CANNOT_RUN;
    }
    return true;
}
