#include "commands/train/training_game.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/text/clean.h"
#include "rules/notation.h"

static const char *const results[] = {
    [PLAYER_1] = "1-0", [PLAYER_2] = "0-1", [PLAYER_NONE] = "draw"};

/* A remark is "-" in the opening, the score alone if the search's move was played, or "K9:score".
 */
static int format_search_entry(char *text, size_t room, Rules rules, TrainingPly entry) {
    if (entry.best == POINT_NONE) return snprintf(text, room, "-");
    if (entry.best == entry.move) return snprintf(text, room, "%d", entry.score);
    return snprintf(text, room, "%s:%d", notation_name(rules, entry.best).text, entry.score);
}

/* As "12+K9+L8=M7:-153". */
static int format_branch(char *text, size_t room, Rules rules, const Branch *branch) {
    int used = snprintf(text, room, "%d", branch->ply);
    for (int32_t i = 0; i < branch->length; i++)
        used += snprintf(text + used, room - (size_t)used, "+%s",
                         notation_name(rules, branch->moves[i]).text);
    return used + snprintf(text + used, room - (size_t)used, "=%s:%d",
                           notation_name(rules, branch->best).text, branch->score);
}

void training_game_format(const TrainingGame *game, bool has_branches,
                          char row[TRAINING_ROW_SIZE]) {
    const char *end = row + TRAINING_ROW_SIZE;
    row += snprintf(row, TRAINING_ROW_SIZE, "%" PRId64 "\t%s\t%d\t%s", game->number,
                    rules_variant(game->rules)->name, game->rules.size, results[game->winner]);
    for (int32_t i = 0; i < game->length; i++)
        row += snprintf(row, (size_t)(end - row), "%c%s", i == 0 ? '\t' : ' ',
                        notation_name(game->rules, game->plies[i].move).text);
    for (int32_t i = 0; i < game->length; i++) {
        *row++ = i == 0 ? '\t' : ' ';
        row += format_search_entry(row, (size_t)(end - row), game->rules, game->plies[i]);
    }
    for (int32_t i = 0; i < game->branch_count && has_branches; i++) {
        *row++ = i == 0 ? '\t' : ' ';
        row += format_branch(row, (size_t)(end - row), game->rules, &game->branches[i]);
    }
    (void)snprintf(row, (size_t)(end - row),
                   has_branches && game->branch_count == 0 ? "\t-\n" : "\n");
}

static Status parse_search_entry(const Referee *position, char *text, TrainingPly *entry,
                                 Error *error) {
    entry->best = POINT_NONE;
    entry->score = 0;
    if (strcmp(text, "-") == 0) return STATUS_OK;
    Point best = entry->move;
    char *colon = strchr(text, ':');
    if (colon != NULL) {
        *colon = '\0';
        if (notation_parse(position->rules, text, &best, error) != STATUS_OK) return error->cause;
        if (referee_stone(position, best) != PLAYER_NONE)
            return error_set(error, STATUS_OCCUPIED, "move %d: the search's %s is occupied",
                             position->ply + 1, text);
        text = colon + 1;
    }
    int64_t score = 0;
    if (!text_to_integer(text, &score) || score < -SCORE_WIN || score > SCORE_WIN)
        return error_set(error, STATUS_VALUE, "move %d: '%.20s' is no score", position->ply + 1,
                         text);
    entry->best = (int16_t)best;
    entry->score = (int16_t)score;
    return STATUS_OK;
}

