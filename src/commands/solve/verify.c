#include "commands/solve/verify.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "cli/message.h"
#include "cli/output_file.h"
#include "cli/outputs.h"
#include "cli/signals.h"
#include "commands/solve/solve.h"

static const char kind[] = "pentad-verified";

/* The version changes whenever the order of a check's tasks does. */
enum { CHECKPOINT_VERSION = 1, MOST_NESTING = 8, MOST_FILES = 1000000 };

#define ALL_TASKS INT64_MAX

typedef struct {
    uint64_t checksum;
    uint64_t tasks_done; /* or ALL_TASKS */
    bool has_claims;     /* it has been read and accepted in this run */
    Claims claims;
} KnownFile;

static KnownFile *known_files(const Verifier *verifier) {
    return (void *)verifier->files.bytes;
}

static size_t known_count(const Verifier *verifier) {
    return verifier->files.used / sizeof(KnownFile);
}

/* Adds it if it is new; NULL if there is no memory. Valid until another is added. */
static KnownFile *known_file(Verifier *verifier, uint64_t checksum) {
    size_t i = 0;
    Error error;
    while (i < known_count(verifier) && known_files(verifier)[i].checksum != checksum)
        i++;
    if (i < known_count(verifier) ||
        buffer_add(&verifier->files, &(KnownFile){.checksum = checksum}, sizeof(KnownFile),
                   &error) == STATUS_OK)
        return &known_files(verifier)[i];
    (void)message_failure(NULL, &error);
    return NULL;
}

bool verifier_note(Verifier *verifier, uint64_t checksum, const Claims *claims) {
    KnownFile *known = known_file(verifier, checksum);
    if (known != NULL) *known = (KnownFile){checksum, ALL_TASKS, true, *claims};
    return known != NULL;
}

void verifier_close(Verifier *verifier) {
    buffer_free(&verifier->files);
}

/* ---- The checkpoint ---- */

static bool save(Verifier *verifier) {
    OutputFile file;
    if (verifier->checkpoint == NULL) return true;
    if (!output_file_open(&file, verifier->checkpoint)) return false;
    ProofText stream = proof_text_start(file.stream, NULL);
    proof_text_put(&stream, "%s %d %zu", kind, CHECKPOINT_VERSION, known_count(verifier));
    proof_text_put_line_end(&stream);
    for (size_t i = 0; i < known_count(verifier); i++) {
        const KnownFile *known = &known_files(verifier)[i];
        proof_text_put(&stream, "file %016" PRIx64 " %" PRIu64, known->checksum, known->tasks_done);
        proof_text_put_line_end(&stream);
    }
    proof_text_put_checksum(&stream);
    verifier->next_save_ns = clock_wall_ns() + verifier->save_every_ns;
    return output_file_commit(&file);
}

static bool load(Verifier *verifier, FILE *file) {
    Error error;
    ProofText stream = proof_text_start(file, &error);
    proof_text_expect(&stream, kind);
    (void)proof_text_next_number(&stream, CHECKPOINT_VERSION, CHECKPOINT_VERSION);
    for (int64_t left = proof_text_next_number(&stream, 0, MOST_FILES);
         left > 0 && !stream.has_failed; left--) {
        proof_text_expect(&stream, "file");
        KnownFile *known = known_file(verifier, proof_text_next_checksum(&stream));
        if (known == NULL) return false;
        known->tasks_done = (uint64_t)proof_text_next_number(&stream, 0, ALL_TASKS);
    }
    if (!proof_text_finish(&stream))
        proof_text_fail(&stream, "it is damaged: the checksum is wrong");
    if (stream.has_failed) message_error(verifier->checkpoint, error.line, "%s", error.message);
    return !stream.has_failed;
}

bool verifier_resume(Verifier *verifier) {
    if (verifier->checkpoint == NULL) return true;
    FILE *file = fopen(verifier->checkpoint, "re");
    if (file == NULL && errno == ENOENT) return save(verifier);
    if (file == NULL) return solve_fail_by_errno(verifier->checkpoint);
    const bool is_loaded = load(verifier, file);
    (void)fclose(file);
    return is_loaded;
}

/* ---- Checking ---- */

static const char *name_of(const char *path) {
    return strcmp(path, "-") == 0 ? "stdin" : path;
}

static bool fail(Verifier *verifier, const char *path, int32_t line, const char *cause) {
    progress_clear(&verifier->progress);
    message_error(name_of(path), line, "%s", cause);
    return false;
}

