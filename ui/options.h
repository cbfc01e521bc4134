/* Parses the command line of `starfray`. */
#ifndef UI_OPTIONS_H
#define UI_OPTIONS_H

#include "app/openings.h"
#include "shared/storage/settings.h"

enum { EXIT_BAD_USAGE = 2, MAX_MODS = 64 };

/* Texts point into the arguments. `settings` points into this struct, so do not copy it. */
typedef struct ui_options {
    ui_settings settings;
    const char *file;          /* NULL for the menu */
    const ui_opening *opening; /* of `--open`, or NULL */
    const char *screenshot;    /* NULL to open a window */
    bool has_moment;
    double moment; /* seconds */
    bool help;
    bool version;
    const char *mods[MAX_MODS];
} ui_options;

extern const char options_help[];

/* On bad usage, says why on standard error and returns false. */
bool options_parse(ui_options *options, int count, char **arguments);

/* Reports bad usage in the same way if a flag was given that a side model has no use for. */
bool options_suit_model(const ui_options *options, fray_model model);

#endif
