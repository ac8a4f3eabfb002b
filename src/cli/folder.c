#include "cli/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "cli/disk.h"

bool folder_is_one(const char *path) {
    return disk_entry(path).kind == DISK_FOLDER;
}

static Status push(Folder *folder, const char *parent, const char *name, Error *error) {
    char *path = NULL;
    const char *slash = parent[path_folder_length(parent)] == '\0' ? "" : "/";
    if (asprintf(&path, "%s%s%s", parent, slash, name) < 0) return error_no_memory(error);
    if (buffer_add(&folder->pending, (const void *)&path, sizeof path, error) == STATUS_OK)
        return STATUS_OK;
    free(path);
    return STATUS_MEMORY;
}

static char *pop(Folder *folder) {
    char *path = NULL;
    if (folder->pending.used == 0) return NULL;
    folder->pending.used -= sizeof path;
    memcpy((void *)&path, folder->pending.bytes + folder->pending.used, sizeof path);
    return path;
}

/* As strcmp, but "game9" comes before "game10". A number that starts with 0 goes by its digits. */
static int compare_names(const char *a, const char *b) {
    static const char digits[] = "0123456789";
    size_t at = 0;
    while (a[at] != '\0' && a[at] == b[at])
        at++;
    while (at > 0 && text_is_digit(a[at - 1]))
        at--;
    const size_t a_length = a[at] != '0' ? strspn(a + at, digits) : 0;
    const size_t b_length = b[at] != '0' ? strspn(b + at, digits) : 0;
    if (a_length == 0 || b_length == 0 || a_length == b_length) return strcmp(a, b);
    return a_length < b_length ? -1 : 1;
}

static int last_first(const void *a, const void *b) {
    return compare_names(*(char *const *)b, *(char *const *)a);
}

Status folder_open(Folder *folder, const char *path, Error *error) {
    DIR *listing = opendir(path);
    if (listing == NULL) return error_from_errno(error);
    const size_t before = folder->pending.used;
    Status status = STATUS_OK;
    for (const struct dirent *entry = NULL;
         status == STATUS_OK && (errno = 0, entry = readdir(listing)) != NULL;)
        if (entry->d_name[0] != '.') status = push(folder, path, entry->d_name, error);
    if (status == STATUS_OK && errno != 0) status = error_from_errno(error);
    (void)closedir(listing);
    const size_t count = (folder->pending.used - before) / sizeof(char *);
    if (count > 0) qsort(folder->pending.bytes + before, count, sizeof(char *), last_first);
    return status;
}

void folder_free(Folder *folder) {
    do
        free(folder->path);
    while ((folder->path = pop(folder)) != NULL);
    buffer_free(&folder->pending);
}

/* A file that cannot be examined counts, so that opening it says why. */
static bool is_input(const char *path) {
    const DiskEntry entry = disk_entry(path);
    return entry.kind == DISK_NOTHING ||
           (entry.kind == DISK_FILE && !disk_is_same(entry, disk_entry_of(STDOUT_FILENO)));
}

Status folder_next(Folder *folder, Error *error) {
    for (;;) {
        free(folder->path);
        if ((folder->path = pop(folder)) == NULL) return STATUS_OK;
        if (folder_is_one(folder->path) && !disk_is_link(folder->path)) {
            if (folder_open(folder, folder->path, error) != STATUS_OK) return error->cause;
        } else if (is_input(folder->path)) {
            return STATUS_OK;
        }
    }
}
