/* loopback.c: the listening socket. */
#include "commands/serve/serve.h"

#include <errno.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

Status loopback_listen(Loopback *loopback, int32_t port, Error *error) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int yes = 1;
    const int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
        bind(fd, (struct sockaddr *)&address, size) == 0 && listen(fd, SOMAXCONN) == 0 &&
        getsockname(fd, (struct sockaddr *)&address, &size) == 0) {
        *loopback = (Loopback){fd, ntohs(address.sin_port)};
        return STATUS_OK;
    }
    error_format(error, STATUS_IO, "cannot listen on port %d: %s", port, strerror(errno));
    if (fd >= 0) (void)close(fd);
    return STATUS_IO;
}
