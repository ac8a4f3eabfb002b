#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>

#include "base/numbers.h"
#include "base/windows/handle.h"

int handle_fail(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: errno = ENOENT; break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION: errno = EACCES; break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    case ERROR_INSUFFICIENT_BUFFER:
    case ERROR_FILENAME_EXCED_RANGE: errno = ENAMETOOLONG; break;
    case ERROR_NOT_ENOUGH_MEMORY: errno = ENOMEM; break;
    default: errno = EIO;
    }
    return -1;
}

/* A path that is not UTF-8 comes from an older program, such as a Gomocup manager, and is in the
 * user's code page. */
static bool widen(const char *path, wchar_t *wide, int capacity) {
    DWORD page = CP_ACP;
    (void)GetLocaleInfoW(LOCALE_SYSTEM_DEFAULT, LOCALE_IDEFAULTANSICODEPAGE | LOCALE_RETURN_NUMBER,
                         (wchar_t *)&page, sizeof page / sizeof(wchar_t));
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, capacity) > 0 ||
           MultiByteToWideChar(page, 0, path, -1, wide, capacity) > 0;
}

int handle_open(const char *path, DWORD access, DWORD disposition, DWORD flags) {
    enum { LONGEST_PATH = 4096 };
    wchar_t wide[LONGEST_PATH];
    if (!widen(path, wide, LONGEST_PATH)) return handle_fail();
    HANDLE handle =
        CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                    disposition, flags, NULL);
    if (handle == INVALID_HANDLE_VALUE)
        return handle_fail(); /* NOLINT(performance-no-int-to-ptr) */
    const int fd = _open_osfhandle((intptr_t)handle, _O_BINARY);
    if (fd < 0) (void)CloseHandle(handle);
    return fd;
}

int file_open(const char *path) {
    return handle_open(path, GENERIC_READ, OPEN_EXISTING, 0);
}

void file_close(int fd) {
    (void)_close(fd);
}

FILE *file_open_stream(const char *path) {
    const int fd = file_open(path);
    FILE *stream = fd >= 0 ? _fdopen(fd, "rb") : NULL;
    if (fd >= 0 && stream == NULL) file_close(fd);
    return stream;
}

int64_t file_size(int fd) {
    LARGE_INTEGER size;
    if (GetFileType(handle_of(fd)) != FILE_TYPE_DISK) return FILE_NOT_REGULAR;
    return GetFileSizeEx(handle_of(fd), &size) ? size.QuadPart : handle_fail();
}

/* A console hands over nothing until Enter is pressed. */
static bool has_typed_line(HANDLE console) {
    INPUT_RECORD events[256];
    DWORD count = 0;
    if (!PeekConsoleInputW(console, events, COUNT_OF(events), &count)) return true;
    for (const INPUT_RECORD *event = events; event < events + count; event++)
        if (event->EventType == KEY_EVENT && event->Event.KeyEvent.bKeyDown &&
            event->Event.KeyEvent.uChar.UnicodeChar == '\r')
            return true;
    return false;
}

bool file_has_input(int fd) {
    HANDLE handle = handle_of(fd);
    DWORD waiting = 0;
    switch (GetFileType(handle)) {
    case FILE_TYPE_PIPE:
        return !PeekNamedPipe(handle, NULL, 0, NULL, &waiting, NULL) || waiting > 0;
    case FILE_TYPE_CHAR: return has_typed_line(handle);
    default: return true;
    }
}

ptrdiff_t file_read(int fd, void *bytes, size_t capacity) {
    return _read(fd, bytes, (unsigned)min64((int64_t)capacity, INT_MAX));
}

ptrdiff_t file_read_at(int fd, void *bytes, size_t size, uint64_t offset) {
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD count = 0;
    if (ReadFile(handle_of(fd), bytes, (DWORD)size, &count, &place)) return count;
    return GetLastError() == ERROR_HANDLE_EOF ? 0 : handle_fail();
}
