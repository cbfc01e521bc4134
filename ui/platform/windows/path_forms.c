#include "platform/path_forms.h"

#include "platform/windows/wide_paths.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

void path_use_slashes(char *path)
{
    while ((path = strchr(path, '\\')))
        *path = '/';
}

static const char *after_slash(const char *text)
{
    const char *slash = strchr(text, '/');
    return slash ? slash + 1 : text + strlen(text);
}

size_t path_root_length(const char *path)
{
    if (path[0] == '/' && path[1] == '/')
        return (size_t)(after_slash(after_slash(path + 2)) - path);
    const size_t drive = path[0] > 0 && SDL_isalpha(path[0]) && path[1] == ':' ? 2 : 0;
    return drive + (path[drive] == '/');
}

ui_path path_absolute(const char *path)
{
    HANDLE file = open_to_ask(path);
    if (!file) {
        ui_path same;
        return fray_text_copy(same.text, sizeof same.text, path) ? same : (ui_path){""};
    }
    ui_wide_path real;
    const DWORD length = GetFinalPathNameByHandleW(file, real.text, WIDE_PATH_SIZE, 0);
    CloseHandle(file);
    /* Some virtual drives cannot say where a file is. */
    if (length == 0 || length >= WIDE_PATH_SIZE)
        real = wide_path_of(path);
    return path_of_wide(real.text);
}

/* These names stand for devices in every folder, and with any extension. */
static bool is_reserved(const char *name)
{
    static const char *const plain[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    static const char *const digits[] = {"0", "1", "2", "3", "4", "5", "6",
                                         "7", "8", "9", "¹", "²", "³"};
    size_t length = strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ')
        length--;
    char stem[16];
    snprintf(stem, sizeof stem, "%.*s", (int)length, name);
    bool reserved = false;
    for (size_t index = 0; index < SDL_arraysize(plain); index++)
        reserved |= SDL_strcasecmp(stem, plain[index]) == 0;
    if (SDL_strncasecmp(stem, "COM", 3) == 0 || SDL_strncasecmp(stem, "LPT", 3) == 0)
        for (size_t index = 0; index < SDL_arraysize(digits); index++)
            reserved |= strcmp(stem + 3, digits[index]) == 0;
    return reserved;
}

ui_path name_made_legal(const char *name)
{
    ui_path legal;
    snprintf(legal.text, sizeof legal.text, "%s%s", is_reserved(name) ? "_" : "", name);
    char *end = legal.text;
    for (; *end; end++)
        if ((unsigned char)*end < ' ' || strchr("<>:\"/\\|?*", *end))
            *end = '-';
    while (end > legal.text && strchr(". ", end[-1]))
        *--end = '\0';
    return legal;
}