static Status parse_branch(Referee position, char *text, Branch *branch, Error *error) {
    char *moves = strsep(&text, "=");
    *branch = (Branch){.ply = (int16_t)position.ply};
    if (text == NULL || strchr(text, ':') == NULL)
        return error_set(error, STATUS_VALUE, "it lacks the search's move and score");
    while (moves != NULL) {
        Point move = POINT_NONE;
        if (branch->length == MAX_BRANCH_PLIES)
            return error_set(error, STATUS_LIMIT, "more than %d moves", MAX_BRANCH_PLIES);
        if (notation_parse(position.rules, strsep(&moves, "+"), &move, error) != STATUS_OK ||
            referee_try(&position, move, error) != STATUS_OK)
            return error->cause;
        branch->moves[branch->length++] = (int16_t)move;
    }
    TrainingPly entry = {.move = POINT_NONE};
    if (referee_is_over(&position)) return error_set(error, STATUS_VALUE, "it ends the game");
    if (parse_search_entry(&position, text, &entry, error) != STATUS_OK) return error->cause;
    branch->best = entry.best;
    branch->score = entry.score;
    return STATUS_OK;
}

/* Takes from the start of `*text` the branches that leave the game at the position. */
static Status parse_branches(const Referee *position, char **text, TrainingGame *game,
                             Error *error) {
    char start[16];
    const size_t length = (size_t)snprintf(start, sizeof start, "%d+", position->ply);
    while (*text != NULL && strncmp(*text, start, length) == 0) {
        if (game->branch_count == MAX_BRANCHES)
            return error_set(error, STATUS_LIMIT, "more than %d branches", MAX_BRANCHES);
        Error cause;
        if (parse_branch(*position, strsep(text, " ") + length,
                         &game->branches[game->branch_count++], &cause) != STATUS_OK)
            return error_set(error, cause.cause, "branch %d: %.150s", game->branch_count,
                             cause.message);
    }
    return STATUS_OK;
}

static Status parse_plies(char *moves, char *entries, char *branches, TrainingGame *game,
                          Error *error) {
    Referee position = referee_start(game->rules);
    game->branch_count = 0;
    if (branches != NULL && strcmp(branches, "-") == 0) branches = NULL;
    for (game->length = 0; moves != NULL && entries != NULL; game->length++) {
        if (game->length == MAX_TRAINING_PLIES)
            return error_set(error, STATUS_LIMIT, "more than %d moves", MAX_TRAINING_PLIES);
        TrainingPly *entry = &game->plies[game->length];
        Point move = POINT_NONE;
        if (notation_parse(game->rules, strsep(&moves, " "), &move, error) != STATUS_OK)
            return error->cause;
        entry->move = (int16_t)move;
        if (parse_search_entry(&position, strsep(&entries, " "), entry, error) != STATUS_OK ||
            (branches != NULL && parse_branches(&position, &branches, game, error) != STATUS_OK) ||
            referee_try(&position, move, error) != STATUS_OK)
            return error->cause;
    }
    if (moves != NULL || entries != NULL)
        return error_set(error, STATUS_VALUE,
                         "the moves and the search's remarks differ in number");
    if (branches == NULL) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "branch %d: out of order, or not from a move of the game",
                     game->branch_count + 1);
}

Status training_game_parse(char *row, bool has_branches, TrainingGame *game, Error *error) {
    enum { NUMBER, RULES, SIZE, RESULT, MOVES, SEARCH, BRANCHES, COLUMNS };
    const int32_t last = has_branches ? BRANCHES : SEARCH;
    char *cells[COLUMNS] = {NULL};
    for (int32_t i = 0; i <= last; i++)
        cells[i] = row != NULL ? text_trim(strsep(&row, "\t")) : NULL;
    int64_t size = 0;
    if (cells[last] == NULL || row != NULL || !text_to_integer(cells[NUMBER], &game->number) ||
        !text_to_integer(cells[SIZE], &size) || game->number < 1)
        return error_set(error, STATUS_VALUE, "not a row of self-play");
    if (rules_parse(cells[RULES], size, "free", &game->rules, error) != STATUS_OK)
        return error->cause;
    for (game->winner = PLAYER_1; game->winner <= PLAYER_NONE; game->winner++)
        if (strcmp(cells[RESULT], results[game->winner]) == 0)
            return parse_plies(cells[MOVES], cells[SEARCH], cells[BRANCHES], game, error);
    return error_set(error, STATUS_VALUE, "unknown result '%.20s'", cells[RESULT]);
}
