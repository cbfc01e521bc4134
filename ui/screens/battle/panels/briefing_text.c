/* The briefing's goals and notes, in words. */
#include "screens/battle/panels/briefing.h"

#include <math.h>

typedef struct attack {
    fray_stack_id shooter;
    fray_stack_id target;
} attack;

static const fray_matchup *matchup_of(const ui_briefing *briefing, attack pair)
{
    return &briefing->matchups.of[pair.shooter][pair.target];
}

/* By share alone, every stack would be best against the frailest enemy. */
static bool is_stronger(const fray_matchup *one, const fray_matchup *other)
{
    return one->cost != other->cost ? one->cost > other->cost : one->share > other->share;
}

fray_stack_id briefing_best_target(const ui_briefing *briefing, fray_stack_id shooter)
{
    const fray_matchup *against = briefing->matchups.of[shooter];
    fray_stack_id best = FRAY_NO_STACK;
    for (fray_stack_id id = 0; id < briefing->view->stack_count; id++)
        if (is_stronger(&against[id], best == FRAY_NO_STACK ? &(fray_matchup){0} : &against[best]))
            best = id;
    return best;
}

bool briefing_is_monster(const ui_briefing *briefing, fray_side side)
{
    for (int place = 0; place < briefing->counts[side]; place++) {
        const fray_stack_view *stack = &briefing->view->stacks[briefing->listed[side][place]];
        if (stack->is_colony || !stack->design->hull.part->monster)
            return false;
    }
    return briefing->counts[side] > 0;
}

static const char *way_to_defeat(const ui_briefing *briefing, fray_side enemy)
{
    const fray_fleet *fleet =
        &fray_replay_scenario(briefing->match->replay)->tactical.fleets[enemy];
    if (briefing_is_monster(briefing, enemy))
        return fleet->stack_count == 1 && fleet->stacks[0].count == 1 ? "Destroy the monster"
                                                                      : "Destroy them all";
    return fleet->retreat_from_round == FRAY_RETREAT_NEVER ? "Destroy the enemy fleet"
                                                           : "Destroy or drive off the enemy fleet";
}

ui_string briefing_goal(const ui_briefing *briefing, fray_side side)
{
    const fray_view *view = briefing->view;
    const int32_t rounds = last_round(view);
    fray_objective_progress progress;
    if (fray_view_objective(view, &progress)) {
        const char *goal = goal_of_side(&progress, view->objective.side, side);
        return view->objective.type == FRAY_OBJECTIVE_SURVIVE || side != view->objective.side
                   ? string_format("%s.", goal)
                   : string_format("%s by the end of round %d.", goal, rounds);
    }
    const bool has_colony = view->stacks[0].is_colony;
    const char *defeat = way_to_defeat(briefing, (fray_side)!side);
    if (side == FRAY_DEFENDER)
        return string_format("%s, or hold %s for %d round%s.", defeat,
                             has_colony ? view->stacks[0].name : "out", rounds,
                             fray_plural(rounds));
    return has_colony ? string_format("Defeat the defenses of %s within %d round%s.",
                                      view->stacks[0].name, rounds, fray_plural(rounds))
                      : string_format("%s within %d round%s.", defeat, rounds, fray_plural(rounds));
}

/* "your", "their" or "the attacker's", since both sides may have a stack of one name. */
static ui_string owner_of(const ui_briefing *briefing, const fray_stack_view *stack)
{
    const ui_match *match = briefing->match;
    if (match_human_count(match) != 1)
        return string_format("the %s's", fray_side_name(stack->side));
    return string_format("%s", match->players[stack->side] == FRAY_PLAYER_HUMAN ? "your" : "their");
}

static ui_string owned_name(const ui_briefing *briefing, fray_stack_id id)
{
    const fray_stack_view *stack = &briefing->view->stacks[id];
    return stack->is_colony ? string_format("%s", stack->name)
                            : string_format("%s %s", owner_of(briefing, stack).text, stack->name);
}

