#include "commands/solve/parts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "base/text.h"
#include "cli/disk.h"
#include "cli/message.h"
#include "cli/output_file.h"
#include "cli/signals.h"
#include "cli/write_lock.h"
#include "commands/solve/solve.h"
#include "rules/notation.h"

static Referee start_of(const PartFolder *parts) {
    return solution_position_at(&parts->outline->start, parts->outline->start.count);
}

static Referee position_after(const PartFolder *parts, Point reply) {
    Referee position = start_of(parts);
    referee_play(&position, reply);
    return position;
}

static Point last_move(const SolutionStart *start) {
    return start->moves[start->count - 1];
}

int32_t parts_list(const SolutionStart *start, Point replies[POINT_COUNT]) {
    const Referee position = solution_position_at(start, start->count);
    const SymmetrySet symmetries = symmetries_of(&position);
    int32_t count = 0;
    for (Point reply = 0; reply < POINT_COUNT; reply++) {
        if (!referee_is_legal(&position, reply) ||
            symmetries_least_image(symmetries, position.rules.size, reply) != reply)
            continue;
        const int32_t distance = point_distance_squared(reply, last_move(start));
        int32_t i = count++;
        for (; i > 0 && point_distance_squared(replies[i - 1], last_move(start)) < distance; i--)
            replies[i] = replies[i - 1];
        replies[i] = reply;
    }
    return count;
}

static Word file_name(const PartFolder *parts, Point reply, const char *ending) {
    Word name;
    (void)snprintf(name.text, sizeof name.text, "%s.%s",
                   notation_name(parts->outline->start.rules, reply).text, ending);
    name.text[0] = text_lower(name.text[0]);
    return name;
}

static FilePath path_of(const PartFolder *parts, Point reply, const char *ending) {
    return solve_path_in(parts->folder, file_name(parts, reply, ending).text);
}

bool parts_has_file(const PartFolder *parts, Point reply) {
    return access(path_of(parts, reply, "proof").text, F_OK) == 0;
}

/* Takes in a part that the checker has accepted. */
static bool accept(PartFolder *parts, Point reply, const Claims *claims, const Steps *steps,
                   uint64_t checksum) {
    const FilePath path = path_of(parts, reply, "proof");
    const Referee position = position_after(parts, reply);
    const Claim *claim = &claims->list[0];
    Error error;
    Status status = STATUS_OK;
    if (!proof_same_position(&position, &claims->position))
        status = error_set(&error, STATUS_VALUE, "it is a proof of another position");
    else if (claim->goal != GOAL_WIN || claim->player != position.to_move)
        status = error_set(&error, STATUS_VALUE, "it proves this reply to be a defence");
    else if (parts->outline->answers[reply] == NO_STEP)
        status = outline_add(parts->outline, reply, steps, claim->first, &error);
    if (status == STATUS_OK)
        status = verifier_note(&parts->files.verifier, checksum, claims, &error);
    if (status != STATUS_OK) return solve_fail(path.text, &error);
    parts->checksums[reply] = checksum;
    parts->plies[reply] = claim->plies;
    return true;
}

static PartReport verify_part(PartFolder *parts, Point reply) {
    const FilePath path = path_of(parts, reply, "proof");
    Proof proof;
    bool is_good = verify_read(path.text, &proof);
    if (is_good && proof.parts.count > 0) {
        message_error(path.text, 0, "a solution's part must have no parts of its own");
        is_good = false;
    }
    is_good = is_good && verify_check(&parts->files, path.text, &proof) &&
              accept(parts, reply, &proof.claims, &proof.steps, proof.checksum);
    proof_free(&proof);
    return (PartReport){is_good ? PART_PROVED : PART_FAILED, 0};
}

/* A reply far from the last move changes little, so the proof for a far one nearby is a good guide.
 * Returns that reply, or POINT_NONE, and stores how to turn it. */
static Point similar_reply(const PartFolder *parts, Point reply, Symmetry *turn) {
    enum { FAR = 4 * 4 };
    const SolutionStart *start = &parts->outline->start;
    const Referee position = start_of(parts);
    const SymmetrySet symmetries = symmetries_of(&position);
    Point replies[POINT_COUNT];
    Point nearest = POINT_NONE;
    int32_t least = INT32_MAX;
    if (point_distance_squared(reply, last_move(start)) < FAR) return POINT_NONE;
    for (int32_t i = 0, count = parts_list(start, replies); i < count; i++) {
        if (!parts_has_file(parts, replies[i])) continue;
        for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            const Point image = symmetry_apply(symmetry, position.rules.size, replies[i]);
            if ((symmetries >> symmetry & 1U) == 0 || point_distance_squared(image, reply) >= least)
                continue;
            least = point_distance_squared(image, reply);
            nearest = replies[i];
            *turn = symmetry;
        }
    }
    return nearest;
}

static bool give_guide(const PartFolder *parts, Solver *solver, Point reply) {
    const Outline *outline = parts->outline;
    const Player winner = position_after(parts, reply).to_move;
    Error error;
    Guide guide = {winner, &outline->steps, outline->answers[reply], .is_outline = true};
    Symmetry turn = 0;
    const Point similar = guide.first == NO_STEP ? similar_reply(parts, reply, &turn) : POINT_NONE;
    Proof proof = {0};
    bool is_good =
        similar == POINT_NONE || verify_read(path_of(parts, similar, "proof").text, &proof);
    if (similar != POINT_NONE)
        guide = (Guide){winner, &proof.steps, step_turned(proof.claims.list[0].first, turn), false};
    is_good =
        is_good && (solver_guide(solver, guide, &error) == STATUS_OK || solve_fail(NULL, &error));
    proof_free(&proof);
    return is_good;
}

