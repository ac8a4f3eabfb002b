#include "formats/sgf_info.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "formats/sgf.h"
#include "formats/site.h"
#include "formats/typed.h"

enum { SGF_GO = 1, SITE_NUMBERS_START = 100 };

/* ---- Rules ---- */

typedef struct {
    char text[64];
} Word;

static Word find_word(const SgfScanner *root, const char *property) {
    const char *value = sgf_find(root, property);
    Word word;
    (void)snprintf(word.text, sizeof word.text, "%s",
                   value != NULL ? typed_skip_spaces(value) : "");
    (void)typed_trim(word.text);
    return word;
}

/* RU holds Pentad's names, or the number of a Gomocup rule. False if it holds something else. */
static bool parse_rules(Word *word, RuleChoice *stated) {
    static const char *const numbered[][2] = {
        {"0", "gomoku"}, {"1", "gomoku-exact"}, {"4", "renju"}, {"8", "caro"}, {"9", "caro"}};
    RuleChoice choice = {.rules = word->text};
    for (size_t i = 0; i < COUNT_OF(numbered); i++)
        if (strcmp(word->text, numbered[i][0]) == 0) choice.rules = numbered[i][1];
    char *mark = strchr(word->text, SGF_OPENING_MARK);
    if (mark != NULL) {
        *mark = '\0';
        choice.opening = mark + 1;
    }
    Rules rules;
    Error ignored;
    if (rules_parse(choice.rules, 0, choice.opening, &rules, &ignored) != STATUS_OK) return false;
    *stated = choice;
    return true;
}

static Status refuse_game(const Word *game, int64_t number, Error *error) {
    static const char *const names[] = {"Go",
                                        "Othello",
                                        "chess",
                                        NULL,
                                        "Nine Men's Morris",
                                        "backgammon",
                                        "Chinese chess",
                                        "shogi",
                                        "Lines of Action",
                                        "Ataxx",
                                        "Hex"};
    if (game->text[0] == '\0')
        return error_set(error, STATUS_NAME,
                         "SGF without GM is a game of Go, which Pentad does not play; if this is "
                         "not, name the rules with --rules");
    if (number >= SGF_GO && number <= (int64_t)COUNT_OF(names))
        return error_set(error, STATUS_NAME, "this is a game of %s, which Pentad does not play",
                         names[number - SGF_GO]);
    return error_set(error, STATUS_NAME, "GM[%.20s] is a game that Pentad does not play",
                     game->text);
}

static Status parse_size(Word size, RuleChoice *stated, Error *error) {
    char *colon = strchr(size.text, ':');
    if (colon != NULL) *colon = 'x';
    return size.text[0] == '\0' ? STATUS_OK : source_parse_size(size.text, &stated->size, error);
}

Status sgf_info_rules(const SgfScanner *root, const Source *source, Rules *rules, bool *is_site,
                      Error *error) {
    const Word game = find_word(root, "GM");
    Word named = find_word(root, "RU");
    int64_t number = 0;
    (void)text_to_integer(game.text, &number);
    const char *site_name = site_game_name(number - SITE_NUMBERS_START);
    *is_site = site_name != NULL;

    RuleChoice stated = {.rules = "gomoku"};
    if (*is_site && site_rules(site_name, RATED_UNKNOWN, &stated, error) != STATUS_OK)
        return error->cause;
    const bool has_rules = parse_rules(&named, &stated) || source->forced.rules != NULL;
    if (!*is_site && number != SGF_GOMOKU && (game.text[0] != '\0' || !has_rules))
        return refuse_game(&game, number, error);
    if (!has_rules && named.text[0] != '\0')
        source_warn(source, root->line, "taking the unknown rules '%.40s' for %s", named.text,
                    stated.rules);
    if (source_check_version(sgf_find(root, SGF_VERSION_PROPERTY), SGF_VERSION, error) !=
            STATUS_OK ||
        parse_size(find_word(root, "SZ"), &stated, error) != STATUS_OK)
        return error->cause;
    return source_rules(source, stated, rules, error);
}

/* ---- Players and result ---- */

/* "B+R", "W+", "W", "0", "Draw", "Void" or "?". The way of winning is kept as a tag. */
static Status take_result(Record *record, const Source *source, int32_t line, const char *value,
                          Error *error) {
    const char side = text_lower(value[0]);
    const char *rest = side != '\0' ? typed_skip_spaces(value + 1) : "";
    if (text_same_name(value, "0") || text_same_name(value, "jigo")) {
        record->declared = RESULT_DRAW;
    } else if (typed_is_one_of(side, "bw") && (*rest == '+' || *rest == '\0')) {
        record->declared = side == 'b' ? RESULT_FIRST_WON : RESULT_SECOND_WON;
        static const char *const ways[] = {"resignation", "time", "forfeit"};
        for (size_t i = 0; *rest == '+' && i < COUNT_OF(ways); i++)
            if (text_lower(rest[1]) == ways[i][0])
                return tags_take(record, source, line, (Tag){"Termination", ways[i]}, error);
    } else if (side != '\0' && !text_same_name(value, "void") &&
               !result_parse(value, &record->declared)) {
        source_warn(source, line, "ignoring the result '%.40s', which is not B+, W+ or 0", value);
    }
    return STATUS_OK;
}

static const char *find_tag_name(const char *property) {
    static const char *const players[][2] = {
        {"PB", TAG_NAME_1}, {"PW", TAG_NAME_2}, {"BR", TAG_RATING_1}, {"WR", TAG_RATING_2}};
    for (size_t i = 0; i < COUNT_OF(players); i++)
        if (strcmp(property, players[i][0]) == 0) return players[i][1];
    for (size_t i = 0; i < COUNT_OF(sgf_tags); i++)
        if (strcmp(property, sgf_tags[i].property) == 0) return sgf_tags[i].tag;
    return NULL;
}

Status sgf_info_take(Record *record, const Source *source, int32_t line, const char *property,
                     char *value, Error *error) {
    if (strcmp(property, "RE") == 0)
        return take_result(record, source, line, typed_trim(value), error);
    Tag tag = {find_tag_name(property), value};
    char *colon = strchr(value, ':');
    if (colon != NULL && strcmp(property, SGF_TAG_PROPERTY) == 0) {
        *colon = '\0';
        tag = (Tag){value, colon + 1};
    }
    return tag.name != NULL ? tags_take(record, source, line, tag, error) : STATUS_OK;
}

void sgf_info_swap(Record *record) {
    const Details given = record->details;
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        memcpy(record->details.names[player], given.names[player_other(player)], RECORD_NAME_SIZE);
        record->details.ratings[player] = given.ratings[player_other(player)];
    }
    tags_swap_ranks(record);
    if (record->declared == RESULT_FIRST_WON || record->declared == RESULT_SECOND_WON)
        record->declared =
            record->declared == RESULT_FIRST_WON ? RESULT_SECOND_WON : RESULT_FIRST_WON;
}
