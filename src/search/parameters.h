/* parameters.h: the switches and margins of the search.
 *
 * Zero turns a heuristic off. With all of them off, the search scores as plain minimax does. */
#ifndef PENTAD_SEARCH_PARAMETERS_H
#define PENTAD_SEARCH_PARAMETERS_H

#include <stdint.h>

/* Depth is counted in eighths of a ply, so that a move can cost more or less than one. */
typedef int32_t Depth;
enum { ONE_PLY = 8, MAX_DEPTH = 100 /* plies */ };

/* clang-format off */

/* X(member, key, default, most, summary) */
#define SEARCH_PARAMETERS(X) \
    X(nearby,          "nearby",          1,   1,    "Try only points near the stones") \
    X(table,           "table",           1,   1,    "Remember positions in a transposition table") \
    X(history,         "history",         43,  200,  "How fast cutoffs raise a point in the order") \
    X(aspiration,      "aspiration",      28,  2000, "Half the first window around the last score") \
    X(defences,        "defences",        1,   1,    "Answer a threat to win with defences only") \
    X(three_defences,  "three-defences",  1,   1,    "Answer a three with likely defences only") \
    X(four_extension,  "four-extension",  6,   8,    "Eighths of a ply given back for answering a four") \
    X(three_extension, "three-extension", 5,   8,    "Eighths of a ply given back for answering a three") \
    X(quiescence,      "quiescence",      2,   16,   "Fours and captures followed beyond the depth") \
    X(delta_margin,    "delta-margin",    379, 2000, "Deficit at which no capture is followed beyond the depth") \
    X(lazy_margin,     "lazy-margin",     260, 4000, "Lead at which a leaf does without the network") \
    X(tail_margin,     "tail-margin",     80,  4000, "The same, after forcing moves beyond the depth") \
    X(static_margin,   "static-margin",   72,  2000, "Lead per ply at which a calm node is not searched") \
    X(razor_margin,    "razor-margin",    220, 2000, "Deficit per ply that leaves only forcing moves") \
    X(null_move,       "null-move",       0,   64,   "Eighths of a ply saved in testing a lead by a pass") \
    X(unknown_cut,     "unknown-cut",     8,   32,   "Eighths of a ply cut where the table has no move") \
    X(move_count,      "move-count",      3,   500,  "Moves tried at the last ply") \
    X(move_growth,     "move-growth",     18,  500,  "Eighths of a move added to that for each ply") \
    X(lost_count,      "lost-count",      15,  500,  "Moves added to that while all those tried lose") \
    X(urgency_margin,  "urgency-margin",  66,  2000, "Urgency per ply by which a tried move may fall short") \
    X(late_reduction,  "late-reduction",  52,  200,  "Reduction of moves that come late in the order") \
    X(dull_reduction,  "dull-reduction",  24,  200,  "Reduction of moves that fall short in urgency") \
    X(weak_reduction,  "weak-reduction",  17,  200,  "Reduction of moves where the side to move is behind") \
    X(pv_relief,       "pv-relief",       5,   32,   "Eighths of a ply less reduced on the main line") \
    X(quiet_depth,     "quiet-depth",     1,   100,  "Depth from which quiet moves rank with the others") \
    X(network_order,   "network-order",   1,   1,    "Let the network rank the moves") \
    X(three_margin,    "three-margin",    130, 2000, "As static-margin, for a node that faces a three") \
    X(guess_margin,    "guess-margin",    150, 4000, "Further lead at which such a node does without the network") \
    X(cut_reduction,   "cut-reduction",   5,   32,   "Eighths of a ply more reduced where a cutoff was due") \
    X(reply_history,   "reply-history",   40,  200,  "As history, for the replies to each move") \
    X(leaf_fours,      "leaf-fours",      3,   16,   "Fours in a win that a leaf looks for") \
    X(shortlist,       "shortlist",       5,   100,  "Depth below which only a remembered list of moves is tried") \
    X(table_margin,    "table-margin",    90,  2000, "Deficit per missing ply at which a shallower search will do") \
    X(weak_pruning,    "weak-pruning",    40,  400,  "Percent of a deficit that counts against a move's urgency") \
    X(damping,         "damping",         12,  200,  "How far a shallow cutoff's score is drawn back to the window") \
    X(stride,          "stride",          2,   8,    "Plies that each iteration adds, in play against time") \
    X(prover,          "prover",          2,   1000, "Percent of the nodes added in search of a forced win")

/* clang-format on */

#define PARAMETER_MEMBER(member, ...) int32_t member;
typedef struct {
    SEARCH_PARAMETERS(PARAMETER_MEMBER)
} Parameters;
#undef PARAMETER_MEMBER

#endif
