#include "platform/system_fonts.h"

#include "platform/windows/wide_paths.h"

#include <stdio.h>

static const char *const names[MOST_SYSTEM_FONTS] = {
    "segoeui.ttf",  /* Arabic, Armenian, Georgian, Hebrew, and the rest of Latin */
    "msyh.ttc",     /* Chinese, and Japanese kana */
    "YuGothR.ttc",  /* Japanese */
    "malgun.ttf",   /* Korean */
    "msjh.ttc",     /* traditional Chinese */
    "seguisym.ttf", /* symbols */
    "Nirmala.ttf",  /* the scripts of India */
    "Nirmala.ttc",  /* the same, on Windows 11 */
    "LeelawUI.ttf", /* Thai, Lao and Khmer */
    "ebrima.ttf",   /* the scripts of Africa */
    "mmrtext.ttf",  /* Burmese */
    "himalaya.ttf", /* Tibetan */
    "gadugi.ttf",   /* Cherokee and Canadian syllabics */
};

ui_path system_font_file(int index)
{
    wchar_t windows[MAX_PATH];
    const UINT length = GetSystemWindowsDirectoryW(windows, MAX_PATH);
    ui_path file;
    if (!names[index] || length == 0 || length >= MAX_PATH ||
        snprintf(file.text, sizeof file.text, "%s/Fonts/%s", path_of_wide(windows).text,
                 names[index]) >= FRAY_PATH_SIZE)
        file.text[0] = '\0';
    return file;
}
