/* protocol.h: the key:value protocol on stdin and stdout, one-shot or persistent. */
#ifndef PENTAD_COMMANDS_PROTOCOL_PROTOCOL_H
#define PENTAD_COMMANDS_PROTOCOL_PROTOCOL_H

#include "cli/engine_options.h"
#include "cli/message.h"

ExitStatus protocol_run(const EngineOptions *engine_options);

#endif
