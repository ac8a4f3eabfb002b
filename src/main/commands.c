/* commands.c: pentad-commands, which `pentad` executes for all but the protocol. In a
 * standalone build it is the whole of `pentad`. */
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/commands.h"
#include "cli/streams.h"

#define ADDRESS_OF(name) &name##_command,
#define NAME_OF(name) #name,
#define NOTHING(name)
static const Command *const commands[] = {FOR_EACH_COMMAND(ADDRESS_OF, NOTHING)};
static const char *const lacking[] = {FOR_EACH_COMMAND(NOTHING, NAME_OF) NULL};

static const Command *find_command(const char *name) {
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *alias = commands[i]->alias;
        if (strcmp(name, commands[i]->name) == 0 || (alias != NULL && strcmp(name, alias) == 0))
            return commands[i];
    }
    return NULL;
}

static ExitStatus refuse_command(const char *name) {
    for (size_t i = 0; lacking[i] != NULL; i++) {
        if (strcmp(name, lacking[i]) != 0) continue;
        const bool has_board = strcmp(name, "play") == 0 || strcmp(name, "serve") == 0;
        message_error(NULL, 0, "'%s' is not in this build; %sa build from source on Linux has it",
                      name, has_board ? "the web page plays and analyses on a board, and " : "");
        return EXIT_BAD_USAGE;
    }
    char known[PENTAD_MESSAGE_SIZE] = "";
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        text_add_to_list(known, sizeof known, commands[i]->name);
    message_error(NULL, 0, "unknown command '%.60s' (known: %s); try %s", name, known,
                  access(name, F_OK) == 0 ? "'pentad analyse FILE' or 'pentad < FILE'"
                                          : "'pentad --help'");
    return EXIT_BAD_USAGE;
}

/* `pentad help COMMAND`, or for a NULL name the help of the whole program. */
static ExitStatus print_help(const char *name) {
    const Command *command = name != NULL ? find_command(name) : &protocol_command;
    if (command == NULL) return refuse_command(name);
    help_print(command);
    if (name == NULL) help_print_commands(commands, COUNT_OF(commands));
    return message_flush() ? EXIT_DONE : EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    streams_start();
    if (!command_is_named(argv))
        return (int)(command_asks_for_help(argv) ? print_help(NULL)
                                                 : command_run(&protocol_command, argc, argv));
    if (strcmp(argv[1], "help") == 0) return (int)print_help(argv[2]);
    const Command *command = find_command(argv[1]);
    if (command == NULL) return (int)refuse_command(argv[1]);
#ifndef STANDALONE
    if (command->helper != NULL) return (int)helper_execute(command->helper, argv);
#endif
    return (int)command_run(command, argc - 1, argv + 1);
}
