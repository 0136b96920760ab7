#include "report/inspection.h"

#include <sys/param.h>

static const char *size_text(struct arena *mem, size_t bytes)
{
    const double kib = 1024, size = (double)bytes;
    return size < kib * kib ? text_format(mem, "%.1f KiB", size / kib)
                            : text_format(mem, "%.1f MiB", size / kib / kib);
}

static const char *kind_text(struct arena *mem, const struct image_total *total)
{
    const char *kind =
        total->target.kind == TARGET_SASS ? "machine code"
        : total->target.kind == TARGET_LTO
            ? "LTO IR"
            : text_format(mem, "portable code (PTX %s)", capability_name(mem, total->newest_ptx));
    return total->relocatable ? text_format(mem, "%s, relocatable", kind) : kind;
}

static void print_verdicts(struct page *page, const struct inspection *inspection)
{
    static const char *const outcomes[] = {[RUNS_NATIVELY] = "runs it natively",
                                           [RUNS_AFTER_JIT] =
                                               "runs it after the driver compiles its PTX",
                                           [CANNOT_RUN] = "cannot run it"};
    static const enum tone tones[] = {
        [RUNS_NATIVELY] = TONE_GOOD, [RUNS_AFTER_JIT] = TONE_CHANGE, [CANNOT_RUN] = TONE_BAD};
    struct arena *mem = page->mem;
    size_t width = 0;
    EACH (verdict, inspection->verdicts)
        width = MAX(width, strlen(gpu_label(mem, verdict->gpu)));
    page_heading(page, "GPUs", width);
    EACH (verdict, inspection->verdicts) {
        page_row(page, tones[verdict->kind], gpu_label(mem, verdict->gpu),
                 text_format(mem, "%s%s%s.", outcomes[verdict->kind], verdict->why ? ": " : "",
                             verdict->why ?: ""));
        if (verdict->cure)
            page_detail(page,
                        text_format(mem, "Cure: build with snvcc, or compile and link with %s",
                                    verdict->cure));
    }
    if (!inspection->verdicts.count)
        page_detail(page, "None was found. To check for one, name it: SNVCC_GPUS=9.0");
}

void inspection_print(struct page *page, const struct inspection *inspection)
{
    page_heading(page, inspection->path, 0);
    if (!inspection->totals.count) {
        page_detail(page, "It holds no GPU code.");
        return;
    }
    fprintf(page->out, "  %-13s %7s %10s  %s\n", "Target", "Images", "Size", "Kind");
    EACH (total, inspection->totals)
        fprintf(page->out, "  %-13s %7zu %10s  %s\n", target_name(page->mem, total->target),
                total->count, size_text(page->mem, total->bytes), kind_text(page->mem, total));
    print_verdicts(page, inspection);
}

json_t *inspection_json(struct arena *mem, const struct inspection *inspection)
{
    static const char *const outcomes[] = {
        [RUNS_NATIVELY] = "native", [RUNS_AFTER_JIT] = "jit", [CANNOT_RUN] = "cannot-run"};
    json_t *containers = json_array(), *verdicts = json_array();
    EACH (container, inspection->binary.containers) {
        struct strings images = {0};
        EACH (image, container->images)
            strings_add(mem, &images, target_name(mem, image->target));
        json_array_append_new(containers,
                              json_pack("{so sb sb so}", "member", json_text(container->member),
                                        "relocatable", container->relocatable, "device_link",
                                        container->from_device_link, "images", json_texts(images)));
    }
    EACH (verdict, inspection->verdicts)
        json_array_append_new(verdicts,
                              json_pack("{so ss so so}", "gpu",
                                        json_text(capability_name(mem, verdict->gpu.sm)), "verdict",
                                        outcomes[verdict->kind], "why", json_text(verdict->why),
                                        "cure", json_text(verdict->cure)));
    return json_pack("{so so so}", "file", json_text(inspection->path), "containers", containers,
                     "gpus", verdicts);
}
