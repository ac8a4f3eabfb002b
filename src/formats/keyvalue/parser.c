#include "formats/keyvalue/parser.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

void draft_start(Draft *draft, const Source *source, Record *record) {
    *draft = (Draft){.source = source, .record = record};
    draft_clear(draft);
}

bool draft_has_game(const Draft *draft) {
    return draft->record->now.ply > 0 || setup_is_begun(&draft->setup);
}

void draft_clear(Draft *draft) {
    record_start_empty(draft->record, rules_usual(VARIANT_STANDARD)); /* until it is settled */
    draft->setup = (Setup){0};
}

static Status find_rules(const Draft *draft, const StatedRules *stated, Rules *rules,
                         Error *error) {
    const RuleChoice choice = {stated->rules[0] != '\0' ? stated->rules : NULL,
                               stated->opening[0] != '\0' ? stated->opening : NULL,
                               stated->size != 0 ? stated->size : draft->setup.width};
    return source_rules(draft->source, choice, rules, error);
}

static bool has_moves(const Draft *draft) {
    return draft->record->now.ply > 0 || draft->record->surplus > 0;
}

Status draft_settle(Draft *draft, Error *error) {
    if (has_moves(draft)) return STATUS_OK;
    Rules rules;
    if (find_rules(draft, &draft->stated, &rules, error) != STATUS_OK) return error->cause;
    Referee start = referee_start(rules);
    const bool is_set_up = setup_is_begun(&draft->setup);
    if (is_set_up && setup_finish(&draft->setup, rules, &start, error) != STATUS_OK)
        return error->cause;
    const Result declared = draft->record->declared; /* a game may be given up before a move */
    record_start(draft->record, &start, is_set_up);
    draft->record->declared = declared;
    return STATUS_OK;
}

static Status take_moves(Draft *draft, const char *moves, Error *error) {
    if (draft_settle(draft, error) != STATUS_OK) return error->cause;
    return record_play(draft->record, draft->source, draft->line, moves, error);
}

/* ---- Keys ---- */

typedef enum {
    KEY_RULES,
    KEY_SIZE,
    KEY_OPENING,
    KEY_TURN,
    KEY_CAPTURED,
    KEY_VERSION,
    KEY_MOVES,
    KEY_NOTE, /* what `analyse` prints below a diagram */
    KEY_OTHER,
} Key;

static const struct {
    const char *name;
    Key key;
} keys[] = {
    {"rules", KEY_RULES},     {"boardsize", KEY_SIZE},    {"boardwidth", KEY_SIZE},
    {"opening", KEY_OPENING}, {"to move", KEY_TURN},      {"side to move", KEY_TURN},
    {"turn", KEY_TURN},       {"captured", KEY_CAPTURED}, {"captures", KEY_CAPTURED},
    {"version", KEY_VERSION}, {"moves", KEY_MOVES},       {"last move", KEY_NOTE},
    {"result", KEY_NOTE},     {"forbidden", KEY_NOTE},    {"threats", KEY_NOTE},
    {"best moves", KEY_NOTE}, {"why not", KEY_NOTE},      {"swap", KEY_NOTE},
    {"search", KEY_NOTE},     {"best move", KEY_NOTE},
};

static Key find_key(const char *name) {
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (text_same_name(name, keys[i].name)) return keys[i].key;
    return KEY_OTHER;
}

/* The side whose stones a key such as "X" or "player 2" lists. */
static Side find_owner(const char *name) {
    const Side side = side_scan(&name);
    return *name == '\0' ? side : SIDE_NONE;
}

static Status require_no_moves(const Draft *draft, const char *what, Error *error) {
    if (!has_moves(draft)) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "%s must come before the first move; 'new' starts a game",
                     what);
}

static Status take_rule(Draft *draft, Key key, const char *value, Error *error) {
    StatedRules stated = draft->stated;
    Rules rules;
    if (draft->setup.has_lists)
        return error_set(error, STATUS_VALUE,
                         "rules, boardsize and opening must come before lists of stones");
    if (key != KEY_SIZE)
        (void)snprintf(key == KEY_RULES ? stated.rules : stated.opening, WORD_SIZE, "%.*s",
                       WORD_SIZE - 1, value);
    else if (source_parse_size(value, &stated.size, error) != STATUS_OK)
        return error->cause;
    if (find_rules(draft, &stated, &rules, error) != STATUS_OK) return error->cause;
    draft->stated = stated;
    return STATUS_OK;
}

static Status take_stones(Draft *draft, Side side, const char *list, Error *error) {
    Rules rules;
    if (require_no_moves(draft, "a list of stones", error) != STATUS_OK ||
        find_rules(draft, &draft->stated, &rules, error) != STATUS_OK)
        return error->cause;
    return setup_add_stones(&draft->setup, side, rules, list, error);
}

static Status check_version(const char *value, Error *error) {
    int64_t version = 0;
    if (text_to_integer(value, &version) && version >= 1 && version <= PROTOCOL_VERSION)
        return STATUS_OK;
    return error_set(error, STATUS_VALUE, "this pentad reads protocol version %d, not '%.40s'",
                     PROTOCOL_VERSION, value);
}

/* A key whose value is short: one of `keys`, or else the engine's `setting`. */
static Status take_value(Draft *draft, const Statement *statement, Key key, const char *setting,
                         Error *error) {
    const Listener *listener = &draft->source->listener;
    char value[SETTING_SIZE];
    const int32_t size = setting != NULL ? SETTING_SIZE : WORD_SIZE;
    if (!statement_value(statement, value, (size_t)size))
        return error_set(error, STATUS_LIMIT, "the value of %s is longer than %d bytes",
                         statement->key, size - 1);
    if (value[0] == '\0') return error_set(error, STATUS_VALUE, "%s needs a value", statement->key);
    if (setting != NULL) return listener->set(listener->context, setting, value, error);
    if (key == KEY_VERSION) return check_version(value, error);
    if (require_no_moves(draft, statement->key, error) != STATUS_OK) return error->cause;
    if (key == KEY_TURN) return setup_set_turn(&draft->setup, value, error);
    if (key == KEY_CAPTURED) return setup_set_captures(&draft->setup, value, error);
    return take_rule(draft, key, value, error);
}

