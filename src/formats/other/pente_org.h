/* pente_org.h: what pente.org calls its games, and the rules that it means by each name. */
#ifndef PENTAD_FORMATS_OTHER_PENTE_ORG_H
#define PENTAD_FORMATS_OTHER_PENTE_ORG_H

#include "formats/source.h"

typedef enum { RATED_UNKNOWN, RATED_NO, RATED_YES } Rated;

/* Fails for Go, Connect6 and the like, which it names. */
Status pente_org_refuse_other_game(const char *game, Error *error);

/* The rules for a name such as "Speed Keryo-Pente". They may point into `game`. */
Status pente_org_rules(const char *game, Rated rated, RuleChoice *stated, Error *error);

/* The value of the tag Rated that goes with the rules: there, rated games keep move 3 away. */
static inline const char *pente_org_implied_rated(Rules rules) {
    return rules.opening == OPENING_TOURNAMENT ? "Y" : "N";
}

/* The name of the game with this number in the site's database, or NULL. */
const char *pente_org_game_name(int64_t number);

/* Rules under which a point has the site's name: there even Gomoku has no column I. */
static inline Rules pente_org_naming(Rules rules) {
    return (Rules){VARIANT_STANDARD, rules.size, OPENING_FREE};
}

#endif
