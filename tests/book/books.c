#include "book/books.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *books_output(const char *script, const char *input) {
    static char output[1 << 16];
    Program run = program_run_script(script, input);
    ck_assert_msg(run.status == 0 && run.err.length == 0, "%s: status %d, %.500s", script,
                  run.status, run.err.text);
    (void)snprintf(output, sizeof output, "%s", run.out.text);
    program_free(&run);
    return output;
}

void books_build(const char *games) {
    (void)books_output("pentad book build - --out b", games);
}

const char *books_show(const char *moves, const char *options) {
    static char summary[4096];
    char script[256];
    (void)snprintf(script, sizeof script, "pentad book show - --book b --json %s", options);
    json_t *shown = json_loads(books_output(script, moves), 0, NULL);
    json_t *list = NULL;
    int games = 0;
    ck_assert_int_eq(json_unpack(shown, "{si so}", "games", &games, "moves", &list), 0);
    int used = snprintf(summary, sizeof summary, "%d:", games);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *move = NULL;
        int results[3];
        ck_assert_int_eq(json_unpack(json_array_get(list, i), "{ss si si si si}", "move", &move,
                                     "games", &games, "wins_1", &results[0], "draws", &results[1],
                                     "wins_2", &results[2]),
                         0);
        used += snprintf(summary + used, sizeof summary - (size_t)used, "%s %s %d %d-%d-%d",
                         i > 0 ? "," : "", move, games, results[0], results[1], results[2]);
    }
    json_decref(shown);
    return summary;
}
