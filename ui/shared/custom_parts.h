/* Brings a design's custom parts into the battle that it joins. */
#ifndef UI_SHARED_CUSTOM_PARTS_H
#define UI_SHARED_CUSTOM_PARTS_H

#include <starfray/files.h>

/* Copies the custom parts of `source` into a battle's catalogue. Where that has its own version of
 * one, it stays, and `clash` gets a message. On failure only some have been copied. */
bool adopt_custom_parts(fray_catalogue *catalogue, const fray_catalogue *source, fray_error *clash,
                        fray_error *error);

#endif
