/* shared.h: tables of outside data, kept in ../shared or in $PENTAD_SHARED. */
#ifndef PENTAD_TESTS_SHARED_H
#define PENTAD_TESTS_SHARED_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *file;
    char *line;
    size_t capacity;
    int row;          /* counts from 1, below the header */
    char *fields[16]; /* of the current row; empty past its last */
} SharedTable;

/* Opens a tab-separated table, or says that the test is skipped and returns false. */
bool shared_open(SharedTable *table, const char *name);

/* Moves to the next row. At the end it closes the table, and fails the test if that was empty. */
bool shared_next(SharedTable *table);

#endif
