/* protocol.h: the key:value protocol on stdin and stdout, one-shot or persistent. */
#ifndef PENTAD_FRONT_PROTOCOL_H
#define PENTAD_FRONT_PROTOCOL_H

#include "front/choices.h"
#include "front/report.h"

ExitStatus protocol_run(const Choices *choices);

#endif
