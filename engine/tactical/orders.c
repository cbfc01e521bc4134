/* The one way into the rules: an order is checked in full, and only then carried out. */
#include "core/text.h"
#include "tactical/devices.h"
#include "tactical/rules.h"

fray_status check_target(const fray_battle *battle, fray_stack_id shooter, int32_t index,
                         fray_stack_id target)
{
    if (index < 0 || index >= spec_of(battle, shooter)->bank_count)
        return FRAY_NO_SUCH_BANK;
    if (target < 0 || target >= battle->setup->stack_count || !is_present(battle, target))
        return FRAY_NO_SUCH_TARGET;
    if (spec_of(battle, target)->side == spec_of(battle, shooter)->side)
        return FRAY_FRIENDLY_TARGET;
    if (is_frozen(battle, target))
        return FRAY_TARGET_IN_STASIS;
    const bank *weapon = bank_of(battle, shooter, index);
    const stack *aimed_at = &battle->stacks[target];
    if (!(weapon->targets & bit_of(target)))
        return FRAY_WRONG_TARGET;
    if (weapon->kind == BANK_DEVICE && (aimed_at->condition.count == 0 ||
                                        (aimed_at->cloaked && !weapon->traits->works_on_cloaked)))
        return FRAY_WRONG_TARGET;
    return FRAY_OK;
}

fray_status check_aim(const fray_battle *battle, const aim *firing)
{
    const fray_status status = check_target(battle, firing->shooter, firing->bank, firing->target);
    if (status != FRAY_OK)
        return status;
    const stack *shooter = &battle->stacks[firing->shooter];
    const bank *weapon = bank_of(battle, firing->shooter, firing->bank);
    if (!(shooter->loaded & bit_of(firing->bank)))
        return FRAY_BANK_EMPTY;
    if (!(shooter->unspent & bit_of(firing->bank)))
        return FRAY_BANK_SPENT;
    if (shooter->cooling & bit_of(firing->bank))
        return FRAY_BANK_COOLING;
    if (distance_between(firing->from, battle->stacks[firing->target].at) > weapon->range)
        return FRAY_OUT_OF_RANGE;
    if (weapon->kind == BANK_SALVO && battle->salvo_count == FRAY_MAX_SALVOS)
        return FRAY_TOO_MANY_SALVOS;
    return weapon->traits->takes_a_move ? check_move_left(battle, firing->shooter, firing->from)
                                        : FRAY_OK;
}

fray_status check_retreat(const fray_battle *battle, fray_stack_id id)
{
    const stack_spec *spec = spec_of(battle, id);
    if (spec->is_colony || spec->monster || battle->stacks[id].levels.maneuverability == 0)
        return FRAY_IMMOBILE;
    if (battle->round < battle->setup->retreat_from_round[spec->side])
        return FRAY_RETREAT_BARRED;
    return FRAY_OK;
}

static fray_status check_destination(const fray_battle *battle, fray_square to)
{
    if (!on_board(to))
        return FRAY_OUT_OF_BOUNDS;
    return includes(battle->occupied, square_from(to)) ? FRAY_SQUARE_TAKEN : FRAY_OK;
}

fray_status check_move(const fray_battle *battle, fray_square to, route *way)
{
    const fray_status status = check_destination(battle, to);
    if (status != FRAY_OK)
        return status;
    const stack *mover = &battle->stacks[battle->acting];
    const square_set open = open_squares(battle, battle->acting);
    if (!includes(open, square_from(to)))
        return FRAY_REPULSED;
    return find_route(mover->at, square_from(to), open, mover->moves, way) ? FRAY_OK
                                                                           : FRAY_OUT_OF_REACH;
}

static fray_status check_teleport(const fray_battle *battle, fray_square to)
{
    if (!has_device(spec_of(battle, battle->acting), FRAY_DEVICE_TELEPORTER))
        return FRAY_NO_TELEPORTER;
    if (!can_teleport(battle, battle->acting))
        return FRAY_INTERDICTED;
    if (!battle->stacks[battle->acting].teleport_ready)
        return FRAY_TELEPORT_SPENT;
    return check_destination(battle, to);
}

