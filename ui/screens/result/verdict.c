#include "screens/result/verdict.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/result/ending_text.h"
#include "shared/challenges.h"
#include "shared/portraits.h"

#include <inttypes.h>

enum { CHIP_HEIGHT = 24, AWARD_WIDTH = 340, MEDAL_SIZE = 76, SMALL_MEDAL = 28 };

void verdict_start(ui_verdict *verdict, const ui_app *app, const ui_match *match)
{
    verdict->match = match;
    fray_replay_outcome(match->replay, &verdict->outcome);
    fray_replay_view(match->replay, fray_replay_length(match->replay) - 1, &verdict->view);
    verdict->award = medals_award(app, match);
}

bool verdict_is_players_win(const ui_verdict *verdict)
{
    return verdict->outcome.winner != FRAY_DRAW &&
           verdict->match->players[winning_side(&verdict->outcome)] == FRAY_PLAYER_HUMAN;
}

static ui_string headline(const ui_verdict *verdict)
{
    const fray_side winner = winning_side(&verdict->outcome);
    if (verdict->outcome.winner == FRAY_DRAW)
        return string_format("Draw");
    if (match_human_count(verdict->match) == 1)
        return string_format(verdict->match->players[winner] == FRAY_PLAYER_HUMAN ? "Victory"
                                                                                  : "Defeat");
    const char *name = fray_replay_scenario(verdict->match->replay)->tactical.fleets[winner].name;
    return name[0] ? string_format("Victory for %s", name)
                   : string_format("The %s wins", fray_side_name(winner));
}

/* Draws small text on a background, since a star of the backdrop would read as a full stop. */
static ui_box draw_chip(ui_canvas *canvas, ui_box *row, ui_color color, const char *text)
{
    const double width = lesser(row->w, text_width(canvas, FONT_BODY, text) + 2 * MARGIN);
    const ui_box chip = box_cut_left(row, greater(width, 0), GAP);
    paint_box(canvas, chip, chip.h, COLOR_PANEL);
    paint_outline(canvas, chip, chip.h, 1, color_fade(color, 0.35));
    text_line(canvas, chip, pen_center(FONT_BODY, color), text);
    return chip;
}

static void show_incidents(ui_gui *gui, ui_box row, const ui_verdict *verdict)
{
    const fray_outcome *outcome = &verdict->outcome;
    static const char *const words[][2] = {
        [FRAY_INCIDENT_BIOWEAPON] = {"Bioweapons used", "An outrage to every empire"},
        [FRAY_INCIDENT_SKIRMISH] = {"Skirmish", "Fleets met with no colony at stake"},
        [FRAY_INCIDENT_COLONY_ATTACKED] = {"Colony attacked", "A grievance for its owner"},
        [FRAY_INCIDENT_COLONY_DESTROYED] = {"Colony destroyed", "A grievance for its owner"},
        [FRAY_INCIDENT_ATTACKED_ALLY] = {"Allies offended", "The defender's allies take it ill"},
        [FRAY_INCIDENT_ATTACKED_ENEMY] = {"Rivals pleased", "The defender's enemies approve"},
    };
    for (int32_t index = 0; index < outcome->incident_count; index++) {
        const fray_incident incident = outcome->incidents[index];
        if ((size_t)incident >= SDL_arraysize(words) ||
            !verdict->match->origin.incident_matters[incident])
            continue;
        const bool grave =
            incident == FRAY_INCIDENT_BIOWEAPON || incident == FRAY_INCIDENT_COLONY_DESTROYED;
        gui_tooltip(
            gui,
            draw_chip(gui->canvas, &row, grave ? COLOR_DANGER : COLOR_ACCENT, words[incident][0]),
            string_format("A diplomatic incident. %s.", words[incident][1]).text);
    }
}

/* The goal of a lone human, or else the objective itself. */
static void draw_goal(const ui_verdict *verdict, ui_canvas *canvas, ui_box row)
{
    const fray_side owner = verdict->view.objective.side;
    const fray_side side = match_human_side(verdict->match, owner);
    const bool met = winning_side(&verdict->outcome) == side;
    fray_objective_progress progress;
    if (fray_view_objective(&verdict->view, &progress))
        draw_chip(canvas, &row, met ? COLOR_GOOD : COLOR_DANGER,
                  string_format("Objective %s: %s", met ? "met" : "failed",
                                goal_of_side(&progress, owner, side))
                      .text);
}

