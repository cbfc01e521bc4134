/* The controls that start the menu's battle: the opponent, Fight, Watch and Two players. */
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "screens/menu/state.h"
#include "shared/battle_launch.h"
#include "shared/challenges.h"
#include "shared/opponent_choice.h"
#include "shared/portraits.h"

enum { FIGHT_HEIGHT = 52, COLUMN_GAP = 20, WATCH_EMBLEM = 64, WATCH_GAP = 16 };

void start_battle(ui_menu *menu, ui_player_mode player_mode)
{
    ui_app *app = menu->screen.app;
    const ui_listed_battle *battle = menu_battle(menu);
    if (!battle || !battle->card.scenario)
        return;
    if (fray_scenario_is_challenge(battle->card.scenario)) {
        challenge_go(app, battle->card.scenario, challenge_key(battle->card.scenario).text);
        return;
    }
    ui_battle_origin origin = battle->origin;
    origin.player_mode = player_mode;
    for (int side = 0; side < FRAY_SIDE_COUNT; side++) {
        if (player_mode == PLAYERS_COMPUTERS)
            origin.commanders[side] = computer_or_captain(app->settings.commanders[side]);
        else if (menu->page == PAGE_OWN && battle->card.yours[!side])
            origin.commanders[side] = settings_opponent(&app->settings);
    }
    launch_battle(app, battle->card.scenario, origin, TRANSITION_REPLACE);
}

static void show_commander(ui_menu *menu, ui_gui *gui, ui_box box, fray_side side)
{
    ui_settings *settings = &menu->screen.app->settings;
    const fray_scenario *scenario = menu_battle(menu)->card.scenario;
    draw_emblem(gui->canvas, box_cut_left(&box, WATCH_EMBLEM, WATCH_GAP), scenario, side);
    commander_show(gui, box, settings,
                   (ui_commander_choice){fleet_name(scenario, side),
                                         side == FRAY_ATTACKER ? "Attacking " : "Defending ", side,
                                         &settings->commanders[side],
                                         side == FRAY_ATTACKER ? SDLK_1 : SDLK_2});
}

static void ask_for_commanders(void *owner, ui_gui *gui)
{
    ui_menu *menu = owner;
    ui_box body;
    const ui_answer answer =
        gui_dialog(gui, &(ui_question){"watch", "Who commands?", NULL, "Watch", "Cancel"},
                   ANSWER_YES, FRAY_SIDE_COUNT * OPPONENT_HEIGHT + WATCH_GAP, &body);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        show_commander(menu, gui, box_cut_top(&body, OPPONENT_HEIGHT, WATCH_GAP), side);
    if (answer != ANSWER_PENDING)
        overlay_dismiss(gui);
    if (answer == ANSWER_YES)
        start_battle(menu, PLAYERS_COMPUTERS);
}

static void show_buttons(ui_menu *menu, ui_gui *gui, ui_box *room, const char *refusal)
{
    ui_box row = box_cut_bottom(room, BUTTON_HEIGHT, GAP);
    if (gui_button(gui, box_cut_left(&row, (row.w - GAP) / 2, GAP),
                   (ui_button){.label = "Watch",
                               .icon = "watch",
                               .key = SDLK_w,
                               .tip = "Pick two computers to play it",
                               .refusal = refusal}))
        overlay_open(&menu->screen.overlays, ask_for_commanders, menu);
    if (gui_button(gui, row,
                   (ui_button){.label = "Two players",
                               .icon = "players",
                               .key = SDLK_t,
                               .tip = "Take turns at this screen",
                               .refusal = refusal}))
        start_battle(menu, PLAYERS_HUMANS);
    if (gui_button(gui, box_cut_bottom(room, FIGHT_HEIGHT, GAP),
                   (ui_button){.label = "Fight",
                               .icon = "attack",
                               .primary = true,
                               .key = SDLK_RETURN,
                               .refusal = refusal}))
        start_battle(menu, PLAYERS_AS_NAMED);
}

static void draw_medal_at_stake(const ui_app *app, ui_box row, const ui_listed_battle *battle,
                                fray_player opponent)
{
    const char *scenario = medal_scenario(&battle->origin);
    if (!scenario[0] || opponent == FRAY_PLAYER_HUMAN)
        return;
    const bool held = saved_settings_medals(&app->saved_settings, scenario) & medal_bit(opponent);
    draw_medal(app->gui.canvas, box_inset(box_cut_right(&row, row.h, 6), -2, -2), opponent, true);
    text_line(app->gui.canvas, row, pen_right(FONT_BODY, held ? COLOR_GOOD : COLOR_DIM),
              held ? "Medal won" : "Medal to win");
}

static void draw_fixed_players(ui_canvas *canvas, ui_box box, const char *title, const char *text)
{
    text_line(canvas, box_cut_top(&box, 20, GAP), pen_left(FONT_BOLD, COLOR_TEXT), title);
    text_block(canvas, box, pen_left(FONT_BODY, COLOR_DIM), text);
}

static void show_opponent(ui_menu *menu, ui_gui *gui, ui_box box, const ui_listed_battle *battle)
{
    ui_app *app = menu->screen.app;
    ui_settings *settings = &app->settings;
    const bool *yours = battle->card.yours;
    const fray_side side = yours[FRAY_DEFENDER] ? FRAY_ATTACKER : FRAY_DEFENDER;
    if (menu->page == PAGE_DAILY) {
        draw_fixed_players(gui->canvas, box, "Your opponent: the commodore",
                           "Everyone meets the same opponent, with the same fleets and dice.");
    } else if (battle->card.scenario && yours[FRAY_ATTACKER] == yours[FRAY_DEFENDER]) {
        draw_fixed_players(gui->canvas, box, yours[side] ? "Two players" : "Two computers",
                           "The battle's file or the command line has chosen both players.");
    } else {
        commander_show(
            gui, box, settings,
            (ui_commander_choice){"Your opponent", "", side, &settings->opponent, SDLK_o});
        draw_medal_at_stake(app, box_cut_top(&box, 20, 0), battle,
                            commander_marked(settings, side, settings->opponent));
    }
}

ui_box start_panel_show(ui_menu *menu, ui_gui *gui, ui_box box)
{
    ui_listed_battle *battle = menu_battle(menu);
    const fray_scenario *scenario = battle->card.scenario;
    for (int side = 0; scenario && side < FRAY_SIDE_COUNT; side++)
        battle->card.yours[side] = player_of_side(&menu->screen.app->settings, scenario,
                                                  &battle->origin, side) == FRAY_PLAYER_HUMAN;
    ui_box room = box_inset(gui_panel(gui, box), 4, 2);
    ui_box controls = box_cut_right(&room, START_WIDTH, COLUMN_GAP);
    paint_box(gui->canvas, box_cut_right(&room, 1, COLUMN_GAP), 0, COLOR_EDGE);
    show_buttons(menu, gui, &controls,
                 scenario                ? NULL
                 : battle->fault.text[0] ? "This battle has a fault"
                                         : "The fleets are still being matched");
    show_opponent(menu, gui, box_cut_top(&controls, OPPONENT_HEIGHT, 0), battle);
    return room;
}
