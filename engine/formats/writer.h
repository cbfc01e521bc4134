/* Writing structs as a tree of values, by the tables of keys that read them. Every function that
 * returns a value gives JSON's null for "leave the key out", and NULL on failure. */
#ifndef FORMATS_WRITER_H
#define FORMATS_WRITER_H

#include "formats/reader.h"
#include "json/values.h"

/* How a loaded file is written back. */
typedef struct save_style {
    bool keeps_includes; /* or else writes out what they gave */
    bool keeps_mod_fit;  /* keeps each part that the mods made fit other parts or slots */
} save_style;

struct writer {
    const fray_catalogue *catalogue;
    bool complete;              /* leaves nothing to a default or to the stock catalogue */
    bool named[FRAY_MAX_PARTS]; /* the parts written so far, by their place in the catalogue */
    const struct loaded_file *loaded; /* NULL for a text that stands alone, mods and all */
    save_style style;
    const fray_scenario *new_scenario; /* the defaults, for a file that holds many scenarios */
    const char *path; /* where the text is to be saved; NULL or empty if that is not known */
    fray_error error; /* the cause of a failure */
};

writer writer_for(const fray_catalogue *catalogue, bool complete);

/* Leaves out what `record` has in common with `defaults`, unless that is NULL. */
json_t *write_mapping(writer *out, const schema *of, const void *record, const void *defaults);
json_t *write_member(writer *out, const member *of, const void *record, const void *defaults);

/* The member of `record` that a KEY_AT stands for. */
const void *key_value(const key *of, const void *record);

/* Like json_with, but leaves out a null. */
json_t *with_given(json_t *mapping, const char *name, json_t *value);

/* Returns the list or mapping, or frees an empty one and returns JSON's null. */
json_t *unless_empty(json_t *values);

/* The id of the part called `name` in one of `families`, or "none" for no name. */
json_t *write_part_name(writer *out, const char *name, family_set families);

/* For a number that came after 0.1.0. Even a replay leaves it out at 0, so that a battle with
 * nothing new is stored as it always was. */
key_writer write_unless_zero;

key_writer write_part;
key_writer write_tech;
key_writer write_format;

#endif
