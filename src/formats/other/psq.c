/* psq.c: games saved by Piskvork and by the Gomocup's judge.
 *
 * A header gives the size, and then each line a move, counted from 1 at the top left. The trailer
 * may have two names, a status, and the Gomocup's "result,league". */
#include "formats/other/psq.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/text.h"
#include "formats/format.h"
#include "formats/tags.h"

enum { TRAILER_LINES = 4, TRAILER_WIDTH = 512 };

typedef struct {
    int32_t column, row, line;
} PsqMove;

/* The league, which names the rules, comes last; so a game is gathered before it is played. */
typedef struct {
    int32_t line, size;
    bool is_begun_by_second; /* of the two names */
    int32_t move_count, trailer_count;
    int32_t trailer_line;
    char trailer[TRAILER_LINES][TRAILER_WIDTH];
    PsqMove moves[MAX_MOVES];
} PsqGame;

typedef struct {
    int32_t count;
    PsqGame game;
} Psq;

/* Spreadsheets add quotes and empty cells. */
static const char padding[] = " \t,;\"\x1A";

bool psq_is_header(const char *text) {
    text += strspn(text, padding);
    const size_t length = strlen(PSQ_MAGIC);
    return strncasecmp(text, PSQ_MAGIC, length) == 0 &&
           text_is_digit(*text_skip_spaces(text + length));
}

/* How many integers the line holds, if it holds nothing else. The first two go in `numbers`. */
static int32_t count_numbers(const char *text, int32_t numbers[2]) {
    for (int32_t count = 0;; count++) {
        text += strspn(text, padding);
        if (*text == '\0') return count;
        if (!text_is_digit(text[*text == '-'])) return 0;
        char *end = NULL;
        const long number = strtol(text, &end, 10);
        if (*end != '\0' && !text_is_one_of(*end, padding)) return 0;
        if (count < 2) numbers[count] = (int32_t)max64(min64(number, INT32_MAX), INT32_MIN);
        text = end;
    }
}

static bool is_blank(const char *text) {
    return text[strspn(text, padding)] == '\0' || *text_skip_spaces(text) == '#';
}

bool psq_can_hold_name(const char *name) {
    char plain[TRAILER_WIDTH];
    int32_t numbers[2];
    (void)snprintf(plain, sizeof plain, "%s", name);
    clean_simplify(plain);
    return count_numbers(plain, numbers) < 2 && !psq_is_header(name) && !is_blank(plain) &&
           !text_is_one_of(name[0], padding) && !text_is_one_of(name[strlen(name) - 1], padding);
}

static bool recognises(Source *source) {
    for (Peek peek = {.lines = &source->lines}; peek_next(&peek);)
        if (psq_is_header(peek.line.text)) return true;
    return false;
}

/* ---- Gathering ---- */

/* "Piskvorky 15x15, 11:11, 0" */
static Status take_header(PsqGame *game, char *text, Error *error) {
    clean_simplify(text);
    char *size = text + strspn(text, padding) + strlen(PSQ_MAGIC);
    const char *players = strchr(size, ':');
    if (players != NULL) {
        players += strcspn(players, ",;\t");
        game->is_begun_by_second = players[strspn(players, padding)] == '1';
    }
    size[strcspn(size, ",;\t\"")] = '\0';
    return source_parse_size(text_trim(size), &game->size, error);
}

static Status refuse_trailer(const PsqGame *game, Error *error) {
    error_format(error, STATUS_VALUE, "move %d: '%.40s' is not a move; write one as 8,8,0",
                 game->move_count + 1, game->trailer[0]);
    error->line = game->trailer_line;
    return STATUS_VALUE;
}

static void keep_trailer_line(PsqGame *game, const char *text) {
    text += strspn(text, padding);
    size_t length = strnlen(text, TRAILER_WIDTH - 1);
    while (length > 0 && text_is_one_of(text[length - 1], padding))
        length--;
    memcpy(game->trailer[game->trailer_count++], text, length);
}

