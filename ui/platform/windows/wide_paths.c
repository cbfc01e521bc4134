#include "platform/windows/wide_paths.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

static const wchar_t device_form[] = L"\\\\.\\";
static const wchar_t long_form[] = L"\\\\?\\";
static const wchar_t long_share_form[] = L"\\\\?\\UNC\\";
static const wchar_t share_form[] = L"\\\\";

/* What follows the prefix, or NULL if the text starts otherwise. */
static const wchar_t *after(const wchar_t *text, const wchar_t *prefix)
{
    return wcsncmp(text, prefix, wcslen(prefix)) == 0 ? text + wcslen(prefix) : NULL;
}

ui_wide_path wide_path_of(const char *path)
{
    enum { ROOM = WIDE_PATH_SIZE - ARRAYSIZE(long_share_form) };
    wchar_t given[FRAY_PATH_SIZE];
    wchar_t full[ROOM];
    ui_wide_path wide = {L""};
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, FRAY_PATH_SIZE))
        return wide;
    /* Windows takes the long form literally, so slashes and ".." must go first. */
    const DWORD length = GetFullPathNameW(given, ROOM, full, NULL);
    if (length == 0 || length >= ROOM || after(full, device_form))
        return wide;
    const bool is_long = after(full, long_form) != NULL;
    const wchar_t *share = is_long ? NULL : after(full, share_form);
    wcscpy(wide.text, is_long ? L"" : share ? long_share_form : long_form);
    wcscat(wide.text, share ? share : full);
    return wide;
}

ui_path path_of_wide(const wchar_t *wide)
{
    if (!wide)
        return (ui_path){""};
    const wchar_t *share = after(wide, long_share_form);
    const wchar_t *rest = share ? share : after(wide, long_form);
    ui_path path = {"//"};
    const int start = share ? 2 : 0;
    if (!WideCharToMultiByte(CP_UTF8, 0, rest ? rest : wide, -1, path.text + start,
                             FRAY_PATH_SIZE - start, NULL, NULL))
        path.text[0] = '\0';
    path_use_slashes(path.text);
    return path;
}

HANDLE open_to_ask(const char *path)
{
    HANDLE file = CreateFileW(wide_path_of(path).text, FILE_READ_ATTRIBUTES,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file != INVALID_HANDLE_VALUE)
        return file;
    fail_with_last_error();
    return NULL;
}

bool fail_with_last_error(void)
{
    static const struct {
        DWORD error;
        int number;
    } causes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},   {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},     {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_BAD_NET_NAME, ENOENT},     {ERROR_NOT_READY, ENODEV},
        {ERROR_ACCESS_DENIED, EACCES},    {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_SHARING_VIOLATION, EBUSY}, {ERROR_DISK_FULL, ENOSPC},
        {ERROR_DIR_NOT_EMPTY, ENOTEMPTY}, {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_ALREADY_EXISTS, EEXIST},   {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    };
    const DWORD error = GetLastError();
    errno = EIO;
    for (size_t index = 0; index < ARRAYSIZE(causes); index++)
        if (causes[index].error == error)
            errno = causes[index].number;
    return false;
}
