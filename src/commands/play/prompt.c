#include "commands/play/prompt.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "commands/play/display.h"
#include "commands/play/halt.h"
#include "commands/play/hint.h"
#include "commands/play/menu.h"
#include "commands/play/prompt_files.h"
#include "formats/text/clean.h"
#include "output/wording.h"

enum { MOST_STONES = 4 }; /* at one turn */

static const char *centre_name(const Bout *bout, char name[PENTAD_NAME_SIZE]) {
    const int32_t middle = bout->start.rules.size / 2;
    return pentad_point_name(bout->game, (PentadPoint){middle, middle}, name);
}

/* ---- Commands ---- */

static void hint(Sitting *sitting) {
    Error error;
    if (advice_hint(&sitting->bout, sitting->choices, &error) != STATUS_OK)
        console_object(&sitting->console, "%s", error.message);
    if (sitting->console.is_live) halt_forgive();
}

static void threats(Sitting *sitting) {
    Error error;
    if (advice_threats(&sitting->bout, &error) != STATUS_OK)
        console_object(&sitting->console, "%s", error.message);
}

static void undo(Sitting *sitting) {
    if (!bout_undo(&sitting->bout)) {
        console_object(&sitting->console, "you have no move to take back");
        return;
    }
    sitting->are_machines_ready = false;
    sitting_show(sitting);
}

static void board(Sitting *sitting) {
    narrate_board(&sitting->bout);
    narrate_sides(&sitting->bout);
}

static void resign(Sitting *sitting) {
    bout_resign(&sitting->bout);
    narrate_end(&sitting->bout);
}

static void start_anew(Sitting *sitting) {
    Record record = {0};
    Error error;
    record_start_empty(&record, sitting->bout.start.rules);
    sitting_set_aside(sitting);
    if (bout_start(&sitting->bout, &record, &error) == STATUS_OK)
        sitting_begin(sitting);
    else
        console_object(&sitting->console, "%s", error.message);
}

static void quit(Sitting *sitting) {
    sitting->is_leaving = true;
}

static void help(Sitting *sitting);

typedef struct {
    const char *name, *alias;
    const char *summary;
    bool needs_play; /* it makes no sense in a finished game */
    void (*run)(Sitting *sitting);
    void (*run_on_file)(Sitting *sitting, char *name);
} Order;

static const Order orders[] = {
    {"hint", NULL, "ask the engine for the best move", true, .run = hint},
    {"threats", NULL, "list both players' fours, threes and captures", true, .run = threats},
    {"undo", "back", "take back your last move, and the reply to it", false, .run = undo},
    {"board", NULL, "show the board again", false, .run = board},
    {"save", NULL, "save the game as PGN; or end the name in .sgf, .psq or .txt", false,
     .run_on_file = file_orders_save},
    {"load", NULL, "go on from a game file; a number after it picks one of many", false,
     .run_on_file = file_orders_load},
    {"resign", NULL, "give up this game", true, .run = resign},
    {"new", NULL, "start again with the same rules and players", false, .run = start_anew},
    {"quit", "exit", "leave and keep the game, as do Ctrl-C and Ctrl-D", false, .run = quit},
    {"help", "?", "show this list", false, .run = help},
};

static void help(Sitting *sitting) {
    char name[PENTAD_NAME_SIZE];
    printf("  %-10s play there: the column's letter, then the row's number\n",
           centre_name(&sitting->bout, name));
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        printf("  %s %-*s%s\n", orders[i].name, 10 - (int)strlen(orders[i].name),
               orders[i].run_on_file != NULL ? "FILE" : "", orders[i].summary);
}

static bool is_word(const char *text, size_t length, const char *word) {
    return word != NULL && strlen(word) == length && strncasecmp(text, word, length) == 0;
}

static const Order *find_order(const char *line, size_t length) {
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (is_word(line, length, orders[i].name) || is_word(line, length, orders[i].alias))
            return &orders[i];
    return NULL;
}

static void object_to_ended_game(const Sitting *sitting) {
    console_object(&sitting->console, "the game is over; you can undo, save, load, new or quit");
}

static void run_order(Sitting *sitting, const Order *order, char *rest) {
    if (order->run_on_file != NULL)
        order->run_on_file(sitting, text_trim(rest));
    else if (*clean_line(rest) != '\0')
        console_object(&sitting->console, "%s takes nothing after it", order->name);
    else if (order->needs_play && bout_task(&sitting->bout).kind == TASK_NONE)
        object_to_ended_game(sitting);
    else
        order->run(sitting);
}

