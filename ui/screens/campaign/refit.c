/* The refit: the fleet's slots beside the enemy ahead, with the odds against it. */
#include "kit/draw/art.h"
#include "kit/widgets/page_frame.h"
#include "screens/campaign/state.h"
#include "shared/campaign_art.h"
#include "shared/display_names.h"
#include "shared/stack_tiles.h"

enum { TALLEST_TILE = 170, SHORTEST_TILE = 57, FIGHT_HEIGHT = 50, TOOL_WIDTH = 166 };

static void show_tools(ui_campaign *campaign, ui_gui *gui, ui_box row)
{
    const char *refusal = designing_refusal(campaign);
    ui_box buttons = box_cut_right(&row, 2 * TOOL_WIDTH + GAP, GAP);
    if (gui_button(
            gui, box_cut_left(&buttons, TOOL_WIDTH, GAP),
            (ui_button){
                .label = "Suggest ships",
                .icon = "hint",
                .primary = has_much_unspent(campaign),
                .key = SDLK_s,
                .tip = "Designs that suit this enemy, each tried in battle",
                .refusal =
                    refusal || campaign->view.money > 0
                        ? refusal
                        : "You have no money left. Cancel new ships to spend it another way."}))
        suggestions_open(campaign);
    if (gui_button(gui, buttons,
                   (ui_button){.label = "New design",
                               .icon = "plus",
                               .key = SDLK_n,
                               .tip = campaign->draft.waiting
                                          ? "Go on with the design that has no slot yet"
                                          : "Design a ship in the shipyard",
                               .refusal = refusal}))
        design_in_shipyard(campaign, NULL);
    row.y += (BUTTON_HEIGHT - TITLE_LINE) / 2.0;
    draw_prompt(gui->canvas, &row, "Refit", "Spend your money on ships. Built ships never change.");
}

static void show_tiles(ui_gui *gui, ui_box room, const fray_scenario *battle, fray_side side)
{
    const int count = stack_tile_count(battle, side);
    const double pitch = floor(lesser(room.h / SDL_max(count, 1), TALLEST_TILE));
    for (int index = 0; index < count; index++)
        stack_tile_show(gui, box_cut_top(&room, pitch, 0), battle, side, index);
}

static const char *terrain_text(const fray_tactical *battle)
{
    const bool rocks = battle->asteroids != FRAY_ASTEROIDS_NONE;
    if (battle->nebula)
        return rocks ? "Asteroids, and a nebula that stops shields"
                     : "A nebula, where shields fail";
    return rocks ? "Asteroids, which wear missiles down" : NULL;
}

static void show_enemy(const ui_campaign *campaign, ui_gui *gui, ui_box box)
{
    ui_canvas *canvas = gui->canvas;
    const fray_encounter *met = &campaign->view.choices[campaign->choice];
    const fray_scenario *battle = campaign->previews[campaign->choice];
    ui_box room = gui_panel(gui, box);
    ui_box title = box_cut_top(&room, TITLE_LINE, 0);
    const ui_string description = encounter_text(campaign, campaign->choice);
    const char *text = description.text;
    gui_tooltip(gui, title, text);
    art_icon(canvas, icon_of_system_kind(met->kind), box_center(box_cut_left(&title, 22, GAP)), 22,
             COLOR_ACCENT);
    text_line(canvas, title, pen_left(FONT_HEADING, COLOR_TEXT), battle_name(battle));
    show_retreat(campaign, gui, box_cut_bottom(&room, TEXT_LINE, 0), campaign->choice);
    if (terrain_text(&battle->tactical))
        draw_fact(canvas, box_cut_bottom(&room, TEXT_LINE, 0), "stars", COLOR_TEXT,
                  terrain_text(&battle->tactical));
    if (has_unknown_designs(met))
        draw_fact(canvas, box_cut_bottom(&room, TEXT_LINE, 0), "watch", COLOR_ACCENT,
                  "Unknown designs are guesses: build a scout");
    const double height = text_block_height(canvas, FONT_BODY, room.w, text);
    if (room.h - height - PADDING >= stack_tile_count(battle, !met->side) * SHORTEST_TILE)
        text_block(canvas, box_cut_top(&room, height, 0), pen_left(FONT_BODY, COLOR_DIM), text);
    gui_rule(gui, &room, 5);
    show_tiles(gui, room, battle, !met->side);
}

