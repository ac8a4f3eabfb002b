#include "output/review.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "rules/notation.h"

/* Cuts [start, end) from a comment, with the line break or the spaces that follow. */
static void cut(char *start, const char *end) {
    end += strspn(end, " \n");
    memmove(start, end, strlen(end) + 1);
}

/* ---- The summary ---- */

/* The player may have written on the same line, before it. */
static char *find_summary_start(char *line, const char *legend, const Review *review) {
    char *first = strstr(line, COMMENT_NO_WIN);
    for (PentadPlayer player = PENTAD_FIRST; player <= PENTAD_SECOND; player++) {
        char opening[RECORD_NAME_SIZE + sizeof COMMENT_HAD_WIN];
        (void)snprintf(opening, sizeof opening, "%s" COMMENT_HAD_WIN,
                       review_player_name(review, player));
        char *found = strstr(line, opening);
        if (found != NULL && (first == NULL || found < first)) first = found;
    }
    return first != NULL && first < legend ? first : line;
}

/* Returns how many there were: one for each review that the game has had. */
static int32_t cut_summaries(char *comment, const Review *review) {
    int32_t count = 0;
    for (char *legend = NULL; (legend = strstr(comment, COMMENT_LEGEND)) != NULL; count++) {
        char *line = legend;
        while (line > comment && line[-1] != '\n')
            line--;
        const char *end = legend + strlen(COMMENT_LEGEND);
        if (strncmp(end, " " COMMENT_ROUGH, strlen(" " COMMENT_ROUGH)) == 0)
            end += strlen(" " COMMENT_ROUGH);
        cut(find_summary_start(line, legend, review), end);
    }
    return count;
}

/* ---- Moves ---- */

/* "62%", or "62%. Mistake: K9 has a chance of 38%; L8 has a chance of 60%." */
typedef struct {
    const char *end; /* NULL if the line starts with neither */
    Judgement judgement;
    Point better; /* POINT_NONE if there is only the chance */
} Note;

static Note parse_note(const char *line, Rules rules) {
    Note note = {NULL, JUDGEMENT_GOOD, POINT_NONE};
    const size_t digits = strspn(line, "0123456789");
    if (digits == 0 || digits > 3 || line[digits] != '%') return note;
    const char *text = line + digits + 1;
    if (*text == '\n' || *text == '\0') note.end = text;
    if (strncmp(text, ". ", 2) != 0 || !comment_parse_title(text + 2, &note.judgement)) return note;
    const char *stop = text + 2 + strcspn(text + 2, ".\n");
    const char *second = text_find_in_bytes(text, (size_t)(stop - text), "; ");
    if (*stop != '.' || second == NULL) return note;
    char name[PENTAD_NAME_SIZE + 1];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(second + 2, " "), second + 2);
    Error ignored;
    if (notation_parse(rules, name, &note.better, &ignored) == STATUS_OK) note.end = stop + 1;
    return note;
}

/* A line with a note or a branch in it has become the player's. */
static bool is_bare_line(const Tree *tree, NodeId id) {
    for (int32_t length = 1; id != NODE_NONE; id = tree_node(tree, id)->child, length++) {
        const TreeNode *node = tree_node(tree, id);
        if (length > SCORED_LINE_PLIES || node->mark != MARK_NONE || node->comment >= 0 ||
            node->child != node->last_child)
            return false;
    }
    return true;
}

/* A review adds its line after the player's own. */
static void remove_line(Tree *tree, NodeId parent, Point first_move) {
    NodeId found = NODE_NONE;
    for (NodeId id = tree_node(tree, parent)->child;
         (id = tree_node(tree, id)->sibling) != NODE_NONE;)
        if (tree_node(tree, id)->move == first_move && is_bare_line(tree, id)) found = id;
    if (found != NODE_NONE) tree_remove_variation(tree, parent, found);
}

/* Goes from the last line up, as a review writes below the player, who may give a chance too. */
static void cut_notes(Record *record, NodeId parent, char *comment, int32_t reviews) {
    Tree *tree = &record->tree;
    TreeNode *node = tree_node(tree, tree_node(tree, parent)->child);
    for (size_t start = strlen(comment); start-- > 0;) {
        if (start > 0 && comment[start - 1] != '\n') continue;
        const Note note = parse_note(comment + start, record->game.start.rules);
        if (note.end == NULL || (note.better == POINT_NONE && reviews <= 0)) continue;
        cut(comment + start, note.end);
        reviews--;
        if (note.better == POINT_NONE) continue;
        if (node->mark == comment_mark(note.judgement)) node->mark = MARK_NONE;
        remove_line(tree, parent, note.better);
    }
}

Status former_review_remove(Record *record, const Review *review, Error *error) {
    Tree *tree = &record->tree;
    Buffer text = {0};
    Status status = STATUS_OK;
    int32_t reviews = 0;
    for (NodeId parent = NODE_NONE, id = tree_size(tree) > 0 ? NODE_ROOT : NODE_NONE;
         id != NODE_NONE && status == STATUS_OK; parent = id, id = tree_node(tree, id)->child) {
        const char *comment = tree_comment(tree, id);
        text.used = 0;
        status = buffer_add(&text, comment, strlen(comment) + 1, error);
        if (status != STATUS_OK) break;
        if (id == NODE_ROOT)
            reviews = cut_summaries(text.bytes, review);
        else
            cut_notes(record, parent, text.bytes, reviews);
        if (strcmp(text.bytes, comment) != 0)
            status = tree_set_comment(tree, id, text.bytes, error);
    }
    buffer_free(&text);
    return status;
}
