/* Stacks that become two when they are wounded. */
#include "core/text.h"
#include "tactical/devices.h"
#include "tactical/rules.h"

/* In POINT. */
static int32_t hull_of_a_half(int32_t max_hull, int32_t split_damage)
{
    return max_int((max_hull - split_damage) / 2, POINT);
}

/* How many halves a ship can give rise to, up to the size of the roster. */
static int32_t most_halves(const stack_spec *spec)
{
    int32_t ships = 1;
    for (int32_t hull = spec->hull;
         spec->split_damage > 0 && hull > spec->split_damage && ships < FRAY_MAX_STACKS;
         hull = hull_of_a_half(hull, spec->split_damage))
        ships *= 2;
    return ships - 1;
}

static void reserve_half(fray_setup *setup, stack_spec *parent)
{
    /* Room is kept at the end of the name for the half's number. */
    enum { NUMBER_SIZE = sizeof " 16" };
    const fray_stack_id id = setup->stack_count++;
    stack_spec *half = &setup->specs[id];
    parent->family |= bit_of(id);
    *half = *parent;
    half->start_count = 0;
    half->arrives = 0;
    half->name = half->half_name;
    fray_text_copy(half->half_name, sizeof half->half_name - NUMBER_SIZE, parent->name);
    text_append(half->half_name, sizeof half->half_name, " %d", count_bits(parent->family));
    setup->halves |= bit_of(id);
    if (half->has_repulsor)
        setup->repulsors |= bit_of(id);
}

/* The stacks take places in turn, so that they share a roster that is too small for them all. */
void reserve_halves(fray_setup *setup)
{
    stack_spec *specs = setup->specs;
    const int32_t parents = setup->stack_count;
    for (fray_stack_id id = 0; id < parents; id++) {
        specs[id].parent = id;
        specs[id].family = bit_of(id);
    }
    for (int32_t given = 0, before = 0; setup->stack_count > before; given++) {
        before = setup->stack_count;
        for (fray_stack_id id = 0; id < parents && setup->stack_count < FRAY_MAX_STACKS; id++)
            if (given < most_halves(&specs[id]))
                reserve_half(setup, &specs[id]);
    }
    for (fray_stack_id id = parents; id < setup->stack_count; id++)
        specs[id].family = specs[specs[id].parent].family;
}

/* The enemy ships that a new half may land on, and engulf. */
static stack_set prey_of(const fray_battle *battle, fray_stack_id id)
{
    const stack_spec *spec = spec_of(battle, id);
    if (!spec->stepping_banks)
        return 0;
    return spec->banks[lowest_bit(spec->stepping_banks)].targets & ~battle->frozen &
           ships_of(battle, other_side(spec->side));
}

/* One of the nearest of a set that is not empty, at random. */
static square draw_nearest(fray_battle *battle, square_set choices, square centre)
{
    int32_t distance = 1;
    while (!(choices & squares_within(centre, distance)))
        distance++;
    choices &= squares_within(centre, distance);
    for (int32_t passed = dice_below(&battle->dice, count_squares(choices)); passed > 0; passed--)
        take_square(&choices);
    return first_square(choices);
}

/* Draws the new half's square and engulfs whatever is on it. False if there is none. */
static bool clear_a_square(fray_battle *battle, fray_stack_id id, square *cleared,
                           fray_events *events)
{
    square_set choices = ALL_SQUARES & ~battle->occupied;
    for (stack_set prey = prey_of(battle, id); prey;)
        choices |= set_of_square(battle->stacks[take_bit(&prey)].at);
    if (!choices)
        return false;
    *cleared = draw_nearest(battle, choices, battle->stacks[id].at);
    for (stack_set prey = prey_of(battle, id); prey;) {
        const aim firing = aim_from_here(
            battle, id, lowest_bit(spec_of(battle, id)->stepping_banks), take_bit(&prey));
        if (battle->stacks[firing.target].at == *cleared)
            engulf(battle, &firing, events);
    }
    return true;
}

bool is_about_to_split(const fray_battle *battle, fray_stack_id id)
{
    const condition *ship = &battle->stacks[id].condition;
    return can_split(battle, id) && !is_frozen(battle, id) &&
           ship->max_hull - ship->hull >= spec_of(battle, id)->split_damage;
}

fray_stack_id halve(fray_battle *battle, fray_stack_id id)
{
    const stack_spec *spec = spec_of(battle, id);
    condition *ship = &battle->stacks[id].condition;
    const fray_stack_id half = lowest_bit(battle->unused & battle->setup->halves & spec->family);
    ship->hull = ship->max_hull = hull_of_a_half(ship->max_hull, spec->split_damage);
    battle->unused &= ~bit_of(half);
    battle->altered |= spec->family;
    return half;
}

void split_if_wounded(fray_battle *battle, fray_stack_id id, fray_events *events)
{
    const stack *parent = &battle->stacks[id];
    square to;
    if (!is_about_to_split(battle, id) || !clear_a_square(battle, id, &to, events))
        return;
    const fray_stack_id half = halve(battle, id);
    battle->stacks[half] = *parent;
    battle->stacks[half].harm_index = half;
    battle->stacks[half].moves = 0;
    enter_board(battle, half, to);
    fray_event *event = add_event(battle, events, FRAY_EVENT_SPLIT, id);
    if (event) {
        event->target = half;
        event->from = coordinates_of(parent->at);
        event->to = coordinates_of(to);
        event->after = condition_in_points(&parent->condition);
    }
}
