#include "cli/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool folder_is_one(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static int is_shown(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

static Status push(Folder *folder, const char *parent, const char *name, Error *error) {
    char *path = NULL;
    const char *slash = parent[strlen(parent) - 1] == '/' ? "" : "/";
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

Status folder_open(Folder *folder, const char *path, Error *error) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_shown, versionsort);
    if (count < 0) return error_from_errno(error);
    Status status = STATUS_OK;
    while (count-- > 0) {
        if (status == STATUS_OK) status = push(folder, path, entries[count]->d_name, error);
        free(entries[count]);
    }
    free((void *)entries);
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
    struct stat file;
    struct stat out;
    if (stat(path, &file) != 0) return true;
    return S_ISREG(file.st_mode) && (fstat(STDOUT_FILENO, &out) != 0 || out.st_dev != file.st_dev ||
                                     out.st_ino != file.st_ino);
}

Status folder_next(Folder *folder, Error *error) {
    for (;;) {
        struct stat status;
        free(folder->path);
        if ((folder->path = pop(folder)) == NULL) return STATUS_OK;
        if (lstat(folder->path, &status) == 0 && S_ISDIR(status.st_mode)) {
            if (folder_open(folder, folder->path, error) != STATUS_OK) return error->cause;
        } else if (is_input(folder->path)) {
            return STATUS_OK;
        }
    }
}
