/* folder.h: the files in a folder and its subfolders, in the natural order of their names.
 *
 * It passes over hidden files, devices, pipes, links to folders, and the file that stdout goes to.
 */
#ifndef PENTAD_CLI_FOLDER_H
#define PENTAD_CLI_FOLDER_H

#include <stdbool.h>

#include "base/buffer.h"

/* All zero when new. */
typedef struct {
    Buffer pending; /* a stack of paths, each a char * */
    char *path;     /* the last one taken */
} Folder;

bool folder_is_one(const char *path);

Status folder_open(Folder *folder, const char *path, Error *error);
void folder_free(Folder *folder);

/* Moves `path` to the next file, or makes it NULL. After an error, `path` is what could not be
 * listed, and the walk may go on. */
Status folder_next(Folder *folder, Error *error);

#endif
