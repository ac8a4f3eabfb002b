/* palette.h: the escape codes that colour a terminal; empty strings where colour is unwanted. */
#ifndef PENTAD_OUTPUT_PALETTE_H
#define PENTAD_OUTPUT_PALETTE_H

typedef struct {
    const char *players[3]; /* by PentadPlayer; the first is for empty points and labels */
    const char *alert, *strong, *reset;
} Palette;

/* Colour only on a terminal, and not under NO_COLOR or TERM=dumb. */
const Palette *palette_for(int fd);

#endif
