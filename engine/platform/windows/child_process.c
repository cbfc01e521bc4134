/* The command runs under cmd.exe, in a job that Windows ends when this process closes it or dies.
 * The pipes are named ones, as only those can be read and written without waiting. */
#include "platform/child_process.h"

#include "core/error.h"
#include "core/numbers.h"
#include "platform/machine.h"
#include "system_text.h"

#include <starfray/bot.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { PIPE_SIZE = 1 << 16, MILLISECONDS_TO_DIE = 5000 };

typedef struct child_pipe {
    HANDLE own_end; /* NULL once it is closed */
    HANDLE childs_end;
    OVERLAPPED transfer; /* its event is set unless a transfer is under way */
    bool transferring;
    DWORD first; /* bytes[first] up to bytes[end] have been read, and are yet to be handed out */
    DWORD end;
    char bytes[PIPE_SIZE];
} child_pipe;

struct child_process {
    HANDLE job;
    HANDLE command;
    /* The child's end of its input stays open here too, so a write never fails. */
    child_pipe pipes[CHILD_STREAMS];
    bool input_ended; /* its pipe closes when the last write is through */
    char ending[FRAY_ID_SIZE];
};

static void close_handle(HANDLE *handle)
{
    if (*handle)
        CloseHandle(*handle);
    *handle = NULL;
}

static HANDLE valid_or_null(HANDLE handle)
{
    return handle == INVALID_HANDLE_VALUE ? NULL : handle;
}

/* This and the other functions that start something leave the cause of a failure to GetLastError.
 */
static bool open_pipe(child_pipe *pipe, bool is_input)
{
    char name[FRAY_NAME_SIZE];
    snprintf(name, sizeof name, "\\\\.\\pipe\\starfray-%" PRIx64, machine_random_bits());
    pipe->own_end = valid_or_null(
        CreateNamedPipeA(name,
                         (is_input ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                             FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, PIPE_SIZE, 0, NULL));
    if (!pipe->own_end)
        return false;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const DWORD rights =
        is_input ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    pipe->childs_end =
        valid_or_null(CreateFileA(name, rights, 0, &inherited, OPEN_EXISTING, 0, NULL));
    if (pipe->childs_end)
        pipe->transfer.hEvent = CreateEventW(NULL, TRUE, TRUE, NULL);
    return pipe->transfer.hEvent != NULL;
}

/* Windows uses the buffer until a transfer has ended, even a cancelled one. */
static void close_pipe(child_pipe *pipe)
{
    if (pipe->transferring) {
        CancelIoEx(pipe->own_end, &pipe->transfer);
        GetOverlappedResult(pipe->own_end, &pipe->transfer, &(DWORD){0}, TRUE);
    }
    pipe->transferring = false;
    close_handle(&pipe->own_end);
}

static bool create_job(child_process *child)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    child->job = CreateJobObjectW(NULL, NULL);
    return child->job && SetInformationJobObject(child->job, JobObjectExtendedLimitInformation,
                                                 &limits, sizeof limits);
}

/* The process waits until it is in the job, so that all its own children are in it too. */
static bool run_shell(child_process *child, const char *command, STARTUPINFOEXW *startup)
{
    static const wchar_t name[] = L"\\cmd.exe";
    wchar_t shell[MAX_PATH + COUNT_OF(name)] = L"";
    GetSystemDirectoryW(shell, MAX_PATH);
    wcscat(shell, name);
    /* With /s, cmd.exe takes off the outer quotes and leaves all others. */
    char line[FRAY_MAX_BOT_COMMAND + FRAY_NAME_SIZE];
    snprintf(line, sizeof line, "cmd.exe /d /s /c \"%s\"", command);
    wchar_t *wide_line = system_text_from_utf8(line);
    PROCESS_INFORMATION started;
    const bool created = wide_line && CreateProcessW(shell, wide_line, NULL, NULL, TRUE,
                                                     CREATE_SUSPENDED | CREATE_NO_WINDOW |
                                                         EXTENDED_STARTUPINFO_PRESENT,
                                                     NULL, NULL, &startup->StartupInfo, &started);
    free(wide_line);
    if (!created)
        return false;
    child->command = started.hProcess;
    const bool running = AssignProcessToJobObject(child->job, child->command) &&
                         ResumeThread(started.hThread) != (DWORD)-1;
    CloseHandle(started.hThread);
    return running;
}

/* The child inherits only its own pipes, and not those of a bot that another thread is starting. */
static bool spawn_shell(child_process *child, const char *command)
{
    HANDLE ends[CHILD_STREAMS];
    for (child_stream stream = CHILD_INPUT; stream < CHILD_STREAMS; stream++)
        ends[stream] = child->pipes[stream].childs_end;
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW startup = {
        .StartupInfo = {.cb = sizeof startup,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = ends[CHILD_INPUT],
                        .hStdOutput = ends[CHILD_OUTPUT],
                        .hStdError = ends[CHILD_ERRORS]},
        .lpAttributeList = malloc(size),
    };
    bool running = false;
    if (startup.lpAttributeList &&
        InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size)) {
        running =
            UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      ends, sizeof ends, NULL, NULL) &&
            run_shell(child, command, &startup);
        DeleteProcThreadAttributeList(startup.lpAttributeList);
    }
    free(startup.lpAttributeList);
    return running;
}

static void start_read(child_pipe *pipe)
{
    pipe->transferring = ReadFile(pipe->own_end, pipe->bytes, PIPE_SIZE, NULL, &pipe->transfer) ||
                         GetLastError() == ERROR_IO_PENDING;
    if (!pipe->transferring)
        close_pipe(pipe);
}

