#include "json/tactical.h"

#include "core/numbers.h"

CHOICE_NAMES(order_names, fray_order_type, fray_order_type_name)
CHOICE_NAMES(event_names, fray_event_type, fray_event_type_name)
CHOICE_NAMES(cause_names, fray_cause, fray_cause_name)
CHOICE_NAMES(evasion_names, fray_evasion, fray_evasion_name)
CHOICE_NAMES(winner_names, fray_winner, fray_winner_name)
CHOICE_NAMES(ending_names, fray_ending, fray_ending_name)
CHOICE_NAMES(phase_names, fray_phase, fray_phase_name)
CHOICE_NAMES(presence_names, fray_presence, fray_presence_name)

/* Far past any rating, range or count of turns, and far from overflow. */
enum { LARGEST_LEVEL = 1000000 };

// clang-format off
#define STACK_ID(record, path) PLAIN_FIELD(#path, record, path, 0, FRAY_MAX_STACKS - 1)
#define BANK_NUMBER(record) PLAIN_FIELD("bank", record, bank, 0, FRAY_MAX_BANKS - 1)
#define AMOUNT(record, path) COUNT_FIELD(record, path, LARGEST_AMOUNT)
#define LEVEL(record, within, name) \
    PLAIN_FIELD(#name, record, within name, -LARGEST_LEVEL, LARGEST_LEVEL)

/* A stack's view holds these among its own keys, and an event in objects of their own. */
#define CONDITION_FIELDS(record, within) \
    PLAIN_FIELD("count", record, within count, 0, FRAY_MAX_SHIPS), \
    PLAIN_FIELD("hull", record, within hull, 0, FRAY_MAX_HIT_POINTS), \
    PLAIN_FIELD("max_hull", record, within max_hull, 0, FRAY_MAX_HIT_POINTS), \
    PLAIN_FIELD("population", record, within population, 0, FRAY_MAX_POPULATION), \
    PLAIN_FIELD("factories", record, within factories, 0, FRAY_MAX_POPULATION)
#define LEVEL_FIELDS(record, within) \
    LEVEL(record, within, attack), LEVEL(record, within, beam_defense), \
    LEVEL(record, within, missile_defense), LEVEL(record, within, bomb_defense), \
    LEVEL(record, within, shield), LEVEL(record, within, maneuverability), \
    LEVEL(record, within, initiative), LEVEL(record, within, combat_speed)
// clang-format on

#define HAS(index) ((field_set)1 << (index))

enum { ORDER_TYPE, ORDER_TO, ORDER_BANK, ORDER_TARGET, ORDER_LEAVE };

static const field order_fields[] = {
    [ORDER_TYPE] = CHOICE_FIELD("cmd", fray_order, type, order_names),
    [ORDER_TO] = SHAPED_FIELD(TUPLE, "to", fray_order, to, square_fields),
    [ORDER_BANK] = BANK_NUMBER(fray_order),
    [ORDER_TARGET] = STACK_ID(fray_order, target),
    [ORDER_LEAVE] = COUNT_FIELD(fray_order, leave_population, INT32_MAX),
    END_OF_FIELDS,
};

static const field_set fields_of_order[] = {
    [FRAY_ORDER_END] = 0,
    [FRAY_ORDER_MOVE] = HAS(ORDER_TO),
    [FRAY_ORDER_TELEPORT] = HAS(ORDER_TO),
    [FRAY_ORDER_FIRE] = HAS(ORDER_BANK) | HAS(ORDER_TARGET),
    [FRAY_ORDER_RETREAT] = 0,
    [FRAY_ORDER_BOMBARD] = HAS(ORDER_LEAVE),
};

json_t *order_json(const fray_order *order)
{
    return with_fields(json_object(), order_fields, HAS(ORDER_TYPE) | fields_of_order[order->type],
                       order);
}

fray_status order_from_json(const json_t *object, fray_order *order, fray_error *error)
{
    *order = (fray_order){.type = FRAY_ORDER_END};
    if (read_fields(order_fields, HAS(ORDER_TYPE), object, order, error) != FRAY_OK)
        return FRAY_INVALID;
    return read_fields(order_fields, fields_of_order[order->type], object, order, error);
}

static const field point_fields[] = {
    PLAIN_FIELD("x", fray_point, x, -1, FRAY_COLUMNS),
    PLAIN_FIELD("y", fray_point, y, -1, FRAY_ROWS),
    END_OF_FIELDS,
};

static const field volley_fields[] = {
    TOTAL_FIELD(fray_volley, shots),
    TOTAL_FIELD(fray_volley, hits),
    COUNT_FIELD(fray_volley, hit_percent, 100),
    AMOUNT(fray_volley, shield),
    AMOUNT(fray_volley, absorbed),
    AMOUNT(fray_volley, damage),
    COUNT_FIELD(fray_volley, kills, FRAY_MAX_SHIPS),
    COUNT_FIELD(fray_volley, population, FRAY_MAX_POPULATION),
    COUNT_FIELD(fray_volley, factories, FRAY_MAX_POPULATION),
    END_OF_FIELDS,
};

static const field condition_fields[] = {CONDITION_FIELDS(fray_condition, ), END_OF_FIELDS};
static const field level_fields[] = {LEVEL_FIELDS(fray_levels, ), END_OF_FIELDS};

// clang-format off
enum {
    TYPE, ROUND, STACK, BANK, TARGET, CAUSE, EVASION, FROM, TO, SALVO, MISSILES, SALVO_FROM,
    SALVO_TO, VOLLEY, AFTER, LOSS, REPAIRED, SHIPS, WINNER, ENDED,
};
// clang-format on

static const field event_fields[] = {
    [TYPE] = CHOICE_FIELD("type", fray_event, type, event_names),
    [ROUND] = COUNT_FIELD(fray_event, round, FRAY_MAX_ROUNDS),
    [STACK] = STACK_ID(fray_event, stack),
    [BANK] = BANK_NUMBER(fray_event),
    [TARGET] = STACK_ID(fray_event, target),
    [CAUSE] = CHOICE_FIELD("cause", fray_event, cause, cause_names),
    [EVASION] = CHOICE_FIELD("evasion", fray_event, evasion, evasion_names),
    [FROM] = SHAPED_FIELD(TUPLE, "from", fray_event, from, square_fields),
    [TO] = SHAPED_FIELD(TUPLE, "to", fray_event, to, square_fields),
    [SALVO] = COUNT_FIELD(fray_event, salvo, LARGEST_LEVEL),
    [MISSILES] = COUNT_FIELD(fray_event, missiles, FRAY_MAX_SHOTS_A_ROUND),
    [SALVO_FROM] = SHAPED_FIELD(TUPLE, "salvo_from", fray_event, salvo_from, point_fields),
    [SALVO_TO] = SHAPED_FIELD(TUPLE, "salvo_to", fray_event, salvo_to, point_fields),
    [VOLLEY] = SHAPED_FIELD(OBJECT, "volley", fray_event, volley, volley_fields),
    [AFTER] = SHAPED_FIELD(OBJECT, "after", fray_event, after, condition_fields),
    [LOSS] = SHAPED_FIELD(OBJECT, "loss", fray_event, loss, level_fields),
    [REPAIRED] = AMOUNT(fray_event, repaired),
    [SHIPS] = COUNT_FIELD(fray_event, ships, FRAY_MAX_SHIPS),
    [WINNER] = CHOICE_FIELD("winner", fray_event, winner, winner_names),
    [ENDED] = CHOICE_FIELD("ended", fray_event, ended, ending_names),
    END_OF_FIELDS,
};

enum {
    EVERY_EVENT = HAS(TYPE) | HAS(ROUND),
    MOVING = HAS(STACK) | HAS(FROM) | HAS(TO),
    AIMED = HAS(STACK) | HAS(BANK) | HAS(TARGET),
    FLYING = AIMED | HAS(SALVO) | HAS(MISSILES) | HAS(SALVO_TO),
    HURTING = HAS(VOLLEY) | HAS(AFTER),
};

static const field_set fields_of_event[] = {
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
    [FRAY_EVENT_IMPAIR] = AIMED | HAS(LOSS),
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
};
_Static_assert(COUNT_OF(fields_of_event) == FRAY_EVENT_RETURN + 1, "every type has its fields");

json_t *with_events(json_t *list, const fray_event *events, size_t count)
{
    for (const fray_event *event = events; event < events + count; event++)
        list = json_with_item(list, with_fields(json_object(), event_fields,
                                                EVERY_EVENT | fields_of_event[event->type], event));
    return list;
}

static fray_status check_stack(const fray_view *view, fray_stack_id id, fray_error *error)
{
    return id < view->stack_count ? FRAY_OK
                                  : error_invalid(error, "", "this battle has no stack %d", id);
}

/* Each may be -1 for none, but a bank never is without its stack. */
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
    if (read_fields(event_fields, EVERY_EVENT, object, event, error) != FRAY_OK ||
        read_fields(event_fields, fields_of_event[event->type], object, event, error) != FRAY_OK)
        return FRAY_INVALID;
    return check_aim(view, event->stack, event->bank, event->target, error);
}

