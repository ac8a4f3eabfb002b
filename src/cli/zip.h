/* zip.h: the entries of a zip archive, unpacked in memory one at a time.
 *
 * libarchive brings a dozen other libraries with it, so it is loaded only when a zip is met.
 * A standalone build holds the part of it that reads zips. */
#ifndef PENTAD_CLI_ZIP_H
#define PENTAD_CLI_ZIP_H

#include "base/buffer.h"
#include "formats/text/lines.h"

/* Games pack to about a tenth. An archive may unpack to ZIP_RATIO times what has been read of it,
 * and ZIP_ALLOWANCE more. */
enum { ZIP_ENTRY_LIMIT = 256 << 20, ZIP_RATIO = 100, ZIP_ALLOWANCE = 64 << 20 };

/* A zip from a pipe is held in memory up to this size. A longer one is read as it comes. */
enum { ZIP_PIPE_LIMIT = 256 << 20 };

typedef struct Zip Zip;

/* Whether the input's preview shows one of the serialised Java objects that pente.org packs beside
 * its games. */
bool zip_is_java_object(const LineReader *input);

/* The input must outlive the zip. Free it whatever the outcome. */
Status zip_open(Zip **opened, LineReader *input, Error *error);
void zip_free(Zip *zip);

typedef struct {
    const char *name; /* NULL past the last entry, and after an error in the archive as a whole */
    const Buffer *content;
} ZipEntry;

/* The next file that is neither hidden nor a Java object, valid until the next call. A zip within
 * the zip is an error. After an error, reading may go on. */
Status zip_next(Zip *zip, ZipEntry *entry, Error *error);

#endif
