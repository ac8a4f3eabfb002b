#include "formats/record.h"

#include "base/numbers.h"
#include "rules/notation.h"

void record_start(Record *record, const Referee *start, bool is_set_up) {
    /* Member by member, since clearing `moves` would touch pages that few games reach. */
    record->start = record->now = *start;
    record->is_set_up = is_set_up;
    record->style = STYLE_NAMES;
    record->numbering = (Numbering){0};
    record->declared = RESULT_UNKNOWN;
    record->surplus = record->line = 0;
    record->id[0] = '\0';
    record->details = (Details){0};
    record->tags.used = 0;
    tree_clear(&record->tree);
}

void record_start_empty(Record *record, Rules rules) {
    const Referee start = referee_start(rules);
    record_start(record, &start, false);
}

/* The state after some of a list's moves, kept aside until all are known to be good. */
typedef struct {
    Referee now;
    int32_t surplus;
    Numbering numbering;
} Trial;

static Status try_point(Trial *trial, Point point, Point moves[MAX_MOVES], bool is_live,
                        Error *error) {
    if (referee_is_over(&trial->now) && !is_live) {
        trial->surplus = min32(trial->surplus + 1, MAX_MOVES);
        return STATUS_OK;
    }
    if (referee_try(&trial->now, point, error) != STATUS_OK) return error->cause;
    moves[trial->now.ply - 1] = point;
    return STATUS_OK;
}

static Status try_moves(Trial *trial, MoveScanner *scanner, Record *record, bool is_live,
                        Error *error) {
    for (bool is_first = true;; is_first = false) {
        WrittenMove move;
        Point point = POINT_NONE;
        if (moves_scan(scanner, &move, error) != STATUS_OK) return error->cause;
        if (move.kind == WRITTEN_END) return STATUS_OK;
        /* A line without a number may well have been added to those with one. */
        if ((move.number.is_given || !is_first) && !referee_is_over(&trial->now) &&
            numbering_take(&trial->numbering, move.number, trial->now.ply, record_set_up(record),
                           error) != STATUS_OK)
            return error->cause;
        if (moves_resolve(trial->now.rules, &move, &point, error) != STATUS_OK ||
            try_point(trial, point, record->moves, is_live, error) != STATUS_OK)
            return error->cause;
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

static Status refuse_trial(const Trial *trial, Error *error) {
    const Status cause = error->cause;
    return error_set(error, cause, "move %d: %s", trial->now.ply + trial->surplus + 1,
                     error->message);
}

static void accept_trial(Record *record, const Trial *trial, const Source *source, int32_t line) {
    warn_of_oddities(record, trial, source, line);
    record->now = trial->now;
    record->surplus = trial->surplus;
    record->numbering = trial->numbering;
}

Status record_play(Record *record, const Source *source, int32_t line, const char *moves,
                   Error *error) {
    Trial trial = {record->now, record->surplus, record->numbering};
    MoveScanner scanner = moves_scanner(moves);
    scanner.style = record->now.ply > 0 ? record->style : STYLE_UNSETTLED;
    if (try_moves(&trial, &scanner, record, source->is_live, error) != STATUS_OK)
        return refuse_trial(&trial, error);
    accept_trial(record, &trial, source, line);
    record->style = scanner.style;
    if (scanner.result != RESULT_UNKNOWN) record->declared = scanner.result;
    return STATUS_OK;
}

Status record_play_point(Record *record, const Source *source, int32_t line, Point point,
                         Error *error) {
    Trial trial = {record->now, record->surplus, record->numbering};
    if (try_point(&trial, point, record->moves, source->is_live, error) != STATUS_OK)
        return refuse_trial(&trial, error);
    accept_trial(record, &trial, source, line);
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
    record->numbering = (Numbering){0};
    record->declared = RESULT_UNKNOWN;
    return STATUS_OK;
}

Result record_result(const Record *record) {
    if (!referee_is_over(&record->now)) return RESULT_UNKNOWN;
    if (record->now.winner == PLAYER_NONE) return RESULT_DRAW;
    return record->now.winner == PLAYER_1 ? RESULT_FIRST_WON : RESULT_SECOND_WON;
}
