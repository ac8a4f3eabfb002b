#include "commands/match/result_pgn.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "players/spec.h"
#include "rules/notation.h"

/* Years of time, and more nodes than any game has. */
static const int64_t max_effort = INT64_C(1) << 56;

struct ScoresheetReader {
    LineReader lines;
    bool has_seen_tags;
    bool is_lost; /* a failure left it in the middle of a game */
    PgnGame pgn;
    MatchLabel match;
    Scoresheet sheet;
    Error failure; /* the first among a game's tags, so that reading them needs only one check */
};

static bool has_failed(const ScoresheetReader *reader) {
    return reader->failure.cause != STATUS_OK;
}

static void refuse_tag(ScoresheetReader *reader, const char *name) {
    if (has_failed(reader)) return;
    const PgnTag *tag = pgn_find_tag(&reader->pgn, name);
    if (tag == NULL)
        error_format(&reader->failure, STATUS_VALUE,
                     "the game has no %s tag, so `pentad match` did not write it", name);
    else
        error_format(&reader->failure, STATUS_VALUE, "the %s tag cannot be '%.80s'", name,
                     tag->value);
    reader->failure.line = tag != NULL ? tag->line : reader->pgn.line;
}

static const char *read_text(ScoresheetReader *reader, const char *name) {
    const PgnTag *tag = pgn_find_tag(&reader->pgn, name);
    if (tag == NULL) refuse_tag(reader, name);
    return tag != NULL ? tag->value : "";
}

/* The number that follows the first `lead` in the tag's value; `min` after a failure. */
static int64_t read_number(ScoresheetReader *reader, const char *name, const char *lead,
                           int64_t min, int64_t max) {
    const char *start = strstr(read_text(reader, name), lead);
    if (start != NULL) {
        char *end = NULL;
        start += strlen(lead);
        const int64_t number = strtoll(start, &end, 10);
        if (end > start && strchr(" .", *end) && number >= min && number <= max) return number;
    }
    refuse_tag(reader, name);
    return min;
}

static int32_t read_count(ScoresheetReader *reader, const char *name, const char *lead, int32_t min,
                          int32_t max) {
    return (int32_t)read_number(reader, name, lead, min, max);
}

static void read_format(ScoresheetReader *reader) {
    if (read_count(reader, PGN_FORMAT_TAG, "", 1, INT32_MAX) <= PGN_FORMAT) return;
    error_format(&reader->failure, STATUS_VALUE, "the game is from a newer version of Pentad");
}

static void read_match(ScoresheetReader *reader) {
    MatchLabel *match = &reader->match;
    match->schedule = (Schedule){
        .player_count = read_count(reader, "Match", "players=", 2, MAX_CONTESTANTS),
        .games_each = read_count(reader, "Match", "games=", 1, SCHEDULE_MAX_GAMES),
        .shard_count = read_count(reader, "Match", "/", 1, SCHEDULE_MAX_SHARDS),
    };
    const char *id = strstr(read_text(reader, "Match"), "id=");
    if (id == NULL || schedule_total(&match->schedule) > SCHEDULE_MAX_GAMES)
        refuse_tag(reader, "Match");
    else
        match->id = strtoull(id + strlen("id="), NULL, 16);
    snprintf(match->settings, sizeof match->settings, "%s", read_text(reader, "Match Settings"));

    const PgnTag *test = pgn_find_tag(&reader->pgn, "Match SPRT");
    Error unused;
    match->has_sprt = test != NULL;
    if (test != NULL && sprt_parse(test->value, &match->sprt, &unused) != STATUS_OK)
        refuse_tag(reader, "Match SPRT");
}

static void read_round(ScoresheetReader *reader) {
    const int32_t pair = read_count(reader, "Round", "", 1, SCHEDULE_MAX_GAMES) - 1;
    reader->sheet.number = 2 * pair + read_count(reader, "Round", ".", 1, 2) - 1;
    if (!schedule_has(&reader->match.schedule, reader->sheet.number)) refuse_tag(reader, "Round");
}

static Effort read_effort(ScoresheetReader *reader, const char *name) {
    const bool has_nodes = strstr(read_text(reader, name), "nodes=") != NULL;
    return (Effort){
        .moves = read_number(reader, name, "moves=", 0, MAX_MOVES),
        .wall_ns = read_number(reader, name, "wall_ns=", 0, max_effort),
        .cpu_ns = read_number(reader, name, "cpu_ns=", 0, max_effort),
        .nodes = has_nodes ? read_number(reader, name, "nodes=", 0, max_effort) : NODES_UNKNOWN,
    };
}

