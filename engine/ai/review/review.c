/* fray_review: it keeps a battle's turns, and shares a fixed amount of work among them. A first
 * pass finds each turn's chance, luck and suspect. A second tries the suspects, the worst first. */
#include "ai/review/choices.h"
#include "ai/review/luck.h"
#include "core/error.h"
#include "core/stopping.h"

#include <string.h>

/* Work is counted as playout_work counts it. What the first pass leaves goes to the second. */
enum { WORK_OF_FIRST_PASS = 1100000, WORK_OF_REVIEW = 1800000 };

/* A turn's chance and its luck get a share of the first pass each, and its choices this many. */
enum { SHARES_FOR_CHOICES = 3, SHARES_FOR_ANY_TURN = 2 };

/* Most turns use far less than their shares, so each may take so many times as much. */
#define OVERDRAFT 1.5

/* One suspect may have this part of the work that is left. */
#define PART_FOR_A_SUSPECT 0.4

typedef struct entry {
    fray_reviewed_turn turn;
    double playout_cost; /* of the position before it */
    suspect doubt;       /* until it has been tried */
} entry;

struct fray_review {
    sampler playouts;
    int32_t step_count;
    recorded_step *steps;
    int32_t turn_count;
    entry *entries;
    int32_t screened; /* turns that the first pass has done */
    int32_t shares_left;
    int32_t suspects_found;
    int32_t suspects_tried;
};

static const fray_event *first_shot_of(const fray_step *step)
{
    for (const fray_event *event = step->events; event < step->events + step->event_count; event++)
        if (event->type == FRAY_EVENT_VOLLEY || event->type == FRAY_EVENT_STRIKE ||
            event->type == FRAY_EVENT_DEVICE ||
            (event->type == FRAY_EVENT_SALVO_LOST && event->cause == FRAY_CAUSE_ASTEROIDS))
            return event;
    return NULL;
}

static bool record_step(fray_review *review, const fray_replay *replay)
{
    const fray_step *step = fray_replay_step(replay, review->step_count);
    const fray_battle *after = fray_replay_battle(replay, review->step_count);
    fray_battle *copy = malloc(battle_size_in_use(after));
    if (!copy)
        return false;
    const fray_event *shot = step->rolled_dice ? first_shot_of(step) : NULL;
    review->steps[review->step_count++] = (recorded_step){
        .order = step->order,
        .rolled_dice = step->rolled_dice,
        .rolled_shots = shot != NULL,
        .shooter = shot ? spec_of(after, shot->stack)->side : FRAY_ATTACKER,
        .after = memcpy(copy, after, battle_size_in_use(after)),
    };
    return true;
}

static int32_t shares_of(const fray_review *review, const fray_reviewed_turn *judged)
{
    return SHARES_FOR_ANY_TURN + (judged->side == review->playouts.side ? SHARES_FOR_CHOICES : 0);
}

static void list_turns(fray_review *review)
{
    for (int32_t step = 1; step < review->step_count; step++) {
        const fray_battle *before = review->steps[step - 1].after;
        if (before->phase != FRAY_PHASE_FIGHTING)
            return;
        if (step == 1 || before->turns != review->steps[step - 2].after->turns) {
            fray_reviewed_turn *begun = &review->entries[review->turn_count++].turn;
            *begun = (fray_reviewed_turn){.first_step = step,
                                          .round = before->round,
                                          .stack = before->acting,
                                          .side = fray_battle_side_to_act(before)};
            review->shares_left += shares_of(review, begun);
        }
        review->entries[review->turn_count - 1].turn.last_step = step;
    }
}

static bool record_battle(fray_review *review, const fray_replay *replay)
{
    const int32_t length = fray_replay_length(replay);
    const int32_t most_turns = fray_replay_battle(replay, length - 1)->turns + 1;
    review->steps = calloc((size_t)length, sizeof *review->steps);
    review->entries = calloc((size_t)most_turns, sizeof *review->entries);
    if (!review->steps || !review->entries)
        return false;
    while (review->step_count < length)
        if (!record_step(review, replay))
            return false;
    list_turns(review);
    return true;
}

