/* For pipe2, environ and closing inherited descriptors. */
#define _GNU_SOURCE      // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "platform/child_process.h"

#include "core/error.h"

#include <starfray/bot.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/* macOS has no pipe2. There a child inherits only the descriptors that it is given. */
#ifdef __APPLE__
extern char **environ;
enum { SPAWN_FLAGS = POSIX_SPAWN_CLOEXEC_DEFAULT };

static int make_pipe(int ends[2])
{
    return pipe(ends);
}
#else
enum { SPAWN_FLAGS = 0 };

static int make_pipe(int ends[2])
{
    return pipe2(ends, O_CLOEXEC);
}
#endif

/* A second shell leads the group. It reads a pipe that nothing is written to, so it wakes only when
 * this process has died. While it is not waited for, the group's id cannot pass to another. */
#define WATCHDOG_COMMAND "read line; kill -s KILL 0"

enum { WATCHDOG_PIPE = CHILD_STREAMS, PIPES };
enum { READ_END, WRITE_END, ENDS };
enum { CLOSED = -1 };

struct child_process {
    pid_t watchdog;
    pid_t command; /* 0 once it has been waited for */
    /* The read end of the child's input stays open here too, so a write never raises SIGPIPE. */
    int pipes[PIPES][ENDS];
    char ending[FRAY_ID_SIZE];
};

static int own_end(child_stream stream)
{
    return stream == CHILD_INPUT ? WRITE_END : READ_END;
}

static void close_end(int *end)
{
    if (*end != CLOSED)
        close(*end);
    *end = CLOSED;
}

/* This and the next two return 0 or an errno. The ends close on exec from the start, as another
 * thread may spawn at any moment. They avoid 0 to 2, which are free if a standard stream is closed.
 */
static int open_pipe(int ends[ENDS])
{
    if (make_pipe(ends) != 0)
        return errno;
    for (int end = 0; end < ENDS; end++) {
        int low = ends[end];
        if (low > STDERR_FILENO)
            continue;
        ends[end] = fcntl(low, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close_end(&low);
    }
    return ends[READ_END] == CLOSED || ends[WRITE_END] == CLOSED ? EMFILE : 0;
}

/* A `group` of 0 starts a new one. */
static int spawn_shell(const char *command, const int streams[CHILD_STREAMS], pid_t group,
                       pid_t *id)
{
    char shell[] = "sh";
    char flag[] = "-c";
    char *const arguments[] = {shell, flag, strdup(command), NULL};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    int failure = arguments[2] ? 0 : ENOMEM;
    for (int stream = 0; stream < CHILD_STREAMS && !failure; stream++)
        failure = streams[stream] == CLOSED
                      ? posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0)
                      : posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 34)
    if (!failure)
        failure = posix_spawn_file_actions_addclosefrom_np(&actions, CHILD_STREAMS);
#endif
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF | SPAWN_FLAGS);
    pid_t started = 0;
    if (!failure)
        failure = posix_spawn(&started, "/bin/sh", &actions, &attributes, arguments, environ);
    *id = failure ? 0 : started;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    free(arguments[2]);
    return failure;
}

static int launch(child_process *child, const char *command)
{
    int(*pipes)[ENDS] = child->pipes;
    int failure = 0;
    for (int index = 0; index < PIPES && !failure; index++)
        failure = open_pipe(pipes[index]);
    for (child_stream stream = CHILD_INPUT; stream < CHILD_STREAMS && !failure; stream++)
        failure = fcntl(pipes[stream][own_end(stream)], F_SETFL, O_NONBLOCK) == 0 ? 0 : errno;
    const int watched[] = {pipes[WATCHDOG_PIPE][READ_END], CLOSED, CLOSED};
    const int streams[] = {pipes[CHILD_INPUT][READ_END], pipes[CHILD_OUTPUT][WRITE_END],
                           pipes[CHILD_ERRORS][WRITE_END]};
    if (!failure)
        failure = spawn_shell(WATCHDOG_COMMAND, watched, 0, &child->watchdog);
    if (!failure)
        failure = spawn_shell(command, streams, child->watchdog, &child->command);
    close_end(&pipes[WATCHDOG_PIPE][READ_END]);
    close_end(&pipes[CHILD_OUTPUT][WRITE_END]);
    close_end(&pipes[CHILD_ERRORS][WRITE_END]);
    return failure;
}

