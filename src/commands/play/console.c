#include "commands/play/console.h"

#include <histedit.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/message.h"
#include "cli/signals.h"

enum {
    HISTORY_LINES = 1000,
    POLL_INTERVAL_MS = 200, /* a signal that comes just before a wait is seen after this long */
};

static bool await_input(void) {
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, POLL_INTERVAL_MS) > 0;
}

/* ---- At a terminal ---- */

static atomic_bool has_resumed;

static void on_resume(int number) {
    (void)number;
    has_resumed = true;
}

/* After Ctrl-Z, the shell has put the terminal back in its own mode. */
static void redraw(EditLine *editor) {
    (void)el_set(editor, EL_PREP_TERM, 0);
    (void)el_set(editor, EL_PREP_TERM, 1);
    (void)el_set(editor, EL_REFRESH);
}

/* In place of libedit's own, which would sleep through a signal that came before its read. */
static int read_character(EditLine *editor, wchar_t *character) {
    mbstate_t state = {0};
    while (!signals_have_come(NULL)) {
        if (atomic_exchange(&has_resumed, false)) redraw(editor);
        if (!await_input()) continue;
        char byte = 0;
        if (read(STDIN_FILENO, &byte, 1) != 1) break;
        const size_t length = mbrtowc(character, &byte, 1, &state);
        if (length <= 1) return 1;
        if (length == (size_t)-1) state = (mbstate_t){0};
    }
    *character = L'\0';
    return 0;
}

static char *give_prompt(EditLine *editor) {
    void *console = NULL;
    (void)el_get(editor, EL_CLIENTDATA, &console);
    return ((Console *)console)->prompt;
}

/* Where it fails, the terminal's own line editing serves. */
static void start_editor(Console *console) {
    HistEvent event;
    (void)setlocale(LC_CTYPE, "");
    console->history = history_init();
    if (console->history != NULL) console->editor = el_init("pentad", stdin, stdout, stderr);
    if (console->editor == NULL) return;
    (void)history(console->history, &event, H_SETSIZE, HISTORY_LINES);
    (void)history(console->history, &event, H_SETUNIQUE, 1);
    (void)el_set(console->editor, EL_CLIENTDATA, console);
    (void)el_set(console->editor, EL_EDITOR, "emacs");
    (void)el_set(console->editor, EL_PROMPT, give_prompt);
    (void)el_set(console->editor, EL_GETCFN, read_character);
    (void)el_set(console->editor, EL_HIST, history, console->history);
    (void)el_source(console->editor, NULL);
    (void)sigaction(SIGCONT, &(struct sigaction){.sa_handler = on_resume, .sa_flags = SA_RESTART},
                    NULL);
}

static char *edit_line(Console *console) {
    int count = 0;
    has_resumed = false;
    (void)el_set(console->editor, EL_PREP_TERM, 1); /* before the prompt invites any key */
    const char *line = el_gets(console->editor, &count);
    if (line == NULL || signals_have_come(NULL)) return NULL;
    free(console->edited);
    console->edited = strndup(line, strcspn(line, "\r\n"));
    if (console->edited == NULL) {
        message_error(NULL, 0, "out of memory");
        console->has_failed = true;
        return NULL;
    }
    HistEvent event;
    char *text = text_trim(console->edited);
    if (*text != '\0') (void)history(console->history, &event, H_ENTER, text);
    return text;
}

/* ---- Elsewhere ---- */

static bool has_line(LineReader *lines) {
    size_t cursor = 0;
    Line line;
    return lines_peek(lines, PEEK_ARRIVED, &cursor, &line) || cursor > 0 || lines->ended;
}

/* A pipe has no echo, and without one the output would not read as the exchange that it is. */
static char *read_line(Console *console) {
    static char nothing[1];
    printf("%s", console->prompt);
    if (!message_flush()) return NULL;
    while (!signals_have_come(NULL) && !has_line(&console->lines))
        (void)await_input();
    if (signals_have_come(NULL)) return NULL;
    Line line;
    Error error;
    const Status status = lines_next(&console->lines, &line, &error);
    if (!console->is_live) console->line_number = line.number;
    if (status != STATUS_OK) {
        printf("\n");
        console_object(console, "%s", error.message);
        console->has_failed = line.text == NULL;
        return console->has_failed ? NULL : nothing;
    }
    if (line.text == NULL) return NULL;
    char *text = text_trim(line.text);
    char echo[256];
    (void)snprintf(echo, sizeof echo, "%s", text);
    text_make_printable(echo);
    if (!console->is_live) printf("%s\n", echo);
    return text;
}

/* ---- Either way ---- */

void console_open(Console *console) {
    *console = (Console){.is_live = isatty(STDIN_FILENO), .lines = lines_from_fd(STDIN_FILENO)};
    if (console->is_live && isatty(STDOUT_FILENO)) start_editor(console);
}

void console_close(Console *console) {
    if (console->editor != NULL) el_end(console->editor);
    if (console->history != NULL) history_end(console->history);
    free(console->edited);
    lines_free(&console->lines);
}

char *console_ask(Console *console, const char *format, ...) {
    va_list values;
    va_start(values, format);
    (void)vsnprintf(console->prompt, sizeof console->prompt, format, values);
    va_end(values);
    if (!message_flush() || signals_have_come(NULL)) return NULL;
    char *line = console->editor != NULL ? edit_line(console) : read_line(console);
    if (line == NULL) printf("\n");
    (void)message_flush(); /* so that whatever goes to stderr comes after the echo */
    return line;
}

void console_object(const Console *console, const char *format, ...) {
    char cause[2 * ERROR_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    (void)message_flush();
    message_error(console->line_number > 0 ? "stdin" : NULL, console->line_number, "%s", cause);
}
