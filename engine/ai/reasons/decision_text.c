/* A decision as a sentence: its reason, its figures, and those of the next best order. */
#include "core/text.h"

#include <starfray/ai.h>

#include <inttypes.h>
#include <stdlib.h>

/* It keeps a figure from a stored file within an int64_t. */
#define LARGEST_SHOWN 1e18
/* The least that rounds to a tenth. */
#define LEAST_SHOWN 0.05

typedef struct phrase {
    char text[FRAY_MESSAGE_SIZE];
} phrase;

typedef struct described {
    const fray_order *order;
    const fray_gain *gain;
    const fray_view *view;
    const fray_stack_view *stack; /* that takes the order */
} described;

const char *fray_measure_name(fray_measure measure)
{
    static const char *const names[] = {"none",     "win-chance", "destroyed",     "silenced",
                                        "disabled", "population", "colony-danger", "exchange",
                                        "distance", "spread",     "outrun",        "kept",
                                        "to-edge"};
    return NAME_IN(names, measure);
}

const char *fray_stepped_down_text(void)
{
    return "The fleets are too large for the admiral to look ahead, so the commodore decides.";
}

/* A stored decision may name a stack that its battle lacks. */
static const char *stack_name(const fray_view *view, fray_stack_id id)
{
    return id >= 0 && id < view->stack_count ? view->stacks[id].name : "another stack";
}

static void append_with_commas(phrase *made, int64_t number)
{
    if (number >= 1000)
        append_with_commas(made, number / 1000);
    text_append(made->text, sizeof made->text, number >= 1000 ? ",%03d" : "%d",
                (int)(number % 1000));
}

/* A whole number, or below 10 one with tenths. Whole numbers are printed, since the locale changes
 * how fractions are. */
static phrase amount(double value)
{
    phrase made = {""};
    const int64_t tenths = nearest_whole(10 * min_real(max_real(value, 0), 10));
    if (value > 0 && value < LEAST_SHOWN)
        text_append(made.text, sizeof made.text, "under 0.1");
    else if (tenths < 100 && tenths % 10 != 0)
        text_append(made.text, sizeof made.text, "%" PRId64 ".%" PRId64, tenths / 10, tenths % 10);
    else
        append_with_commas(&made, nearest_whole(min_real(max_real(value, 0), LARGEST_SHOWN)));
    return made;
}

static phrase reason_phrase(const described *what, fray_reason reason)
{
    phrase made = {""};
    const bool fires = what->order->type == FRAY_ORDER_FIRE;
    const char *target = stack_name(what->view, what->order->target);
    if (fires && reason == FRAY_REASON_FINISH_OFF)
        text_append(made.text, sizeof made.text, "this should finish %s", target);
    else if (fires && reason == FRAY_REASON_PROTECT_COLONY)
        text_append(made.text, sizeof made.text, "%s endangers the colony", target);
    else if (fires && reason == FRAY_REASON_DISABLE)
        text_append(made.text, sizeof made.text, "to disable %s", target);
    else
        text_append(made.text, sizeof made.text, "%s", fray_reason_text(reason));
    return made;
}

/* What the stack would destroy and lose on a square. */
static phrase exchange_phrase(const fray_gain *gain, bool of_chosen)
{
    phrase made = {""};
    const bool attacks = gain->chosen > 0 || gain->next_best > 0;
    const bool risks = gain->chosen_risk > 0 || gain->next_best_risk > 0 || !attacks;
    if (attacks)
        text_append(made.text, sizeof made.text, of_chosen ? "can destroy %s BC%s" : "%s%s",
                    amount(of_chosen ? gain->chosen : gain->next_best).text, risks ? " and " : "");
    if (risks)
        text_append(made.text, sizeof made.text, of_chosen ? "stands to lose %s BC" : "%s",
                    amount(of_chosen ? gain->chosen_risk : gain->next_best_risk).text);
    return made;
}

