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
