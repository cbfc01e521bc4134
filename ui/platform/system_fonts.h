/* Where Linux systems keep fonts that cover many scripts. */
#ifndef UI_PLATFORM_SYSTEM_FONTS_H
#define UI_PLATFORM_SYSTEM_FONTS_H

enum { SYSTEM_FONT_COUNT = 9 };

/* In order of preference. Any of them may be missing. */
extern const char *const system_font_files[SYSTEM_FONT_COUNT];

#endif
