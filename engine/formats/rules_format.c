#include "formats/rules_format.h"

#include "formats/loaded_file.h"

CHOICE_NAMES(preset_names, fray_preset, fray_preset_name)

static bool read_preset(const reader *in, const key *of, const node *value, void *record)
{
    fray_rules *rules = record;
    if (!read_member(in, &of->value, value, rules))
        return false;
    *rules = fray_rules_defaults(rules->preset);
    /* A replay lists every switch of its release, so it was fought without those that it lacks. */
    if (in->shared->stored)
        *rules = (fray_rules){.preset = rules->preset, .max_rounds = rules->max_rounds};
    return true;
}

#define SWITCH(name) .value = MEMBER(#name, fray_rules, name, 0, 1)

static const key rules_keys[] = {
    {.value = CHOICE_MEMBER("preset", fray_rules, preset, preset_names), .read = read_preset},
    {.value = MEMBER("max_rounds", fray_rules, max_rounds, 1, FRAY_MAX_ROUNDS)},
    {SWITCH(whole_shields)},
    {SWITCH(overflow_accuracy)},
    {SWITCH(delayed_retreat)},
    {SWITCH(planet_forward)},
    {SWITCH(asteroid_cover)},
    {SWITCH(asteroids_vanish)},
    {SWITCH(salvos_die_with_launcher)},
    {SWITCH(straight_line_flight)},
    {SWITCH(stasis_ends_battle)},
    {SWITCH(repair_restores_ceiling)},
    {SWITCH(full_torpedoes_on_colonies)},
    {SWITCH(stale_cloak_rank)},
    {SWITCH(no_torpedo_decay)},
    {SWITCH(slow_colonies)},
    {SWITCH(single_hellfire)},
    {SWITCH(streams_pierce_colonies)},
    {SWITCH(shared_stasis)},
    {SWITCH(salvos_keep_attack)},
    {SWITCH(attacker_wins_stand_offs)},
    {SWITCH(old_custom_figures)},
};
static const schema rules_schema = SCHEMA("the rules", rules_keys);

bool read_rule_changes(const reader *in, const node *value, fray_rules *rules)
{
    return read_mapping_or_first(in, value, &rules_schema, rules);
}

bool read_rules(const reader *in, const key *of, const node *value, void *record)
{
    return read_rule_changes(in, value, key_place(of, record));
}

static bool rules_equal(const fray_rules *first, const fray_rules *second)
{
    bool equal = true;
    for (size_t index = 0; index < COUNT_OF(rules_keys); index++)
        equal &= member_equal(&rules_keys[index].value, first, second);
    return equal;
}

/* Whether a pack gave the rules, and they stay out of the saved file as its parts do. */
static bool are_left_to_pack(const writer *out, const fray_rules *rules)
{
    const fray_rules *of_pack = catalogue_pack_rules(out->catalogue);
    const loaded_file *loaded = out->loaded;
    return of_pack && loaded && loaded->is_scenario && !loaded->gives_rules &&
           (!loaded->pack_scenario || out->style.keeps_includes) && rules_equal(rules, of_pack);
}

json_t *write_rules(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    const fray_rules *rules = key_value(of, record);
    if (are_left_to_pack(out, rules))
        return json_null();
    fray_rules unchanged = fray_rules_defaults(rules->preset);
    unchanged.preset = FRAY_PRESET_STANDARD;
    /* Where a pack has rules, even the standard preset is written, since that sets them aside. */
    if (rules->preset == FRAY_PRESET_STANDARD && catalogue_pack_rules(out->catalogue))
        unchanged.preset = FRAY_PRESET_ROTP;
    json_t *mapping = write_mapping(out, &rules_schema, rules, &unchanged);
    json_t *preset = json_object_get(mapping, "preset");
    if (!preset || json_object_size(mapping) > 1)
        return unless_empty(mapping);
    json_incref(preset);
    json_decref(mapping);
    return preset;
}
