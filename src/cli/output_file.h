/* output_file.h: a file that appears whole or not at all, with every fault reported on stderr. */
#ifndef PENTAD_CLI_OUTPUT_FILE_H
#define PENTAD_CLI_OUTPUT_FILE_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    const char *name;
    char *target, *temporary; /* NULL for stdout, a device or a pipe, which are written directly */
} OutputFile;

/* A path of NULL or "-" is stdout. After a success, call one of the two below. */
bool output_file_open(OutputFile *file, const char *path);

/* Puts the file in place, unless a write to it has failed. */
bool output_file_commit(OutputFile *file);

/* Leaves whatever had the name before. */
void output_file_discard(OutputFile *file);

#endif
