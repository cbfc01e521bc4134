/* The pages of the quick battle and the daily battle. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/os/days.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "kit/widgets/page_frame.h"
#include "screens/menu/state.h"
#include "shared/random_battle.h"

enum { LABEL_WIDTH = 64, CHOICES_WIDTH = 620, RESULT_ICON = 28 };

void drawn_battle_release(ui_drawn_battle *drawn)
{
    job_cancel(drawn->job);
    drawn->job = NULL;
    card_release(&drawn->battle.card);
}

static void note_fault(ui_drawn_battle *drawn, const fray_error *error)
{
    drawn->battle.fault = capitalised(error->message);
}

void drawn_battle_update(ui_drawn_battle *drawn)
{
    if (!drawn->job || !job_is_done(drawn->job))
        return;
    fray_error error;
    fray_scenario *scenario = random_battle_job_result(drawn->job, &error);
    drawn_battle_release(drawn);
    if (card_take(&drawn->battle.card, scenario, &error))
        return;
    card_release(&drawn->battle.card);
    note_fault(drawn, &error);
}

static void start_drawing(ui_drawn_battle *drawn, ui_app *app, ui_battle_draw draw)
{
    fray_error error;
    drawn_battle_release(drawn);
    drawn->battle.fault.text[0] = '\0';
    drawn->battle.origin = (ui_battle_origin){.quick = !draw.day, .day = draw.day};
    drawn->job = random_battle_job_start(app->jobs, &app->settings, draw, &error);
    if (!drawn->job)
        note_fault(drawn, &error);
    drawn_battle_update(drawn);
}

/* Shows the fleets, and returns the room beside the controls that start the battle. */
static ui_box show_drawn(ui_menu *menu, ui_gui *gui, ui_box room, const ui_listed_battle *battle)
{
    const ui_box beside =
        start_panel_show(menu, gui, box_cut_bottom(&room, DETAILS_HEIGHT, MARGIN));
    if (battle->card.scenario)
        lineup_show(gui, room, &battle->card);
    else if (battle->fault.text[0])
        page_empty(gui, room, "warning", "No fleets could be drawn", battle->fault.text);
    else
        page_empty(gui, room, "dice", "Matching two fleets…",
                   "They are tried against each other until the fight is close.");
    return beside;
}

static void draw_quick_battle(ui_menu *menu)
{
    ui_app *app = menu->screen.app;
    const uint64_t seed = app->settings.has_seed
                              ? (app->settings.seed + menu->quick.draws++) % (FRAY_MAX_SEED + 1)
                              : fray_fresh_seed();
    start_drawing(&menu->quick, app,
                  (ui_battle_draw){.seed = seed, .choices = app->settings.quick});
}

void quick_page_enter(ui_menu *menu)
{
    if (!menu->quick.job && !menu->quick.battle.card.scenario)
        draw_quick_battle(menu);
}

/* The key steps through the labels. Returns the one that is chosen now. */
static int show_choice(ui_gui *gui, ui_box row, const char *const *labels, int count, int chosen,
                       SDL_Keycode key)
{
    const double width = row.w / count;
    paint_box(gui->canvas, row, 6, COLOR_RAISED);
    for (int index = 0; index < count; index++)
        if (gui_quiet_segment(gui, box_cut_left(&row, width, 0), labels[index], labels[index],
                              index == chosen)
                .clicked)
            chosen = index;
    return (chosen + gui_key(gui, key)) % count;
}

static void show_choices(ui_quick_choices *choices, ui_gui *gui, ui_box *room)
{
    static const char *const sides[] = {"Attack", "Defend"};
    static const char *const eras[ERA_COUNT] = {"Any era", "Early", "Middle", "Late"};
    static const char *const sizes[FLEET_SIZE_COUNT] = {"Any size", "Small", "Medium", "Large"};
    const ui_string era_tip =
        string_format("Tech levels up to %d, up to %d, or up to %d  [2]", era_last_level(ERA_EARLY),
                      era_last_level(ERA_MIDDLE), era_last_level(ERA_LATE));
    choices->side = (fray_side)show_choice(
        gui, form_row(gui, room, LABEL_WIDTH, "Side", "The fleet that you command  [1]"), sides,
        FRAY_SIDE_COUNT, (int)choices->side, SDLK_1);
    choices->era = (ui_era)show_choice(gui, form_row(gui, room, LABEL_WIDTH, "Era", era_tip.text),
                                       eras, ERA_COUNT, (int)choices->era, SDLK_2);
    choices->size = (ui_fleet_size)show_choice(
        gui, form_row(gui, room, LABEL_WIDTH, "Size", "From two stacks a side up to six  [3]"),
        sizes, FLEET_SIZE_COUNT, (int)choices->size, SDLK_3);
}

