/* pentad.c: `pentad`, which speaks the protocol itself and hands all else to a helper. */
#include <string.h>

#include "cli/command.h"
#include "cli/commands.h"

/* Only the helper knows the commands that the help lists. */
static bool asks_for_help(char **words) {
    for (; *words != NULL; words++)
        if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0) return true;
    return false;
}

int main(int argc, char **argv) {
    if (argc > 1 && (argv[1][0] != '-' || asks_for_help(argv)))
        return (int)helper_execute("pentad-commands", argv);
    return (int)command_run(&protocol_command, argc, argv);
}