static Status take_key(Draft *draft, const Statement *statement, Error *error) {
    const Key key = find_key(statement->key);
    if (key == KEY_MOVES) return take_moves(draft, statement->text, error);
    if (key < KEY_MOVES) return take_value(draft, statement, key, NULL, error);
    const char *setting = draft->source->listener.find_setting(statement->key);
    if (setting != NULL) return take_value(draft, statement, key, setting, error);
    const Side owner = find_owner(statement->key);
    if (owner != SIDE_NONE) return take_stones(draft, owner, statement->text, error);
    return error_set(error, STATUS_NAME,
                     "unknown key '%s' (known: rules, boardsize, opening, depth, time and the "
                     "others in 'pentad settings')",
                     statement->key);
}

/* ---- Lines without a colon ---- */

static bool is_main_key(const Draft *draft, const char *word) {
    const Key key = find_key(word);
    return key <= KEY_OPENING || key == KEY_MOVES ||
           draft->source->listener.find_setting(word) != NULL;
}

/* The side of "O to move" or "Black to play". */
static Side find_turn(const char *text) {
    const Side side = side_scan(&text);
    return text_same_name(text, "to move") || text_same_name(text, "to play") ? side : SIDE_NONE;
}

static Status take_words(Draft *draft, const Statement *statement, Error *error) {
    const Side turn = find_turn(statement->whole);
    if (turn != SIDE_NONE) {
        if (require_no_moves(draft, "the side to move", error) != STATUS_OK) return error->cause;
        draft->setup.to_move = turn;
        return STATUS_OK;
    }
    if (is_main_key(draft, statement->key)) return take_key(draft, statement, error);
    if (statement_command(statement->key) != STATEMENT_WORDS)
        return error_set(error, STATUS_VALUE, "'%s' must be alone on its line", statement->key);
    const bool may_be_table = !draft->source->is_live && !draft_has_game(draft) &&
                              strpbrk(statement->whole, "\t,;|") != NULL;
    return error_set(error, STATUS_VALUE, "'%.40s' is not a move, a key:value or a command%s",
                     statement->whole,
                     may_be_table ? "; a table needs a column named 'moves'" : "");
}

bool draft_knows(const Statement *statement) {
    if (statement->kind != STATEMENT_KEY)
        return statement->kind == STATEMENT_MOVES || statement->kind == STATEMENT_ROW;
    const Key key = find_key(statement->key);
    return key <= KEY_TURN || key == KEY_MOVES;
}

/* ---- Lines that say nothing ---- */

/* Whether the line is two or more words that mean nothing to the protocol. */
static bool is_prose(const Draft *draft, const Statement *statement) {
    if (statement->kind == STATEMENT_WORDS)
        return statement->text[0] != '\0' && find_turn(statement->whole) == SIDE_NONE;
    return statement->kind == STATEMENT_KEY && strpbrk(statement->key, " \t") != NULL &&
           find_key(statement->key) == KEY_OTHER && find_owner(statement->key) == SIDE_NONE &&
           draft->source->listener.find_setting(statement->key) == NULL;
}

static bool is_title(const Draft *draft, const Statement *statement) {
    char first[WORD_SIZE] = "";
    memcpy(first, statement->key, strcspn(statement->key, " \t"));
    return is_prose(draft, statement) && !is_main_key(draft, first) &&
           statement_command(first) == STATEMENT_WORDS;
}

static bool passes_as_note(Draft *draft, const Statement *statement) {
    if (draft->is_in_note && statement->indent > draft->note_indent) return true;
    draft->is_in_note = draft->setup.row_count > 0 && statement->kind == STATEMENT_KEY &&
                        find_key(statement->key) == KEY_NOTE;
    draft->note_indent = statement->indent;
    return draft->is_in_note;
}

static bool passes_over(Draft *draft, const Statement *statement) {
    if (statement->kind == STATEMENT_BLANK) {
        draft->is_in_note = false;
        return true;
    }
    const bool is_first = !draft->has_text;
    draft->has_text = true;
    if (!is_first || !is_title(draft, statement)) return passes_as_note(draft, statement);
    source_warn(draft->source, draft->line, "skipping '%.60s' as a title", statement->whole);
    return true;
}

static Status take_statement(Draft *draft, const Statement *statement, Error *error) {
    switch (statement->kind) {
    case STATEMENT_KEY: return take_key(draft, statement, error);
    case STATEMENT_MOVES: return take_moves(draft, statement->text, error);
    case STATEMENT_WORDS: return take_words(draft, statement, error);
    case STATEMENT_UNDO: return record_undo(draft->record, error);
    case STATEMENT_ROW:
        if (require_no_moves(draft, "a diagram", error) != STATUS_OK) return error->cause;
        return setup_add_row(&draft->setup, statement->text, error);
    default: return STATUS_OK;
    }
}

Status draft_take(Draft *draft, Line line, StatementKind *kind, Error *error) {
    const Statement statement = statement_parse(line.text);
    draft->line = line.number;
    *kind = passes_over(draft, &statement) ? STATEMENT_BLANK : statement.kind;
    if (*kind == STATEMENT_BLANK || take_statement(draft, &statement, error) == STATUS_OK)
        return STATUS_OK;
    error->line = line.number;
    return error->cause;
}
