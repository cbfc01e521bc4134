/* Numbers as OGame and its players write them: "2.640", "86'500", "3.912Mn" and "16-15-16". */
#ifndef ARMADA_SHORT_NUMBERS_H
#define ARMADA_SHORT_NUMBERS_H

#include "core/struct_member.h"

#include <starfray/armada.h>

/* The ASCII space, apostrophe, dash, digit or letter that a character is a form of, or else the
 * character itself. */
uint32_t plain_character(uint32_t character);

/* The length of the word at `text` if it multiplies a number, as "k" and "Mn" do, or else 0. */
size_t multiplier_length(const char *text);

/* Stores a whole amount in the member, or says why it cannot. A point or comma sets off thousands,
 * unless a multiplier follows or the other of the two came before it. */
fray_status amount_parse(const member *of, void *record, const char *text, fray_error *error);

/* Whether the text is three whole numbers with dashes or slashes between them. */
bool is_level_triple(const char *text);

/* Reads such a text as weapons, shielding and armor. */
fray_status level_triple_parse(const char *text, fray_armada_tech *tech, fray_error *error);

#endif
