#include "commands/solve/verify.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/message.h"
#include "cli/output_file.h"
#include "cli/outputs.h"
#include "cli/signals.h"
#include "commands/solve/solve.h"

static const char kind[] = "pentad-verified";

/* The version changes whenever the order of a check's tasks does. */
enum { CHECKPOINT_VERSION = 1, MOST_FILES = 1000000 };

/* ---- The checkpoint ---- */

static bool save(FileVerifier *files) {
    OutputFile file;
    if (files->checkpoint == NULL) return true;
    if (!output_file_open(&file, files->checkpoint)) return false;
    ProofText stream = proof_text_writing(&(Sink){.file = file.stream});
    proof_text_put(&stream, "%s %d %zu", kind, CHECKPOINT_VERSION,
                   verifier_known_count(&files->verifier));
    proof_text_put_line_end(&stream);
    for (size_t i = 0; i < verifier_known_count(&files->verifier); i++) {
        const KnownProof *known = &verifier_known(&files->verifier)[i];
        proof_text_put(&stream, "file %016" PRIx64 " %" PRIu64, known->checksum, known->tasks_done);
        proof_text_put_line_end(&stream);
    }
    proof_text_put_checksum(&stream);
    files->next_save_ns = clock_wall_ns() + files->save_every_ns;
    return output_file_commit(&file);
}

static bool load(FileVerifier *files, FILE *file) {
    Error error;
    ProofText stream = proof_text_reading((ProofInput){.file = file}, &error);
    proof_text_expect(&stream, kind);
    (void)proof_text_next_number(&stream, CHECKPOINT_VERSION, CHECKPOINT_VERSION);
    for (int64_t left = proof_text_next_number(&stream, 0, MOST_FILES);
         left > 0 && !stream.has_failed; left--) {
        proof_text_expect(&stream, "file");
        KnownProof *known =
            verifier_find(&files->verifier, proof_text_next_checksum(&stream), &error);
        if (known == NULL) return solve_fail(NULL, &error);
        known->tasks_done = (uint64_t)proof_text_next_number(&stream, 0, ALL_TASKS);
    }
    if (!proof_text_finish(&stream))
        proof_text_fail(&stream, "it is damaged: the checksum is wrong");
    if (stream.has_failed) message_error(files->checkpoint, error.line, "%s", error.message);
    return !stream.has_failed;
}

bool verify_resume(FileVerifier *files) {
    if (files->checkpoint == NULL) return true;
    FILE *file = file_open_stream(files->checkpoint);
    if (file == NULL && errno == ENOENT) return save(files);
    if (file == NULL) return solve_fail_by_errno(files->checkpoint);
    const bool is_loaded = load(files, file);
    (void)fclose(file);
    return is_loaded;
}

/* ---- Checking ---- */

static const char *name_of(const char *path) {
    return strcmp(path, "-") == 0 ? "stdin" : path;
}

bool verify_read(const char *path, Proof *proof) {
    Error error;
    const Status status = strcmp(path, "-") == 0
                              ? proof_read((ProofInput){.file = stdin}, proof, &error)
                              : proof_read_file(path, proof, &error);
    return status == STATUS_OK || solve_fail(name_of(path), &error);
}

/* Of the proof or the part that is being checked. */
static FilePath path_in_hand(const FileVerifier *files) {
    const char *part = files->verifier.part.text;
    const int32_t folder_length = path_folder_length(files->path);
    FilePath path;
    if (*part == '\0')
        (void)snprintf(path.text, sizeof path.text, "%s", name_of(files->path));
    else
        (void)snprintf(path.text, sizeof path.text, "%.*s%s%s", folder_length, files->path,
                       folder_length > 0 ? "" : "./", part);
    return path;
}

static Status read_part(const char *name, Proof *part, void *context, Error *error) {
    (void)name;
    FileVerifier *files = context;
    const FilePath path = path_in_hand(files);
    files->has_reported = outputs_spare(path.text) != EXIT_DONE;
    return files->has_reported ? STATUS_VALUE : proof_read_file(path.text, part, error);
}

static bool on_progress(const CheckResult *so_far, void *context) {
    FileVerifier *files = context;
    if (so_far != NULL && progress_is_due(&files->progress)) {
        FilePath path = path_in_hand(files);
        text_make_printable(path.text);
        progress_show(&files->progress, "%.0f s, %" PRIu64 " moves played; about %.0f%% of %s",
                      progress_seconds(&files->progress), files->verifier.moves + so_far->moves,
                      100 * so_far->share_done, path.text);
    }
    const bool must_stop = so_far != NULL && signals_have_come(NULL);
    if (so_far == NULL || must_stop || clock_wall_ns() >= files->next_save_ns)
        files->has_reported = !save(files);
    return !files->has_reported && !must_stop;
}

bool verify_check(FileVerifier *files, const char *path, const Proof *proof) {
    files->path = path;
    files->has_reported = false;
    files->verifier.read_part = read_part;
    files->verifier.on_progress = on_progress;
    files->verifier.context = files;
    Error error;
    const Status status = verifier_check(&files->verifier, proof, &error);
    progress_clear(&files->progress);
    if (status == STATUS_OK || files->has_reported) return status == STATUS_OK;
    return solve_fail(path_in_hand(files).text, &error);
}
