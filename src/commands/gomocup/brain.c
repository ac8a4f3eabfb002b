#include "commands/gomocup/brain.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "commands/gomocup/lines.h"
#include "commands/gomocup/position.h"
#include "commands/gomocup/search.h"
#include "formats/text/clean.h"

typedef struct {
    Info *info;
    Manager manager;
    Position position;
    Position pending; /* what a command works on; it becomes the position if the command succeeds */
    bool has_ended;
    Error read_failure;
} Brain;

/* ---- Reading ---- */

/* Takes the next line that is not blank, or sets `has_ended` and `*text` to NULL. A line that is
 * not text is an error, and reading may go on. */
static Status next_line(Brain *brain, char **text, Error *error) {
    do {
        Line line;
        const Status status = lines_next(brain->manager.in, &line, error);
        if (status != STATUS_OK && line.text != NULL) return status;
        if (status != STATUS_OK) brain->read_failure = *error;
        if (line.text != NULL) clean_simplify(line.text);
        *text = line.text != NULL ? text_trim(line.text) : NULL;
    } while (*text != NULL && **text == '\0');

    if (*text != NULL && line_starts_with(*text, "END")) *text = NULL;
    brain->has_ended = *text == NULL;
    return STATUS_OK;
}

typedef enum { FIELDS_POINT = 2, FIELDS_POINT_AND_OWNER = 3 } BoardFields;

static Status read_stone(Position *position, const char *text, BoardFields fields, Error *error) {
    enum { CONTINUOUS_GAME_MARK = 3 };
    int32_t numbers[FIELDS_POINT_AND_OWNER] = {0, 0, OWNER_BRAIN};
    if (line_numbers(text, numbers, (int32_t)fields) != (int32_t)fields)
        return error_set(error, STATUS_VALUE, "'%.40s' is neither DONE nor a stone such as %s",
                         text, fields == FIELDS_POINT ? "7,7" : "7,7,1");
    if (numbers[2] == CONTINUOUS_GAME_MARK)
        return error_set(error, STATUS_VALUE, "continuous games are not supported");
    if (numbers[2] != OWNER_BRAIN && numbers[2] != OWNER_OPPONENT)
        return error_set(error, STATUS_VALUE, "the last field of '%.40s' must be 1 or 2", text);
    return position_add(position, (PentadPoint){numbers[0], numbers[1]}, (Owner)numbers[2], error);
}

static Status require_board(const Brain *brain, Error *error) {
    if (brain->position.size > 0) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "there is no board yet: send START first");
}

/* Reads on to DONE after a bad line, so that the list gets one reply however wrong it is. */
static Status read_stones(Brain *brain, BoardFields fields, Error *error) {
    Status status = require_board(brain, error);
    brain->pending.count = 0;
    for (;;) {
        Error later;
        Error *fault = status == STATUS_OK ? error : &later;
        char *text = NULL;
        if (next_line(brain, &text, fault) != STATUS_OK)
            status = error->cause;
        else if (text == NULL)
            return error_set(error, STATUS_VALUE, "the list of stones has no DONE");
        else if (line_starts_with(text, "DONE"))
            return status;
        else if (status == STATUS_OK)
            status = read_stone(&brain->pending, text, fields, error);
    }
}

/* ---- From the pending board to a reply ---- */

static Status pending_game(const Brain *brain, Owner mover, PentadGame **game, Error *error) {
    const Info *info = brain->info;
    const char *opening = info->opening[0] != '\0' ? info->opening : NULL;
    return position_to_game(&brain->pending, info->rules, opening, mover, game, error);
}

static Status check_pending(const Brain *brain, Error *error) {
    PentadGame *game = NULL;
    const Status status = pending_game(brain, position_mover(&brain->pending), &game, error);
    pentad_game_free(game);
    return status;
}

/* Sends the pending board's stones from `first` on, or SWAP if there are none, and stops our clock.
 */
static void send_turn(Brain *brain, int32_t first) {
    FILE *out = brain->manager.out;
    if (first == brain->pending.count) fputs("SWAP", out);
    for (int32_t i = first; i < brain->pending.count; i++) {
        if (i > first) fputc(' ', out);
        line_write_points(out, &brain->pending.stones[i].point, 1);
    }
    line_end(out);
    const int64_t spent_ns = clock_wall_ns() - brain->manager.asked_ns;
    manager_limits_spend(&brain->info->limits, spent_ns / NS_PER_MS + 1);
}

static Status add_best_move(Brain *brain, const PentadGame *game, int32_t lines, Error *error) {
    if (pentad_game_state(game)->ending != PENTAD_IN_PLAY)
        return error_set(error, STATUS_GAME_OVER, "the game is over");
    PentadPoint move;
    const Status status = search_move(brain->info, &brain->manager, game, lines, &move, error);
    return status == STATUS_OK ? position_add(&brain->pending, move, OWNER_BRAIN, error) : status;
}

