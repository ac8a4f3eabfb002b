#include "commands/book/show.h"

#include <stdio.h>

#include "cli/bridge.h"
#include "cli/game_file.h"
#include "output/explorer_view.h"

typedef struct {
    const ExplorerOptions *options;
    PentadBook *book;
    bool has_printed, has_failed;
    bool must_stop; /* once the book or the output has failed */
} ShowRun;

/* Frees the game. If it is NULL, `error` says why. */
static void show_game(ShowRun *run, PentadGame *game, Error *error) {
    const PentadExploration *found =
        game != NULL ? pentad_book_explore(run->book, game, &run->options->filter, error) : NULL;
    if (found == NULL) {
        message_error(NULL, 0, "%s", error->message);
        run->must_stop = true;
    } else if (run->options->prints_json) {
        run->must_stop = !json_print_line(explorer_view_json(game, found));
    } else {
        if (run->has_printed) printf("\n");
        explorer_view_print(game, found);
    }
    run->has_printed = true;
    run->must_stop |= ferror(stdout) != 0;
    pentad_game_free(game);
}

static void show_games(ShowRun *run, GameFile *file) {
    const int32_t wanted = run->options->ply;
    for (const Record *record = NULL; !run->must_stop && (record = game_file_next(file)) != NULL;) {
        const int32_t ply = wanted == EXPLORER_LAST_PLY ? record->now.ply : wanted;
        Error error;
        if (ply <= record->now.ply) {
            show_game(run, bridge_game(record, ply, &error), &error);
            continue;
        }
        message_error(file->input.name, record->line,
                      "--ply is %d, but the game ends after move %d", ply, record->now.ply);
        run->has_failed = true;
    }
}

ExitStatus explorer_show(const ExplorerOptions *options, char *const *paths, int32_t count) {
    const EngineOptions *engine_options = &options->engine_options;
    Error error;
    ShowRun run = {.options = options, .book = pentad_book_open(options->book, &error)};
    if (run.book == NULL) {
        message_error(NULL, 0, "%s", error.message);
        return EXIT_BAD_INPUT;
    }
    if (count == 0)
        show_game(&run,
                  pentad_game_new(engine_options->rules, engine_options->size,
                                  engine_options->opening, &error),
                  &error);
    for (int32_t i = 0; i < count && !run.must_stop; i++) {
        GameFile file;
        if (game_file_open(&file, paths[i], engine_options)) show_games(&run, &file);
        run.has_failed |= file.has_failed;
        game_file_close(&file);
    }
    pentad_book_free(run.book);
    return run.has_failed || run.must_stop ? EXIT_BAD_INPUT : EXIT_DONE;
}
