#include "platform/file_system.h"

#include "core/hash.h"
#include "core/text.h"
#include "system_text.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define DEVICE_PREFIX L"\\\\.\\"
#define LONG_PREFIX L"\\\\?\\"
#define LONG_SHARE_PREFIX L"\\\\?\\UNC"

/* A virus scanner or an indexer holds a file for a moment after each change. */
enum { RENAME_TRIES = 20, MILLISECONDS_BETWEEN_TRIES = 25 };

typedef struct wide_path {
    wchar_t text[4 * FRAY_PATH_SIZE];
} wide_path;

static int errno_of(DWORD failure)
{
    switch (failure) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_NOT_READY:
        return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    default:
        return EIO;
    }
}

/* Passes on the result of a call to Windows, and sets errno if it has failed. */
static bool succeeded(bool result)
{
    if (!result)
        errno = errno_of(GetLastError());
    return result;
}

const char *fs_failure_text(int number)
{
    return number == EBUSY    ? "Another program is using it"
           : number == EILSEQ ? "Windows does not allow this name"
                              : strerror(number);
}

bool fs_is_separator(char character)
{
    return character == '/' || character == '\\';
}

size_t fs_root_length(const char *path)
{
    if (isalpha((unsigned char)path[0]) && path[1] == ':')
        return fs_is_separator(path[2]) ? 3 : 2;
    if (!fs_is_separator(path[0]) || !fs_is_separator(path[1]))
        return fs_is_separator(path[0]);
    /* The server and the share. */
    size_t length = 2;
    for (int part = 0; part < 2; part++) {
        length += strcspn(path + length, "/\\");
        length += path[length] != '\0';
    }
    return length;
}

bool fs_names_equal(const char *one, const char *other)
{
    return _stricmp(one, other) == 0;
}

static bool starts_with(const wchar_t *text, const wchar_t *prefix)
{
    return wcsncmp(text, prefix, wcslen(prefix)) == 0;
}

/* The full path, with the prefix that lifts the limit of 260 characters. A device, such as NUL in
 * any folder, starts with DEVICE_PREFIX instead. */
static bool widen(const char *path, wide_path *wide)
{
    wide_path full;
    const size_t room = COUNT_OF(full.text) - wcslen(LONG_SHARE_PREFIX);
    wchar_t *given = system_text_from_utf8(path);
    const DWORD length = given ? GetFullPathNameW(given, (DWORD)room, full.text, NULL) : 0;
    const int failure = !path[0] ? ENOENT : length > 0 ? ENAMETOOLONG : errno_of(GetLastError());
    free(given);
    if (length == 0 || length >= room) {
        errno = failure;
        return false;
    }
    const bool prefixed =
        starts_with(full.text, DEVICE_PREFIX) || starts_with(full.text, LONG_PREFIX);
    const bool shared = !prefixed && starts_with(full.text, L"\\\\");
    wcscpy(wide->text, prefixed ? L"" : shared ? LONG_SHARE_PREFIX : LONG_PREFIX);
    wcscat(wide->text, full.text + shared);
    return true;
}

static bool is_device(const char *path)
{
    wide_path wide;
    return widen(path, &wide) && starts_with(wide.text, DEVICE_PREFIX);
}

/* Other programs may go on using the file, as on other systems. NULL on failure. */
static HANDLE open_handle(const char *path, DWORD rights, DWORD creation, DWORD flags)
{
    wide_path wide;
    if (!widen(path, &wide))
        return NULL;
    HANDLE file =
        CreateFileW(wide.text, rights, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                    creation, flags, NULL);
    return succeeded(file != INVALID_HANDLE_VALUE) ? file : NULL;
}

static HANDLE open_file_or_folder(const char *path, DWORD rights)
{
    return open_handle(path, rights, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

static HANDLE handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); // NOLINT(performance-no-int-to-ptr)
}

static char *path_of_handle(HANDLE file)
{
    wide_path found;
    const DWORD length = GetFinalPathNameByHandleW(file, found.text, COUNT_OF(found.text), 0);
    if (length == 0 || length >= COUNT_OF(found.text))
        return NULL;
    wchar_t *start = found.text + wcslen(LONG_PREFIX);
    if (starts_with(found.text, LONG_SHARE_PREFIX)) {
        start = found.text + wcslen(LONG_SHARE_PREFIX) - 1;
        *start = L'\\';
    }
    char *path = system_text_to_utf8(start);
    if (path)
        backslashes_to_slashes(path);
    return path;
}

