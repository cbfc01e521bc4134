/* The page of challenges: their cards, and the chosen one's brief, enemy and prices. */
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "screens/menu/state.h"
#include "shared/challenges.h"
#include "shared/stack_tiles.h"

enum { OPEN_HEIGHT = 52, COLUMN_GAP = 20, PRICE_HEIGHT = 34, ENEMY_HEIGHT = 72 };

void challenge_page_enter(ui_menu *menu)
{
    ui_card_list *list = &menu->challenges;
    card_list_read_challenges(list, menu->screen.app);
    list->selected = SDL_max(0, SDL_min(menu->screen.app->menu_challenge, list->count - 1));
    list->reveals_selected = true;
}

static fray_medal medal_of(const ui_listed_battle *battle)
{
    return battle->card.scenario
               ? fray_challenge_medal(&battle->card.scenario->tactical.challenge, battle->best)
               : FRAY_MEDAL_NONE;
}

static void show_tally(const ui_card_list *list, ui_gui *gui, ui_box *row)
{
    for (fray_medal medal = FRAY_MEDAL_GOLD; medal > FRAY_MEDAL_NONE; medal--) {
        int count = 0;
        for (int index = 0; index < list->count; index++)
            count += medal_of(&list->items[index]) >= medal;
        const ui_string tip =
            string_format("Challenges in which you hold %s", fray_medal_name(medal));
        draw_challenge_medal(gui->canvas, menu_tally(gui, row, count, list->count, tip.text), medal,
                             true);
    }
}

static void draw_prices(ui_canvas *canvas, ui_box room, const ui_listed_battle *battle)
{
    const fray_challenge *challenge = &battle->card.scenario->tactical.challenge;
    for (fray_medal medal = FRAY_MEDAL_GOLD; medal > FRAY_MEDAL_NONE; medal--) {
        ui_box row = box_cut_top(&room, PRICE_HEIGHT, 6);
        draw_challenge_medal(canvas, box_cut_left(&row, row.h, GAP), medal, true);
        text_cut(canvas, &row, GAP, pen_left(FONT_BOLD, color_of_medal(medal)),
                 capitalised(fray_medal_name(medal)).text);
        text_cut(
            canvas, &row, GAP, pen_right(FONT_BODY, COLOR_TEXT),
            string_format("%s or less", format_cost(fray_challenge_price(challenge, medal)).text)
                .text);
        if (medal_of(battle) >= medal)
            text_line(canvas, row, pen_left(FONT_BODY, COLOR_GOOD), "won");
    }
}

static void show_brief(ui_gui *gui, ui_box room, const fray_scenario *scenario)
{
    const fray_side enemy = (fray_side)!scenario->tactical.challenge.side;
    const int count = stack_tile_count(scenario, enemy);
    ui_box row = box_cut_bottom(&room, ENEMY_HEIGHT, GAP);
    const double width = (row.w + GAP) / SDL_max(count, 1) - GAP;
    for (int index = 0; index < count; index++)
        stack_tile_show(gui, box_cut_left(&row, width, GAP), scenario, enemy, index);
    text_line(gui->canvas, box_cut_top(&room, 28, 2), pen_left(FONT_HEADING, COLOR_ACCENT),
              battle_name(scenario));
    text_block(gui->canvas, room, pen_left(FONT_BODY, COLOR_TEXT), scenario->description);
}

/* Returns whether the challenge is to open. */
static bool show_details(ui_gui *gui, ui_box box, const ui_listed_battle *battle)
{
    ui_box room = box_inset(gui_panel(gui, box), 4, 2);
    ui_box controls = box_cut_right(&room, START_WIDTH * 0.8, COLUMN_GAP);
    paint_box(gui->canvas, box_cut_right(&room, 1, COLUMN_GAP), 0, COLOR_EDGE);
    if (!battle->card.scenario) {
        text_block(gui->canvas, room, pen_left(FONT_BODY, COLOR_DANGER), battle->fault.text);
        return false;
    }
    show_brief(gui, room, battle->card.scenario);
    draw_prices(gui->canvas, controls, battle);
    return gui_button(
        gui, box_cut_bottom(&controls, OPEN_HEIGHT, 0),
        (ui_button){.label = "Build a fleet", .icon = "hull", .primary = true, .key = SDLK_RETURN});
}

void challenge_page_show(ui_menu *menu, ui_gui *gui, ui_box room)
{
    ui_app *app = menu->screen.app;
    ui_card_list *list = &menu->challenges;
    ui_box row = menu_heading(gui->canvas, &room, "Challenges");
    if (list->count == 0)
        return;
    show_tally(list, gui, &row);
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              "Design the cheapest fleet that wins.");
    const ui_box panel = box_cut_bottom(&room, DETAILS_HEIGHT, MARGIN);
    const bool clicked_again = tiles_show(gui, room, list, app);
    const ui_listed_battle *battle = &list->items[list->selected];
    app->menu_challenge = list->selected;
    if ((show_details(gui, panel, battle) || clicked_again) && battle->card.scenario)
        challenge_go(app, battle->card.scenario, battle->origin.challenge.text);
}
