#include "ai/commodore/square_scores.h"

#include "ai/commodore/salvo_escape.h"
#include "ai/commodore/volley_worth.h"
#include "tactical/rules.h"

/* All that is at stake comes to this in the maps, which leaves room in 16 bits for their sums. */
enum { FULL_SCALE = 3000 };

/* These bring the weights of terms that count squares to about 1. */
#define APPROACH_SCALE 0.2
#define COHESION_SCALE 0.2
#define GUARD_SCALE 0.1
#define STAY_SCALE 0.05
#define SPACING_SCALE 0.1

/* With a lesser weight on staying, a stack would shift about for next to nothing. */
#define LEAST_STAY 0.2

typedef struct scoring {
    const appraisal *view;
    square_scores *scores;
    square_set open;
    stack_set targets;
    double scale; /* from a worth to the maps' units */
    /* The worth of a usual volley by or at the acting stack. It scales the terms that have no worth
     * of their own, so that the same weights suit quick fights and slow ones. */
    double stake;
    fray_stack_id goal;       /* the enemy to approach */
    int32_t discharge_radius; /* the widest of the enemies'; 0 if none has a discharge */
    double goal_volley;       /* the worth of a volley at it from point blank */

    square_map merit;         /* of ending the turn on a square */
    square_map steps;         /* to get there */
    square_map cost_to_reach; /* mostly the reaction fire that walking there draws */
    square_map ceiling;       /* the greatest number where it can go, and the least elsewhere */
    int32_t nearest_firing;   /* the fewest steps after which it could fire */
} scoring;

static inline int16_t in_units(const scoring *work, double worth)
{
    return (int16_t)max_real(min_real(worth * work->scale, FULL_SCALE * 2), -FULL_SCALE * 2);
}

/* The nearest that one stack can come to another. */
static inline int32_t closest_approach(const fray_battle *battle, fray_stack_id mover,
                                       fray_stack_id other)
{
    const bool repulsed = spec_of(battle, other)->has_repulsor && !battle->stacks[mover].cloaked &&
                          !battle->stacks[mover].engulfs && !can_teleport(battle, mover);
    return repulsed ? 2 : 1;
}

static inline int32_t speed_of(const fray_battle *battle, fray_stack_id id)
{
    return can_teleport(battle, id)
               ? LONGEST_DISTANCE
               : battle->stacks[id].levels.combat_speed - spec_of(battle, id)->moves_to_fire;
}

/* Finds the goal, the stake and the scale. */
static void weigh_enemies(scoring *work)
{
    const appraisal *view = work->view;
    const situation *acting = &view->acting;
    const stack_power *powers = view->power.stacks;
    double best_appeal = 0;
    double best_volley = 0;
    work->goal = FRAY_NO_STACK;
    work->stake = work->goal_volley = 0;
    work->discharge_radius = 0;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const bool kept_away = closest_approach(acting->battle, acting->id, enemy) >
                               max_int(reach_against(acting->battle, acting->id, enemy), 1);
        const double volley =
            kept_away ? 0 : view->worth[enemy] * powers[acting->id].destroys[enemy];
        const double appeal =
            volley / (distance_to(acting, enemy) + 2 * acting->self->levels.combat_speed);
        best_volley = max_real(best_volley, volley);
        if (has_device(spec_of(acting->battle, enemy), FRAY_DEVICE_DISCHARGE))
            work->discharge_radius =
                max_int(work->discharge_radius, spec_of(acting->battle, enemy)->blast_radius);
        work->stake += powers[enemy].threat * powers[enemy].destroys[acting->id];
        if (appeal > best_appeal) {
            best_appeal = appeal;
            work->goal = enemy;
            work->goal_volley = volley;
        }
    }
    const double own_worth = view->worth[acting->id];
    work->stake = work->stake * own_worth + work->goal_volley;
    const double losses = view->impatient ? 0 : powers[acting->id].exposure * own_worth;
    work->scale = FULL_SCALE / max_real(best_volley + losses, 1e-6);
}

