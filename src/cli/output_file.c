#include "cli/output_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/message.h"

static mode_t usual_mode(void) {
    const mode_t mask = umask(0);
    (void)umask(mask);
    return 0666 & ~mask;
}

/* The temporary lies beside what a link leads to, and takes the mode of the file it replaces. It is
 * hidden, so that it is not read as a game of its folder. */
static FILE *open_temporary(OutputFile *file, const struct stat *old) {
    if (old != NULL && access(file->name, W_OK) != 0) return NULL;
    file->target = old != NULL ? realpath(file->name, NULL) : strdup(file->name);
    if (file->target == NULL) return NULL;
    const char *slash = strrchr(file->target, '/');
    const int folder_length = slash != NULL ? (int)(slash + 1 - file->target) : 0;
    char *temporary = NULL;
    if (asprintf(&temporary, "%.*s.pentad-XXXXXX", folder_length, file->target) < 0) return NULL;
    const int fd = mkstemp(temporary);
    if (fd < 0) {
        free(temporary);
        return NULL;
    }
    file->temporary = temporary;
    (void)fchmod(fd, old != NULL ? old->st_mode & 0777 : usual_mode()); /* not on every disk */
    FILE *stream = fdopen(fd, "w");
    if (stream == NULL) (void)close(fd);
    return stream;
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
    free(file->temporary);
    free(file->target);
    *file = (OutputFile){0};
    return true;
}

void output_file_discard(OutputFile *file) {
    if (file->stream != NULL && file->stream != stdout) (void)fclose(file->stream);
    if (file->temporary != NULL) (void)unlink(file->temporary);
    free(file->temporary);
    free(file->target);
    *file = (OutputFile){0};
}
