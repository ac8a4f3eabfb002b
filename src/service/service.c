#include "service/service.h"

#include <stdio.h>
#include <time.h>

#include "base/clock.h"
#include "cli/game_file.h"
#include "service/game_list.h"
#include "service/limits.h"

static int64_t calendar_ms(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / NS_PER_MS;
}

/* A bad game is reported, and the good ones are still served. */
static bool load_games(Service *service) {
    const ServeOptions *options = service->options;
    GameList game_list = {.lines = &service->games};
    GameFile file;
    Status status =
        game_file_open(&file, options->file, &options->engine_options) ? STATUS_OK : STATUS_IO;
    const Record *record = NULL;
    Error error = {0};
    while (status == STATUS_OK && (record = game_file_next(&file)) != NULL) {
        status = game_list_add(&game_list, record, &error);
        if (status != STATUS_OK) message_error(file.input.name, record->line, "%s", error.message);
    }
    if (game_list.is_full || file.has_failed)
        (void)snprintf(service->left_out, sizeof service->left_out, "%s",
                       game_list.is_full
                           ? error.message
                           : "a part of the file could not be read; the terminal says which");
    game_file_close(&file);
    return status != STATUS_MEMORY && game_list.count > 0;
}

bool service_open(Service *service, const ServeOptions *options) {
    *service = (Service){
        .options = options, .start_ms = calendar_ms(), .book_lock = PTHREAD_MUTEX_INITIALIZER};
    (void)sem_init(&service->searches, 0, (unsigned)options->searches);
    (void)sem_init(&service->transfers, 0, MOST_TRANSFERS);
    Error error;
    service->book = pentad_book_open(options->book, &error);
    if (service->book == NULL) message_error(NULL, 0, "%s", error.message);
    return service->book != NULL && (options->file == NULL || load_games(service));
}

void service_close(Service *service) {
    pentad_book_free(service->book);
    buffer_free(&service->games);
    (void)pthread_mutex_destroy(&service->book_lock);
    (void)sem_destroy(&service->searches);
    (void)sem_destroy(&service->transfers);
}