static void add_danger(scoring *work, fray_stack_id enemy, const square_map *distances,
                       const worth_by_distance *losses)
{
    const appraisal *view = work->view;
    const fray_battle *battle = view->acting.battle;
    const double *weights = view->weights;
    const int32_t speed = speed_of(battle, enemy);
    const int32_t closest = closest_approach(battle, enemy, view->acting.id);
    square_map *danger = &work->scores->danger;
    double farther = 0;
    for (int32_t range = losses->range; range >= closest; range--) {
        const double loss = losses->at[range];
        if (loss == losses->at[range + 1])
            continue;
        const double added = max_real(loss - view->strike_at_friends[enemy], 0);
        const double here = weights[WEIGHT_DANGER] * loss + weights[WEIGHT_ADDED_DANGER] * added;
        map_add_within(danger, distances, speed + range, in_units(work, here - farther));
        farther = here;
    }
    const double mean = (losses->at[1] + losses->at[losses->range]) / 2;
    map_add_within(danger, distances, losses->range,
                   in_units(work, weights[WEIGHT_STANDING_DANGER] * mean));
}

static void add_reaction_fire(scoring *work, fray_stack_id enemy, const square_map *distances,
                              const worth_by_distance *losses)
{
    const fray_battle *battle = work->view->acting.battle;
    const stack_spec *spec = spec_of(battle, enemy);
    const bank_set beams = ready_banks(&battle->stacks[enemy]) & spec->beam_banks;
    const int32_t range = min_int(longest_range(spec, beams), losses->range);
    if (range > 0)
        map_add_within(&work->cost_to_reach, distances, range,
                       in_units(work, work->view->weights[WEIGHT_REACTION] *
                                          (losses->at[1] + losses->at[range]) / 2));
}

static void add_volleys(scoring *work, fray_stack_id enemy, const square_map *distances)
{
    const situation *acting = &work->view->acting;
    worth_by_distance gains;
    find_gains(work->view, ready_banks(acting->self), enemy, &gains);
    for (int32_t range = gains.range; range > 0; range--)
        if (gains.at[range] > gains.at[range + 1])
            map_raise_within(
                &work->scores->volleys, distances, range,
                (int16_t)(((in_units(work, gains.at[range]) + TARGET_BITS + 1) & ~TARGET_BITS) |
                          enemy));
    if (gains.range > 0)
        work->nearest_firing =
            min_int(work->nearest_firing, distance_to(acting, enemy) - gains.range);
}

static void add_enemy(scoring *work, fray_stack_id enemy, bool reacts)
{
    const appraisal *view = work->view;
    const situation *acting = &view->acting;
    const fray_battle *battle = acting->battle;
    const stack_power *powers = view->power.stacks;
    square_map distances;
    map_distances(&distances, battle->stacks[enemy].at);
    const int32_t nearest =
        acting->self->teleport_ready ? 1 : distance_to(acting, enemy) - acting->self->moves;
    if ((work->targets & bit_of(enemy)) &&
        nearest <= longest_range(acting->spec, ready_banks(acting->self)))
        add_volleys(work, enemy, &distances);
    if (view->impatient)
        return;
    /* No square is safer from bases than another. */
    if (nearest > powers[enemy].reach + 1 || spec_of(battle, enemy)->is_colony ||
        battle->stacks[enemy].retreating)
        return;
    worth_by_distance losses;
    find_losses(view, enemy, &losses);
    if (losses.range > 0)
        add_danger(work, enemy, &distances, &losses);
    if (losses.range > 0 && reacts)
        add_reaction_fire(work, enemy, &distances, &losses);
}

/* Takes off for standing so near a friend that one discharge could reach both. */
static void add_spacing(scoring *work, int32_t blast_radius)
{
    const appraisal *view = work->view;
    for (stack_set friends = view->friends; friends;) {
        square_map distances;
        map_distances(&distances, view->acting.battle->stacks[take_bit(&friends)].at);
        for (int32_t range = 2 * blast_radius - 1; range <= 2 * blast_radius; range++)
            map_add_within(&work->merit, &distances, range,
                           in_units(work, -SPACING_SCALE * work->stake));
    }
}