static Status take_line(PsqGame *game, Line line, Error *error) {
    char plain[TRAILER_WIDTH];
    int32_t numbers[2];
    (void)snprintf(plain, sizeof plain, "%s", line.text);
    clean_simplify(plain);
    if (count_numbers(plain, numbers) < 2) {
        if (game->trailer_count == 0) game->trailer_line = line.number;
        if (game->trailer_count < TRAILER_LINES && !is_blank(plain))
            keep_trailer_line(game, line.text);
        return STATUS_OK;
    }
    if (game->trailer_count > 0) return refuse_trailer(game, error);
    if (game->move_count == MAX_MOVES)
        return error_set(error, STATUS_LIMIT, "a game may have at most %d moves", MAX_MOVES);
    game->moves[game->move_count++] = (PsqMove){numbers[0], numbers[1], line.number};
    return STATUS_OK;
}

static bool is_at_next_game(LineReader *lines) {
    size_t cursor = 0;
    Line line;
    return lines_peek(lines, PEEK_WAITING, &cursor, &line) && psq_is_header(line.text);
}

/* Takes all of the game's lines, even after a fault. Leaves game->line 0 if there is no game. */
static Status gather(Source *source, PsqGame *game, Error *error) {
    Status status = STATUS_OK;
    memset(game, 0, offsetof(PsqGame, moves));
    while (game->line == 0 || !is_at_next_game(&source->lines)) {
        Line line;
        Error later;
        Error *fault = status == STATUS_OK ? error : &later;
        if (lines_next(&source->lines, &line, fault) != STATUS_OK) {
            status = error->cause;
            if (line.text != NULL) continue;
        }
        if (line.text == NULL) break;
        if (status != STATUS_OK) {
            game->line = max32(game->line, 1);
        } else if (game->line > 0) {
            status = take_line(game, line, error);
        } else if (psq_is_header(line.text)) {
            game->line = line.number;
            status = take_header(game, line.text, error);
        } else if (!is_blank(line.text)) {
            source_warn(source, line.number, "skipping '%.60s' above the header", line.text);
        }
        if (status != STATUS_OK && error->line == 0) error->line = line.number;
    }
    return status;
}

/* ---- The trailer ---- */

typedef struct {
    bool has_names;
    const char *league; /* or NULL */
    bool is_draw;
} Trailer;

static Status parse_trailer(const PsqGame *game, Trailer *trailer, Error *error) {
    int32_t numbers[2];
    const bool starts_with_status = count_numbers(game->trailer[0], numbers) == 1;
    *trailer = (Trailer){.has_names = count_numbers(game->trailer[2], numbers) == 1};
    if (game->trailer_count == 2 && !starts_with_status)
        trailer->has_names = count_numbers(game->trailer[1], numbers) == 0;
    if (game->trailer_count > 0 && !trailer->has_names && !starts_with_status)
        return refuse_trailer(game, error);
    const char *last = game->trailer[trailer->has_names ? 3 : 1];
    if (text_is_digit(last[0]) && text_is_one_of(last[1], padding)) {
        trailer->league = last + 1 + strspn(last + 1, padding);
        trailer->is_draw = last[0] == '0';
    }
    return STATUS_OK;
}

static const char *league_rules(const char *league) {
    static const char *const leagues[][2] = {
        {"standard", "gomoku-exact"}, {"renju", "renju"}, {"caro", "caro"}};
    for (size_t i = 0; league != NULL && i < COUNT_OF(leagues); i++)
        if (strncasecmp(league, leagues[i][0], strlen(leagues[i][0])) == 0) return leagues[i][1];
    return "gomoku";
}

/* The league's line counts the winner within the pairing. Only a name such as 0_10_4_1.psq gives
 * its colour, which matters after a timeout or a foul. */
static Result league_result(const Source *source, const Trailer *trailer) {
    if (trailer->league == NULL) return RESULT_UNKNOWN;
    if (trailer->is_draw) return RESULT_DRAW;
    const char *name = source_file_name(source);
    const size_t length = strspn(name, "0123456789_");
    if (length < 2 || name[length - 2] != '_' || strcasecmp(name + length, ".psq") != 0)
        return RESULT_UNKNOWN;
    const char winner = name[length - 1];
    return winner == '1' ? RESULT_FIRST_WON : winner == '2' ? RESULT_SECOND_WON : RESULT_UNKNOWN;
}

