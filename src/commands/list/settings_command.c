/* settings_command.c: `pentad settings`. */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "commands/list/list.h"

static const Option options[] = {{"json", NULL, "print one JSON object for each"}};

static ExitStatus run(const Arguments *arguments) {
    return list_print_settings(arguments_has(arguments, "json")) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command settings_command = {
    .name = "settings",
    .summary = "List the engine's settings, with their defaults and ranges",
    .description = "Each is a key of the protocol, an option, and a setting of a match's player.\n",
    .example = "  pentad settings --json\n",
    .options = options,
    .option_count = 1,
    .run = run,
};
