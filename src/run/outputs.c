/* Keeps the files that a step replaces until it is certain that nvcc would have run it. */
#include "base/file.h"
#include "run/job.h"

#include <fcntl.h>
#include <sys/sendfile.h>
#include <unistd.h>

/* An open descriptor keeps the old contents with no second name to clean up. Compilers remove an
 * ordinary output before they write it too, and nvcc does so for ar, which would add to it. A link
 * or a device is written through, and left be. */
void outputs_save(const struct jobs *jobs, struct job *job)
{
    EACH (path, job->step->writes) {
        struct earlier_file file = {*path, .fd = -1};
        bool exists = lstat(*path, &file.info) == 0;
        if (starts_with(*path, jobs->run->scratch) || (exists && !S_ISREG(file.info.st_mode)))
            continue;
        if (exists && job->step->kind != STEP_LINK && !is_same_file(*path, job->step->source) &&
            (file.fd = open(*path, O_RDONLY | O_CLOEXEC)) >= 0)
            unlink(*path);
        file.stamp = file_stamp(jobs->run->mem, *path);
        PUSH(jobs->run->mem, &job->earlier, file);
    }
}

static void put_back(const struct earlier_file *file)
{
    int fd = open(file->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, file->info.st_mode);
    if (fd < 0)
        return;
    off_t at = 0;
    while (at < file->info.st_size &&
           sendfile(fd, file->fd, &at, (size_t)(file->info.st_size - at)) > 0)
        continue;
    futimens(fd, (struct timespec[]){file->info.st_atim, file->info.st_mtim});
    if (close(fd) != 0 || at < file->info.st_size)
        unlink(file->path);
}

void outputs_restore(struct job *job)
{
    struct arena mem = {0};
    EACH (file, job->earlier) {
        if (!equal(file_stamp(&mem, file->path), file->stamp))
            unlink(file->path);
        if (file->fd >= 0)
            put_back(file);
    }
    arena_free(&mem);
    outputs_accept(job);
}

void outputs_accept(struct job *job)
{
    EACH (file, job->earlier) {
        if (file->fd >= 0)
            close(file->fd);
    }
    job->earlier.count = 0;
}
