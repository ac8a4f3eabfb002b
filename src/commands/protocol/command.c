/* command.c: `pentad` without a command. */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "commands/protocol/protocol.h"

static ExitStatus run(const Arguments *arguments) {
    return protocol_run(&arguments->engine_options);
}

const Command protocol_command = {
    .operands = "< GAME\n       pentad COMMAND [OPTIONS] [FILE...]",
    .summary = "Read a game of Pente or Gomoku and print the best move as x,y",
    .description =
        "GAME is key:value lines, then moves such as K10 or (9, 9), counted from 0. Every option\n"
        "is also a key, and the option wins. The reply comes at the end of the input, or at each\n"
        "line 'go'; 'undo', 'new', 'stop' and 'quit' also work.\n",
    .example = "  printf 'rules:tournament\\nK10 L9 N10\\n' | pentad --depth 6\n",
    .takes_rules = true,
    .takes_settings = true,
    .run = run,
};