static Status take_details(const Source *source, const PsqGame *game, const Trailer *trailer,
                           Record *record, Error *error) {
    const Tag tags[] = {
        {TAG_NAME_1, trailer->has_names ? game->trailer[game->is_begun_by_second] : ""},
        {TAG_NAME_2, trailer->has_names ? game->trailer[!game->is_begun_by_second] : ""},
        {"Event", trailer->league != NULL ? trailer->league : ""},
    };
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        if (tags_take(record, source, game->trailer_line, tags[i], error) != STATUS_OK)
            return error->cause;
    const Result result = league_result(source, trailer);
    if (result != RESULT_UNKNOWN) record->declared = result;
    return STATUS_OK;
}

/* ---- Playing ---- */

static Status play(const Source *source, PsqMove move, Record *record, Error *error) {
    const int32_t size = record->game.start.rules.size;
    if (move.column < 1 || move.row < 1 || move.column > size || move.row > size)
        return error_set(
            error, STATUS_OFF_BOARD, "move %d: %d,%d is off the %dx%d board, which counts from 1",
            record->game.now.ply + record->surplus + 1, move.column, move.row, size, size);
    const Point point = point_at(move.column - 1, size - move.row);
    const Status status = record_play_point(record, source, move.line, point, error);
    if (status != STATUS_OCCUPIED || source->forced.rules != NULL) return status;
    return error_set(error, status, "%s; if this is Pente, name the rules with --rules",
                     error->message);
}

/* The Gomocup's judge records the illegal move by which an engine lost. */
static Status play_all(const Source *source, const PsqGame *game, const Trailer *trailer,
                       Record *record, Error *error) {
    for (int32_t i = 0; i < game->move_count; i++) {
        const PsqMove move = game->moves[i];
        if (play(source, move, record, error) == STATUS_OK) continue;
        error->line = move.line;
        if (trailer->league == NULL || i + 1 < game->move_count) return error->cause;
        source_warn(source, move.line, "leaving out the illegal last move %d,%d", move.column,
                    move.row);
        record->declared =
            record->game.now.to_move == PLAYER_1 ? RESULT_SECOND_WON : RESULT_FIRST_WON;
    }
    return STATUS_OK;
}

static Status read_game(Source *source, void *state, Record *record, bool *found, Error *error) {
    Psq *psq = state;
    const PsqGame *game = &psq->game;
    Trailer trailer;
    Rules rules;
    psq->count = min32(psq->count + 1, 2);
    if (gather(source, &psq->game, error) != STATUS_OK) return error->cause;
    if (game->line == 0) return STATUS_OK;
    if (parse_trailer(game, &trailer, error) != STATUS_OK ||
        source_rules(source, (RuleChoice){league_rules(trailer.league), NULL, game->size}, &rules,
                     error) != STATUS_OK)
        return error->cause;
    record_start_empty(record, rules);
    if (play_all(source, game, &trailer, record, error) != STATUS_OK ||
        take_details(source, game, &trailer, record, error) != STATUS_OK)
        return error->cause;
    record->line = psq->count > 1 || is_at_next_game(&source->lines) ? game->line : 0;
    *found = true;
    return STATUS_OK;
}

const Format psq_format = {.recognises = recognises, .state_size = sizeof(Psq), .read = read_game};

void write_psq(Writer *writer, const Record *record) {
    const int32_t size = record->game.start.rules.size;
    const char(*names)[RECORD_NAME_SIZE] = record->details.names;
    sink_format(&writer->out, PSQ_MAGIC " %dx%d, 0:0, 0\n", size, size);
    for (int32_t i = 0; i < record->game.now.ply; i++)
        sink_format(&writer->out, "%d,%d,0\n", point_x(game_move(&record->game, i)) + 1,
                    size - point_y(game_move(&record->game, i)));
    if (names[PLAYER_1][0] != '\0' || names[PLAYER_2][0] != '\0')
        for (Player player = PLAYER_1; player <= PLAYER_2; player++)
            sink_format(&writer->out, "%s\n",
                        psq_can_hold_name(names[player]) ? names[player] : "?");
    sink_text(&writer->out, "-1\n");
}
