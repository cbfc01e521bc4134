#include "formats/challenge_format.h"

CHOICE_NAMES(side_names, fray_side, fray_side_name)

#define PRICE_KEY(name)                                                                            \
    .value = MEMBER(#name, fray_challenge, name, 1, FRAY_MAX_BUDGET), .required = true

static const key challenge_keys[] = {
    {.value = CHOICE_MEMBER("side", fray_challenge, side, side_names)},
    {PRICE_KEY(budget)},
    {PRICE_KEY(bronze)},
    {PRICE_KEY(silver)},
    {PRICE_KEY(gold)},
    {.value = TEXT_MEMBER("hint", fray_challenge, hint)},
};
static const schema challenge_schema = SCHEMA("a challenge", challenge_keys);

bool read_challenge(const reader *in, const key *of, const node *value, void *record)
{
    return read_mapping(in, value, &challenge_schema, key_place(of, record));
}

json_t *write_challenge(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    static const fray_challenge none;
    const fray_challenge *challenge = key_value(of, record);
    return challenge->budget == 0 ? json_null()
                                  : write_mapping(out, &challenge_schema, challenge, &none);
}
