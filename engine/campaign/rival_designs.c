#include "campaign/rival_designs.h"

#include "campaign/economy.h"
#include "campaign/tech_tree.h"
#include "core/text.h"
#include "design/fleet_design.h"
#include "design/known_parts.h"

#include <starfray/designer.h>

#include <string.h>

enum { TURNS_A_JUMP = 4 };

/* A successor outclasses a design if the levels of its parts add up to so many more. */
enum { LEVELS_TO_OUTCLASS = 24 };

/* What a rival designs with. */
typedef struct design_office {
    fray_run *run;
    int32_t index;
    rival *empire;
    fray_fleet fleet; /* without ships: the race, known parts and tech */
    fray_survey player;
} design_office;

typedef struct cause {
    char text[FRAY_MESSAGE_SIZE];
} cause;

static void open_office(design_office *office, fray_run *run, int32_t index)
{
    *office = (design_office){.run = run, .index = index, .empire = &run->rivals[index]};
    give_rivals_tech(run, index, &office->fleet);
    const int32_t last = run->battle_count - 1;
    if (last < 0 ||
        fray_survey_fleet(catalogue_of(run),
                          &run->records[last].scenario->tactical.fleets[run->battles[last].side],
                          &office->player, NULL) != FRAY_OK)
        office->player = fray_survey_defaults(1);
}

static bool rate(const design_office *office, const fray_design *design, fray_ratings *ratings)
{
    const fray_design built = design_in_fleet(&office->fleet, design);
    return fray_design_rate(catalogue_of(office->run), &built, ratings, NULL) == FRAY_OK;
}

/* The largest hull that a role would have, if money were no object. */
static fray_size largest_size_for(const design_office *office, fray_role role)
{
    const char *race = office->fleet.race.text;
    const fray_size liked = fray_catalogue_find(catalogue_of(office->run), race)->preferred_hull;
    if (role == FRAY_ROLE_FIGHTER)
        return liked >= FRAY_SIZE_LARGE ? FRAY_SIZE_MEDIUM : FRAY_SIZE_SMALL;
    if (role == FRAY_ROLE_BOMBER)
        return FRAY_SIZE_MEDIUM;
    return liked == FRAY_SIZE_SMALL ? FRAY_SIZE_MEDIUM
                                    : (fray_size)min_int((int32_t)liked + 1, FRAY_SIZE_HUGE);
}

static fray_brief brief_for(const design_office *office, fray_role role)
{
    static const fray_armament doctrines[] = {FRAY_ARMAMENT_BEST, FRAY_ARMAMENT_BEAMS,
                                              FRAY_ARMAMENT_MISSILES, FRAY_ARMAMENT_MIXED};
    dice source = run_dice(office->run, DRAW_DOCTRINE, office->index, 0);
    const fray_armament doctrine = doctrines[dice_below(&source, (int32_t)COUNT_OF(doctrines))];
    fray_brief brief = fray_brief_defaults(role, 1);
    brief.armament = role == FRAY_ROLE_DESTROYER ? doctrine : FRAY_ARMAMENT_BEAMS;
    brief.bomb_share = role == FRAY_ROLE_BOMBER ? brief.bomb_share : 0;
    brief.race = office->fleet.race;
    brief.tech = office->fleet.tech;
    brief.known = &office->fleet.known;
    brief.enemy = office->player;
    return brief;
}

/* A warship has the largest hull of its role that half a patrol's budget buys. If that cannot hold
 * a weapon that works, the designer picks the hull. */
static bool draw_design(const design_office *office, fray_role role, fray_design *design)
{
    const fray_catalogue *catalogue = catalogue_of(office->run);
    fray_brief brief = brief_for(office, role);
    brief.max_cost = share_of_scale(office->run, 50);
    const bool warship = role != FRAY_ROLE_SCOUT && role != FRAY_ROLE_COLONY;
    for (int32_t size = warship ? (int32_t)largest_size_for(office, role) : -1; size >= 0; size--) {
        fray_ratings ratings;
        brief.hull = fray_id_of(fray_size_name((fray_size)size));
        if (fray_design_automatically(catalogue, &brief, design, NULL) == FRAY_OK &&
            rate(office, design, &ratings) && ratings.cost <= brief.max_cost)
            return true;
    }
    brief.hull = fray_id_of(NULL);
    return fray_design_automatically(catalogue, &brief, design, NULL) == FRAY_OK;
}

