/* rules_command.c: `pentad rules`. */
#include <stdio.h>

#include "cli/arguments.h"
#include "cli/commands.h"

static ExitStatus run(const Arguments *arguments) {
    (void)arguments;
    PentadVariant variant;
    for (size_t i = 0; pentad_variant(i, &variant); i++)
        printf("%-14s%s\n", variant.name, variant.summary);
    return EXIT_DONE;
}

const Command rules_command = {
    .name = "rules",
    .summary = "List the variants and the opening rules",
    .example = "  pentad rules\n",
    .run = run,
};
