/* plain_writers.c: the formats that hold one line of play: psq, the protocol, lists and TSV. */
#include "formats/other/psq.h"
#include "formats/text/csv.h"
#include "formats/writers.h"
#include "rules/notation.h"

void write_stones(FILE *out, const Referee *start, Player player) {
    const char *gap = "";
    for (Point point = 0; point < POINT_NONE; point++) {
        if (referee_stone(start, point) != player) continue;
        fprintf(out, "%s%s", gap, notation_name(start->rules, point).text);
        gap = " ";
    }
}

void write_psq(const Writer *writer, const Record *record) {
    const int32_t size = record->game.start.rules.size;
    const char(*names)[RECORD_NAME_SIZE] = record->details.names;
    fprintf(writer->out, PSQ_MAGIC " %dx%d, 0:0, 0\n", size, size);
    for (int32_t i = 0; i < record->game.now.ply; i++)
        fprintf(writer->out, "%d,%d,0\n", point_x(game_move(&record->game, i)) + 1,
                size - point_y(game_move(&record->game, i)));
    if (names[PLAYER_1][0] != '\0' || names[PLAYER_2][0] != '\0')
        for (Player player = PLAYER_1; player <= PLAYER_2; player++)
            fprintf(writer->out, "%s\n", psq_can_hold_name(names[player]) ? names[player] : "?");
    fputs("-1\n", writer->out);
}

static void write_setup(FILE *out, const Referee *start) {
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        fprintf(out, "player %d:", player + 1);
        write_stones(out, start, player);
        putc('\n', out);
    }
    fprintf(out, "to move:%d\n", start->to_move + 1);
    if (start->captured[PLAYER_1] > 0 || start->captured[PLAYER_2] > 0)
        fprintf(out, "captured:%d, %d\n", start->captured[PLAYER_1], start->captured[PLAYER_2]);
}

/* Keys outlast `new`, so a later game states even a usual opening. */
void write_keyvalue(const Writer *writer, const Record *record) {
    FILE *out = writer->out;
    const Rules rules = record->game.start.rules;
    if (writer->written > 0) fputs("new\n", out);
    fprintf(out, "boardsize:%d\nrules:%s\n", rules.size, rules_variant(rules)->name);
    if (writer->written > 0 || !has_usual_opening(rules))
        fprintf(out, "opening:%s\n", opening_name(rules.opening));
    if (record->game.is_set_up) write_setup(out, &record->game.start);
    for (int32_t i = 0; i < record->game.now.ply; i++)
        fprintf(out, "(%d, %d)\n", point_x(game_move(&record->game, i)),
                point_y(game_move(&record->game, i)));
    if (written_result(record) != game_board_result(&record->game))
        fprintf(out, "%s\n", result_name(written_result(record)));
}

void write_moves(const Writer *writer, const Record *record) {
    for (int32_t i = 0; i < record->game.now.ply; i++) {
        if (i > 0) putc(' ', writer->out);
        fputs(notation_name(record->game.start.rules, game_move(&record->game, i)).text,
              writer->out);
    }
    putc('\n', writer->out);
}

void write_tsv(const Writer *writer, const Record *record) {
    FILE *out = writer->out;
    const Rules rules = record->game.start.rules;
    const Details *details = &record->details;
    if (writer->written == 0)
        fputs(
            "game\trules\tsize\topening\tname_1\tname_2\trating_1\trating_2\tdate\tresult\tmoves\n",
            out);
    csv_write_text(out, record->id);
    fprintf(out, "\t%s\t%d\t%s\t", rules_variant(rules)->name, rules.size,
            opening_name(rules.opening));
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        csv_write_text(out, details->names[player]);
        putc('\t', out);
    }
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        if (details->ratings[player] != 0) fprintf(out, "%d", details->ratings[player]);
        putc('\t', out);
    }
    fprintf(out, "%s\t%s\t", date_text(details->date).text, result_name(written_result(record)));
    write_moves(writer, record);
}
