/* Two steps wait for things that they hardly use, and can start without them.
 *
 * cicc waits for the front end only to read the module id. It makes its own instead, and the two
 * are compared.
 *
 * The host half of a .cu file waits for the fatbin, which only the assembler reads. It is compiled
 * with a template that has the same C text, and whose assembly waits at a pipe for the real bytes.
 *
 * Where a guess proves wrong, the step runs again as nvcc wrote it. */
#include "base/file.h"
#include "run/job.h"

#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

#define MODULE_ID "--module_id_file_name"
#define FATBIN_TEXT "--embedded-fatbin="
#define STUB_END "#pragma GCC diagnostic pop\n"

static const char *own_file(const struct jobs *jobs, const struct job *job, const char *name)
{
    return text_format(jobs->run->mem, "%s/early-%zu-%s", jobs->run->scratch, job->step->index,
                       name);
}

static bool is_done(const struct jobs *jobs, const struct step *step)
{
    return job_of(jobs, step)->state == JOB_DONE;
}

static enum guess check_module_id(const struct jobs *jobs, const struct job *job)
{
    struct arena *mem = jobs->run->mem;
    if (!is_done(jobs, job->step->front_end))
        return GUESS_OPEN;
    const char *own = file_text(mem, own_file(jobs, job, "module-id"));
    if (!*own) /* cicc has not come to it yet, or has failed before it */
        return job->state == JOB_RUNNING ? GUESS_OPEN
               : job->child.status       ? GUESS_RIGHT
                                         : GUESS_WRONG;
    return equal(own, file_text(mem, step_value(job->step, MODULE_ID))) ? GUESS_RIGHT : GUESS_WRONG;
}

static const char *stub_path(const struct step *compile)
{
    return step_value(compile->stub_maker, "--stub_file_name");
}

static bool stub_is_whole(const char *path)
{
    char tail[sizeof STUB_END] = "";
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    bool has_tail =
        lseek(fd, -(off_t)strlen(STUB_END), SEEK_END) > 0 && read(fd, tail, strlen(STUB_END)) > 0;
    close(fd);
    return has_tail && equal(tail, STUB_END);
}

/* Debug information records the fatbin's size, and -keep would keep the template. */
static bool can_do_without_fatbin(const struct jobs *jobs, const struct job *job)
{
    const struct step *step = job->step;
    if (step->kind != STEP_CUDA_COMPILE || job->never_early || !is_done(jobs, step->front_end) ||
        job_of(jobs, step->fatbin)->state != JOB_WAITING || jobs->plan->command.last[ROLE_KEEP])
        return false;
    for (size_t i = step->tool_at + 1; i < step->argv.count; i++) {
        if (rules_role(jobs->plan->request->rules, SUBJECT_STEP, step->argv.at[i]) ==
            ROLE_SEES_FATBIN)
            return false;
    }
    return true;
}

bool early_needs_polling(const struct jobs *jobs, const struct job *job)
{
    return jobs->run->line_flush && can_do_without_fatbin(jobs, job) &&
           job_of(jobs, job->step->stub_maker)->state == JOB_RUNNING;
}

bool early_may_start(const struct jobs *jobs, const struct job *job)
{
    const struct step *step = job->step;
    if (step->kind == STEP_DEVICE_COMPILE) {
        EACH (need, step->needs) {
            if (*need != step->front_end && !is_done(jobs, *need))
                return false;
        }
        return step->front_end && !job->never_early;
    }
    if (!early_needs_polling(jobs, job))
        return can_do_without_fatbin(jobs, job) && is_done(jobs, step->stub_maker);
    const struct job *maker = job_of(jobs, step->stub_maker);
    return stub_is_whole(stub_path(step)) &&
           (!maker->is_early || check_module_id(jobs, maker) == GUESS_RIGHT);
}

/* fatbinary itself makes the template, from no images. Its real output goes to another file. */
static void prepare_template(const struct jobs *jobs, struct job *job)
{
    struct arena *mem = jobs->run->mem;
    const struct step *fatbin = job->step->fatbin;
    job->child.argv = (struct strings){0};
    EACH (word, fatbin->argv) {
        if (!starts_with(*word, "--image"))
            strings_add(mem, &job->child.argv, *word);
    }
    job_of(jobs, fatbin)->argv =
        step_with_value(mem, fatbin, FATBIN_TEXT, own_file(jobs, job, "fatbin.c"));
    job->stub_stamp = file_stamp(mem, stub_path(job->step));
    job->makes_template = true;
    job->template = NULL;
}

