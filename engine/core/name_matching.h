/* Matching the names that people type, and guessing what they meant.
 *
 * Two names are the same if their keys are equal. That decides whether a file defines one thing
 * twice, so it is part of the file format and cannot change. Two names match if their folded keys
 * are equal, which is looser. A lookup prefers the same name to a matching one. */
#ifndef CORE_NAME_MATCHING_H
#define CORE_NAME_MATCHING_H

#include <starfray/base.h>

/* A name with everything removed that does not tell names apart: case, separators, Roman for
 * Arabic numerals and British for American spelling. Longer names are cut. */
typedef struct name_key {
    char text[2 * FRAY_NAME_SIZE];
    bool folded;
} name_key;

void name_key_of(const char *name, name_key *key);

/* Applies Unicode's case folding and NFKC normalisation. */
void name_key_fold(name_key *key);

/* Whether `name` has this key. It is folded for the comparison if the key is. */
bool name_key_matches(const name_key *key, const char *name);

bool names_same(const char *first, const char *second);

/* Equal for names that are the same. */
uint64_t name_hash(const char *name);

/* The nearest of the names offered so far, if any is near enough to be worth a mention. */
typedef struct suggestion {
    name_key wanted;
    const char *best;
    int32_t distance;
} suggestion;

suggestion suggestion_for(const char *name);

/* Suggests `shown`, which must outlast the suggestion, if `spelling` is the nearest yet. */
void suggestion_offer(suggestion *guess, const char *spelling, const char *shown);

/* Adds `; did you mean "laser"?` to the message. Returns false if there is nothing to suggest. */
bool suggestion_append(const suggestion *guess, fray_error *error);

#endif
