/* The pages of cards: the scenarios, and the player's own battles. */
#include "kit/widgets/button.h"
#include "kit/widgets/page_frame.h"
#include "screens/menu/state.h"
#include "shared/medals.h"
#include "shared/open_file.h"

enum { EDIT_WIDTH = 110 };

static void show_list(ui_menu *menu, ui_gui *gui, ui_box room, ui_card_list *list)
{
    const ui_box panel = box_cut_bottom(&room, DETAILS_HEIGHT, MARGIN);
    if (tiles_show(gui, room, list, menu->screen.app))
        start_battle(menu, PLAYERS_AS_NAMED);
    const ui_box details = start_panel_show(menu, gui, panel);
    const ui_listed_battle *battle = menu_battle(menu);
    if (battle->card.scenario)
        card_show_details(gui, details, &battle->card);
    else
        text_block(gui->canvas, details, pen_left(FONT_BODY, COLOR_DANGER), battle->fault.text);
}

/* For each opponent, in how many of the listed scenarios it has been beaten. */
static void show_tally(const ui_menu *menu, ui_gui *gui, ui_box *row)
{
    const ui_card_list *list = &menu->scenarios;
    for (int rank = OPPONENT_COUNT - 1; rank >= 0; rank--) {
        const fray_player opponent = opponents_by_strength[rank];
        int count = 0;
        for (int index = 0; index < list->count; index++)
            count += (saved_settings_medals(&menu->screen.app->saved_settings,
                                            medal_scenario(&list->items[index].origin)) &
                      medal_bit(opponent)) != 0;
        const ui_string tip =
            string_format("Scenarios won against the %s", fray_player_name(opponent));
        draw_medal(gui->canvas, menu_tally(gui, row, count, list->count, tip.text), opponent, true);
    }
}

void scenarios_page_show(ui_menu *menu, ui_gui *gui, ui_box room)
{
    ui_box row = menu_heading(gui->canvas, &room, menu->pack ? menu->pack->name : "Scenarios");
    if (menu->scenarios.count == 0) {
        page_empty(gui, room, "pack", "This pack has no scenarios",
                   "Its parts and designs are in the shipyard, and in custom and quick battles.");
    } else {
        show_tally(menu, gui, &row);
        show_list(menu, gui, room, &menu->scenarios);
    }
    menu->screen.app->menu_scenario = menu->scenarios.selected;
    if (menu->pack)
        gui_tooltip(gui, row, menu->pack->description);
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              menu->pack ? "A pack. Change it under Packs."
                         : "Win a medal for each opponent that you beat.");
}

static void edit_in_custom_battle(ui_app *app, const char *path)
{
    fray_file file;
    fray_error error;
    if (!load_file(app, path, &file, &error)) {
        notice_warn(app, "This file cannot be opened", &error);
        return;
    }
    if (navigation_go(app, (ui_destination){.screen = SCREEN_CUSTOM}))
        app->next_screen->type->take_file(app->next_screen, &file, path);
    fray_file_release(&file);
}

void own_page_enter(ui_menu *menu)
{
    card_list_read_own(&menu->own, menu->screen.app);
}

void own_page_show(ui_menu *menu, ui_gui *gui, ui_box room)
{
    ui_box row = menu_heading(gui->canvas, &room, "My battles");
    if (menu->own.count == 0) {
        page_empty(gui, room, "folder", "No battles of your own yet",
                   "Set one up under Custom battle and save it in the Starfray folder, and it "
                   "appears here.");
        return;
    }
    const ui_listed_battle *battle = menu_battle(menu);
    if (gui_button(
            gui, box_cut_right(&row, EDIT_WIDTH, PADDING),
            (ui_button){.label = "Edit",
                        .icon = "file",
                        .key = SDLK_e,
                        .tip = "Open it as a custom battle",
                        .refusal = battle->card.scenario ? NULL : "Its file cannot be read"}))
        edit_in_custom_battle(menu->screen.app, battle->path.text);
    text_line(
        gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
        menu->own.left_out > 0
            ? string_format("The newest %d. Drop any other on the window.", MOST_OWN_BATTLES).text
            : "Those saved in the Starfray folder. Drop any other on the window.");
    show_list(menu, gui, room, &menu->own);
}
