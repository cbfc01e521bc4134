/* Scenario files: what those of all models have in common. */
#ifndef FORMATS_SCENARIO_FORMAT_H
#define FORMATS_SCENARIO_FORMAT_H

#include "core/embedded.h"
#include "formats/writer.h"

typedef struct scenario_format {
    schema keys;                /* of a fray_scenario, starting with SCENARIO_KEYS */
    const embedded_file *stock; /* in teaching order, named by their ids */
} scenario_format;

extern const scenario_format tactical_format;
extern const scenario_format armada_format;
extern const scenario_format attrition_format;
extern const scenario_format ground_format;

/* NULL for a value that is no model. */
const scenario_format *format_of(fray_model model);

key_reader read_seed;
key_writer write_seed;
key_writer write_model;

// clang-format off
#define SCENARIO_KEYS \
    {KEY("format", read_elsewhere), .write = write_format}, \
    {KEY("model", read_elsewhere), .write = write_model}, \
    {.value = TEXT_MEMBER("name", fray_scenario, name)}, \
    {.value = TEXT_MEMBER("description", fray_scenario, description)}, \
    {.value = MEMBER("seed", fray_scenario, seed, 0, (double)FRAY_MAX_SEED), .read = read_seed, \
     .write = write_seed}, \
    {KEY("templates", read_elsewhere)}
// clang-format on

/* Whether the file has a key that only a scenario can have. */
bool is_scenario(const node *root);

/* Reads the scenario's model, and refuses a key that the model lacks. */
bool read_model(const reader *in, fray_model *model);

/* Reads and checks a scenario, once its components are applied and its named designs read. */
bool read_scenario(const reader *in, fray_scenario *scenario);

/* The scenario must have passed its check. */
json_t *write_scenario(writer *out, const fray_scenario *scenario);

/* The same without components. `defaults` is a new scenario of the model, which takes longer to
 * make than one does to write. */
json_t *write_scenario_keys(writer *out, const fray_scenario *scenario,
                            const fray_scenario *defaults);

#endif