child_process *child_start(const char *command, fray_error *error)
{
    child_process *child = calloc(1, sizeof *child);
    if (!child) {
        error_no_memory(error);
        return NULL;
    }
    for (int index = 0; index < PIPES; index++)
        child->pipes[index][READ_END] = child->pipes[index][WRITE_END] = CLOSED;
    const int failure = launch(child, command);
    if (!failure)
        return child;
    child_destroy(child);
    error_set(error, FRAY_IO_ERROR, "", "cannot start a bot: %s", strerror(failure));
    return NULL;
}

static bool reap(pid_t id)
{
    pid_t ended = 0;
    do
        ended = waitpid(id, NULL, 0);
    while (ended < 0 && errno == EINTR);
    return ended > 0;
}

/* The command may have left the group for one of its own, as `exec timeout` does. */
static void kill_processes(const child_process *child)
{
    if (child->watchdog == 0)
        return;
    kill(-child->watchdog, SIGKILL);
    if (child->command != 0) {
        kill(-child->command, SIGKILL);
        kill(child->command, SIGKILL);
        reap(child->command);
    }
    while (reap(-child->watchdog))
        continue;
}

void child_destroy(child_process *child)
{
    if (!child)
        return;
    kill_processes(child);
    for (int index = 0; index < PIPES; index++)
        for (int end = 0; end < ENDS; end++)
            close_end(&child->pipes[index][end]);
    free(child);
}

size_t child_write(child_process *child, const char *bytes, size_t size)
{
    const ssize_t count = write(child->pipes[CHILD_INPUT][WRITE_END], bytes, size);
    return count > 0 ? (size_t)count : 0;
}

size_t child_read(child_process *child, child_stream stream, char *bytes, size_t size)
{
    if (!child_is_open(child, stream) || size == 0)
        return 0;
    const ssize_t count = read(child->pipes[stream][READ_END], bytes, size);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        child_close(child, stream);
    return count > 0 ? (size_t)count : 0;
}

void child_close(child_process *child, child_stream stream)
{
    close_end(&child->pipes[stream][own_end(stream)]);
}

bool child_is_open(const child_process *child, child_stream stream)
{
    return child->pipes[stream][own_end(stream)] != CLOSED;
}

void child_wait(const child_process *child, child_stream stream, double seconds)
{
    struct pollfd ends[] = {
        {child->pipes[stream][own_end(stream)], stream == CHILD_INPUT ? POLLOUT : POLLIN, 0},
        {child->pipes[CHILD_ERRORS][READ_END], POLLIN, 0},
    };
    poll(ends, sizeof ends / sizeof *ends, (int)(seconds * 1000));
}

const char *child_ending(child_process *child)
{
    if (child->command == 0)
        return child->ending;
    int status = 0;
    const pid_t ended = waitpid(child->command, &status, WNOHANG);
    if (ended == 0)
        return NULL;
    child->command = 0;
    /* A program that ignores SIGCHLD gets no status. */
    if (ended < 0)
        snprintf(child->ending, sizeof child->ending, "exited");
    else if (WIFSIGNALED(status))
        snprintf(child->ending, sizeof child->ending, "was killed by signal %d", WTERMSIG(status));
    else
        snprintf(child->ending, sizeof child->ending, "exited with status %d", WEXITSTATUS(status));
    return child->ending;
}

void fray_bot_adopt_orphans(void)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L);
#endif
}
