#include "screens/campaign/suggestion_job.h"

#include "shared/analysis/live_odds.h"
#include "shared/device_looks.h"

#include <starfray/designer.h>

enum { BATTLES_TO_COMPARE = 8, BATTLES_TO_REPORT = 40 };

typedef struct search {
    fray_scenario *battle;
    fray_side side;
    int64_t money;
    fray_design slots[FRAY_DESIGN_SLOTS]; /* a free one has no hull */
    char given_up[FRAY_NAME_SIZE];        /* the design that a new one would replace, or empty */
} search;

static void release(void *input)
{
    fray_scenario_destroy(((search *)input)->battle);
}

/* A new design's ships take the place of those that must be scrapped for it. In an escort's full
 * fleet they take that of the smallest stack, as one stays behind. */
static void add_ships(const search *task, fray_fleet *fleet, const ui_suggestion *bought)
{
    fray_stack *smallest = fleet->stacks;
    for (fray_stack *stack = fleet->stacks; stack < fleet->stacks + fleet->stack_count; stack++) {
        if (fray_names_match(stack->design.name, bought->design.name)) {
            stack->count = SDL_min(stack->count + bought->ships, FRAY_MAX_SHIPS);
            return;
        }
        if (bought->slot == FRAY_FREE_SLOT &&
            fray_names_match(stack->design.name, task->given_up)) {
            *stack = (fray_stack){bought->design, .count = bought->ships};
            return;
        }
        smallest = stack->count < smallest->count ? stack : smallest;
    }
    fray_stack *added = fleet->stack_count < FRAY_MAX_FLEET_STACKS
                            ? &fleet->stacks[fleet->stack_count++]
                            : smallest;
    *added = (fray_stack){bought->design, .count = bought->ships};
}

bool is_warship_design(const fray_ratings *ratings)
{
    return fray_ratings_first_weapon(ratings) && !special_with(ratings, FRAY_DEVICE_COLONY);
}

static bool rate(const search *task, const fray_design *design, fray_ratings *ratings)
{
    const fray_fleet *fleet = &task->battle->tactical.fleets[task->side];
    fray_design built = *design;
    built.race = fleet->race;
    built.tech = fleet->tech;
    return fray_design_rate(task->battle->catalogue, &built, ratings, NULL) == FRAY_OK;
}

/* The ships that the money buys; 0 if the design is unarmed or cannot be rated. */
static int32_t ships_for_money(const search *task, const fray_design *design)
{
    fray_ratings ratings;
    if (!rate(task, design, &ratings) || !is_warship_design(&ratings))
        return 0;
    return (int32_t)SDL_min(task->money / SDL_max(ratings.cost, 1), FRAY_MAX_SHIPS);
}

/* Ships that are kept count beside the win, as they must fight the next battle too. */
static void try_in_battle(const search *task, ui_suggestion *tried, int64_t battles)
{
    fray_scenario *battle = fray_scenario_clone(task->battle);
    fray_lab_options lab = fray_lab_defaults();
    lab.battles = battles;
    lab.threads = background_thread_count();
    fray_odds odds;
    if (battle)
        add_ships(task, &battle->tactical.fleets[task->side], tried);
    if (!battle || fray_odds_run(battle, &lab, &odds, NULL) != FRAY_OK) {
        tried->ships = 0;
    } else {
        const double destroyed = odds.sides[!task->side].cost_lost.mean;
        tried->win_chance = (task->side == FRAY_ATTACKER ? odds.attacker_win : odds.defender_win).p;
        tried->cost_lost = odds.sides[task->side].cost_lost.mean;
        tried->merit = 2 * tried->win_chance + (destroyed + 1) / (destroyed + tried->cost_lost + 1);
    }
    fray_scenario_destroy(battle);
}

static void consider(const search *task, const fray_design *design, int32_t slot,
                     ui_suggestion *best)
{
    ui_suggestion tried = {*design, slot, .ships = ships_for_money(task, design)};
    if (tried.ships > 0)
        try_in_battle(task, &tried, BATTLES_TO_COMPARE);
    if (tried.ships > 0 && (best->ships == 0 || tried.merit > best->merit))
        *best = tried;
}

