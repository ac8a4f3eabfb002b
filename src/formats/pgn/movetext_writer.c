#include "formats/pgn/movetext.h"

#include <string.h>

#include "base/text.h"
#include "formats/pgn/pgn.h"
#include "rules/notation.h"

enum { LINE_WIDTH = 80 };

typedef struct {
    Sink *out;
    Rules rules;
    Player opener;
    const Tree *tree;
    size_t column;
    bool wraps_comments;
    bool opens_variation; /* with the next word */
    bool is_interrupted;  /* so that even a second player's move shows its number */
} Page;

/* Begins a word of this length. */
static void make_room(Page *page, size_t length, bool may_break) {
    length += page->opens_variation;
    if (page->column > 0) {
        const bool breaks = may_break && page->column + 1 + length > LINE_WIDTH;
        sink_char(page->out, breaks ? '\n' : ' ');
        page->column = breaks ? 0 : page->column + 1;
    }
    if (page->opens_variation) sink_char(page->out, '(');
    page->opens_variation = false;
    page->column += length;
}

static void write_word(Page *page, const char *word) {
    make_room(page, strlen(word), true);
    sink_text(page->out, word);
}

static char comment_character(char c) {
    if ((unsigned char)c < ' ' || c == 0x7F) return '?';
    return (char)(c == '{' ? '(' : c == '}' ? ')' : c);
}

/* Each line of a comment gets its own braces, and those within it become round brackets. A `[`
 * never starts a line, where it would look like a tag. */
static void write_comment(Page *page, const char *text) {
    for (bool opens = true; *(text += strspn(text, " \n")) != '\0';) {
        const char *end = text + strcspn(text, " \n");
        const bool closes = end[strspn(end, " ")] == '\n' || *end == '\0';
        make_room(page, (size_t)(end - text) + opens + closes,
                  opens || (page->wraps_comments && *text != '['));
        if (opens) sink_char(page->out, '{');
        for (; text < end; text++)
            sink_char(page->out, comment_character(*text));
        if (closes) sink_char(page->out, '}');
        opens = closes;
        page->is_interrupted = true;
    }
}

/* `ply` moves come before it. */
static void write_move(Page *page, int32_t ply, Point move, Mark mark) {
    const int32_t turn = ply + (page->opener == PLAYER_2);
    char word[24];
    if (turn % 2 == 0 || page->is_interrupted) {
        (void)snprintf(word, sizeof word, turn % 2 == 0 ? "%d." : "%d...", turn / 2 + 1);
        write_word(page, word);
    }
    (void)text_copy(text_copy(word, notation_name(page->rules, move).text), movetext_mark(mark));
    write_word(page, word);
    page->is_interrupted = false;
}

static void write_node(Page *page, int32_t ply, NodeId id) {
    const Tree *tree = page->tree;
    write_move(page, ply, tree_node(tree, id)->move, tree_node(tree, id)->mark);
    write_comment(page, tree_comment(tree, id));
}

static void close_variation(Page *page) {
    const bool breaks = page->column >= LINE_WIDTH;
    sink_text(page->out, breaks ? "\n)" : ")");
    page->column = breaks ? 1 : page->column + 1;
    page->is_interrupted = true;
}

/* All that follows `parent`, which is the position after `ply` moves. */
static void write_children(Page *page, int32_t ply, NodeId parent) {
    const Tree *tree = page->tree;
    for (NodeId id = tree_node(tree, parent)->child; id != NODE_NONE;
         id = tree_node(tree, id)->child, ply++) {
        write_node(page, ply, id);
        for (NodeId other = id; (other = tree_node(tree, other)->sibling) != NODE_NONE;) {
            page->opens_variation = page->is_interrupted = true;
            write_node(page, ply, other);
            write_children(page, ply + 1, other);
            close_variation(page);
        }
    }
}

static Page start_page(Sink *out, Rules rules, Player opener, const Tree *tree) {
    sink_char(out, '\n');
    return (Page){out, rules, opener, tree, .is_interrupted = true};
}

static void end_page(Page *page, Result result) {
    write_word(page, pgn_result_text(result));
    sink_text(page->out, "\n\n");
}

void movetext_write(Sink *out, const Record *record, Result result) {
    Page page =
        start_page(out, record->game.start.rules, record->game.start.to_move, &record->tree);
    page.wraps_comments = true;
    if (tree_size(&record->tree) > 0) {
        write_comment(&page, tree_comment(&record->tree, NODE_ROOT));
        write_children(&page, 0, NODE_ROOT);
    } else {
        for (int32_t i = 0; i < record->game.now.ply; i++)
            write_move(&page, i, game_move(&record->game, i), MARK_NONE);
    }
    end_page(&page, result);
}

void pgn_write_moves(Sink *out, Rules rules, const Point *moves, int32_t count, const char *comment,
                     Result result) {
    Page page = start_page(out, rules, PLAYER_1, NULL);
    for (int32_t i = 0; i < count; i++)
        write_move(&page, i, moves[i], MARK_NONE);
    write_comment(&page, comment);
    end_page(&page, result);
}
