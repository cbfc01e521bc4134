/* The steps that orders are made of. Those that change the battle assume that the order was
 * checked. */
#ifndef TACTICAL_RULES_H
#define TACTICAL_RULES_H

#include "tactical/damage.h"
#include "tactical/events.h"

#include <starfray/forecast.h>

/* asteroids.c */
void place_asteroids(fray_battle *battle);
void drift_asteroids(fray_battle *battle, fray_events *events);

/* turn.c */
int32_t present_rank(const fray_battle *battle, fray_stack_id id);
/* Recomputes a stack's rank after a change of cloak or bases, unless `stale_cloak_rank` is on. */
void refresh_rank(fray_battle *battle, fray_stack_id id);
/* Fills `order` as a round of these stacks that began now would, and returns its length. */
int32_t order_of_round(const fray_battle *battle, stack_set stacks,
                       fray_stack_id order[FRAY_MAX_STACKS]);
void sort_by_rank(const fray_battle *battle, fray_stack_id *ids, int32_t count);
void end_turn(fray_battle *battle, fray_events *events);
/* Advances the battle to the next stack that can take orders, or to the end of the fighting. */
void next_turn(fray_battle *battle, fray_events *events);

/* movement.c */
square_set open_squares(const fray_battle *battle, fray_stack_id mover);
/* Whether a stack could go to a square and still have a move. */
fray_status check_move_left(const fray_battle *battle, fray_stack_id id, square from);
/* The enemies that may react to a stack's steps, and the banks that one would fire at a square. */
stack_set reacting_enemies(const fray_battle *battle, fray_stack_id mover);
bank_set reacting_banks(const fray_battle *battle, fray_stack_id shooter, square at);
void move_along(fray_battle *battle, fray_stack_id mover, const route *way, fray_events *events);
/* Takes a step onto a free neighbouring square, which uses up all of the mover's moves. */
void take_last_step(fray_battle *battle, fray_stack_id mover, square to, fray_events *events);
void teleport(fray_battle *battle, fray_stack_id mover, square to, fray_events *events);
/* Where a fired repulsor would send its target: the target's own square if nowhere. */
square push_destination(const fray_battle *battle, square from, fray_stack_id target);
void push(fray_battle *battle, fray_stack_id pusher, fray_stack_id target, fray_events *events);

/* volley.c */
/* Rolls shots that were not evaded and lands the hits. Returns how many there were. */
int64_t roll_shots(fray_battle *battle, const aim *firing, const shot *fired, int64_t shots,
                   damage_totals *totals);
/* Rolls for evasion and for `shots`, and fills in `event` unless it is NULL. The caller then
 * settles the target's losses. */
void resolve_volley(fray_battle *battle, const aim *firing, int64_t shots, fray_event *event);
/* Fills in what the change from `before` cost the event's target. */
void record_losses(const fray_battle *battle, const condition *before, fray_event *event);
void fire_volley(fray_battle *battle, const aim *firing, fray_cause cause, fray_events *events);

/* colony_damage.c */
void lose_last_base(fray_battle *battle);
void damage_colony(fray_battle *battle, const aim *firing, shot fired, int64_t hits,
                   damage_totals *totals);
bool can_bombard(const fray_battle *battle);
void bombard(fray_battle *battle, int32_t leave_population, fray_events *events);

/* salvo.c */
void launch_salvo(fray_battle *battle, const aim *firing, fray_events *events);
void give_salvos_movement(fray_battle *battle, fray_stack_id target);
/* Flies the salvos aimed at a stack that has just stepped `from` a square, or still stands on it.
 */
void chase_stack(fray_battle *battle, fray_stack_id target, square from, fray_events *events);
void age_salvos(fray_battle *battle, fray_stack_id target, fray_events *events);
/* Removes the salvos that are aimed at one of `targets` or came from one of `launchers`. */
void remove_salvos(fray_battle *battle, stack_set targets, stack_set launchers, fray_cause cause,
                   fray_events *events);

/* devices.c */
/* Thaws the stacks that `holder` froze. */
void release_stasis(fray_battle *battle, fray_stack_id holder, fray_events *events);

/* repair.c */
void repair(fray_battle *battle, fray_stack_id id, fray_events *events);

/* stack_removal.c */
/* Call after damage: destroys a stack that has no ships left, or a colony that has no people. */
void settle_losses(fray_battle *battle, fray_stack_id id, fray_events *events);
void withdraw(fray_battle *battle, fray_stack_id id, fray_cause cause, fray_events *events);

/* arrivals.c */
/* The stacks that are still to come, and due in that round or before. */
stack_set stacks_due_by(const fray_battle *battle, int32_t round);
void bring_arrivals(fray_battle *battle, fray_events *events);

/* splitting.c */
/* Whether a stack will split as its next turn begins. */
bool is_about_to_split(const fray_battle *battle, fray_stack_id id);
/* Gives such a stack the hull of a half, and takes the place for the other, which it returns. */
fray_stack_id halve(fray_battle *battle, fray_stack_id id);
void split_if_wounded(fray_battle *battle, fray_stack_id id, fray_events *events);

/* victory.c */
typedef struct verdict {
    fray_winner winner;
    fray_ending ended;
} verdict;

/* Both return whether the fighting is over, and then fill in `reached`. Only an objective ends it
 * in the middle of a turn. */
bool judge_between_turns(const fray_battle *battle, verdict *reached);
bool judge_objective(const fray_battle *battle, bool last_round_ended, verdict *reached);
/* For a forfeit by the side to act, which always ends the battle. */
bool judge_forfeit(const fray_battle *battle, verdict *reached);
/* The stacks that stand where they meet an objective to escape. */
stack_set escaping_stacks(const fray_battle *battle);

/* battle_end.c */
void end_fighting(fray_battle *battle, verdict reached, fray_events *events);

/* orders.c */
/* Whether the bank works on the target as it is now, whatever the range. */
fray_status check_target(const fray_battle *battle, fray_stack_id shooter, int32_t index,
                         fray_stack_id target);
fray_status check_aim(const fray_battle *battle, const aim *firing);
fray_status check_retreat(const fray_battle *battle, fray_stack_id id);
fray_status check_move(const fray_battle *battle, fray_square to, route *way);

/* order_preview.c */
/* Where a stack could go in its next turn, and still have `moves_kept`. */
square_set next_turn_moves(const fray_battle *battle, fray_stack_id id, int32_t moves_kept);
/* Every square that a stack could shoot at in its next turn, if the others stayed where they are.
 */
square_set threatened_squares(const fray_battle *battle, fray_stack_id id);
/* Converts a caller's aim, and checks everything about it except range and readiness. */
fray_status aim_from_request(const fray_battle *battle, const fray_aim *request, aim *firing);

#endif
