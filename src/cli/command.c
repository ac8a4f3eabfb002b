#include "cli/command.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/signals.h"

bool command_reads_games(const Command *command) {
    return command->takes_rules && command->operands != NULL &&
           strstr(command->operands, "FILE") != NULL;
}

bool command_is_named(char *const *argv) {
    return argv[0] != NULL && argv[1] != NULL && argv[1][0] != '-';
}

bool command_asks_for_help(char *const *argv) {
    for (; *argv != NULL; argv++)
        if (strcmp(*argv, "--help") == 0 || strcmp(*argv, "-h") == 0) return true;
    return false;
}

ExitStatus command_run(const Command *command, int argc, char **argv) {
    Arguments arguments;
    ExitStatus status = arguments_parse(&arguments, command, argc, argv);
    if (status == EXIT_DONE) {
        if (arguments.wants_help)
            help_print(command);
        else if (arguments.wants_version)
            printf("pentad %s\n", pentad_version());
        else
            status = command->run(&arguments);
    }
    arguments_free(&arguments);
    if (!message_flush() && status == EXIT_DONE) status = EXIT_BAD_INPUT;
    /* Ctrl-C may be the way to ask for the best so far, but the others always mean unfinished work.
     */
    if (signals_caught() != SIGINT) signals_obey();
    return status;
}
