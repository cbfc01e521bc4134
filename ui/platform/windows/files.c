#include "platform/files.h"

#include "platform/windows/wide_paths.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

/* Windows cannot move or delete what is open, and another window or a virus scanner opens each new
 * file for a moment. */
enum { MOST_TRIES = 10, MILLISECONDS_BETWEEN_TRIES = 25 };

static bool is_worth_another_try(int *tries)
{
    fail_with_last_error();
    if ((errno != EBUSY && errno != EACCES && errno != ENOTEMPTY) || ++*tries == MOST_TRIES)
        return false;
    Sleep(MILLISECONDS_BETWEEN_TRIES);
    return true;
}

static int64_t joined(DWORD high, DWORD low)
{
    return (int64_t)((uint64_t)high << 32 | low);
}

static struct timespec time_of(FILETIME time)
{
    enum { TICKS_A_SECOND = 10000000, NANOSECONDS_A_TICK = 100 };
    static const int64_t seconds_from_1601_to_1970 = 11644473600;
    const int64_t ticks = joined(time.dwHighDateTime, time.dwLowDateTime);
    return (struct timespec){.tv_sec = ticks / TICKS_A_SECOND - seconds_from_1601_to_1970,
                             .tv_nsec = (long)(ticks % TICKS_A_SECOND * NANOSECONDS_A_TICK)};
}

ui_file_status file_status_of(const char *path)
{
    HANDLE file = open_to_ask(path);
    if (!file)
        return (ui_file_status){0};
    BY_HANDLE_FILE_INFORMATION facts;
    const bool known = GetFileInformationByHandle(file, &facts);
    CloseHandle(file);
    if (!known)
        return (ui_file_status){.type = TYPE_DEVICE};
    return (ui_file_status){
        .type = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? TYPE_FOLDER : TYPE_FILE,
        .hidden = facts.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN,
        .written = time_of(facts.ftLastWriteTime),
        .size = joined(facts.nFileSizeHigh, facts.nFileSizeLow),
        .number = joined(facts.nFileIndexHigh, facts.nFileIndexLow),
    };
}

bool file_move(const char *from, const char *to)
{
    for (int tries = 0;
         !MoveFileExW(wide_path_of(from).text, wide_path_of(to).text, MOVEFILE_REPLACE_EXISTING);)
        if (!is_worth_another_try(&tries))
            return false;
    return true;
}

bool file_delete(const char *path)
{
    for (int tries = 0; !DeleteFileW(wide_path_of(path).text);)
        if (!is_worth_another_try(&tries))
            return false;
    return true;
}

/* A folder takes its permissions from the one that holds it. Windows answers for a drive's root
 * that access is denied, and not that it exists. */
bool folder_create(const char *path)
{
    return file_status_of(path).type != TYPE_MISSING ||
           CreateDirectoryW(wide_path_of(path).text, NULL) ||
           GetLastError() == ERROR_ALREADY_EXISTS || fail_with_last_error();
}

bool folder_delete_empty(const char *path)
{
    for (int tries = 0; !RemoveDirectoryW(wide_path_of(path).text);)
        if (!is_worth_another_try(&tries))
            return false;
    return true;
}

bool folder_visit(const char *folder, void (*visit)(void *context, const char *name), void *context)
{
    const ui_file_type type = file_status_of(folder).type;
    if (type != TYPE_FOLDER) {
        errno = type == TYPE_MISSING ? errno : ENOTDIR;
        return false;
    }
    char pattern[FRAY_PATH_SIZE + 2];
    snprintf(pattern, sizeof pattern, "%s/*", folder);
    WIN32_FIND_DATAW entry;
    HANDLE entries = FindFirstFileW(wide_path_of(pattern).text, &entry);
    /* An empty drive has not even "." to find. */
    if (entries == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND || fail_with_last_error();
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
            visit(context, path_of_wide(entry.cFileName).text);
    } while (FindNextFileW(entries, &entry));
    FindClose(entries);
    return true;
}
