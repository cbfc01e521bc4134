#include "shared/medals.h"

#include "kit/draw/art.h"
#include "shared/app_state.h"
#include "shared/challenges.h"

const fray_player opponents_by_strength[OPPONENT_COUNT] = {
    FRAY_PLAYER_CADET, FRAY_PLAYER_CAPTAIN, FRAY_PLAYER_COMMODORE, FRAY_PLAYER_ADMIRAL};

const char *medal_scenario(const ui_battle_origin *origin)
{
    return origin->stock.text[0] ? origin->stock.text : origin->of_pack;
}

static fray_side enemy_side(const ui_match *match)
{
    return (fray_side)!match_human_side(match, FRAY_ATTACKER);
}

/* False unless one person has fought the battle to its end. */
static bool outcome_for_player(const ui_match *match, fray_outcome *outcome)
{
    return !match->stored && match_human_count(match) == 1 &&
           fray_replay_outcome(match->replay, outcome) == FRAY_OK;
}

static bool player_won(const ui_match *match, const fray_outcome *outcome)
{
    return outcome->winner != FRAY_DRAW && winning_side(outcome) != enemy_side(match);
}

/* Why a win does not count, or NULL. */
static const char *objection_to(const ui_match *match)
{
    if (match->taken_over)
        return "the battle was taken over";
    if (match->auto_played)
        return "the computer gave some of your orders";
    return match_bot_of(match, enemy_side(match)) ? "your opponent was a bot" : NULL;
}

ui_award medals_award(const ui_app *app, const ui_match *match)
{
    const char *scenario = medal_scenario(&match->origin);
    ui_award award = {.opponent = match->players[enemy_side(match)],
                      .medals = saved_settings_medals(&app->saved_settings, scenario)};
    fray_outcome outcome;
    if (!outcome_for_player(match, &outcome) || !player_won(match, &outcome))
        return award;
    if (match->origin.challenge.text[0])
        return challenge_award(app, match);
    if (!scenario[0] && !match->origin.day)
        return award;
    const char *objection = objection_to(match);
    const char *name = fray_player_name(award.opponent);
    if (objection) {
        award.type = AWARD_WITHHELD;
        award.text =
            string_format("%s, as %s.", scenario[0] ? "No medal" : "It does not count", objection);
    } else if (!scenario[0]) {
        award.type = AWARD_DAILY;
        award.text = string_format("You have won the daily battle.");
    } else if (match->won_new_medal || !(award.medals & medal_bit(award.opponent))) {
        award.type = AWARD_NEW;
        award.medals |= medal_bit(award.opponent);
        award.text = string_format("A new medal, for beating the %s.", name);
    } else {
        award.type = AWARD_HELD;
        award.text = string_format("You already hold the medal for beating the %s here.", name);
    }
    return award;
}

static ui_daily_result daily_result(const ui_match *match, const fray_outcome *outcome)
{
    if (player_won(match, outcome))
        return objection_to(match) ? DAILY_HELPED : DAILY_WON;
    return outcome->winner == FRAY_DRAW ? DAILY_DRAWN : DAILY_LOST;
}

void medals_keep_result(ui_app *app, ui_match *match)
{
    fray_outcome outcome;
    if (match->result_is_kept || !outcome_for_player(match, &outcome))
        return;
    const ui_award award = medals_award(app, match);
    match->result_is_kept = true;
    match->won_new_medal = award.type == AWARD_NEW;
    fray_error error;
    bool saved = true;
    if (match->won_new_medal && award.of_challenge)
        saved = challenge_keep_win(app, match, &error);
    else if (match->won_new_medal)
        saved = saved_settings_add_medal(&app->saved_settings, medal_scenario(&match->origin),
                                         award.opponent, &error);
    else if (match->origin.day)
        saved = saved_settings_add_daily(&app->saved_settings, match->origin.day,
                                         daily_result(match, &outcome), &error);
    if (!saved)
        notice_autosave(app, &app->settings_failing, "Your result cannot be saved", &error);
}

void draw_medal(ui_canvas *canvas, ui_box box, fray_player opponent, bool held)
{
    const ui_string name =
        string_format("medal-%s", fray_player_name(computer_or_captain(opponent)));
    art_draw(canvas, (ui_sprite){.name = name.text,
                                 .size = lesser(box.w, box.h),
                                 .center = box_center(box),
                                 .transparency = held ? 0 : 0.86});
}

void medals_show(ui_gui *gui, ui_box row, ui_medals medals)
{
    for (int rank = 0; rank < OPPONENT_COUNT; rank++) {
        const fray_player opponent = opponents_by_strength[rank];
        const bool held = medals & medal_bit(opponent);
        const ui_box box = box_cut_left(&row, row.h, 0);
        draw_medal(gui->canvas, box, opponent, held);
        if (gui_hovers(gui, box))
            gui_tooltip(gui, box,
                        string_format(held ? "You have beaten the %s here"
                                           : "Beat the %s here without Auto or Take over",
                                      fray_player_name(opponent))
                            .text);
    }
}
