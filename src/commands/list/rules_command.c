/* rules_command.c: `pentad rules`. */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "commands/list/list.h"

static const Option options[] = {{"json", NULL, "print one JSON object for each"}};

static ExitStatus run(const Arguments *arguments) {
    return list_print_rules(arguments_has(arguments, "json")) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command rules_command = {
    .name = "rules",
    .summary = "List the variants and the opening rules",
    .description = "Names ignore case, spaces and hyphens: 'Boat Pente' is boat.\n",
    .example = "  pentad rules\n",
    .options = options,
    .option_count = 1,
    .run = run,
};
