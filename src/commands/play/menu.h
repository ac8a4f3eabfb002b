/* menu.h: the questions before a game. Each asks until its answer is good, takes an empty line for
 * the default, and returns false if the input ends first. */
#ifndef PENTAD_COMMANDS_PLAY_MENU_H
#define PENTAD_COMMANDS_PLAY_MENU_H

#include "cli/engine_options.h"
#include "commands/play/console.h"
#include "rules/referee.h"

/* Asks for the rules and the size, as far as they are not chosen. `rules` holds the choices. */
bool menu_rules(Console *console, const EngineOptions *engine_options, Rules *rules);

/* Which colours people play; by default, the one to move. */
bool menu_colour(Console *console, const Referee *position, bool is_human[PLAYER_COUNT]);

enum { MENU_FULL_STRENGTH = 0 };

bool menu_level(Console *console, int32_t *level);

/* Reads the whole of `text` as X, O, first, black or the like; or gives PLAYER_NONE. */
Player menu_parse_colour(const char *text, Rules rules);

#endif
