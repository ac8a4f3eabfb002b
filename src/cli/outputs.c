#include "cli/outputs.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "cli/disk.h"
#include "cli/game_file.h"
#include "cli/write_lock.h"

enum { MOST_OUTPUTS = 4 };

typedef struct {
    const char *option, *path;
    char target[PATH_MAX];
    DiskEntry entry;
    WriteLock lock;
} Output;

/* A run has one set of outputs, and holds them until it ends. */
static struct {
    const Arguments *arguments;
    Output outputs[MOST_OUTPUTS];
    size_t count;
    bool replaces_any; /* some output exists already */
} claimed;

/* Standard output, devices and pipes hold nothing that could be lost. A path that leads nowhere is
 * left for the opening of the file to report. */
static ExitStatus add_output(const char *option) {
    const char *path = arguments_text(claimed.arguments, option);
    if (path == NULL || strcmp(path, "-") == 0) return EXIT_DONE;
    if (*path == '\0')
        return arguments_refuse(claimed.arguments, "--%s needs a file's name", option);
    assert(claimed.count < MOST_OUTPUTS);
    Output *output = &claimed.outputs[claimed.count];
    *output = (Output){option, path, .entry = disk_entry(path)};
    if (output->entry.kind == DISK_DEVICE || !disk_target(path, output->target)) return EXIT_DONE;
    for (const Output *other = claimed.outputs; other < output; other++)
        if (strcmp(other->target, output->target) == 0 || disk_is_same(other->entry, output->entry))
            return arguments_refuse(claimed.arguments, "--%s and --%s name the same file",
                                    other->option, option);
    claimed.count++;
    claimed.replaces_any |= output->entry.kind != DISK_NOTHING;
    return EXIT_DONE;
}

static const Output *find_output(const char *input) {
    char target[PATH_MAX] = "";
    const DiskEntry entry =
        strcmp(input, "-") == 0 ? disk_entry_of(STDIN_FILENO) : disk_entry(input);
    const bool exists = entry.kind != DISK_NOTHING;
    if (exists ? entry.kind != DISK_FILE : !disk_target(input, target)) return NULL;
    for (const Output *output = claimed.outputs; output < claimed.outputs + claimed.count; output++)
        if (exists ? disk_is_same(output->entry, entry) : strcmp(output->target, target) == 0)
            return output;
    return NULL;
}

ExitStatus outputs_spare(const char *path) {
    const Output *output = path != NULL ? find_output(path) : NULL;
    if (output == NULL) return EXIT_DONE;
    return arguments_refuse(claimed.arguments, "--%s would replace the input '%.200s'",
                            output->option, output->path);
}

ExitStatus outputs_spare_settings(const SettingList *settings) {
    static const char *const keys[] = {"book", "weights"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (claimed.replaces_any &&
            outputs_spare(setting_list_find(settings, keys[i])) != EXIT_DONE)
            return EXIT_BAD_USAGE;
    return EXIT_DONE;
}

/* A file that shows no game, such as a book or a report from an earlier run, is not read. */
static ExitStatus spare_folder(const char *path) {
    if (!claimed.replaces_any) return EXIT_DONE;
    Folder folder = {0};
    Error error; /* reading the folder will report it */
    ExitStatus status = EXIT_DONE;
    for ((void)folder_open(&folder, path, &error); status == EXIT_DONE;) {
        if (folder_next(&folder, &error) != STATUS_OK) continue;
        if (folder.path == NULL) break;
        if (find_output(folder.path) != NULL &&
            game_file_shows_games(folder.path, &claimed.arguments->engine_options))
            status = outputs_spare(folder.path);
    }
    folder_free(&folder);
    return status;
}

static void release_locks(void) {
    for (size_t i = 0; i < claimed.count; i++)
        write_lock_release(&claimed.outputs[i].lock);
}

static ExitStatus take_locks(void) {
    (void)atexit(release_locks);
    for (Output *output = claimed.outputs; output < claimed.outputs + claimed.count; output++) {
        if (write_lock_take(&output->lock, output->target)) continue;
        message_error(output->path, 0, "another run is writing to it");
        return EXIT_BAD_INPUT;
    }
    return EXIT_DONE;
}

ExitStatus outputs_claim(const Arguments *arguments, const char *const *options, OutputKind kind,
                         char *const *inputs, int32_t input_count) {
    claimed.arguments = arguments;
    ExitStatus status = EXIT_DONE;
    for (; *options != NULL && status == EXIT_DONE; options++)
        status = add_output(*options);
    for (int32_t i = 0; i < input_count && status == EXIT_DONE; i++)
        status = strcmp(inputs[i], "-") != 0 && folder_is_one(inputs[i]) ? spare_folder(inputs[i])
                                                                         : outputs_spare(inputs[i]);
    if (status == EXIT_DONE) status = outputs_spare_settings(&arguments->engine_options.settings);
    return status == EXIT_DONE && kind == OUTPUT_REPLACED ? take_locks() : status;
}
