#include "cli/output_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/disk.h"
#include "cli/message.h"
#include "cli/signals.h"
#include "cli/write_lock.h"

/* The temporary lies beside what a link leads to. It is hidden, so that it is not read as a game of
 * its folder. */
static FILE *open_temporary(OutputFile *file, bool exists) {
    if (exists && access(file->name, W_OK) != 0) return NULL;
    char target[PATH_MAX];
    file->target = disk_target(file->name, target) ? strdup(target) : NULL;
    char *temporary = NULL;
    if (file->target == NULL || asprintf(&temporary, "%.*s" TEMPORARY_PREFIX "XXXXXX",
                                         path_folder_length(target), target) < 0)
        return NULL;
    const int fd = disk_make_temporary(temporary, target);
    if (fd < 0) {
        free(temporary);
        return NULL;
    }
    file->temporary = temporary;
    signals_remove_file_on_death(temporary);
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
    const DiskKind kind = disk_entry(path).kind;
    file->stream = kind == DISK_NOTHING || kind == DISK_FILE
                       ? open_temporary(file, kind == DISK_FILE)
                       : disk_open_device(path);
    return file->stream != NULL || fail(file, errno);
}

bool output_file_commit(OutputFile *file) {
    FILE *stream = file->stream;
    if (stream == stdout) return message_flush();
    const bool is_temporary = file->temporary != NULL;
    if (fflush(stream) != 0 || (is_temporary && !disk_sync(fileno(stream))))
        return fail(file, errno);
    if (ferror(stream)) return fail(file, 0);
    file->stream = NULL;
    if (fclose(stream) != 0 || (is_temporary && !disk_replace(file->temporary, file->target)))
        return fail(file, errno);
    forget(file);
    return true;
}

void output_file_discard(OutputFile *file) {
    if (file->stream != NULL && file->stream != stdout) (void)fclose(file->stream);
    if (file->temporary != NULL) (void)unlink(file->temporary);
    forget(file);
}
