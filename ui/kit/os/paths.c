#include "kit/os/paths.h"

#include "kit/text/format.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { SLUG_SIZE = 40 };

ui_path path_join(const char *folder, const char *name)
{
    ui_path path;
    const int length = snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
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
    snprintf(folder.text, sizeof folder.text, "%.*s", (int)SDL_max(path_name(path) - path - 1, 0),
             path);
    return folder;
}

ui_path path_absolute(const char *path)
{
    ui_path absolute;
    char *real = realpath(path, NULL);
    if (!fray_text_copy(absolute.text, sizeof absolute.text, real ? real : path))
        absolute.text[0] = '\0';
    free(real);
    return absolute;
}

ui_path user_data_folder(void)
{
    /* The XDG specification says to ignore a relative path. */
    const char *data = getenv("XDG_DATA_HOME");
    if (data && data[0] == '/')
        return path_join(data, "starfray");
    const char *home = getenv("HOME");
    return path_join(home ? home : "", ".local/share/starfray");
}

bool folder_make(const char *folder, fray_error *error)
{
    ui_path outer;
    fray_text_copy(outer.text, sizeof outer.text, folder);
    for (char *slash = strchr(outer.text, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(outer.text, S_IRWXU);
        *slash = '/';
    }
    return mkdir(folder, S_IRWXU) == 0 || errno == EEXIST ||
           path_failed(folder, "make the folder", error);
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
    if (localtime_r(&(time_t){time(NULL)}, &local))
        strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", &local);
    /* The process id keeps two windows from choosing one name in the same second. */
    const ui_string stem = string_format("%s%s-%ld", stamp, slug, (long)getpid());
    ui_path path = path_join(folder, string_format("%s%s", stem.text, extension).text);
    for (int copy = 2; access(path.text, F_OK) == 0; copy++)
        path = path_join(folder, string_format("%s_%03d%s", stem.text, copy, extension).text);
    return path;
}
