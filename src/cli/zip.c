#include "cli/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/numbers.h"

// clang-format off
#define FOR_EACH_FUNCTION(ROW) \
    ROW(archive_entry_filetype) \
    ROW(archive_entry_pathname) \
    ROW(archive_entry_pathname_utf8) \
    ROW(archive_error_string) \
    ROW(archive_read_data) \
    ROW(archive_read_free) \
    ROW(archive_read_new) \
    ROW(archive_read_next_header) \
    ROW(archive_read_open) \
    ROW(archive_read_set_seek_callback) \
    ROW(archive_read_support_format_zip)
// clang-format on

typedef struct {
#define DECLARE(name) __typeof__(name) *(name);
    FOR_EACH_FUNCTION(DECLARE)
#undef DECLARE
} Libarchive;

enum { CHUNK_SIZE = 1 << 16 };

struct Zip {
    Libarchive library;
    struct archive *archive;
#ifndef _WIN32
    locale_t utf8; /* for the names of entries; may be 0 */
#endif
    LineReader *input;
    const uint8_t *memory; /* the whole archive, if it is not read from a descriptor */
    int failure;           /* the errno of a failed read, or 0 */
    int64_t size;          /* INT64_MAX in a pipe that is too long to hold */
    int64_t packed, unpacked;
    bool has_ended;
    Buffer piped, content;
    uint8_t chunk[CHUNK_SIZE];
};

#ifdef STANDALONE
static Status load_library(Libarchive *library, Error *error) {
    (void)error;
#define ADDRESS(name) (name),
    *library = (Libarchive){FOR_EACH_FUNCTION(ADDRESS)};
#undef ADDRESS
    return STATUS_OK;
}
#else
#include <dlfcn.h>

#define LIBRARY_NAME "libarchive.so.13" /* all of libarchive 3 */

static bool load_function(void *handle, const char *name, void *function) {
    void *address = dlsym(handle, name);
    memcpy(function, (const void *)&address, sizeof address);
    return address != NULL;
}

/* The library stays loaded, as one zip seldom comes alone. */
static Status load_library(Libarchive *library, Error *error) {
    void *handle = dlopen(LIBRARY_NAME, RTLD_LAZY);
#define LOAD(name) &&load_function(handle, #name, (void *)&library->name)
    if (handle != NULL FOR_EACH_FUNCTION(LOAD)) return STATUS_OK;
#undef LOAD
    return error_set(error, STATUS_IO, "reading a zip needs libarchive: %s", dlerror());
}
#endif

static la_ssize_t feed(struct archive *archive, void *context, const void **bytes) {
    (void)archive;
    Zip *zip = context;
    const ssize_t count = lines_read_bytes(zip->input, zip->chunk, sizeof zip->chunk);
    if (count < 0)
        zip->failure = errno;
    else
        zip->packed = min64(zip->packed + count, zip->size);
    *bytes = zip->chunk;
    return count;
}

static la_int64_t seek_in_file(struct archive *archive, void *context, la_int64_t offset,
                               int whence) {
    (void)archive;
    LineReader *input = ((Zip *)context)->input;
    input->byte_count = 0; /* what is left of the preview */
    input->is_drained = false;
    const off_t place = lseek(input->fd, offset, whence);
    return place >= 0 ? place : ARCHIVE_FATAL;
}

static la_int64_t seek_in_memory(struct archive *archive, void *context, la_int64_t offset,
                                 int whence) {
    (void)archive;
    const Zip *zip = context;
    LineReader *input = zip->input;
    const int64_t origin = whence == SEEK_SET   ? 0
                           : whence == SEEK_END ? zip->size
                                                : input->bytes - zip->memory;
    if (offset < -origin) return ARCHIVE_FATAL;
    const int64_t place = origin + min64(offset, zip->size - origin);
    input->bytes = zip->memory + place;
    input->byte_count = (size_t)(zip->size - place);
    return place;
}