fray_review *fray_review_create(const fray_replay *replay, fray_side side, fray_error *error)
{
    if (!fray_side_name(side)) {
        error_set(error, FRAY_INVALID, "side", "there is no such side");
        return NULL;
    }
    if (!fray_replay_verified(replay)) {
        error_set(error, FRAY_WRONG_PHASE, "", "a replay that is not verified cannot be reviewed");
        return NULL;
    }
    fray_review *review = calloc(1, sizeof *review);
    if (review)
        review->playouts.side = side;
    if (review && record_battle(review, replay))
        return review;
    fray_review_destroy(review);
    error_no_memory(error);
    return NULL;
}

void fray_review_destroy(fray_review *review)
{
    if (!review)
        return;
    for (int32_t step = 0; step < review->step_count; step++)
        free(review->steps[step].after);
    free(review->steps);
    free(review->entries);
    free(review);
}

static recorded_turn record_of(const fray_review *review, const entry *kept)
{
    return (recorded_turn){review->steps, kept->turn.first_step, kept->turn.last_step,
                           kept->playout_cost};
}

static fray_status screen_next_turn(fray_review *review)
{
    const int32_t index = review->screened;
    sampler from = review->playouts;
    entry next = review->entries[index];
    fray_reviewed_turn *judged = &next.turn;
    const double share =
        OVERDRAFT * max_real(WORK_OF_FIRST_PASS - from.work, 0) / review->shares_left;
    if (index == 0)
        judged->chance_before =
            sample_chance(&from, (trial){review->steps[0].after, NULL}, share, &next.playout_cost);
    double later_cost = 0;
    judged->chance_after = sample_chance(
        &from, (trial){review->steps[judged->last_step].after, NULL}, share, &later_cost);
    const recorded_turn played = record_of(review, &next);
    measure_luck(&from, &played, share, judged);
    if (judged->side == from.side)
        next.doubt = screen_choices(&from, &played, SHARES_FOR_CHOICES * share, judged);
    if (fray_thread_is_stopped())
        return FRAY_STOPPED;
    review->playouts = from;
    review->entries[index] = next;
    review->shares_left -= shares_of(review, judged);
    review->suspects_found += next.doubt.first_step > 0;
    if (++review->screened < review->turn_count) {
        review->entries[index + 1].turn.chance_before = judged->chance_after;
        review->entries[index + 1].playout_cost = later_cost;
    }
    return FRAY_OK;
}

static fray_status try_worst_suspect(fray_review *review)
{
    entry *worst = review->entries;
    for (entry *other = worst; other < review->entries + review->turn_count; other++)
        worst = other->doubt.estimate > worst->doubt.estimate ? other : worst;
    sampler from = review->playouts;
    fray_reviewed_turn judged = worst->turn;
    const recorded_turn played = record_of(review, worst);
    try_suspect(&from, &played, worst->doubt, PART_FOR_A_SUSPECT * (WORK_OF_REVIEW - from.work),
                &judged);
    if (fray_thread_is_stopped())
        return FRAY_STOPPED;
    review->playouts = from;
    worst->turn = judged;
    worst->doubt = (suspect){0};
    review->suspects_tried++;
    return FRAY_OK;
}

fray_status fray_review_advance(fray_review *review)
{
    if (fray_review_is_done(review))
        return FRAY_OK;
    return review->screened < review->turn_count ? screen_next_turn(review)
                                                 : try_worst_suspect(review);
}

bool fray_review_is_done(const fray_review *review)
{
    return review->screened == review->turn_count &&
           review->suspects_tried == review->suspects_found;
}

double fray_review_progress(const fray_review *review)
{
    const double first_pass = (double)WORK_OF_FIRST_PASS / WORK_OF_REVIEW;
    if (fray_review_is_done(review))
        return 1;
    return first_pass * review->screened / review->turn_count +
           (1 - first_pass) * review->suspects_tried / max_int(review->suspects_found, 1);
}

int32_t fray_review_turn_count(const fray_review *review)
{
    return review->turn_count;
}

const fray_reviewed_turn *fray_review_turn(const fray_review *review, int32_t index)
{
    return index >= 0 && index < review->turn_count ? &review->entries[index].turn : NULL;
}
