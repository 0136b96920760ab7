#include "compat/lockstep.h"

#include "base/file.h"
#include "binary/binary.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <gelf.h>
#include <unistd.h>

void lockstep_lower_macros(struct strings command)
{
    EACH (word, command) {
        if (starts_with(*word, "-D__CUDA_ARCH__="))
            *word = "-D__CUDA_ARCH__=600";
        else if (starts_with(*word, "-D__CUDA_ARCH_LIST__="))
            *word = "-D__CUDA_ARCH_LIST__=600";
    }
}

/* Two digits are written in place, as one ptxas for each GPU may be at the same file. */
bool lockstep_lower_ptx(struct arena *mem, struct strings command, struct diag *err)
{
    static const char directive[] = "\n.target sm_";
    const char *path = "";
    EACH (word, command)
        path = ends_with(*word, ".ptx") ? *word : path;
    struct buffer ptx;
    if (!file_read(mem, path, SIZE_MAX / 2, &ptx))
        return FAIL(err, "cannot read the PTX %s: %s", path, strerror(errno));
    const char *target = strstr(ptx.text, directive);
    if (!target || strspn(target += strlen(directive), DIGITS) != 2)
        return FAIL(err, "%s names no target that can be lowered [lock-step]", path);
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    bool ok = fd >= 0 && pwrite(fd, "60", 2, target - ptx.text) == 2;
    if (fd >= 0)
        close(fd);
    return ok || FAIL(err, "cannot write %s: %s", path, strerror(errno));
}

enum { INSTRUCTION_SIZE = 16, FIRST_SM_WITH_BAD_NOP = 90 };
#define BAD_NOP 0x7998U
#define NOP 0x7918U

/* nvlink's NOP has no operands, which tells it from a real instruction with that opcode. */
static void mend_code(unsigned char *code, size_t size)
{
    const uint64_t guard_bits = 0xF000, control_bits = ~(uint64_t)0 << 41;
    for (size_t at = 0; at + INSTRUCTION_SIZE <= size; at += INSTRUCTION_SIZE) {
        uint64_t halves[2];
        memcpy(halves, code + at, sizeof halves);
        if ((le64toh(halves[0]) & ~guard_bits) == (BAD_NOP & ~guard_bits) &&
            !(le64toh(halves[1]) & ~control_bits))
            code[at] = NOP & 0xFF;
    }
}

static bool mend_cubin(char *cubin, size_t size)
{
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory(cubin, size);
    bool is_elf = elf && elf_kind(elf) == ELF_K_ELF;
    GElf_Shdr section;
    for (Elf_Scn *at = NULL; is_elf && (at = elf_nextscn(elf, at)) && gelf_getshdr(at, &section);) {
        if ((section.sh_flags & SHF_EXECINSTR) && section.sh_offset <= size &&
            section.sh_size <= size - section.sh_offset)
            mend_code((unsigned char *)cubin + section.sh_offset, section.sh_size);
    }
    elf_end(elf);
    return is_elf;
}

bool lockstep_mend_nops(struct arena *mem, const char *object, struct diag *err)
{
    struct binary binary;
    struct buffer bytes;
    if (!binary_read(mem, object, &binary, err))
        return false;
    if (!file_read(mem, object, SIZE_MAX / 2, &bytes))
        return FAIL(err, "cannot read %s: %s", object, strerror(errno));
    EACH (container, binary.containers) {
        EACH (image, container->images) {
            if (image->target.kind == TARGET_SASS && image->target.sm >= FIRST_SM_WITH_BAD_NOP &&
                (image->compressed || !mend_cubin(bytes.text + image->offset, image->size)))
                return FAIL(
                    err, "the linked lock-step code is compressed and cannot be corrected; link it "
                         "with -no-compress and no other compression option [lock-step]");
        }
    }
    return file_write(object, bytes.text, bytes.length) ||
           FAIL(err, "cannot write %s: %s", object, strerror(errno));
}