static PartReport keep_part(PartFolder *parts, Point reply, const Solver *solver,
                            const SolveResult *result) {
    const FilePath path = path_of(parts, reply, "proof");
    OutputFile file;
    uint64_t checksum = 0;
    const bool is_good =
        output_file_open(&file, path.text) &&
        solve_finish_file(&file,
                          proof_write_compact(&(Sink){.file = file.stream}, &result->claims,
                                              solver_steps(solver), (ProofParts){0}, &checksum)) &&
        accept(parts, reply, &result->claims, solver_steps(solver), checksum);
    if (is_good) (void)unlink(path_of(parts, reply, "checkpoint").text);
    return (PartReport){is_good ? PART_PROVED : PART_FAILED, result->stats.nodes};
}

static PartReport solve_part(PartFolder *parts, Point reply) {
    const Referee position = position_after(parts, reply);
    const FilePath checkpoint = path_of(parts, reply, "checkpoint");
    SolveWatch watch = {position.rules, checkpoint.text, parts->save_every_ns,
                        .label = notation_name(position.rules, reply)};
    PartReport report = {PART_FAILED, 0};
    Error error;
    Solver *solver = solver_new(&position, parts->settings, solve_watch_hooks(&watch), &error);
    if (solver == NULL) {
        (void)solve_fail(NULL, &error);
        return report;
    }
    if (access(checkpoint.text, F_OK) == 0 ? solve_load(checkpoint.text, solver)
                                           : give_guide(parts, solver, reply)) {
        SolveResult result;
        solve_watch_start(&watch);
        Status status = solver_run(solver, false, &error);
        if (status == STATUS_OK) status = solver_result(solver, &result, &error);
        progress_clear(&watch.progress);
        if (status != STATUS_OK)
            (void)solve_fail(NULL, &error);
        else if (result.verdict != VERDICT_UNKNOWN)
            report = keep_part(parts, reply, solver, &result);
        else if (solve_save(checkpoint.text, solver) && !watch.has_failed)
            report = (PartReport){PART_OPEN, result.stats.nodes};
        if (status == STATUS_OK && result.verdict == VERDICT_UNKNOWN && result.stats.is_full)
            message_warning(checkpoint.text, 0, "this part needs a larger --hash");
    }
    solver_free(solver);
    return report;
}

/* Runs that share a folder leave alone the parts that another has begun. */
PartReport parts_prove(PartFolder *parts, Point reply) {
    char target[PATH_MAX];
    WriteLock lock = {0};
    if (disk_target(path_of(parts, reply, "proof").text, target) && !write_lock_take(&lock, target))
        return (PartReport){PART_OPEN, 0};
    const PartReport report =
        parts_has_file(parts, reply) ? verify_part(parts, reply) : solve_part(parts, reply);
    write_lock_release(&lock);
    return report;
}

static bool write_joined(const PartFolder *parts, const char *path, Steps *steps, int32_t *plies) {
    const SolutionStart *start = &parts->outline->start;
    const Referee after = start_of(parts);
    Point replies[POINT_COUNT];
    ProofPart list[POINT_COUNT];
    StepId answers[POINT_COUNT] = {NO_STEP};
    const int32_t count = parts_list(start, replies);
    *plies = 0;
    for (int32_t i = 0; i < count; i++) {
        const StepId part = steps_add(steps, (Step){.move = POINT_NONE, .part = (uint16_t)(i + 1)});
        list[i] = (ProofPart){file_name(parts, replies[i], "proof"), parts->checksums[replies[i]]};
        answers_spread(symmetries_of(&after), start->rules.size, (Reply){replies[i], part},
                       answers);
        *plies = max32(*plies, parts->plies[replies[i]] + 2);
    }
    Reply listed[POINT_COUNT];
    Claims claims = {solution_position_at(start, start->count - 1), .count = 1};
    claims.list[0] =
        (Claim){claims.position.to_move, GOAL_WIN, *plies,
                steps_add(steps, step_of_answers(last_move(start), NO_STEP, answers, listed))};
    OutputFile file;
    uint64_t checksum = 0;
    return output_file_open(&file, path) &&
           solve_finish_file(&file,
                             proof_write_compact(&(Sink){.file = file.stream}, &claims, steps,
                                                 (ProofParts){count, list}, &checksum));
}

bool parts_join(PartFolder *parts, int32_t *plies) {
    const FilePath path = solve_path_in(parts->folder, PARTS_JOINED_NAME);
    Steps steps;
    Proof proof = {0};
    bool is_good = steps_open(&steps, parts->outline->start.rules.size,
                              steps_bytes_for(POINT_COUNT, POINT_COUNT));
    if (!is_good) message_error(path.text, 0, "out of memory");
    is_good = is_good && write_joined(parts, path.text, &steps, plies) &&
              verify_read(path.text, &proof) && verify_check(&parts->files, path.text, &proof);
    proof_free(&proof);
    steps_close(&steps);
    return is_good;
}
