#include "tactical/events.h"

#include "core/text.h"

static bool make_room(fray_events *events)
{
    if (events->count < events->capacity)
        return true;
    const size_t capacity = events->capacity ? 2 * events->capacity : 16;
    fray_event *items = realloc(events->items, capacity * sizeof *items);
    if (!items)
        return false;
    events->items = items;
    events->capacity = capacity;
    return true;
}

fray_event *append_event(const fray_battle *battle, fray_events *events, fray_event_type type,
                         fray_stack_id id)
{
    if (!make_room(events)) {
        events->incomplete = true;
        return NULL;
    }
    fray_event *event = &events->items[events->count++];
    *event = (fray_event){
        .type = type,
        .round = battle->round,
        .stack = id,
        .target = FRAY_NO_STACK,
        .bank = -1,
        .salvo = -1,
    };
    return event;
}

void fray_events_release(fray_events *events)
{
    free(events->items);
    *events = (fray_events){0};
}

fray_condition condition_in_points(const condition *of)
{
    return (fray_condition){
        .count = of->count,
        .hull = of->count > 0 ? (double)of->hull / POINT : 0,
        .max_hull = (double)of->max_hull / POINT,
        .population = (double)of->population / PERSON,
        .factories = (double)of->factories / PERSON,
    };
}

static bool is_below(int32_t index, int32_t count)
{
    return index >= 0 && index < count;
}

#define EVENT_BIT(type) (UINT32_C(1) << FRAY_EVENT_##type)

bool event_fits_view(const fray_event *event, const fray_view *view)
{
    const uint32_t of_nobody = EVENT_BIT(ROUND) | EVENT_BIT(ASTEROID_GONE) | EVENT_BIT(END);
    const uint32_t of_a_bank = EVENT_BIT(VOLLEY) | EVENT_BIT(LAUNCH) | EVENT_BIT(STRIKE) |
                               EVENT_BIT(SALVO_LOST) | EVENT_BIT(DEVICE) | EVENT_BIT(HARM) |
                               EVENT_BIT(IMPAIR) | EVENT_BIT(FREEZE);
    if (!fray_event_type_name(event->type) || !fray_evasion_name(event->evasion) ||
        !fray_winner_name(event->winner) || view->stack_count > FRAY_MAX_STACKS)
        return false;
    const uint32_t type = UINT32_C(1) << event->type;
    if (type & of_nobody)
        return true;
    if (!is_below(event->stack, view->stack_count))
        return false;
    if ((type & of_a_bank) && !is_below(event->bank, view->stacks[event->stack].bank_count))
        return false;
    return !(type & (of_a_bank | EVENT_BIT(PUSH) | EVENT_BIT(SPLIT))) ||
           is_below(event->target, view->stack_count);
}

const char *fray_event_type_name(fray_event_type type)
{
    static const char *const names[] = {
        [FRAY_EVENT_ROUND] = "round",
        [FRAY_EVENT_TURN] = "turn",
        [FRAY_EVENT_STEP] = "step",
        [FRAY_EVENT_TELEPORT] = "teleport",
        [FRAY_EVENT_PUSH] = "push",
        [FRAY_EVENT_VOLLEY] = "volley",
        [FRAY_EVENT_LAUNCH] = "launch",
        [FRAY_EVENT_FLIGHT] = "flight",
        [FRAY_EVENT_STRIKE] = "strike",
        [FRAY_EVENT_SALVO_LOST] = "salvo-lost",
        [FRAY_EVENT_DEVICE] = "device",
        [FRAY_EVENT_HARM] = "harm",
        [FRAY_EVENT_IMPAIR] = "impair",
        [FRAY_EVENT_FREEZE] = "freeze",
        [FRAY_EVENT_THAW] = "thaw",
        [FRAY_EVENT_CLOAK] = "cloak",
        [FRAY_EVENT_UNCLOAK] = "uncloak",
        [FRAY_EVENT_REPAIR] = "repair",
        [FRAY_EVENT_DESTROYED] = "destroyed",
        [FRAY_EVENT_RETREATING] = "retreating",
        [FRAY_EVENT_RETREAT] = "retreat",
        [FRAY_EVENT_ASTEROID_GONE] = "asteroid-gone",
        [FRAY_EVENT_END] = "end",
        [FRAY_EVENT_RETURN] = "return",
        [FRAY_EVENT_ARRIVE] = "arrive",
        [FRAY_EVENT_SPLIT] = "split",
    };
    return NAME_IN(names, type);
}

const char *fray_cause_name(fray_cause cause)
{
    static const char *const names[] = {
        [FRAY_CAUSE_NONE] = "none",
        [FRAY_CAUSE_ORDER] = "order",
        [FRAY_CAUSE_REACTION] = "reaction",
        [FRAY_CAUSE_BOMBARDMENT] = "bombardment",
        [FRAY_CAUSE_CHASE] = "chase",
        [FRAY_CAUSE_OUT_OF_FUEL] = "out-of-fuel",
        [FRAY_CAUSE_DECAYED] = "decayed",
        [FRAY_CAUSE_ASTEROIDS] = "asteroids",
        [FRAY_CAUSE_TARGET_GONE] = "target-gone",
        [FRAY_CAUSE_LAUNCHER_GONE] = "launcher-gone",
        [FRAY_CAUSE_BATTLE_OVER] = "battle-over",
        [FRAY_CAUSE_EXPELLED] = "expelled",
        [FRAY_CAUSE_STASIS] = "stasis",
        [FRAY_CAUSE_ESCAPED] = "escaped",
    };
    return NAME_IN(names, cause);
}

const char *fray_evasion_name(fray_evasion evasion)
{
    static const char *const names[] = {"none", "displaced", "intercepted", "resisted"};
    return NAME_IN(names, evasion);
}
