/* spec_text.h: the spelling of a player's settings, such as "random,name='a, b',option.Book=off".
 */
#ifndef PENTAD_PLAYERS_SPEC_TEXT_H
#define PENTAD_PLAYERS_SPEC_TEXT_H

#include "base/error.h"
#include "base/setting_list.h"

#define FOREIGN_PREFIX "option."

/* The room that a list needs for the first two functions. */
enum { SPEC_MAX_SETTINGS = 200 };

static inline bool spec_text_is_quote(char c) {
    return c == '"' || c == '\'';
}

/* Puts the item last, in place of any with its key. */
Status spec_text_put(SettingList *list, Setting item, Error *error);

/* Does so for the items of `rest`, which is cut into their keys and values and so must outlast the
 * list. A bare word is the value of `player`. */
Status spec_text_read(SettingList *list, char *rest, Error *error);

/* Writes the list in one way, however it was written, and safe to print. It reads back the same
 * only with `quotes`, which the text that identifies a saved match does without. */
void spec_text_write(const SettingList *list, bool quotes, char *text, size_t capacity);

#endif
