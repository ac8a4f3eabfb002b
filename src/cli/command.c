#include "cli/command.h"

#include <stdio.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/help.h"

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
    return message_flush() || status != EXIT_DONE ? status : EXIT_BAD_INPUT;
}
