/* Pasted text, reduced to the characters that the importer tells apart. */
#ifndef IMPORT_PLAIN_TEXT_H
#define IMPORT_PLAIN_TEXT_H

#include "formats/reader.h"

/* Rewrites the text in place. Every line then ends in '\n', and anything beyond ASCII is part of a
 * word. Forum and HTML tags, colour codes and symbols, become '*'. False after filling the reader's
 * error. */
bool make_plain(const reader *in, source_text *source);

#endif
