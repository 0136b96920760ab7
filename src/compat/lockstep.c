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

/* From Volta on, an instruction has 16 bytes, and its opcode is the lowest 12 bits. */
enum { INSTRUCTION_SIZE = 16, OPCODE_BITS = 0xFFF, OPCODE_YIELD = 0x946, OPCODE_NOP = 0x918 };
/* The relocations by which ptxas asks nvlink to do the same, for some of the YIELDs. */
enum { R_CUDA_YIELD_OPCODE9_0 = 68, R_CUDA_YIELD_CLEAR_PRED4_87 = 69 };

static void replace_yields(char *code, size_t size)
{
    const uint64_t predicate_bits = (uint64_t)0xF << (87 - 64);
    for (size_t at = 0; at + INSTRUCTION_SIZE <= size; at += INSTRUCTION_SIZE) {
        uint64_t halves[2];
        memcpy(halves, code + at, sizeof halves);
        if ((halves[0] & OPCODE_BITS) != OPCODE_YIELD)
            continue;
        halves[0] ^= OPCODE_YIELD ^ OPCODE_NOP;
        halves[1] &= ~predicate_bits;
        memcpy(code + at, halves, sizeof halves);
    }
}

/* Returns the size of the list without them. */
static size_t drop_yield_relocations(char *entries, size_t size)
{
    size_t kept = 0;
    GElf_Rela relocation;
    for (size_t at = 0; at + sizeof relocation <= size; at += sizeof relocation) {
        memcpy(&relocation, entries + at, sizeof relocation);
        uint64_t type = GELF_R_TYPE(relocation.r_info);
        if (type != R_CUDA_YIELD_OPCODE9_0 && type != R_CUDA_YIELD_CLEAR_PRED4_87) {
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
    GElf_Shdr section;
    bool ok = gelf_getclass(elf) == ELFCLASS64 && gelf_getehdr(elf, &header);
    for (Elf_Scn *at = NULL;
         ok && (at = elf_nextscn(elf, at)) && (ok = gelf_getshdr(at, &section));) {
        bool is_code = section.sh_flags & SHF_EXECINSTR;
        if ((!is_code && section.sh_type != SHT_RELA) ||
            !(ok = section.sh_offset <= file.length &&
                   section.sh_size <= file.length - section.sh_offset))
            continue;
        if (is_code)
            replace_yields(file.text + section.sh_offset, section.sh_size);
        else
            section.sh_size =
                drop_yield_relocations(file.text + section.sh_offset, section.sh_size);
        memcpy(file.text + header.e_shoff + elf_ndxscn(at) * sizeof section, &section,
               sizeof section);
    }
    elf_end(elf);
    if (!ok)
        return FAIL(err, "%s is not a cubin that can be corrected [lock-step]", cubin);
    return file_write(cubin, file.text, file.length) ||
           FAIL(err, "cannot write %s: %s", cubin, strerror(errno));
}
