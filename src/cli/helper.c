#include "cli/command.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The folder of the running program, past any symbolic links where the system tells. */
static bool find_own_folder(const char *argv0, char folder[PATH_MAX]) {
    const ssize_t length = readlink("/proc/self/exe", folder, PATH_MAX - 1);
    if (length > 0)
        folder[length] = '\0';
    else
        (void)snprintf(folder, PATH_MAX, "%s", argv0);
    char *slash = strrchr(folder, '/');
    if (slash != NULL) *slash = '\0';
    return slash != NULL;
}

/* Writes the way from BINDIR to PKGLIBEXECDIR, which holds wherever the two are moved together. */
static void find_installed_route(char route[PATH_MAX]) {
    static const char from[] = BINDIR "/";
    static const char to[] = PKGLIBEXECDIR "/";
    size_t shared = 0;
    for (size_t i = 0; from[i] != '\0' && from[i] == to[i]; i++)
        if (from[i] == '/') shared = i + 1;
    size_t used = 0;
    for (size_t i = shared; from[i] != '\0' && used + sizeof "../" < PATH_MAX; i++)
        if (from[i] == '/' && i > 0 && from[i - 1] != '/')
            used += (size_t)snprintf(route + used, PATH_MAX - used, "../");
    (void)snprintf(route + used, PATH_MAX - used, "%s", to + shared);
}

/* Returns false if the helper is there but cannot run, so that no other copy is tried. */
static bool try_folder(const char *folder, const char *route, const char *name, char **argv) {
    char path[2 * PATH_MAX + NAME_MAX];
    (void)snprintf(path, sizeof path, "%s/%s%s", folder, route, name);
    (void)execv(path, argv);
    if (errno == ENOENT || errno == ENOTDIR) return true;
    message_error(path, 0, "%s", strerror(errno));
    return false;
}

ExitStatus helper_execute(const char *name, char **argv) {
    char folder[PATH_MAX];
    char route[PATH_MAX];
    find_installed_route(route);
    const bool is_elsewhere =
        !find_own_folder(argv[0], folder) ||
        (try_folder(folder, "", name, argv) && try_folder(folder, route, name, argv));
    if (is_elsewhere && try_folder(PKGLIBEXECDIR, "", name, argv))
        message_error(NULL, 0,
                      "cannot find %s beside pentad or in " PKGLIBEXECDIR
                      "; it is built only with Jansson, libarchive, libedit and libmicrohttpd",
                      name);
    return EXIT_BAD_INPUT;
}
