/* The reason for a move, with its figures beside those of staying put or of the next best square.
 */
#include "ai/reasons/expected_losses.h"
#include "ai/reasons/explanation.h"
#include "tactical/rules.h"

enum { GUARD_DISTANCE = 2 };

/* How the acting stack would stand at the end of a move. */
typedef struct square_facts {
    fray_order order; /* FRAY_ORDER_END for its own square */
    square at;
    double attack;        /* the most that its ready banks could then destroy of one enemy */
    fray_stack_id target; /* that enemy, or FRAY_NO_STACK */
    double risk;          /* to reaction fire on the way, and in the enemies' next turns */
    stack_set threats;
} square_facts;

typedef struct move_facts {
    const situation *acting;
    square_facts here;
    square_facts there;
    fray_reason given;
} move_facts;

static double reaction_kills(const situation *acting, fray_square to)
{
    const fray_battle *battle = acting->battle;
    route way;
    if (check_move(battle, to, &way) != FRAY_OK)
        return 0;
    double kills = 0;
    for (stack_set enemies = reacting_enemies(battle, acting->id); enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        bank_set spent = 0;
        for (const square *step = way.steps; step < way.steps + way.length; step++) {
            const bank_set banks = reacting_banks(battle, enemy, *step) & ~spent;
            kills += volley_kills(battle, enemy, banks, acting->id,
                                  distance_between(*step, battle->stacks[enemy].at));
            spent |= banks;
        }
    }
    return kills;
}

static bank_set banks_to_fire(const situation *acting, fray_stack_id target)
{
    bank_set banks = 0;
    for (bank_set ready = ready_banks(acting->self); ready;) {
        const int32_t index = take_bit(&ready);
        if (check_target(acting->battle, acting->id, index, target) == FRAY_OK)
            banks |= bit_of(index);
    }
    return banks & useful_banks(acting->battle, acting->id, target);
}

static square_facts facts_after(const situation *acting, fray_order order)
{
    square_facts facts = {order, acting->self->at, .target = FRAY_NO_STACK};
    if (order.type != FRAY_ORDER_END)
        facts.at = square_from(order.to);
    fray_battle battle;
    fray_battle_copy(&battle, acting->battle);
    battle.occupied ^= set_of_square(acting->self->at) ^ set_of_square(facts.at);
    battle.stacks[acting->id].at = facts.at;
    const situation moved = situation_of(&battle);
    const bank_set without_a_move = check_move_left(acting->battle, acting->id, facts.at) == FRAY_OK
                                        ? 0
                                        : acting->spec->stepping_banks;
    for (stack_set enemies = moved.enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const bank_set banks = banks_to_fire(&moved, enemy) & ~without_a_move;
        const double kills =
            min_real(volley_kills(&battle, moved.id, banks, enemy, distance_to(&moved, enemy)),
                     most_kills_now(&battle, moved.id, banks, enemy));
        const double loss = loss_to(&battle, enemy, kills);
        if (loss > facts.attack) {
            facts.attack = loss;
            facts.target = enemy;
        }
    }
    const double on_the_way = order.type == FRAY_ORDER_MOVE ? reaction_kills(acting, order.to) : 0;
    facts.risk = loss_to(&battle, moved.id, on_the_way + threatened_kills(&moved));
    facts.threats = threatening_enemies(&moved);
    return facts;
}

static double balance_of(const square_facts *facts)
{
    return facts->attack - facts->risk;
}

static bool figures_differ(const square_facts *one, const square_facts *other)
{
    return one->attack != other->attack || one->risk != other->risk;
}

/* Squares with the same figures as the chosen one are the same choice, and so are passed over.
 * Staying put wins a tie, and is the answer if no square differs. */
static square_facts next_best_square(const move_facts *facts)
{
    const square_facts *chosen = &facts->there;
    square_facts best = facts->here;
    bool found = figures_differ(&best, chosen);
    fray_order orders[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(facts->acting->battle, orders);
    for (const fray_order *order = orders; order < orders + count; order++) {
        if (order->type != FRAY_ORDER_MOVE && order->type != FRAY_ORDER_TELEPORT)
            continue;
        const square_facts other = facts_after(facts->acting, *order);
        if (figures_differ(&other, chosen) && (!found || balance_of(&other) > balance_of(&best))) {
            best = other;
            found = true;
        }
    }
    return best;
}

static bool is_best_square(const move_facts *facts)
{
    const square_facts other = next_best_square(facts);
    return facts->there.attack > 0 && balance_of(&facts->there) > balance_of(&other);
}

static int32_t distance_from(const move_facts *facts, const square_facts *from, fray_stack_id id)
{
    return distance_between(from->at, facts->acting->battle->stacks[id].at);
}

/* The one of `stacks` that is nearest after the move; FRAY_NO_STACK if there are none. */
static fray_stack_id nearest_of(const move_facts *facts, stack_set stacks)
{
    fray_stack_id nearest = FRAY_NO_STACK;
    while (stacks) {
        const fray_stack_id id = take_bit(&stacks);
        if (nearest == FRAY_NO_STACK ||
            distance_from(facts, &facts->there, id) < distance_from(facts, &facts->there, nearest))
            nearest = id;
    }
    return nearest;
}

/* The enemy that the move closes on, among those that the stack can hurt: the one that it could
 * then fire at, or else the nearest. FRAY_NO_STACK if it closes on none. */
static fray_stack_id approached_enemy(const move_facts *facts)
{
    const situation *acting = facts->acting;
    stack_set approached = 0;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        if (distance_from(facts, &facts->there, enemy) >= distance_to(acting, enemy) ||
            !useful_banks(acting->battle, acting->id, enemy))
            continue;
        if (enemy == facts->there.target)
            return enemy;
        approached |= bit_of(enemy);
    }
    return nearest_of(facts, approached);
}