static fray_status check_bombardment(const fray_order *order)
{
    if (order->type == FRAY_ORDER_END)
        return FRAY_OK;
    if (order->type != FRAY_ORDER_BOMBARD)
        return FRAY_WRONG_PHASE;
    return order->leave_population >= 0 ? FRAY_OK : FRAY_INVALID;
}

/* Fills `way` for a move. */
static fray_status check_order(const fray_battle *battle, const fray_order *order, route *way)
{
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return battle->phase == FRAY_PHASE_OVER ? FRAY_WRONG_PHASE : check_bombardment(order);
    switch (order->type) {
    case FRAY_ORDER_END:
        return FRAY_OK;
    case FRAY_ORDER_MOVE:
        return check_move(battle, order->to, way);
    case FRAY_ORDER_TELEPORT:
        return check_teleport(battle, order->to);
    case FRAY_ORDER_FIRE: {
        const aim firing = aim_from_here(battle, battle->acting, order->bank, order->target);
        return check_aim(battle, &firing);
    }
    case FRAY_ORDER_RETREAT:
        return check_retreat(battle, battle->acting);
    case FRAY_ORDER_BOMBARD:
        return FRAY_WRONG_PHASE;
    case FRAY_ORDER_FORFEIT:
        return order->forfeit != FRAY_FORFEIT_NONE && fray_forfeit_name(order->forfeit)
                   ? FRAY_OK
                   : FRAY_INVALID;
    }
    return FRAY_INVALID;
}

fray_status fray_battle_check(const fray_battle *battle, const fray_order *order)
{
    route way;
    return check_order(battle, order, &way);
}

static void spend_bank(fray_battle *battle, const aim *firing)
{
    const stack_spec *spec = spec_of(battle, firing->shooter);
    const bank *weapon = &spec->banks[firing->bank];
    stack *shooter = &battle->stacks[firing->shooter];
    /* Bases launch one kind of missile or the other. */
    shooter->unspent &= spec->is_colony ? 0 : ~bit_of(firing->bank);
    if (weapon->ammunition != FRAY_UNLIMITED && --shooter->ammunition[firing->bank] == 0)
        shooter->loaded &= ~bit_of(firing->bank);
    if (weapon->cooldown > 1) {
        shooter->cooldown[firing->bank] = (int8_t)weapon->cooldown;
        shooter->cooling |= bit_of(firing->bank);
    }
    battle->has_fired[spec->side] = true;
    battle->turn.last_target = firing->target;
    battle->turn.fired_at_colony |= spec_of(battle, firing->target)->is_colony;
    battle->turn.moved_since_firing = false;
}

static void fire(fray_battle *battle, const fray_order *order, fray_events *events)
{
    const fray_stack_id id = battle->acting;
    const aim firing = aim_from_here(battle, id, order->bank, order->target);
    spend_bank(battle, &firing);
    if (battle->stacks[id].cloaked) {
        battle->stacks[id].cloaked = false;
        refresh_rank(battle, id);
        add_event(battle, events, FRAY_EVENT_UNCLOAK, id);
    }
    const bank_kind kind = bank_of(battle, id, order->bank)->kind;
    if (kind == BANK_SALVO)
        launch_salvo(battle, &firing, events);
    else if (kind == BANK_DEVICE)
        fire_device(battle, &firing, events);
    else
        fire_volley(battle, &firing, FRAY_CAUSE_ORDER, events);
}

static void retreat(fray_battle *battle, fray_events *events)
{
    const fray_stack_id id = battle->acting;
    if (battle->setup->rules.delayed_retreat) {
        battle->stacks[id].retreating = true;
        add_event(battle, events, FRAY_EVENT_RETREATING, id);
    } else {
        withdraw(battle, id, FRAY_CAUSE_ORDER, events);
    }
}

