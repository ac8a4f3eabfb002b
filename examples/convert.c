/* Writes the games of a file in another format: convert games.sgf pgn */
#include <pentad.h>
#include <stdio.h>

static void warn(int32_t line, const char *message, void *path) {
    fprintf(stderr, "%s:%d: %s\n", (const char *)path, line, message);
}

/* A bad game is reported, and the others are still written. */
static int convert(PentadReader *reader, PentadWriter *writer, char *path) {
    for (int status = 0;;) {
        PentadError error;
        const PentadRecord *record = NULL;
        const PentadWritten *written = NULL;
        if (pentad_game_read(reader, &record, &error) == PENTAD_OK) {
            if (record == NULL) return status;
            written = pentad_game_write(writer, record, &error);
        }
        if (written == NULL) {
            warn(error.line, error.message, path);
            status = 1;
            continue;
        }
        fputs(written->text, stdout);
        if (written->lost[0] != '\0') fprintf(stderr, "left out: %s\n", written->lost);
    }
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    PentadError error;
    const PentadReadOptions options = {.on_warning = warn, .context = argv[1]};
    PentadReader *reader = pentad_reader_open(argv[1], &options, &error);
    PentadWriter *writer = reader != NULL ? pentad_writer_new(argv[2], &error) : NULL;
    if (writer == NULL) fprintf(stderr, "%s\n", error.message);
    const int status = writer != NULL ? convert(reader, writer, argv[1]) : 1;
    pentad_writer_free(writer);
    pentad_reader_free(reader);
    return status;
}