static void show_odds(ui_campaign *campaign, ui_gui *gui, ui_box box, const char *refusal)
{
    const fray_encounter *met = &campaign->view.choices[campaign->choice];
    const fray_odds *odds = &campaign->odds.latest;
    (void)live_odds_read(&campaign->odds);
    const ui_string losses =
        string_format("You lose about %s of ships",
                      format_cost(llround(odds->sides[met->side].cost_lost.mean)).text);
    ui_odds_labels labels = {
        .left_side = met->side,
        .round = "round",
        .players = has_unknown_designs(met) ? "against a guess" : NULL,
        .tip = "The commodore commands your ships in these battles, and never retreats.",
        .warning = losses.text,
        .no_odds_reason = refusal,
        .reason_is_error = refusal != NULL};
    labels.sides[met->side] = "You";
    labels.sides[!met->side] = "Enemy";
    gui_odds_panel(gui, box, &campaign->odds, labels);
}

static void show_battle_ahead(ui_campaign *campaign, ui_gui *gui, ui_box room)
{
    const ui_string why =
        campaign_refusal(campaign, (fray_action){FRAY_ACTION_JUMP, .index = campaign->choice});
    const char *refusal = why.text[0] ? why.text : NULL;
    ui_box buttons = box_cut_bottom(&room, FIGHT_HEIGHT, GAP);
    show_odds(campaign, gui, box_cut_bottom(&room, odds_panel_height(room.w), GAP), refusal);
    show_enemy(campaign, gui, room);
    const bool delegated = gui_button(gui, box_cut_left(&buttons, (buttons.w - GAP) / 2, GAP),
                                      (ui_button){.label = "Auto-fight",
                                                  .icon = "auto",
                                                  .key = SDLK_a,
                                                  .tip = "Jump, and let the commodore fight",
                                                  .refusal = refusal});
    const bool commanded = gui_button(gui, buttons,
                                      (ui_button){.label = "Fight",
                                                  .icon = "attack",
                                                  .primary = !has_much_unspent(campaign),
                                                  .key = SDLK_f,
                                                  .tip = "Jump, and command the battle yourself",
                                                  .refusal = refusal});
    if (delegated || commanded)
        depart(campaign, delegated);
}

static void show_quiet_system(ui_campaign *campaign, ui_gui *gui, ui_box room)
{
    const fray_encounter *met = &campaign->view.choices[campaign->choice];
    const ui_box button = box_cut_bottom(&room, FIGHT_HEIGHT, GAP);
    page_empty(gui, room, icon_of_system_kind(met->kind),
               string_format("%s at %s", system_kind_title(met->kind),
                             campaign->view.systems[met->system].name)
                   .text,
               system_kind_text(met->kind));
    if (gui_button(
            gui, button,
            (ui_button){.label = "Jump there", .icon = "advance", .primary = true, .key = SDLK_f}))
        depart(campaign, false);
}

void refit_show(ui_campaign *campaign, ui_gui *gui, ui_box room)
{
    const ui_box ahead = box_cut_right(&room, floor(greater(400, room.w * 0.3)), GAP);
    show_tools(campaign, gui, box_cut_top(&room, BUTTON_HEIGHT, GAP));
    slot_rows_show(campaign, gui, room);
    if (!campaign->refitting)
        return;
    if (campaign->previews[campaign->choice])
        show_battle_ahead(campaign, gui, ahead);
    else
        show_quiet_system(campaign, gui, ahead);
}
