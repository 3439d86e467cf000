// Usage: delay_proxy PORT SOCKET_PATH COUNTER_FILE
//
// Forwards loopback TCP connections to a Unix socket, and delays the data by 1 ms in each direction. The first 8 bytes of
// COUNTER_FILE count round trips: the times that a client sends data after it has received data.
#define _GNU_SOURCE
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>

enum { DELAY_NANOSECONDS = 1000000 };

struct chunk {
    struct chunk *next;
    long long due_at;
    ssize_t size;
    char bytes[];
};

struct connection {
    int client, server;
    atomic_bool has_response;
};

static atomic_ullong *round_trip_count;

static long long read_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

// Copies `source` to `destination` until the end of the input. Reading continues while earlier chunks are delayed.
static void forward_data(struct connection *connection, int source, int destination) {
    struct chunk *head = NULL, **tail = &head;
    struct pollfd input = {.fd = source, .events = POLLIN};
    char buffer[65536];
    while (input.fd >= 0 || head) {
        struct timespec timeout = {.tv_nsec = head ? head->due_at - read_clock() : 0};
        if (head && timeout.tv_nsec <= 0) {
            struct chunk *chunk = head;
            if (destination == connection->client) connection->has_response = true;
            if (send(destination, chunk->bytes, chunk->size, MSG_NOSIGNAL) < 0) input.fd = -1;
            if (!(head = chunk->next)) tail = &head;
            free(chunk);
        } else if (ppoll(&input, 1, head ? &timeout : NULL, NULL) > 0) {
            ssize_t size = read(source, buffer, sizeof buffer);
            if (size <= 0) {
                input.fd = -1;
                continue;
            }
            if (source == connection->client && atomic_exchange(&connection->has_response, false)) ++*round_trip_count;
            struct chunk *chunk = *tail = malloc(sizeof *chunk + size);
            *chunk = (struct chunk){.due_at = read_clock() + DELAY_NANOSECONDS, .size = size};
            memcpy(chunk->bytes, buffer, size);
            tail = &chunk->next;
        }
    }
    shutdown(destination, SHUT_WR);
}

static void *forward_responses(void *argument) {
    struct connection *connection = argument;
    forward_data(connection, connection->server, connection->client);
    return NULL;
}

static void *serve_connection(void *argument) {
    struct connection *connection = argument;
    pthread_t thread;
    pthread_create(&thread, NULL, forward_responses, connection);
    forward_data(connection, connection->client, connection->server);
    pthread_join(thread, NULL);
    close(connection->client);
    close(connection->server);
    free(connection);
    return NULL;
}

int main(int argument_count, char **arguments) {
    if (argument_count != 4) return 2;
    // The default timer slack would add up to 50 us to each delay.
    prctl(PR_SET_TIMERSLACK, 1);
    round_trip_count = mmap(NULL, 8, PROT_READ | PROT_WRITE, MAP_SHARED, open(arguments[3], O_RDWR), 0);
    struct sockaddr_in address = {AF_INET, htons(atoi(arguments[1])), {htonl(INADDR_LOOPBACK)}, {0}};
    struct sockaddr_un upstream = {.sun_family = AF_UNIX};
    snprintf(upstream.sun_path, sizeof upstream.sun_path, "%s", arguments[2]);
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (round_trip_count == MAP_FAILED || bind(listener, (void *)&address, sizeof address) || listen(listener, 128)) {
        perror("delay_proxy");
        return 1;
    }
    while (true) {
        struct connection *connection = calloc(1, sizeof *connection);
        connection->client = accept(listener, NULL, NULL);
        connection->server = socket(AF_UNIX, SOCK_STREAM, 0);
        if (connection->client < 0 || connect(connection->server, (void *)&upstream, sizeof upstream)) {
            perror("delay_proxy");
            return 1;
        }
        setsockopt(connection->client, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        pthread_t thread;
        pthread_create(&thread, NULL, serve_connection, connection);
        pthread_detach(thread);
    }
}
