#include "screens/battle/playback/camera.h"

#include "screens/battle/playback/formation.h"

#include <starfray/battle.h>

#define STIFFNESS 5.2 /* a second */
#define MEMORY_SECONDS 2.2
#define SHAKE_SECONDS 0.4

/* Squares around the middle of a stack, for its ships, its labels and the text that floats up. The
 * camera aims to leave the wider margin, and stays where it is while it has the narrower. */
#define WIDE_MARGIN 1.25
#define NARROW_MARGIN 0.8

/* Squares by which the picture may pass the board's edge, so that a planet there is seen whole. */
#define OVERHANG 0.55

/* A closer picture has to be this much smaller to be worth a move. */
#define WORTHWHILE_SHARE 0.82

/* The middles of what is to be seen. It is empty while `least` lies beyond `most`. */
typedef struct extent {
    ui_vec least;
    ui_vec most;
} extent;

static void include(extent *seen, ui_vec point)
{
    seen->least = (ui_vec){lesser(seen->least.x, point.x), lesser(seen->least.y, point.y)};
    seen->most = (ui_vec){greater(seen->most.x, point.x), greater(seen->most.y, point.y)};
}

/* A planet or a monster needs more room than its square. */
static void include_stack(extent *seen, const fray_stack_view *stack)
{
    const double spill = greater(0, (bulk_of(stack) - 1) / 2);
    include(seen, vec_sub(point_of_square(stack->at), (ui_vec){spill, spill}));
    include(seen, vec_add(point_of_square(stack->at), (ui_vec){spill, spill}));
}

static void activate(ui_battle_camera *camera, const fray_view *view, fray_stack_id id,
                     double until)
{
    if (id >= 0 && id < view->stack_count)
        camera->active_until[id] = until;
}

/* A beam lands sooner than the camera can turn to it, so the enemies that a stack could hit from
 * where it is are brought into the picture beforehand. */
static void include_beam_targets(extent *seen, const fray_view *view, fray_stack_id id,
                                 fray_square from)
{
    const fray_stack_view *stack = &view->stacks[id];
    int32_t range = 0;
    for (const fray_bank_view *bank = stack->banks; bank < stack->banks + stack->bank_count; bank++)
        if (bank->weapon->family == FRAY_FAMILY_BEAM && bank->range > range)
            range = bank->range;
    for (const fray_stack_view *other = view->stacks; other < view->stacks + view->stack_count;
         other++)
        if (other->side != stack->side && other->presence == FRAY_ON_BOARD &&
            fray_distance(from, other->at) <= range)
            include_stack(seen, other);
}

static void note_event(ui_battle_camera *camera, extent *seen, const fray_event *event,
                       const fray_view *view, double until)
{
    switch (event->type) {
    case FRAY_EVENT_ROUND:
    case FRAY_EVENT_ASTEROID_GONE:
    case FRAY_EVENT_RETURN:
        return;
    case FRAY_EVENT_FLIGHT:
    case FRAY_EVENT_SALVO_LOST:
        include(seen, (ui_vec){event->salvo_to.x, event->salvo_to.y});
        return;
    case FRAY_EVENT_STRIKE:
        activate(camera, view, event->target, until);
        return;
    case FRAY_EVENT_LAUNCH: /* whose target may be a board away, and comes to no harm yet */
        activate(camera, view, event->stack, until);
        return;
    case FRAY_EVENT_TURN:
        include_beam_targets(seen, view, event->stack, view->stacks[event->stack].at);
        break;
    case FRAY_EVENT_STEP:
    case FRAY_EVENT_TELEPORT:
        include_beam_targets(seen, view, event->stack, event->to);
        include(seen, point_of_square(event->to));
        break;
    case FRAY_EVENT_ARRIVE:
    case FRAY_EVENT_PUSH:
    case FRAY_EVENT_SPLIT:
        include(seen, point_of_square(event->to));
        break;
    case FRAY_EVENT_END:
        for (fray_stack_id id = 0; id < view->stack_count; id++)
            if (view->stacks[id].presence == FRAY_ON_BOARD)
                activate(camera, view, id, until);
        return;
    default:
        break;
    }
    activate(camera, view, event->stack, until);
    activate(camera, view, event->target, until);
}

static bool shows(ui_framing framing, extent seen)
{
    const ui_vec room = {framing.share * FRAY_COLUMNS / 2 - NARROW_MARGIN,
                         framing.share * FRAY_ROWS / 2 - NARROW_MARGIN};
    return framing.share == 1 ||
           (seen.least.x >= framing.center.x - room.x && seen.most.x <= framing.center.x + room.x &&
            seen.least.y >= framing.center.y - room.y && seen.most.y <= framing.center.y + room.y);
}