/* Leaves what it has read as the input's next bytes. */
static Status read_ahead(Zip *zip, Error *error) {
    Buffer *piped = &zip->piped;
    ssize_t count = 1;
    while (count > 0 && piped->used <= ZIP_PIPE_LIMIT) {
        if (buffer_reserve(piped, CHUNK_SIZE, error) != STATUS_OK) return error->cause;
        count = lines_read_bytes(zip->input, (uint8_t *)piped->bytes + piped->used, CHUNK_SIZE);
        if (count < 0) return error_set(error, STATUS_IO, "%s", strerror(errno));
        piped->used += (size_t)count;
    }
    zip->input->bytes = (const uint8_t *)piped->bytes;
    zip->input->byte_count = piped->used;
    zip->input->is_drained = count == 0;
    return STATUS_OK;
}

/* Without the directory at the archive's end, an entry with a damaged header would go unnoticed. */
static Status allow_seeking(Zip *zip, Error *error) {
    const LineReader *input = zip->input;
    if (input->fd >= 0) {
        zip->size = file_size(input->fd);
        if (zip->size >= 0 && lseek(input->fd, 0, SEEK_CUR) == (off_t)input->byte_count) {
            (void)zip->library.archive_read_set_seek_callback(zip->archive, seek_in_file);
            return STATUS_OK;
        }
        zip->size = INT64_MAX;
        if (read_ahead(zip, error) != STATUS_OK) return error->cause;
        if (!input->is_drained) return STATUS_OK;
    }
    zip->size = (int64_t)input->byte_count;
    zip->memory = input->bytes;
    (void)zip->library.archive_read_set_seek_callback(zip->archive, seek_in_memory);
    return STATUS_OK;
}

static Status refuse(Zip *zip, int64_t outcome, Error *error) {
    const char *cause = zip->library.archive_error_string(zip->archive);
    zip->has_ended = outcome == ARCHIVE_FATAL;
    if (zip->failure != 0) return error_set(error, STATUS_IO, "%s", strerror(zip->failure));
    if (cause == NULL) cause = "it is cut short";
    return error_set(error, STATUS_VALUE, "cannot unpack the zip: %.*s", (int)strcspn(cause, "\n"),
                     cause);
}

Status zip_open(Zip **opened, LineReader *input, Error *error) {
    Zip *zip = *opened = calloc(1, sizeof *zip);
    if (zip == NULL) return error_no_memory(error);
    const Libarchive *library = &zip->library;
    if (load_library(&zip->library, error) != STATUS_OK) return error->cause;
    zip->input = input;
#ifndef _WIN32
    zip->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
#endif
    zip->archive = library->archive_read_new();
    if (zip->archive == NULL) return error_no_memory(error);
    if (allow_seeking(zip, error) != STATUS_OK) return error->cause;
    if (library->archive_read_support_format_zip(zip->archive) != ARCHIVE_OK ||
        library->archive_read_open(zip->archive, zip, NULL, feed, NULL) != ARCHIVE_OK)
        return refuse(zip, ARCHIVE_FATAL, error);
    return STATUS_OK;
}

void zip_free(Zip *zip) {
    if (zip == NULL) return;
    if (zip->archive != NULL) (void)zip->library.archive_read_free(zip->archive);
#ifndef _WIN32
    if (zip->utf8 != (locale_t)0) freelocale(zip->utf8);
#endif
    buffer_free(&zip->piped);
    buffer_free(&zip->content);
    free(zip);
}

/* Past a limit the archive is given up, since even skipping an entry means unpacking it. */
static Status check_limits(Zip *zip, Error *error) {
    const bool is_too_long = zip->content.used > ZIP_ENTRY_LIMIT;
    zip->has_ended = is_too_long || zip->unpacked > ZIP_RATIO * zip->packed + ZIP_ALLOWANCE;
    if (!zip->has_ended) return STATUS_OK;
    if (is_too_long)
        return error_set(error, STATUS_LIMIT,
                         "a file in a zip may be at most %d MiB; unpack it first",
                         ZIP_ENTRY_LIMIT >> 20);
    return error_set(error, STATUS_LIMIT, "the zip unpacks to more than %d times its size",
                     ZIP_RATIO);
}

