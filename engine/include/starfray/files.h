/* Design files, scenarios, mods and replays, in and out. The only calls that touch files. */
#ifndef STARFRAY_FILES_H
#define STARFRAY_FILES_H

#include "lab.h"
#include "replay.h"

/* Limits on one load: a file together with those that it names, and the mods. */
#define FRAY_MAX_FILE_SIZE 8388608 /* bytes in each file */
#define FRAY_MAX_FILES 64
#define FRAY_MAX_DESIGNS 100000
#define FRAY_MAX_WARNINGS 100 /* one more then says that the rest are left out */

/* Something that loads but deserves a word, such as an over-full design. Start from zeroes. */
typedef struct fray_warnings {
    fray_error *items; /* with status FRAY_OK */
    size_t count;
} fray_warnings;

FRAY_API void fray_warnings_release(fray_warnings *warnings);

/* Start from zeroes. Every `fray_load_options *` argument may be NULL. */
typedef struct fray_load_options {
    /* Their `components` apply last, in this order. Each is the path of a mod or a pack or, if no
     * such file exists, the id of a stock mod. A pack is applied only once. */
    const char *const *mods;
    size_t mod_count;
    fray_warnings *warnings; /* appended to, unless NULL */
} fray_load_options;

/* Reads and checks a scenario. `source` is a path, "-" for standard input, or, if no such file
 * exists, the id of a stock scenario. If a pack in its folder or one above lists it, that pack is
 * applied first. NULL on failure. */
FRAY_API fray_scenario *fray_scenario_load(const char *source, const fray_load_options *options,
                                           fray_error *error);

/* The same from memory. `path` names the text in errors, and anchors the paths inside it. */
FRAY_API fray_scenario *fray_scenario_parse(const char *text, size_t size, const char *path,
                                            const fray_load_options *options, fray_error *error);

/* The content of a design file. Each design carries the file's race and tech. */
typedef struct fray_design_file {
    fray_catalogue *catalogue; /* owned: the stock parts with the file's components and the mods */
    fray_design *designs;
    size_t design_count;
} fray_design_file;

/* `source` is a path, of a pack too, or "-". NULL on failure. */
FRAY_API fray_design_file *
fray_design_file_load(const char *source, const fray_load_options *options, fray_error *error);
FRAY_API fray_design_file *fray_design_file_parse(const char *text, size_t size, const char *path,
                                                  const fray_load_options *options,
                                                  fray_error *error);
FRAY_API void fray_design_file_destroy(fray_design_file *file);

/* The `name` and `description` of the file that was loaded, or "". They last as its catalogue does.
 */
FRAY_API const char *fray_design_file_name(const fray_design_file *file);
FRAY_API const char *fray_design_file_description(const fray_design_file *file);

/* The designs that come with the game, which any scenario may name. Those of packs among the mods
 * come first, and stock ones with the same name or a hidden part are left out. NULL on failure. */
FRAY_API fray_design_file *fray_stock_designs(const fray_load_options *options, fray_error *error);

/* The stock parts with the mods applied. NULL on failure. */
FRAY_API fray_catalogue *fray_catalogue_load(const fray_load_options *options, fray_error *error);

/* One of the catalogue's parts as it was before the mods that its file was loaded with: the part
 * itself without mods, and NULL if only a mod defines it. It lasts as `part` does. */
FRAY_API const fray_part *fray_part_before_mods(const fray_catalogue *catalogue,
                                                const fray_part *part);

/* Puts one of the parts of `source` into another catalogue, and fails as fray_catalogue_put does.
 * If both were loaded with mods, what those did to the part stays out of a saved file. */
FRAY_API fray_status fray_catalogue_copy_part(fray_catalogue *catalogue,
                                              const fray_catalogue *source, const fray_part *part,
                                              fray_error *error);

/* Reads a replay from a path or "-". If this engine stored it, its orders are played again, and the
 * first line that does not agree, or is missing, is an error. If another did, it is read as it
 * stands and is not verified. NULL on failure. */
FRAY_API fray_replay *fray_replay_load(const char *source, fray_error *error);
FRAY_API fray_replay *fray_replay_parse(const char *text, size_t size, const char *path,
                                        fray_error *error);

/* A file of any kind: exactly one member is set, and is the caller's to take or release. A mod
 * is a design file without designs, and a pack gives its designs. */
typedef struct fray_file {
    fray_scenario *scenario;
    fray_design_file *designs;
    fray_replay *replay;
} fray_file;

/* Tells the kind by the content, or a replay by its extension too. `source` is as for
 * fray_scenario_load. On failure `file` is left empty. */
FRAY_API fray_status fray_file_load(const char *source, const fray_load_options *options,
                                    fray_file *file, fray_error *error);
FRAY_API void fray_file_release(fray_file *file);

typedef enum fray_file_kind {
    FRAY_FILE_NONE,  /* nothing that a save could destroy: no file, an empty one, or a device */
    FRAY_FILE_OTHER, /* none of those below, or not readable */
    FRAY_FILE_SCENARIO,
    FRAY_FILE_DESIGNS, /* a design file or a mod */
    FRAY_FILE_REPLAY,
    FRAY_FILE_PNG,
    FRAY_FILE_PACK, /* a pack.yaml with a key that a design file lacks */
    FRAY_FILE_SVG,
    FRAY_FILE_CAMPAIGN,
    FRAY_FILE_RUN, /* a saved one */
} fray_file_kind;

/* Tells the kind by the content alone, and follows links. It is quick, as it opens no other file
 * and fights no battle, so a file of some kind may still fail to load. */
