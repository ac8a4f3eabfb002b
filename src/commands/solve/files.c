#include "commands/solve/solve.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "cli/disk.h"
#include "cli/message.h"
#include "cli/output_file.h"
#include "cli/outputs.h"
#include "cli/write_lock.h"
#include "formats/writer.h"
#include "rules/game.h"
#include "rules/notation.h"

bool solve_finish_file(OutputFile *file, bool had_memory) {
    if (had_memory) return output_file_commit(file);
    message_error(file->name, 0, "out of memory");
    output_file_discard(file);
    return false;
}

bool solve_write_proof(const char *path, const Solver *solver, const SolveResult *result) {
    OutputFile file;
    return output_file_open(&file, path) &&
           solve_finish_file(&file, proof_write(&(Sink){.file = file.stream}, &result->claims,
                                                solver_steps(solver)));
}

bool solve_save(const char *path, Solver *solver) {
    OutputFile file;
    return output_file_open(&file, path) &&
           solve_finish_file(&file, solver_save(solver, file.stream));
}

bool solve_fail(const char *path, const Error *error) {
    message_error(path, error->line, "%s", error->message);
    return false;
}

bool solve_fail_by_errno(const char *path) {
    message_error(path, 0, "%s", strerror(errno));
    return false;
}

bool solve_load(const char *path, Solver *solver) {
    FILE *file = file_open_stream(path);
    if (file == NULL) return solve_fail_by_errno(path);
    Error error;
    const Status status = solver_load(solver, file, &error);
    (void)fclose(file);
    return status == STATUS_OK || solve_fail(path, &error);
}

FilePath solve_path_in(const char *folder, const char *name) {
    FilePath path;
    (void)snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

static FilePath state_path(const char *folder) {
    return solve_path_in(folder, "split.checkpoint");
}

static FilePath subproblem_path(const char *folder, Rules rules, Subproblem subproblem,
                                const char *ending) {
    FilePath path;
    const bool has_two = subproblem.length == 2;
    (void)snprintf(path.text, sizeof path.text, "%s/%s%s%s.%s", folder,
                   notation_name(rules, subproblem.moves[0]).text, has_two ? "-" : "",
                   has_two ? notation_name(rules, subproblem.moves[1]).text : "", ending);
    return path;
}

static bool write_subproblem(const char *folder, const PentadGame *game, Subproblem subproblem,
                             Record *record) {
    game_copy(&record->game, game);
    for (int32_t i = 0; i < subproblem.length; i++)
        game_play(&record->game, subproblem.moves[i]);
    const FilePath path = subproblem_path(folder, game->now.rules, subproblem, "txt");
    OutputFile file;
    Error error;
    if (!output_file_open(&file, path.text)) return false;
    if (writer_put(&(Writer){{.file = file.stream}, .format = WRITE_KEYVALUE}, record, &error) ==
        STATUS_OK)
        return output_file_commit(&file);
    output_file_discard(&file);
    return solve_fail(path.text, &error);
}

bool solve_make_folder(const char *folder) {
    if (disk_make_folder(folder)) return true;
    DIR *listing = errno == EEXIST ? opendir(folder) : NULL;
    if (listing == NULL) return solve_fail_by_errno(folder);
    int32_t entries = 0;
    for (const struct dirent *entry = NULL; (entry = readdir(listing)) != NULL;)
        entries += strncmp(entry->d_name, TEMPORARY_PREFIX, strlen(TEMPORARY_PREFIX)) != 0;
    (void)closedir(listing);
    if (entries > 2) message_error(folder, 0, "the folder is not empty");
    return entries <= 2;
}

bool solve_split(const char *folder, Solver *solver, const PentadGame *game) {
    Subproblem subproblems[POINT_COUNT];
    const int32_t count = solver_split(solver, subproblems);
    Record *record = calloc(1, sizeof *record);
    if (record == NULL || game->state.ply + 2 > MAX_MOVES) {
        message_error(folder, 0,
                      record == NULL ? "out of memory" : "the game is too long to go on");
        free(record);
        return false;
    }
    bool is_good = solve_save(state_path(folder).text, solver);
    for (int32_t i = 0; i < count && is_good; i++)
        is_good = write_subproblem(folder, game, subproblems[i], record);
    free(record);
    if (is_good) fprintf(stderr, "Wrote %d position%s to solve.\n", count, count == 1 ? "" : "s");
    return is_good;
}

static bool adopt(const char *path, Solver *solver, Subproblem subproblem) {
    if (outputs_spare(path) != EXIT_DONE) return false;
    FILE *file = file_open_stream(path);
    if (file == NULL && errno != ENOENT) return solve_fail_by_errno(path);
    if (file == NULL) {
        message_warning(path, 0, "this proof is missing");
        return true;
    }
    Proof proof;
    Error error;
    Status status = proof_read((ProofInput){.file = file}, &proof, &error);
    if (status == STATUS_OK) status = solver_adopt(solver, subproblem, &proof, &error);
    proof_free(&proof);
    (void)fclose(file);
    return status == STATUS_OK || solve_fail(path, &error);
}

bool solve_merge(const char *folder, Solver *solver, Rules rules) {
    if (outputs_spare(state_path(folder).text) != EXIT_DONE ||
        !solve_load(state_path(folder).text, solver))
        return false;
    Subproblem subproblems[POINT_COUNT];
    bool is_good = true;
    for (int32_t i = 0, count = solver_subproblems(solver, subproblems); i < count; i++)
        is_good &= adopt(subproblem_path(folder, rules, subproblems[i], "proof").text, solver,
                         subproblems[i]);
    return is_good;
}