static void add_friends(scoring *work)
{
    const appraisal *view = work->view;
    const fray_battle *battle = view->acting.battle;
    if (work->discharge_radius > 0) {
        add_spacing(work, work->discharge_radius);
        return;
    }
    for (stack_set friends = view->friends; friends;) {
        const fray_stack_id id = take_bit(&friends);
        const stack_power *power = &view->power.stacks[id];
        const double apart = spec_of(battle, id)->is_colony
                                 ? view->weights[WEIGHT_GUARD] * GUARD_SCALE
                                 : view->weights[WEIGHT_COHESION] * power->threat * COHESION_SCALE;
        square_map distances;
        map_distances(&distances, battle->stacks[id].at);
        map_add_by_distance(&work->merit, &distances, 0, in_units(work, -apart * work->stake));
    }
}

/* Adds `a_step` for each step from a square to the nearest of `near`, round whatever is in the way.
 */
static void add_steps_to(scoring *work, square_set near, int16_t a_step)
{
    const square_set open = work->open | set_of_square(work->view->acting.self->at);
    while (work->scores->reach & ~near) {
        if (near & work->scores->reach)
            map_add_on(&work->merit, ~near, a_step);
        /* A goal that is walled off is approached in a straight line. */
        const square_set wider = near | (with_neighbours(near & open) & open);
        near = wider != near ? wider : with_neighbours(near);
    }
}

/* Takes off for each step that a square leaves to go, to where the goal is best fired at. */
static void add_approach(scoring *work)
{
    const appraisal *view = work->view;
    const situation *acting = &view->acting;
    const fray_battle *battle = acting->battle;
    const double weight = view->impatient ? 0.5 : view->weights[WEIGHT_APPROACH];
    const int16_t a_step =
        lesser_of(in_units(work, -weight * work->goal_volley * APPROACH_SCALE), -1);
    const square there = battle->stacks[work->goal].at;
    const int32_t range =
        max_int(preferred_range(battle, acting->id, acting->self->loaded, work->goal),
                closest_approach(battle, acting->id, work->goal));
    if (!battle->asteroids && !view->impatient) {
        square_map distances;
        map_distances(&distances, there);
        map_add_by_distance(&work->merit, &distances, range, a_step);
        return;
    }
    add_steps_to(work, squares_within(there, range), a_step);
}

static void add_salvos(scoring *work)
{
    const appraisal *view = work->view;
    const situation *acting = &view->acting;
    const fray_battle *battle = acting->battle;
    double standing = 1;
    for (int32_t index = 0; index < battle->salvo_count && standing > 0; index++) {
        const salvo *flying = &battle->salvos[index];
        if (flying->target != acting->id)
            continue;
        const square_set for_good = find_escape(battle, flying);
        if (!(for_good & work->scores->reach))
            continue;
        const double share =
            min_real(salvo_kills(battle, flying) / ships_left(&acting->self->condition), standing);
        standing -= share;
        map_add_on(
            &work->merit, for_good,
            in_units(work, view->weights[WEIGHT_OUTRUN_SALVO] * share * view->worth[acting->id]));
    }
}

/* Brings all the terms of ending the turn on a square into `merit`. */
static void sum_merit(scoring *work)
{
    square_map *danger = &work->scores->danger;
    const int16_t whole_stack = in_units(work, work->view->worth[work->view->acting.id]);
    FOR_EACH_SQUARE (place) {
        danger->at[place] = lesser_of(danger->at[place], whole_stack);
        const int16_t merit = (int16_t)(work->merit.at[place] - danger->at[place]);
        work->merit.at[place] = lesser_of(merit, work->ceiling.at[place]);
    }
    if (work->view->impatient)
        return;
    int16_t *here = &work->merit.at[work->view->acting.self->at];
    const double staying = max_real(work->view->weights[WEIGHT_STAY], LEAST_STAY);
    *here = (int16_t)(*here + in_units(work, staying * work->stake * STAY_SCALE));
}