/* ---- Moves ---- */

static bool has_fair_point(const PentadGame *game) {
    const int32_t size = pentad_game_state(game)->size;
    for (int32_t i = 0; i < size * size; i++) {
        const PentadPoint point = {i % size, i / size};
        if (pentad_game_stone(game, point) == PENTAD_NOBODY &&
            pentad_game_ban(game, point) == PENTAD_BAN_NONE)
            return true;
    }
    return false;
}

/* A person is spared a foul, unless nothing else is left. */
static Status refuse_foul(const PentadGame *game, PentadPoint stone, Error *error) {
    char name[PENTAD_NAME_SIZE];
    if (pentad_game_ban(game, stone) != PENTAD_BAN_FOUL || !has_fair_point(game)) return STATUS_OK;
    return error_set(error, STATUS_VALUE,
                     "%s is forbidden to X: a double three, a double four or an overline loses",
                     pentad_point_name(game, stone, name));
}

static Status refuse_line(const Bout *bout, Task task, const char *line, Error *error) {
    char name[PENTAD_NAME_SIZE];
    if (task.kind == TASK_CHOOSE)
        return error_set(error, STATUS_VALUE, "type X or O to take that colour%s, not '%.40s'",
                         task.stones > 0 ? ", or place a stone" : "", line);
    return error_set(error, STATUS_VALUE,
                     "'%.40s' is neither a move, such as %s, nor a command; try help", line,
                     centre_name(bout, name));
}

static Status place(Bout *bout, Task task, const char *line, Error *error) {
    if (task.stones == 0 || !moves_begin(line)) return refuse_line(bout, task, line, error);
    Point points[MOST_STONES];
    size_t count = 0;
    const Status status =
        moves_parse(bout->start.rules, line, points, (size_t)task.stones, &count, error);
    if (status == STATUS_LIMIT)
        return error_set(error, status, "this turn takes only %d stone%s", task.stones,
                         task.stones > 1 ? "s" : "");
    if (status != STATUS_OK) return status;
    if (count == 0) return refuse_line(bout, task, line, error);
    PentadPoint stones[MOST_STONES];
    for (size_t i = 0; i < count; i++)
        stones[i] = (PentadPoint){point_x(points[i]), point_y(points[i])};
    if (refuse_foul(bout->game, stones[0], error) != STATUS_OK) return error->cause;
    return bout_place(bout, stones, (int32_t)count, error);
}

static void take_turn(Sitting *sitting, const char *line) {
    Bout *bout = &sitting->bout;
    const Task task = bout_task(bout);
    const Player colour = menu_parse_colour(line, bout->start.rules);
    Error error;
    if (task.kind == TASK_NONE) {
        object_to_ended_game(sitting);
    } else if (task.kind == TASK_CHOOSE && colour != PLAYER_NONE) {
        bout_choose(bout, colour == PLAYER_1 ? PENTAD_FIRST : PENTAD_SECOND);
        narrate_sides(bout);
    } else if (place(bout, task, line, &error) == STATUS_OK) {
        sitting_show(sitting);
    } else {
        console_object(&sitting->console, "%s", error.message);
    }
}

/* ---- The prompt ---- */

static char *prompt(Sitting *sitting) {
    const PentadState *state = pentad_game_state(sitting->bout.game);
    Console *console = &sitting->console;
    const char mark = wording_mark(state->to_move);
    narrate_task(&sitting->bout);
    switch (bout_task(&sitting->bout).kind) {
    case TASK_MOVE: return console_ask(console, "Move %d, %c> ", state->ply + 1, mark);
    case TASK_LAY: return console_ask(console, "Stone %d, %c> ", state->ply + 1, mark);
    case TASK_CHOOSE: return console_ask(console, "Your choice> ");
    default: return console_ask(console, "Game over (new, undo, save or quit)> ");
    }
}

void orders_take(Sitting *sitting) {
    char *line = prompt(sitting);
    if (line == NULL) {
        quit(sitting);
        return;
    }
    const size_t length = strcspn(line, " \t");
    const Order *order = find_order(line, length);
    if (order != NULL)
        run_order(sitting, order, line + length);
    else if (*(line = clean_line(line)) != '\0')
        take_turn(sitting, line);
}
