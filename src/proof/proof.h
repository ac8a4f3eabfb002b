/* proof.h: a position, what is claimed of it, and the strategies that show it; and their file.
 * docs/proofs.md defines the format. */
#ifndef PENTAD_PROOF_PROOF_H
#define PENTAD_PROOF_PROOF_H

#include "proof/steps.h"
#include "proof/text.h"
#include "rules/referee.h"

enum { MAX_PROOF_STEPS = 100000000, MAX_PROOF_REPLIES = 1000000000 };

/* Version 2 allows longer strategies than 1, and version 3 adds turned steps and parts. */
enum { PROOF_VERSION = 3, MAX_PLIES_OF_VERSION_1 = 200, MAX_PROOF_PARTS = 1000 };

static inline int32_t proof_most_plies(int32_t version) {
    return version == 1 ? MAX_PLIES_OF_VERSION_1 : MAX_STRATEGY_PLIES;
}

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

/* For the side to move. */
static inline PentadVerdict claims_verdict(const Claims *claims) {
    if (claims->list[0].goal == GOAL_HOLD) return PENTAD_VERDICT_DRAW;
    return claims->list[0].player == claims->position.to_move ? PENTAD_VERDICT_WIN
                                                              : PENTAD_VERDICT_LOSS;
}

/* Another proof, in the same folder, that a step stands for. */
typedef struct {
    Word name;
    uint64_t checksum;
} ProofPart;

typedef struct {
    int32_t count;
    ProofPart *list; /* a step's part 1 is the first */
} ProofParts;

/* These write the steps that the claims lead to, and return false if there is no memory. The first
 * uses the oldest version that can hold them. The second uses the newest, which can be much
 * smaller, and stores the file's checksum. */
bool proof_write(Sink *out, const Claims *claims, const Steps *steps);
bool proof_write_compact(Sink *out, const Claims *claims, const Steps *steps, ProofParts parts,
                         uint64_t *checksum);

typedef struct {
    Claims claims;
    Steps steps;
    ProofParts parts;
    int32_t *lines; /* where each step is in the file; [NO_STEP] is the first claim's */
    int32_t last_line;
    uint64_t checksum; /* of what was read */
    bool has_right_checksum;
} Proof;

/* Checks the form only. Free the proof whatever the outcome. */
Status proof_read(ProofInput in, Proof *proof, Error *error);
Status proof_read_file(const char *path, Proof *proof, Error *error);
void proof_free(Proof *proof);

/* Whether the same strategies work in both. */
bool proof_same_position(const Referee *a, const Referee *b);

/* The parts that a checkpoint has too. */

void proof_put_position(ProofText *stream, const char *kind, int32_t version,
                        const Referee *position);

/* Sets the stream's version. */
Referee proof_get_position(ProofText *stream, const char *kind);

/* A step's number, and after a slash its symmetry, if it has one. */
Word proof_step_name(StepId id);
StepId proof_get_step_name(ProofText *stream, char *text, StepId least, StepId most);

/* `numbers` has an entry for each step, not 0 for those wanted. It writes them and all that they
 * lead to, and leaves in `numbers` what each is called in the file. */
void proof_put_steps(ProofText *stream, Rules rules, const Steps *steps, StepId *numbers);

/* Reads the line that begins the steps, and returns how many follow. */
StepId proof_get_step_count(ProofText *stream, size_t *reply_count);

/* Appends `count` steps to an empty list. `lines` may be NULL. */
void proof_get_steps(ProofText *stream, Rules rules, StepId count, int32_t part_count, Steps *steps,
                     int32_t *lines);

#endif
