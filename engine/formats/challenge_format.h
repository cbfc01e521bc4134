/* The `challenge` of a tactical scenario. */
#ifndef FORMATS_CHALLENGE_FORMAT_H
#define FORMATS_CHALLENGE_FORMAT_H

#include "formats/writer.h"

key_reader read_challenge;
key_writer write_challenge;

#endif
