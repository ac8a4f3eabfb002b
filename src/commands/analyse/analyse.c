#include "commands/analyse/analyse.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/bridge.h"
#include "cli/game_file.h"
#include "cli/signals.h"
#include "output/position_json.h"
#include "output/position_svg.h"
#include "output/position_text.h"

typedef struct {
    const AnalyseOptions *options;
    const Palette *palette;
    bool names_files;
    bool has_printed, has_failed;
    bool must_stop; /* after Ctrl-C, or once the output has failed */
} AnalyseRun;

/* The analysis of one game. */
typedef struct {
    AnalyseRun *run;
    const Input *input;
    PositionReport report;
    bool asks_why_not;
    PentadPoint asked;
    bool has_shown_progress;
} GameAnalysis;

static bool is_in_words(const AnalyseRun *run) {
    return !run->options->prints_json && !run->options->draws_svg;
}

static void show_progress(const PentadAnalysis *analysis, void *context) {
    GameAnalysis *job = context;
    position_text_progress(&job->report, analysis, !job->has_shown_progress);
    job->has_shown_progress = true;
    if (!message_flush()) pentad_engine_stop(job->input->engine);
}

/* Each step catches Ctrl-C afresh, so that "why not?" is still answered after one. */
static Status search(GameAnalysis *job, Error *error) {
    AnalyseRun *run = job->run;
    PentadEngine *engine = job->input->engine;
    const PentadRequest request = {.lines = run->options->lines,
                                   .on_progress = is_in_words(run) ? show_progress : NULL,
                                   .should_stop = interrupt_has_come,
                                   .context = job};
    pentad_engine_clear(engine); /* no game's answer depends on those before it */
    interrupt_catch(engine);
    Status status = position_report_search(&job->report, engine, &request, error);
    if (status == STATUS_OK && !interrupt_has_come(NULL) && !input_is_endless(job->input))
        status = position_report_swap(&job->report, engine, error);
    run->must_stop |= interrupt_release();
    if (status != STATUS_OK || !job->asks_why_not) return status;
    interrupt_catch(engine);
    status = position_report_why_not(&job->report, engine, job->asked, error);
    run->must_stop |= interrupt_release();
    return status;
}

static Status analyse_and_print(GameAnalysis *job, Error *error) {
    AnalyseRun *run = job->run;
    const bool in_words = is_in_words(run);
    if (in_words) {
        if (run->has_printed) printf("\n");
        position_text_position(&job->report, run->palette);
    }
    run->has_printed = true;
    const bool is_in_play = pentad_game_state(job->report.game)->ending == PENTAD_IN_PLAY;
    if (run->options->searches && is_in_play && message_flush() && search(job, error) != STATUS_OK)
        return error->cause;
    if (in_words)
        position_text_findings(&job->report, run->palette);
    else if (run->options->draws_svg)
        position_svg(&job->report);
    else if (!json_print_line(position_json(&job->report)))
        run->has_failed = true;
    return STATUS_OK;
}

static Status find_asked_move(GameAnalysis *job, const Record *record, const PentadGame *game,
                              Error *error) {
    const char *text = job->run->options->move;
    const PentadState *state = pentad_game_state(game);
    if (text == NULL) return STATUS_OK;
    if (bridge_move(record, text, &job->asked, error) != STATUS_OK)
        return error_set(error, STATUS_VALUE, "--move: %s", error->message);
    if (state->ending != PENTAD_IN_PLAY) {
        message_warning(
            job->input->name, record->line,
            "--move has no answer, since the game is over; --ply picks an earlier position");
        return STATUS_OK;
    }
    if (pentad_game_stone(game, job->asked) != PENTAD_NOBODY)
        return error_set(error, STATUS_OCCUPIED, "--move: %.40s is occupied", text);
    if (pentad_game_ban(game, job->asked) == PENTAD_BAN_OPENING)
        return error_set(error, STATUS_VALUE, "--move: the %s opening rule bars %.40s",
                         state->opening, text);
    job->asks_why_not = true;
    return STATUS_OK;
}

static Status analyse_game(GameAnalysis *job, const Record *record, Origin origin, Error *error) {
    const int32_t wanted = job->run->options->ply;
    if (wanted > record->now.ply)
        return error_set(error, STATUS_VALUE, "--ply is %d, but the game ends after move %d",
                         wanted, record->now.ply);
    PentadGame *game =
        bridge_game(record, wanted == ANALYSE_LAST_PLY ? record->now.ply : wanted, error);
    if (game == NULL) return error->cause;
    Status status = find_asked_move(job, record, game, error);
    if (status == STATUS_OK) {
        if (position_report_start(&job->report, game, origin, error) != STATUS_OK ||
            analyse_and_print(job, error) != STATUS_OK)
            status = error->cause;
        position_report_free(&job->report);
    }
    pentad_game_free(game);
    return status;
}

static void analyse_games(AnalyseRun *run, GameFile *file) {
    for (const Record *record = NULL; !run->must_stop && (record = game_file_next(file)) != NULL;) {
        char name[PATH_MAX];
        (void)snprintf(name, sizeof name, "%s", file->input.name);
        text_make_printable(name);
        if (run->options->draws_svg && run->has_printed) {
            message_error(name, record->line, "a second game starts; --svg draws only the first");
            run->has_failed = run->must_stop = true;
            break;
        }
        const Origin origin = {run->names_files || file->is_batch ? name : NULL,
                               file->count,
                               record->line,
                               record->id,
                               record->declared != RESULT_UNKNOWN ? result_name(record->declared)
                                                                  : NULL,
                               {record->details.names[0], record->details.names[1]}};
        GameAnalysis job = {.run = run, .input = &file->input};
        Error error;
        if (analyse_game(&job, record, origin, &error) != STATUS_OK) {
            message_error(name, record->line, "%s", error.message);
            run->has_failed = true;
        }
        run->must_stop |= !message_flush();
    }
}

ExitStatus analyse_files(const AnalyseOptions *options, char *const *paths, int32_t count) {
    AnalyseRun run = {
        .options = options, .palette = palette_for(STDOUT_FILENO), .names_files = count > 1};
    for (int32_t i = 0; i < count && !run.must_stop; i++) {
        GameFile file;
        if (game_file_open(&file, paths[i], &options->engine_options)) analyse_games(&run, &file);
        run.has_failed |= file.has_failed;
        game_file_close(&file);
    }
    return run.has_failed ? EXIT_BAD_INPUT : EXIT_DONE;
}