/* No name comes twice to one rival: once the list is used up, they gain a number. */
static void commission(design_office *office, rival_design *slot, const fray_design *design)
{
    static const char *const names[] = {
        "Talon",   "Barb",    "Shrike",  "Mandible", "Pike",   "Adder",    "Flint",    "Gorgon",
        "Hatchet", "Ember",   "Raptor",  "Scourge",  "Tusk",   "Mantis",   "Cinder",   "Basilisk",
        "Javelin", "Locust",  "Rampart", "Sickle",   "Wyvern", "Quarrel",  "Obsidian", "Merlin",
        "Glaive",  "Kraken",  "Nettle",  "Onager",   "Petrel", "Scimitar", "Torrent",  "Vulture",
        "Bodkin",  "Chimera", "Dirk",    "Falchion", "Gannet"};
    const int32_t count = (int32_t)COUNT_OF(names);
    dice source = run_dice(office->run, DRAW_DOCTRINE, -1, 0);
    const int32_t first =
        dice_below(&source, count) + office->index * count / office->run->rival_count;
    const int32_t number = office->empire->designs_made++;
    *slot = (rival_design){.design = *design};
    slot->design.race = fray_id_of(NULL);
    slot->design.tech = (fray_tech){{0}};
    fray_text_copy(slot->design.name, sizeof slot->design.name, names[(first + number) % count]);
    if (number >= count)
        text_append(slot->design.name, sizeof slot->design.name, " %d", number / count + 1);
}

void draw_first_designs(fray_run *run, int32_t index)
{
    design_office office;
    open_office(&office, run, index);
    for (fray_role role = FRAY_ROLE_SCOUT; role <= FRAY_ROLE_DESTROYER; role++) {
        fray_design design;
        if (draw_design(&office, role, &design))
            commission(&office, &office.empire->designs[office.empire->design_count++], &design);
    }
}

static int32_t sum_of_levels(const fray_ratings *ratings)
{
    keyed_part slots[DESIGN_SLOTS];
    list_design_parts(ratings, slots);
    int32_t sum = 0;
    for (const keyed_part *slot = slots; slot < slots + DESIGN_SLOTS; slot++)
        sum += slot->part ? slot->part->level : 0;
    return sum;
}

static const fray_part *main_weapon(const fray_ratings *ratings)
{
    const fray_fitting *main = ratings->weapons;
    for (const fray_fitting *bank = main; bank < ratings->weapons + FRAY_MAX_WEAPONS; bank++)
        main = bank->space > main->space ? bank : main;
    return main->part;
}

/* Whether shields take less than two thirds of its mean hit. */
static bool gets_through(const fray_part *weapon, int32_t shield)
{
    return weapon->min_damage + weapon->max_damage > 3 * shield * weapon->shield_multiplier;
}

/* Why the successor outclasses the design, as the end of a sentence. Empty if it does not. */
static cause compare_designs(const design_office *office, const fray_ratings *old,
                             const fray_ratings *successor)
{
    const fray_survey *player = &office->player;
    const fray_part *gun = main_weapon(old);
    const fray_part *new_gun = main_weapon(successor);
    cause why = {""};
    if (!gun || !new_gun)
        return why;
    if (!gets_through(gun, player->best_shield) && gets_through(new_gun, player->best_shield))
        text_append(why.text, sizeof why.text, "your shields shrug off its %s", gun->name);
    else if (player->repulsors && gun->range <= 1 && new_gun->range > 1)
        text_append(why.text, sizeof why.text, "its %s cannot reach past your repulsors",
                    gun->name);
    else if (player->missile_share >= 0.5 && !old->ecm.part && successor->ecm.part)
        text_append(why.text, sizeof why.text, "it has no jammer against your missiles");
    else if (new_gun->level > gun->level &&
             sum_of_levels(successor) >= sum_of_levels(old) + LEVELS_TO_OUTCLASS / 2)
        text_append(why.text, sizeof why.text, "their new %s outguns its %s", new_gun->name,
                    gun->name);
    else if (sum_of_levels(successor) >= sum_of_levels(old) + LEVELS_TO_OUTCLASS)
        text_append(why.text, sizeof why.text, "their research has left its parts behind");
    return why;
}

