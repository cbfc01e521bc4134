/* All that the game itself writes can be drawn without a font of the system's. */
#include "cases.h"
#include "kit/draw/fonts.h"
#include "real_programs.h"

#include <stdlib.h>
#include <string.h>

START_TEST(the_fonts_have_every_character_of_our_strings_and_stock_files)
{
    const ending listed = run("python3 '" TESTS_FOLDER "/ui/list_characters.py'");
    ck_assert_int_eq(listed.status, 0);
    ui_fonts *fonts = fonts_create(1);
    ck_assert(!fonts_are_enough_for(fonts, L'→'));
    bool has_no_break_space = false;
    char *place = NULL;
    for (const char *line = listed.output; *line; line = strchr(line, '\n') + 1) {
        const uint32_t character = (uint32_t)strtoul(line, &place, 16);
        ck_assert_msg(fonts_are_enough_for(fonts, character), "U+%04X in%.*s", character,
                      (int)strcspn(place, "\n"), place);
        has_no_break_space |= character == 0xa0;
    }
    ck_assert(has_no_break_space);
    fonts_destroy(fonts);
}
END_TEST

void add_stock_text_cases(Suite *suite)
{
    ADD_CASE(suite, "stock text", the_fonts_have_every_character_of_our_strings_and_stock_files);
}
