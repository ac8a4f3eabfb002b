/* command.h: a command as data, from which its options are parsed and its help is written. */
#ifndef PENTAD_CLI_COMMAND_H
#define PENTAD_CLI_COMMAND_H

#include "cli/engine_options.h"
#include "cli/message.h"

typedef struct Arguments Arguments;

typedef struct {
    const char *name;  /* "lines", for --lines */
    const char *value; /* "N", as the help shows it; NULL for a flag */
    const char *help;
} Option;

enum { OPERANDS_UNLIMITED = INT32_MAX };

typedef struct {
    const char *name;        /* NULL for the protocol, which is `pentad` alone */
    const char *alias;       /* another spelling, or NULL */
    const char *operands;    /* as the usage line shows them: "FILE..." */
    const char *summary;     /* a line for the list of commands */
    const char *description; /* whole lines for the help, or NULL */
    const char *example;     /* whole lines, indented by two spaces */
    int32_t min_operands, max_operands;
    const Option *options; /* one of these hides an engine setting of the same name */
    size_t option_count;
    bool takes_rules;      /* --rules, --boardsize and --opening */
    bool takes_settings;   /* every engine setting */
    bool takes_depth_zero; /* --depth 0, which the engine would refuse, for no search */
    const char *helper;    /* a program of its own that supplies `run`; or NULL */
    /* Writes to stdout need no checks: the caller flushes it, and fails if any write did. */
    ExitStatus (*run)(const Arguments *arguments);
} Command;

/* Whether it takes --encoding. */
bool command_reads_games(const Command *command);

/* Of a whole command line: whether it starts with a command, and whether it has --help. */
bool command_is_named(char *const *argv);
bool command_asks_for_help(char *const *argv);

/* Parses the arguments after argv[0], runs the command and checks its output. */
ExitStatus command_run(const Command *command, int argc, char **argv);

/* ---- help.c: the text of --help, written from a Command ---- */

void help_print(const Command *command);

/* Lists commands with a line on each. */
void help_print_commands(const Command *const *commands, size_t count);

/* ---- helper.c ---- */

/* The hand-over from `pentad` to the programs that hold its commands.
 *
 * The commands need libraries that would slow the start of the one-move protocol. */

/* Becomes the helper of that name. Returns only on failure, which it has reported. */
ExitStatus helper_execute(const char *name, char **argv);

#endif
