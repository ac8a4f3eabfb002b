#include "commands/play/play.h"

#include <stdio.h>

#include "base/clock.h"
#include "commands/play/display.h"
#include "commands/play/halt.h"
#include "commands/play/prompt.h"
#include "commands/play/setup.h"

/* A machine that fails forfeits nothing: the game is kept, to go on once it is mended. */
static void leave_machine(PlaySession *session, const Machine *machine, const Error *error) {
    session->is_leaving = true;
    if (halt_has_come(NULL)) return;
    (void)message_flush();
    message_error(NULL, 0, "%s: %s", machine->name, error->message);
    session->has_failed = true;
}

static void ready_machines(PlaySession *session) {
    for (size_t i = 0; i < SWAP_ROLE_COUNT && !session->is_leaving; i++) {
        Machine *machine = session->played.participants[i].machine;
        Error error;
        if (machine != NULL &&
            machine->begin(machine, session->played.start.rules, &error) != STATUS_OK)
            leave_machine(session, machine, &error);
    }
    session->are_machines_ready = true;
}

static Status carry_out(PlayedGame *played, TurnDue due, const PentadSwap *choice, Error *error) {
    const bool has_picked = choice->colour != PENTAD_NOBODY;
    if (has_picked ? due.kind != DUE_CHOOSE : choice->stone_count != due.stones)
        return error_set(error, STATUS_VALUE, "placed %d stones at a turn that takes %d",
                         choice->stone_count, due.stones);
    if (has_picked) played_choose(played, choice->colour);
    return played_place(played, choice->stones, choice->stone_count, error);
}

static void announce(const PlayedGame *played, SwapRole role, const Answer *answer,
                     int64_t wall_ns) {
    if (answer->choice.stone_count > 0) display_board(played);
    display_answer(played, role, answer, wall_ns);
    if (answer->choice.colour != PENTAD_NOBODY) display_sides(played);
    if (played_due(played).kind == DUE_NONE) display_end(played);
}

/* Ctrl-C hurries an engine that a person is waiting for. Otherwise it ends the session. */
static void let_machine_play(PlaySession *session, TurnDue due) {
    PlayedGame *played = &session->played;
    Participant *participant = &played->participants[due.role];
    Machine *machine = participant->machine;
    const bool may_hurry =
        session->console.is_live && played_count_people(played) > 0 && !machine->is_program;
    if (session->console.is_live)
        printf("%s is thinking%s\n", machine->name, may_hurry ? "; Ctrl-C makes it move now" : "");
    (void)message_flush();

    const Question question = {played->game, due.kind != DUE_MOVE, participant->spent};
    Answer answer = {0};
    Error error;
    const int64_t start_ns = clock_wall_ns();
    const Status status = machine->answer(machine, &question, &answer, &error);
    const int64_t wall_ns = clock_wall_ns() - start_ns;
    if (halt_has_come(NULL) && session->console.is_live) printf("\n"); /* past the echoed ^C */
    if (may_hurry) halt_forgive();
    if (status != STATUS_OK || halt_has_come(NULL) ||
        carry_out(played, due, &answer.choice, &error) != STATUS_OK) {
        leave_machine(session, machine, &error);
        return;
    }
    participant->spent.turns++;
    participant->spent.wall_ns += wall_ns;
    if (answer.analysis != NULL) participant->spent.nodes += answer.analysis->nodes;
    announce(played, due.role, &answer, wall_ns);
}

static void play(PlaySession *session) {
    const PlayedGame *played = &session->played;
    session_begin(session);
    if (played_count_people(played) > 0)
        printf("Type a move as its column and row, or help for the commands.\n");
    while (!session->is_leaving && !halt_has_come(NULL) && message_flush()) {
        const TurnDue due = played_due(played);
        if (due.kind != DUE_NONE && !session->are_machines_ready)
            ready_machines(session);
        else if (due.kind != DUE_NONE && played->participants[due.role].machine != NULL)
            let_machine_play(session, due);
        else if (played_count_people(played) > 0)
            prompt_take_line(session);
        else
            break;
    }
    session_set_aside(session);
}

ExitStatus play_run(const PlayOptions *options) {
    PlaySession session = {.engine_options = &options->engine_options};
    halt_catch();
    console_open(&session.console);
    if (setup_first_game(&session, options)) play(&session);
    played_free(&session.played);
    console_close(&session.console);
    return session.has_failed || session.console.has_failed ? EXIT_BAD_INPUT : EXIT_DONE;
}
