/* proofs.c: a libFuzzer target for proofs and checkpoints, and for all that is done with them.
 *
 * An input gets a right checksum, as a forger would give it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "proof/checker.h"
#include "solve/solver.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static FILE *open_text(char *text, size_t size) {
    FILE *file = fmemopen(text, size, "r");
    if (file == NULL) abort();
    return file;
}

/* Ends the text at its first `end`, or else at its own end, and returns its new size. */
static size_t sign(char *text, size_t size, size_t room) {
    const char *end = memmem(text, size, "\nend", strlen("\nend"));
    if (end != NULL) size = (size_t)(end - text);
    text[size++] = '\n';
    Error error;
    ProofText stream = proof_text_reading((ProofInput){.bytes = text, .count = size}, &error);
    while (!stream.has_failed)
        if (proof_text_word(&stream).text[0] == '\0') (void)proof_text_next_line(&stream);
    return size + (size_t)snprintf(&text[size], room - size, "end %016" PRIx64, stream.checksum);
}

/* What is accepted by passing over replies must hold against all of them. */
static void verify(FILE *file) {
    enum { SHORT_PROOF = 3, FEW_PLIES = 9 };
    Proof proof;
    CheckResult checked;
    Error error;
    const Claim *claims = proof.claims.list;
    if (proof_read((ProofInput){.file = file}, &proof, &error) == STATUS_OK &&
        claims[0].plies <= FEW_PLIES && claims[1].plies <= FEW_PLIES &&
        checker_check(&proof.claims, &proof.steps, (CheckPlan){.mode = CHECK_BY_RELEVANCE},
                      &checked, &error) == STATUS_OK &&
        claims[0].plies <= SHORT_PROOF &&
        checker_check(&proof.claims, &proof.steps, (CheckPlan){.mode = CHECK_EVERY_REPLY}, &checked,
                      &error) != STATUS_OK)
        abort();
    proof_free(&proof);
}

static void save_and_discard(Solver *solver) {
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    if (file == NULL || !solver_save(solver, file)) abort();
    (void)fclose(file);
    free(text);
}

static void resume(FILE *file, bool lists_defences) {
    Error error;
    ProofText stream = proof_text_reading((ProofInput){.file = file}, &error);
    const Referee position = proof_get_position(&stream, "pentad-checkpoint");
    if (stream.has_failed) return;
    rewind(file);
    Settings settings;
    settings_reset(&settings);
    settings.nodes = 50;
    settings.hash_mib = 1;
    Solver *solver = solver_new(&position, &settings, (SolverHooks){0}, &error);
    if (solver == NULL) abort();
    if (solver_load(solver, file, &error) == STATUS_OK &&
        solver_run(solver, lists_defences, &error) == STATUS_OK) {
        Subproblem subproblems[POINT_COUNT];
        SolveResult result;
        save_and_discard(solver);
        (void)solver_split(solver, subproblems);
        (void)solver_result(solver, &result, &error);
    }
    solver_free(solver);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const size_t room = size + PROOF_TEXT_WORD_SIZE;
    char *text = malloc(room);
    if (text == NULL) abort();
    memcpy(text, data, size);
    FILE *file = open_text(text, sign(text, size, room));
    verify(file);
    rewind(file);
    resume(file, size % 2 == 0);
    (void)fclose(file);
    free(text);
    return 0;
}