static bool is_name_taken(const search *task, const char *name)
{
    for (int slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (fray_names_match(task->slots[slot].name, name))
            return true;
    return false;
}

static void name_design(const search *task, fray_design *design, const char *stem)
{
    fray_text_copy(design->name, sizeof design->name, stem);
    for (int number = 2; is_name_taken(task, design->name); number++)
        fray_text_copy(design->name, sizeof design->name,
                       string_format("%s %d", stem, number).text);
}

static fray_brief brief_for(const search *task, ui_suggestion_kind kind)
{
    const fray_tactical *battle = &task->battle->tactical;
    const fray_fleet *fleet = &battle->fleets[task->side];
    const bool siege = battle->has_colony && task->side == FRAY_ATTACKER;
    const bool bomber = siege && kind == SUGGEST_BOMBS;
    fray_brief brief = fray_brief_defaults(bomber ? FRAY_ROLE_BOMBER : FRAY_ROLE_FIGHTER,
                                           fleet->tech.level[FRAY_FIELD_WEAPONS]);
    brief.race = fleet->race;
    brief.tech = fleet->tech;
    brief.known = &fleet->known;
    brief.armament = kind == SUGGEST_MISSILES           ? FRAY_ARMAMENT_MISSILES
                     : kind == SUGGEST_BOMBS && !bomber ? FRAY_ARMAMENT_MIXED
                                                        : FRAY_ARMAMENT_BEAMS;
    if (!bomber)
        brief.bomb_share = siege ? 0.3 : 0;
    (void)fray_survey_fleet(task->battle->catalogue, &battle->fleets[!task->side], &brief.enemy,
                            NULL);
    return brief;
}

/* By their ratings, in which a part that a design leaves to its default is filled in. */
static bool have_same_parts(const search *task, const fray_design *first, const fray_design *second)
{
    fray_ratings a;
    fray_ratings b;
    if (!rate(task, first, &a) || !rate(task, second, &b))
        return false;
    bool same = a.hull.part == b.hull.part && a.computer.part == b.computer.part &&
                a.deflector.part == b.deflector.part && a.ecm.part == b.ecm.part &&
                a.armor.part == b.armor.part && a.engine.part == b.engine.part &&
                a.maneuver.part == b.maneuver.part;
    for (int bank = 0; bank < FRAY_MAX_WEAPONS; bank++)
        same &= a.weapons[bank].part == b.weapons[bank].part &&
                a.weapons[bank].count == b.weapons[bank].count;
    for (int slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        same &= a.specials[slot].part == b.specials[slot].part;
    return same;
}

/* Neither in a slot, nor suggested as an earlier kind. */
static bool is_new(const search *task, const ui_suggestions *found, ui_suggestion_kind kind,
                   const fray_design *design)
{
    for (int slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (have_same_parts(task, &task->slots[slot], design))
            return false;
    for (ui_suggestion_kind earlier = 0; earlier < kind; earlier++)
        if (have_same_parts(task, &found->items[earlier].design, design))
            return false;
    return true;
}

static void consider_hulls(const search *task, ui_suggestion_kind kind, ui_suggestions *found)
{
    static const char *const names[SUGGESTION_KINDS][FRAY_SIZE_COUNT] = {
        [SUGGEST_BEAMS] = {"Kestrel", "Sabre", "Paladin", "Sovereign"},
        [SUGGEST_MISSILES] = {"Dart", "Archer", "Ballista", "Arsenal"},
        [SUGGEST_BOMBS] = {"Hornet", "Mallet", "Anvil", "Colossus"},
    };
    fray_brief brief = brief_for(task, kind);
    for (fray_size size = FRAY_SIZE_SMALL; size <= FRAY_SIZE_HUGE; size++) {
        fray_design design;
        brief.hull = fray_id_of(fray_size_name(size));
        if (fray_design_automatically(task->battle->catalogue, &brief, &design, NULL) != FRAY_OK ||
            !is_new(task, found, kind, &design))
            continue;
        name_design(task, &design, names[kind][size]);
        consider(task, &design, FRAY_FREE_SLOT, &found->items[kind]);
    }
}

static void find_suggestions(ui_job *job, void *input)
{
    const search *task = input;
    ui_suggestions found = {0};
    for (ui_suggestion_kind kind = 0; kind < SUGGESTION_KINDS && job_is_wanted(job); kind++) {
        ui_suggestion *best = &found.items[found.found++];
        for (int32_t slot = 0; kind == SUGGEST_MORE && slot < FRAY_DESIGN_SLOTS; slot++)
            consider(task, &task->slots[slot], slot, best);
        if (kind != SUGGEST_MORE)
            consider_hulls(task, kind, &found);
        if (best->ships > 0)
            try_in_battle(task, best, BATTLES_TO_REPORT);
        job_publish(job, &found);
    }
}

/* Empty if a slot is free or has no ships. Otherwise it is the warships that are worth the least.
 */
static const char *design_to_give_up(const search *task, const fray_run_view *view)
{
    const char *name = "";
    int64_t least = INT64_MAX;
    for (int slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        if (view->slots[slot] == FRAY_FREE_SLOT || view->designs[view->slots[slot]].ships == 0)
            return "";
        const int64_t worth = view->costs[slot] * view->designs[view->slots[slot]].ships;
        fray_ratings ratings;
        if (worth < least && rate(task, &task->slots[slot], &ratings) &&
            is_warship_design(&ratings)) {
            least = worth;
            name = task->slots[slot].name;
        }
    }
    return name;
}

ui_job *suggestion_job_start(ui_jobs *jobs, const fray_run_view *view, const fray_scenario *battle,
                             fray_side side, int64_t budget)
{
    search task = {scenario_with_commodore(battle, side), side, .money = budget};
    if (!task.battle)
        return NULL;
    for (int slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (view->slots[slot] != FRAY_FREE_SLOT)
            task.slots[slot] = view->designs[view->slots[slot]].design;
    fray_text_copy(task.given_up, sizeof task.given_up, design_to_give_up(&task, view));
    return job_start(jobs, (ui_task){.work = find_suggestions,
                                     .input = &task,
                                     .input_size = sizeof task,
                                     .release = release,
                                     .result_size = sizeof(ui_suggestions)});
}
