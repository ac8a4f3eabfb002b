/* replies.h: the protocol's replies on stdout, as plain text or as JSON. */
#ifndef PENTAD_COMMANDS_PROTOCOL_REPLIES_H
#define PENTAD_COMMANDS_PROTOCOL_REPLIES_H

#include "api/engine.h"

/* It prints one whole line, or else nothing. */
typedef Status Answer(PentadEngine *engine, const PentadGame *game, const PentadRequest *request,
                      Error *error);

typedef enum {
    FAULT_OF_LINE,    /* or of the request that the end of the input stands for */
    FAULT_OF_REQUEST, /* for which a client is waiting */
} FaultOf;

typedef struct {
    Answer *move, *swap;
    Answer *ending; /* either request, in a finished game */
    void (*refuse)(const Error *error, FaultOf culprit);
} Replies;

extern const Replies text_replies;

#ifdef HAVE_JANSSON
extern const Replies json_replies;
#define JSON_REPLIES (&json_replies)
#else
#define JSON_REPLIES NULL
#endif

#endif
