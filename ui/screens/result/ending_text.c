#include "screens/result/ending_text.h"

#include "shared/display_names.h"
#include "shared/stack_marks.h"

static const char *plain_ending(const fray_outcome *outcome)
{
    if (outcome->ended == FRAY_ENDED_TURN_LIMIT)
        return "Time ran out, and the attacker had to withdraw.";
    if (outcome->winner == FRAY_DRAW)
        return "Neither side could drive the other off.";
    const bool attacker_won = outcome->winner == FRAY_ATTACKER_WINS;
    const fray_side_outcome *loser = &outcome->sides[attacker_won ? FRAY_DEFENDER : FRAY_ATTACKER];
    if (attacker_won && outcome->has_colony)
        return outcome->colony.destroyed ? "The colony was destroyed."
                                         : "The colony was left with nothing to defend it.";
    for (int32_t stack = 0; stack < loser->stack_count; stack++)
        if (loser->stacks[stack].retreated > 0)
            return attacker_won ? "What was left of the defending fleet retreated."
                                : "What was left of the attacking fleet retreated.";
    return attacker_won ? "The defending fleet was destroyed."
                        : "The attacking fleet was destroyed.";
}

/* The objective's stack together with its halves, or without one its side's stacks. */
typedef struct remains {
    int32_t in_battle; /* ships in the largest that is on the board or to come */
    int32_t retreated;
} remains;

static remains count_remains(const fray_view *view)
{
    const fray_objective_view *objective = &view->objective;
    remains left = {0};
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_stack_view *stack = &view->stacks[id];
        if (objective->stack == FRAY_NO_STACK ? stack->side != objective->side
                                              : !is_marked(view, id))
            continue;
        left.in_battle =
            SDL_max(left.in_battle,
                    stack->presence == FRAY_TO_COME ? stack->start : stack->condition.count);
        left.retreated = SDL_max(left.retreated, stack->retreated);
    }
    return left;
}

static ui_string end_of_destruction(const fray_view *view, const char *name, bool met)
{
    if (met)
        return string_format("%s was destroyed.", name);
    if (count_remains(view).retreated > 0)
        return string_format("%s got away.", name);
    return view->round == last_round(view)
               ? string_format("%s lasted to the end of the battle.", name)
               : string_format("Nothing was left that could destroy %s.", name);
}

static ui_string end_of_survival(const fray_view *view, const char *name, bool met)
{
    const int32_t rounds = last_round(view);
    const remains left = count_remains(view);
    if (met)
        return string_format("%s held out for %d round%s.", name, rounds, fray_plural(rounds));
    return string_format("%s %s in round %d of %d.", name,
                         left.retreated > 0   ? "left the battle"
                         : left.in_battle > 0 ? "was put out of the fight"
                                              : "fell",
                         view->round, rounds);
}

static ui_string end_of_escape(const fray_view *view, const char *name, bool met)
{
    const remains left = count_remains(view);
    if (met)
        return string_format("%s escaped with %s ship%s.", name, format_amount(left.retreated).text,
                             fray_plural(left.retreated));
    if (left.in_battle == 0)
        return string_format("%s %s short of the edge.", name,
                             left.retreated > 0 ? "retreated" : "was destroyed");
    if (left.in_battle < view->objective.ships)
        return string_format("%s was down to %s of the %s ships that had to escape.", name,
                             format_amount(left.in_battle).text,
                             format_amount(view->objective.ships).text);
    return view->round == last_round(view)
               ? string_format("Time ran out before %s reached the edge.", name)
               : string_format("%s was stopped short of the edge.", name);
}

ui_string ending_text(const fray_outcome *outcome, const fray_view *view)
{
    const fray_objective_view *objective = &view->objective;
    if (outcome->ended == FRAY_ENDED_FORFEIT)
        return string_format(
            "The %s's bot %s, and forfeited.",
            fray_side_name(winning_side(outcome) == FRAY_ATTACKER ? FRAY_DEFENDER : FRAY_ATTACKER),
            fray_forfeit_text(outcome->forfeit));
    const bool met = winning_side(outcome) == objective->side;
    const ui_string name =
        objective->stack == FRAY_NO_STACK || objective->type == FRAY_OBJECTIVE_NONE
            ? string_format("The %s", fray_side_name(objective->side))
            : string_format("%s", view->stacks[objective->stack].name);
    if (objective->type != FRAY_OBJECTIVE_NONE && outcome->ended == FRAY_ENDED_NO_CONFLICT)
        return string_format("Nothing was left that could stop the %s.",
                             fray_side_name(objective->side));
    switch (objective->type) {
    case FRAY_OBJECTIVE_DESTROY:
        return end_of_destruction(view, name.text, met);
    case FRAY_OBJECTIVE_SURVIVE:
        return end_of_survival(view, name.text, met);
    case FRAY_OBJECTIVE_ESCAPE:
        return end_of_escape(view, name.text, met);
    case FRAY_OBJECTIVE_NONE:
        break;
    }
    return string_format("%s", plain_ending(outcome));
}
