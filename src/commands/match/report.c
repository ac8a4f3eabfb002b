#include "commands/match/report.h"

#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "commands/match/io.h"

static bool count_games(Tally *tally, ScoresheetReader *reader, const char *name) {
    bool is_sound = true;
    for (;;) {
        const Scoresheet *sheet = NULL;
        Error error;
        if (scoresheet_read(reader, &sheet, &error) != STATUS_OK) {
            (void)match_fail(name, &error);
            is_sound = false;
        } else if (sheet == NULL) {
            return is_sound;
        } else if (tally_add(tally, sheet, &error) != STATUS_OK) {
            report_error(name, scoresheet_reader_line(reader), "%s", error.message);
            return false;
        }
    }
}

static bool count_file(Tally *tally, const char *path) {
    const int fd = match_open_input(path);
    if (fd < 0) return false;
    ScoresheetReader *reader = scoresheet_reader_new(fd);
    bool is_sound = false;
    if (reader == NULL) {
        report_error(NULL, 0, "out of memory");
    } else {
        is_sound = count_games(tally, reader, match_input_name(path));
        if (scoresheet_reader_is_torn(reader))
            report_warning(match_input_name(path), scoresheet_reader_line(reader),
                           "the last game is cut short, and is left out");
        scoresheet_reader_free(reader);
    }
    (void)close(fd);
    return is_sound;
}

static ExitStatus check_options(const Arguments *arguments) {
    static const char *const allowed[] = {"report", "json", "sprt", "quiet"};
    const char *misplaced =
        arguments->choices.setting_count > 0 ? arguments->choices.settings[0].key : NULL;
    for (size_t i = 0; i < arguments->given_count; i++) {
        bool is_allowed = false;
        for (size_t j = 0; j < COUNT_OF(allowed); j++)
            is_allowed |= strcmp(arguments->given[i].key, allowed[j]) == 0;
        if (!is_allowed) misplaced = arguments->given[i].key;
    }
    if (misplaced != NULL)
        return arguments_refuse(arguments, "--report plays nothing, so takes no --%s", misplaced);
    if (arguments->operand_count == 0) return arguments_refuse(arguments, "--report needs FILE...");
    return EXIT_DONE;
}

static ExitStatus report(const Arguments *arguments, Tally *tally) {
    if (check_options(arguments) != EXIT_DONE) return EXIT_BAD_USAGE;
    const char *asked = arguments_text(arguments, "sprt");
    Sprt sprt;
    Error error;
    if (asked != NULL && sprt_parse(asked, &sprt, &error) != STATUS_OK)
        return match_refuse(arguments, &error);

    bool is_sound = true;
    for (int32_t i = 0; i < arguments->operand_count; i++)
        is_sound &= count_file(tally, arguments->operands[i]);
    if (tally->games == 0) {
        if (is_sound) report_error(NULL, 0, "there are no games to report");
        return EXIT_BAD_INPUT;
    }
    for (int32_t i = 0; i < tally->ledger_count; i++)
        is_sound &=
            ledger_audit(&tally->ledgers[i], tally->ledger_count > 1, report_error, report_warning);

    int32_t places[MAX_CONTESTANTS];
    if (asked != NULL && tally_places(tally, places) != 2)
        return arguments_refuse(arguments, "--sprt needs exactly two players");
    Summary summary = {.tally = tally, .sprt = asked != NULL ? &sprt : NULL};
    if (asked == NULL && tally->ledger_count == 1 && tally->ledgers[0].has_sprt)
        summary.sprt = &tally->ledgers[0].sprt;
    return match_print_summary(arguments, &summary) == EXIT_DONE && is_sound ? EXIT_DONE
                                                                             : EXIT_BAD_INPUT;
}

ExitStatus match_report(const Arguments *arguments) {
    Tally tally = {0};
    const ExitStatus status = report(arguments, &tally);
    tally_free(&tally);
    return status;
}
