/* proof.h: a position, what is claimed of it, and the strategies that show it; and their file.
 * docs/proofs.md defines the format. */
#ifndef PENTAD_PROOF_PROOF_H
#define PENTAD_PROOF_PROOF_H

#include "proof/steps.h"
#include "proof/text.h"
#include "rules/referee.h"

enum { MAX_PROOF_STEPS = 100000000, MAX_PROOF_REPLIES = 1000000000 };

/* The versions differ only in their longest strategy. */
enum { PROOF_VERSION = 2, MAX_PLIES_OF_VERSION_1 = 200 };

typedef enum { GOAL_WIN, GOAL_HOLD /* not to lose */ } Goal;

typedef struct {
    Player player;
    Goal goal;
    int32_t plies; /* within which the goal is reached */
    StepId first;
} Claim;

/* One claim of a win, or a claim by each player to hold. */
typedef struct {
    Referee position;
    int32_t count;
    Claim list[PLAYER_COUNT];
} Claims;

/* Writes the steps that the claims lead to. Returns false if there is no memory. */
bool proof_write(FILE *file, const Claims *claims, const Steps *steps);

typedef struct {
    Claims claims;
    Steps steps;
    int32_t *lines; /* where each step is in the file; [NO_STEP] is the first claim's */
    int32_t last_line;
    bool has_right_checksum;
} Proof;

/* Checks the form only. Free the proof whatever the outcome. */
Status proof_read(FILE *file, Proof *proof, Error *error);
void proof_free(Proof *proof);

/* Whether the same strategies work in both. */
bool proof_same_position(const Referee *a, const Referee *b);

/* The parts that a checkpoint has too. */

/* The version is the oldest that allows strategies of `plies`. */
void proof_put_position(ProofText *stream, const char *kind, int32_t plies,
                        const Referee *position);

/* Stores the plies that the file's version allows. */
Referee proof_get_position(ProofText *stream, const char *kind, int32_t *most_plies);

/* `numbers` has an entry for each step, not 0 for those wanted. It writes them and all that they
 * lead to, and leaves in `numbers` what each is called in the file. */
void proof_put_steps(ProofText *stream, Rules rules, const Steps *steps, StepId *numbers);

/* Reads the line that begins the steps, and returns how many follow. */
StepId proof_get_step_count(ProofText *stream, size_t *reply_count);

/* Appends `count` steps to an empty list. `lines` may be NULL. */
void proof_get_steps(ProofText *stream, Rules rules, StepId count, Steps *steps, int32_t *lines);

#endif
