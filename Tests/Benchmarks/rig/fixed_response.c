// libmicrohttpd alone, answering every request with one reply like a validation's: the limit for a server built on it.
// Usage: fixed_reply PORT
#include <microhttpd.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <unistd.h>

static char body[] =
    "{\"valid\":true,\"account_id\":\"7e3fb20b-4cdb-47cc-936d-99d65f608138\","
    "\"device_id\":\"0c1d7a52-93be-4f06-8a41-5be2d7c9e310\",\"access\":\"full\",\"state\":\"trial\","
    "\"expires_at\":1800000000,\"plan\":null}";

static enum MHD_Result answer(
    void *response, struct MHD_Connection *connection, const char *path, const char *method, const char *version,
    const char *piece, size_t *piece_size, void **request) {
    // It is called once for the head, once for each piece of the body, and once at the end.
    if (*request && *piece_size == 0) return MHD_queue_response(connection, MHD_HTTP_OK, response);
    *request = connection;
    *piece_size = 0;
    return MHD_YES;
}

int main(int count, char **arguments) {
    if (count != 2) return 2;
    struct MHD_Response *response = MHD_create_response_from_buffer(sizeof body - 1, body, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, "Content-Type", "application/json");
    MHD_add_response_header(response, "X-Request-Id", "123456789abcdef");
    MHD_add_response_header(response, "X-Airmail-Server-Timestamp", "1800000000");
    MHD_add_response_header(response, "Cache-Control", "no-store");
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(atoi(arguments[1])), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (!MHD_start_daemon(
            MHD_USE_EPOLL_INTERNAL_THREAD, 0, NULL, NULL, answer, response, MHD_OPTION_SOCK_ADDR, &address,
            MHD_OPTION_END))
        return 1;
    pause();
}
