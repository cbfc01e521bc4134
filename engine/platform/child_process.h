/* A shell command in a process group of its own, with pipes for its three streams. This is all that
 * bots need of the system. No call blocks for longer than it is told to, or raises a signal. */
#ifndef PLATFORM_CHILD_PROCESS_H
#define PLATFORM_CHILD_PROCESS_H

#include <starfray/base.h>

typedef struct child_process child_process;

typedef enum child_stream { CHILD_INPUT, CHILD_OUTPUT, CHILD_ERRORS, CHILD_STREAMS } child_stream;

/* The group is also killed if this process dies, by whatever signal. NULL on failure. */
child_process *child_start(const char *command, fray_error *error);

/* Kills the group, and waits for those of it that are this process's children. Takes NULL. */
void child_destroy(child_process *child);

/* Both return how many bytes could be moved at once, which may be none. */
size_t child_write(child_process *child, const char *bytes, size_t size);
size_t child_read(child_process *child, child_stream stream, char *bytes, size_t size);

/* A stream that is read closes by itself at its end. */
void child_close(child_process *child, child_stream stream);
bool child_is_open(const child_process *child, child_stream stream);

/* Returns when `stream` or the standard error is ready, or after at most so many seconds. */
void child_wait(const child_process *child, child_stream stream, double seconds);

/* NULL while the command runs, and then as in "exited with status 1". */
const char *child_ending(child_process *child);

#endif
