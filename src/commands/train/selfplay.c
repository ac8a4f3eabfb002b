#include "commands/train/selfplay.h"

#include <stdlib.h>

enum {
    MOST_RANDOM_PLIES = 6,
    LOPSIDED = 2 * SCORE_PER_LOGIT, /* an opening with a greater lead is drawn again */
    MOST_REDRAWS = 8,
    STRAY_ODDS = 16, /* one move in so many is not the search's, so that it sees bad ones too */
    SURE_PLIES = 5,  /* a proof this short ends the game */
    DECIDED = 4 * SCORE_PER_LOGIT, /* of positions with a greater lead, few are worth a branch */
    DECIDED_ODDS = 4,
};

/* What a game is played with. */
typedef struct {
    Searcher *searcher;
    SearchConfig config;
    Rng rng;
    /* Positions drawn evenly from the `seen` that the last search evaluated. */
    int32_t wanted, seen;
    Branch drawn[MOST_BRANCHES_A_MOVE];
} SelfPlay;

static Point point_around(const Referee *position, Point hub, int32_t spread, Rng *rng) {
    for (;; spread += rng_below(rng, 8) == 0) {
        const int32_t x = point_x(hub) + rng_below(rng, 2 * spread + 1) - spread;
        const int32_t y = point_y(hub) + rng_below(rng, 2 * spread + 1) - spread;
        if (rules_on_board(position->rules, x, y) && referee_is_empty(position, point_at(x, y)))
            return point_at(x, y);
    }
}

static void play(Referee *position, TrainingGame *game, TrainingPly entry) {
    game->plies[position->ply] = entry;
    referee_play(position, entry.move);
    game->length = position->ply;
}

/* As in tournaments: the centre, a stone near it, and the first player's next one further off. */
static void open_in_centre(Referee *position, TrainingGame *game, Rng *rng) {
    const Point centre = rules_centre(position->rules);
    const int32_t apart = rules_variant(position->rules)->longest_capture > 0 ? 3 : 1;
    play(position, game, (TrainingPly){(int16_t)centre, POINT_NONE, 0});
    play(position, game,
         (TrainingPly){(int16_t)point_around(position, centre, apart, rng), POINT_NONE, 0});
    Point third = centre;
    for (int32_t tries = 0;
         tries < MOST_REDRAWS && max32(abs(point_x(third) - point_x(centre)),
                                       abs(point_y(third) - point_y(centre))) < apart;
         tries++)
        third = point_around(position, centre, apart + 1, rng);
    play(position, game, (TrainingPly){(int16_t)third, POINT_NONE, 0});
}

/* Most games begin near the centre, and one in four anywhere, so that the edges are learned. */
static Referee draw_opening(TrainingGame *game, Rng *rng) {
    Referee position = referee_start(game->rules);
    const int32_t kind = rng_below(rng, 4);
    const int32_t drift = kind == 0 ? position.rules.size / 2 - 1 : 1;
    const Point hub = point_around(&position, rules_centre(position.rules), drift, rng);
    const int32_t spread = 2 + rng_below(rng, 3);
    if (kind == 1) open_in_centre(&position, game, rng);
    for (int32_t plies = 1 + rng_below(rng, MOST_RANDOM_PLIES); position.ply < plies;)
        play(&position, game,
             (TrainingPly){(int16_t)point_around(&position, hub, spread, rng), POINT_NONE, 0});
    return position;
}

static void draw_branch(const SearchLine *path, void *context) {
    SelfPlay *self = context;
    if (path->length > MAX_BRANCH_PLIES ||
        (abs(path->score) > DECIDED && rng_below(&self->rng, DECIDED_ODDS) != 0))
        return;
    const int32_t place =
        self->seen < self->wanted ? self->seen : rng_below(&self->rng, self->seen + 1);
    self->seen++;
    if (place >= self->wanted) return;
    self->drawn[place] = (Branch){.length = (int16_t)path->length};
    for (int32_t i = 0; i < path->length; i++)
        self->drawn[place].moves[i] = (int16_t)path->moves[i];
}

static Status search(SelfPlay *self, const Referee *position, bool draws, SearchLine *line,
                     Error *error) {
    const SearchRequest request = {.line_count = 1,
                                   .context = self,
                                   .on_evaluation = draws && self->wanted > 0 ? draw_branch : NULL};
    SearchResult result;
    if (draws) self->seen = 0;
    if (searcher_run(self->searcher, &self->config, position, &request, &result, error) !=
        STATUS_OK)
        return error->cause;
    *line = result.lines[0];
    return STATUS_OK;
}

/* Most of what a search evaluates is unlike any game, and a network that has seen only games
 * misjudges it: it takes every three for a good one. */
static Status search_branches(SelfPlay *self, const Referee *position, TrainingGame *game,
                              Error *error) {
    for (int32_t i = 0; i < min32(self->seen, self->wanted) && game->branch_count < MAX_BRANCHES;
         i++) {
        Branch *branch = &game->branches[game->branch_count++];
        *branch = self->drawn[i];
        branch->ply = (int16_t)position->ply;
        Referee after = *position;
        for (int32_t ply = 0; ply < branch->length; ply++)
            referee_play(&after, branch->moves[ply]);
        SearchLine line = {.length = 0};
        if (search(self, &after, false, &line, error) != STATUS_OK) return error->cause;
        branch->best = (int16_t)line.moves[0];
        branch->score = (int16_t)line.score;
    }
    return STATUS_OK;
}

/* A move from later in the line is plausible, and a point near the best one often is not. */
static Point stray_move(const Referee *position, const SearchLine *line, Rng *rng) {
    const Point later = line->moves[rng_below(rng, line->length)];
    if (later != line->moves[0] && referee_is_empty(position, later) && rng_below(rng, 3) != 0)
        return later;
    return point_around(position, line->moves[0], 2, rng);
}

Status selfplay_game(Searcher *searcher, const Settings *settings, int32_t branches,
                     TrainingGame *game, Error *error) {
    SelfPlay self = {searcher, config_make(settings, game->rules, 1),
                     rng_from_seed(rng_mix((uint64_t)settings->seed) + (uint64_t)game->number),
                     .wanted = branches};
    Referee position;
    SearchLine line = {.length = 0};
    searcher_clear(searcher);
    for (int32_t draws = 0; draws == 0 || (abs(line.score) > LOPSIDED && draws <= MOST_REDRAWS);
         draws++) {
        position = draw_opening(game, &self.rng);
        if (search(&self, &position, true, &line, error) != STATUS_OK) return error->cause;
    }
    for (;;) {
        if (abs(line.score) <= DECIDED &&
            search_branches(&self, &position, game, error) != STATUS_OK)
            return error->cause;
        const Player mover = position.to_move;
        const bool is_sure = line.forced != 0 && abs(line.forced) <= SURE_PLIES;
        const bool strays = line.forced == 0 && rng_below(&self.rng, STRAY_ODDS) == 0;
        const Point move = strays ? stray_move(&position, &line, &self.rng) : line.moves[0];
        play(&position, game,
             (TrainingPly){(int16_t)move, (int16_t)line.moves[0], (int16_t)line.score});
        game->winner = position.winner;
        if (is_sure) game->winner = line.forced > 0 ? mover : player_other(mover);
        if (is_sure || referee_is_over(&position) || position.ply == MAX_TRAINING_PLIES)
            return STATUS_OK;
        if (search(&self, &position, true, &line, error) != STATUS_OK) return error->cause;
    }
}