/* Most moves come nearer to some enemy. Unless the player says that this is its aim, that explains
 * nothing of a move after which the stack would fire at another. */
static bool closes_in(const move_facts *facts, fray_reason reason)
{
    const fray_stack_id enemy = approached_enemy(facts);
    const fray_stack_id target = facts->there.target;
    return enemy != FRAY_NO_STACK &&
           (reason == facts->given || target == FRAY_NO_STACK || target == enemy);
}

/* Whether some bank cannot yet reach the enemy that the move closes on. */
static bool gets_within_range(const move_facts *facts)
{
    const situation *acting = facts->acting;
    const fray_stack_id enemy = approached_enemy(facts);
    for (bank_set banks = useful_banks(acting->battle, acting->id, enemy); banks;)
        if (acting->spec->banks[take_bit(&banks)].range < distance_to(acting, enemy))
            return true;
    return false;
}

/* Whether the stack waits out of reach, where it can strike an enemy that comes on at full speed.
 */
static bool would_strike_first(const move_facts *facts)
{
    const fray_battle *battle = facts->acting->battle;
    if (facts->there.threats || facts->there.attack > 0)
        return false;
    for (stack_set enemies = facts->acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const int32_t reach = threat_range(battle, facts->acting->id, enemy);
        if (reach > 0 && useful_banks(battle, enemy, facts->acting->id) &&
            distance_from(facts, &facts->there, enemy) <=
                reach + battle->stacks[enemy].levels.combat_speed)
            return true;
    }
    return false;
}

/* The ships that salvos should destroy which the move runs from, and which running can escape. */
static double outrun_kills(const move_facts *facts)
{
    const situation *acting = facts->acting;
    const fray_battle *battle = acting->battle;
    double kills = 0;
    for (int32_t index = 0; index < battle->salvo_count; index++) {
        const salvo *flying = &battle->salvos[index];
        if (flying->target == acting->id &&
            flight_distance(flying->flight.at, centre_of(facts->there.at), true) >
                flight_distance(flying->flight.at, centre_of(facts->here.at), true) &&
            can_outrun(acting, flying))
            kills += salvo_kills(battle, flying);
    }
    return kills;
}

static bool guards_colony(const move_facts *facts)
{
    const situation *acting = facts->acting;
    if (!acting->guard || distance_from(facts, &facts->there, COLONY_ID) >
                              max_int(distance_to(acting, COLONY_ID) - 1, GUARD_DISTANCE))
        return false;
    for (stack_set enemies = acting->enemies; enemies;)
        if (useful_banks(acting->battle, take_bit(&enemies), COLONY_ID))
            return true;
    return false;
}

static bool could_shoot_this_turn(const situation *acting)
{
    const int32_t travel = acting->self->teleport_ready ? LONGEST_DISTANCE : acting->self->moves;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const bank_set banks = banks_to_fire(acting, enemy);
        if (banks && distance_to(acting, enemy) <= travel + longest_range(acting->spec, banks))
            return true;
    }
    return false;
}

/* Whether some of the enemies that could hurt the stack would reach it there, and others not. */
static bool draws_out(const move_facts *facts)
{
    const situation *acting = facts->acting;
    for (stack_set others = acting->enemies & ~facts->there.threats; others;)
        if (useful_banks(acting->battle, take_bit(&others), acting->id))
            return facts->there.threats != 0;
    return false;
}

static double spread_at(const move_facts *facts, const square_facts *from)
{
    const situation *acting = facts->acting;
    const stack_set fleet = ships_of(acting->battle, acting->spec->side) & ~bit_of(acting->id);
    double total = 0;
    for (stack_set friends = fleet; friends;)
        total += distance_from(facts, from, take_bit(&friends));
    return total / max_int(count_bits(fleet), 1);
}

/* Whether no other square of a jump has more hull within the stack's blast. */
static bool has_most_victims(const move_facts *facts)
{
    const situation *acting = facts->acting;
    for (bank_set banks = ready_banks(acting->self); banks;) {
        const int32_t index = take_bit(&banks);
        if (!acting->spec->banks[index].traits->blast)
            continue;
        const int64_t hull = hull_in_blast(acting, index, facts->there.at);
        bool most = hull > 0;
        for (square_set free = ALL_SQUARES & ~acting->battle->occupied; most && free;)
            most = hull_in_blast(acting, index, take_square(&free)) <= hull;
        if (most)
            return true;
    }
    return false;
}

