/* A desktop's fonts are the files of system_fonts.h. */
#include "platform/system_glyphs.h"

ui_system_glyph system_glyph(uint32_t character, int size, bool bold)
{
    (void)character;
    (void)size;
    (void)bold;
    return (ui_system_glyph){0};
}