static const field bank_fields[] = {
    COUNT_FIELD(fray_bank_view, count, FRAY_MAX_MOUNTS),
    COUNT_FIELD(fray_bank_view, range, LARGEST_LEVEL),
    PLAIN_FIELD("ammunition", fray_bank_view, ammunition, FRAY_UNLIMITED, LARGEST_LEVEL),
    COUNT_FIELD(fray_bank_view, cooldown, LARGEST_LEVEL),
    FLAG_FIELD(fray_bank_view, ready),
    END_OF_FIELDS,
};

static const field stack_fields[] = {
    CHOICE_FIELD("presence", fray_stack_view, presence, presence_names),
    SHAPED_FIELD(TUPLE, "at", fray_stack_view, at, square_fields),
    CONDITION_FIELDS(fray_stack_view, condition.),
    COUNT_FIELD(fray_stack_view, retreated, FRAY_MAX_SHIPS),
    COUNT_FIELD(fray_stack_view, moves, FRAY_MAX_SPEED),
    LEVEL_FIELDS(fray_stack_view, levels.),
    FLAG_FIELD(fray_stack_view, cloaked),
    FLAG_FIELD(fray_stack_view, in_stasis),
    FLAG_FIELD(fray_stack_view, retreating),
    FLAG_FIELD(fray_stack_view, teleport_ready),
    FLAG_FIELD(fray_stack_view, dissipated),
    FLAG_FIELD(fray_stack_view, nullified),
    ARRAY_FIELD(ROSTER, "banks", fray_stack_view, banks, bank_count, bank_fields),
    END_OF_FIELDS,
};
_Static_assert(COUNT_OF(stack_fields) <= 32, "a field_set has a bit for each");

