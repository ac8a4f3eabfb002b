/* limits.h: the most that a client may ask of the server. */
#ifndef PENTAD_SERVICE_LIMITS_H
#define PENTAD_SERVICE_LIMITS_H

enum {
    MOST_CONNECTIONS = 128,
    MOST_IDLE_SECONDS = 30, /* that a connection may pass without a byte sent or taken */
    MOST_SILENT_MS = 20000, /* in a stream, which so never counts as idle */
    MOST_REQUEST_BYTES = 64 << 10,
    MOST_FILE_BYTES = 32 << 20,   /* in a request that imports or exports */
    MOST_TRANSFERS = 2,           /* imports and exports at a time */
    MOST_GAMES = 100000,          /* taken from one file */
    MOST_GAMES_BYTES = 128 << 20, /* of their JSON */
    MOST_LINES = 10,
    MOST_SEARCH_MS = 60000,
    MOST_REVIEW_MS = 300000,
    MOST_REVIEW_NODES = 2000000, /* for each of its searches */
};

#endif
