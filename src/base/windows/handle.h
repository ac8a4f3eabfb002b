/* handle.h: between the handles of Windows and the descriptors and errno of C. */
#ifndef PENTAD_BASE_WINDOWS_HANDLE_H
#define PENTAD_BASE_WINDOWS_HANDLE_H

#include <io.h>
#include <windows.h>

static inline HANDLE handle_of(int fd) {
    return (HANDLE)_get_osfhandle(fd); /* NOLINT(performance-no-int-to-ptr) */
}

/* Sets errno from the last error of Windows, and returns -1. */
int handle_fail(void);

/* As CreateFile, and returns a descriptor or -1. Others may still write, rename and delete the
 * file, as they may under POSIX. */
int handle_open(const char *path, DWORD access, DWORD disposition, DWORD flags);

#endif