static ui_string describe_loss(const ui_briefing *briefing, attack pair)
{
    const fray_matchup *matchup = matchup_of(briefing, pair);
    const fray_stack_view *target = &briefing->view->stacks[pair.target];
    const ui_string name = owned_name(briefing, pair.target);
    const int32_t count =
        target->presence == FRAY_TO_COME ? target->start : target->condition.count;
    if (matchup->share >= 1)
        return string_format("wipe out %s", name.text);
    if (matchup->kills >= 1 && target->is_colony)
        return string_format("destroy about %s of %s's %s bases",
                             format_amount(matchup->kills).text, name.text,
                             format_amount(count).text);
    if (matchup->kills >= 1)
        return string_format("destroy about %s of %s %s %s ships",
                             format_amount(matchup->kills).text, owner_of(briefing, target).text,
                             format_amount(count).text, target->name);
    if (matchup->population >= 1)
        return string_format("kill about %s of the people of %s",
                             format_amount(matchup->population).text, name.text);
    return string_format("destroy %.0f%% of %s", greater(100 * matchup->share, 1), name.text);
}

static ui_string describe_attack(const ui_briefing *briefing, attack pair)
{
    return string_format("%s can %s in one turn.",
                         capitalised(owned_name(briefing, pair.shooter).text).text,
                         describe_loss(briefing, pair).text);
}

/* The shooter is FRAY_NO_STACK if the side can do no harm. */
static attack strongest_attack(const ui_briefing *briefing, fray_side side)
{
    attack best = {FRAY_NO_STACK, FRAY_NO_STACK};
    for (int place = 0; place < briefing->counts[side]; place++) {
        const fray_stack_id id = briefing->listed[side][place];
        const attack pair = {id, briefing_best_target(briefing, id)};
        if (pair.target != FRAY_NO_STACK &&
            (best.shooter == FRAY_NO_STACK ||
             is_stronger(matchup_of(briefing, pair), matchup_of(briefing, best))))
            best = pair;
    }
    return best;
}

static bool is_in_battle(const fray_stack_view *stack)
{
    return stack->presence == FRAY_ON_BOARD || stack->presence == FRAY_TO_COME;
}

/* Names the enemy that the most of a side's armed stacks cannot harm. Empty if there is none. */
static ui_string describe_futility(const ui_briefing *briefing, fray_side side)
{
    const fray_view *view = briefing->view;
    ui_string text = {""};
    int most = 0;
    for (int enemy = 0; enemy < briefing->counts[!side]; enemy++) {
        attack pair = {FRAY_NO_STACK, briefing->listed[!side][enemy]};
        int count = 0;
        for (int place = 0; place < briefing->counts[side]; place++) {
            const fray_stack_id id = briefing->listed[side][place];
            if (is_in_battle(&view->stacks[id]) && view->stacks[id].bank_count > 0 &&
                briefing->matchups.of[id][pair.target].share == 0 && count++ == 0)
                pair.shooter = id;
        }
        if (count <= most || !is_in_battle(&view->stacks[pair.target]))
            continue;
        most = count;
        const ui_string others =
            string_format(" and %d other stack%s", count - 1, fray_plural(count - 1));
        text = string_format("%s%s cannot damage %s.", owned_name(briefing, pair.shooter).text,
                             count > 1 ? others.text : "", owned_name(briefing, pair.target).text);
    }
    return capitalised(text.text);
}

static ui_briefing_note note_on_side(const ui_briefing *briefing, fray_side side)
{
    const ui_match *match = briefing->match;
    const attack best = strongest_attack(briefing, side);
    const ui_string text = best.shooter == FRAY_NO_STACK
                               ? string_format("None: no weapon of that side can do any damage.")
                               : describe_attack(briefing, best);
    if (match_human_count(match) != 1)
        return (ui_briefing_note){"attack", color_of_side(side),
                                  side == FRAY_ATTACKER ? "The attacker's hardest hit"
                                                        : "The defender's hardest hit",
                                  text};
    return match->players[side] == FRAY_PLAYER_HUMAN
               ? (ui_briefing_note){"attack", COLOR_GOOD, "Your hardest hit", text}
               : (ui_briefing_note){"warning", COLOR_DANGER, "Your greatest danger", text};
}

int briefing_notes(const ui_briefing *briefing, ui_briefing_note notes[MOST_BRIEFING_NOTES])
{
    if (!briefing->has_matchups)
        return 0;
    int count = 0;
    const ui_string futility =
        describe_futility(briefing, match_human_side(briefing->match, FRAY_ATTACKER));
    notes[count++] = note_on_side(briefing, FRAY_ATTACKER);
    if (futility.text[0])
        notes[count++] = (ui_briefing_note){"shield", COLOR_SHIELD, "Wasted fire", futility};
    notes[count++] = note_on_side(briefing, FRAY_DEFENDER);
    return count;
}