FRAY_API fray_file_kind fray_file_kind_of(const char *path);

/* Whether a file of `kind` may be saved at `path`. The `_save` calls replace whatever is there, so
 * ask this first about a path that a person chose. It writes nothing.
 *
 * FRAY_INVALID if the path holds a file of another kind, or is an input under any name: `source`,
 * which is a path, "-" or NULL, or a mod of `options`. FRAY_IO_ERROR if it cannot be written. */
FRAY_API fray_status fray_output_check(const char *path, fray_file_kind kind, const char *source,
                                       const fray_load_options *options, fray_error *error);

/* Each `_text` call gives the content of a file, to be freed with fray_text_destroy, or NULL on
 * failure. Each `_save` call puts one at `path`, whole or not at all: after a failure, such as a
 * full disk, what was there before is untouched. A path that leads to the program's own standard
 * output or error, or is /dev/fd/N, is written through that descriptor, so `>> log` appends. */

/* YAML that needs no other file and no mod, with defaults left out and the catalogue's custom parts
 * as `components`. A design without a name takes that of its hull. What would not load is
 * FRAY_INVALID, with the `key` at fault. */
FRAY_API char *fray_scenario_text(const fray_scenario *scenario, fray_error *error);
FRAY_API char *fray_design_file_text(const fray_design_file *file, fray_error *error);

/* What was not loaded or parsed is saved as that text. What was is saved as its file with the
 * changes made since: the mods stay out, but for parts without which it would not open, and its
 * includes and named designs stay in. The catalogue and its clones remember that file. Includes are
 * written out if their paths do not lead to them from `path`, or one of their designs has changed.
 * For a copy that carries the mods, give the text above to fray_text_save. */
FRAY_API fray_status fray_scenario_save(const fray_scenario *scenario, const char *path,
                                        fray_error *error);
FRAY_API fray_status fray_design_file_save(const fray_design_file *file, const char *path,
                                           fray_error *error);

/* The text of a scenario as JSON, which loads as well. */
FRAY_API char *fray_scenario_json(const fray_scenario *scenario, fray_error *error);

/* Any text, such as a log or a program's settings, and any bytes, such as a picture. */
FRAY_API fray_status fray_text_save(const char *text, const char *path, fray_error *error);
FRAY_API fray_status fray_bytes_save(const void *bytes, size_t size, const char *path,
                                     fray_error *error);

/* The battle need not be over. */
FRAY_API char *fray_replay_text(const fray_replay *replay, fray_error *error);
FRAY_API fray_status fray_replay_save(const fray_replay *replay, const char *path,
                                      fray_error *error);

/* Keeps the text of a replay's file up to date, for saving a battle after every order. It formats
 * only the steps that are new, so its cost does not grow as fray_replay_text's does. The replay may
 * be rewound, and must outlive it. NULL when out of memory. */
typedef struct fray_recorder fray_recorder;
FRAY_API fray_recorder *fray_recorder_create(const fray_replay *replay);
FRAY_API void fray_recorder_destroy(fray_recorder *recorder);

/* What fray_replay_text would give now, for fray_text_save. It belongs to the recorder, and lasts
 * until the next call. NULL on failure. */
FRAY_API const char *fray_recorder_text(fray_recorder *recorder, fray_error *error);

typedef enum fray_log_style {
    FRAY_LOG_FULL,    /* every round and the ending; a reason has a line of its own */
    FRAY_LOG_COMPACT, /* no empty rounds and no ending; a reason follows its event, in brackets */
} fray_log_style;

/* The battle as the sentences of fray_event_describe, a line each, with the computer players'
 * reasons and their figures. Each round starts with an empty line and a heading. The text is safe
 * for a terminal. Free it with fray_text_destroy. NULL when out of memory. */
FRAY_API char *fray_replay_log(const fray_replay *replay, fray_log_style style);

/* The scenarios that come with the game, in teaching order: the id of a model's number `index` from
 * 0, or NULL past the last, and the YAML text of one, or NULL. Both are static. */
FRAY_API const char *fray_stock_scenario_id(fray_model model, int32_t index);
FRAY_API const char *fray_stock_scenario_text(const char *id);

/* Likewise for the mods that come with the game: "fusion" and "moo1-prices". */
FRAY_API const char *fray_stock_mod_id(int32_t index);
FRAY_API const char *fray_stock_mod_text(const char *id);

/* A seed that differs from call to call, for a battle that was given none. */
FRAY_API uint64_t fray_fresh_seed(void);

/* The document that `starfray-sim run --json` prints. Free it with fray_text_destroy. NULL when
 * out of memory. */
FRAY_API char *fray_outcome_json(const fray_outcome *outcome);

/* Likewise for `design --json`, which is also NULL if a design cannot be rated, and for
 * `catalogue --json`. */
FRAY_API char *fray_designs_json(const fray_catalogue *catalogue, const fray_design *designs,
                                 size_t count);
FRAY_API char *fray_parts_json(const fray_part *const *parts, size_t count);

/* Likewise for `replay --json`. */
FRAY_API char *fray_replay_json(const fray_replay *replay);

/* Likewise for `odds`, `odds --compare`, `tournament`, `counter` and `arena`. */
FRAY_API char *fray_odds_json(const fray_odds *odds);
FRAY_API char *fray_comparison_json(const fray_comparison *comparison);
FRAY_API char *fray_tournament_json(const fray_tournament *tournament);
FRAY_API char *fray_counter_json(const fray_counter *counter);
FRAY_API char *fray_arena_json(const fray_arena_options *options, const fray_arena *arena);

FRAY_API void fray_text_destroy(char *text);

#endif
