/* What each reason claims, checked with the public queries alone: views, forecasts and threats. */
#include "ai/cases.h"
#include "ai/reasons/explanation.h"
#include "support/arbitrary_scenario.h"

#include <inttypes.h>
#include <math.h>

/* Reasons for large volleys compare estimates, which allow only roughly for the damage that a
 * killing hit wastes. A target that is said to be the best must have this share of the best
 * forecast. */
#define LEAST_SHARE_OF_BEST 0.7
/* Of the cost of the firing stack: a difference that one lucky hit would make. */
#define NEGLIGIBLE_SHARE 0.005

typedef struct position {
    const fray_battle *battle;
    fray_view view;
    fray_stack_id id;
    const fray_stack_view *self;
    fray_order order;
    uint32_t targets_this_turn; /* that could be fired at when the turn began, or since */
} position;

static bool is_enemy(const position *now, fray_stack_id id)
{
    const fray_stack_view *other = &now->view.stacks[id];
    return other->side != now->self->side && other->presence == FRAY_ON_BOARD;
}

static bool is_colony(const position *now, fray_stack_id id)
{
    return now->view.stacks[id].is_colony;
}

static bool is_the_objectives(const position *now, fray_stack_id id)
{
    return now->view.stacks[id].parent == now->view.objective.stack;
}

static double cost_of(const fray_stack_view *stack)
{
    if (stack->is_colony)
        return stack->condition.count * stack->base->cost;
    double share = 1;
    for (const fray_fitting *special = stack->design->specials;
         special < stack->design->specials + FRAY_MAX_SPECIALS; special++)
        if (special->part && special->part->device == FRAY_DEVICE_SPLITTING)
            share = stack->condition.max_hull / stack->design->hit_points;
    return stack->condition.count * (double)stack->design->cost * share;
}

static double hull_of(const fray_stack_view *stack)
{
    return (stack->condition.count - 1) * stack->condition.max_hull + stack->condition.hull;
}

/* Its figures, without its list of chances; zeroes for a firing that is refused. */
static fray_forecast forecast_for(const position *now, fray_aim request, double *finish_chance)
{
    fray_forecast forecast;
    if (fray_battle_forecast(now->battle, &request, &forecast) != FRAY_OK)
        return (fray_forecast){.blocked = true};
    const int32_t ships = now->view.stacks[request.target].condition.count;
    if (finish_chance)
        *finish_chance = forecast.chance_count > ships ? forecast.chances[ships] : 0;
    fray_forecast figures = forecast;
    figures.chances = NULL;
    fray_forecast_release(&forecast);
    return figures;
}

static fray_aim aim_of(const position *now, fray_stack_id shooter, int32_t index,
                       fray_stack_id target)
{
    return (fray_aim){shooter, now->view.stacks[shooter].at, index, target};
}

/* From the next square, where neither cover nor distance weakens a shot. */
static fray_aim point_blank(const position *now, fray_stack_id shooter, int32_t index,
                            fray_stack_id target)
{
    const fray_square at = now->view.stacks[target].at;
    return (fray_aim){shooter, {at.x + (at.x > 0 ? -1 : 1), at.y}, index, target};
}

/* Whether a loaded weapon gets through, or with `or_device` a device might act. */
static bool can_hurt(const position *now, fray_stack_id shooter, fray_stack_id target,
                     bool or_device)
{
    const fray_stack_view *stack = &now->view.stacks[shooter];
    for (int32_t index = 0; index < stack->bank_count; index++) {
        if (stack->banks[index].ammunition == 0)
            continue;
        if (stack->banks[index].weapon->family == FRAY_FAMILY_SPECIAL) {
            if (or_device)
                return true;
            continue;
        }
        const fray_forecast forecast =
            forecast_for(now, point_blank(now, shooter, index, target), NULL);
        if (forecast.damage > 0 || forecast.population > 0 ||
            (or_device && (!forecast.blocked || now->view.stacks[target].in_stasis)))
            return true;
    }
    return false;
}

static bool some_enemy_can_hurt(const position *now, fray_stack_id target, bool or_device)
{
    for (fray_stack_id id = 0; id < now->view.stack_count; id++)
        if (is_enemy(now, id) && can_hurt(now, id, target, or_device))
            return true;
    return false;
}

static const fray_salvo_view *salvo_at(const position *now, fray_stack_id target)
{
    for (int32_t index = 0; index < now->view.salvo_count; index++)
        if (now->view.salvos[index].target == target)
            return &now->view.salvos[index];
    return NULL;
}

