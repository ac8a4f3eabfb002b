#include "commands/match/match.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"

ExitStatus match_refuse(const Arguments *arguments, const Error *error) {
    if (error->cause == STATUS_MEMORY || error->cause == STATUS_IO)
        return message_failure(NULL, error);
    return arguments_refuse(arguments, "%s", error->message);
}

const char *match_misplaced_option(const Arguments *arguments, const char *const *allowed,
                                   size_t count) {
    const char *misplaced = NULL;
    for (size_t i = 0; i < arguments->given.count; i++) {
        bool is_allowed = false;
        for (size_t j = 0; j < count; j++)
            is_allowed |= strcmp(arguments->given.items[i].key, allowed[j]) == 0;
        if (!is_allowed) misplaced = arguments->given.items[i].key;
    }
    return misplaced;
}

bool match_is_dash(const char *path) {
    return path != NULL && strcmp(path, "-") == 0;
}

const char *match_input_name(const char *path) {
    return match_is_dash(path) ? "stdin" : path;
}

int match_open_input(const char *path) {
    const int fd = match_is_dash(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (fd < 0) message_error(match_input_name(path), 0, "%s", strerror(errno));
    return fd;
}

ExitStatus match_print_summary(const Arguments *arguments, const Summary *summary) {
    const Standings *standings = summary->standings;
    if (standings->copies > 0)
        message_warning(NULL, 0,
                        "%" PRId64 " of the first %" PRId64 " games copy another move for move, so "
                        "the intervals are too narrow: use more openings",
                        standings->copies, min64(standings->games, STANDINGS_COMPARED_GAMES));
    FILE *out = match_is_dash(arguments_text(arguments, "out")) ? stderr : stdout;
    Error error;
    const Status status = arguments_has(arguments, "json")
                              ? summary_write_json(summary, out, &error)
                              : summary_write_text(summary, out, &error);
    return status == STATUS_OK ? EXIT_DONE : message_failure(NULL, &error);
}
