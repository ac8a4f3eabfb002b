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
} Run;

/* The analysis of one game. */
typedef struct {
    Run *run;
    const Input *input;
    Study study;
    bool asks_why_not;
    PentadPoint asked;
    bool has_shown_progress;
} Job;

static bool is_in_words(const Run *run) {
    return !run->options->prints_json && !run->options->draws_svg;
}

static void show_progress(const PentadAnalysis *analysis, void *context) {
    Job *job = context;
    study_text_progress(&job->study, analysis, !job->has_shown_progress);
    job->has_shown_progress = true;
    if (!report_flush()) pentad_engine_stop(job->input->engine);
}

/* Each step catches Ctrl-C afresh, so that "why not?" is still answered after one. */
static PentadStatus search(Job *job, PentadError *error) {
    Run *run = job->run;
    PentadEngine *engine = job->input->engine;
    const PentadRequest request = {.lines = run->options->lines,
                                   .on_progress = is_in_words(run) ? show_progress : NULL,
                                   .should_stop = interrupt_has_come,
                                   .context = job};
    pentad_engine_clear(engine); /* no game's answer depends on those before it */
    interrupt_catch(engine);
    PentadStatus status = study_search(&job->study, engine, &request, error);
    if (status == PENTAD_OK && !interrupt_has_come(NULL) && !input_is_endless(job->input))
        status = study_swap(&job->study, engine, error);
    run->must_stop |= interrupt_release();
    if (status != PENTAD_OK || !job->asks_why_not) return status;
    interrupt_catch(engine);
    status = study_why_not(&job->study, engine, job->asked, error);
    run->must_stop |= interrupt_release();
    return status;
}

static PentadStatus study_and_print(Job *job, PentadError *error) {
    Run *run = job->run;
    const bool in_words = is_in_words(run);
    if (in_words) {
        if (run->has_printed) printf("\n");
        study_text_position(&job->study, run->palette);
    }
    run->has_printed = true;
    const bool is_in_play = pentad_game_state(job->study.game)->ending == PENTAD_IN_PLAY;
    if (run->options->searches && is_in_play && report_flush() && search(job, error) != PENTAD_OK)
        return error->cause;
    if (in_words)
        study_text_findings(&job->study, run->palette);
    else if (run->options->draws_svg)
        study_svg(&job->study);
    else if (!json_print_line(study_json(&job->study)))
        run->has_failed = true;
    return PENTAD_OK;
}

static Status find_asked_move(Job *job, const Record *record, const PentadGame *game,
                              Error *error) {
    const char *text = job->run->options->move;
    const PentadState *state = pentad_game_state(game);
    if (text == NULL) return STATUS_OK;
    if (bridge_move(record, text, &job->asked, error) != STATUS_OK)
        return error_set(error, STATUS_VALUE, "--move: %s", error->message);
    if (state->ending != PENTAD_IN_PLAY) {
        report_warning(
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

static Status analyse_game(Job *job, const Record *record, Origin origin, Error *error) {
    const int32_t wanted = job->run->options->ply;
    if (wanted > record->now.ply)
        return error_set(error, STATUS_VALUE, "--ply is %d, but the game ends after move %d",
                         wanted, record->now.ply);
    PentadError failure;
    PentadGame *game =
        bridge_game(record, wanted == ANALYSE_LAST_PLY ? record->now.ply : wanted, &failure);
    if (game == NULL) return bridge_error(&failure, error);
    Status status = find_asked_move(job, record, game, error);
    if (status == STATUS_OK) {
        if (study_start(&job->study, game, origin, &failure) != PENTAD_OK ||
            study_and_print(job, &failure) != PENTAD_OK)
            status = bridge_error(&failure, error);
        study_free(&job->study);
    }
    pentad_game_free(game);
    return status;
}

static void analyse_games(Run *run, GameFile *file) {
    for (const Record *record = NULL; !run->must_stop && (record = game_file_next(file)) != NULL;) {
        char name[PATH_MAX];
        (void)snprintf(name, sizeof name, "%s", file->input.name);
        text_make_printable(name);
        if (run->options->draws_svg && run->has_printed) {
            report_error(name, record->line, "a second game starts; --svg draws only the first");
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
        Job job = {.run = run, .input = &file->input};
        Error error;
        if (analyse_game(&job, record, origin, &error) != STATUS_OK) {
            report_error(name, record->line, "%s", error.message);
            run->has_failed = true;
        }
        run->must_stop |= !report_flush();
    }
}

ExitStatus analyse_files(const AnalyseOptions *options, char *const *paths, int32_t count) {
    Run run = {.options = options, .palette = palette_for(STDOUT_FILENO), .names_files = count > 1};
    for (int32_t i = 0; i < count && !run.must_stop; i++) {
        GameFile file;
        if (game_file_open(&file, paths[i], &options->choices)) analyse_games(&run, &file);
        run.has_failed |= file.has_failed;
        game_file_close(&file);
    }
    return run.has_failed ? EXIT_BAD_INPUT : EXIT_DONE;
}
