/* What every other header builds on: versions, statuses, errors, ids and sides.
 *
 * These hold in every header:
 * - A pointer must not be NULL unless its comment allows that. Every `_destroy` call takes NULL.
 * - What a `_create`, `_clone`, `_load` or `_parse` call returns is the caller's to destroy.
 * - A call keeps no pointer that it is given unless its comment says so.
 * - Text is UTF-8 and ends in a zero byte. Costs are in BC, the game's unit of money. */
#ifndef STARFRAY_BASE_H
#define STARFRAY_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define FRAY_LINKAGE extern "C"
#else
#define FRAY_LINKAGE extern
#endif

#ifdef __GNUC__
#define FRAY_API FRAY_LINKAGE __attribute__((visibility("default")))
#else
#define FRAY_API FRAY_LINKAGE
#endif

/* The newest layout of design, scenario and replay files that this release reads and writes. */
#define FRAY_FORMAT 1
/* Raised whenever a release changes what a seed gives. */
#define FRAY_ENGINE 2
/* The largest seed that files and the lab take: every JSON reader holds it exactly. A battle can be
 * fought on a larger one, but not saved. */
#define FRAY_MAX_SEED ((UINT64_C(1) << 53) - 1)

/* Sizes of UTF-8 text fields in bytes, the terminator included. */
#define FRAY_ID_SIZE 48
#define FRAY_NAME_SIZE 128
#define FRAY_DESCRIPTION_SIZE 512
#define FRAY_MESSAGE_SIZE 512
#define FRAY_PATH_SIZE 1024
#define FRAY_ART_SIZE 512

/* Later releases may add values to any enum and fields to any struct. Start a struct from its
 * fray_*_defaults() call where it has one, and from zeroes otherwise. */
typedef enum fray_status {
    FRAY_OK,
    FRAY_NO_MEMORY,
    FRAY_INVALID,  /* a file, struct or argument breaks a rule or a limit */
    FRAY_IO_ERROR, /* a file could not be read or written */

    /* Reasons to refuse an order. */
    FRAY_WRONG_PHASE,
    FRAY_OUT_OF_BOUNDS,
    FRAY_SQUARE_TAKEN,
    FRAY_OUT_OF_REACH,
    FRAY_REPULSED,
    FRAY_NO_TELEPORTER,
    FRAY_TELEPORT_SPENT,
    FRAY_INTERDICTED,
    FRAY_NO_SUCH_BANK,
    FRAY_BANK_SPENT,
    FRAY_BANK_EMPTY,
    FRAY_BANK_COOLING,
    FRAY_NO_SUCH_TARGET,
    FRAY_FRIENDLY_TARGET,
    FRAY_TARGET_IN_STASIS,
    FRAY_WRONG_TARGET,
    FRAY_OUT_OF_RANGE,
    FRAY_TOO_MANY_SALVOS,
    FRAY_RETREAT_BARRED,
    FRAY_IMMOBILE,

    FRAY_STOPPED, /* by the thread's own check: see stopping.h */

    FRAY_NO_MOVE_LEFT, /* refuses a device that steps onto its target */
} fray_status;

/* Filled by a call that fails, and not to be read otherwise. Every `fray_error *` argument may be
 * NULL. */
typedef struct fray_error {
    fray_status status;
    char file[FRAY_PATH_SIZE]; /* empty when no file is at fault */
    int32_t line;              /* from 1; 0 when unknown */
    int32_t column;            /* from 1; 0 when unknown */
    char key[FRAY_NAME_SIZE];  /* the value at fault, as in "attacker.stacks[2].at", or empty */
    char message[FRAY_MESSAGE_SIZE];
} fray_error;

/* Names a part of the catalogue, by value. A zeroed id means "not given". */
typedef struct fray_id {
    char text[FRAY_ID_SIZE];
} fray_id;

typedef enum fray_side { FRAY_ATTACKER, FRAY_DEFENDER } fray_side;
#define FRAY_SIDE_COUNT 2

/* The release, as in "1.2.0". Like every text returned from this header, it is static. */
FRAY_API const char *fray_version(void);

/* A lower-case phrase for a player, as in "the target is out of range". */
FRAY_API const char *fray_status_text(fray_status status);

/* "attacker" or "defender"; NULL for any other value. */
FRAY_API const char *fray_side_name(fray_side side);

/* Writes "FILE:LINE:COLUMN: message", less what is unknown, cut to fit `size`. Without a file, the
 * `key` stands in front. It is as safe for a terminal as fray_text_printable makes it. */
FRAY_API void fray_error_describe(const fray_error *error, char *text, size_t size);

/* `text` as an id, cut to fit. NULL gives the zeroed id. */
FRAY_API fray_id fray_id_of(const char *text);

/* Whether one name finds the other in a lookup: case in any script, the way that accents are
 * encoded, spaces, '-' and '_' do not matter, nor do Roman numerals and British spellings. "Armour
 * II" matches "armor-2". */
FRAY_API bool fray_names_match(const char *first, const char *second);

/* The ending of a regular English noun after a number: "" for 1, and "s" for any other. */
FRAY_API const char *fray_plural(int64_t count);

/* Reads a seed as a person types it: decimal digits only, from 0 to FRAY_MAX_SEED. Returns false,
 * and leaves `seed` as it was, for any other text. */
FRAY_API bool fray_seed_parse(const char *text, uint64_t *seed);

/* Reads a whole number as files write it: "1000000", "1,000,000", "1_000_000" or "1e6". Returns
 * false, and leaves `number` as it was, for any other text, and for a number outside `low` to
 * `high` or larger than FRAY_MAX_SEED either way. */
FRAY_API bool fray_whole_number_parse(const char *text, int64_t low, int64_t high, int64_t *number);

/* Copies UTF-8 text into a field of `size` bytes. Returns false if it had to be cut, which
 * happens between characters. */
FRAY_API bool fray_text_copy(char *field, size_t size, const char *text);

/* The same, made safe for a terminal, as names come from strangers' files: a space for each tab or
 * newline, and '?' for each other control code and each byte that is not UTF-8. `field` may be
 * `text` itself. */
FRAY_API void fray_text_printable(char *field, size_t size, const char *text);

#endif
