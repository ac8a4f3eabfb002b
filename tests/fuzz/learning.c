/* learning.c: a libFuzzer target that reads its input as self-play, as a tuning file and as
 * weights. Whatever is accepted must be sound, and must come back the same once it is written
 * again. */
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "commands/train/dataset.h"
#include "commands/train/spsa.h"
#include "require.h"
#include "search/weights_file.h"

#define SETTINGS "rules=standard, seed=1"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

/* The path of a file in memory, which then holds just these bytes. */
static const char *file_of(const void *bytes, size_t count) {
    static int fd = -1;
    static char path[32];
    if (fd < 0) fd = memfd_create("input", MFD_CLOEXEC);
    require(fd >= 0 && ftruncate(fd, 0) == 0 && pwrite(fd, bytes, count, 0) == (ssize_t)count);
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
    return path;
}

/* ---- Self-play ---- */

static void check_game(const TrainingGame *game) {
    char row[TRAINING_ROW_SIZE];
    TrainingGame copy = {0};
    Error error;
    training_game_format(game, true, row);
    require(strchr(row, '\n') != NULL);
    *strchr(row, '\n') = '\0';
    require(training_game_parse(row, true, &copy, &error) == STATUS_OK);
    require(copy.number == game->number && copy.winner == game->winner &&
            rules_equal(copy.rules, game->rules) && copy.length == game->length &&
            memcmp(copy.plies, game->plies, sizeof copy.plies) == 0 &&
            copy.branch_count == game->branch_count &&
            memcmp(copy.branches, game->branches, (size_t)copy.branch_count * sizeof(Branch)) == 0);
    Referee position = referee_start(game->rules);
    for (int32_t i = 0; i < game->length; i++) {
        const TrainingPly entry = game->plies[i];
        require(entry.best == POINT_NONE || referee_stone(&position, entry.best) == PLAYER_NONE);
        require(referee_try(&position, entry.move, &error) == STATUS_OK);
    }
}

static size_t read_dataset(const char *path, bool *mixes_families) {
    Dataset dataset = {0};
    Error error;
    const bool is_read = dataset_read(&dataset, path, &error) == STATUS_OK;
    *mixes_families = !is_read && strstr(error.message, "cannot be fitted together") != NULL;
    const size_t count = is_read ? dataset_count(&dataset) : 0;
    if (!is_read) check_error(error);
    for (size_t i = 0; i < count; i++) {
        TrainingGame game;
        require(dataset_game(&dataset, i, &game, &error) == STATUS_OK);
        check_game(&game);
    }
    dataset_free(&dataset);
    return count;
}

/* A file that can be resumed can be read afterwards, with all its games. */
static void resume_dataset(const char *path) {
    const TrainingGame game = {1, rules_usual(VARIANT_STANDARD), PLAYER_1, 1,
                               .plies = {{(int16_t)point_at(0, 0), POINT_NONE, 0}}};
    Dataset done = {0};
    Error error;
    DatasetWriter writer = {.has_branches = false};
    if (dataset_open(&writer, path, SETTINGS, true, &done, &error) != STATUS_OK) {
        check_error(error);
    } else {
        require(dataset_append(&writer, &game, &error) == STATUS_OK &&
                append_file_close(&writer.file, &error) == STATUS_OK);
        bool mixes_families = false;
        require(read_dataset(path, &mixes_families) == dataset_count(&done) + 1 || mixes_families);
    }
    dataset_free(&done);
}

/* ---- Tuning ---- */

static bool read_tuning(const char *path, Spsa *spsa) {
    const Settings settings = {0};
    Error error;
    *spsa = (Spsa){.pairs_wanted = 64};
    require(spsa_add_tuned(spsa, &settings, "move-count:1", &error) == STATUS_OK);
    FILE *file = fopen(path, "re");
    require(file != NULL);
    const bool is_read = spsa_read(spsa, SETTINGS, file, &error) == STATUS_OK;
    require(fclose(file) == 0);
    if (!is_read) check_error(error);
    return is_read;
}

static void check_tuning(const char *path) {
    Spsa spsa;
    Spsa copy;
    if (!read_tuning(path, &spsa)) return;
    const SettingRow *row = settings_row(spsa.tuned[0].row);
    require(spsa.pairs_played >= 0 && spsa.pairs_played <= spsa.pairs_wanted);
    require(spsa_value(&spsa.tuned[0]) >= row->min && spsa_value(&spsa.tuned[0]) <= row->max);
    FILE *file = fopen(path, "we");
    require(file != NULL);
    spsa_write(&spsa, SETTINGS, file);
    require(fclose(file) == 0 && read_tuning(path, &copy));
    require(copy.pairs_played == spsa.pairs_played && copy.tuned[0].value == spsa.tuned[0].value);
}

/* ---- Weights ---- */

static bool reads_as_weights(const void *bytes, size_t count) {
    Error error;
    Model *model = weights_file_read(file_of(bytes, count), &error);
    const bool is_read = model != NULL;
    if (is_read)
        require(
            model->family < FAMILY_COUNT &&
            (model->version == 1 || (count == sizeof *model && memcmp(bytes, model, count) == 0)));
    else
        check_error(error);
    weights_file_free(model);
    return is_read;
}

/* No fuzzer finds a checksum, so the input is also laid over the start of a sound file. */
static void check_weights(const uint8_t *bytes, size_t count) {
    static Model model;
    (void)reads_as_weights(bytes, count);
    if (count < sizeof model.magic || count > sizeof model ||
        memcmp(bytes, weights_file_built_in(FAMILY_PENTE), sizeof model.magic) != 0)
        return;
    model = *weights_file_built_in(FAMILY_PENTE);
    const bool is_same = memcmp(&model, bytes, count) == 0;
    memcpy(&model, bytes, count);
    require(reads_as_weights(&model, sizeof model) == is_same);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    (void)read_dataset(file_of(bytes, count), &(bool){false});
    resume_dataset(file_of(bytes, count));
    check_tuning(file_of(bytes, count));
    check_weights(bytes, count);
    return 0;
}
