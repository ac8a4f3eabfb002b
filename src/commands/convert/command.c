/* command.c: `pentad convert`. */
#include <string.h>

#include "base/numbers.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/outputs.h"
#include "commands/convert/convert.h"

static const Option options[] = {
    {"to", "FORMAT", "pgn, sgf, psq, keyvalue, moves or tsv; by default, as --out ends"},
    {"out", "FILE", "write there, and not to stdout"},
};

static ExitStatus run(const Arguments *arguments) {
    ConvertOptions chosen = {.engine_options = arguments->engine_options,
                             .out = arguments_text(arguments, "out")};
    const char *format = arguments_text(arguments, "to");
    const char *dot = chosen.out != NULL ? strrchr(chosen.out, '.') : NULL;
    Error error;
    if (format != NULL && writer_parse_format(format, &chosen.format, &error) != STATUS_OK)
        return arguments_refuse(arguments, "%s", error.message);
    if (format == NULL &&
        (dot == NULL || writer_parse_format(dot + 1, &chosen.format, &error) != STATUS_OK))
        return arguments_refuse(arguments, "convert needs --to FORMAT");
    const ExitStatus status = outputs_claim(arguments, OUTPUT_OPTIONS("out"), OUTPUT_REPLACED,
                                            arguments->operands, arguments->operand_count);
    if (status != EXIT_DONE) return status;
    return convert_files(&chosen, arguments->operands, arguments->operand_count);
}

const Command convert_command = {
    .name = "convert",
    .operands = "FILE...",
    .summary = "Write game files in another format",
    .description =
        "A FILE may be PGN, SGF, Piskvork's psq, a RenLib library, a TSV or CSV table, the\n"
        "protocol, move lists, pos strings, or pente.org's links and forum boards; or a zip or a\n"
        "folder of those. Its content tells which; '-' is standard input. A bad game is named and\n"
        "the rest go on. What the new format cannot hold is reported.\n",
    .example = "  pentad convert games.zip --to tsv --out games.tsv\n",
    .min_operands = 1,
    .max_operands = OPERANDS_UNLIMITED,
    .options = options,
    .option_count = COUNT_OF(options),
    .takes_rules = true,
    .run = run,
};
