#include "formats/record.h"

#include "base/numbers.h"
#include "rules/notation.h"

void record_start(Record *record, const Referee *start, bool is_set_up) {
    /* Member by member, since clearing `moves` would touch pages that few games reach. */
    record->start = record->now = *start;
    record->is_set_up = is_set_up;
    record->declared = RESULT_UNKNOWN;
    record->surplus = record->line = 0;
    record->id[0] = '\0';
    record->details = (Details){0};
    record->tags.used = 0;
    tree_clear(&record->tree);
}

/* The state after some of a list's moves, kept aside until all are known to be good. */
typedef struct {
    Referee now;
    int32_t surplus;
    MoveScanner scanner;
} Trial;

static Status try_moves(Trial *trial, Point moves[MAX_MOVES], bool is_live, Error *error) {
    for (;;) {
        WrittenMove move;
        Point point = POINT_NONE;
        if (moves_scan(&trial->scanner, &move, error) != STATUS_OK) return error->cause;
        if (move.kind == WRITTEN_END) return STATUS_OK;
        if (moves_resolve(trial->now.rules, &move, &point, error) != STATUS_OK) return error->cause;
        if (referee_is_over(&trial->now) && !is_live) {
            trial->surplus = min32(trial->surplus + 1, MAX_MOVES);
            continue;
        }
        if (referee_try(&trial->now, point, error) != STATUS_OK) return error->cause;
        moves[trial->now.ply - 1] = point;
    }
}

static void warn_of_oddities(const Record *record, const Trial *trial, const Source *source,
                             int32_t line) {
    const Rules rules = record->now.rules;
    for (int32_t ply = record->now.ply; ply < min32(trial->now.ply, OPENING_PLIES); ply++)
        if (rules_opening_bars(rules, ply, record->moves[ply]))
            source_warn(source, line, "move %d: %s breaks the %s opening rule", ply + 1,
                        notation_name(rules, record->moves[ply]).text, opening_name(rules.opening));
    if (record->surplus == 0 && trial->surplus > 0)
        source_warn(source, line, "move %d comes after the end of the game; keeping %d moves",
                    trial->now.ply + 1, trial->now.ply);
}

Status record_play(Record *record, const Source *source, int32_t line, const char *moves,
                   Error *error) {
    Trial trial = {record->now, record->surplus, moves_scanner(moves)};
    const Status status = try_moves(&trial, record->moves, source->is_live, error);
    if (status != STATUS_OK)
        return error_set(error, status, "move %d: %s", trial.now.ply + trial.surplus + 1,
                         error->message);
    warn_of_oddities(record, &trial, source, line);
    record->now = trial.now;
    record->surplus = trial.surplus;
    if (trial.scanner.result != RESULT_UNKNOWN) record->declared = trial.scanner.result;
    return STATUS_OK;
}

Status record_undo(Record *record, Error *error) {
    if (record->surplus > 0) {
        record->surplus--;
        return STATUS_OK;
    }
    if (record->now.ply == 0)
        return error_set(error, STATUS_VALUE, "there is no move to take back");
    const int32_t kept = record->now.ply - 1;
    record->now = record->start;
    for (int32_t i = 0; i < kept; i++)
        referee_play(&record->now, record->moves[i]);
    record->declared = RESULT_UNKNOWN;
    return STATUS_OK;
}

Result record_result(const Record *record) {
    if (!referee_is_over(&record->now)) return RESULT_UNKNOWN;
    if (record->now.winner == PLAYER_NONE) return RESULT_DRAW;
    return record->now.winner == PLAYER_1 ? RESULT_FIRST_WON : RESULT_SECOND_WON;
}
