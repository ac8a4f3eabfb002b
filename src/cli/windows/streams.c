#include "cli/streams.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/thread.h"
#include "base/windows/handle.h"

#include <winternl.h> /* after windows.h */

/* The console is the shell's too, so it is left as it was found. */
static UINT former_input_page, former_output_page;

static void restore_console(void) {
    if (former_output_page == 0) return;
    (void)SetConsoleCP(former_input_page);
    (void)SetConsoleOutputCP(former_output_page);
}

typedef struct {
    int from, to;
} Relay;

static void *relay_input(void *argument) {
    const Relay *relay = argument;
    char bytes[4096];
    for (ptrdiff_t count = 0; (count = file_read(relay->from, bytes, sizeof bytes)) > 0;)
        if (_write(relay->to, bytes, (unsigned)count) != count) break;
    file_close(relay->to);
    return NULL;
}

/* A search looks ahead in its input for `stop`. Wine cannot do that in a pipe from Linux, so there
 * a thread passes the input on through a pipe of Windows. */
static void make_input_peekable(void) {
    enum { PIPE_BYTES = 1 << 16 };
    static Relay relay;
    HANDLE input = handle_of(STDIN_FILENO);
    int ends[2];
    if (GetFileType(input) != FILE_TYPE_PIPE || PeekNamedPipe(input, NULL, 0, NULL, NULL, NULL) ||
        GetLastError() == ERROR_BROKEN_PIPE || _pipe(ends, PIPE_BYTES, _O_BINARY) != 0)
        return;
    relay = (Relay){_dup(STDIN_FILENO), ends[1]};
    Thread thread;
    if (thread_start(&thread, relay_input, &relay)) (void)_dup2(ends[0], STDIN_FILENO);
    file_close(ends[0]);
}

void streams_start(void) {
    _fmode = _O_BINARY;
    bool has_console = false;
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        has_console |= streams_is_terminal(fd);
        if (!streams_is_terminal(fd)) (void)_setmode(fd, _O_BINARY);
    }
    make_input_peekable();
    if (!has_console) return;
    former_input_page = GetConsoleCP();
    former_output_page = GetConsoleOutputCP();
    (void)SetConsoleCP(CP_UTF8);
    (void)SetConsoleOutputCP(CP_UTF8);
    (void)atexit(restore_console);
}

int streams_open_input(const char *path) {
    return file_open(path);
}

/* isatty would take NUL for one. */
bool streams_is_terminal(int fd) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(fd), &mode);
}

bool streams_take_codes(int fd) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(fd), &mode) &&
           SetConsoleMode(handle_of(fd), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int32_t streams_columns(int fd) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(fd), &screen) ? screen.dwSize.X : 0;
}

bool streams_reader_has_left(int fd) {
    enum { PIPE_IS_CLOSING = 4 };
    IO_STATUS_BLOCK outcome;
    FILE_PIPE_LOCAL_INFORMATION pipe;
    return GetFileType(handle_of(fd)) == FILE_TYPE_PIPE &&
           NtQueryInformationFile(handle_of(fd), &outcome, &pipe, sizeof pipe,
                                  FilePipeLocalInformation) == 0 &&
           pipe.NamedPipeState == PIPE_IS_CLOSING;
}

void streams_survive_closed_pipes(void) {
}

static void (*_Atomic handlers[NSIG])(int number);

/* It runs on a thread of its own. When the window is closed, the program ends as soon as that
 * returns, so it lets the main thread wind up for as long as Windows allows. */
static BOOL WINAPI on_console_event(DWORD event) {
    const int number = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT ? SIGINT : SIGTERM;
    void (*handler)(int number) = handlers[number];
    if (handler == NULL) return FALSE;
    handler(number);
    if (number == SIGTERM) Sleep(INFINITE);
    return TRUE;
}

void streams_handle_signal(int number, void (*handler)(int number), HandleWhen when) {
    (void)when;
    if (handlers[SIGINT] == NULL && handlers[SIGTERM] == NULL)
        (void)SetConsoleCtrlHandler(on_console_event, TRUE);
    handlers[number] = handler;
}

/* With the status that a shell would show elsewhere. */
void streams_die_of(int number) {
    restore_console();
    _exit(128 + number);
}
