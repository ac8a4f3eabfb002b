#include "commands/play/play.h"

#include <stdio.h>

#include "base/clock.h"
#include "commands/play/display.h"
#include "commands/play/halt.h"
#include "commands/play/prompt.h"
#include "commands/play/setup.h"

/* A machine that fails forfeits nothing: the game is kept, to go on once it is mended. */
static void leave_machine(Sitting *sitting, const Machine *machine, const Error *error) {
    sitting->is_leaving = true;
    if (halt_has_come(NULL)) return;
    (void)report_flush();
    report_error(NULL, 0, "%s: %s", machine->name, error->message);
    sitting->has_failed = true;
}

static void ready_machines(Sitting *sitting) {
    for (size_t i = 0; i < CHAIR_COUNT && !sitting->is_leaving; i++) {
        Machine *machine = sitting->bout.entrants[i].machine;
        Error error;
        if (machine != NULL &&
            machine->begin(machine, sitting->bout.start.rules, &error) != STATUS_OK)
            leave_machine(sitting, machine, &error);
    }
    sitting->are_machines_ready = true;
}

static Status carry_out(Bout *bout, Task task, const PentadSwap *choice, Error *error) {
    const bool has_picked = choice->colour != PENTAD_NOBODY;
    if (has_picked ? task.kind != TASK_CHOOSE : choice->stone_count != task.stones)
        return error_set(error, STATUS_VALUE, "placed %d stones at a turn that takes %d",
                         choice->stone_count, task.stones);
    if (has_picked) bout_choose(bout, choice->colour);
    return bout_place(bout, choice->stones, choice->stone_count, error);
}

static void announce(const Bout *bout, Chair chair, const Answer *answer, int64_t wall_ns) {
    if (answer->choice.stone_count > 0) narrate_board(bout);
    narrate_answer(bout, chair, answer, wall_ns);
    if (answer->choice.colour != PENTAD_NOBODY) narrate_sides(bout);
    if (bout_task(bout).kind == TASK_NONE) narrate_end(bout);
}

/* Ctrl-C hurries an engine that a person is waiting for. Otherwise it ends the sitting. */
static void let_machine_play(Sitting *sitting, Task task) {
    Bout *bout = &sitting->bout;
    Entrant *entrant = &bout->entrants[task.chair];
    Machine *machine = entrant->machine;
    const bool may_hurry =
        sitting->console.is_live && bout_count_people(bout) > 0 && !machine->is_program;
    if (sitting->console.is_live)
        printf("%s is thinking%s\n", machine->name, may_hurry ? "; Ctrl-C makes it move now" : "");
    (void)report_flush();

    const Question question = {bout->game, task.kind != TASK_MOVE, entrant->spent};
    Answer answer = {0};
    Error error;
    const int64_t start_ns = clock_wall_ns();
    const Status status = machine->answer(machine, &question, &answer, &error);
    const int64_t wall_ns = clock_wall_ns() - start_ns;
    if (halt_has_come(NULL) && sitting->console.is_live) printf("\n"); /* past the echoed ^C */
    if (may_hurry) halt_forgive();
    if (status != STATUS_OK || halt_has_come(NULL) ||
        carry_out(bout, task, &answer.choice, &error) != STATUS_OK) {
        leave_machine(sitting, machine, &error);
        return;
    }
    entrant->spent.turns++;
    entrant->spent.wall_ns += wall_ns;
    if (answer.analysis != NULL) entrant->spent.nodes += answer.analysis->nodes;
    announce(bout, task.chair, &answer, wall_ns);
}

static void play(Sitting *sitting) {
    const Bout *bout = &sitting->bout;
    sitting_begin(sitting);
    if (bout_count_people(bout) > 0)
        printf("Type a move as its column and row, or help for the commands.\n");
    while (!sitting->is_leaving && !halt_has_come(NULL) && report_flush()) {
        const Task task = bout_task(bout);
        if (task.kind != TASK_NONE && !sitting->are_machines_ready)
            ready_machines(sitting);
        else if (task.kind != TASK_NONE && bout->entrants[task.chair].machine != NULL)
            let_machine_play(sitting, task);
        else if (bout_count_people(bout) > 0)
            orders_take(sitting);
        else
            break;
    }
    sitting_set_aside(sitting);
}

ExitStatus play_run(const PlayOptions *options) {
    Sitting sitting = {.choices = &options->choices};
    halt_catch();
    console_open(&sitting.console);
    if (lineup_settle(&sitting, options)) play(&sitting);
    bout_free(&sitting.bout);
    console_close(&sitting.console);
    return sitting.has_failed || sitting.console.has_failed ? EXIT_BAD_INPUT : EXIT_DONE;
}