static void read_sides(ScoresheetReader *reader) {
    static const struct {
        const char *name, *settings, *effort;
    } tags[PLAYER_COUNT] = {{"Player 1 Name", "Player 1 Settings", "Player 1 Effort"},
                            {"Player 2 Name", "Player 2 Settings", "Player 2 Effort"}};
    Scoresheet *sheet = &reader->sheet;
    const PgnTag *swapped = pgn_find_tag(&reader->pgn, "Player's Swapped?");
    sheet->is_swapped = swapped != NULL && text_same_name(swapped->value, "yes");
    int32_t players[PLAYER_COUNT];
    schedule_players(&reader->match.schedule, sheet->number, players);
    for (size_t i = 0; i < PLAYER_COUNT; i++)
        sheet->sides[i] = (ScoresheetSide){
            .number = players[i ^ sheet->is_swapped],
            .name = read_text(reader, tags[i].name),
            .settings = read_text(reader, tags[i].settings),
            .effort = read_effort(reader, tags[i].effort),
        };
    if (strcmp(sheet->sides[PLAYER_1].name, sheet->sides[PLAYER_2].name) == 0)
        refuse_tag(reader, tags[PLAYER_2].name);
}

static void read_result(ScoresheetReader *reader) {
    Scoresheet *sheet = &reader->sheet;
    const Result result = reader->pgn.result;
    if (result == RESULT_UNKNOWN ||
        strcmp(read_text(reader, "Result"), pgn_result_text(result)) != 0)
        refuse_tag(reader, "Result");
    sheet->winner = result == RESULT_FIRST_WON    ? PLAYER_1
                    : result == RESULT_SECOND_WON ? PLAYER_2
                                                  : PLAYER_NONE;
    const char *name = read_text(reader, "Termination");
    if (strncmp(name, FORFEIT_PREFIX, strlen(FORFEIT_PREFIX)) == 0) name += strlen(FORFEIT_PREFIX);
    for (sheet->termination = 0; sheet->termination <= TERMINATION_ILLEGAL_MOVE;
         sheet->termination++)
        if (text_same_name(name, termination_name(sheet->termination))) return;
    refuse_tag(reader, "Termination");
}

static bool agrees_with_board(const Scoresheet *sheet, const Referee *referee) {
    if (termination_is_forfeit(sheet->termination))
        return !referee_is_over(referee) && sheet->winner != PLAYER_NONE;
    return sheet->termination == termination_of_ending(referee->ending) &&
           sheet->winner == referee->winner;
}

static Status replay(const PgnGame *pgn, Scoresheet *sheet, Error *error) {
    Referee referee = referee_start(sheet->rules);
    sheet->move_count = pgn->move_count;
    for (int32_t i = 0; i < pgn->move_count; i++) {
        const PgnMove *move = &pgn->moves[i];
        if (notation_parse(sheet->rules, move->text, &sheet->moves[i], error) == STATUS_OK &&
            referee_try(&referee, sheet->moves[i], error) == STATUS_OK)
            continue;
        error_format(error, error->cause, "move %d: %s", i + 1, error->message);
        error->line = move->line;
        return error->cause;
    }
    if (agrees_with_board(sheet, &referee)) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "the moves do not end as the tags say (%s, %s)",
                     pgn_result_text(pgn->result), termination_name(sheet->termination));
}

static Status interpret(ScoresheetReader *reader, Error *error) {
    Scoresheet *sheet = &reader->sheet;
    sheet->match = &reader->match;
    reader->failure = (Error){0};
    read_format(reader);
    read_match(reader);
    read_round(reader);
    read_sides(reader);
    read_result(reader);
    sheet->given_count = read_count(reader, "Given Moves", "", 0, reader->pgn.move_count);
    const char *rules = read_text(reader, "Rules");
    const char *opening = read_text(reader, "Opening");
    const int32_t size = read_count(reader, "Size", "", MIN_SIZE, MAX_SIZE);
    if (has_failed(reader)) {
        *error = reader->failure;
        return error->cause;
    }
    if (rules_parse(rules, size, opening, &sheet->rules, error) != STATUS_OK) return error->cause;
    return replay(&reader->pgn, sheet, error);
}

ScoresheetReader *scoresheet_reader_new(int fd) {
    ScoresheetReader *reader = calloc(1, sizeof *reader);
    if (reader != NULL) reader->lines = lines_from_fd(fd);
    return reader;
}

void scoresheet_reader_free(ScoresheetReader *reader) {
    lines_free(&reader->lines);
    free(reader);
}

Status scoresheet_read(ScoresheetReader *reader, const Scoresheet **sheet, Error *error) {
    *sheet = NULL;
    if (reader->is_lost && !reader->has_seen_tags) return STATUS_OK; /* it is not PGN at all */
    if (reader->is_lost) pgn_skip_to_game(&reader->lines);
    reader->is_lost = pgn_read(&reader->lines, &reader->pgn, error) != STATUS_OK;
    reader->has_seen_tags |= reader->pgn.tag_count > 0;
    if (reader->is_lost) return error->cause;
    if (reader->pgn.extent != PGN_WHOLE_GAME) return STATUS_OK;
    if (interpret(reader, error) == STATUS_OK) {
        *sheet = &reader->sheet;
        return STATUS_OK;
    }
    if (error->line == 0) error->line = reader->pgn.line;
    return error->cause;
}

int32_t scoresheet_reader_line(const ScoresheetReader *reader) {
    return reader->pgn.line;
}

bool scoresheet_reader_is_torn(const ScoresheetReader *reader) {
    return !reader->is_lost && reader->pgn.extent == PGN_CUT_SHORT;
}