static Status answer_with_move(Brain *brain, int32_t lines, Error *error) {
    PentadGame *game = NULL;
    Status status = info_take_error(brain->info, error);
    if (status == STATUS_OK) status = pending_game(brain, OWNER_BRAIN, &game, error);
    if (status == STATUS_OK) status = add_best_move(brain, game, lines, error);
    if (status == STATUS_OK) send_turn(brain, brain->pending.count - 1);
    pentad_game_free(game);
    return status;
}

/* ---- Commands ---- */

static Status do_restart(Brain *brain, const char *argument, Error *error) {
    (void)argument, (void)error;
    brain->pending.count = 0;
    manager_limits_start_game(&brain->info->limits);
    /* Yixin-Board starts afresh before every position, and clears the table when asked to. */
    if (!brain->manager.is_yixin) pentad_engine_clear(brain->info->engine);
    line_send(brain->manager.out, "OK");
    return STATUS_OK;
}

static Status do_start(Brain *brain, const char *argument, Error *error) {
    int32_t sides[2];
    const int32_t count = line_numbers(argument, sides, 2);
    if (count < 1) return error_set(error, STATUS_VALUE, "'%.40s' is not a board size", argument);
    if (count == 2 && sides[0] != sides[1])
        return error_set(error, STATUS_VALUE, "the board must be square, not %dx%d", sides[0],
                         sides[1]);
    if (sides[0] < PENTAD_MIN_SIZE || sides[0] > PENTAD_MAX_SIZE)
        return error_set(error, STATUS_VALUE, "the board size must be from %d to %d, not %d",
                         PENTAD_MIN_SIZE, PENTAD_MAX_SIZE, sides[0]);
    brain->pending.size = sides[0];
    return do_restart(brain, "", error);
}

static Status do_begin(Brain *brain, const char *argument, Error *error) {
    (void)argument;
    if (brain->pending.count > 0)
        return error_set(error, STATUS_VALUE, "BEGIN needs an empty board");
    return answer_with_move(brain, 1, error);
}

static Status add_named_stone(Brain *brain, const char *name, Owner owner, Error *error) {
    PentadPoint point;
    const Status status = line_point(name, &point, error);
    return status == STATUS_OK ? position_add(&brain->pending, point, owner, error) : status;
}

static Status do_turn(Brain *brain, const char *argument, Error *error) {
    const Status status = add_named_stone(brain, argument, OWNER_OPPONENT, error);
    return status == STATUS_OK ? answer_with_move(brain, 1, error) : status;
}

static Status do_play(Brain *brain, const char *argument, Error *error) {
    Status status = add_named_stone(brain, argument, OWNER_BRAIN, error);
    if (status == STATUS_OK) status = check_pending(brain, error);
    if (status == STATUS_OK) send_turn(brain, brain->pending.count - 1);
    return status;
}

static Status do_takeback(Brain *brain, const char *argument, Error *error) {
    PentadPoint point;
    Status status = line_point(argument, &point, error);
    if (status == STATUS_OK)
        status = position_take_back(&brain->pending, point, brain->info->has_captures, error);
    if (status == STATUS_OK) line_send(brain->manager.out, "OK");
    return status;
}

static Status do_board(Brain *brain, const char *argument, Error *error) {
    (void)argument;
    const Status status = read_stones(brain, FIELDS_POINT_AND_OWNER, error);
    return status == STATUS_OK ? answer_with_move(brain, 1, error) : status;
}

static Status do_yxboard(Brain *brain, const char *argument, Error *error) {
    (void)argument;
    const Status status = read_stones(brain, FIELDS_POINT_AND_OWNER, error);
    return status == STATUS_OK ? check_pending(brain, error) : status;
}

static Status do_yxnbest(Brain *brain, const char *argument, Error *error) {
    int32_t lines = 0;
    if (line_numbers(argument, &lines, 1) != 1 || lines < 1)
        return error_set(error, STATUS_VALUE, "'%.40s' is not a number of moves", argument);
    return answer_with_move(brain, min32(lines, brain->pending.size * brain->pending.size), error);
}

/* The second colour is to move whenever there is a choice, so to take it is to play a move. */
static Status add_swap_turn(Brain *brain, const PentadGame *game, Error *error) {
    PentadSwap swap;
    Status status = search_swap(brain->info, game, &swap, error);
    if (status != STATUS_OK) return status;
    if (swap.colour == PENTAD_SECOND) return add_best_move(brain, game, 1, error);
    for (int32_t i = 0; i < swap.stone_count && status == STATUS_OK; i++)
        status = position_add(&brain->pending, swap.stones[i], OWNER_BRAIN, error);
    return status;
}

static Status do_swap2board(Brain *brain, const char *argument, Error *error) {
    (void)argument;
    Position *pending = &brain->pending;
    Status status = read_stones(brain, FIELDS_POINT, error);
    if (status == STATUS_OK) status = info_take_error(brain->info, error);
    if (status != STATUS_OK) return status;
    const int32_t given = pending->count;
    if (given != 0 && given != 3 && given != 5)
        return error_set(error, STATUS_VALUE, "SWAP2BOARD takes 0, 3 or 5 stones, not %d", given);

    PentadGame *game = NULL;
    position_claim_last_move(pending);
    status = position_to_game(pending, brain->info->rules, "swap2", OWNER_OPPONENT, &game, error);
    if (status == STATUS_OK) status = add_swap_turn(brain, game, error);
    pentad_game_free(game);
    if (status != STATUS_OK) return status;
    position_claim_last_move(pending); /* whatever we chose, the opponent acts next */
    send_turn(brain, given);
    return STATUS_OK;
}

