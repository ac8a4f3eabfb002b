/* pbrain.c: pbrain-pentad. Some managers pass no arguments, so none is needed. */
#include <getopt.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/message.h"
#include "cli/streams.h"
#include "commands/gomocup/brain.h"

static const char help[] =
    "Usage: pbrain-pentad [OPTIONS]\n"
    "Play Gomoku, Renju, Caro or Pente over the Gomocup protocol, on stdin and stdout.\n"
    "\n"
    "An option wins over the INFO line for the same setting. The manager's limits of time and\n"
    "memory always hold.\n"
    "\n"
    "Options:\n"
    "  --rules NAME         the variant, as listed by 'pentad rules' (default: gomoku)\n"
    "  --opening NAME       the opening rule, if not the variant's own\n"
    "  --level N            playing level, from 1 to 10\n"
    "  --style NAME         neutral, aggressive, safe or adaptive\n"
    "  --seed N             seed for anything random\n"
    "  --book BOOK          an opening book, or off (default: the built-in one, in timed play)\n"
    "  --depth N            plies to look ahead\n"
    "  --nodes N            nodes to search for a move\n"
    "  --threads N          search threads\n"
    "  --hash MIB           size of the table\n"
    "  --verbose            send a MESSAGE line for each depth searched\n"
    "  --help               print this help\n"
    "  --version            print the version\n"
    "\n"
    "Example:\n"
    "  printf 'START 15\\nINFO timeout_turn 500\\nTURN 7,7\\n' | pbrain-pentad\n";

typedef enum { OPTION_SETTING = 1, OPTION_VERBOSE, OPTION_HELP, OPTION_VERSION } OptionKind;

static const struct option options[] = {
    {"rules", required_argument, NULL, OPTION_SETTING},
    {"opening", required_argument, NULL, OPTION_SETTING},
    {"level", required_argument, NULL, OPTION_SETTING},
    {"style", required_argument, NULL, OPTION_SETTING},
    {"seed", required_argument, NULL, OPTION_SETTING},
    {"book", required_argument, NULL, OPTION_SETTING},
    {"depth", required_argument, NULL, OPTION_SETTING},
    {"nodes", required_argument, NULL, OPTION_SETTING},
    {"threads", required_argument, NULL, OPTION_SETTING},
    {"hash", required_argument, NULL, OPTION_SETTING},
    {"verbose", no_argument, NULL, OPTION_VERBOSE},
    {"help", no_argument, NULL, OPTION_HELP},
    {"version", no_argument, NULL, OPTION_VERSION},
    {NULL, 0, NULL, 0},
};

static ExitStatus fail(const char *place, const char *cause) {
    fprintf(stderr, "pbrain-pentad: %s%s\n", place, cause);
    return EXIT_BAD_INPUT;
}

static ExitStatus refuse(const Error *error) {
    fprintf(stderr, "pbrain-pentad: %s; try 'pbrain-pentad --help'\n", error->message);
    return EXIT_BAD_USAGE;
}

static ExitStatus refuse_argument(const char *argument, const char *fault) {
    Error error;
    error_format(&error, STATUS_VALUE, "'%.40s' %s", argument, fault);
    return refuse(&error);
}

static ExitStatus play(const SettingList *settings) {
    Info info;
    Error error;
    ExitStatus status = EXIT_DONE;
    LineReader in = lines_from_fd(STDIN_FILENO);
    if (info_start(&info, settings, &error) != STATUS_OK)
        status = error.cause == STATUS_MEMORY || error.cause == STATUS_IO ? fail("", error.message)
                                                                          : refuse(&error);
    else if (brain_run(&info, &in, stdout, &error) != STATUS_OK)
        status = fail("stdin: ", error.message);
    lines_free(&in);
    info_free(&info);
    return status;
}

/* `settings` has room for one in each argument. */
static ExitStatus run(int argc, char **argv, Setting *settings) {
    size_t count = 0;
    for (;;) {
        const char *argument = argv[optind];
        int index = 0;
        switch (getopt_long(argc, argv, "+:", options, &index)) {
        case OPTION_SETTING:
            settings[count++] = (Setting){.key = options[index].name, .value = optarg};
            break;
        case OPTION_VERBOSE:
            settings[count++] = (Setting){.key = "show_detail", .value = "1"};
            break;
        case OPTION_HELP: fputs(help, stdout); return EXIT_DONE;
        case OPTION_VERSION: printf("pbrain-pentad %s\n", pentad_version()); return EXIT_DONE;
        case ':': return refuse_argument(argument, "needs a value");
        case '?': return refuse_argument(argument, "is not an option");
        default:
            return optind < argc ? refuse_argument(argv[optind], "is not an option")
                                 : play(&(SettingList){settings, count});
        }
    }
}

int main(int argc, char **argv) {
    streams_start();
    streams_survive_closed_pipes();
    Setting *settings = calloc((size_t)argc + 1, sizeof *settings);
    if (settings == NULL) return (int)fail("", "out of memory");
    ExitStatus status = run(argc, argv, settings);
    free(settings);
    if (fflush(stdout) != 0 || ferror(stdout)) status = fail("stdout: ", "a write failed");
    return (int)status;
}
