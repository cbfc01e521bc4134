#include "campaign/encounter.h"

#include "campaign/diplomacy.h"
#include "campaign/economy.h"
#include "campaign/enemy_fleets.h"
#include "campaign/refit.h"
#include "campaign/star_map.h"
#include "campaign/tech_tree.h"
#include "core/text.h"

#include <starfray/designer.h>

#include <stdlib.h>
#include <string.h>

/* Percentages. The first is of the scale. */
enum { OWN_BASES = 25, CHANCE_OF_ASTEROIDS = 35, CHANCE_OF_A_NEBULA = 8 };

/* In percent of the campaign's usual reward. */
static const int32_t rewards[FRAY_SYSTEM_KIND_COUNT] = {
    [FRAY_SYSTEM_PATROL] = 100,  [FRAY_SYSTEM_RAID] = 130,    [FRAY_SYSTEM_ESCORT] = 130,
    [FRAY_SYSTEM_SIEGE] = 100,   [FRAY_SYSTEM_DEFENSE] = 100, [FRAY_SYSTEM_AMBUSH] = 180,
    [FRAY_SYSTEM_MONSTER] = 100, [FRAY_SYSTEM_DERELICT] = 50, [FRAY_SYSTEM_CAPITAL] = 250,
};

static fray_system_kind kind_now(const fray_run *run, const fray_system *where)
{
    if (where->owner == FRAY_NOBODY)
        return where->kind;
    const fray_rival *owner = &run->rivals[where->owner].known;
    if (owner->at_peace)
        return FRAY_SYSTEM_TRADER;
    const bool nothing_to_defend = where->kind == FRAY_SYSTEM_DEFENSE && latest_colony(run) < 0;
    if (where->kind != FRAY_SYSTEM_PATROL && !nothing_to_defend)
        return where->kind;
    return owner->anger >= ANGER_FOR_AMBUSHES ? FRAY_SYSTEM_AMBUSH : FRAY_SYSTEM_PATROL;
}

static bool allows_retreat(fray_system_kind kind, int32_t distance, int32_t range)
{
    return kind != FRAY_SYSTEM_GUARDIAN && distance > 0 && distance <= range;
}

fray_system_outlook outlook_for(const fray_run *run, int32_t system, int32_t range)
{
    const fray_system *where = &run->systems[system];
    return (fray_system_outlook){
        .kind = where->visited ? where->kind : kind_now(run, where),
        .within_range = allows_retreat(where->kind, distance_to_safety(run, system), range),
    };
}

fray_encounter encounter_at(const fray_run *run, int32_t system)
{
    const fray_system_kind kind = kind_now(run, &run->systems[system]);
    const bool defends = kind == FRAY_SYSTEM_DEFENSE;
    const int32_t distance = distance_to_safety(run, defends ? latest_colony(run) : system);
    return (fray_encounter){
        .system = system,
        .kind = kind,
        .has_battle = kind != FRAY_SYSTEM_DERELICT && kind != FRAY_SYSTEM_TRADER,
        .side = defends || kind == FRAY_SYSTEM_AMBUSH || kind == FRAY_SYSTEM_ESCORT ? FRAY_DEFENDER
                                                                                    : FRAY_ATTACKER,
        .reward = share_of_scale(run, run->campaign->economy.reward) * rewards[kind] / 100,
        .yields_part = kind == FRAY_SYSTEM_DERELICT || kind == FRAY_SYSTEM_MONSTER ||
                       kind == FRAY_SYSTEM_SIEGE || kind == FRAY_SYSTEM_CAPITAL,
        .may_retreat = allows_retreat(kind, distance, range_of_fleet(run)),
        .distance = distance,
    };
}

int32_t find_rivals_design(const fray_run *run, int32_t owner, const char *name)
{
    for (int32_t slot = 0; owner != FRAY_NOBODY && slot < run->rivals[owner].design_count; slot++)
        if (strcmp(run->rivals[owner].designs[slot].design.name, name) == 0)
            return slot;
    return -1;
}

/* Monsters and freighters are no secret. */
static bool is_design_known(const fray_run *run, int32_t owner, const fray_design *design)
{
    const int32_t slot = find_rivals_design(run, owner, design->name);
    return slot < 0 || run->rivals[owner].designs[slot].seen || players_race(run)->spies ||
           has_a_scout(run);
}