static Status do_yxshowforbid(Brain *brain, const char *argument, Error *error) {
    (void)argument;
    PentadGame *game = NULL;
    const Status status = pending_game(brain, position_mover(&brain->pending), &game, error);
    if (status != STATUS_OK) return status;
    FILE *out = brain->manager.out;
    fputs("FORBID ", out);
    for (int32_t x = 0; x < brain->pending.size; x++)
        for (int32_t y = 0; y < brain->pending.size; y++)
            if (pentad_game_ban(game, (PentadPoint){x, y}) == PENTAD_BAN_FOUL)
                fprintf(out, "%02d%02d", x, y);
    line_send(out, ".");
    pentad_game_free(game);
    return STATUS_OK;
}

static void do_about(Brain *brain) {
    line_send(brain->manager.out, "name=\"Pentad\", version=\"%s\", author=\"The Pentad authors\"",
              pentad_version());
}

static void do_yxshowinfo(Brain *brain) {
    brain->manager.is_yixin = true;
    PentadSetting threads;
    if (engine_find_setting("threads", &threads))
        line_send(brain->manager.out, "MESSAGE INFO MAX_THREAD_NUM %d", (int32_t)threads.max);
}

static void do_yxhashclear(Brain *brain) {
    pentad_engine_clear(brain->info->engine);
}

/* The search that it was meant for saw it coming, and has answered. */
static void do_stop(Brain *brain) {
    (void)brain;
}

/* ---- Dispatch ---- */

typedef struct {
    const char *name;
    Status (*run)(Brain *brain, const char *argument, Error *error);
    void (*run_plain)(Brain *brain); /* instead of `run`, for one that cannot fail */
    bool takes_argument;
    bool needs_board; /* those that read a list see to that themselves, once it is read */
} BrainCommand;

static const BrainCommand commands[] = {
    {"START", do_start, .takes_argument = true},
    {"RECTSTART", do_start, .takes_argument = true},
    {"RESTART", do_restart, .needs_board = true},
    {"BEGIN", do_begin, .needs_board = true},
    {"TURN", do_turn, .takes_argument = true, .needs_board = true},
    {"PLAY", do_play, .takes_argument = true, .needs_board = true},
    {"TAKEBACK", do_takeback, .takes_argument = true, .needs_board = true},
    {"BOARD", .run = do_board},
    {"SWAP2BOARD", .run = do_swap2board},
    {"ABOUT", .run_plain = do_about},
    {"YXBOARD", .run = do_yxboard},
    {"YXNBEST", do_yxnbest, .takes_argument = true, .needs_board = true},
    {"YXSHOWFORBID", do_yxshowforbid, .needs_board = true},
    {"YXSHOWINFO", .run_plain = do_yxshowinfo},
    {"YXHASHCLEAR", .run_plain = do_yxhashclear},
    {"YXSTOP", .run_plain = do_stop},
    {"STOP", .run_plain = do_stop},
};

static Status run_command(Brain *brain, const BrainCommand *command, const char *argument,
                          Error *error) {
    if (!command->takes_argument && *argument != '\0')
        return error_set(error, STATUS_VALUE, "%s takes nothing after it, not '%.40s'",
                         command->name, argument);
    if (command->needs_board && require_board(brain, error) != STATUS_OK) return error->cause;
    if (command->run_plain != NULL) {
        command->run_plain(brain);
        return STATUS_OK;
    }
    brain->manager.asked_ns = clock_wall_ns();
    brain->pending = brain->position;
    const Status status = command->run(brain, argument, error);
    if (status == STATUS_OK) brain->position = brain->pending;
    return status;
}

static Status obey(Brain *brain, char *text, Error *error) {
    const char *name = line_take_word(&text);
    if (line_starts_with(name, "INFO")) {
        const char *key = line_take_word(&text);
        info_set(brain->info, key, text);
        return STATUS_OK;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (line_starts_with(name, commands[i].name))
            return run_command(brain, &commands[i], text, error);

    error_format(error, STATUS_NAME, "'%.40s' is not a command", name);
    line_send(brain->manager.out, "UNKNOWN %s", error->message);
    return STATUS_OK;
}

Status brain_run(Info *info, LineReader *in, FILE *out, Error *error) {
    Brain *brain = calloc(1, sizeof *brain);
    if (brain == NULL) return error_no_memory(error);
    brain->info = info;
    brain->manager = (Manager){.in = in, .out = out};
    while (!brain->has_ended && !ferror(out)) {
        char *text = NULL;
        Status status = next_line(brain, &text, error);
        if (status == STATUS_OK && text != NULL) status = obey(brain, text, error);
        if (status != STATUS_OK) line_send(out, "ERROR %s", error->message);
    }
    *error = brain->read_failure;
    free(brain);
    return error->cause;
}
