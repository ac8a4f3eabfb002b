/* verify.h: checks the files of proofs, with their parts. Each function reports its own failure. */
#ifndef PENTAD_COMMANDS_SOLVE_VERIFY_H
#define PENTAD_COMMANDS_SOLVE_VERIFY_H

#include "base/buffer.h"
#include "cli/progress.h"
#include "proof/checker.h"

/* All zero checks on one thread, and shows and saves nothing. */
typedef struct {
    CheckMode mode;
    int32_t threads;
    Progress progress;
    const char *checkpoint; /* or NULL */
    int64_t save_every_ns, next_save_ns;
    Buffer files;          /* what is known of each, by its checksum */
    uint64_t steps, moves; /* of all that it has checked */
} Verifier;

/* Takes up where the checkpoint left off, if that file exists. */
bool verifier_resume(Verifier *verifier);
void verifier_close(Verifier *verifier);

/* A path of "-" is standard input. Free the proof whatever the outcome. */
bool verifier_read(const char *path, Proof *proof);
bool verifier_check(Verifier *verifier, const char *path, const Proof *proof);

/* Tells it of a file whose proof the checker has just accepted. */
bool verifier_note(Verifier *verifier, uint64_t checksum, const Claims *claims);

#endif
