/* Working the editors by the keyboard alone. */
#include "cases.h"
#include "custom_driver.h"
#include "screens/models/ground/ground.h"
#include "shared/reference/reference.h"

#include <starfray/attrition.h>
#include <string.h>

static const char duel[] = "attacker: {stacks: [{design: Fighter, count: 5}]}\n"
                           "defender: {stacks: [{design: Bomber, count: 3}]}\n";

static const ui_ring *ring_in(const ui_app *app)
{
    const ui_focus_rings *rings = &app->gui.rings;
    return rings->overlay ? &rings->on_overlay : &rings->on_page;
}

static bool is_ringed(const ui_app *app, const char *name)
{
    return ring_in(app)->shown && strcmp(ring_in(app)->at.name, name) == 0;
}

static void tab_to(ui_app *app, const char *name)
{
    for (int presses = 0; !is_ringed(app, name); presses++) {
        ck_assert_msg(presses < MAX_STOPS, "Tab never reaches '%s'", name);
        press_key(app, SDLK_TAB);
    }
}

START_TEST(return_presses_the_ringed_control_and_not_the_screens_own_button)
{
    ui_app *app = in_custom_battle(duel);
    tab_to(app, "Nebula");
    press_key(app, SDLK_RETURN);
    ck_assert(tactical_of(custom_in(app))->nebula);
    press_key(app, SDLK_SPACE);
    ck_assert(!tactical_of(custom_in(app))->nebula);
    click_at(app, (SDL_Point){1, 1});
    press_key(app, SDLK_RETURN);
    ck_assert_ptr_nonnull(battle_of(app->screen));
    /* There, Tab is the board's. */
    press_key(app, SDLK_TAB);
    ck_assert(!app->gui.rings.on_page.shown);
    app_destroy(app);
}
END_TEST

START_TEST(tab_enters_a_field_and_goes_on_from_one_that_was_clicked)
{
    ui_app *app = in_custom_battle(duel);
    tab_to(app, "attacker Count 1");
    type_text(app, "42");
    press_key(app, SDLK_UP);
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].count, 43);
    click(app, "defender Count 1");
    press_key(app, SDLK_TAB);
    ck_assert(!gui_is_typing(&app->gui));
    press_key_with(app, KMOD_LSHIFT, SDLK_TAB);
    type_text(app, "7");
    ck_assert_int_eq(fleet_in(app, FRAY_DEFENDER)->stacks[0].count, 7);
    app_destroy(app);
}
END_TEST

START_TEST(the_ring_follows_the_arrows_waits_under_a_sheet_and_tells_a_refusal)
{
    ui_app *app = at_custom_battle();
    tab_to(app, "Equalise the cost");
    ASSERT_HOLDS((has_control(app, ""), app->gui.tip.text), "Both sides need");
    press_key(app, SDLK_RETURN);
    press_key(app, SDLK_UP);
    ck_assert(is_ringed(app, "Random fleets"));
    press_key(app, SDLK_SPACE);
    tab_to(app, "Cancel");
    press_key(app, SDLK_RETURN);
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stack_count, 0);
    press_key(app, SDLK_DOWN);
    ck_assert(is_ringed(app, "Equalise the cost"));
    app_destroy(app);
}
END_TEST

START_TEST(the_ring_scrolls_a_list_to_its_end)
{
    ui_app *app = at_custom_battle();
    press_key(app, SDLK_a);
    tab_to(app, "Scout");
    for (int row = 0; row < 30; row++)
        press_key(app, SDLK_DOWN);
    const ui_stop last = ring_in(app)->at;
    ck_assert_double_gt(custom_in(app)->design_scroll.limit, 0);
    ck_assert(has_control(app, last.name));
    ck_assert_double_eq(custom_in(app)->design_scroll.offset, custom_in(app)->design_scroll.limit);
    press_key(app, SDLK_RETURN);
    ck_assert_str_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].design.name, last.name);
    app_destroy(app);
}
END_TEST