static void show_words(const ui_verdict *verdict, ui_gui *gui, ui_box room)
{
    ui_canvas *canvas = gui->canvas;
    const fray_outcome *outcome = &verdict->outcome;
    const ui_color color =
        outcome->winner == FRAY_DRAW ? COLOR_TEXT : color_of_side(winning_side(outcome));
    ui_box title = box_cut_top(&room, 56, 0);
    title.y -= 4;
    text_cut(canvas, &title, 2 * MARGIN, pen_left(FONT_TITLE, color), headline(verdict).text);
    draw_goal(verdict, canvas, box_around(box_center(title), title.w, CHIP_HEIGHT));
    text_line(canvas, box_cut_top(&room, 28, 6), pen_left(FONT_HEADING, COLOR_TEXT),
              ending_text(outcome, &verdict->view).text);
    ui_box row = box_cut_top(&room, CHIP_HEIGHT, 0);
    /* A run sets its battles' seeds, and the incidents need the room. */
    const ui_string seed = string_format("  ·  seed %" PRIu64, outcome->seed);
    draw_chip(canvas, &row, COLOR_DIM,
              string_format("%s  ·  %d round%s%s",
                            battle_name(fray_replay_scenario(verdict->match->replay)),
                            outcome->rounds, fray_plural(outcome->rounds),
                            verdict->match->origin.campaign_battle ? "" : seed.text)
                  .text);
    if (match_human_count(verdict->match) == 1) {
        const fray_player *players = verdict->match->players;
        const fray_side side =
            players[FRAY_ATTACKER] == FRAY_PLAYER_HUMAN ? FRAY_DEFENDER : FRAY_ATTACKER;
        const char *opponent =
            match_bot_of(verdict->match, side) ? "bot" : fray_player_name(players[side]);
        draw_chip(canvas, &row, COLOR_DIM, string_format("Against the %s", opponent).text);
    }
    const int32_t hints = verdict->match->hints;
    if (hints > 0)
        draw_chip(canvas, &row, COLOR_ACCENT,
                  string_format("%s hint%s", format_amount(hints).text, fray_plural(hints)).text);
    show_incidents(gui, row, verdict);
}

/* Draws the winner's colony, or else its costliest design. */
static void draw_verdict_picture(const ui_verdict *verdict, ui_canvas *canvas, ui_box box)
{
    const fray_side winner = winning_side(&verdict->outcome);
    const fray_stack_view *costliest = NULL;
    for (int32_t id = 0; id < verdict->view.stack_count; id++) {
        const fray_stack_view *stack = &verdict->view.stacks[id];
        if (stack->side == winner &&
            (!costliest ||
             (!costliest->is_colony && stack->design->cost > costliest->design->cost)))
            costliest = stack;
    }
    if (!costliest)
        return;
    shine_spot(canvas, box_center(box), box.h * 1.1, color_fade(color_of_side(winner), 0.25));
    draw_stack_portrait(canvas, box_around(box_center(box), box.h, box.h), costliest);
}

ui_vec verdict_picture_place(ui_box box)
{
    return box_center(box_cut_left(&box, box.h, 0));
}

static void show_award(const ui_award *award, ui_gui *gui, ui_box box)
{
    ui_canvas *canvas = gui->canvas;
    const bool is_new = award->type == AWARD_NEW || award->type == AWARD_DAILY;
    ui_box room = gui_panel(gui, box);
    const ui_box medal =
        box_around(box_center(box_cut_left(&room, MEDAL_SIZE, MARGIN)), MEDAL_SIZE, MEDAL_SIZE);
    if (is_new) {
        paint_outline(canvas, box, CORNER, 1.5, COLOR_ACCENT);
        shine_spot(canvas, box_center(medal), MEDAL_SIZE * 0.75, color_fade(COLOR_ACCENT, 0.35));
    }
    if (award->of_challenge && award->medal) {
        draw_challenge_medal(canvas, medal, award->medal, award->type != AWARD_WITHHELD);
    } else if (award->of_challenge || award->type == AWARD_DAILY) {
        art_icon(canvas, "check", box_center(medal), MEDAL_SIZE * 0.6, COLOR_ACCENT);
    } else {
        draw_medal(canvas, medal, award->opponent, award->type != AWARD_WITHHELD);
        if (award->medals)
            medals_show(gui, box_cut_bottom(&room, SMALL_MEDAL, 0), award->medals);
    }
    const ui_font font = is_new ? FONT_BOLD : FONT_BODY;
    const double height = lesser(text_block_height(canvas, font, room.w, award->text.text), room.h);
    text_block(canvas, box_around(box_center(room), room.w, height),
               pen_left(font, is_new ? COLOR_ACCENT : COLOR_TEXT), award->text.text);
}

void verdict_show(const ui_verdict *verdict, ui_gui *gui, ui_box box)
{
    if (verdict->outcome.winner != FRAY_DRAW)
        draw_verdict_picture(verdict, gui->canvas, box_cut_left(&box, box.h, 2 * MARGIN));
    if (verdict->award.type != AWARD_NONE)
        show_award(&verdict->award, gui, box_cut_right(&box, AWARD_WIDTH, MARGIN));
    show_words(verdict, gui, box);
}
