#include "output/palette.h"

#include <stdbool.h>
#include <stdlib.h>

#include "cli/streams.h"

const Palette *palette_for(int fd) {
    static const Palette plain = {{"", "", ""}, "", "", ""};
    static const Palette coloured = {
        {"\033[2m", "\033[1;33m", "\033[1;36m"}, "\033[31m", "\033[1m", "\033[0m"};
    const char *no_colour = getenv("NO_COLOR");
    const bool is_refused = no_colour != NULL && no_colour[0] != '\0';
    return !is_refused && streams_take_codes(fd) ? &coloured : &plain;
}
