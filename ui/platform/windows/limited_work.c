/* The program starts itself as a worker, inside a job object. The two share a block of memory that
 * is named for the worker's process, so the worker inherits no handle. */
#include "platform/limited_work.h"

#include "platform/windows/wide_paths.h"

#include <psapi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define WORKER_COMMAND L"starfray --limited-work"

enum { TICK_MILLISECONDS = 10, MILLISECONDS_TO_WAIT = 20000, MEGABYTES_TO_START = 64 };

/* The input follows it, and then the result. */
typedef struct shared_block {
    _Alignas(max_align_t) size_t input_size;
    bool succeeded;
} shared_block;

typedef struct block_name {
    char text[48];
} block_name;

static ui_limited_work *offered;

static block_name name_for(DWORD process)
{
    block_name name;
    snprintf(name.text, sizeof name.text, "Local\\Starfray work %lu", process);
    return name;
}

static size_t result_offset(size_t input_size)
{
    const size_t unit = sizeof(shared_block);
    return unit + (input_size + unit - 1) / unit * unit;
}

typedef struct usage {
    uint64_t milliseconds;
    size_t megabytes;
} usage;

static usage usage_so_far(void)
{
    enum { TICKS_A_MILLISECOND = 10000 };
    FILETIME unused;
    FILETIME kernel = {0};
    FILETIME user = {0};
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return (usage){((uint64_t)kernel.dwLowDateTime + user.dwLowDateTime) / TICKS_A_MILLISECOND,
                   memory.PeakWorkingSetSize >> 20};
}

/* Windows checks a job's limit on time only every few seconds, and wine ignores its limits, so the
 * worker polls its own use. */
static DWORD WINAPI check_limits(void *at_start)
{
    const usage *start = at_start;
    for (usage now = *start; now.milliseconds <= start->milliseconds + WORK_MILLISECONDS &&
                             now.megabytes <= start->megabytes + WORK_MEGABYTES;
         now = usage_so_far())
        Sleep(TICK_MILLISECONDS);
    return (DWORD)TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
}

void limited_work_offer(ui_limited_work *work)
{
    offered = work;
    HANDLE memory =
        wcscmp(GetCommandLineW(), WORKER_COMMAND) == 0
            ? OpenFileMappingA(FILE_MAP_WRITE, FALSE, name_for(GetCurrentProcessId()).text)
            : NULL;
    if (!memory)
        return;
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    shared_block *block = MapViewOfFile(memory, FILE_MAP_WRITE, 0, 0, 0);
    usage start = usage_so_far();
    if (block && CreateThread(NULL, 0, check_limits, &start, 0, NULL))
        block->succeeded =
            work(block + 1, block->input_size, (char *)block + result_offset(block->input_size));
    _exit(EXIT_SUCCESS);
}

/* Closing it ends the worker. NULL on failure. */
static HANDLE create_job(void)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS |
            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
        .BasicLimitInformation.ActiveProcessLimit = 1,
        .ProcessMemoryLimit = (size_t)(WORK_MEGABYTES + MEGABYTES_TO_START) << 20,
    };
    HANDLE job = CreateJobObjectW(NULL, NULL);
    if (!job ||
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits))
        return job;
    CloseHandle(job);
    return NULL;
}

static bool start_suspended(PROCESS_INFORMATION *worker)
{
    ui_wide_path program;
    wchar_t command[] = WORKER_COMMAND;
    const DWORD length = GetModuleFileNameW(NULL, program.text, WIDE_PATH_SIZE);
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_FORCEOFFFEEDBACK};
    return length > 0 && length < WIDE_PATH_SIZE &&
           CreateProcessW(program.text, command, NULL, NULL, FALSE,
                          CREATE_SUSPENDED | DETACHED_PROCESS, NULL, NULL, &startup, worker);
}

static bool exchange(const PROCESS_INFORMATION *worker, const void *input, size_t input_size,
                     void *result, size_t result_size)
{
    const uint64_t size = result_offset(input_size) + result_size;
    HANDLE memory =
        CreateFileMappingA(INVALID_HANDLE_VALUE, NULL, PAGE_READWRITE, (DWORD)(size >> 32),
                           (DWORD)size, name_for(worker->dwProcessId).text);
    if (!memory)
        return false;
    shared_block *block = MapViewOfFile(memory, FILE_MAP_WRITE, 0, 0, size);
    bool succeeded = false;
    if (block) {
        *block = (shared_block){.input_size = input_size};
        memcpy(block + 1, input, input_size);
        ResumeThread(worker->hThread);
        succeeded = WaitForSingleObject(worker->hProcess, MILLISECONDS_TO_WAIT) == WAIT_OBJECT_0 &&
                    block->succeeded;
        memcpy(result, (char *)block + result_offset(input_size), result_size);
        UnmapViewOfFile(block);
    }
    CloseHandle(memory);
    return succeeded;
}

bool work_within_limits(ui_limited_work *work, const void *input, size_t input_size, void *result,
                        size_t result_size)
{
    HANDLE job = work == offered ? create_job() : NULL;
    if (!job)
        return false;
    PROCESS_INFORMATION worker;
    bool succeeded = start_suspended(&worker);
    if (succeeded) {
        succeeded = AssignProcessToJobObject(job, worker.hProcess) &&
                    exchange(&worker, input, input_size, result, result_size);
        TerminateProcess(worker.hProcess, EXIT_FAILURE);
        CloseHandle(worker.hThread);
        CloseHandle(worker.hProcess);
    }
    CloseHandle(job);
    return succeeded;
}
