/* The system's fonts that cover many scripts. */
#ifndef UI_PLATFORM_SYSTEM_FONTS_H
#define UI_PLATFORM_SYSTEM_FONTS_H

#include "platform/path_forms.h"

enum { MOST_SYSTEM_FONTS = 16 };

/* From 0, in order of preference, and empty past the last. Any of the files may be missing. */
ui_path system_font_file(int index);

#endif
