/* pentad.c: `pentad`, which speaks the protocol itself and hands all else to a helper. */
#include <string.h>

#include "cli/command.h"
#include "cli/commands.h"

/* Only the helper knows the commands that the help lists; without it, the help lists none. */
static bool asks_for_help(char **words) {
    for (; *words != NULL; words++)
        if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0) return true;
    return false;
}

int main(int argc, char **argv) {
    const bool names_command = argc > 1 && argv[1][0] != '-';
    if (names_command || asks_for_help(argv)) {
        const ExitStatus failure = helper_execute("pentad-commands", argv);
        if (names_command) return (int)failure;
    }
    return (int)command_run(&protocol_command, argc, argv);
}
