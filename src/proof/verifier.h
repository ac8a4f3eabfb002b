/* verifier.h: checks a proof that has been read, with its checksum and all its parts.
 *
 * Proofs are known by their checksums, so a part that several name is checked once. */
#ifndef PENTAD_PROOF_VERIFIER_H
#define PENTAD_PROOF_VERIFIER_H

#include "proof/checker.h"

#define ALL_TASKS INT64_MAX

typedef struct {
    uint64_t checksum;
    uint64_t tasks_done; /* or ALL_TASKS */
    bool has_claims;     /* it has been read and accepted in this run */
    Claims claims;
} KnownProof;

/* Set the members up to `context`, and leave the rest zero. */
typedef struct {
    CheckMode mode;
    int32_t threads;
    /* As proof_read, for the part of that name. It gets a proof that is all zero. */
    Status (*read_part)(const char *name, Proof *part, void *context, Error *error);
    /* May be NULL. It is called now and then, and with NULL when a proof is accepted. False stops
     * the check with STATUS_LIMIT. */
    bool (*on_progress)(const CheckResult *so_far, void *context);
    void *context;

    Word part;    /* that is being checked, or that has failed; empty for the proof itself */
    Buffer known; /* of KnownProof */
    uint64_t steps, moves; /* of all that it has checked */
} Verifier;

void verifier_close(Verifier *verifier);

Status verifier_check(Verifier *verifier, const Proof *proof, Error *error);

static inline KnownProof *verifier_known(const Verifier *verifier) {
    return (void *)verifier->known.bytes;
}

static inline size_t verifier_known_count(const Verifier *verifier) {
    return verifier->known.used / sizeof(KnownProof);
}

/* Adds it if it is new; NULL on failure. Valid until another is added. */
KnownProof *verifier_find(Verifier *verifier, uint64_t checksum, Error *error);

/* Tells it of a proof that the checker has just accepted. */
Status verifier_note(Verifier *verifier, uint64_t checksum, const Claims *claims, Error *error);

#endif
