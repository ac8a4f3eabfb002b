#include "commands/train/training_game.h"

#include <inttypes.h>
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

void training_game_format(const TrainingGame *game, char row[TRAINING_ROW_SIZE]) {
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
    (void)snprintf(row, (size_t)(end - row), "\n");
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

static Status parse_plies(char *moves, char *entries, TrainingGame *game, Error *error) {
    Referee position = referee_start(game->rules);
    for (game->length = 0; moves != NULL && entries != NULL; game->length++) {
        if (game->length == MAX_TRAINING_PLIES)
            return error_set(error, STATUS_LIMIT, "more than %d moves", MAX_TRAINING_PLIES);
        TrainingPly *entry = &game->plies[game->length];
        Point move = POINT_NONE;
        if (notation_parse(game->rules, strsep(&moves, " "), &move, error) != STATUS_OK)
            return error->cause;
        entry->move = (int16_t)move;
        if (parse_search_entry(&position, strsep(&entries, " "), entry, error) != STATUS_OK ||
            referee_try(&position, move, error) != STATUS_OK)
            return error->cause;
    }
    if (moves == NULL && entries == NULL) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "the moves and the search's remarks differ in number");
}

Status training_game_parse(char *row, TrainingGame *game, Error *error) {
    enum { NUMBER, RULES, SIZE, RESULT, MOVES, SEARCH, COLUMNS };
    char *cells[COLUMNS];
    for (int32_t i = 0; i < COLUMNS; i++)
        cells[i] = row != NULL ? text_trim(strsep(&row, "\t")) : NULL;
    int64_t size = 0;
    if (cells[SEARCH] == NULL || row != NULL || !text_to_integer(cells[NUMBER], &game->number) ||
        !text_to_integer(cells[SIZE], &size) || game->number < 1)
        return error_set(error, STATUS_VALUE, "not a row of self-play");
    if (rules_parse(cells[RULES], size, "free", &game->rules, error) != STATUS_OK)
        return error->cause;
    for (game->winner = PLAYER_1; game->winner <= PLAYER_NONE; game->winner++)
        if (strcmp(cells[RESULT], results[game->winner]) == 0)
            return parse_plies(cells[MOVES], cells[SEARCH], game, error);
    return error_set(error, STATUS_VALUE, "unknown result '%.20s'", cells[RESULT]);
}
