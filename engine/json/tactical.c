#include "json/tactical.h"

#include "core/numbers.h"

CHOICE_NAMES(order_names, fray_order_type, fray_order_type_name)
CHOICE_NAMES(forfeit_names, fray_forfeit, fray_forfeit_name)
CHOICE_NAMES(event_names, fray_event_type, fray_event_type_name)
CHOICE_NAMES(cause_names, fray_cause, fray_cause_name)
CHOICE_NAMES(evasion_names, fray_evasion, fray_evasion_name)
CHOICE_NAMES(winner_names, fray_winner, fray_winner_name)
CHOICE_NAMES(ending_names, fray_ending, fray_ending_name)
CHOICE_NAMES(phase_names, fray_phase, fray_phase_name)
CHOICE_NAMES(presence_names, fray_presence, fray_presence_name)

/* A bound far above any rating, range or count of turns, and far from overflow. */
enum { LARGEST_LEVEL = 1000000 };

// clang-format off
#define STACK_ID(record, path) PLAIN_PROPERTY(#path, record, path, 0, FRAY_MAX_STACKS - 1)
#define BANK_NUMBER(record) PLAIN_PROPERTY("bank", record, bank, 0, FRAY_MAX_BANKS - 1)
#define AMOUNT(record, path) COUNT_PROPERTY(record, path, LARGEST_AMOUNT)
#define LEVEL(record, within, name) \
    PLAIN_PROPERTY(#name, record, within name, -LARGEST_LEVEL, LARGEST_LEVEL)

/* A stack's view holds these properties among its own keys, and an event in objects of their own. */
#define CONDITION_PROPERTIES(record, within) \
    PLAIN_PROPERTY("count", record, within count, 0, FRAY_MAX_SHIPS), \
    PLAIN_PROPERTY("hull", record, within hull, 0, FRAY_MAX_HIT_POINTS), \
    PLAIN_PROPERTY("max_hull", record, within max_hull, 0, FRAY_MAX_HIT_POINTS), \
    PLAIN_PROPERTY("population", record, within population, 0, FRAY_MAX_POPULATION), \
    PLAIN_PROPERTY("factories", record, within factories, 0, FRAY_MAX_POPULATION)
#define LEVEL_PROPERTIES(record, within) \
    LEVEL(record, within, attack), LEVEL(record, within, beam_defense), \
    LEVEL(record, within, missile_defense), LEVEL(record, within, bomb_defense), \
    LEVEL(record, within, shield), LEVEL(record, within, maneuverability), \
    LEVEL(record, within, initiative), LEVEL(record, within, combat_speed)
// clang-format on

#define HAS(index) ((property_set)1 << (index))

enum { ORDER_TYPE, ORDER_TO, ORDER_BANK, ORDER_TARGET, ORDER_LEAVE, ORDER_CAUSE };

static const property order_properties[] = {
    [ORDER_TYPE] = CHOICE_PROPERTY("cmd", fray_order, type, order_names),
    [ORDER_TO] = SHAPED_PROPERTY(TUPLE, "to", fray_order, to, square_properties),
    [ORDER_BANK] = BANK_NUMBER(fray_order),
    [ORDER_TARGET] = STACK_ID(fray_order, target),
    [ORDER_LEAVE] = COUNT_PROPERTY(fray_order, leave_population, INT32_MAX),
    [ORDER_CAUSE] = CHOICE_PROPERTY("cause", fray_order, forfeit, forfeit_names),
    END_OF_PROPERTIES,
};

static const property_set properties_of_order[] = {
    [FRAY_ORDER_END] = 0,
    [FRAY_ORDER_MOVE] = HAS(ORDER_TO),
    [FRAY_ORDER_TELEPORT] = HAS(ORDER_TO),
    [FRAY_ORDER_FIRE] = HAS(ORDER_BANK) | HAS(ORDER_TARGET),
    [FRAY_ORDER_RETREAT] = 0,
    [FRAY_ORDER_BOMBARD] = HAS(ORDER_LEAVE),
    [FRAY_ORDER_FORFEIT] = HAS(ORDER_CAUSE),
};

json_t *order_json(const fray_order *order)
{
    return with_properties(json_object(), order_properties,
                           HAS(ORDER_TYPE) | properties_of_order[order->type], order);
}

fray_status order_from_json(const json_t *object, fray_order *order, fray_error *error)
{
    *order = (fray_order){.type = FRAY_ORDER_END};
    if (read_properties(order_properties, HAS(ORDER_TYPE), object, order, error) != FRAY_OK)
        return FRAY_INVALID;
    return read_properties(order_properties, properties_of_order[order->type], object, order,
                           error);
}

static const property point_properties[] = {
    PLAIN_PROPERTY("x", fray_point, x, -1, FRAY_COLUMNS),
    PLAIN_PROPERTY("y", fray_point, y, -1, FRAY_ROWS),
    END_OF_PROPERTIES,
};

static const property volley_properties[] = {
    TOTAL_PROPERTY(fray_volley, shots),
    TOTAL_PROPERTY(fray_volley, hits),
    COUNT_PROPERTY(fray_volley, hit_percent, 100),
    AMOUNT(fray_volley, shield),
    AMOUNT(fray_volley, absorbed),
    AMOUNT(fray_volley, damage),
    COUNT_PROPERTY(fray_volley, kills, FRAY_MAX_SHIPS),
    COUNT_PROPERTY(fray_volley, population, FRAY_MAX_POPULATION),
    COUNT_PROPERTY(fray_volley, factories, FRAY_MAX_POPULATION),
    END_OF_PROPERTIES,
};

static const property condition_properties[] = {CONDITION_PROPERTIES(fray_condition, ),
                                                END_OF_PROPERTIES};
static const property level_properties[] = {LEVEL_PROPERTIES(fray_levels, ), END_OF_PROPERTIES};

// clang-format off
enum {
    TYPE, ROUND, STACK, BANK, TARGET, CAUSE, EVASION, FROM, TO, SALVO, MISSILES, SALVO_FROM,
    SALVO_TO, VOLLEY, AFTER, LOSS, REPAIRED, SHIPS, WINNER, ENDED, REPAIR_LOST,
};
// clang-format on

static const property event_properties[] = {
    [TYPE] = CHOICE_PROPERTY("type", fray_event, type, event_names),
    [ROUND] = COUNT_PROPERTY(fray_event, round, FRAY_MAX_ROUNDS),
    [STACK] = STACK_ID(fray_event, stack),
    [BANK] = BANK_NUMBER(fray_event),
    [TARGET] = STACK_ID(fray_event, target),
    [CAUSE] = CHOICE_PROPERTY("cause", fray_event, cause, cause_names),
    [EVASION] = CHOICE_PROPERTY("evasion", fray_event, evasion, evasion_names),
    [FROM] = SHAPED_PROPERTY(TUPLE, "from", fray_event, from, square_properties),
    [TO] = SHAPED_PROPERTY(TUPLE, "to", fray_event, to, square_properties),
    [SALVO] = COUNT_PROPERTY(fray_event, salvo, LARGEST_LEVEL),
    [MISSILES] = COUNT_PROPERTY(fray_event, missiles, FRAY_MAX_SHOTS_A_ROUND),
    [SALVO_FROM] = SHAPED_PROPERTY(TUPLE, "salvo_from", fray_event, salvo_from, point_properties),
    [SALVO_TO] = SHAPED_PROPERTY(TUPLE, "salvo_to", fray_event, salvo_to, point_properties),
    [VOLLEY] = SHAPED_PROPERTY(OBJECT, "volley", fray_event, volley, volley_properties),
    [AFTER] = SHAPED_PROPERTY(OBJECT, "after", fray_event, after, condition_properties),
    [LOSS] = SHAPED_PROPERTY(OBJECT, "loss", fray_event, loss, level_properties),
    [REPAIRED] = AMOUNT(fray_event, repaired),
    [SHIPS] = COUNT_PROPERTY(fray_event, ships, FRAY_MAX_SHIPS),
    [WINNER] = CHOICE_PROPERTY("winner", fray_event, winner, winner_names),
    [ENDED] = CHOICE_PROPERTY("ended", fray_event, ended, ending_names),
    [REPAIR_LOST] = COUNT_PROPERTY(fray_event, repair_lost, 100),
    END_OF_PROPERTIES,
};

enum {
    EVERY_EVENT = HAS(TYPE) | HAS(ROUND),
    MOVING = HAS(STACK) | HAS(FROM) | HAS(TO),
    AIMED = HAS(STACK) | HAS(BANK) | HAS(TARGET),
    FLYING = AIMED | HAS(SALVO) | HAS(MISSILES) | HAS(SALVO_TO),
    HURTING = HAS(VOLLEY) | HAS(AFTER),
};

static const property_set properties_of_event[] = {
    [FRAY_EVENT_ROUND] = 0,
    [FRAY_EVENT_TURN] = HAS(STACK),
    [FRAY_EVENT_STEP] = MOVING,
    [FRAY_EVENT_TELEPORT] = MOVING,
    [FRAY_EVENT_PUSH] = MOVING | HAS(TARGET),
    [FRAY_EVENT_VOLLEY] = AIMED | HAS(CAUSE) | HAS(EVASION) | HURTING,
    [FRAY_EVENT_LAUNCH] = FLYING,
    [FRAY_EVENT_FLIGHT] = FLYING | HAS(CAUSE) | HAS(SALVO_FROM),
    [FRAY_EVENT_STRIKE] = FLYING | HAS(EVASION) | HURTING,
    [FRAY_EVENT_SALVO_LOST] = FLYING | HAS(CAUSE),
    [FRAY_EVENT_DEVICE] = AIMED | HAS(EVASION),
    [FRAY_EVENT_HARM] = AIMED | HURTING,
    [FRAY_EVENT_IMPAIR] = AIMED | HAS(LOSS) | HAS(REPAIR_LOST),
    [FRAY_EVENT_FREEZE] = AIMED,
    [FRAY_EVENT_THAW] = HAS(STACK),
    [FRAY_EVENT_CLOAK] = HAS(STACK),
    [FRAY_EVENT_UNCLOAK] = HAS(STACK),
    [FRAY_EVENT_REPAIR] = HAS(STACK) | HAS(REPAIRED) | HAS(AFTER),
    [FRAY_EVENT_DESTROYED] = HAS(STACK) | HAS(FROM),
    [FRAY_EVENT_RETREATING] = HAS(STACK),
    [FRAY_EVENT_RETREAT] = HAS(STACK) | HAS(CAUSE) | HAS(FROM) | HAS(SHIPS),
    [FRAY_EVENT_ASTEROID_GONE] = HAS(FROM),
    [FRAY_EVENT_END] = HAS(WINNER) | HAS(ENDED),
    [FRAY_EVENT_RETURN] = HAS(STACK) | HAS(SHIPS),
    [FRAY_EVENT_ARRIVE] = HAS(STACK) | HAS(TO) | HAS(AFTER),
    [FRAY_EVENT_SPLIT] = MOVING | HAS(TARGET) | HAS(AFTER),
};
_Static_assert(COUNT_OF(properties_of_event) == FRAY_EVENT_SPLIT + 1, "every type has its keys");

/* A battle that uses nothing new gives the events of 0.1.0, so later keys are left out at 0. */
static property_set keys_to_write(const fray_event *event)
{
    const property_set keys = EVERY_EVENT | properties_of_event[event->type];
    return event->repair_lost > 0 ? keys : keys & ~HAS(REPAIR_LOST);
}

json_t *with_events(json_t *list, const fray_event *events, size_t count)
{
    for (const fray_event *event = events; event < events + count; event++)
        list = json_with_item(
            list, with_properties(json_object(), event_properties, keys_to_write(event), event));
    return list;
}

static fray_status check_stack(const fray_view *view, fray_stack_id id, fray_error *error)
{
    return id < view->stack_count ? FRAY_OK
                                  : error_invalid(error, "", "this battle has no stack %d", id);
}

/* The stack, bank and target may each be -1 for none, but a bank always comes with its stack. */
static fray_status check_aim(const fray_view *view, fray_stack_id stack, int32_t bank,
                             fray_stack_id target, fray_error *error)
{
    if (check_stack(view, max_int(stack, target), error) != FRAY_OK)
        return FRAY_INVALID;
    if (bank >= 0 && bank >= view->stacks[stack].bank_count)
        return error_invalid(error, "", "stack %d has no bank %d", stack, bank);
    return FRAY_OK;
}

fray_status event_from_json(const json_t *object, const fray_view *view, fray_event *event,
                            fray_error *error)
{
    *event = (fray_event){.stack = FRAY_NO_STACK, .target = FRAY_NO_STACK, .bank = -1, .salvo = -1};
    if (read_properties(event_properties, HAS(TYPE), object, event, error) != FRAY_OK)
        return FRAY_INVALID;
    /* An event cannot be shown without its stacks and squares. Any other key may be one that the
     * release which stored it did not have. */
    const property_set keys = EVERY_EVENT | properties_of_event[event->type];
    const property_set needed = keys & (AIMED | MOVING);
    if (read_properties(event_properties, needed, object, event, error) != FRAY_OK ||
        read_given(event_properties, keys & ~needed, object, event, error) != FRAY_OK)
        return FRAY_INVALID;
    return check_aim(view, event->stack, event->bank, event->target, error);
}

static const property bank_properties[] = {
    COUNT_PROPERTY(fray_bank_view, count, FRAY_MAX_MOUNTS),
    COUNT_PROPERTY(fray_bank_view, range, LARGEST_LEVEL),
    PLAIN_PROPERTY("ammunition", fray_bank_view, ammunition, FRAY_UNLIMITED, LARGEST_LEVEL),
    COUNT_PROPERTY(fray_bank_view, cooldown, LARGEST_LEVEL),
    FLAG_PROPERTY(fray_bank_view, ready),
    END_OF_PROPERTIES,
};

static const property stack_properties[] = {
    CHOICE_PROPERTY("presence", fray_stack_view, presence, presence_names),
    SHAPED_PROPERTY(TUPLE, "at", fray_stack_view, at, square_properties),
    CONDITION_PROPERTIES(fray_stack_view, condition.),
    COUNT_PROPERTY(fray_stack_view, retreated, FRAY_MAX_SHIPS),
    COUNT_PROPERTY(fray_stack_view, moves, FRAY_MAX_SPEED),
    LEVEL_PROPERTIES(fray_stack_view, levels.),
    FLAG_PROPERTY(fray_stack_view, cloaked),
    FLAG_PROPERTY(fray_stack_view, in_stasis),
    FLAG_PROPERTY(fray_stack_view, retreating),
    FLAG_PROPERTY(fray_stack_view, teleport_ready),
    FLAG_PROPERTY(fray_stack_view, dissipated),
    FLAG_PROPERTY(fray_stack_view, nullified),
    COUNT_PROPERTY(fray_stack_view, repair_percent, 100),
    ARRAY_PROPERTY(FIXED_LIST, "banks", fray_stack_view, banks, bank_count, bank_properties),
    END_OF_PROPERTIES,
};
_Static_assert(COUNT_OF(stack_properties) <= 32, "a field_set has a bit for each");

static const property salvo_properties[] = {
    COUNT_PROPERTY(fray_salvo_view, id, LARGEST_LEVEL),
    STACK_ID(fray_salvo_view, launcher),
    BANK_NUMBER(fray_salvo_view),
    STACK_ID(fray_salvo_view, target),
    COUNT_PROPERTY(fray_salvo_view, count, FRAY_MAX_SHOTS_A_ROUND),
    SHAPED_PROPERTY(TUPLE, "at", fray_salvo_view, at, point_properties),
    COUNT_PROPERTY(fray_salvo_view, fuel, LARGEST_LEVEL),
    COUNT_PROPERTY(fray_salvo_view, speed, LARGEST_LEVEL),
    END_OF_PROPERTIES,
};

static const property salvo_item[] = {
    {.value = {.name = "a salvo"}, .shape = PROPERTY_OBJECT, .inner = salvo_properties},
    END_OF_PROPERTIES,
};

static const property stack_id_item[] = {
    {.value = {.name = "a stack's id", .type = MEMBER_WHOLE, .high = FRAY_MAX_STACKS - 1}},
    END_OF_PROPERTIES,
};

static const property view_properties[] = {
    CHOICE_PROPERTY("phase", fray_view, phase, phase_names),
    COUNT_PROPERTY(fray_view, round, FRAY_MAX_ROUNDS),
    OPTIONAL_PROPERTY("acting", fray_view, acting, 0, FRAY_MAX_STACKS - 1),
    ARRAY_PROPERTY(LIST, "order", fray_view, waiting, waiting_count, stack_id_item),
    ARRAY_PROPERTY(LIST, "next_order", fray_view, next_round, next_round_count, stack_id_item),
    SHAPED_PROPERTY(SQUARES, "asteroids", fray_view, asteroids, NULL),
    ARRAY_PROPERTY(FIXED_LIST, "stacks", fray_view, stacks, stack_count, stack_properties),
    ARRAY_PROPERTY(LIST, "salvos", fray_view, salvos, salvo_count, salvo_item),
    END_OF_PROPERTIES,
};

json_t *view_json(const fray_view *view, const fray_view *before)
{
    return before ? changes_json(view_properties, view, before)
                  : with_properties(json_object(), view_properties, ALL_PROPERTIES, view);
}

fray_status view_from_json(const json_t *changes, fray_view *view, fray_error *error)
{
    if (read_given(view_properties, ALL_PROPERTIES, changes, view, error) != FRAY_OK)
        return FRAY_INVALID;
    if ((view->phase == FRAY_PHASE_FIGHTING) != (view->acting != FRAY_NO_STACK))
        return error_invalid(error, "acting", "a stack acts for as long as the fighting goes on");
    for (const fray_salvo_view *salvo = view->salvos; salvo < view->salvos + view->salvo_count;
         salvo++)
        if (check_aim(view, salvo->launcher, salvo->bank, salvo->target, error) != FRAY_OK)
            return FRAY_INVALID;
    fray_stack_id highest = view->acting;
    for (int32_t index = 0; index < view->waiting_count; index++)
        highest = max_int(highest, view->waiting[index]);
    for (int32_t index = 0; index < view->next_round_count; index++)
        highest = max_int(highest, view->next_round[index]);
    return check_stack(view, highest, error);
}
