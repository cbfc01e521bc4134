/* Undo, redo, saving in place and reloading, tried on every screen that edits a scenario. */
#include "cases.h"
#include "custom_driver.h"
#include "screens/models/model_page.h"

static ui_scenario_editor *editor_in(const ui_app *app)
{
    ui_model_page *page = model_page_of(app->screen);
    return page ? &page->editor : &custom_in(app)->editor;
}

static const char *name_in(const ui_app *app)
{
    return editor_in(app)->scenario->name;
}

/* Writes the model's first stock scenario under a name, as another program would. */
static void write_scenario(int model, const char *name)
{
    fray_scenario *scenario =
        fray_scenario_load(fray_stock_scenario_id((fray_model)model, 0), NULL, NULL);
    fray_text_copy(scenario->name, sizeof scenario->name, name);
    ck_assert_int_eq(fray_scenario_save(scenario, "data/mine.yaml", NULL), FRAY_OK);
    fray_scenario_destroy(scenario);
}

static ui_app *editing(int model)
{
    ui_app *app = model == FRAY_MODEL_TACTICAL ? at_custom_battle() : at_menu_in_scratch();
    write_file("data/mine.yaml", "");
    write_scenario(model, "First");
    drop_file(app, "data/mine.yaml");
    ck_assert_str_eq(name_in(app), "First");
    return app;
}

START_TEST(redo_brings_back_what_undo_took_until_the_next_edit)
{
    ui_app *app = editing(_i);
    ck_assert(!has_control(app, "Redo"));
    fill_in(app, "Battle name", "Second");
    click(app, "Undo");
    ck_assert_str_eq(name_in(app), "First");
    ck_assert(document_is_saved(&editor_in(app)->document));
    click(app, "Redo");
    ck_assert_str_eq(name_in(app), "Second");
    press_key_with(app, KMOD_LCTRL, SDLK_z);
    press_key_with(app, KMOD_LCTRL, SDLK_y);
    ck_assert_str_eq(name_in(app), "Second");
    click(app, "Undo");
    fill_in(app, "Battle name", "Third");
    ck_assert(!has_control(app, "Redo"));
    app_destroy(app);
}
END_TEST

START_TEST(save_asks_before_it_first_replaces_a_file_and_then_saves_in_place)
{
    ui_app *app = editing(_i);
    fill_in(app, "Battle name", "Second");
    click(app, "Save");
    click(app, "Replace");
    fill_in(app, "Battle name", "Third");
    click(app, "Save");
    ck_assert_int_eq(app->screen->overlays.count, 0);
    ck_assert_str_eq(name_in(app), "Third");
    assert_scenario_is_file(editor_in(app)->scenario, "data/mine.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(a_changed_file_is_reloaded_but_unsaved_work_is_asked_about)
{
    ui_app *app = editing(_i);
    write_scenario(_i, "Outside");
    ck_assert_int_eq(app_watch_files(app), WATCH_CHANGED);
    wait_for(app, 0.5);
    ck_assert_str_eq(name_in(app), "Outside");
    fill_in(app, "Battle name", "Mine");
    write_scenario(_i, "Outside again");
    wait_for(app, 0.5);
    click(app, "Keep mine");
    ck_assert_str_eq(name_in(app), "Mine");
    ck_assert_int_eq(app_watch_files(app), WATCH_UNCHANGED);
    write_scenario(_i, "Outside at last");
    wait_for(app, 0.5);
    click(app, "Reload");
    ck_assert_str_eq(name_in(app), "Outside at last");
    app_destroy(app);
}
END_TEST

START_TEST(a_file_that_becomes_another_kind_is_not_reloaded)
{
    ui_app *app = editing(_i);
    write_scenario((_i + 1) % FRAY_MODEL_COUNT, "Other");
    wait_for(app, 0.5);
    ASSERT_HOLDS(app->notice.text, "mine.yaml: it is now another kind of file");
    ck_assert_str_eq(name_in(app), "First");
    app_destroy(app);
}
END_TEST

START_TEST(a_scenario_is_not_saved_over_a_design_file)
{
    ui_app *app = editing(_i);
    write_file("data/navy.yaml", "designs: [{name: Pike, hull: huge}]");
    browse_to(app, "Save as", "navy");
    click(app, "Replace");
    ASSERT_HOLDS(editor_in(app)->file_bar.browser.error_text, "navy.yaml");
    ck_assert_int_eq(fray_file_kind_of("data/navy.yaml"), FRAY_FILE_DESIGNS);
    app_destroy(app);
}
END_TEST

/* The names that each version should have are kept in a plain list beside the document. */
START_TEST(any_run_of_edits_undos_and_redos_matches_a_list_of_versions)
{
    enum { STEPS = 300 };
    ui_app *app = editing(_i);
    ui_scenario_editor *editor = editor_in(app);
    editor->document.version_limit = 8;
    int versions[STEPS + 1] = {0};
    int oldest = 0;
    int current = 0;
    int newest = 0;
    for (int step = 1; step <= STEPS; step++) {
        const double choice = scatter((uint32_t)_i, step);
        if (choice < 0.4) {
            fray_text_copy(editor->scenario->name, FRAY_NAME_SIZE, string_format("%d", step).text);
            document_commit(&editor->document, NULL);
            versions[newest = ++current] = step;
            oldest = SDL_max(oldest, newest - 7);
        } else if (choice < 0.75) {
            document_undo(&editor->document);
            current = SDL_max(oldest, current - 1);
        } else {
            document_redo(&editor->document);
            current = SDL_min(newest, current + 1);
        }
        ck_assert_str_eq(name_in(app),
                         current ? string_format("%d", versions[current]).text : "First");
        ck_assert(document_is_saved(&editor->document) == (current == 0));
    }
    app_destroy(app);
}
END_TEST

void add_editor_cases(Suite *suite)
{
    TCase *editors = add_case(suite, "editors", (const TTest *const[]){NULL});
    const TTest *const tests[] = {redo_brings_back_what_undo_took_until_the_next_edit,
                                  save_asks_before_it_first_replaces_a_file_and_then_saves_in_place,
                                  a_changed_file_is_reloaded_but_unsaved_work_is_asked_about,
                                  a_file_that_becomes_another_kind_is_not_reloaded,
                                  a_scenario_is_not_saved_over_a_design_file,
                                  any_run_of_edits_undos_and_redos_matches_a_list_of_versions};

    for (size_t test = 0; test < SDL_arraysize(tests); test++)
        tcase_add_loop_test(editors, tests[test], 0, FRAY_MODEL_COUNT);
}
