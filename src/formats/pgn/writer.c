/* writer.c: a record as a PGN game. */
#include "formats/other/pente_org.h"
#include "formats/pgn/movetext.h"
#include "formats/pgn/pgn.h"
#include "formats/tags.h"
#include "formats/writers.h"

static void write_date(FILE *out, Date date) {
    if (date.day > 0)
        fprintf(out, "[" TAG_DATE " \"%02d/%02d/%04d\"]\n", date.month, date.day, date.year);
    else if (date.month > 0)
        fprintf(out, "[" TAG_DATE " \"%04d.%02d.?\?\"]\n", date.year, date.month);
    else if (date.year > 0)
        fprintf(out, "[" TAG_DATE " \"%04d.?\?.?\?\"]\n", date.year);
}

static void write_details(FILE *out, const Record *record) {
    const Details *details = &record->details;
    if (record->id[0] != '\0') pgn_write_tag(out, TAG_ID, record->id);
    write_date(out, details->date);
    if (tags_find(record, "Rated") == NULL)
        pgn_write_tag(out, "Rated", pente_org_implied_rated(record->game.start.rules));
    for (Player player = PLAYER_1; player <= PLAYER_2; player++)
        pgn_write_tag(out, player == PLAYER_1 ? TAG_NAME_1 : TAG_NAME_2,
                      details->names[player][0] != '\0' ? details->names[player] : "?");
    for (Player player = PLAYER_1; player <= PLAYER_2; player++)
        if (details->ratings[player] != 0)
            pgn_write_number(out, player == PLAYER_1 ? TAG_RATING_1 : TAG_RATING_2,
                             details->ratings[player]);
}

static void write_setup(FILE *out, const Referee *start) {
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        fprintf(out, "[%s \"", player == PLAYER_1 ? TAG_STONES_1 : TAG_STONES_2);
        write_stones(out, start, player);
        fputs("\"]\n", out);
    }
    pgn_write_number(out, TAG_TO_MOVE, start->to_move + 1);
    if (start->captured[PLAYER_1] > 0 || start->captured[PLAYER_2] > 0)
        fprintf(out, "[" TAG_CAPTURED " \"%d, %d\"]\n", start->captured[PLAYER_1],
                start->captured[PLAYER_2]);
}

void write_pgn(const Writer *writer, const Record *record) {
    FILE *out = writer->out;
    pgn_write_start(out, record->game.start.rules);
    Tag tag;
    for (size_t cursor = 0; tags_next(record, &cursor, &tag);)
        pgn_write_tag(out, tag.name, tag.value);
    write_details(out, record);
    pgn_write_tag(out, "Result", pgn_result_text(written_result(record)));
    pgn_write_rules(out, record->game.start.rules);
    if (record->game.is_set_up) write_setup(out, &record->game.start);
    movetext_write(out, record, written_result(record));
}