/* A picture that would be nearly the whole board is the whole board, which is drawn sharper. */
static ui_framing framing_of(extent seen)
{
    const ui_vec size = vec_sub(seen.most, seen.least);
    const double share = greater(1 / MOST_ZOOM, greater((size.x + 2 * WIDE_MARGIN) / FRAY_COLUMNS,
                                                        (size.y + 2 * WIDE_MARGIN) / FRAY_ROWS));
    if (share > 0.9)
        return WHOLE_BOARD;
    const ui_vec off = vec_sub(vec_lerp(seen.least, seen.most, 0.5), BOARD_MIDDLE);
    const ui_vec play = {(1 - share) * FRAY_COLUMNS / 2 + OVERHANG,
                         (1 - share) * FRAY_ROWS / 2 + OVERHANG};
    return (ui_framing){vec_add(BOARD_MIDDLE, (ui_vec){clamp(off.x, -play.x, play.x),
                                                       clamp(off.y, -play.y, play.y)}),
                        share};
}

static ui_framing weighted_sum(ui_framing a, double of_a, ui_framing b, double of_b)
{
    return (ui_framing){vec_add(vec_scale(a.center, of_a), vec_scale(b.center, of_b)),
                        a.share * of_a + b.share * of_b};
}

ui_battle_camera camera_at_rest(void)
{
    return (ui_battle_camera){.target = WHOLE_BOARD};
}

/* A spring would creep on for ever, and every frame would be repainted for it. So the last few
 * hundredths of its way are eased out. */
ui_framing camera_framing(const ui_battle_camera *camera, double now)
{
    const double time = now - camera->aimed;
    const double decay = exp(-STIFFNESS * time) * (1 - ease(progress(STIFFNESS * time, 4, 7)));
    const ui_framing offset =
        weighted_sum(camera->offset, (1 + STIFFNESS * time) * decay, camera->speed, time * decay);
    return weighted_sum(camera->target, 1, offset, 1);
}

static void aim(ui_battle_camera *camera, ui_framing target, double now)
{
    const double time = now - camera->aimed;
    const double decay = exp(-STIFFNESS * time);
    const ui_framing present = camera_framing(camera, now);
    camera->speed = weighted_sum(camera->offset, -STIFFNESS * STIFFNESS * time * decay,
                                 camera->speed, (1 - STIFFNESS * time) * decay);
    camera->offset = weighted_sum(present, 1, target, -1);
    camera->target = target;
    camera->aimed = now;
}

void camera_follow(ui_battle_camera *camera, const fray_step *step, const fray_view *view,
                   double start, double end)
{
    extent seen = {{FRAY_COLUMNS, FRAY_ROWS}, {-1, -1}};
    for (size_t index = 0; index < step->event_count; index++)
        note_event(camera, &seen, &step->events[index], view, end + MEMORY_SECONDS);
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        if (camera->active_until[id] > start && view->stacks[id].presence != FRAY_RESERVED)
            include_stack(&seen, &view->stacks[id]);
    /* A battle opens on both fleets. */
    if (seen.least.x > seen.most.x || start < MEMORY_SECONDS)
        return;
    const ui_framing wanted = framing_of(seen);
    if (!shows(camera->target, seen) || wanted.share < WORTHWHILE_SHARE * camera->target.share)
        aim(camera, wanted, start);
}

void camera_shake(ui_battle_camera *camera, double start, double squares)
{
    camera->shake_start = start;
    camera->shake_size = squares;
}

ui_vec camera_shaking(const ui_battle_camera *camera, double now)
{
    const double time = now - camera->shake_start;
    const double left = time > 0 ? 1 - progress(time, 0, SHAKE_SECONDS) : 0;
    return vec_scale((ui_vec){sin(time * 61), sin(time * 47)}, camera->shake_size * left * left);
}

ui_grid grid_of_framing(const ui_grid *whole, ui_framing framing)
{
    const double zoom = 1 / framing.share;
    const ui_vec square = vec_scale(whole->square, zoom);
    const ui_vec middle = box_center(whole->box);
    return (ui_grid){{middle.x - (framing.center.x + 0.5) * square.x,
                      middle.y - (framing.center.y + 0.5) * square.y, whole->box.w * zoom,
                      whole->box.h * zoom},
                     square,
                     whole->unit * zoom};
}
