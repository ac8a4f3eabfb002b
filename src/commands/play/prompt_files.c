#include "commands/play/play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "commands/play/save.h"
#include "formats/annotations.h"

/* Takes off quotes and expands "~/", as a shell would have. */
static bool resolve(const PlaySession *session, const char *name, char path[PATH_MAX]) {
    const char *home = getenv("HOME");
    int length = (int)strlen(name);
    if (length > 2 && text_is_one_of(*name, "\"'") && name[length - 1] == *name) {
        name++;
        length -= 2;
    }
    const int skipped = home != NULL && strncmp(name, "~/", 2) == 0;
    if (snprintf(path, PATH_MAX, "%s%.*s", skipped ? home : "", length - skipped, name + skipped) <
        PATH_MAX)
        return true;
    console_object(&session->console, "a file's name may have at most %d bytes", PATH_MAX - 1);
    return false;
}

/* ---- save ---- */

static void find_free_name(char path[PATH_MAX]) {
    int32_t number = 1;
    do
        (void)snprintf(path, PATH_MAX, "game-%d.pgn", number++);
    while (access(path, F_OK) == 0);
}

/* A script cannot be asked, and means what it says. */
static bool may_replace(PlaySession *session, const char *path) {
    struct stat old;
    if (!session->console.is_live || strcmp(path, session->saved_as) == 0 ||
        stat(path, &old) != 0 || !S_ISREG(old.st_mode))
        return true;
    const char *answer = console_ask(&session->console, "That file exists. Replace it? [y/N] ");
    if (answer != NULL && (text_same_name(answer, "y") || text_same_name(answer, "yes")))
        return true;
    printf("Not saved.\n");
    return false;
}

void prompt_save(PlaySession *session, char *name) {
    char path[PATH_MAX];
    if (*name == '\0' && session->saved_as[0] != '\0')
        memcpy(path, session->saved_as, sizeof path);
    else if (*name == '\0')
        find_free_name(path);
    else if (!resolve(session, name, path))
        return;
    if (!may_replace(session, path)) return;
    if (!save_write(&session->played, path)) {
        session->has_failed |= !session->console.is_live;
    } else if (strcmp(path, "-") != 0) {
        memcpy(session->saved_as, path, sizeof path);
        session->played.is_saved = true;
        text_make_printable(path);
        printf("Saved as %s\n", path);
    }
}

/* ---- load ---- */

/* Cuts a game's number off the end of the line; 0 if there is none. */
static int32_t take_number(char *name) {
    char *space = strrchr(name, ' ');
    int64_t number = 0;
    if (space == NULL || access(name, F_OK) == 0 || !text_to_integer(space + 1, &number) ||
        number < 1 || number > INT32_MAX)
        return 0;
    *space = '\0';
    return (int32_t)number;
}

static bool was_human(const Record *record, Player colour) {
    const char *player = save_player(record, colour);
    return player != NULL && strcmp(player, SAVED_HUMAN) == 0;
}

/* The players stay, and keep their colours unless the file gives a lone person the other. */
static void take_up(PlaySession *session, const Record *record) {
    const PlayedGame *played = &session->played;
    Agent *first = played->agents[played_role_of(played, PENTAD_FIRST)];
    Agent *second = played->agents[played_role_of(played, PENTAD_SECOND)];
    const Player own = first == NULL ? PLAYER_1 : PLAYER_2;
    const bool changes = !was_human(record, own) && was_human(record, player_other(own));
    Error error;
    if (save_check_players(record, first, second, &error) != STATUS_OK) {
        console_object(&session->console, "%s", error.message);
        session->has_failed |= !session->console.is_live;
        return;
    }
    session_set_aside(session);
    save_restore(&session->played, record, changes ? second : first, changes ? first : second);
    session_begin(session);
}

void prompt_load(PlaySession *session, char *name) {
    const int32_t number = take_number(name);
    char path[PATH_MAX];
    if (!resolve(session, text_trim(name), path)) return;
    if (*path == '\0' || strcmp(path, "-") == 0) {
        console_object(&session->console, "load needs a file's name, as in 'load game.pgn'");
        return;
    }
    Record record;
    if (save_read(path, number, session->engine_options, &record))
        take_up(session, &record);
    else
        session->has_failed |= !session->console.is_live;
    record_free(&record);
}
