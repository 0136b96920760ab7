#include "compat/lockstep.h"

#include "base/file.h"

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

/* The relocations by which ptxas asks nvlink to turn a YIELD into a NOP. */
enum { R_CUDA_YIELD_OPCODE9_0 = 68, R_CUDA_YIELD_CLEAR_PRED4_87 = 69, INSTRUCTION_SIZE = 16 };

static bool apply_yield(unsigned char *code, size_t size, const GElf_Rela *relocation)
{
    const uint64_t opcode_bits = 0x1FF, predicate_bits = (uint64_t)0xF << (87 - 64);
    uint64_t type = GELF_R_TYPE(relocation->r_info), halves[2];
    if ((type != R_CUDA_YIELD_OPCODE9_0 && type != R_CUDA_YIELD_CLEAR_PRED4_87) ||
        size < INSTRUCTION_SIZE || relocation->r_offset > size - INSTRUCTION_SIZE)
        return false;
    memcpy(halves, code + relocation->r_offset, sizeof halves);
    if (type == R_CUDA_YIELD_OPCODE9_0)
        halves[0] = (halves[0] & ~opcode_bits) | (uint64_t)relocation->r_addend;
    else
        halves[1] &= ~predicate_bits;
    memcpy(code + relocation->r_offset, halves, sizeof halves);
    return true;
}

static bool lies_within(const GElf_Shdr *section, struct buffer file)
{
    return section->sh_offset <= file.length &&
           section->sh_size <= file.length - section->sh_offset;
}

/* Returns the size of the list once the applied relocations are taken out of it. */
static size_t apply_yields(struct buffer file, const GElf_Shdr *list, const GElf_Shdr *code)
{
    char *entries = file.text + list->sh_offset;
    size_t kept = 0;
    GElf_Rela relocation;
    for (size_t at = 0; at + sizeof relocation <= list->sh_size; at += sizeof relocation) {
        memcpy(&relocation, entries + at, sizeof relocation);
        if (!apply_yield((unsigned char *)file.text + code->sh_offset, code->sh_size,
                         &relocation)) {
            memcpy(entries + kept, &relocation, sizeof relocation);
            kept += sizeof relocation;
        }
    }
    return kept;
}

/* libelf reads a cubin but refuses to write one, so the bytes are changed where they lie. */
bool lockstep_remove_yields(struct arena *mem, const char *cubin, struct diag *err)
{
    struct buffer file;
    if (!file_read(mem, cubin, SIZE_MAX / 2, &file))
        return FAIL(err, "cannot read %s: %s", cubin, strerror(errno));
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory(file.text, file.length);
    GElf_Ehdr header;
    GElf_Shdr list, code;
    bool ok = gelf_getclass(elf) == ELFCLASS64 && gelf_getehdr(elf, &header);
    for (Elf_Scn *at = NULL; ok && (at = elf_nextscn(elf, at)) && (ok = gelf_getshdr(at, &list));) {
        if (list.sh_type != SHT_RELA || !gelf_getshdr(elf_getscn(elf, list.sh_info), &code) ||
            !(code.sh_flags & SHF_EXECINSTR))
            continue;
        if ((ok = lies_within(&list, file) && lies_within(&code, file))) {
            list.sh_size = apply_yields(file, &list, &code);
            memcpy(file.text + header.e_shoff + elf_ndxscn(at) * sizeof list, &list, sizeof list);
        }
    }
    elf_end(elf);
    if (!ok)
        return FAIL(err, "%s is not a cubin that can be corrected [lock-step]", cubin);
    return file_write(cubin, file.text, file.length) ||
           FAIL(err, "cannot write %s: %s", cubin, strerror(errno));
}
