#include "kit/os/paths.h"

#include "kit/text/format.h"
#include "platform/files.h"
#include "platform/folder_locks.h"
#include "platform/local_time.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { SLUG_SIZE = 40 };

ui_path path_join(const char *folder, const char *name)
{
    ui_path path;
    const bool has_slash = folder[0] && !path_name(folder)[0];
    const int length =
        snprintf(path.text, sizeof path.text, "%s%s%s", folder, has_slash ? "" : "/", name);
    if (!folder[0] || length < 0 || (size_t)length >= sizeof path.text)
        path.text[0] = '\0';
    return path;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

ui_path path_folder(const char *path)
{
    ui_path folder;
    snprintf(folder.text, sizeof folder.text, "%.*s",
             (int)SDL_max(path_name(path) - path - 1, (ptrdiff_t)path_root_length(path)), path);
    return folder;
}

bool path_exists(const char *path)
{
    return file_status_of(path).type != TYPE_MISSING;
}

bool folder_make(const char *folder, fray_error *error)
{
    ui_path outer;
    fray_text_copy(outer.text, sizeof outer.text, folder);
    for (char *slash = strchr(outer.text + path_root_length(outer.text), '/'); slash;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        folder_create(outer.text);
        *slash = '/';
    }
    return folder_create(folder) || path_failed(folder, "make the folder", error);
}

/* Reduces a title to letters and digits, with a dash before each word, so that any file system
 * accepts it. */
static void write_slug(char slug[SLUG_SIZE], const char *title)
{
    size_t length = 0;
    bool in_word = false;
    for (; *title && length + 2 < SLUG_SIZE; title++) {
        const bool plain = *title > 0 && SDL_isalnum(*title);
        if (plain && !in_word)
            slug[length++] = '-';
        if (plain)
            slug[length++] = (char)SDL_tolower(*title);
        in_word = plain || (in_word && *title == '\'');
    }
    slug[length] = '\0';
}

ui_path folder_unused_path(const char *folder, const char *title, const char *extension)
{
    char slug[SLUG_SIZE];
    write_slug(slug, title);
    char stamp[32] = "undated";
    struct tm local;
    if (local_time_of(time(NULL), &local))
        strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", &local);
    /* The number keeps two windows from choosing one name in the same second. */
    const ui_string stem = string_format("%s%s-%ld", stamp, slug, window_number());
    ui_path path = path_join(folder, string_format("%s%s", stem.text, extension).text);
    for (int copy = 2; path_exists(path.text); copy++)
        path = path_join(folder, string_format("%s_%03d%s", stem.text, copy, extension).text);
    return path;
}
