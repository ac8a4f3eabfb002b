#include "commands/solve/report.h"

#include <inttypes.h>

#include "base/clock.h"
#include "output/json.h"
#include "rules/notation.h"

static const char *const verdicts[] = {[VERDICT_UNKNOWN] = "unknown",
                                       [VERDICT_WIN] = "win",
                                       [VERDICT_LOSS] = "loss",
                                       [VERDICT_DRAW] = "draw"};

static bool is_decisive(const Answer *answer) {
    return answer->verdict == VERDICT_WIN || answer->verdict == VERDICT_LOSS;
}

Leaning solve_leaning(Rules rules, Effort effort) {
    Leaning leaning;
    const bool has_move = effort.candidate != POINT_NONE;
    const int used = snprintf(leaning.text, sizeof leaning.text, "%s%s%s",
                              effort.leans_to_win ? "a win" : "a loss", has_move ? " by " : "",
                              has_move ? notation_name(rules, effort.candidate).text : "");
    if (effort.open_replies > 0)
        (void)snprintf(&leaning.text[used], sizeof leaning.text - (size_t)used,
                       ", with %d %s still to beat", effort.open_replies,
                       effort.open_replies == 1 ? "defence" : "defences");
    return leaning;
}

static void print_verdict(const Answer *answer) {
    const Referee *position = &answer->thesis.position;
    const char mover = position->to_move == PLAYER_1 ? 'X' : 'O';
    const char *unit = answer->plies == 1 ? "ply" : "plies";
    const PointName first = notation_name(position->rules, answer->line[0]);
    switch (answer->verdict) {
    case VERDICT_WIN:
        printf("Win: %c, to move, wins within %d %s by %s.\n", mover, answer->plies, unit,
               first.text);
        break;
    case VERDICT_LOSS:
        printf("Loss: %c, to move, loses within %d %s whatever it plays.\n", mover, answer->plies,
               unit);
        break;
    case VERDICT_DRAW:
        printf("Draw: neither player can force a win. %c, to move, holds by %s.\n", mover,
               first.text);
        break;
    default:
        printf("Unknown: nothing is proved for %c, to move, within the %s.\nTried last: %s.\n",
               mover, answer->effort.is_full ? "hash" : "limits",
               solve_leaning(position->rules, answer->effort).text);
    }
}

static void print_defences(const Answer *answer) {
    Point point = POINT_NONE;
    printf("Not shown to lose:%s", set_first(&answer->defences) == POINT_NONE ? " no move" : "");
    for (SetWalk walk = set_walk(&answer->defences); set_next(&walk, &point);)
        printf(" %s", notation_name(answer->thesis.position.rules, point).text);
    putchar('\n');
}

void solve_print_text(const Answer *answer, bool shows_least) {
    print_verdict(answer);
    if (is_decisive(answer)) {
        printf("Main line:");
        for (int32_t i = 0; i < answer->line_length; i++)
            printf(" %s", notation_name(answer->thesis.position.rules, answer->line[i]).text);
        putchar('\n');
        if (shows_least && answer->least_plies >= answer->plies) puts("No win is shorter.");
        if (shows_least && answer->least_plies < answer->plies)
            printf("No shorter win was found, and none takes fewer than %d plies.\n",
                   answer->least_plies);
    }
    if (answer->has_defences) print_defences(answer);
    printf("Searched %" PRIu64 " nodes in %.1f ms.\n", answer->effort.nodes,
           (double)answer->effort.time_ns / NS_PER_MS);
}

static json_t *name_json(Rules rules, Point point) {
    return point != POINT_NONE ? json_string(notation_name(rules, point).text) : json_null();
}

static json_t *tried_json(Rules rules, Effort effort) {
    return json_pack("{ss so so sI sb}", "verdict",
                     verdicts[effort.leans_to_win ? VERDICT_WIN : VERDICT_LOSS], "move",
                     name_json(rules, effort.candidate), "open_defences",
                     effort.open_replies >= 0 ? json_integer(effort.open_replies) : json_null(),
                     "tree_nodes", (json_int_t)effort.tree_nodes, "hash_full", effort.is_full);
}

bool solve_print_json(const Answer *answer) {
    const Rules rules = answer->thesis.position.rules;
    json_t *line = json_array();
    for (int32_t i = 0; i < answer->line_length; i++)
        line = json_with_item(line, name_json(rules, answer->line[i]));
    json_t *object = json_pack(
        "{ss so so so sI sf}", "verdict", verdicts[answer->verdict], "move",
        name_json(rules, answer->line_length > 0 ? answer->line[0] : POINT_NONE), "plies",
        is_decisive(answer) ? json_integer(answer->plies) : json_null(), "pv", line, "nodes",
        (json_int_t)answer->effort.nodes, "time_ms", (double)answer->effort.time_ns / NS_PER_MS);
    if (is_decisive(answer))
        object = json_with_field(object, "least_plies", json_integer(answer->least_plies));
    if (answer->verdict == VERDICT_UNKNOWN)
        object = json_with_field(object, "tried", tried_json(rules, answer->effort));
    if (!answer->has_defences) return json_print_line(object);
    json_t *defences = json_array();
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(&answer->defences); set_next(&walk, &point);)
        defences = json_with_item(defences, name_json(rules, point));
    return json_print_line(json_with_field(object, "defences", defences));
}
