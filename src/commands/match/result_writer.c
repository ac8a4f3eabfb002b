#include "commands/match/result_pgn.h"

#include <inttypes.h>
#include <time.h>

static void write_date(FILE *out) {
    const time_t now = time(NULL);
    struct tm utc;
    if (gmtime_r(&now, &utc) == NULL) return;
    fprintf(out, "[Date \"%02d/%02d/%d\"]\n", utc.tm_mon + 1, utc.tm_mday, utc.tm_year + 1900);
    fprintf(out, "[Time \"%02d:%02d:%02d\"]\n", utc.tm_hour, utc.tm_min, utc.tm_sec);
}

/* The tags that pente.org knows. */
static void write_usual_tags(const Scoresheet *sheet, FILE *out) {
    pgn_write_tag(out, "Event", "Pentad match");
    fprintf(out, "[Round \"%d.%d\"]\n", sheet->number / 2 + 1, sheet->number % 2 + 1);
    write_date(out);
    /* There, a game is under the tournament rule if it is rated. */
    pgn_write_tag(out, "Rated", sheet->rules.opening == OPENING_TOURNAMENT ? "Y" : "N");
    pgn_write_tag(out, "Player 1 Name", sheet->sides[PLAYER_1].name);
    pgn_write_tag(out, "Player 2 Name", sheet->sides[PLAYER_2].name);
    pgn_write_tag(out, "Player 1 Type", "Computer");
    pgn_write_tag(out, "Player 2 Type", "Computer");
    pgn_write_tag(out, "Result", pgn_result_text(scoresheet_result(sheet)));
    if (rules_swap_stones(sheet->rules) > 0)
        pgn_write_tag(out, "Player's Swapped?", sheet->is_swapped ? "Yes" : "No");
}

static void write_side(const Scoresheet *sheet, Player colour, FILE *out) {
    const Effort *effort = &sheet->sides[colour].effort;
    const int number = colour == PLAYER_1 ? 1 : 2;
    pgn_write_tag(out, number == 1 ? "Player 1 Settings" : "Player 2 Settings",
                  sheet->sides[colour].settings);
    fprintf(out, "[Player %d Effort \"moves=%" PRId64 " wall_ns=%" PRId64 " cpu_ns=%" PRId64,
            number, effort->moves, effort->wall_ns, effort->cpu_ns);
    if (effort->nodes != NODES_UNKNOWN) fprintf(out, " nodes=%" PRId64, effort->nodes);
    fputs("\"]\n", out);
}

static void write_match(const Scoresheet *sheet, FILE *out) {
    const MatchLabel *match = sheet->match;
    fprintf(out, "[Match \"id=%016" PRIx64 " players=%d games=%d shard=%d/%d\"]\n", match->id,
            match->schedule.player_count, match->schedule.games_each,
            schedule_shard(&match->schedule, sheet->number) + 1, match->schedule.shard_count);
    pgn_write_tag(out, "Match Settings", match->settings);
    if (match->has_sprt) pgn_write_tag(out, "Match SPRT", sprt_text(&match->sprt).text);
}

void scoresheet_write(const Scoresheet *sheet, FILE *out) {
    pgn_write_start(out, sheet->rules);
    write_usual_tags(sheet, out);
    pgn_write_rules(out, sheet->rules);
    fprintf(out, "[Termination \"%s%s\"]\n",
            termination_is_forfeit(sheet->termination) ? FORFEIT_PREFIX : "",
            termination_name(sheet->termination));
    pgn_write_number(out, "Given Moves", sheet->given_count);
    write_side(sheet, PLAYER_1, out);
    write_side(sheet, PLAYER_2, out);
    write_match(sheet, out);
    pgn_write_moves(out, sheet->rules, sheet->moves, sheet->move_count, sheet->reason,
                    scoresheet_result(sheet));
}