/* An entry is unpacked whole, so that no game is read from one whose checksum is wrong. */
static Status unpack(Zip *zip, Error *error) {
    Buffer *content = &zip->content;
    for (content->used = 0; check_limits(zip, error) == STATUS_OK;) {
        zip->has_ended = buffer_reserve(content, CHUNK_SIZE, error) != STATUS_OK;
        if (zip->has_ended) break;
        const la_ssize_t count = zip->library.archive_read_data(
            zip->archive, content->bytes + content->used, CHUNK_SIZE);
        if (count <= 0) return count == 0 ? STATUS_OK : refuse(zip, count, error);
        content->used += (size_t)count;
        zip->unpacked += count;
    }
    return error->cause;
}

/* Many archives hold UTF-8 without saying so, and those names are best left as they are. */
static const char *name_of(const Libarchive *library, struct archive_entry *header) {
    const char *name = library->archive_entry_pathname(header);
    if (name != NULL && guess_utf8_width((const uint8_t *)name, strlen(name)) > 0) return name;
    const char *converted = library->archive_entry_pathname_utf8(header);
    return converted != NULL ? converted : library->archive_entry_pathname(header);
}

static int read_header(Zip *zip, const char **name, bool *is_file) {
    struct archive_entry *header = NULL;
    const int outcome = zip->library.archive_read_next_header(zip->archive, &header);
    if (outcome == ARCHIVE_OK || outcome == ARCHIVE_WARN) {
        *name = name_of(&zip->library, header);
        *is_file = zip->library.archive_entry_filetype(header) != AE_IFDIR;
    }
    return outcome;
}

/* Outside Windows, libarchive converts names by the locale. */
static int read_header_in_utf8(Zip *zip, const char **name, bool *is_file) {
#ifdef _WIN32
    return read_header(zip, name, is_file);
#else
    const locale_t earlier = uselocale(zip->utf8);
    const int outcome = read_header(zip, name, is_file);
    (void)uselocale(earlier);
    return outcome;
#endif
}

static Status next_file(Zip *zip, ZipEntry *entry, Error *error) {
    *entry = (ZipEntry){NULL, &zip->content};
    for (bool is_file = false; !is_file && !zip->has_ended;) {
        const char *name = NULL;
        const int outcome = read_header_in_utf8(zip, &name, &is_file);
        zip->has_ended = outcome == ARCHIVE_EOF;
        if (zip->has_ended) break;
        if (outcome != ARCHIVE_OK && outcome != ARCHIVE_WARN)
            return refuse(zip, ARCHIVE_FATAL, error);
        if (is_file) entry->name = name != NULL ? name : "?";
        if (unpack(zip, error) != STATUS_OK) return error->cause;
    }
    return STATUS_OK;
}

bool zip_is_java_object(const LineReader *input) {
    return input->byte_count >= 4 && memcmp(input->bytes, "\xAC\xED\0\5", 4) == 0;
}

/* Such as the "__MACOSX/._game" that a Mac adds. */
static bool is_hidden(const char *entry_name) {
    for (const char *part = entry_name; *part != '\0'; part += strcspn(part, "/")) {
        part += strspn(part, "/");
        if (part[0] == '.' && strspn(part, ".") < strcspn(part, "/")) return true;
    }
    return false;
}

Status zip_next(Zip *zip, ZipEntry *entry, Error *error) {
    for (;;) {
        if (next_file(zip, entry, error) != STATUS_OK) return error->cause;
        if (entry->name == NULL) return STATUS_OK;
        const LineReader lines = lines_from_memory(entry->content->bytes, entry->content->used);
        if (lines_show_zip(&lines))
            return error_set(error, STATUS_LIMIT,
                             "a zip within a zip is not opened; unpack it first");
        if (!is_hidden(entry->name) && !zip_is_java_object(&lines)) return STATUS_OK;
    }
}
