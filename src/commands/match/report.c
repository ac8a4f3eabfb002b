#include "commands/match/match.h"

#include <unistd.h>

#include "base/numbers.h"

static bool count_games(Standings *standings, GameResultReader *reader, const char *name) {
    bool is_sound = true;
    for (;;) {
        const GameResult *game_result = NULL;
        Error error;
        if (game_result_read(reader, &game_result, &error) != STATUS_OK) {
            (void)message_failure(name, &error);
            is_sound = false;
        } else if (game_result == NULL) {
            return is_sound;
        } else if (standings_add(standings, game_result, &error) != STATUS_OK) {
            message_error(name, game_result_reader_line(reader), "%s", error.message);
            return false;
        }
    }
}

static bool count_file(Standings *standings, const char *path) {
    const int fd = match_open_input(path);
    if (fd < 0) return false;
    GameResultReader *reader = game_result_reader_new(fd);
    bool is_sound = false;
    if (reader == NULL) {
        message_error(NULL, 0, "out of memory");
    } else {
        is_sound = count_games(standings, reader, match_input_name(path));
        if (game_result_reader_is_torn(reader))
            message_warning(match_input_name(path), game_result_reader_line(reader),
                            "the last game is cut short, and is left out");
        game_result_reader_free(reader);
    }
    (void)close(fd);
    return is_sound;
}

static ExitStatus check_options(const Arguments *arguments) {
    static const char *const allowed[] = {"report", "json", "sprt", "quiet"};
    const SettingList *settings = &arguments->engine_options.settings;
    const char *misplaced = match_misplaced_option(arguments, allowed, COUNT_OF(allowed));
    if (misplaced == NULL && settings->count > 0) misplaced = settings->items[0].key;
    if (misplaced != NULL)
        return arguments_refuse(arguments, "--report plays nothing, so takes no --%s", misplaced);
    if (arguments->operand_count == 0) return arguments_refuse(arguments, "--report needs FILE...");
    return EXIT_DONE;
}

static ExitStatus report(const Arguments *arguments, Standings *standings) {
    if (check_options(arguments) != EXIT_DONE) return EXIT_BAD_USAGE;
    const char *asked = arguments_text(arguments, "sprt");
    Sprt sprt;
    Error error;
    if (asked != NULL && sprt_parse(asked, &sprt, &error) != STATUS_OK)
        return match_refuse(arguments, &error);

    bool is_sound = true;
    for (int32_t i = 0; i < arguments->operand_count; i++)
        is_sound &= count_file(standings, arguments->operands[i]);
    if (standings->games == 0) {
        if (is_sound) message_error(NULL, 0, "there are no games to report");
        return EXIT_BAD_INPUT;
    }
    for (int32_t i = 0; i < standings->match_count; i++)
        is_sound &= completed_audit(&standings->matches[i], standings->match_count > 1,
                                    message_error, message_warning);

    int32_t places[MAX_MATCH_PLAYERS];
    if (asked != NULL && standings_places(standings, places) != 2)
        return arguments_refuse(arguments, "--sprt needs exactly two players");
    Summary summary = {.standings = standings, .sprt = asked != NULL ? &sprt : NULL};
    if (asked == NULL && standings->match_count == 1 && standings->matches[0].has_sprt)
        summary.sprt = &standings->matches[0].sprt;
    return match_print_summary(arguments, &summary) == EXIT_DONE && is_sound ? EXIT_DONE
                                                                             : EXIT_BAD_INPUT;
}

ExitStatus match_report(const Arguments *arguments) {
    Standings standings = {0};
    const ExitStatus status = report(arguments, &standings);
    standings_free(&standings);
    return status;
}