void early_prepare(const struct jobs *jobs, struct job *job)
{
    job->is_early = true;
    if (job->step->kind == STEP_CUDA_COMPILE) {
        prepare_template(jobs, job);
        return;
    }
    job->child.argv =
        step_with_value(jobs->run->mem, job->step, MODULE_ID, own_file(jobs, job, "module-id"));
    strings_add(jobs->run->mem, &job->child.argv, "--gen_module_id_file");
}

/* fatbinary's C text, in parts: around the lines of data, and around their count. */
struct fatbin_text {
    const char *head, *data, *middle, *tail;
};

static bool split_fatbin_text(struct arena *mem, const char *path, struct fatbin_text *parts)
{
    static const char size_mark[] = "fatbinData[";
    struct buffer content;
    if (!file_read(mem, path, SIZE_MAX / 2, &content))
        return false;
    const char *data = strstr(content.text, "\".quad"), *end = data;
    while (end && starts_with(end, "\".quad"))
        end = strchrnul(end, '\n'), end += *end != '\0';
    const char *size = end ? strstr(end, size_mark) : NULL;
    if (!size)
        return false;
    size += strlen(size_mark);
    *parts = (struct fatbin_text){text_copy(mem, content.text, (size_t)(data - content.text)),
                                  text_copy(mem, data, (size_t)(end - data)),
                                  text_copy(mem, end, (size_t)(size - end)),
                                  size + strspn(size, DIGITS)};
    return true;
}

static const char *c_text(struct arena *mem, struct fatbin_text parts, const char *data)
{
    return text_format(mem, "%s%s%s%s", parts.head, data, parts.middle, parts.tail);
}

static bool write_template(const struct jobs *jobs, struct job *job)
{
    struct arena *mem = jobs->run->mem;
    const char *path = step_value(job->step->fatbin, FATBIN_TEXT),
               *data = own_file(jobs, job, "fatbin.s");
    struct fatbin_text parts;
    if (job->child.status || strpbrk(data, "\"\\\n?") || !split_fatbin_text(mem, path, &parts) ||
        pipe2(job->gate, O_CLOEXEC) != 0)
        return false;
    job->gate_is_shut = true;
    job->template = c_text(mem, parts, "");
    /* Reading the pipe yields nothing, and ends when its writer closes it. */
    const char *text =
        c_text(mem, parts,
               text_format(mem, "\".include \\\"/proc/%d/fd/%d\\\"\\n.include \\\"%s\\\"\\n\"\n",
                           getpid(), job->gate[0], data));
    return file_write(path, text, strlen(text));
}

bool early_continue(const struct jobs *jobs, struct job *job)
{
    if (!job->makes_template)
        return false;
    job->makes_template = false;
    job->never_early = !write_template(jobs, job);
    job->child.argv = job->argv;
    return !job->never_early;
}

static void open_gate(struct job *job)
{
    if (job->gate_is_shut)
        close(job->gate[1]);
    job->gate_is_shut = false;
}

static bool deliver_fatbin(const struct jobs *jobs, struct job *job)
{
    struct arena mem = {0};
    struct fatbin_text parts;
    bool ok = split_fatbin_text(&mem, own_file(jobs, job, "fatbin.c"), &parts) &&
              equal(c_text(&mem, parts, ""), job->template) &&
              equal(file_stamp(&mem, stub_path(job->step)), job->stub_stamp);
    if (ok) {
        const char *lines =
            text_replace(&mem, text_replace(&mem, parts.data, "\\n\"\n", "\n"), "\"", "");
        ok = file_write(own_file(jobs, job, "fatbin.s"), lines, strlen(lines));
    }
    arena_free(&mem);
    return ok;
}

enum guess early_check(const struct jobs *jobs, struct job *job)
{
    if (job->step->kind == STEP_DEVICE_COMPILE)
        return check_module_id(jobs, job);
    if (job->makes_template || !is_done(jobs, job->step->fatbin))
        return GUESS_OPEN;
    if (job->never_early || (job->gate_is_shut && !deliver_fatbin(jobs, job)))
        return GUESS_WRONG;
    open_gate(job);
    if (job->state == JOB_RUNNING)
        return GUESS_OPEN;
    /* An assembler on another machine, as under distcc, cannot reach the pipe. */
    return job->child.status && strstr(buffer_text(job->child.err), "/proc/") ? GUESS_WRONG
                                                                              : GUESS_RIGHT;
}

void early_release(struct job *job)
{
    job->is_early = job->makes_template = false;
    job->never_early = true;
    if (job->template) {
        open_gate(job);
        close(job->gate[0]);
        job->template = NULL;
    }
}

void early_undo(const struct jobs *jobs, const struct job *job)
{
    if (job->step->kind == STEP_CUDA_COMPILE && job->never_early)
        rename(own_file(jobs, job, "fatbin.c"), step_value(job->step->fatbin, FATBIN_TEXT));
}
