/* Short strings that are passed by value, and numbers formatted for the player. */
#ifndef UI_KIT_TEXT_FORMAT_H
#define UI_KIT_TEXT_FORMAT_H

#include <SDL_stdinc.h>
#include <starfray/base.h>

/* To gcc for Windows, plain "printf" means Microsoft's, which lacks %zu. */
#ifdef __clang__
#define FORMAT_AT(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define FORMAT_AT(index) __attribute__((format(gnu_printf, index, (index) + 1)))
#endif

/* A string that can be built where it is passed: string_format("%d", n).text. */
typedef struct ui_string {
    char text[FRAY_MESSAGE_SIZE];
} ui_string;

ui_string string_format(const char *format, ...) FORMAT_AT(1);

/* The text with its first letter in upper case. */
ui_string capitalised(const char *text);

/* Whether `sought` is anywhere in the text, whatever the case of its letters. */
bool text_holds(const char *text, const char *sought);

/* A rounded amount with its thousands marked, "12,500", and in five characters at most, "12.5k". */
ui_string format_amount(double amount);
ui_string format_short_amount(double amount);

/* Like format_amount and format_short_amount, but with a tenth where that matters: "0.4",
 * "12.5". */
ui_string format_tenths(double amount);
ui_string format_narrow(double amount);

/* A share from 0 to 1 in percent. Only what has always or never happened reads 100% or 0%. */
ui_string format_share(double share);

/* "12,500 BC". */
ui_string format_cost(int64_t cost);

#endif