bool verifier_read(const char *path, Proof *proof) {
    *proof = (Proof){0};
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "re");
    if (file == NULL) return solve_fail_by_errno(path);
    Error error;
    const bool is_read = proof_read(file, proof, &error) == STATUS_OK;
    if (!is_read) message_error(name_of(path), error.line, "%s", error.message);
    if (file != stdin) (void)fclose(file);
    return is_read;
}

typedef struct {
    Verifier *verifier;
    const char *path;
    KnownFile *known;
    bool cannot_save;
} FileCheck;

static bool on_progress(const CheckResult *so_far, void *context) {
    FileCheck *check = context;
    Verifier *verifier = check->verifier;
    check->known->tasks_done = so_far->tasks_done;
    if (progress_is_due(&verifier->progress)) {
        char name[PATH_MAX];
        (void)snprintf(name, sizeof name, "%s", name_of(check->path));
        text_make_printable(name);
        progress_show(&verifier->progress, "%.0f s, %" PRIu64 " moves played; about %.0f%% of %s",
                      progress_seconds(&verifier->progress), verifier->moves + so_far->moves,
                      100 * so_far->share_done, name);
    }
    if (clock_wall_ns() >= verifier->next_save_ns) check->cannot_save = !save(verifier);
    return !check->cannot_save && !signals_have_come(NULL);
}

/* The play comes before the checksum, since it can tell what an alteration broke. */
static bool play_out(Verifier *verifier, const char *path, const Proof *proof,
                     const Claims *parts) {
    FileCheck check = {verifier, path, known_file(verifier, proof->checksum), false};
    if (check.known == NULL) return false;
    const CheckPlan plan = {verifier->mode, verifier->threads, check.known->tasks_done,
                            parts,          on_progress,       &check};
    CheckResult checked = {0};
    Error error;
    const Status status =
        plan.first_task == ALL_TASKS
            ? STATUS_OK
            : checker_check(&proof->claims, &proof->steps, plan, &checked, &error);
    verifier->steps += proof->steps.count;
    verifier->moves += checked.moves;
    if (status == STATUS_LIMIT && !check.cannot_save) (void)save(verifier);
    if (status != STATUS_OK)
        return fail(verifier, path, status == STATUS_VALUE ? proof->lines[checked.step] : 0,
                    error.message);
    if (!proof->has_right_checksum)
        return fail(verifier, path, proof->last_line,
                    "the checksum is wrong: the proof has been altered");
    return verifier_note(verifier, proof->checksum, &proof->claims) && save(verifier);
}

static bool check_nested(Verifier *verifier, const char *path, const Proof *proof, int32_t nesting);

/* Only one part at a time is in memory. */
static bool check_part(Verifier *verifier, const char *parent, ProofPart part, int32_t nesting,
                       Claims *claims) {
    const KnownFile *known = known_file(verifier, part.checksum);
    if (known == NULL) return false;
    *claims = known->claims;
    if (known->has_claims) return true;
    char path[PATH_MAX];
    const char *slash = strrchr(parent, '/');
    (void)snprintf(path, sizeof path, "%.*s%s", slash != NULL ? (int)(slash + 1 - parent) : 2,
                   slash != NULL ? parent : "./", part.name.text);
    if (nesting > MOST_NESTING) return fail(verifier, path, 0, "parts may nest only 8 deep");
    if (outputs_spare(path) != EXIT_DONE) return false;
    Proof proof;
    bool is_good = verifier_read(path, &proof);
    if (is_good && proof.checksum != part.checksum)
        is_good = fail(verifier, path, proof.last_line,
                       "this is not the part that the proof names: its checksum differs");
    is_good = is_good && check_nested(verifier, path, &proof, nesting);
    *claims = proof.claims;
    proof_free(&proof);
    return is_good;
}

static bool check_nested(Verifier *verifier, const char *path, const Proof *proof,
                         int32_t nesting) {
    Claims *parts = calloc((size_t)proof->parts.count + 1, sizeof *parts);
    bool is_good = parts != NULL || fail(verifier, path, 0, "out of memory");
    for (int32_t i = 0; i < proof->parts.count && is_good; i++)
        is_good = check_part(verifier, path, proof->parts.list[i], nesting + 1, &parts[i]);
    is_good = is_good && play_out(verifier, path, proof, parts);
    free(parts);
    return is_good;
}

bool verifier_check(Verifier *verifier, const char *path, const Proof *proof) {
    const bool is_good = check_nested(verifier, path, proof, 0);
    progress_clear(&verifier->progress);
    return is_good;
}
