/* pentad.c: `pentad`, which speaks the protocol itself and hands all else to a helper. */
#include "cli/command.h"
#include "cli/commands.h"

/* Only the helper knows the commands that the help lists; without it, the help lists none. */
int main(int argc, char **argv) {
    if (command_is_named(argv) || command_asks_for_help(argv)) {
        const ExitStatus failure = helper_execute("pentad-commands", argv);
        if (command_is_named(argv)) return (int)failure;
    }
    return (int)command_run(&protocol_command, argc, argv);
}