/* Fills `ends` with the merit of the best square that is left after firing from each one. Steps are
 * counted as if nothing stood in the way. */
static void find_ways_out(const scoring *work, square_map *ends)
{
    const stack *self = work->view->acting.self;
    square_map best = work->merit;
    *ends = best;
    /* A teleport costs no steps, and after a walk it leads anywhere. */
    const int32_t most_left =
        self->teleport_ready ? self->moves : self->moves - max_int(work->nearest_firing, 1);
    for (int32_t left = 1; left <= min_int(most_left, LONGEST_DISTANCE); left++) {
        map_spread(&best);
        const int16_t beyond = (int16_t)(self->teleport_ready ? INT16_MAX : self->moves - left + 1);
        FOR_EACH_SQUARE (place)
            ends->at[place] = greater_of(
                ends->at[place],
                lesser_of(best.at[place], work->steps.at[place] < beyond ? INT16_MAX : INT16_MIN));
    }
    const int16_t greatest = map_greatest(&work->merit);
    for (square_set walks = self->teleport_ready ? work->scores->walks : 0; walks;)
        ends->at[take_square(&walks)] = greatest;
    ends->at[self->at] = greatest;
}

static void add_totals(scoring *work)
{
    square_scores *scores = work->scores;
    work->cost_to_reach.at[work->view->acting.self->at] = 0;
    if (work->nearest_firing < LONGEST_DISTANCE) {
        square_map ends;
        find_ways_out(work, &ends);
        FOR_EACH_SQUARE (place)
            work->merit.at[place] =
                (int16_t)(scores->volleys.at[place] ? scores->volleys.at[place] + ends.at[place]
                                                    : work->merit.at[place]);
    }
    FOR_EACH_SQUARE (place)
        scores->totals.at[place] =
            lesser_of((int16_t)(work->merit.at[place] - work->cost_to_reach.at[place]),
                      work->ceiling.at[place]);
}

static square best_square(const square_scores *scores, square here)
{
    const int16_t greatest = map_greatest(&scores->totals);
    square best = scores->totals.at[here] == greatest ? here : first_square(scores->reach);
    while (scores->totals.at[best] != greatest)
        best++;
    return best;
}

void score_squares(const appraisal *view, stack_set targets, square_scores *scores)
{
    const situation *acting = &view->acting;
    scoring work;
    work.view = view;
    work.scores = scores;
    work.targets = targets;
    work.open = open_squares(acting->battle, acting->id);
    work.nearest_firing = LONGEST_DISTANCE;
    scores->walks = squares_in_reach(acting->self->at, work.open, acting->self->moves);
    scores->reach = scores->walks | (acting->self->teleport_ready ? work.open : 0);
    map_fill(&scores->danger, 0);
    map_fill(&scores->volleys, 0);
    map_fill(&work.merit, 0);
    map_mark(&work.ceiling, scores->reach, INT16_MAX, INT16_MIN);
    map_distances(&work.steps, acting->self->at);
    /* Of two equal squares, the nearer is better. */
    FOR_EACH_SQUARE (place)
        work.cost_to_reach.at[place] = (int16_t)(work.steps.at[place] >> 1);
    weigh_enemies(&work);

    const stack_set reactors = reacting_enemies(acting->battle, acting->id);
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        add_enemy(&work, enemy, reactors & bit_of(enemy));
    }
    if (work.goal != FRAY_NO_STACK)
        add_approach(&work);
    if (!view->impatient) {
        add_friends(&work);
        if (is_chased(acting->battle, acting->id))
            add_salvos(&work);
    }
    sum_merit(&work);
    add_totals(&work);
    scores->best = best_square(scores, acting->self->at);
}
