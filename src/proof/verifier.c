#include "proof/verifier.h"

#include <stdlib.h>

enum { MOST_NESTING = 8 };

void verifier_close(Verifier *verifier) {
    buffer_free(&verifier->known);
}

KnownProof *verifier_find(Verifier *verifier, uint64_t checksum, Error *error) {
    size_t i = 0;
    while (i < verifier_known_count(verifier) && verifier_known(verifier)[i].checksum != checksum)
        i++;
    if (i < verifier_known_count(verifier) ||
        buffer_add(&verifier->known, &(KnownProof){.checksum = checksum}, sizeof(KnownProof),
                   error) == STATUS_OK)
        return &verifier_known(verifier)[i];
    return NULL;
}

Status verifier_note(Verifier *verifier, uint64_t checksum, const Claims *claims, Error *error) {
    KnownProof *known = verifier_find(verifier, checksum, error);
    if (known == NULL) return STATUS_MEMORY;
    *known = (KnownProof){checksum, ALL_TASKS, true, *claims};
    return STATUS_OK;
}

static Status refuse(int32_t line, const char *cause, Error *error) {
    error_format(error, STATUS_VALUE, "%s", cause);
    error->line = line;
    return STATUS_VALUE;
}

static bool may_go_on(const Verifier *verifier, const CheckResult *so_far) {
    return verifier->on_progress == NULL || verifier->on_progress(so_far, verifier->context);
}

typedef struct {
    const Verifier *verifier;
    KnownProof *known;
} ProofCheck;

static bool note_progress(const CheckResult *so_far, void *context) {
    const ProofCheck *check = context;
    check->known->tasks_done = so_far->tasks_done;
    return may_go_on(check->verifier, so_far);
}

/* The play comes before the checksum, since it can tell what an alteration broke. */
static Status play_out(Verifier *verifier, const Proof *proof, const Claims *parts, Error *error) {
    ProofCheck check = {verifier, verifier_find(verifier, proof->checksum, error)};
    if (check.known == NULL) return STATUS_MEMORY;
    const CheckPlan plan = {verifier->mode, verifier->threads, check.known->tasks_done,
                            parts,          note_progress,     &check};
    CheckResult checked = {0};
    const Status status = plan.first_task == ALL_TASKS
                              ? STATUS_OK
                              : checker_check(&proof->claims, &proof->steps, plan, &checked, error);
    verifier->steps += proof->steps.count;
    verifier->moves += checked.moves;
    if (status == STATUS_VALUE) error->line = proof->lines[checked.step];
    if (status != STATUS_OK) return status;
    if (!proof->has_right_checksum)
        return refuse(proof->last_line, "the checksum is wrong: the proof has been altered", error);
    *check.known = (KnownProof){proof->checksum, ALL_TASKS, true, proof->claims};
    if (may_go_on(verifier, NULL)) return STATUS_OK;
    return error_set(error, STATUS_LIMIT, "the check was stopped before its end");
}

static Status check_nested(Verifier *verifier, const Proof *proof, int32_t nesting, Error *error);

/* Only one part at a time is in memory. */
static Status check_part(Verifier *verifier, ProofPart part, int32_t nesting, Claims *claims,
                         Error *error) {
    const KnownProof *known = verifier_find(verifier, part.checksum, error);
    if (known == NULL) return STATUS_MEMORY;
    *claims = known->claims;
    if (known->has_claims) return STATUS_OK;
    const Word parent = verifier->part;
    verifier->part = part.name;
    if (nesting > MOST_NESTING) return refuse(0, "parts may nest only 8 deep", error);
    Proof proof = {0};
    Status status = verifier->read_part(part.name.text, &proof, verifier->context, error);
    if (status == STATUS_OK && proof.checksum != part.checksum)
        status = refuse(proof.last_line,
                        "this is not the part that the proof names: its checksum differs", error);
    if (status == STATUS_OK) status = check_nested(verifier, &proof, nesting, error);
    if (status == STATUS_OK) verifier->part = parent;
    *claims = proof.claims;
    proof_free(&proof);
    return status;
}

static Status check_nested(Verifier *verifier, const Proof *proof, int32_t nesting, Error *error) {
    Claims *parts = calloc((size_t)proof->parts.count + 1, sizeof *parts);
    Status status = parts != NULL ? STATUS_OK : error_no_memory(error);
    for (int32_t i = 0; i < proof->parts.count && status == STATUS_OK; i++)
        status = check_part(verifier, proof->parts.list[i], nesting + 1, &parts[i], error);
    if (status == STATUS_OK) status = play_out(verifier, proof, parts, error);
    free(parts);
    return status;
}

Status verifier_check(Verifier *verifier, const Proof *proof, Error *error) {
    verifier->part = (Word){""};
    return check_nested(verifier, proof, 0, error);
}