/* The enemies that a ready bank could fire at, from here or after one move. */
static uint32_t targets_in_reach(const position *now, bool that_it_hurts)
{
    fray_order orders[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(now->battle, orders);
    uint32_t found = 0;
    for (const fray_order *order = orders; order < orders + count; order++) {
        const bool moves = order->type == FRAY_ORDER_MOVE || order->type == FRAY_ORDER_TELEPORT;
        fray_aim request = {now->id, moves ? order->to : now->self->at, 0, 0};
        for (request.bank = 0; request.bank < now->self->bank_count; request.bank++)
            for (request.target = 0; request.target < now->view.stack_count; request.target++)
                if (!(found >> request.target & 1) &&
                    fray_battle_check_aim(now->battle, &request) == FRAY_OK &&
                    (!that_it_hurts || forecast_for(now, request, NULL).damage > 0))
                    found |= 1U << request.target;
    }
    return found;
}

static bool is_rival(const position *now, fray_stack_id id)
{
    fray_order other = now->order;
    other.target = id;
    return id != now->order.target && fray_battle_check(now->battle, &other) == FRAY_OK;
}

static double share_lost(const position *now, fray_aim request)
{
    const fray_stack_view *target = &now->view.stacks[request.target];
    const fray_forecast forecast = forecast_for(now, request, NULL);
    if (forecast.damage == 0)
        return 0;
    /* A damaged ship that is destroyed is lost whole. */
    const double share =
        fmax(forecast.damage / hull_of(target), forecast.mean_kills / target->condition.count);
    return fmin(share, 1);
}

/* The most that a stack could destroy of one of the acting side's. */
static double forecast_fire(const position *now, fray_stack_id enemy)
{
    double most = 0;
    for (fray_stack_id id = 0; id < now->view.stack_count; id++) {
        const fray_stack_view *target = &now->view.stacks[id];
        double share = 0;
        for (int32_t index = 0; index < now->view.stacks[enemy].bank_count; index++)
            if (now->view.stacks[enemy].banks[index].ammunition != 0)
                share += share_lost(now, point_blank(now, enemy, index, id));
        most = fmax(most, fmin(share, 1) * cost_of(target));
    }
    return most;
}

static double forecast_harm(const position *now, fray_stack_id target, bool in_fire)
{
    fray_aim request = aim_of(now, now->id, now->order.bank, target);
    const uint32_t victims = fray_battle_victims(now->battle, &request);
    double total = 0;
    for (request.target = 0; request.target < now->view.stack_count; request.target++)
        if ((victims >> request.target & 1) && is_enemy(now, request.target))
            total +=
                share_lost(now, request) * (in_fire ? forecast_fire(now, request.target)
                                                    : cost_of(&now->view.stacks[request.target]));
    return total;
}

static bool is_the_best_target(const position *now, bool in_fire)
{
    const double chosen = forecast_harm(now, now->order.target, in_fire);
    /* The fire that is silenced is the product of two estimates. */
    const double least = LEAST_SHARE_OF_BEST * (in_fire ? LEAST_SHARE_OF_BEST : 1);
    bool has_rival = false;
    for (fray_stack_id id = 0; id < now->view.stack_count; id++) {
        if (!is_rival(now, id))
            continue;
        has_rival = true;
        if (chosen + NEGLIGIBLE_SHARE * cost_of(now->self) <
            least * forecast_harm(now, id, in_fire))
            return false;
    }
    return has_rival;
}

static bool firing_claim_holds(const position *now, fray_reason reason)
{
    const fray_stack_id target = now->order.target;
    const fray_stack_view *aimed_at = &now->view.stacks[target];
    const fray_device device = now->self->banks[now->order.bank].weapon->device;
    bool has_rival = false;
    bool rival_is_chased = false;
    bool is_nearest = true;
    for (fray_stack_id id = 0; id < now->view.stack_count; id++) {
        const fray_stack_view *other = &now->view.stacks[id];
        has_rival |= is_rival(now, id);
        rival_is_chased |= is_rival(now, id) && salvo_at(now, id);
        is_nearest &=
            !is_enemy(now, id) || other->in_stasis ||
            fray_distance(now->self->at, other->at) >= fray_distance(now->self->at, aimed_at->at);
    }
    double finish_chance = 0;
    switch (reason) {
    case FRAY_REASON_ONLY_TARGET:
        return now->targets_this_turn == 1U << target;
    case FRAY_REASON_ONLY_IN_RANGE:
        return !has_rival;
    case FRAY_REASON_BEST_TRADE:
    case FRAY_REASON_GREATEST_THREAT:
        return is_the_best_target(now, reason == FRAY_REASON_GREATEST_THREAT);
    case FRAY_REASON_FINISH_OFF:
        forecast_for(now, aim_of(now, now->id, now->order.bank, target), &finish_chance);
        return finish_chance >= 0.5;
    case FRAY_REASON_AVOID_OVERKILL:
        return rival_is_chased;
    case FRAY_REASON_PROTECT_COLONY:
        return is_colony(now, 0) && !is_enemy(now, 0) && can_hurt(now, target, 0, true);
    case FRAY_REASON_STRIKE_COLONY:
        return is_colony(now, target) && can_hurt(now, now->id, target, true);
    case FRAY_REASON_DISABLE:
        return device == FRAY_DEVICE_STASIS || device == FRAY_DEVICE_DISSIPATOR ||
               device == FRAY_DEVICE_NULLIFIER;
    case FRAY_REASON_KEEP_AWAY:
        return device == FRAY_DEVICE_REPULSOR;
    case FRAY_REASON_OBJECTIVE:
        return is_the_objectives(now, target);
    case FRAY_REASON_NEAREST:
        return is_nearest;
    case FRAY_REASON_FOCUS_FIRE:
        return hull_of(aimed_at) < aimed_at->start * (double)(aimed_at->is_colony
                                                                  ? aimed_at->base->hit_points
                                                                  : aimed_at->design->hit_points);
    default:
        return reason == FRAY_REASON_IN_RANGE;
    }
}

/* The enemies that could shoot at the acting stack next turn, if it stood on a square. */
static uint32_t threats_at(const position *now, fray_square at, bool or_device)
{
    fray_battle moved;
    fray_battle_copy(&moved, now->battle);
    moved.occupied ^= set_of_square(moved.stacks[now->id].at) ^ set_of_square(square_from(at));
    moved.stacks[now->id].at = square_from(at);
    uint32_t found = 0;
    for (fray_stack_id id = 0; id < now->view.stack_count; id++) {
        fray_squares moves;
        fray_squares shots;
        fray_battle_threat(&moved, id, &moves, &shots);
        if (is_enemy(now, id) && !now->view.stacks[id].in_stasis && shots.at[at.x][at.y] &&
            can_hurt(now, id, now->id, or_device))
            found |= 1U << id;
    }
    return found;
}

static int32_t squares_gained_on(const position *now, fray_stack_id id)
{
    const fray_square other = now->view.stacks[id].at;
    return fray_distance(now->self->at, other) - fray_distance(now->order.to, other);
}

static bool closes_on_an_enemy(const position *now, bool from_out_of_range)
{
    for (fray_stack_id id = 0; id < now->view.stack_count; id++)
        for (int32_t index = 0; index < now->self->bank_count; index++)
            if (is_enemy(now, id) && squares_gained_on(now, id) > 0 &&
                (!from_out_of_range || now->self->banks[index].range <
                                           fray_distance(now->self->at, now->view.stacks[id].at)) &&
                can_hurt(now, now->id, id, true))
                return true;
    return false;
}

static bool runs_from_a_salvo(const position *now)
{
    for (const fray_salvo_view *each = now->view.salvos;
         each < now->view.salvos + now->view.salvo_count; each++)
        if (each->target == now->id &&
            hypot(each->at.x - now->order.to.x, each->at.y - now->order.to.y) >
                hypot(each->at.x - now->self->at.x, each->at.y - now->self->at.y))
            return true;
    return false;
}

static bool can_fire_after_the_move(const position *now)
{
    fray_aim request = {now->id, now->order.to, 0, 0};
    for (request.bank = 0; request.bank < now->self->bank_count; request.bank++)
        for (request.target = 0; request.target < now->view.stack_count; request.target++)
            if (fray_battle_check_aim(now->battle, &request) == FRAY_OK)
                return true;
    return false;
}

/* The enemy's hull less its own side's that a blast would reach from a square. */
static double hull_caught(const position *now, int32_t index, fray_square from)
{
    uint32_t victims = 0;
    for (fray_stack_id id = 0; id < now->view.stack_count; id++)
        victims |= fray_battle_victims(now->battle, &(fray_aim){now->id, from, index, id});
    double hull = 0;
    for (fray_stack_id id = 0; id < now->view.stack_count; id++)
        if (victims >> id & 1)
            hull += (is_enemy(now, id) ? 1 : -1) * hull_of(&now->view.stacks[id]);
    return hull;
}

static bool catches_the_most(const position *now)
{
    fray_order orders[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(now->battle, orders);
    for (int32_t index = 0; index < now->self->bank_count; index++) {
        const double chosen = hull_caught(now, index, now->order.to);
        bool most =
            fray_device_traits_of(now->self->banks[index].weapon->device)->blast && chosen > 0;
        for (const fray_order *other = orders; most && other < orders + count; other++)
            most = other->type != now->order.type ||
                   hull_caught(now, index, other->to) < chosen + 1e-6;
        if (most)
            return true;
    }
    return false;
}

static bool move_claim_holds(const position *now, const fray_decision *made)
{
    const fray_square to = now->order.to;
    const fray_gain *gain = &made->gain;
    int32_t gained_on_friends = 0;
    uint32_t enemies = 0;
    for (fray_stack_id id = 0; id < now->view.stack_count; id++) {
        if (is_enemy(now, id))
            enemies |= 1U << id;
        else if (id != now->id && !is_colony(now, id) &&
                 now->view.stacks[id].presence == FRAY_ON_BOARD)
            gained_on_friends += squares_gained_on(now, id);
    }
    switch (made->reason) {
    case FRAY_REASON_BEST_SQUARE:
        return can_fire_after_the_move(now) &&
               (gain->measure != FRAY_MEASURE_EXCHANGE ||
                gain->chosen - gain->chosen_risk > gain->next_best - gain->next_best_risk);
    case FRAY_REASON_CLOSE_IN:
    case FRAY_REASON_SHORTEN_RANGE:
        return closes_on_an_enemy(now, made->reason == FRAY_REASON_CLOSE_IN);
    case FRAY_REASON_FIRST_STRIKE:
        return !threats_at(now, to, false) && some_enemy_can_hurt(now, now->id, true);
    case FRAY_REASON_KITE:
        return threats_at(now, now->self->at, true) && !threats_at(now, to, false);
    case FRAY_REASON_LESS_FIRE:
        return threats_at(now, now->self->at, true) &&
               (gain->measure != FRAY_MEASURE_EXCHANGE || gain->chosen_risk < gain->next_best_risk);
    case FRAY_REASON_DODGE:
        return runs_from_a_salvo(now);
    case FRAY_REASON_GUARD:
        return is_colony(now, 0) && !is_enemy(now, 0) && some_enemy_can_hurt(now, 0, true) &&
               (squares_gained_on(now, 0) > 0 || fray_distance(to, now->view.stacks[0].at) <= 2);
    case FRAY_REASON_TAKE_COVER:
        return !targets_in_reach(now, true);
    case FRAY_REASON_DRAW_OUT:
        return threats_at(now, to, true) && threats_at(now, to, false) != enemies;
    case FRAY_REASON_ESCAPE:
        return now->view.objective.type == FRAY_OBJECTIVE_ESCAPE &&
               is_the_objectives(now, now->id) &&
               (now->self->side == FRAY_ATTACKER ? to.x > now->self->at.x : to.x < now->self->at.x);
    case FRAY_REASON_MOST_VICTIMS:
        return catches_the_most(now);
    case FRAY_REASON_REGROUP:
        return gained_on_friends > 0;
    default:
        return made->reason == FRAY_REASON_NEW_POSITION;
    }
}

static bool retreat_claim_holds(const position *now, fray_reason reason)
{
    fray_prospects chance;
    fray_battle_chance(now->battle, &chance);
    const double wins =
        now->self->side == FRAY_ATTACKER ? chance.attacker_win : chance.defender_win;
    const bool in_danger = some_enemy_can_hurt(now, now->id, true) || salvo_at(now, now->id);
    bool can_do_harm = false;
    bool faces_dissipator = false;
    for (fray_stack_id id = 0; id < now->view.stack_count; id++) {
        const fray_stack_view *other = &now->view.stacks[id];
        can_do_harm |= is_enemy(now, id) && can_hurt(now, now->id, id, false);
        for (int32_t index = 0; index < other->bank_count && is_enemy(now, id); index++)
            faces_dissipator |= other->banks[index].weapon->device == FRAY_DEVICE_DISSIPATOR;
    }
    switch (reason) {
    case FRAY_REASON_SALVO_INBOUND:
        return salvo_at(now, now->id);
    case FRAY_REASON_CANNOT_HURT:
        return !can_do_harm;
    case FRAY_REASON_OUTGUNNED:
        return in_danger && wins < 0.1;
    case FRAY_REASON_LOSING:
        return in_danger && wins < 0.3;
    case FRAY_REASON_STALEMATE:
        return now->self->side == FRAY_ATTACKER && wins < 0.5;
    case FRAY_REASON_BASES_SUFFICE:
        return is_colony(now, 0) && !is_enemy(now, 0) && now->view.stacks[0].condition.count > 0 &&
               !some_enemy_can_hurt(now, 0, false);
    case FRAY_REASON_LAST_CHANCE:
        return faces_dissipator;
    case FRAY_REASON_DENY_OBJECTIVE:
        return now->view.objective.type == FRAY_OBJECTIVE_DESTROY &&
               is_the_objectives(now, now->id);
    case FRAY_REASON_SAVE_SHIPS:
        return in_danger;
    default:
        return reason == FRAY_REASON_NOTHING_TO_GAIN;
    }
}

static bool claim_holds(const position *now, const fray_decision *made)
{
    if (made->reason == FRAY_REASON_BEST_PROSPECTS)
        return made->gain.measure == FRAY_MEASURE_WIN_CHANCE &&
               made->gain.chosen >= made->gain.next_best;
    if (made->order.type == FRAY_ORDER_END)
        return made->reason == FRAY_REASON_NONE;
    if (made->order.type == FRAY_ORDER_FIRE)
        return firing_claim_holds(now, made->reason);
    return made->order.type == FRAY_ORDER_RETREAT ? retreat_claim_holds(now, made->reason)
                                                  : move_claim_holds(now, made);
}

static void check_decision(position *now, const fray_decision *made, uint64_t seed)
{
    char text[FRAY_MESSAGE_SIZE];
    fray_decision_describe(made, &now->view, text, sizeof text);
    now->order = made->order;
    REQUIRE(claim_holds(now, made), "seed %" PRIu64 ", round %d, stack %d, %s: \"%s\" is untrue",
            seed, now->view.round, now->id, fray_order_type_name(made->order.type), text);
    REQUIRE(made->order.type == FRAY_ORDER_END || made->gain.measure != FRAY_MEASURE_NONE,
            "seed %" PRIu64 ": \"%s\" has no figures", seed, text);
    REQUIRE(!made->gain.has_next_best ||
                fray_battle_check(now->battle, &made->gain.next_best_order) == FRAY_OK,
            "seed %" PRIu64 ": \"%s\" compares with an illegal order", seed, text);
}

/* Any legal order, for which a player names any reason. */
static fray_decision wild_decision(const fray_battle *battle, dice *source)
{
    fray_order legal[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(battle, legal);
    fray_decision made = {.order = legal[dice_below(source, count)]};
    made.reason = (fray_reason)dice_below(source, FRAY_REASON_MOST_VICTIMS + 1);
    explain_decision(battle, &made);
    return made;
}

static void check_battle(fray_ai *ai, uint64_t seed)
{
    draw_arbitrary_scenario(fight.scenario, (fray_preset)(seed % 3), seed);
    fight.rules->max_rounds = LATEST_ROUND;
    fray_setup *setup = fray_setup_create(fight.scenario, NULL);
    fray_battle *battle = fray_battle_create(setup, seed, NULL);
    dice source = dice_seeded(seed);
    position now = {.battle = battle};
    for (int32_t turn = -1; battle->phase == FRAY_PHASE_FIGHTING;) {
        fray_battle_view(battle, &now.view);
        now.id = now.view.acting;
        now.self = &now.view.stacks[now.id];
        now.targets_this_turn =
            (turn == battle->turns ? now.targets_this_turn : 0) | targets_in_reach(&now, false);
        turn = battle->turns;
        const fray_decision wild = wild_decision(battle, &source);
        check_decision(&now, &wild, seed);
        const fray_decision made = fray_ai_decide(ai, battle);
        check_decision(&now, &made, seed);
        REQUIRE(fray_battle_apply(battle, &made.order, NULL) == FRAY_OK, "an illegal order");
    }
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
}

START_TEST(every_players_reasons_are_true_and_have_figures)
{
    static const fray_player players[] = {FRAY_PLAYER_CADET, FRAY_PLAYER_CAPTAIN,
                                          FRAY_PLAYER_COMMODORE, FRAY_PLAYER_ADMIRAL};
    for (uint64_t seed = 0; seed < (uint64_t)trials(24); seed++) {
        fray_ai *ai = fray_ai_create(players[seed % COUNT_OF(players)]);
        fray_ai_set_effort(ai, 0.01);
        check_battle(ai, seed);
        fray_ai_destroy(ai);
    }
}
END_TEST

void add_reason_claim_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "claims", every_players_reasons_are_true_and_have_figures);
}
