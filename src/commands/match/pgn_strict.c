/* pgn_strict.c: reads the games that a match wrote, and tells a torn one from a damaged one. */
#include <string.h>

#include "base/text.h"
#include "commands/match/result_pgn.h"

#define GAME_TAG_START "[Game "

typedef struct {
    PgnGame *game;
    int32_t line;
    bool in_moves, in_comment;
} Parser;

static bool is_word(const char *text, size_t length, const char *word) {
    return strlen(word) == length && memcmp(text, word, length) == 0;
}

/* Only whole results count, so that no result cut short passes for one. */
static bool parse_result(const char *text, size_t length, Result *result) {
    for (*result = RESULT_DRAW; *result != RESULT_UNKNOWN; --*result)
        if (is_word(text, length, pgn_result_text(*result))) return true;
    return is_word(text, length, "?") || is_word(text, length, "*");
}

static Status parse_word(Parser *parser, const char *text, size_t length, Error *error) {
    PgnGame *game = parser->game;
    if (game->extent == PGN_WHOLE_GAME)
        return error_set(error, STATUS_VALUE, "'%.20s' comes after the result", text);
    if (parse_result(text, length, &game->result)) {
        game->extent = PGN_WHOLE_GAME;
        return STATUS_OK;
    }
    const size_t digits = strspn(text, "0123456789");
    const size_t number = text[digits] == '.' ? digits + strspn(text + digits, ".") : 0;
    if (number == length) return STATUS_OK;
    if (game->move_count == MAX_MOVES)
        return error_set(error, STATUS_LIMIT, "a game may have at most %d moves", MAX_MOVES);
    PgnMove *move = &game->moves[game->move_count++];
    if (length - number >= sizeof move->text)
        return error_set(error, STATUS_VALUE, "'%.20s' is not a move", text);
    *move = (PgnMove){.line = parser->line};
    memcpy(move->text, text + number, length - number);
    return STATUS_OK;
}

static Status parse_moves(Parser *parser, const char *text, Error *error) {
    parser->in_moves = true;
    while (*text != '\0') {
        const size_t length = parser->in_comment ? 0 : strcspn(text, " \t{");
        if (length > 0 && parse_word(parser, text, length, error) != STATUS_OK) return error->cause;
        if (*text == '{' || *text == '}') parser->in_comment = *text == '{';
        text += length > 0 ? length : 1;
    }
    return STATUS_OK;
}

static Status parse_line(Parser *parser, const Line *line, Error *error) {
    char *text = text_trim(line->text);
    if (*text == '\0') return STATUS_OK;
    PgnGame *game = parser->game;
    parser->line = line->number;
    if (game->extent == PGN_NO_GAME) {
        game->extent = PGN_CUT_SHORT;
        game->line = line->number;
    }
    if (*text == '[' && !parser->in_moves) return pgn_add_tag(game, text, line->number, error);
    if (game->tag_count > 0) return parse_moves(parser, text, error);
    return error_set(error, STATUS_VALUE, "a PGN game begins with a tag, not with '%.40s'", text);
}

static bool peek(LineReader *lines, Line *next) {
    size_t cursor = 0;
    return lines_peek(lines, PEEK_WAITING, &cursor, next);
}

static bool starts_with(const Line *line, const char *start) {
    return strncmp(text_skip_spaces(line->text), start, strlen(start)) == 0;
}

/* A second Game tag counts even within a comment, so that an open brace cannot hide a game. */
static bool starts_next_game(const Parser *parser, const Line *line) {
    if (parser->in_moves && !parser->in_comment) return starts_with(line, "[");
    return starts_with(line, GAME_TAG_START) && pgn_find_tag(parser->game, "Game") != NULL;
}

/* The first line of the next game is left to be read with that. */
static Status take_line(LineReader *lines, const Parser *parser, Line *line, Error *error) {
    if (!peek(lines, line) || !starts_next_game(parser, line))
        return lines_next(lines, line, error);
    error_format(error, STATUS_VALUE, "the game from line %d has no result", parser->game->line);
    error->line = line->number;
    return STATUS_VALUE;
}

Status pgn_read(LineReader *lines, PgnGame *game, Error *error) {
    Parser parser = {.game = game};
    game->extent = PGN_NO_GAME;
    game->tag_count = game->move_count = 0;
    game->tag_bytes = 0;
    while (game->extent != PGN_WHOLE_GAME) {
        Line line;
        if (take_line(lines, &parser, &line, error) != STATUS_OK) return error->cause;
        if (line.text == NULL) break;
        if (parse_line(&parser, &line, error) == STATUS_OK) continue;
        error->line = line.number;
        const bool is_torn_tag = !parser.in_moves && starts_with(&line, "[") && !peek(lines, &line);
        return is_torn_tag ? STATUS_OK : error->cause;
    }
    return STATUS_OK;
}

void pgn_skip_to_game(LineReader *lines) {
    Line line;
    Error ignored;
    while (peek(lines, &line) && !starts_with(&line, GAME_TAG_START))
        (void)lines_next(lines, &line, &ignored);
}
