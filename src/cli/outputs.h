/* outputs.h: the check that every command makes of the files it is to write, before it starts.
 *
 * No output may be an input, however it is spelled and even within a folder that is read; no two
 * may be one file; and no other run may be writing to one. Each function reports its own refusal.
 */
#ifndef PENTAD_CLI_OUTPUTS_H
#define PENTAD_CLI_OUTPUTS_H

#include "cli/arguments.h"

typedef enum {
    OUTPUT_REPLACED, /* through an OutputFile; it stays locked until the program ends */
    OUTPUT_APPENDED, /* through an AppendFile, which takes its own lock */
} OutputKind;

#define OUTPUT_OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Takes the files that the OUTPUT_OPTIONS name, as far as they are given. `inputs` are files, or
 * folders of games, or "-". The files that engine settings name are inputs too. Call it once. */
ExitStatus outputs_claim(const Arguments *arguments, const char *const *options, OutputKind kind,
                         char *const *inputs, int32_t input_count);

/* After that, these make sure of more inputs. `path` may be NULL. */
ExitStatus outputs_spare(const char *path);
ExitStatus outputs_spare_settings(const SettingList *settings);

#endif
