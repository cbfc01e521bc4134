/* Applying an event to a view. It needs no rules, since each event carries its own results. */
#include "tactical/events.h"

#include <string.h>

/* The view foretells the order of the next round, which now becomes the order of this one. */
static void begin_round(fray_view *view, int32_t round)
{
    if (round == view->round)
        return;
    view->round = round;
    view->acting = FRAY_NO_STACK;
    view->waiting_count = view->next_round_count;
    memcpy(view->waiting, view->next_round, sizeof view->waiting);
}

/* The stacks that were waiting ahead of this one have been passed over. */
static void begin_turn(fray_view *view, fray_stack_id id)
{
    view->acting = id;
    for (int32_t index = 0; index < view->waiting_count; index++) {
        if (view->waiting[index] == id) {
            view->waiting_count -= index + 1;
            memmove(view->waiting, view->waiting + index + 1,
                    (size_t)view->waiting_count * sizeof *view->waiting);
            return;
        }
    }
}

static void update_salvo(fray_view *view, const fray_event *event)
{
    if (event->type == FRAY_EVENT_LAUNCH && view->salvo_count < FRAY_MAX_SALVOS)
        view->salvos[view->salvo_count++] = (fray_salvo_view){.id = event->salvo,
                                                              .launcher = event->stack,
                                                              .bank = event->bank,
                                                              .target = event->target};
    int32_t index = 0;
    while (index < view->salvo_count && view->salvos[index].id != event->salvo)
        index++;
    if (index == view->salvo_count)
        return;
    fray_salvo_view *flying = &view->salvos[index];
    flying->at = event->salvo_to;
    flying->count = event->missiles;
    if (event->type == FRAY_EVENT_STRIKE || event->type == FRAY_EVENT_SALVO_LOST) {
        view->salvo_count--;
        memmove(flying, flying + 1, (size_t)(view->salvo_count - index) * sizeof *flying);
    }
}

/* A stored event may claim any loss, so the difference is kept within its type. */
static void lower(int32_t *level, int32_t loss)
{
    *level = (int32_t)max_long(min_long((int64_t)*level - loss, INT32_MAX), INT32_MIN);
}

static void impair(fray_stack_view *target, const fray_levels *loss, fray_device device)
{
    fray_levels *levels = &target->levels;
    lower(&levels->attack, loss->attack);
    lower(&levels->beam_defense, loss->beam_defense);
    lower(&levels->missile_defense, loss->missile_defense);
    lower(&levels->bomb_defense, loss->bomb_defense);
    lower(&levels->shield, loss->shield);
    lower(&levels->maneuverability, loss->maneuverability);
    lower(&levels->initiative, loss->initiative);
    lower(&levels->combat_speed, loss->combat_speed);
    target->dissipated |= device == FRAY_DEVICE_DISSIPATOR;
    target->nullified |= device == FRAY_DEVICE_NULLIFIER;
}

static void leave_board(fray_stack_view *gone, fray_presence presence)
{
    gone->presence = presence;
    gone->condition.count = 0;
    if (presence == FRAY_DESTROYED)
        gone->condition.hull = 0;
    gone->in_stasis = false;
    gone->retreating = false;
}

static void enter(fray_stack_view *entering, const fray_event *event)
{
    entering->presence = FRAY_ON_BOARD;
    entering->at = event->to;
    entering->condition = event->after;
}

static void split(fray_stack_view *parent, fray_stack_view *half, const fray_event *event)
{
    parent->condition = event->after;
    enter(half, event);
    half->levels = parent->levels;
    half->repair_percent = parent->repair_percent;
    half->cloaked = parent->cloaked;
    half->dissipated = parent->dissipated;
    half->nullified = parent->nullified;
}

static void stop_fighting(fray_view *view)
{
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        view->stacks[id].retreating = false;
    view->acting = FRAY_NO_STACK;
    view->waiting_count = 0;
    view->next_round_count = 0;
}

bool fray_view_apply(fray_view *view, const fray_event *event)
{
    if (!event_fits_view(event, view) || !on_board(event->from) || !on_board(event->to))
        return false;
    fray_stack_view *stacks = view->stacks;
    switch (event->type) {
    case FRAY_EVENT_ROUND:
        begin_round(view, event->round);
        break;
    case FRAY_EVENT_TURN:
        begin_turn(view, event->stack);
        break;
    case FRAY_EVENT_STEP:
    case FRAY_EVENT_TELEPORT:
        stacks[event->stack].at = event->to;
        break;
    case FRAY_EVENT_PUSH:
        stacks[event->target].at = event->to;
        break;
    case FRAY_EVENT_STRIKE:
        update_salvo(view, event);
        stacks[event->target].condition = event->after;
        break;
    case FRAY_EVENT_VOLLEY:
    case FRAY_EVENT_HARM:
        stacks[event->target].condition = event->after;
        break;
    case FRAY_EVENT_LAUNCH:
    case FRAY_EVENT_FLIGHT:
    case FRAY_EVENT_SALVO_LOST:
        update_salvo(view, event);
        break;
    case FRAY_EVENT_IMPAIR:
        impair(&stacks[event->target], &event->loss,
               stacks[event->stack].banks[event->bank].weapon->device);
        lower(&stacks[event->target].repair_percent, event->repair_lost);
        break;
    case FRAY_EVENT_FREEZE:
        stacks[event->target].in_stasis = true;
        break;
    case FRAY_EVENT_THAW:
        stacks[event->stack].in_stasis = false;
        break;
    case FRAY_EVENT_CLOAK:
    case FRAY_EVENT_UNCLOAK:
        stacks[event->stack].cloaked = event->type == FRAY_EVENT_CLOAK;
        break;
    case FRAY_EVENT_REPAIR:
        stacks[event->stack].condition = event->after;
        break;
    case FRAY_EVENT_DESTROYED:
        leave_board(&stacks[event->stack], FRAY_DESTROYED);
        break;
    case FRAY_EVENT_RETREATING:
        stacks[event->stack].retreating = true;
        break;
    case FRAY_EVENT_RETREAT:
        leave_board(&stacks[event->stack], FRAY_RETREATED);
        stacks[event->stack].retreated = event->ships;
        break;
    case FRAY_EVENT_ASTEROID_GONE:
        view->asteroids.at[event->from.x][event->from.y] = false;
        break;
    case FRAY_EVENT_END:
        stop_fighting(view);
        break;
    case FRAY_EVENT_ARRIVE:
        enter(&stacks[event->stack], event);
        break;
    case FRAY_EVENT_SPLIT:
        split(&stacks[event->stack], &stacks[event->target], event);
        break;
    case FRAY_EVENT_DEVICE:
    case FRAY_EVENT_RETURN:
        break;
    }
    return true;
}