static void append_chosen(const described *what, char *text, size_t size)
{
    const fray_gain *gain = what->gain;
    const phrase figure = amount(gain->chosen);
    const char *about = gain->chosen >= LEAST_SHOWN ? "about " : "";
    switch (gain->measure) {
    case FRAY_MEASURE_NONE:
        break;
    case FRAY_MEASURE_WIN_CHANCE:
        text_append(text, size, ": win chance %.0f%%", 100 * gain->chosen);
        break;
    case FRAY_MEASURE_DESTROYED:
        text_append(text, size, ": %s%s BC of damage", about, figure.text);
        break;
    case FRAY_MEASURE_SILENCED:
        text_append(text, size, ": %s%s BC a round", about, figure.text);
        break;
    case FRAY_MEASURE_DISABLED:
        text_append(text, size, ": ships worth %s BC", figure.text);
        break;
    case FRAY_MEASURE_POPULATION:
        text_append(text, size, ": %s%s of its population", about, figure.text);
        break;
    case FRAY_MEASURE_COLONY_DANGER:
        text_append(text, size, ": it could destroy %s%% of it a turn",
                    amount(100 * gain->chosen).text);
        break;
    case FRAY_MEASURE_EXCHANGE:
        text_append(text, size, ": there it %s", exchange_phrase(gain, true).text);
        break;
    case FRAY_MEASURE_DISTANCE:
        text_append(text, size, ": %s square%s from %s", figure.text, gain->chosen == 1 ? "" : "s",
                    stack_name(what->view, gain->subject));
        break;
    case FRAY_MEASURE_SPREAD:
        text_append(text, size, ": a mean distance of %s from the others", figure.text);
        break;
    case FRAY_MEASURE_OUTRUN:
        text_append(text, size, ": it would do %s%s BC of damage", about, figure.text);
        break;
    case FRAY_MEASURE_KEPT:
        text_append(text, size, ": it keeps %s BC of ships", figure.text);
        break;
    case FRAY_MEASURE_TO_EDGE:
        text_append(text, size, ": %s square%s to go", figure.text, gain->chosen == 1 ? "" : "s");
        break;
    }
}

static void append_other_firing(const described *what, char *text, size_t size)
{
    const fray_order *other = &what->gain->next_best_order;
    const bool same_bank = what->order->type == FRAY_ORDER_FIRE && what->order->bank == other->bank;
    text_append(text, size, " for firing");
    if (!same_bank && other->bank >= 0 && other->bank < what->stack->bank_count)
        text_append(text, size, " %s", what->stack->banks[other->bank].weapon->name);
    text_append(text, size, " at %s", stack_name(what->view, other->target));
}

/* The board shows no coordinates, so a square is given by its way from the stack. */
static void append_other_move(const described *what, char *text, size_t size)
{
    const fray_order *other = &what->gain->next_best_order;
    const int32_t across = other->to.x - what->stack->at.x;
    const int32_t down = other->to.y - what->stack->at.y;
    text_append(text, size, other->type == FRAY_ORDER_MOVE ? " for moving" : " for teleporting");
    if (across != 0)
        text_append(text, size, " %d %s%s", abs(across), across < 0 ? "left" : "right",
                    down != 0 ? " and" : "");
    if (down != 0)
        text_append(text, size, " %d %s", abs(down), down < 0 ? "up" : "down");
}

static void append_next_best(const described *what, char *text, size_t size)
{
    const fray_gain *gain = what->gain;
    if (gain->measure == FRAY_MEASURE_COLONY_DANGER) {
        text_append(text, size, ", against %s%% for %s", amount(100 * gain->next_best).text,
                    stack_name(what->view, gain->next_best_order.target));
        return;
    }
    if (gain->measure == FRAY_MEASURE_WIN_CHANCE)
        text_append(text, size, ", against %.0f%%", 100 * gain->next_best);
    else if (gain->measure == FRAY_MEASURE_EXCHANGE)
        text_append(text, size, ", against %s", exchange_phrase(gain, false).text);
    else
        text_append(text, size, ", against %s", amount(gain->next_best).text);
    switch (gain->next_best_order.type) {
    case FRAY_ORDER_FIRE:
        append_other_firing(what, text, size);
        break;
    case FRAY_ORDER_MOVE:
    case FRAY_ORDER_TELEPORT:
        append_other_move(what, text, size);
        break;
    case FRAY_ORDER_RETREAT:
        text_append(text, size, " for retreating");
        break;
    case FRAY_ORDER_END:
    case FRAY_ORDER_BOMBARD:
    case FRAY_ORDER_FORFEIT:
        text_append(text, size,
                    gain->measure == FRAY_MEASURE_KEPT ? " if the enemy turns on it for a round"
                    : gain->measure == FRAY_MEASURE_WIN_CHANCE ? " for ending the turn"
                                                               : " for staying put");
        break;
    }
}

bool fray_decision_describe(const fray_decision *decision, const fray_view *view, char *text,
                            size_t size)
{
    fray_text_copy(text, size, "");
    if (!fray_reason_text(decision->reason)[0] || view->acting < 0 ||
        view->acting >= view->stack_count)
        return false;
    const fray_gain *gain = &decision->gain;
    const described what = {&decision->order, gain, view, &view->stacks[view->acting]};
    phrase sentence = reason_phrase(&what, decision->reason);
    append_chosen(&what, sentence.text, sizeof sentence.text);
    /* A round in which nothing would be lost says nothing about a retreat. */
    const bool tells = gain->measure != FRAY_MEASURE_KEPT || gain->next_best < gain->chosen;
    if (gain->measure != FRAY_MEASURE_NONE && gain->has_next_best && tells)
        append_next_best(&what, sentence.text, sizeof sentence.text);
    fray_text_copy(text, size, sentence.text);
    return true;
}
