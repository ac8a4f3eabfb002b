#include "formats/events.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "formats/pgn/movetext.h"
#include "formats/reader.h"
#include "formats/tags.h"
#include "rules/notation.h"

static const char *find_setting(const char *key) {
    return text_same_name(key, "depth") ? "depth" : NULL;
}

static Status log_setting(void *log, const char *setting, const char *value, Error *error) {
    (void)error;
    fprintf(log, "%s=%s; ", setting, value);
    return STATUS_OK;
}

static void log_warning(void *log, int32_t line, const char *message) {
    fprintf(log, "warning %d: %.*s; ", line, (int)strcspn(message, ";"), message);
}

static void log_set_up(FILE *log, const Referee *start) {
    for (Point point = 0; point < POINT_NONE; point++)
        if (referee_stone(start, point) != PLAYER_NONE)
            fprintf(log, " %c=%s", "XO"[referee_stone(start, point)],
                    notation_name(start->rules, point).text);
    fprintf(log, " %d-%d %c to move", start->captured[0], start->captured[1], "XO"[start->to_move]);
}

static void log_details(FILE *log, const Record *record) {
    const Details *details = &record->details;
    if (record->id[0] != '\0') fprintf(log, " <%s>", record->id);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        if (details->names[player][0] != '\0')
            fprintf(log, " %c:%s", "XO"[player], details -> names[player]);
        if (details->ratings[player] != 0)
            fprintf(log, " %c#%d", "XO"[player], details -> ratings[player]);
    }
    if (details->date.year != 0) fprintf(log, " %s", date_text(details->date).text);
    Tag tag;
    for (size_t cursor = 0; tags_next(record, &cursor, &tag);)
        fprintf(log, " [%s=%s]", tag.name, tag.value);
}

static void log_node(FILE *log, const Record *record, NodeId id) {
    const TreeNode *node = tree_node(&record->tree, id);
    if (id != NODE_ROOT)
        fprintf(log, " %s%s", notation_name(record->game.start.rules, node->move).text,
                movetext_mark(node->mark));
    if (node->comment >= 0) fprintf(log, " {%s}", tree_comment(&record->tree, id));
}

static void log_tree(FILE *log, const Record *record, NodeId parent) {
    const Tree *tree = &record->tree;
    for (NodeId id = parent; (id = tree_node(tree, id)->child) != NODE_NONE;) {
        log_node(log, record, id);
        for (NodeId other = id; (other = tree_node(tree, other)->sibling) != NODE_NONE;) {
            fputs(" (", log);
            log_node(log, record, other);
            log_tree(log, record, other);
            fputs(" )", log);
        }
    }
}

static void log_moves(FILE *log, const Record *record) {
    const Tree *tree = &record->tree;
    if (tree_size(tree) == 0) {
        for (int32_t i = 0; i < record->game.now.ply; i++)
            fprintf(log, " %s",
                    notation_name(record->game.start.rules, game_move(&record->game, i)).text);
        return;
    }
    NodeId id = tree_node(tree, NODE_ROOT)->child;
    for (int32_t i = 0; i < record->game.now.ply; i++, id = tree_node(tree, id)->child)
        ck_assert(id != NODE_NONE && tree_node(tree, id)->move == game_move(&record->game, i));
    ck_assert_int_eq(id, NODE_NONE);
    log_node(log, record, NODE_ROOT);
    log_tree(log, record, NODE_ROOT);
}

static void log_game(const Record *record, void *log) {
    const Rules rules = record->game.start.rules;
    fprintf(log, "%s %d", rules_variant(rules)->name, rules.size);
    if (rules.opening != rules_usual(rules.id).opening && !record->game.is_set_up)
        fprintf(log, "/%s", opening_name(rules.opening));
    if (record->game.is_set_up) log_set_up(log, &record->game.start);
    log_moves(log, record);
    if (record->declared != RESULT_UNKNOWN) fprintf(log, " %s", result_name(record->declared));
    log_details(log, record);
    fprintf(log, "; ");
}

static void read_all(Sample sample, FILE *log, GameHandler *handle, void *context) {
    const size_t length = sample.length > 0 ? sample.length : strlen(sample.bytes);
    Source source = {.lines = lines_from_memory(sample.bytes, length),
                     .path = sample.path,
                     .forced = sample.forced,
                     .listener = {find_setting, log_setting, log_warning, log}};
    source.lines.charset.given = sample.encoding;
    Reader *reader = reader_new(&source);
    for (;;) {
        const Record *record = NULL;
        Error error;
        if (reader_next(reader, &record, &error) != STATUS_OK)
            fprintf(log, "error %d: %.*s; ", error.line, (int)strcspn(error.message, ";"),
                    error.message);
        else if (record != NULL)
            handle(record, context);
        else
            break;
    }
    reader_free(reader);
    lines_free(&source.lines);
}

char *events_read(Sample sample, GameHandler *handle, void *context) {
    char *events = NULL;
    size_t size = 0;
    FILE *log = open_memstream(&events, &size);
    read_all(sample, log, handle != NULL ? handle : log_game, handle != NULL ? context : log);
    ck_assert_int_eq(fclose(log), 0);
    return events;
}

void events_expect_of(Sample sample, const char *pattern) {
    char *events = events_read(sample, NULL, NULL);
    const char *event = events;
    const char *wanted = pattern;
    for (; *wanted != '\0' && (*wanted == '~' || *wanted == *event); wanted++)
        event += *wanted == '~' ? strcspn(event, ";") : 1;
    ck_assert_msg(*wanted == '\0' && strcmp(event, "; ") == 0, "%.300s\nwanted: %s\n   got: %.900s",
                  sample.bytes, pattern, events);
    free(events);
}

void events_expect(const char *text, RuleChoice forced, const char *pattern) {
    events_expect_of((Sample){.bytes = text, .forced = forced}, pattern);
}
