#include "cli/output_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/message.h"
#include "cli/signals.h"
#include "cli/write_lock.h"

/* Of a path whose last part need not exist. */
static bool resolve_folder(char path[PATH_MAX], char target[PATH_MAX]) {
    char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    if (slash != NULL) *slash = '\0';
    if (realpath(slash == NULL ? "." : slash == path ? "/" : path, target) == NULL) return false;
    const size_t used = strcmp(target, "/") == 0 ? 0 : strlen(target);
    errno = ENAMETOOLONG;
    return (size_t)snprintf(target + used, PATH_MAX - used, "/%s", name) < PATH_MAX - used;
}

bool output_file_target(const char *path, char target[PATH_MAX]) {
    char next[PATH_MAX];
    errno = ENAMETOOLONG;
    if (snprintf(next, sizeof next, "%s", path) >= PATH_MAX) return false;
    while (realpath(next, target) == NULL) {
        if (errno != ENOENT || *next == '\0' || !resolve_folder(next, target)) return false;
        char link[PATH_MAX] = "";
        if (readlink(target, link, sizeof link - 1) < 0) return true;
        const int folder_length = *link == '/' ? 0 : (int)(strrchr(target, '/') + 1 - target);
        errno = ENAMETOOLONG;
        if (snprintf(next, sizeof next, "%.*s%s", folder_length, target, link) >= PATH_MAX)
            return false;
    }
    return true;
}

static mode_t usual_mode(void) {
    const mode_t mask = umask(0);
    (void)umask(mask);
    return 0666 & ~mask;
}

/* The temporary lies beside what a link leads to, and takes the mode of the file it replaces. It is
 * hidden, so that it is not read as a game of its folder. */
static FILE *open_temporary(OutputFile *file, const struct stat *old) {
    if (old != NULL && access(file->name, W_OK) != 0) return NULL;
    char target[PATH_MAX];
    file->target = output_file_target(file->name, target) ? strdup(target) : NULL;
    if (file->target == NULL) return NULL;
    const char *slash = strrchr(file->target, '/');
    const int folder_length = slash != NULL ? (int)(slash + 1 - file->target) : 0;
    char *temporary = NULL;
    if (asprintf(&temporary, "%.*s" TEMPORARY_PREFIX "XXXXXX", folder_length, file->target) < 0)
        return NULL;
    const int fd = mkstemp(temporary);
    if (fd < 0) {
        free(temporary);
        return NULL;
    }
    file->temporary = temporary;
    signals_remove_file_on_death(temporary);
    (void)fchmod(fd, old != NULL ? old->st_mode & 0777 : usual_mode()); /* not on every disk */
    FILE *stream = fdopen(fd, "w");
    if (stream == NULL) (void)close(fd);
    return stream;
}

static void forget(OutputFile *file) {
    if (file->temporary != NULL) signals_keep_file(file->temporary);
    free(file->temporary);
    free(file->target);
    *file = (OutputFile){0};
}

static bool fail(OutputFile *file, int cause) {
    message_error(file->name, 0, "%s", cause != 0 ? strerror(cause) : "a write failed");
    output_file_discard(file);
    return false;
}

bool output_file_open(OutputFile *file, const char *path) {
    *file = (OutputFile){.stream = stdout, .name = path};
    if (path == NULL || strcmp(path, "-") == 0) return true;
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    file->stream = exists && !S_ISREG(old.st_mode) ? fopen(path, "we")
                                                   : open_temporary(file, exists ? &old : NULL);
    return file->stream != NULL || fail(file, errno);
}

bool output_file_commit(OutputFile *file) {
    FILE *stream = file->stream;
    if (stream == stdout) return message_flush();
    const bool is_temporary = file->temporary != NULL;
    if (fflush(stream) != 0 || (is_temporary && fsync(fileno(stream)) != 0))
        return fail(file, errno);
    if (ferror(stream)) return fail(file, 0);
    file->stream = NULL;
    if (fclose(stream) != 0 || (is_temporary && rename(file->temporary, file->target) != 0))
        return fail(file, errno);
    forget(file);
    return true;
}

void output_file_discard(OutputFile *file) {
    if (file->stream != NULL && file->stream != stdout) (void)fclose(file->stream);
    if (file->temporary != NULL) (void)unlink(file->temporary);
    forget(file);
}