fray_status fray_battle_apply(fray_battle *battle, const fray_order *order, fray_events *events)
{
    route way;
    way.length = 0;
    const fray_status status = check_order(battle, order, &way);
    if (status != FRAY_OK)
        return status;
    if (battle->phase == FRAY_PHASE_BOMBARDMENT) {
        if (order->type == FRAY_ORDER_BOMBARD)
            bombard(battle, order->leave_population, events);
        battle->phase = FRAY_PHASE_OVER;
        return FRAY_OK;
    }

    const fray_stack_id id = battle->acting;
    battle->turn.moved_since_firing = true;
    if (order->type == FRAY_ORDER_MOVE)
        move_along(battle, id, &way, events);
    else if (order->type == FRAY_ORDER_TELEPORT)
        teleport(battle, id, square_from(order->to), events);
    else if (order->type == FRAY_ORDER_FIRE)
        fire(battle, order, events);
    else if (order->type == FRAY_ORDER_RETREAT)
        retreat(battle, events);
    else if (order->type == FRAY_ORDER_FORFEIT)
        battle->forfeit = order->forfeit;

    verdict reached;
    if ((order->type == FRAY_ORDER_FORFEIT && judge_forfeit(battle, &reached)) ||
        (has_objective(battle) && judge_objective(battle, false, &reached))) {
        battle->stacks[id].moves = 0;
        end_fighting(battle, reached, events);
    } else if (order->type == FRAY_ORDER_END || order->type == FRAY_ORDER_RETREAT ||
               !is_present(battle, id)) {
        end_turn(battle, events);
        next_turn(battle, events);
    }
    return FRAY_OK;
}

static int32_t add_if_legal(const fray_battle *battle, fray_order order, fray_order *orders,
                            int32_t count)
{
    if (fray_battle_check(battle, &order) == FRAY_OK)
        orders[count++] = order;
    return count;
}

int32_t fray_battle_legal_orders(const fray_battle *battle, fray_order orders[FRAY_MAX_ORDERS])
{
    int32_t count = 0;
    if (battle->phase == FRAY_PHASE_FIGHTING) {
        const fray_stack_id id = battle->acting;
        const stack *acting = &battle->stacks[id];
        square_set walks = squares_in_reach(acting->at, open_squares(battle, id), acting->moves);
        for (walks &= ~set_of_square(acting->at); walks;)
            orders[count++] =
                (fray_order){.type = FRAY_ORDER_MOVE, .to = coordinates_of(take_square(&walks))};
        for (square_set jumps = acting->teleport_ready ? ALL_SQUARES & ~battle->occupied : 0;
             jumps;)
            orders[count++] = (fray_order){.type = FRAY_ORDER_TELEPORT,
                                           .to = coordinates_of(take_square(&jumps))};
        for (int32_t index = 0; index < spec_of(battle, id)->bank_count; index++) {
            for (stack_set enemies = active_enemies(battle, id); enemies;) {
                const fray_order order = {
                    .type = FRAY_ORDER_FIRE, .bank = index, .target = take_bit(&enemies)};
                count = add_if_legal(battle, order, orders, count);
            }
        }
    }
    fray_order bombard_order = fray_battle_bombard_order(battle);
    bombard_order.type = FRAY_ORDER_BOMBARD;
    count = add_if_legal(battle, bombard_order, orders, count);
    count = add_if_legal(battle, (fray_order){.type = FRAY_ORDER_RETREAT}, orders, count);
    return add_if_legal(battle, (fray_order){.type = FRAY_ORDER_END}, orders, count);
}

fray_order fray_battle_bombard_order(const fray_battle *battle)
{
    const fray_fleet *fleet = &battle->setup->scenario->tactical.fleets[FRAY_ATTACKER];
    return (fray_order){
        .type = fleet->bombard ? FRAY_ORDER_BOMBARD : FRAY_ORDER_END,
        .leave_population = fleet->leave_population,
    };
}

bool fray_orders_equal(const fray_order *one, const fray_order *other)
{
    return one->type == other->type && one->to.x == other->to.x && one->to.y == other->to.y &&
           one->bank == other->bank && one->target == other->target &&
           one->leave_population == other->leave_population && one->forfeit == other->forfeit;
}

const char *fray_order_type_name(fray_order_type type)
{
    static const char *const names[] = {"end",     "move",    "teleport", "fire",
                                        "retreat", "bombard", "forfeit"};
    return NAME_IN(names, type);
}