void quick_page_show(ui_menu *menu, ui_gui *gui, ui_box room)
{
    ui_quick_choices *choices = &menu->screen.app->settings.quick;
    fray_scenario *scenario = menu->quick.battle.card.scenario;
    if (scenario)
        random_battle_give_side(scenario, choices->side);
    const ui_box row = menu_heading(gui->canvas, &room, "Quick battle");
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              scenario ? scenario->description : "");
    ui_box beside = show_drawn(menu, gui, room, &menu->quick.battle);
    beside.w = lesser(beside.w, CHOICES_WIDTH);
    ui_box foot = box_cut_bottom(&beside, BUTTON_HEIGHT, 0);
    text_line(gui->canvas, box_cut_top(&beside, 24, GAP), pen_left(FONT_BOLD, COLOR_TEXT),
              "Your battle");
    const ui_quick_choices before = *choices;
    show_choices(choices, gui, &beside);
    box_cut_left(&foot, LABEL_WIDTH, GAP);
    if (gui_button(gui, foot,
                   (ui_button){.label = "New fleets",
                               .icon = "dice",
                               .key = SDLK_n,
                               .tip = "Draw another pair"}) ||
        choices->era != before.era || choices->size != before.size)
        draw_quick_battle(menu);
}

static int32_t today_for(const ui_app *app)
{
    return app->settings.day ? app->settings.day : day_today();
}

void daily_page_enter(ui_menu *menu)
{
    const int32_t day = today_for(menu->screen.app);
    if (menu->daily.battle.origin.day != day || menu->daily.battle.fault.text[0])
        start_drawing(&menu->daily, menu->screen.app, daily_draw(day));
}

static const struct {
    const char *badge;
    const char *title;
    const char *icon;
    ui_color ink;
} daily_results[DAILY_RESULT_COUNT] = {
    [DAILY_LOST] = {"Lost", "Not won yet", "close", COLOR_DANGER},
    [DAILY_DRAWN] = {"Drawn", "Drawn, but not won yet", "defense", COLOR_TEXT},
    [DAILY_HELPED] = {"Tried", "Won only with help", "auto", COLOR_TEXT},
    [DAILY_WON] = {"Won", "Won", "check", COLOR_GOOD},
};

const char *daily_badge(const ui_app *app)
{
    const ui_daily_record *record = &app->saved_settings.record.daily;
    return record->day == today_for(app) ? daily_results[record->result].badge : NULL;
}

static void draw_daily_result(ui_canvas *canvas, ui_box row, const ui_daily_record *record)
{
    const ui_color ink = record ? daily_results[record->result].ink : COLOR_DIM;
    art_icon(canvas, record ? daily_results[record->result].icon : "calendar",
             box_center(box_cut_left(&row, RESULT_ICON, MARGIN)), RESULT_ICON, ink);
    text_line(canvas, row, pen_left(FONT_HEADING, ink),
              record ? string_format("%s, after %d %s", daily_results[record->result].title,
                                     record->tries, record->tries == 1 ? "try" : "tries")
                           .text
                     : "Not fought yet");
}

void daily_page_show(ui_menu *menu, ui_gui *gui, ui_box room)
{
    const ui_listed_battle *battle = &menu->daily.battle;
    const ui_daily_record *record = &menu->screen.app->saved_settings.record.daily;
    const ui_box row = menu_heading(gui->canvas, &room, "Daily battle");
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              battle->card.scenario ? battle->card.scenario->description : "");
    ui_box beside = show_drawn(menu, gui, room, battle);
    text_line(gui->canvas, box_cut_top(&beside, 30, GAP), pen_left(FONT_HEADING, COLOR_ACCENT),
              day_in_words(battle->origin.day).text);
    draw_daily_result(gui->canvas, box_cut_bottom(&beside, FORM_PITCH, GAP),
                      record->day == battle->origin.day ? record : NULL);
    text_block(gui->canvas, beside, pen_left(FONT_BODY, COLOR_TEXT),
               "A fair fight drawn from the date, with new fleets each day. Try as often as you "
               "like: your tries are counted until you win without Auto or Take over.");
}