/* It changes with time, so a system that is tried again has another fleet. */
static dice dice_of(const fray_run *run, const fray_encounter *met)
{
    return run_dice(run, DRAW_ENCOUNTER, met->system, run->time);
}

bool sight_enemy(const fray_run *run, fray_encounter *met)
{
    if (!met->has_battle)
        return true;
    fray_tactical *battle = calloc(1, sizeof *battle);
    if (!battle)
        return false;
    dice source = dice_of(run, met);
    muster_enemy(run, met, &source, battle);
    const fray_fleet *fleet = &battle->fleets[!met->side];
    met->bases = battle->colony.bases;
    met->stack_count = fleet->stack_count;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_stack *ships = &fleet->stacks[index];
        fray_sighting *sighting = &met->stacks[index];
        const fray_part *hull = fray_catalogue_find(catalogue_of(run), ships->design.hull.text);
        *sighting =
            (fray_sighting){hull->size_class, .count = ships->count, .arrives = ships->arrives};
        if (is_design_known(run, run->systems[met->system].owner, &ships->design))
            fray_text_copy(sighting->name, sizeof sighting->name, ships->design.name);
    }
    free(battle);
    return true;
}

/* If there is room for fewer than the player has, the least costly stack stays behind. */
static void field_warships(const fray_run *run, int32_t room, fray_fleet *fleet)
{
    int32_t least = 0;
    int64_t costs[FRAY_MAX_FLEET_STACKS] = {0};
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        fray_ratings ratings;
        if (!rate_slot(run, fleet, slot, &ratings) || !fray_is_warship(&ratings))
            continue;
        const fray_run_design *life = &run->designs[run->slots[slot]];
        if (life->ships == 0)
            continue;
        costs[fleet->stack_count] = ratings.cost * life->ships;
        least = costs[fleet->stack_count] < costs[least] ? fleet->stack_count : least;
        fleet->stacks[fleet->stack_count++] = (fray_stack){life->design, .count = life->ships};
    }
    if (fleet->stack_count > room)
        fleet->stacks[least] = fleet->stacks[--fleet->stack_count];
}

static void field_player(const fray_run *run, const fray_encounter *met, fray_tactical *battle)
{
    fray_fleet *fleet = &battle->fleets[met->side];
    fray_text_copy(fleet->name, sizeof fleet->name, players_race(run)->people);
    fleet->player = FRAY_PLAYER_HUMAN;
    give_players_tech(run, fleet);
    fleet->retreat_from_round =
        met->may_retreat ? run->campaign->first_retreat : FRAY_RETREAT_NEVER;
    field_warships(run, FRAY_MAX_FLEET_STACKS - (met->kind == FRAY_SYSTEM_ESCORT), fleet);
    if (met->kind == FRAY_SYSTEM_ESCORT)
        add_convoy(run, met->side, battle);
    if (met->kind == FRAY_SYSTEM_DEFENSE)
        add_colony(run, run->systems[latest_colony(run)].name, fleet,
                   share_of_scale(run, OWN_BASES), battle);
    fleet->known = (fray_known_parts){.count = 0};
}

static void describe(const fray_run *run, const fray_encounter *met, fray_scenario *scenario)
{
    static const struct {
        const char *title;
        const char *text;
    } texts[FRAY_SYSTEM_KIND_COUNT] = {
        [FRAY_SYSTEM_PATROL] = {"Patrol at", "A patrol bars the way."},
        [FRAY_SYSTEM_RAID] = {"Raid at", "Stop the convoy before half of it gets past you."},
        [FRAY_SYSTEM_ESCORT] = {"Escort to", "Bring half of the convoy to the far edge."},
        [FRAY_SYSTEM_SIEGE] = {"Siege of",
                               "Silence the bases. Spared, the colony takes a jump to "
                               "invade; if it loses a quarter of its people, it gives up at once, "
                               "and is a poorer prize."},
        [FRAY_SYSTEM_DEFENSE] = {"Defense of", "If you lose this battle, you lose the colony."},
        [FRAY_SYSTEM_AMBUSH] = {"Ambush at", "More of them are on the way, behind you."},
        [FRAY_SYSTEM_MONSTER] = {"Menace at", "It will not run, and it guards something of worth."},
        [FRAY_SYSTEM_CAPITAL] = {"Battle for",
                                 "The way on leads through their capital. Spared, it "
                                 "takes a jump to invade; if it loses a quarter of its people, it "
                                 "gives up at once, and is a poorer prize."},
        [FRAY_SYSTEM_GUARDIAN] = {"The Guardian of", "This is the last battle."},
    };
    const int32_t place = met->kind == FRAY_SYSTEM_DEFENSE ? latest_colony(run) : met->system;
    text_append(scenario->name, sizeof scenario->name, "%s %s", texts[met->kind].title,
                run->systems[place].name);
    text_append(scenario->description, sizeof scenario->description, "%s%s", texts[met->kind].text,
                met->may_retreat ? "" : " There is nowhere to retreat to.");
}