/* Up and Down work a number field's steppers. */
static bool has_other_keys(const char *name)
{
    const char *end = name + SDL_max(strlen(name), 2) - 2;
    return strcmp(end, " +") == 0 || strcmp(end, " -") == 0;
}

START_TEST(tab_reaches_every_control_of_each_editor)
{
    static const fray_model models[] = {FRAY_MODEL_ARMADA, FRAY_MODEL_ATTRITION, FRAY_MODEL_GROUND};
    ui_app *apps[] = {in_custom_battle(duel), in_file(UI_FILE("ships.yaml"), settings_defaults()),
                      NULL, NULL, NULL};
    for (size_t model = 0; model < SDL_arraysize(models); model++)
        apps[2 + model] = in_stock(fray_stock_scenario_id(models[model], 0), 1);
    for (ui_app **app = apps; app < apps + SDL_arraysize(apps); app++) {
        has_control(*app, "");
        const ui_gui before = (*app)->gui;
        ck_assert_int_gt(before.control_count, 10);
        bool reached[MAX_CONTROLS] = {0};
        for (int stop = 0; stop < before.rings.stop_count; stop++) {
            press_key(*app, SDLK_TAB);
            for (int index = 0; index < before.control_count; index++)
                reached[index] |= is_ringed(*app, before.controls[index].name);
        }
        for (int index = 0; index < before.control_count; index++)
            ck_assert_msg(reached[index] || has_other_keys(before.controls[index].name),
                          "Tab never reaches '%s'", before.controls[index].name);
        app_destroy(*app);
    }
}
END_TEST

START_TEST(keys_paint_a_ground_field)
{
    ui_app *app = in_stock(fray_stock_scenario_id(FRAY_MODEL_GROUND, 0), 1);
    const ui_ground *ground = (const ui_ground *)app->screen;
    if (has_control(app, "Reset"))
        click(app, "Reset");
    click(app, "Clear");
    press_key(app, SDLK_3);
    tab_to(app, "Field");
    press_key(app, SDLK_SPACE);
    press_key(app, SDLK_RIGHT);
    press_key(app, SDLK_SPACE);
    ck_assert_int_eq(ground->painted_counts.jedi, 2);
    app_destroy(app);
}
END_TEST

START_TEST(keys_move_the_system_on_a_star_map)
{
    ui_app *app = in_stock(fray_stock_scenario_id(FRAY_MODEL_ATTRITION, 0), 1);
    const ui_scenario_editor *editor = &((const ui_model_page *)app->screen)->editor;
    const int32_t before = editor->scenario->attrition->system.x;
    if (has_control(app, "Reset"))
        click(app, "Reset");
    tab_to(app, "Star map");
    press_key(app, SDLK_RIGHT);
    ck_assert_int_eq(editor->scenario->attrition->system.x, before + 1);
    app_destroy(app);
}
END_TEST

START_TEST(tab_leaves_the_references_search_and_escape_still_closes_it)
{
    ui_app *app = at_custom_battle();
    reference_open(app, NULL);
    press_key(app, SDLK_TAB);
    has_control(app, "");
    ck_assert(ring_in(app)->shown && !gui_is_typing(&app->gui));
    press_key(app, SDLK_ESCAPE);
    ck_assert(has_control(app, "Random fleets"));
    app_destroy(app);
}
END_TEST

void add_focus_ring_cases(Suite *suite)
{
    ADD_CASE(suite, "focus ring", return_presses_the_ringed_control_and_not_the_screens_own_button,
             tab_enters_a_field_and_goes_on_from_one_that_was_clicked,
             the_ring_follows_the_arrows_waits_under_a_sheet_and_tells_a_refusal,
             the_ring_scrolls_a_list_to_its_end, tab_reaches_every_control_of_each_editor,
             keys_paint_a_ground_field, keys_move_the_system_on_a_star_map,
             tab_leaves_the_references_search_and_escape_still_closes_it);
}
