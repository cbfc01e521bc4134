/* Builds a stack_spec from a rated design or missile base. */
#include "core/error.h"
#include "tactical/setup.h"

enum { MISSILES_PER_BASE = 3, COLONY_INITIATIVE_BONUS = 3 };

/* What a ship's specials do for all of its beams. */
typedef struct beam_focus {
    int32_t range_bonus;
    double shield_multiplier;
} beam_focus;

static int32_t in_square_lengths(double squares)
{
    return (int32_t)nearest_whole(squares * SQUARE_LENGTH);
}

static bool takes_target_out_of_reach(fray_effect effect)
{
    switch (effect) {
    case FRAY_EFFECT_FREEZE:
    case FRAY_EFFECT_PUSH:
        return true;
    case FRAY_EFFECT_PASSIVE:
    case FRAY_EFFECT_HARM:
    case FRAY_EFFECT_IMPAIR:
        break;
    }
    return false;
}

static bank *add_bank(stack_spec *owner, const fray_part *part, bank_kind kind, int32_t mounts)
{
    bank_set *const sets[] = {
        [BANK_BEAM] = &owner->beam_banks,     [BANK_SALVO] = &owner->salvo_banks,
        [BANK_BOMB] = &owner->ground_banks,   [BANK_BIOWEAPON] = &owner->ground_banks,
        [BANK_DEVICE] = &owner->device_banks,
    };
    const fray_device_traits *traits = fray_device_traits_of(part->device);
    *sets[kind] |= bit_of(owner->bank_count);
    if (takes_target_out_of_reach(traits->effect))
        owner->late_banks |= bit_of(owner->bank_count);
    if (traits->takes_a_move)
        owner->stepping_banks |= bit_of(owner->bank_count);
    owner->all_banks |= bit_of(owner->bank_count);
    bank *added = &owner->banks[owner->bank_count++];
    *added = (bank){
        .part = part,
        .traits = traits,
        .kind = kind,
        .mounts = mounts,
        .shots_per_ship = (int64_t)mounts * part->attacks,
        .range = part->range,
        .ammunition = part->shots,
        .cooldown = part->cooldown,
        .computer_bonus = part->computer_bonus,
        .shield_share = WHOLE_SHARE,
    };
    return added;
}

static void set_flight(bank *launcher, double speed)
{
    launcher->speed = in_square_lengths(speed);
    launcher->fuel = launcher->range * SQUARE_LENGTH;
    launcher->flight_turns =
        (int32_t)min_long(divide_up(launcher->fuel, launcher->speed), SALVO_LIFE);
}

static void add_beam(stack_spec *ship, const fray_fitting *weapon, beam_focus focus,
                     const fray_rules *rules)
{
    const double piercing = weapon->part->shield_multiplier;
    bank *beam = add_bank(ship, weapon->part, BANK_BEAM, weapon->count);
    beam->range += focus.range_bonus;
    beam->shield_share = (int32_t)nearest_whole(piercing * focus.shield_multiplier * WHOLE_SHARE);
    beam->cover_share = (int32_t)nearest_whole(piercing * WHOLE_SHARE);
    beam->halved_by_colony = true;
    beam->pierces_colony = weapon->part->streaming && rules->streams_pierce_colonies;
}

static void add_launcher(stack_spec *ship, const fray_fitting *weapon, const fray_rules *rules)
{
    const fray_part *part = weapon->part;
    const bool torpedo = part->family == FRAY_FAMILY_TORPEDO;
    bank *launcher = add_bank(ship, part, BANK_SALVO, weapon->count);
    launcher->shots_per_ship *=
        torpedo && !rules->single_hellfire ? part->listed_warheads : part->warheads;
    launcher->halved_by_colony = torpedo && !rules->full_torpedoes_on_colonies;
    launcher->damage_loss = rules->no_torpedo_decay ? 0 : part->damage_loss;
    set_flight(launcher, part->speed);
}