fray_scenario *scenario_of_encounter(const fray_run *run, const fray_encounter *met)
{
    fray_scenario *scenario = fray_scenario_clone(run->campaign->blank);
    if (!scenario)
        return NULL;
    fray_tactical *battle = &scenario->tactical;
    dice source = dice_of(run, met);
    muster_enemy(run, met, &source, battle);
    field_player(run, met, battle);
    describe(run, met, scenario);
    battle->rules.max_rounds = run->campaign->rounds;
    battle->rules.delayed_retreat |= run->campaign->delayed_retreat;
    battle->fleets[FRAY_ATTACKER].bombard = false;
    battle->fleets[FRAY_ATTACKER].leave_population =
        population_to_surrender((int32_t)battle->colony.population);
    /* The sky belongs to the system, and stays the same for a second attempt. */
    dice sky = run_dice(run, DRAW_MAP, 1, met->system);
    if (met->kind != FRAY_SYSTEM_GUARDIAN && dice_percent(&sky, CHANCE_OF_ASTEROIDS))
        battle->asteroids = dice_percent(&sky, 50) ? FRAY_ASTEROIDS_BELT : FRAY_ASTEROIDS_SCATTERED;
    battle->nebula = met->kind != FRAY_SYSTEM_GUARDIAN && dice_percent(&sky, CHANCE_OF_A_NEBULA);
    return scenario;
}

/* The guess goes by what anyone can tell: the hull, the race and the age. */
static void guess_design(const fray_run *run, fray_fleet *fleet, int32_t index)
{
    fray_design *design = &fleet->stacks[index].design;
    fray_brief brief = fray_brief_defaults(FRAY_ROLE_FIGHTER, fleet->tech.level[0]);
    brief.race = fleet->race;
    brief.hull = design->hull;
    brief.bomb_share = 0;
    *design = (fray_design){.hull = brief.hull};
    (void)fray_design_automatically(catalogue_of(run), &brief, design, NULL);
    design->name[0] = '\0';
    text_append(design->name, sizeof design->name, "Unknown %d", index + 1);
}

static void hide_unknown_designs(const fray_run *run, int32_t owner, fray_fleet *fleet)
{
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        if (is_design_known(run, owner, &fleet->stacks[index].design))
            continue;
        fleet->tech = fray_tech_of(clamp_int(level_of_the_age(run), 1, FRAY_MAX_TECH));
        guess_design(run, fleet, index);
    }
}

fray_scenario *fray_run_preview(const fray_run *run, int32_t choice, fray_error *error)
{
    int32_t next[FRAY_MAX_CHOICES];
    const int32_t count = run->phase == FRAY_RUN_PLANNING ? list_next_systems(run, next) : 0;
    const fray_encounter met =
        choice >= 0 && choice < count ? encounter_at(run, next[choice]) : (fray_encounter){0};
    if (!met.has_battle) {
        error_set(error, FRAY_INVALID, "choice", "there is no battle to be had there");
        return NULL;
    }
    fray_scenario *scenario = scenario_of_encounter(run, &met);
    if (!scenario) {
        error_no_memory(error);
        return NULL;
    }
    hide_unknown_designs(run, run->systems[met.system].owner,
                         &scenario->tactical.fleets[!met.side]);
    scenario->tactical.fleets[met.side].known = run->known;
    return scenario;
}
