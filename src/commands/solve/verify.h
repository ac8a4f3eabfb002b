/* verify.h: checks the files of proofs. Each function reports its own failure. */
#ifndef PENTAD_COMMANDS_SOLVE_VERIFY_H
#define PENTAD_COMMANDS_SOLVE_VERIFY_H

#include "cli/progress.h"
#include "proof/verifier.h"

/* All zero checks on one thread, and shows and saves nothing. */
typedef struct {
    Verifier verifier; /* of which the caller sets the mode and the threads, and which it closes */
    Progress progress;
    const char *checkpoint; /* or NULL */
    int64_t save_every_ns, next_save_ns;
    const char *path; /* of the proof in hand, beside which its parts lie */
    bool has_reported;
} FileVerifier;

/* Takes up where the checkpoint left off, if that file exists. */
bool verify_resume(FileVerifier *files);

/* A path of "-" is standard input. Free the proof whatever the outcome. */
bool verify_read(const char *path, Proof *proof);
bool verify_check(FileVerifier *files, const char *path, const Proof *proof);

#endif
