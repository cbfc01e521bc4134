#include "shared/match.h"

#include <stdlib.h>
#include <string.h>

static ui_match *match_of_replay(fray_replay *replay, const fray_player players[FRAY_SIDE_COUNT],
                                 fray_error *error)
{
    *error = no_memory_error();
    ui_match *match = calloc(1, sizeof *match);
    if (!match) {
        fray_replay_destroy(replay);
        return NULL;
    }
    match->replay = replay;
    match->references = 1;
    match->save_is_due = true;
    memcpy(match->players, players, sizeof match->players);
    return match;
}

ui_match *match_create(const fray_scenario *scenario, uint64_t seed,
                       const fray_player players[FRAY_SIDE_COUNT], fray_error *error)
{
    fray_replay *replay = fray_replay_create(scenario, seed, error);
    return replay ? match_of_replay(replay, players, error) : NULL;
}

ui_match *match_open(fray_replay *replay, fray_error *error)
{
    ui_match *match =
        match_of_replay(replay, (fray_player[]){FRAY_PLAYER_CAPTAIN, FRAY_PLAYER_CAPTAIN}, error);
    if (match)
        match->stored = true;
    return match;
}

void match_take_over(ui_match *match, int32_t step, const bool human[FRAY_SIDE_COUNT],
                     fray_player opponent)
{
    for (int side = 0; side < FRAY_SIDE_COUNT; side++) {
        if (human[side])
            match->players[side] = FRAY_PLAYER_HUMAN;
        else if (match->stored || match->players[side] == FRAY_PLAYER_HUMAN)
            match->players[side] = opponent;
    }
    fray_replay_rewind(match->replay, step);
    match->stored = false;
    match->taken_over = true;
    match->save_is_due = true;
    match->undo_count = 0;
}

ui_match *match_retain(ui_match *match)
{
    match->references++;
    return match;
}

void match_release(ui_match *match)
{
    if (!match || --match->references > 0)
        return;
    locked_folder_close(&match->save_folder);
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        match_bot_destroy(match->bots[side]);
    fray_recorder_destroy(match->recorder);
    fray_replay_destroy(match->replay);
    free(match);
}

const fray_battle *match_battle(const ui_match *match)
{
    return fray_replay_battle(match->replay, fray_replay_length(match->replay) - 1);
}

const fray_step *match_last_step(const ui_match *match)
{
    return fray_replay_step(match->replay, fray_replay_length(match->replay) - 1);
}

const char *match_text(ui_match *match, fray_error *error)
{
    if (!match->recorder)
        match->recorder = fray_recorder_create(match->replay);
    match->formatted_length = fray_replay_length(match->replay);
    *error = no_memory_error();
    return match->recorder ? fray_recorder_text(match->recorder, error) : NULL;
}

bool match_can_go_on(const ui_match *match)
{
    return !match->stored && fray_battle_phase(match_battle(match)) != FRAY_PHASE_OVER;
}

bool match_awaits_human(const ui_match *match)
{
    return match_can_go_on(match) &&
           match->players[fray_battle_side_to_act(match_battle(match))] == FRAY_PLAYER_HUMAN;
}

ui_match_bot *match_bot_of(const ui_match *match, fray_side side)
{
    return match->players[side] == FRAY_PLAYER_HUMAN ? NULL : match->bots[side];
}

bool match_awaits_bot(const ui_match *match)
{
    return match_can_go_on(match) &&
           match_bot_of(match, fray_battle_side_to_act(match_battle(match)));
}

int match_human_count(const ui_match *match)
{
    return (match->players[FRAY_ATTACKER] == FRAY_PLAYER_HUMAN) +
           (match->players[FRAY_DEFENDER] == FRAY_PLAYER_HUMAN);
}

fray_side match_human_side(const ui_match *match, fray_side otherwise)
{
    if (match_human_count(match) != 1)
        return otherwise;
    return match->players[FRAY_ATTACKER] == FRAY_PLAYER_HUMAN ? FRAY_ATTACKER : FRAY_DEFENDER;
}

bool match_give(ui_match *match, fray_order order, bool new_decision)
{
    const int32_t before = fray_replay_length(match->replay) - 1;
    if (fray_replay_apply(match->replay, &order, FRAY_REASON_NONE) != FRAY_OK)
        return false;
    match->unrecorded = true;
    match->save_is_due = true;
    if (!new_decision)
        return true;
    if (match->undo_count == UNDO_DEPTH)
        memmove(match->undo_steps, match->undo_steps + 1,
                (size_t)--match->undo_count * sizeof *match->undo_steps);
    match->undo_steps[match->undo_count++] = before;
    return true;
}

const char *match_undo_refusal(const ui_match *match)
{
    if (!match_can_go_on(match))
        return "The battle is over";
    if (match->undo_count == 0)
        return "There is no order to take back";
    for (int32_t index = match->undo_steps[match->undo_count - 1] + 1;
         index < fray_replay_length(match->replay); index++)
        if (fray_replay_step(match->replay, index)->rolled_dice)
            return "Dice have been rolled since your last order";
    return NULL;
}

int32_t match_undo(ui_match *match)
{
    const int32_t last = match->undo_steps[--match->undo_count];
    fray_replay_rewind(match->replay, last);
    match->save_is_due = true;
    return last;
}

bool ai_decide(fray_player player, const fray_battle *battle, bool may_retreat,
               fray_decision *decision)
{
    const fray_scenario *scenario = fray_setup_scenario(fray_battle_setup(battle));
    fray_fleet fleet = scenario->tactical.fleets[fray_battle_side_to_act(battle)];
    fleet.player = player;
    fray_ai *computer = fray_ai_create_for_fleet(&fleet);
    if (!computer)
        return false;
    fray_ai_allow_retreat(computer, may_retreat);
    *decision = fray_ai_decide(computer, battle);
    fray_ai_destroy(computer);
    return true;
}

bool match_play(ui_match *match, const fray_decision *decision)
{
    const bool on_auto = match_awaits_human(match);
    if (fray_replay_apply_decision(match->replay, decision) != FRAY_OK)
        return false;
    match->unrecorded = true;
    match->auto_played |= on_auto;
    match->save_is_due |= on_auto || match_awaits_human(match) || !match_can_go_on(match);
    return true;
}

bool match_play_computer(ui_match *match)
{
    const fray_battle *battle = match_battle(match);
    fray_decision choice;
    return match_can_go_on(match) &&
           ai_decide(match->players[fray_battle_side_to_act(battle)], battle, true, &choice) &&
           match_play(match, &choice);
}

bool step_ends_turn(const fray_step *step)
{
    for (size_t index = 0; index < step->event_count; index++)
        if (step->events[index].type == FRAY_EVENT_TURN ||
            step->events[index].type == FRAY_EVENT_END)
            return true;
    return false;
}
