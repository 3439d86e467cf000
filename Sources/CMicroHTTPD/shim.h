// The calls that Swift cannot make itself, because they are variadic or differ between systems.
#include <microhttpd.h>
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

// Swift's names for these cases depend on which others a release of the library has.
static const enum MHD_Result shim_yes = MHD_YES;
static const enum MHD_Result shim_no = MHD_NO;
static const enum MHD_ValueKind shim_headers = MHD_HEADER_KIND;
static const enum MHD_ValueKind shim_query = MHD_GET_ARGUMENT_KIND;
static const enum MHD_ConnectionNotificationCode shim_connection_started = MHD_CONNECTION_NOTIFY_STARTED;

typedef void *(*shim_target_callback)(void *context, const char *target, struct MHD_Connection *connection);

/// Starts a daemon with no thread of its own: the caller drives it with `shim_wait` and `MHD_run`.
static inline struct MHD_Daemon *shim_start_daemon(
    int listener, unsigned int connection_limit, size_t memory_per_connection, void *context,
    MHD_NotifyConnectionCallback on_connection, shim_target_callback on_target,
    MHD_AccessHandlerCallback on_progress, MHD_RequestCompletedCallback on_completion) {
    return MHD_start_daemon(
        MHD_USE_AUTO | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_progress, context,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, connection_limit,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, memory_per_connection,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, context,
        MHD_OPTION_URI_LOG_CALLBACK, on_target, context,
        MHD_OPTION_NOTIFY_COMPLETED, on_completion, context,
        MHD_OPTION_END);
}

/// A response that owns `size` bytes at `*body`, for the caller to fill. NULL if memory has run out.
static inline struct MHD_Response *shim_buffer_response(size_t size, void **body) {
    *body = malloc(size + 1);
    struct MHD_Response *response = *body ? MHD_create_response_from_buffer(size, *body, MHD_RESPMEM_MUST_FREE) : NULL;
    if (!response) free(*body);
    return response;
}

/// A response that sends a file from a copy of its descriptor, since libmicrohttpd closes the one that it is given.
static inline struct MHD_Response *shim_file_response(int descriptor, size_t size) {
    int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    struct MHD_Response *response = copy >= 0 ? MHD_create_response_from_fd64(size, copy) : NULL;
    if (copy >= 0 && !response) close(copy);
    return response;
}

/// Returns whether the daemon has pending work that no socket event will signal.
static inline bool shim_is_busy(struct MHD_Daemon *daemon) {
    MHD_UNSIGNED_LONG_LONG due;
    return MHD_get_timeout(daemon, &due) == MHD_YES && due == 0;
}

static inline int shim_socket(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static inline const struct sockaddr *shim_peer(struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    return info ? info->client_addr : NULL;
}

static inline void *shim_socket_context(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

/// The bytes of the request line and the headers, as they were sent.
static inline size_t shim_head_size(struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
    return info ? info->header_size : 0;
}

static inline int shim_errno(void) { return errno; }

/// A second descriptor for the same socket, which child processes do not inherit, or -1.
static inline int shim_duplicate(int descriptor) { return fcntl(descriptor, F_DUPFD_CLOEXEC, 0); }

#ifdef __linux__
/// A non-blocking TCP socket that child processes do not inherit, or -1.
static inline int shim_tcp_socket(int family) { return socket(family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0); }

static inline int shim_socket_pair(int *ends) { return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends); }

/// Waits for an event on one of the daemon's sockets, for `other` or `extra` to be readable, or, if `extra_write` is
/// true, for `extra` to be writable. `extra` may be -1. Returns whether `other` is readable.
static inline bool shim_wait(struct MHD_Daemon *daemon, int other, int extra, bool extra_write, int milliseconds) {
    struct pollfd watched[] = {
        {other, POLLIN, 0}, {MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0},
        {extra, extra_write ? POLLIN | POLLOUT : POLLIN, 0}};
    return poll(watched, 3, milliseconds) > 0 && watched[0].revents != 0;
}

/// Milliseconds since the peer last sent data, or -1 where the system does not say.
static inline long shim_milliseconds_since_data(int descriptor) {
    struct tcp_info info;
    socklen_t size = sizeof info;
    return getsockopt(descriptor, IPPROTO_TCP, TCP_INFO, &info, &size) == 0 ? (long)info.tcpi_last_data_recv : -1;
}
#else
static inline int shim_tcp_socket(int family) {
    int descriptor = socket(family, SOCK_STREAM, 0);
    if (descriptor < 0) return -1;
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    return descriptor;
}

static inline int shim_socket_pair(int *ends) {
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) return -1;
    return fcntl(ends[0], F_SETFD, FD_CLOEXEC) | fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

static inline bool shim_wait(struct MHD_Daemon *daemon, int other, int extra, bool extra_write, int milliseconds) {
    if (other >= FD_SETSIZE || extra >= FD_SETSIZE) return false;
    fd_set readable, writable, failed;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_ZERO(&failed);
    FD_SET(other, &readable);
    if (extra >= 0) FD_SET(extra, &readable);
    if (extra >= 0 && extra_write) FD_SET(extra, &writable);
    int highest = other > extra ? other : extra;
    MHD_get_fdset(daemon, &readable, &writable, &failed, &highest);
    struct timeval timeout = {milliseconds / 1000, milliseconds % 1000 * 1000};
    return select(highest + 1, &readable, &writable, &failed, &timeout) > 0 && FD_ISSET(other, &readable);
}

static inline long shim_milliseconds_since_data(int descriptor) { return -1; }
#endif

/// Raises the soft limit on open files towards `requested`, and returns how many of those may be open.
static inline long shim_raise_file_limit(long requested) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= (rlim_t)requested) return requested;
    rlim_t before = limit.rlim_cur;
    limit.rlim_cur = limit.rlim_max < (rlim_t)requested ? limit.rlim_max : (rlim_t)requested;
    return (long)(setrlimit(RLIMIT_NOFILE, &limit) == 0 ? limit.rlim_cur : before);
}
