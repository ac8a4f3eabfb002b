/* Checks a proof of up to 16 MiB, whose parts are in the current folder: verify < win.proof */
#include <pentad.h>
#include <stdio.h>

int main(void) {
    static char text[16 << 20];
    const size_t size = fread(text, 1, sizeof text, stdin);
    const PentadVerifyRequest request = {.folder = "."};
    PentadClaim claim;
    PentadError error;
    if (pentad_proof_verify(text, size, &request, &claim, &error) != PENTAD_OK) {
        fprintf(stderr, "line %d: %s\n", error.line, error.message);
        return 1;
    }
    if (claim.verdict == PENTAD_VERDICT_DRAW)
        puts("a draw");
    else
        printf("player %d %s within %d plies\n", (int)claim.to_move,
               claim.verdict == PENTAD_VERDICT_WIN ? "wins" : "loses", claim.plies);
    return 0;
}