static void add_weapons(stack_spec *ship, beam_focus focus, const fray_rules *rules)
{
    int64_t all_space = 0;
    int64_t ground_space = 0;
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++) {
        const fray_fitting *weapon = &ship->ratings.weapons[slot];
        if (!weapon->part)
            continue;
        const fray_family family = weapon->part->family;
        all_space += weapon->space;
        if (family == FRAY_FAMILY_BEAM) {
            add_beam(ship, weapon, focus, rules);
        } else if (family == FRAY_FAMILY_MISSILE || family == FRAY_FAMILY_TORPEDO) {
            add_launcher(ship, weapon, rules);
        } else {
            const bank_kind kind = family == FRAY_FAMILY_BOMB ? BANK_BOMB : BANK_BIOWEAPON;
            add_bank(ship, weapon->part, kind, weapon->count);
            ground_space += weapon->space;
        }
    }
    ship->bomber = ship->ground_banks && 2 * ground_space >= all_space;
}

/* Where two specials do the same job, the better one counts. */
static void fit_special(stack_spec *ship, const fray_part *special, beam_focus *focus)
{
    const fray_params *params = &special->params;
    ship->devices |= bit_of((int32_t)special->device);
    ship->has_cloak |= special->device == FRAY_DEVICE_CLOAK;
    ship->can_teleport |= special->device == FRAY_DEVICE_TELEPORTER;
    ship->ignores_interdictor |= params->ignores_interdictor;
    ship->has_repulsor |= special->device == FRAY_DEVICE_REPULSOR;
    ship->cloak_defense = max_int(ship->cloak_defense, params->cloaked_defense);
    ship->repair_percent = max_int(ship->repair_percent, params->repair_pct);
    ship->displacement_percent = max_int(ship->displacement_percent, params->miss_pct);
    ship->black_hole_resistance =
        max_int(ship->black_hole_resistance, params->black_hole_resist_pct);
    ship->computer_initiative += special->initiative_bonus;
    if (special->device == FRAY_DEVICE_SPLITTING)
        ship->split_damage = max_int(ship->split_damage, params->split_damage * POINT);
    if (params->intercept_pct >
        (ship->missile_shield ? ship->missile_shield->params.intercept_pct : 0))
        ship->missile_shield = special;
    if (special->device == FRAY_DEVICE_BEAM_FOCUS) {
        focus->range_bonus = max_int(focus->range_bonus, params->beam_range_bonus);
        focus->shield_multiplier =
            min_real(focus->shield_multiplier, params->beam_shield_multiplier);
    }
}

static void add_device(stack_spec *ship, const fray_part *special, const fray_rules *rules)
{
    bank *device = add_bank(ship, special, BANK_DEVICE, 1);
    if (device->traits->blast)
        device->blast_radius =
            rules->old_custom_figures ? 1 : min_int(device->range, LONGEST_DISTANCE);
    ship->blast_radius = max_int(ship->blast_radius, device->blast_radius);
}

static void add_banks(stack_spec *ship, const fray_rules *rules)
{
    const fray_fitting *specials = ship->ratings.specials;
    beam_focus focus = {.shield_multiplier = 1};
    for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        if (specials[slot].part)
            fit_special(ship, specials[slot].part, &focus);
    add_weapons(ship, focus, rules);
    for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        if (specials[slot].part && specials[slot].part->is_weapon)
            add_device(ship, specials[slot].part, rules);
    ship->moves_to_fire = ship->stepping_banks && ship->stepping_banks == ship->all_banks;
}

static fray_status set_start(stack_spec *ship, const fray_stack *given, const fray_rules *rules,
                             fray_error *error)
{
    if (!(given->damage >= 0 && given->damage < ship->ratings.hit_points))
        return error_invalid(error, "damage",
                             "damage must be from 0 to under %d, the hit points of %s",
                             ship->ratings.hit_points, ship->name);
    if (given->arrives < 0 || given->arrives > rules->max_rounds)
        return error_invalid(error, "arrives",
                             "arrives must be a round from 1 to %d, the battle's last",
                             rules->max_rounds);
    ship->start_count = given->count;
    ship->start_hull = max_int(ship->hull - (int32_t)nearest_whole(given->damage * POINT), 1);
    ship->arrives = given->arrives > 1 ? given->arrives : 0;
    return FRAY_OK;
}