/* The player hears only of the rival whose sector comes next. */
static bool is_in_the_news(const design_office *office)
{
    const fray_system *here = &office->run->systems[office->run->at];
    return office->index == here->sector + (here->kind == FRAY_SYSTEM_CAPITAL);
}

static bool has_current_design(const rival *empire, fray_role role)
{
    for (int32_t slot = 0; slot < empire->design_count; slot++)
        if (empire->designs[slot].design.role == role && !empire->designs[slot].obsolete)
            return true;
    return false;
}

/* The countdowns are those of ROTP's classic computer player. */
static void mark_if_outclassed(design_office *office, rival_design *slot)
{
    static const int32_t countdowns[] = {
        [FRAY_ROLE_FIGHTER] = 16, [FRAY_ROLE_BOMBER] = 12, [FRAY_ROLE_DESTROYER] = 20};
    const fray_role role = slot->design.role;
    fray_design successor;
    fray_ratings old;
    fray_ratings fresh;
    if (slot->obsolete || countdowns[role] == 0 || !draw_design(office, role, &successor) ||
        !rate(office, &slot->design, &old) || !rate(office, &successor, &fresh))
        return;
    const cause why = compare_designs(office, &old, &fresh);
    if (!why.text[0])
        return;
    slot->obsolete = true;
    slot->countdown = countdowns[role];
    if (is_in_the_news(office))
        add_news(office->run, office->index,
                 "The %s mark their %s obsolete: %s. It will fly for %d more jumps.",
                 rival_name(office->run, office->index), slot->design.name, why.text,
                 slot->countdown / TURNS_A_JUMP);
}

static void retire_expired_designs(design_office *office)
{
    rival *empire = office->empire;
    int32_t kept = 0;
    for (int32_t slot = 0; slot < empire->design_count; slot++) {
        rival_design *checked = &empire->designs[slot];
        checked->countdown = max_int(checked->countdown - TURNS_A_JUMP, 0);
        if (!checked->obsolete || checked->countdown > 0)
            empire->designs[kept++] = *checked;
        else if (is_in_the_news(office))
            add_news(office->run, office->index, "The %s scrap their last %s.",
                     rival_name(office->run, office->index), checked->design.name);
    }
    empire->design_count = kept;
}

/* A successor waits for a free slot. The roles that fight most come first. */
static void fill_free_slots(design_office *office)
{
    static const fray_role roles[] = {FRAY_ROLE_DESTROYER, FRAY_ROLE_FIGHTER, FRAY_ROLE_BOMBER};
    rival *empire = office->empire;
    for (size_t index = 0; index < COUNT_OF(roles); index++) {
        fray_design design;
        fray_ratings ratings;
        if (empire->design_count == FRAY_DESIGN_SLOTS || has_current_design(empire, roles[index]) ||
            !draw_design(office, roles[index], &design) || !rate(office, &design, &ratings))
            continue;
        rival_design *slot = &empire->designs[empire->design_count++];
        commission(office, slot, &design);
        if (is_in_the_news(office))
            add_news(office->run, office->index, "The %s launch a new %s on a %s hull, the %s.",
                     rival_name(office->run, office->index), fray_role_name(roles[index]),
                     fray_size_name(ratings.hull.part->size_class), slot->design.name);
    }
}

void review_designs(fray_run *run, int32_t index)
{
    design_office office;
    open_office(&office, run, index);
    retire_expired_designs(&office);
    for (int32_t slot = 0; slot < office.empire->design_count; slot++)
        mark_if_outclassed(&office, &office.empire->designs[slot]);
    fill_free_slots(&office);
}
