/* writer.c: a record as a PGN game, and the tags that a match writes too. */
#include <inttypes.h>

#include "formats/format.h"
#include "formats/other/pente_org.h"
#include "formats/pgn/movetext.h"
#include "formats/pgn/pgn.h"
#include "formats/tags.h"

/* What pente.org calls the game, or the nearest that it has. */
static const char *game_name(Rules rules) {
    const bool is_keryo = rules.id == VARIANT_KERYO;
    if (rules_variant(rules)->longest_capture == 0) return "Gomoku";
    if (rules.id == VARIANT_POOF) return "Poof-Pente";
    if (rules.id == VARIANT_BOAT) return "Boat-Pente";
    if (rules.id == VARIANT_O_PENTE) return "O-Pente";
    if (rules.opening == OPENING_SWAP) return is_keryo ? "DK-Pente" : "D-Pente";
    if (rules.opening == OPENING_SWAP2) return is_keryo ? "Swap2-Keryo" : "Swap2-Pente";
    if (is_keryo) return "Keryo-Pente";
    return rules.opening == OPENING_G_PENTE ? "G-Pente" : "Pente";
}

static bool is_control(char c) {
    return (unsigned char)c < ' ' || c == 0x7F;
}

void pgn_write_tag(Sink *out, const char *name, const char *value) {
    sink_char(out, '[');
    sink_text(out, name);
    sink_text(out, " \"");
    for (; *value != '\0'; value++) {
        if (*value == '"' || *value == '\\') sink_char(out, '\\');
        sink_char(out, (char)(is_control(*value) ? '?' : *value));
    }
    sink_text(out, "\"]\n");
}

void pgn_write_number(Sink *out, const char *name, int64_t value) {
    sink_format(out, "[%s \"%" PRId64 "\"]\n", name, value);
}

void pgn_write_start(Sink *out, Rules rules) {
    pgn_write_tag(out, "Game", game_name(rules));
    pgn_write_number(out, PGN_FORMAT_TAG, PGN_FORMAT);
}

void pgn_write_rules(Sink *out, Rules rules) {
    pgn_write_tag(out, "Rules", rules_variant(rules)->name);
    pgn_write_number(out, "Size", rules.size);
    pgn_write_tag(out, "Opening", opening_name(rules.opening));
}

const char *pgn_result_text(Result result) {
    static const char *const texts[] = {[RESULT_UNKNOWN] = "?",
                                        [RESULT_FIRST_WON] = "1-0",
                                        [RESULT_SECOND_WON] = "0-1",
                                        [RESULT_DRAW] = "1/2-1/2"};
    return texts[result];
}

static void write_date(Sink *out, Date date) {
    if (date.day > 0)
        sink_format(out, "[" TAG_DATE " \"%02d/%02d/%04d\"]\n", date.month, date.day, date.year);
    else if (date.month > 0)
        sink_format(out, "[" TAG_DATE " \"%04d.%02d.?\?\"]\n", date.year, date.month);
    else if (date.year > 0)
        sink_format(out, "[" TAG_DATE " \"%04d.?\?.?\?\"]\n", date.year);
}

static void write_details(Sink *out, const Record *record) {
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

static void write_setup(Sink *out, const Referee *start) {
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        sink_format(out, "[%s \"", player == PLAYER_1 ? TAG_STONES_1 : TAG_STONES_2);
        write_stones(out, start, player);
        sink_text(out, "\"]\n");
    }
    pgn_write_number(out, TAG_TO_MOVE, start->to_move + 1);
    if (start->captured[PLAYER_1] > 0 || start->captured[PLAYER_2] > 0)
        sink_format(out, "[" TAG_CAPTURED " \"%d, %d\"]\n", start->captured[PLAYER_1],
                    start->captured[PLAYER_2]);
}

void write_pgn(Writer *writer, const Record *record) {
    Sink *out = &writer->out;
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