static file_status status_of_handle(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION found;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &found))
        return (file_status){.type = FILE_IS_SPECIAL};
    file_status status = {
        .type =
            found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_IS_FOLDER : FILE_IS_REGULAR,
        .size = (int64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
        .device = found.dwVolumeSerialNumber,
        .number = (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow,
    };
    /* Some network drives do not number their files. */
    char *path = status.number == 0 ? path_of_handle(file) : NULL;
    if (path)
        status.number = hash_text(path);
    free(path);
    return status;
}

/* A device is not opened, as that would connect to a pipe. */
file_status fs_status(const char *path)
{
    if (is_device(path))
        return (file_status){.type = FILE_IS_SPECIAL};
    HANDLE file = open_file_or_folder(path, FILE_READ_ATTRIBUTES);
    if (!file)
        return (file_status){.type = FILE_IS_MISSING};
    const file_status status = status_of_handle(file);
    CloseHandle(file);
    return status;
}

file_status fs_status_of_open(int descriptor)
{
    HANDLE file = descriptor < 0 ? INVALID_HANDLE_VALUE : handle_of(descriptor);
    return file == INVALID_HANDLE_VALUE ? (file_status){.type = FILE_IS_MISSING}
                                        : status_of_handle(file);
}

bool fs_name_exists(const char *path)
{
    wide_path wide;
    return widen(path, &wide) &&
           succeeded(GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES);
}

char *fs_resolve(const char *path)
{
    errno = ENODEV;
    HANDLE file = is_device(path) ? NULL : open_file_or_folder(path, FILE_READ_ATTRIBUTES);
    if (!file)
        return NULL;
    char *resolved = path_of_handle(file);
    succeeded(resolved != NULL);
    CloseHandle(file);
    return resolved;
}

/* Only opening a file consults its access list. */
static bool can_open(const char *path, DWORD rights)
{
    if (is_device(path))
        return true;
    HANDLE file = open_file_or_folder(path, rights);
    return file && CloseHandle(file);
}

bool fs_can_read(const char *path)
{
    return can_open(path, FILE_READ_DATA);
}

/* For a folder, the same bit is FILE_ADD_FILE. */
bool fs_can_write(const char *path)
{
    return can_open(path, FILE_WRITE_DATA);
}

int fs_open(const char *path, file_use use)
{
    const bool writes = use == OPEN_TO_WRITE || use == OPEN_NEW;
    HANDLE file = open_handle(path, writes ? GENERIC_WRITE : GENERIC_READ,
                              use == OPEN_NEW ? CREATE_NEW : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL);
    if (!file) {
        const int failure = errno;
        errno = fs_status(path).type == FILE_IS_FOLDER ? EISDIR : failure;
        return -1;
    }
    const int descriptor =
        _open_osfhandle((intptr_t)file, (writes ? O_WRONLY : O_RDONLY) | O_BINARY | O_NOINHERIT);
    if (descriptor < 0)
        CloseHandle(file);
    return descriptor;
}

/* A new file inherits its permissions from its folder, as the old one did. */
void fs_copy_permissions(const char *path, int descriptor)
{
    (void)path;
    (void)descriptor;
}

bool fs_flush(int descriptor)
{
    return succeeded(FlushFileBuffers(handle_of(descriptor)));
}

bool fs_rename(const char *from, const char *to)
{
    wide_path source;
    wide_path target;
    if (!widen(from, &source) || !widen(to, &target))
        return false;
    for (int tries = 1;; tries++) {
        if (succeeded(MoveFileExW(source.text, target.text,
                                  MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)))
            return true;
        /* Windows reports a target that is open as one that may not be written. */
        if (errno == EACCES && fs_can_write(to))
            errno = EBUSY;
        if (errno != EBUSY || tries == RENAME_TRIES)
            return false;
        Sleep(MILLISECONDS_BETWEEN_TRIES);
    }
}

void fs_remove(const char *path)
{
    wide_path wide;
    if (widen(path, &wide))
        DeleteFileW(wide.text);
}
