/* Checks that a tactical scenario's numbers are in range and that its texts are terminated. */
#include "core/error.h"
#include "core/struct_member.h"
#include "design/known_parts.h"
#include "design/miniaturization.h"
#include "tactical/setup.h"

CHOICE_NAMES(player_names, fray_player, fray_player_name)
CHOICE_NAMES(side_names, fray_side, fray_side_name)

static bool outside(double value, double low, double high)
{
    return !(value >= low && value <= high);
}

static fray_status check_fleet(const fray_fleet *fleet, fray_error *error)
{
    static const member members[] = {
        TEXT_MEMBER("name", fray_fleet, name),
        TEXT_MEMBER("race", fray_fleet, race),
        CHOICE_MEMBER("player", fray_fleet, player, player_names),
    };
    if (!MEMBERS_VALID(members, fleet, error) || tech_check(&fleet->tech, error) != FRAY_OK ||
        known_parts_check(&fleet->known, error) != FRAY_OK)
        return FRAY_INVALID;
    if (outside(fleet->stack_count, 0, FRAY_MAX_FLEET_STACKS))
        return error_invalid(error, "stacks", "a side has at most %d stacks",
                             FRAY_MAX_FLEET_STACKS);
    if (outside(fleet->nerve, 0, FRAY_MAX_NERVE))
        return error_invalid(error, "nerve", "nerve must be from 1 to %d", FRAY_MAX_NERVE);
    if (outside(fleet->effort, 0, FRAY_MAX_EFFORT))
        return error_invalid(error, "effort", "effort must be above 0 and at most %d",
                             FRAY_MAX_EFFORT);
    if (fleet->retreat_from_round < 0)
        return error_invalid(error, "retreat", "rounds count from 1");
    if (outside(fleet->leave_population, 0, FRAY_MAX_POPULATION))
        return error_invalid(error, "bombard.leave_population",
                             "leave_population must be from 0 to %d", FRAY_MAX_POPULATION);
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        if (outside(fleet->stacks[index].count, 1, FRAY_MAX_SHIPS)) {
            error_set(error, FRAY_INVALID, "count", "a stack holds from 1 to %d ships",
                      FRAY_MAX_SHIPS);
            error_within(error, "stacks[%d]", index);
            return FRAY_INVALID;
        }
    }
    return FRAY_OK;
}

static fray_status check_colony(const fray_colony *colony, fray_error *error)
{
    static const member name = TEXT_MEMBER("name", fray_colony, name);
    if (member_check(&name, colony, error) != FRAY_OK)
        return FRAY_INVALID;
    if (outside(colony->population * PERSON, 1, (double)FRAY_MAX_POPULATION * PERSON))
        return error_invalid(error, "population", "population must be above 0: from %.7f to %d",
                             1.0 / PERSON, FRAY_MAX_POPULATION);
    if (outside(colony->factories, 0, FRAY_MAX_POPULATION))
        return error_invalid(error, "factories", "factories must be from 0 to %d",
                             FRAY_MAX_POPULATION);
    if (outside(colony->bases, 0, FRAY_MAX_BASES))
        return error_invalid(error, "bases", "a colony has from 0 to %d bases", FRAY_MAX_BASES);
    if (outside(colony->antidote, 0, 2))
        return error_invalid(error, "antidote", "antidote must be 0, 1 or 2");
    return FRAY_OK;
}

static fray_status check_terms(const fray_challenge *challenge, fray_error *error)
{
    static const member members[] = {
        CHOICE_MEMBER("side", fray_challenge, side, side_names),
        MEMBER("budget", fray_challenge, budget, 1, FRAY_MAX_BUDGET),
        MEMBER("gold", fray_challenge, gold, 1, FRAY_MAX_BUDGET),
        TEXT_MEMBER("hint", fray_challenge, hint),
    };
    if (!MEMBERS_VALID(members, challenge, error))
        return FRAY_INVALID;
    if (challenge->bronze > challenge->budget)
        return error_invalid(error, "bronze", "bronze must cost no more than the budget");
    if (challenge->silver > challenge->bronze)
        return error_invalid(error, "silver", "silver must cost no more than bronze");
    if (challenge->gold > challenge->silver)
        return error_invalid(error, "gold", "gold must cost no more than silver");
    return FRAY_OK;
}

/* Without the side's race and tech, each design could claim its own. */
static fray_status check_challenge(const fray_tactical *tactical, fray_error *error)
{
    if (check_terms(&tactical->challenge, error) != FRAY_OK) {
        error_within(error, "challenge");
        return FRAY_INVALID;
    }
    const fray_fleet *fleet = &tactical->fleets[tactical->challenge.side];
    const char *side = fray_side_name(tactical->challenge.side);
    if (!fleet->race.text[0])
        return error_invalid(error, side, "in a challenge the %s needs a race", side);
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        if (fleet->tech.level[field] == 0)
            return error_invalid(error, side,
                                 "in a challenge the %s needs a tech level in every field", side);
    return FRAY_OK;
}

fray_status validate_ranges(const fray_tactical *tactical, fray_error *error)
{
    if (outside(tactical->rules.max_rounds, 1, FRAY_MAX_ROUNDS))
        return error_invalid(error, "rules.max_rounds", "max_rounds must be from 1 to %d",
                             FRAY_MAX_ROUNDS);
    if (!fray_preset_name(tactical->rules.preset))
        return error_invalid(error, "rules.preset", "unknown preset");
    if (!fray_asteroids_name(tactical->asteroids))
        return error_invalid(error, "asteroids", "unknown asteroid layout");
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        if (check_fleet(&tactical->fleets[side], error) != FRAY_OK) {
            error_within(error, "%s", fray_side_name(side));
            return FRAY_INVALID;
        }
    }
    if (tactical->has_colony && check_colony(&tactical->colony, error) != FRAY_OK) {
        error_within(error, "defender.colony");
        return FRAY_INVALID;
    }
    return tactical->challenge.budget != 0 ? check_challenge(tactical, error) : FRAY_OK;
}
