/* advice.h: what the engine tells a person who asks. */
#ifndef PENTAD_FRONT_PLAY_ADVICE_H
#define PENTAD_FRONT_PLAY_ADVICE_H

#include "front/choices.h"
#include "front/play/bout.h"

/* The best answer to the task, within the chosen limits but at no weakened level. */
Status advice_hint(const Bout *bout, const Choices *choices, Error *error);

/* The board and both players' threats, as `analyse` shows them. */
Status advice_threats(const Bout *bout, Error *error);

#endif