static int32_t deflector_in_nebula(const fray_part *deflector)
{
    return deflector && deflector->works_in_nebula ? deflector->absorb : 0;
}

fray_status spec_from_ships(stack_spec *ship, const fray_scenario *scenario, fray_side side,
                            int32_t stack, fray_error *error)
{
    const fray_fleet *fleet = &scenario->tactical.fleets[side];
    const fray_design design = fray_fleet_design(fleet, stack);
    const fray_ratings *ratings = &ship->ratings;
    const fray_status status =
        fray_design_rate(scenario->catalogue, &design, &ship->ratings, error);
    if (status != FRAY_OK) {
        error_within(error, "%s.stacks[%d].design", fray_side_name(side), stack);
        return status;
    }
    ship->name = design.name[0] ? fleet->stacks[stack].design.name : ratings->hull.part->name;
    ship->side = side;
    ship->monster = ratings->hull.part->monster;
    ship->immobile = ratings->hull.part->immobile;
    ship->hull = ratings->hit_points * POINT;
    ship->cost = (double)ratings->cost;
    ship->levels = (fray_levels){
        .attack = ratings->attack,
        .beam_defense = ratings->beam_defense,
        .missile_defense = ratings->missile_defense,
        .shield = scenario->tactical.nebula ? deflector_in_nebula(ratings->deflector.part)
                                            : ratings->shield,
        .maneuverability = ratings->maneuverability,
        .initiative = ratings->initiative,
        .combat_speed = ratings->combat_speed,
    };
    ship->racial_attack = ratings->race->attack_bonus;
    ship->computer_initiative = ratings->computer.part ? ratings->computer.part->attack : 0;
    add_banks(ship, &scenario->tactical.rules);
    if (set_start(ship, &fleet->stacks[stack], &scenario->tactical.rules, error) == FRAY_OK)
        return FRAY_OK;
    error_within(error, "%s.stacks[%d]", fray_side_name(side), stack);
    return FRAY_INVALID;
}

static void add_base_launcher(stack_spec *colony, const fray_part *missile)
{
    if (!missile)
        return;
    bank *launcher = add_bank(colony, missile, BANK_SALVO, MISSILES_PER_BASE);
    launcher->shots_per_ship *= missile->warheads;
    launcher->ammunition = FRAY_UNLIMITED;
    launcher->cooldown = 1;
    /* ROTP doubles a base's range a second time at launch, and every preset keeps that. */
    launcher->range = 2 * missile->base_range;
    set_flight(launcher, missile->base_speed);
}

void spec_from_colony(stack_spec *colony, const fray_scenario *scenario,
                      const fray_base_ratings *base)
{
    const fray_tactical *tactical = &scenario->tactical;
    const fray_id *race_id = &tactical->fleets[FRAY_DEFENDER].race;
    const fray_part *race =
        race_id->text[0] ? fray_catalogue_find(scenario->catalogue, race_id->text) : NULL;
    const bool slow = tactical->rules.slow_colonies;

    colony->name = tactical->colony.name[0] ? tactical->colony.name : "Colony";
    colony->side = FRAY_DEFENDER;
    colony->is_colony = true;
    colony->start_count = tactical->colony.bases;
    colony->hull = colony->start_hull = base->hit_points * POINT;
    colony->cost = base->cost;
    colony->computer_initiative = slow ? 0 : base->attack;
    colony->levels = (fray_levels){
        .attack = base->attack,
        .beam_defense = base->beam_defense,
        .missile_defense = base->missile_defense,
        .bomb_defense = base->bomb_defense,
        .shield = tactical->nebula ? deflector_in_nebula(base->deflector) : base->shield,
        .initiative = (race ? race->initiative_bonus : 0) +
                      (slow ? 0 : base->attack + COLONY_INITIATIVE_BONUS),
    };
    colony->missile_shield = base->missile_shield;
    add_base_launcher(colony, base->missile);
    add_base_launcher(colony, base->scatter_pack);
}

int64_t shots_of_one_ship(const stack_spec *owner)
{
    int64_t shots = 0;
    for (bank_set banks = owner->all_banks & ~owner->device_banks; banks;)
        shots += owner->banks[take_bit(&banks)].shots_per_ship;
    return shots;
}
