#include "screens/result/review_text.h"

#include <math.h>
#include <stdlib.h>

/* Luck that sums to less than this over a battle is not worth a word. */
#define TELLING_LUCK 0.15

/* Hits within this share of their mean explain nothing: the luck was in the damage. */
#define USUAL_HITS 0.1

/* More banks than this at one target are counted instead of named. */
enum { MOST_NAMED_BANKS = 2 };

ui_string format_points(double change)
{
    const long points = lround(100 * change);
    return string_format("%s%ld", points > 0 ? "+" : points < 0 ? "−" : "", labs(points));
}

const char *turn_title(const ui_findings *findings, const fray_reviewed_turn *turn)
{
    static const char *const titles[FRAY_GRADE_COUNT] = {
        [FRAY_GRADE_NONE] = "Not judged",
        [FRAY_GRADE_DECIDED] = "Already decided",
        [FRAY_GRADE_BEST] = "Best",
        [FRAY_GRADE_SOUND] = "Sound",
        [FRAY_GRADE_INACCURACY] = "Inaccuracy",
        [FRAY_GRADE_MISTAKE] = "Mistake",
        [FRAY_GRADE_BLUNDER] = "Blunder",
    };
    if (!is_fault(turn) && turn->fortune != FRAY_FORTUNE_ORDINARY)
        return turn->fortune == FRAY_FORTUNE_GOOD ? "Good luck" : "Bad luck";
    return turn->side == findings->side ? titles[turn->grade] : "Enemy's turn";
}

static const char *fault_summary(const ui_findings *findings)
{
    const int32_t *graded = findings->graded;
    const int32_t grave = graded[FRAY_GRADE_MISTAKE] + graded[FRAY_GRADE_BLUNDER];
    if (grave > 0)
        return grave == 1 ? "One turn cost dearly" : "Several turns cost dearly";
    if (graded[FRAY_GRADE_INACCURACY] > 0)
        return "The faults were small";
    return graded[FRAY_GRADE_NONE] > 0 ? "No judged turn had a fault" : "No fault was found";
}

ui_string review_summary(const ui_findings *findings)
{
    const int32_t *graded = findings->graded;
    const double luck = findings->luck[FRAY_ATTACKER] + findings->luck[FRAY_DEFENDER];
    if (findings->cost == 0 && graded[FRAY_GRADE_BEST] + graded[FRAY_GRADE_SOUND] == 0)
        return string_format("%s",
                             graded[FRAY_GRADE_NONE] > 0      ? "This battle is too large to judge."
                             : graded[FRAY_GRADE_DECIDED] > 0 ? "The result was never in doubt."
                                                              : "This side never had a turn.");
    return string_format("%s, and the dice were %s.", fault_summary(findings),
                         luck >= TELLING_LUCK    ? "kind"
                         : luck <= -TELLING_LUCK ? "unkind"
                                                 : "fair");
}

/* The board shows no coordinates, so a square is given by its way from the stack. */
static ui_string way_text(fray_square from, fray_square to)
{
    const ui_string across =
        string_format("%d %s", abs(to.x - from.x), to.x < from.x ? "left" : "right");
    const ui_string down =
        string_format("%d %s", abs(to.y - from.y), to.y < from.y ? "up" : "down");
    if (to.x == from.x || to.y == from.y)
        return to.x == from.x ? down : across;
    return string_format("%s and %s", across.text, down.text);
}

/* For the orders from `*index` that fire at one target. Leaves `*index` at the last of them. */
static ui_string firing_text(const fray_choice *choice, int32_t *index, const fray_view *view)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    const fray_order *first = &choice->orders[*index];
    int32_t count = 1;
    while (*index + count < choice->order_count && first[count].type == FRAY_ORDER_FIRE &&
           first[count].target == first->target)
        count++;
    *index += count - 1;
    ui_string banks = string_format("%s", stack->banks[first->bank].weapon->name);
    if (count > MOST_NAMED_BANKS)
        banks = string_format("%d banks", count);
    else if (count > 1)
        banks = string_format("%s and %s", banks.text, stack->banks[first[1].bank].weapon->name);
    return string_format("fire %s at %s", banks.text, view->stacks[first->target].name);
}

ui_string choice_text(const fray_choice *choice, const fray_view *view)
{
    ui_string text = {""};
    fray_square at = view->stacks[view->acting].at;
    for (int32_t index = 0; index < choice->order_count; index++) {
        const fray_order *order = &choice->orders[index];
        ui_string part = {"retreat"};
        if (order->type == FRAY_ORDER_MOVE || order->type == FRAY_ORDER_TELEPORT) {
            part = string_format("%s %s", order->type == FRAY_ORDER_MOVE ? "move" : "teleport",
                                 way_text(at, order->to).text);
            at = order->to;
        } else if (order->type == FRAY_ORDER_FIRE) {
            part = firing_text(choice, &index, view);
        } else if (order->type == FRAY_ORDER_FORFEIT) {
            part = string_format("forfeit");
        } else if (order->type != FRAY_ORDER_RETREAT) {
            break;
        }
        text = string_format("%s%s%s", text.text, text.text[0] ? ", then " : "", part.text);
    }
    return string_format("%s.",
                         text.text[0] ? capitalised(text.text).text : "Stay, and end the turn");
}

ui_string grade_text(const ui_findings *findings, const fray_reviewed_turn *turn)
{
    if (turn->side != findings->side)
        return string_format("This was the enemy's turn.");
    if (is_fault(turn))
        return string_format("This choice cost %ld points of win chance, before any dice fell.",
                             lround(100 * shown_cost(turn)));
    if (turn->grade == FRAY_GRADE_BEST)
        return string_format("The admiral would have given the same orders.");
    if (turn->grade == FRAY_GRADE_SOUND)
        return string_format("The admiral would have played otherwise, but not clearly better.");
    if (turn->grade == FRAY_GRADE_DECIDED)
        return string_format("The battle was as good as %s by now.",
                             turn->chance_before > 0.5 ? "won" : "lost");
    return string_format("These orders were not judged, as that would have taken too long.");
}

/* The log's sentence for the first shots of a step, and what was to be expected of them. */
static ui_string roll_text(const fray_step *step, const fray_view *view)
{
    for (const fray_event *event = step->events; event < step->events + step->event_count;
         event++) {
        ui_string text;
        const bool is_roll = event->type == FRAY_EVENT_VOLLEY || event->type == FRAY_EVENT_STRIKE ||
                             event->type == FRAY_EVENT_HARM || event->evasion != FRAY_NOT_EVADED;
        if (!is_roll || !fray_event_describe(event, view, text.text, sizeof text.text))
            continue;
        const fray_volley *volley = &event->volley;
        const double expected = (double)volley->shots * volley->hit_percent / 100;
        if (event->evasion != FRAY_NOT_EVADED ||
            fabs((double)volley->hits - expected) <= USUAL_HITS * expected)
            return string_format(" %s.", text.text);
        return string_format(" %s. On average %s would hit.", text.text,
                             format_tenths(expected).text);
    }
    return (ui_string){""};
}

ui_string luck_text(const ui_findings *findings, const fray_reviewed_turn *turn,
                    const fray_view *view)
{
    if (turn->fortune == FRAY_FORTUNE_ORDINARY)
        return string_format("The dice made no clear difference.");
    return string_format(
        "The dice %s %ld points.%s", turn->fortune == FRAY_FORTUNE_GOOD ? "gave" : "took",
        labs(lround(100 * luck_of(turn))),
        roll_text(fray_replay_step(findings->match->replay, turn->luck_step), view).text);
}
