/* main.c: `pentad`, which hands its commands to a helper. */
#include "cli/helper.h"

int main(int argc, char **argv) {
    (void)argc;
    return (int)helper_execute(argv);
}
