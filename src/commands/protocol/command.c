/* command.c: `pentad` without a command: the key:value protocol, one-shot or persistent. */
#include <stdio.h>
#include <unistd.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/engine_options.h"
#include "cli/input.h"
#include "cli/message.h"
#include "cli/signals.h"
#include "commands/protocol/lookahead.h"
#include "formats/keyvalue/parser.h"
#include "output/wording.h"

enum { BINARY_LINE_LIMIT = 100 };

typedef struct {
    Input input;
    KeyValueParser parser;
    int32_t line;     /* the last that said something */
    bool is_answered; /* nothing has changed since the last reply */
    bool is_spoiled;  /* a line was bad, and no request has been answered since */
    bool has_quit;
    int32_t binary_lines; /* refused since the last good line */
    Record record;
} Session;

static void spoil(Session *session, const Error *error) {
    message_error(session->input.name, error->line, "%s", error->message);
    session->is_spoiled = true;
}

/* ---- Requests. Each prints its reply without the newline, or else nothing. ---- */

typedef Status ProtocolReply(Session *session, const PentadGame *game, Error *error);

static Status answer_move(Session *session, const PentadGame *game, Error *error) {
    Input *input = &session->input;
    Lookahead lookahead =
        lookahead_start(&input->source.lines, engine_limits(input->engine).is_endless);
    const PentadRequest request = {.should_stop = lookahead_should_stop, .context = &lookahead};
    const PentadAnalysis *analysis = pentad_engine_move(input->engine, game, &request, error);
    if (analysis == NULL) return error->cause;
    printf("%d,%d", analysis->lines[0]->move.x, analysis->lines[0]->move.y);
    return STATUS_OK;
}

static Status answer_swap(Session *session, const PentadGame *game, Error *error) {
    PentadSwap swap;
    if (engine_limits(session->input.engine).is_endless)
        return error_set(error, STATUS_VALUE, "swap needs a limit, as it cannot be stopped");
    const PentadRequest request = {.should_stop = signals_have_come};
    if (engine_swap(session->input.engine, game, &request, &swap, error) != STATUS_OK)
        return error->cause;
    for (int32_t i = 0; i < swap.stone_count; i++)
        printf("%s%d,%d", i > 0 ? " " : "", swap.stones[i].x, swap.stones[i].y);
    if (swap.stone_count == 0) printf("%s", swap.colour == PENTAD_FIRST ? "first" : "second");
    return STATUS_OK;
}

static Status try_reply(Session *session, ProtocolReply *answer, Error *error) {
    if (keyvalue_settle(&session->parser, error) != STATUS_OK) return error->cause;
    const PentadGame *game = &session->record.game;
    const PentadState *state = pentad_game_state(game);
    if (state->ending != PENTAD_IN_PLAY)
        return error_set(error, STATUS_GAME_OVER, "the game is over after move %d: %s", state->ply,
                         wording_ending(state).text);
    signals_catch(SIGNALS_CTRL_C);
    const Status status = answer(session, game, error);
    /* Ctrl-C leaves a live client its session, but does not go on to the rest of a script. */
    if (signals_release() && session->input.source.lines.ended) session->has_quit = true;
    return status;
}

/* `refusal` is what a request that fails puts on stdout. */
static void reply(Session *session, ProtocolReply *answer, const char *refusal) {
    Error error;
    session->is_answered = true;
    session->is_spoiled = false;
    if (try_reply(session, answer, &error) != STATUS_OK) {
        error.line = session->line;
        spoil(session, &error);
    }
    printf("%s", session->is_spoiled ? refusal : "\n");
    if (!message_flush()) session->has_quit = true;
}

/* ---- The exchange ---- */

static void carry_out(Session *session, KeyValueKind kind) {
    switch (kind) {
    case KEYVALUE_GO: reply(session, answer_move, "error\n"); break;
    case KEYVALUE_SWAP: reply(session, answer_swap, "error\n"); break;
    case KEYVALUE_STOP: break; /* the lookahead has acted on it, if there was a search to stop */
    case KEYVALUE_QUIT: session->has_quit = true; break;
    case KEYVALUE_NEW:
        keyvalue_clear(&session->parser);
        pentad_engine_clear(session->input.engine);
        session->is_answered = false;
        break;
    default: session->is_answered = false;
    }
}

/* A binary file piped in by mistake gets one complaint, not one for each of its lines. */
static void refuse_binary(Session *session, const Error *error) {
    if (session->binary_lines++ == 0) spoil(session, error);
    if (session->binary_lines < BINARY_LINE_LIMIT) return;
    message_error(session->input.name, error->line, "still no text; giving up on the input");
    session->has_quit = true;
}

static bool has_control_bytes(const char *text) {
    for (; *text != '\0'; text++)
        if ((uint8_t)*text < ' ' && *text != '\t') return true;
    return false;
}

static void take_line(Session *session, Line line) {
    const bool is_more_binary = session->binary_lines > 0 && has_control_bytes(line.text);
    KeyValueKind kind = KEYVALUE_BLANK;
    Error error;
    if (keyvalue_take(&session->parser, line, &kind, &error) != STATUS_OK) {
        (is_more_binary ? refuse_binary : spoil)(session, &error);
    } else if (kind != KEYVALUE_BLANK) {
        session->binary_lines = 0;
        session->line = line.number;
        carry_out(session, kind);
    }
}

static void converse(Session *session) {
    while (!session->has_quit) {
        Line line;
        Error error;
        const Status status = lines_next(&session->input.source.lines, &line, &error);
        if (status == STATUS_OK && line.text == NULL) break;
        if (status == STATUS_OK)
            take_line(session, line);
        else
            (status == STATUS_VALUE ? refuse_binary : spoil)(session, &error);
    }
    if (!session->has_quit && !session->is_answered && !session->is_spoiled)
        reply(session, answer_move, "");
}

static ExitStatus run(const Arguments *arguments) {
    /* Static, so that it starts as zero without a page of its move list being touched. */
    static Session session;
    static char output[256]; /* spares stdio an fstat and an allocation */
    (void)setvbuf(stdout, output, _IOFBF, sizeof output);
    Error error;
    session.is_spoiled = !input_open(&session.input, "-", &arguments->engine_options);
    if (!session.is_spoiled && input_engine(&session.input, &error) == NULL)
        spoil(&session, &error);
    if (!session.is_spoiled) {
        session.input.source.is_live = true;
        keyvalue_start(&session.parser, &session.input.source, &session.record);
        if (isatty(STDIN_FILENO))
            (void)fputs("Type moves such as K10, then 'go' for a reply; 'quit' exits.\n", stderr);
        converse(&session);
    }
    input_close(&session.input);
    return session.is_spoiled ? EXIT_BAD_INPUT : EXIT_DONE;
}

const Command protocol_command = {
    .operands = "< GAME\n       pentad COMMAND [OPTIONS] [FILE...]",
    .summary = "Read a game of Pente or Gomoku and print the best move as x,y",
    .description =
        "GAME is key:value lines, then moves such as K10 or (9, 9), counted from 0. Every option\n"
        "is also a key, and the option wins. The reply comes at the end of the input, or at each\n"
        "line 'go'; 'undo', 'new', 'stop' and 'quit' also work.\n",
    .example = "  printf 'rules:tournament\\nK10 L9 N10\\n' | pentad --depth 6\n",
    .takes_rules = true,
    .takes_settings = true,
    .run = run,
};
