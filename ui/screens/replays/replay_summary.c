#include "screens/replays/replay_summary.h"

#include "shared/display_names.h"

/* A computer gives a reason for whatever it fires, and a person gives none for anything. */
static bool looks_human(const fray_replay *replay, fray_side side)
{
    fray_view view;
    fray_replay_view(replay, fray_replay_length(replay) - 1, &view);
    bool has_order = false;
    bool has_reason = false;
    for (int32_t index = 1; index < fray_replay_length(replay); index++) {
        const fray_step *step = fray_replay_step(replay, index);
        if (step->stack == FRAY_NO_STACK || view.stacks[step->stack].side != side)
            continue;
        if (step->order.type == FRAY_ORDER_FIRE && step->reason == FRAY_REASON_NONE)
            return true;
        has_order |= step->order.type == FRAY_ORDER_MOVE;
        has_reason |= step->reason != FRAY_REASON_NONE;
    }
    if (has_reason || has_order)
        return !has_reason;
    return fray_replay_scenario(replay)->tactical.fleets[side].player == FRAY_PLAYER_HUMAN;
}

static ui_string computer_name(const ui_replay_players *players, fray_side side)
{
    if (!players->known)
        return string_format("the computer");
    return players->is_bot[side] ? string_format("a bot")
                                 : string_format("the %s", fray_player_name(players->sides[side]));
}

static ui_string players_text(const ui_replay_players *players, const bool yours[FRAY_SIDE_COUNT])
{
    const ui_string attacker = computer_name(players, FRAY_ATTACKER);
    const ui_string defender = computer_name(players, FRAY_DEFENDER);
    if (yours[FRAY_ATTACKER] == yours[FRAY_DEFENDER])
        return yours[FRAY_ATTACKER] ? string_format("Two players")
               : players->known
                   ? string_format("Watched: %s against %s", attacker.text, defender.text)
                   : string_format("Watched: two computers");
    return string_format("You %s, against %s%s", yours[FRAY_ATTACKER] ? "attacked" : "defended",
                         yours[FRAY_ATTACKER] ? defender.text : attacker.text,
                         players->helped ? ", with help" : "");
}

static void add_verdict(ui_replay_summary *summary, const fray_replay *replay)
{
    fray_view view;
    fray_replay_view(replay, fray_replay_length(replay) - 1, &view);
    const ui_string when = view.round > 0 ? string_format("in round %d", view.round)
                                          : string_format("without a fight");
    fray_outcome outcome;
    const bool is_over = fray_replay_outcome(replay, &outcome) == FRAY_OK;
    if (!is_over || outcome.winner == FRAY_DRAW) {
        summary->verdict = string_format("%s %s", is_over ? "Drawn" : "Left unfinished", when.text);
        return;
    }
    const fray_side side = winning_side(&outcome);
    const char *how = outcome.ended == FRAY_ENDED_OBJECTIVE ? ", by the objective"
                      : outcome.ended == FRAY_ENDED_FORFEIT ? ", by forfeit"
                                                            : "";
    if (summary->yours[FRAY_ATTACKER] == summary->yours[FRAY_DEFENDER]) {
        summary->verdict = string_format(
            "%s won %s%s", fleet_name(fray_replay_scenario(replay), side), when.text, how);
        summary->color = color_of_side(side);
    } else {
        summary->verdict =
            string_format("You %s %s%s", summary->yours[side] ? "won" : "lost", when.text, how);
        summary->color = summary->yours[side] ? COLOR_GOOD : COLOR_DANGER;
    }
}

ui_replay_summary replay_summarise(const fray_replay *replay, ui_replay_players players)
{
    ui_replay_summary summary = {.color = COLOR_DIM};
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        summary.yours[side] =
            players.known ? players.sides[side] == FRAY_PLAYER_HUMAN : looks_human(replay, side);
    summary.players = players_text(&players, summary.yours);
    add_verdict(&summary, replay);
    return summary;
}
