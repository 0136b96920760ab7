/* The layout of NVIDIA's fat binaries: containers of images, little-endian. */
#include "binary/binary.h"

#include <endian.h>
#include <stdint.h>

enum {
    CONTAINER_HEADER = 16,
    CONTAINER_HEADER_SIZE_AT = 6,
    CONTAINER_SIZE_AT = 8,
    ENTRY_HEADER = 64,
    ENTRY_HEADER_SIZE_AT = 4,
    ENTRY_SIZE_AT = 8,
    ENTRY_MINOR_AT = 24,
    ENTRY_MAJOR_AT = 26,
    ENTRY_ARCH_AT = 28,
    ENTRY_FLAGS_AT = 40,
    KIND_PTX = 1,
    KIND_ELF = 2,
    KIND_LTO = 8,
    FLAG_COMPRESSED = 0x2000 | 0x8000,
    FLAG_ARCH_SPECIFIC = 0x100000,
    FLAG_FAMILY = 0x200000,
    LARGEST_SM = 9999,
};

static uint64_t number_at(const unsigned char *bytes, size_t width)
{
    uint64_t number = 0;
    memcpy(&number, bytes, width);
    return le64toh(number);
}

bool fatbin_has_magic(const unsigned char *bytes, size_t size)
{
    return size >= 4 && number_at(bytes, 4) == 0xBA55ED50;
}

static const char *read_entries(struct arena *mem, const unsigned char *bytes, size_t size,
                                size_t offset, struct container *container)
{
    for (size_t at = 0; at < size;) {
        const unsigned char *entry = bytes + at;
        if (size - at < ENTRY_HEADER)
            return "an image header is cut short";
        uint64_t header = number_at(entry + ENTRY_HEADER_SIZE_AT, 4);
        uint64_t payload = number_at(entry + ENTRY_SIZE_AT, 8);
        uint64_t kind = number_at(entry, 2), flags = number_at(entry + ENTRY_FLAGS_AT, 8);
        uint64_t sm = number_at(entry + ENTRY_ARCH_AT, 4);
        if (header < ENTRY_HEADER || header > size - at || payload > size - at - header)
            return "an image runs past the end of its container";
        if (sm > LARGEST_SM)
            return "an image names no GPU";
        struct image image = {.target = {kind == KIND_ELF   ? TARGET_SASS
                                         : kind == KIND_PTX ? TARGET_PTX
                                                            : TARGET_LTO,
                                         (int)sm,
                                         (char)(flags & FLAG_ARCH_SPECIFIC ? 'a'
                                                : flags & FLAG_FAMILY      ? 'f'
                                                                           : 0)},
                              .ptx_version = (int)(number_at(entry + ENTRY_MAJOR_AT, 2) * 10 +
                                                   number_at(entry + ENTRY_MINOR_AT, 2)),
                              .compressed = flags & FLAG_COMPRESSED,
                              .offset = offset + at + header,
                              .size = payload};
        if (kind == KIND_ELF || kind == KIND_PTX || kind == KIND_LTO)
            PUSH(mem, &container->images, image);
        at += header + payload;
    }
    return NULL;
}

const char *fatbin_read(struct arena *mem, const unsigned char *bytes, size_t size, size_t offset,
                        struct container like, struct binary *binary)
{
    for (size_t at = 0; at < size;) {
        if (bytes[at] == 0) { /* padding from the linker */
            at++;
            continue;
        }
        if (size - at < CONTAINER_HEADER || !fatbin_has_magic(bytes + at, size - at))
            return "a container of GPU code has no valid header";
        uint64_t header = number_at(bytes + at + CONTAINER_HEADER_SIZE_AT, 2);
        uint64_t entries = number_at(bytes + at + CONTAINER_SIZE_AT, 8);
        if (header < CONTAINER_HEADER || header > size - at || entries > size - at - header)
            return "a container of GPU code is cut short";
        struct container container = like;
        container.offset = offset + at;
        at += header;
        const char *fault = read_entries(mem, bytes + at, entries, offset + at, &container);
        if (fault)
            return fault;
        if (container.images.count)
            PUSH(mem, &binary->containers, container);
        at += entries;
    }
    return NULL;
}

struct targets container_targets(struct arena *mem, const struct container *container)
{
    struct targets targets = {0};
    EACH (image, container->images)
        targets_add(mem, &targets, image->target);
    return targets;
}