static bool holds(const void *context, fray_reason reason)
{
    const move_facts *facts = context;
    switch (reason) {
    case FRAY_REASON_BEST_SQUARE:
        return is_best_square(facts);
    case FRAY_REASON_CLOSE_IN:
        return closes_in(facts, reason) && gets_within_range(facts);
    case FRAY_REASON_SHORTEN_RANGE:
        return closes_in(facts, reason);
    case FRAY_REASON_FIRST_STRIKE:
        return would_strike_first(facts);
    case FRAY_REASON_KITE:
        return facts->here.threats && !facts->there.threats;
    case FRAY_REASON_LESS_FIRE:
        return facts->there.risk < facts->here.risk;
    case FRAY_REASON_DODGE:
        return outrun_kills(facts) > 0;
    case FRAY_REASON_GUARD:
        return guards_colony(facts);
    case FRAY_REASON_TAKE_COVER:
        return !could_shoot_this_turn(facts->acting);
    case FRAY_REASON_DRAW_OUT:
        return draws_out(facts);
    case FRAY_REASON_ESCAPE:
        return is_runner(facts->acting->battle, facts->acting->id) &&
               squares_to_edge(facts->acting->battle, facts->there.at) <
                   squares_to_edge(facts->acting->battle, facts->here.at);
    case FRAY_REASON_MOST_VICTIMS:
        return has_most_victims(facts);
    case FRAY_REASON_REGROUP:
        return spread_at(facts, &facts->there) < spread_at(facts, &facts->here);
    default:
        return false;
    }
}

static fray_gain against_staying(fray_measure measure, double chosen, double staying)
{
    return (fray_gain){measure, chosen, .has_next_best = true, .next_best = staying,
                       .next_best_order = {.type = FRAY_ORDER_END}};
}

static fray_gain exchange_gain(const square_facts *chosen, const square_facts *other)
{
    return (fray_gain){
        .measure = FRAY_MEASURE_EXCHANGE,
        .chosen = chosen->attack,
        .chosen_risk = chosen->risk,
        .has_next_best = true,
        .next_best = other->attack,
        .next_best_risk = other->risk,
        .next_best_order = other->order,
    };
}

static fray_gain gain_for(const move_facts *facts, fray_reason reason)
{
    const situation *acting = facts->acting;
    const square_facts *here = &facts->here;
    const square_facts *there = &facts->there;
    if (reason == FRAY_REASON_DODGE)
        return (fray_gain){FRAY_MEASURE_OUTRUN,
                           .chosen = loss_to(acting->battle, acting->id, outrun_kills(facts))};
    if (reason == FRAY_REASON_ESCAPE)
        return against_staying(FRAY_MEASURE_TO_EDGE, squares_to_edge(acting->battle, there->at),
                               squares_to_edge(acting->battle, here->at));
    if (reason == FRAY_REASON_REGROUP)
        return against_staying(FRAY_MEASURE_SPREAD, spread_at(facts, there),
                               spread_at(facts, here));
    if (reason == FRAY_REASON_BEST_SQUARE) {
        const square_facts other = next_best_square(facts);
        return exchange_gain(there, &other);
    }
    const bool closes = reason == FRAY_REASON_CLOSE_IN || reason == FRAY_REASON_SHORTEN_RANGE;
    const fray_stack_id subject = reason == FRAY_REASON_GUARD ? COLONY_ID
                                  : closes                    ? approached_enemy(facts)
                                                              : nearest_of(facts, acting->enemies);
    /* Until a move changes what can be destroyed or lost, distance is what it gains. */
    const bool tells = closes ? there->attack > here->attack : figures_differ(there, here);
    if (tells || subject == FRAY_NO_STACK)
        return exchange_gain(there, here);
    fray_gain gain = against_staying(FRAY_MEASURE_DISTANCE, distance_from(facts, there, subject),
                                     distance_to(acting, subject));
    gain.subject = subject;
    return gain;
}

explanation explain_move(const situation *acting, const fray_decision *made)
{
    static const fray_reason to_attack[] = {FRAY_REASON_ESCAPE, FRAY_REASON_BEST_SQUARE,
                                            FRAY_REASON_CLOSE_IN, FRAY_REASON_SHORTEN_RANGE,
                                            FRAY_REASON_NONE};
    static const fray_reason otherwise[] = {
        FRAY_REASON_ESCAPE,        FRAY_REASON_DODGE,     FRAY_REASON_KITE,
        FRAY_REASON_FIRST_STRIKE,  FRAY_REASON_LESS_FIRE, FRAY_REASON_CLOSE_IN,
        FRAY_REASON_SHORTEN_RANGE, FRAY_REASON_GUARD,     FRAY_REASON_REGROUP,
        FRAY_REASON_NONE,
    };
    const move_facts facts = {acting, facts_after(acting, (fray_order){.type = FRAY_ORDER_END}),
                              facts_after(acting, made->order), made->reason};
    const fray_reason reason =
        first_true_reason(holds, &facts, made->reason,
                          facts.there.attack > facts.here.attack ? to_attack : otherwise);
    return (explanation){reason, gain_for(&facts, reason)};
}
