/* What the other readers need of pictures. */
#ifndef FORMATS_PICTURE_H
#define FORMATS_PICTURE_H

#include <starfray/art.h>

bool begins_like_png(const char *bytes, size_t size);

/* Whether `art` names a file. */
bool art_is_path(const char *art);

#endif
