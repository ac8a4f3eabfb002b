/* program.h: running a built program as a user would, through pipes. */
#ifndef PENTAD_TESTS_PROGRAM_H
#define PENTAD_TESTS_PROGRAM_H

#include <stddef.h>
#include <sys/types.h>

#define PENTAD_PROGRAM BUILD_DIR "/pentad"

/* An argument list, from the program's path on: COMMAND_LINE(PENTAD_PROGRAM, "rules"). */
#define COMMAND_LINE(...) ((const char *const[]){__VA_ARGS__, NULL})
#define PENTAD(...) COMMAND_LINE((PENTAD_PROGRAM), __VA_ARGS__)

/* A shell script, in which `pentad` and `pbrain-pentad` are the built programs. */
#define SCRIPT_LINE(script) \
    COMMAND_LINE("sh", "-c", "PATH=\"$0:$PATH\"; eval \"$1\"", (BUILD_DIR), script)

typedef struct {
    int fd;     /* -1 once the stream has ended */
    char *text; /* all that has come so far */
    size_t length;
} Capture;

typedef struct {
    pid_t pid;
    int input;
    Capture out, err;
    size_t replied; /* the bytes of `out` that program_reply has handed out */
    char reply[8192];
    int status; /* once finished: the exit status, or 128 plus the signal that killed it */
} Program;

/* Runs a program to its end with the given stdin. Free the result with program_free. */
Program program_run(const char *const *argv, const char *input);
Program program_run_bytes(const char *const *argv, const void *input, size_t length);
void program_free(Program *program);

/* The same in steps, for a live exchange. */
Program program_start(const char *const *argv);
void program_send(Program *program, const char *text);

/* For a SCRIPT_LINE. */
Program program_start_script(const char *script);
Program program_run_script(const char *script, const char *input);

/* Waits for the next line of stdout, and returns it without its newline. */
const char *program_reply(Program *program);

/* Waits until stderr has shown `text`. */
void program_await_error(Program *program, const char *text);

/* Waits for the exit; program_finish first ends the input. */
void program_wait(Program *program);
void program_finish(Program *program);

#endif
