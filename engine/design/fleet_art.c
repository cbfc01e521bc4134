#include "design/fleet_art.h"

#include "core/error.h"
#include "design/stock_art.h"

#include <string.h>

/* What each stack has been given so far, or NULL. */
typedef struct given_art {
    const char *of_stack[FRAY_MAX_FLEET_STACKS];
} given_art;

static bool is_free(const given_art *given, const char *art)
{
    for (int32_t stack = 0; stack < FRAY_MAX_FLEET_STACKS; stack++)
        if (given->of_stack[stack] && strcmp(given->of_stack[stack], art) == 0)
            return false;
    return true;
}

static void give_if_free(given_art *given, int32_t stack, const char *art)
{
    if (!given->of_stack[stack] && is_free(given, art))
        given->of_stack[stack] = art;
}

/* A design that names no race is human, and a replay writes that out. So only a fleet can name the
 * human race: otherwise a replay would look different from its battle. */
static const fray_part *race_named(const fray_catalogue *catalogue, const fray_fleet *fleet,
                                   int32_t stack)
{
    const bool by_fleet = fleet->race.text[0];
    fray_id name =
        by_fleet || stack >= fleet->stack_count ? fleet->race : fleet->stacks[stack].design.race;
    /* The fleet may not have been checked yet. */
    name.text[sizeof name.text - 1] = '\0';
    const fray_part *race = name.text[0] ? fray_catalogue_find(catalogue, name.text) : NULL;
    if (!race || race->family != FRAY_FAMILY_RACE)
        return NULL;
    return by_fleet || strcmp(race->id.text, "human") != 0 ? race : NULL;
}

const fray_part *fray_side_race(const fray_scenario *scenario, fray_side side)
{
    if (scenario->model != FRAY_MODEL_TACTICAL || (unsigned)side >= FRAY_SIDE_COUNT)
        return NULL;
    return race_named(scenario->catalogue, &scenario->tactical.fleets[side], 0);
}

/* Ships of no race are classic, but give way to an enemy that is. Where neither side has a race,
 * the defender gives way. */
static ship_set set_without_race(const fray_scenario *scenario, fray_side side)
{
    const fray_part *enemy = fray_side_race(scenario, (fray_side)!side);
    const bool is_taken = enemy ? ship_set_of_race(enemy) == SET_CLASSIC : side == FRAY_DEFENDER;
    return is_taken ? SET_SLAB : SET_CLASSIC;
}

/* The stock picture for a stack that cannot have the art that its design names. One from the same
 * series is the nearest to that choice. */
static int32_t wanted_picture(const fray_scenario *scenario, fray_side side, int32_t stack,
                              const fray_ratings *design)
{
    const fray_fleet *fleet = &scenario->tactical.fleets[side];
    const int32_t named = stock_art_find(fleet->stacks[stack].design.art);
    if (stock_art_series(named) != NO_PICTURE)
        return named;
    const fray_part *race = race_named(scenario->catalogue, fleet, stack);
    return stock_art_usual(design,
                           race ? ship_set_of_race(race) : set_without_race(scenario, side));
}

/* The last pictures of a series stand for no kind of weapon, so they are given out first. A picture
 * that is in no series shows what the hull is, such as an Amoeba, so it is shared. */
static const char *stand_in_for(const given_art *given, int32_t wanted)
{
    const int32_t first = stock_art_series(wanted);
    for (int32_t place = FRAY_PICTURES_PER_SIZE - 1; first != NO_PICTURE && place >= 0; place--)
        if (is_free(given, fray_stock_art_name(first + place)))
            return fray_stock_art_name(first + place);
    return fray_stock_art_name(wanted);
}

static bool is_file(const char *art)
{
    const fray_art_kind kind = fray_art_kind_of(art);
    return kind == FRAY_ART_SVG || kind == FRAY_ART_PNG;
}

void fleet_art_assign(const fray_scenario *scenario, fray_side side,
                      fray_ratings *const designs[FRAY_MAX_FLEET_STACKS])
{
    const fray_stack *stacks = scenario->tactical.fleets[side].stacks;
    given_art given = {0};
    for (int32_t stack = 0; stack < FRAY_MAX_FLEET_STACKS; stack++)
        if (designs[stack] && fray_art_kind_of(stacks[stack].design.art) != FRAY_ART_NONE)
            give_if_free(&given, stack, stacks[stack].design.art);

    int32_t wanted[FRAY_MAX_FLEET_STACKS] = {0};
    for (int32_t stack = 0; stack < FRAY_MAX_FLEET_STACKS; stack++) {
        if (!designs[stack] || given.of_stack[stack])
            continue;
        wanted[stack] = wanted_picture(scenario, side, stack, designs[stack]);
        if (is_file(designs[stack]->hull.part->art))
            given.of_stack[stack] = designs[stack]->hull.part->art;
        else
            give_if_free(&given, stack, fray_stock_art_name(wanted[stack]));
    }

    for (int32_t stack = 0; stack < FRAY_MAX_FLEET_STACKS; stack++) {
        if (!designs[stack])
            continue;
        if (!given.of_stack[stack])
            given.of_stack[stack] = stand_in_for(&given, wanted[stack]);
        fray_text_copy(designs[stack]->art, sizeof designs[stack]->art, given.of_stack[stack]);
    }
}

fray_status fray_scenario_rate_stack(const fray_scenario *scenario, fray_side side, int32_t stack,
                                     fray_ratings *ratings, fray_error *error)
{
    if (scenario->model != FRAY_MODEL_TACTICAL || (unsigned)side >= FRAY_SIDE_COUNT || stack < 0 ||
        stack >= FRAY_MAX_FLEET_STACKS || stack >= scenario->tactical.fleets[side].stack_count)
        return error_invalid(error, "", "the scenario has no such stack");
    const fray_fleet *fleet = &scenario->tactical.fleets[side];
    fray_ratings rated[FRAY_MAX_FLEET_STACKS];
    fray_ratings *designs[FRAY_MAX_FLEET_STACKS] = {0};
    for (int32_t each = 0; each < FRAY_MAX_FLEET_STACKS && each < fleet->stack_count; each++) {
        const fray_design design = fray_fleet_design(fleet, each);
        const fray_status status = fray_design_rate(scenario->catalogue, &design, &rated[each],
                                                    each == stack ? error : NULL);
        if (status == FRAY_OK)
            designs[each] = &rated[each];
        else if (each == stack)
            return status;
    }
    fleet_art_assign(scenario, side, designs);
    *ratings = rated[stack];
    return FRAY_OK;
}