static const field salvo_fields[] = {
    COUNT_FIELD(fray_salvo_view, id, LARGEST_LEVEL),
    STACK_ID(fray_salvo_view, launcher),
    BANK_NUMBER(fray_salvo_view),
    STACK_ID(fray_salvo_view, target),
    COUNT_FIELD(fray_salvo_view, count, FRAY_MAX_SHOTS_A_ROUND),
    SHAPED_FIELD(TUPLE, "at", fray_salvo_view, at, point_fields),
    COUNT_FIELD(fray_salvo_view, fuel, LARGEST_LEVEL),
    COUNT_FIELD(fray_salvo_view, speed, LARGEST_LEVEL),
    END_OF_FIELDS,
};

static const field salvo_item[] = {
    {.value = {.name = "a salvo"}, .shape = FIELD_OBJECT, .inner = salvo_fields},
    END_OF_FIELDS,
};

static const field stack_id_item[] = {
    {.value = {.name = "a stack's id", .type = MEMBER_WHOLE, .high = FRAY_MAX_STACKS - 1}},
    END_OF_FIELDS,
};

static const field view_fields[] = {
    CHOICE_FIELD("phase", fray_view, phase, phase_names),
    COUNT_FIELD(fray_view, round, FRAY_MAX_ROUNDS),
    OPTIONAL_FIELD("acting", fray_view, acting, 0, FRAY_MAX_STACKS - 1),
    ARRAY_FIELD(LIST, "order", fray_view, waiting, waiting_count, stack_id_item),
    ARRAY_FIELD(LIST, "next_order", fray_view, next_round, next_round_count, stack_id_item),
    SHAPED_FIELD(SQUARES, "asteroids", fray_view, asteroids, NULL),
    ARRAY_FIELD(ROSTER, "stacks", fray_view, stacks, stack_count, stack_fields),
    ARRAY_FIELD(LIST, "salvos", fray_view, salvos, salvo_count, salvo_item),
    END_OF_FIELDS,
};

json_t *view_json(const fray_view *view, const fray_view *before)
{
    return before ? changes_json(view_fields, view, before)
                  : with_fields(json_object(), view_fields, ALL_FIELDS, view);
}

fray_status view_from_json(const json_t *changes, fray_view *view, fray_error *error)
{
    if (read_changes(view_fields, changes, view, error) != FRAY_OK)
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
