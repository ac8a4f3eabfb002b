/* commands.h: every command, each defined in a file of its own. */
#ifndef PENTAD_CLI_COMMANDS_H
#define PENTAD_CLI_COMMANDS_H

#include "cli/command.h"

extern const Command protocol_command;

/* One row a command, in the order that the help lists them. */
// clang-format off
#define FOR_EACH_COMMAND(ROW) \
    ROW(analyse_command) \
    ROW(play_command) \
    ROW(serve_command) \
    ROW(solve_command) \
    ROW(verify_command) \
    ROW(solution_command) \
    ROW(review_command) \
    ROW(convert_command) \
    ROW(match_command) \
    ROW(train_command) \
    ROW(tune_command) \
    ROW(bench_command) \
    ROW(perft_command) \
    ROW(book_command) \
    ROW(rules_command) \
    ROW(settings_command)
// clang-format on

#define DECLARE_COMMAND(name) extern const Command name;
FOR_EACH_COMMAND(DECLARE_COMMAND)
#undef DECLARE_COMMAND

#endif
