/* foul.h: what players call each kind of Renju foul. */
#ifndef PENTAD_SERVICE_FOUL_H
#define PENTAD_SERVICE_FOUL_H

#include "rules/referee.h"

/* "overline", "double-four" or "double-three", whichever fits first. The point is one that the
 * referee calls a foul, and its stone may be on the board already. */
const char *foul_name(const Referee *referee, Point point);

#endif