static bool launch(child_process *child, const char *command)
{
    for (child_stream stream = CHILD_INPUT; stream < CHILD_STREAMS; stream++)
        if (!open_pipe(&child->pipes[stream], stream == CHILD_INPUT))
            return false;
    if (!create_job(child) || !spawn_shell(child, command))
        return false;
    for (child_stream stream = CHILD_OUTPUT; stream < CHILD_STREAMS; stream++) {
        close_handle(&child->pipes[stream].childs_end);
        start_read(&child->pipes[stream]);
    }
    return true;
}

child_process *child_start(const char *command, fray_error *error)
{
    child_process *child = calloc(1, sizeof *child);
    if (!child) {
        error_no_memory(error);
        return NULL;
    }
    if (launch(child, command))
        return child;
    error_set(error, FRAY_IO_ERROR, "", "cannot start a bot: Windows error %lu", GetLastError());
    child_destroy(child);
    return NULL;
}

void child_destroy(child_process *child)
{
    if (!child)
        return;
    if (child->command) {
        TerminateJobObject(child->job, EXIT_FAILURE);
        /* A command that could not join the job is still waiting to begin. */
        TerminateProcess(child->command, EXIT_FAILURE);
        WaitForSingleObject(child->command, MILLISECONDS_TO_DIE);
    }
    close_handle(&child->command);
    close_handle(&child->job);
    for (child_pipe *pipe = child->pipes; pipe < child->pipes + CHILD_STREAMS; pipe++) {
        close_pipe(pipe);
        close_handle(&pipe->childs_end);
        close_handle(&pipe->transfer.hEvent);
    }
    free(child);
}

/* Whether the pipe is open and has no transfer under way. It closes one whose transfer failed. */
static bool is_idle(child_pipe *pipe)
{
    if (pipe->transferring) {
        DWORD count = 0;
        const bool done = GetOverlappedResult(pipe->own_end, &pipe->transfer, &count, FALSE);
        if (!done && GetLastError() == ERROR_IO_INCOMPLETE)
            return false;
        pipe->transferring = false;
        pipe->first = 0;
        pipe->end = count;
        /* Windows cancels a read when the thread that began it ends, and the next turn may be
         * another thread's. Only the input still has the child's end. */
        const bool read_cancelled = GetLastError() == ERROR_OPERATION_ABORTED && !pipe->childs_end;
        if (!done && !read_cancelled)
            close_pipe(pipe);
    }
    return pipe->own_end != NULL;
}

static void close_input_if_ended(child_process *child)
{
    if (child->input_ended && is_idle(&child->pipes[CHILD_INPUT]))
        close_pipe(&child->pipes[CHILD_INPUT]);
}

size_t child_write(child_process *child, const char *bytes, size_t size)
{
    child_pipe *pipe = &child->pipes[CHILD_INPUT];
    if (child->input_ended || size == 0 || !is_idle(pipe))
        return 0;
    const DWORD count = size < PIPE_SIZE ? (DWORD)size : PIPE_SIZE;
    memcpy(pipe->bytes, bytes, count);
    pipe->transferring = WriteFile(pipe->own_end, pipe->bytes, count, NULL, &pipe->transfer) ||
                         GetLastError() == ERROR_IO_PENDING;
    return pipe->transferring ? count : 0;
}

/* A read is kept under way, so that child_wait has something to wait for. */
size_t child_read(child_process *child, child_stream stream, char *bytes, size_t size)
{
    close_input_if_ended(child);
    child_pipe *pipe = &child->pipes[stream];
    size_t total = 0;
    /* A child can make empty writes without end, so the rounds are counted as well as the bytes. */
    for (size_t round = 0; round < size && total < size && is_idle(pipe); round++) {
        const DWORD count = (DWORD)min_long(pipe->end - pipe->first, (int64_t)(size - total));
        memcpy(bytes + total, pipe->bytes + pipe->first, count);
        total += count;
        pipe->first += count;
        if (pipe->first == pipe->end)
            start_read(pipe);
    }
    return total;
}

void child_close(child_process *child, child_stream stream)
{
    if (stream == CHILD_INPUT)
        child->input_ended = true;
    else
        close_pipe(&child->pipes[stream]);
    close_input_if_ended(child);
}

bool child_is_open(const child_process *child, child_stream stream)
{
    return child->pipes[stream].own_end && !(stream == CHILD_INPUT && child->input_ended);
}

void child_wait(const child_process *child, child_stream stream, double seconds)
{
    HANDLE events[2];
    DWORD count = 0;
    if (child_is_open(child, stream))
        events[count++] = child->pipes[stream].transfer.hEvent;
    if (stream != CHILD_ERRORS && child_is_open(child, CHILD_ERRORS))
        events[count++] = child->pipes[CHILD_ERRORS].transfer.hEvent;
    const DWORD milliseconds = (DWORD)(seconds * 1000);
    if (count > 0)
        WaitForMultipleObjects(count, events, FALSE, milliseconds);
    else
        Sleep(milliseconds);
}

const char *child_ending(child_process *child)
{
    if (WaitForSingleObject(child->command, 0) != WAIT_OBJECT_0)
        return NULL;
    DWORD status = 0;
    GetExitCodeProcess(child->command, &status);
    /* Windows documents the status of a crash in hexadecimal. */
    snprintf(child->ending, sizeof child->ending,
             status > INT32_MAX ? "exited with status 0x%lX" : "exited with status %lu", status);
    return child->ending;
}

/* Windows leaves nothing of a process for its parent to collect. */
void fray_bot_adopt_orphans(void)
{
}
