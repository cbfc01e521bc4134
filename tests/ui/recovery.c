/* What each editor starts with after a restart: its last file, or its unsaved work. */
#include "cases.h"
#include "custom_driver.h"
#include "data_folder.h"
#include "screens/models/model_page.h"
#include "screens/shipyard/state.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *button;
    const char *recovery_button;
    const char *name_field;
} editors[EDITOR_KIND_COUNT] = {
    [EDITOR_DESIGNS] = {"Shipyard", "Designs", "Name"},
    [EDITOR_CUSTOM] = {"Custom battle", "Custom fleets", "Battle name"},
    [EDITOR_ARMADA] = {"Armada", "Armada fleets", "Battle name"},
    [EDITOR_ATTRITION] = {"Attrition", "Attrition fleets", "Battle name"},
    [EDITOR_GROUND] = {"Ground", "Ground field", "Battle name"},
};

static ui_document *document_in(const ui_app *app)
{
    if (shipyard_of(app->screen))
        return &app->library->document;
    return model_page_of(app->screen) ? &model_page_of(app->screen)->editor.document
                                      : &custom_in(app)->editor.document;
}

static const char *name_in(const ui_app *app)
{
    return shipyard_of(app->screen) ? library_slot(app->library, 0)->name
                                    : ((const fray_scenario *)document_in(app)->content)->name;
}

static void open_editor(ui_app *app, int kind)
{
    if (kind >= EDITOR_ARMADA)
        click(app, "Side models");
    click(app, editors[kind].button);
}

static ui_app *in_editor(int kind)
{
    ui_app *app = at_menu_in_scratch();
    open_editor(app, kind);
    return app;
}

static ui_app *with_name(int kind, const char *name)
{
    ui_app *app = in_editor(kind);
    fill_in(app, editors[kind].name_field, name);
    return app;
}

START_TEST(unsaved_work_is_offered_until_it_is_saved)
{
    app_destroy(with_name(_i, "Mine"));
    for (int restart = 0; restart < 2; restart++) {
        ui_app *app = at_menu_in_scratch();
        click(app, editors[_i].recovery_button);
        ck_assert_str_eq(name_in(app), "Mine");
        ck_assert(!document_is_saved(document_in(app)));
        if (restart == 1)
            browse_to(app, "Save", "mine");
        app_destroy(app);
    }
    ui_app *app = at_menu_in_scratch();
    ck_assert(!has_control(app, editors[_i].recovery_button));
    open_editor(app, _i);
    ck_assert_str_eq(name_in(app), "Mine");
    ck_assert(document_is_saved(document_in(app)));
    app_destroy(app);
}
END_TEST

START_TEST(recovered_work_still_belongs_to_its_file_which_it_has_not_touched)
{
    ui_app *app = with_name(_i, "Saved");
    browse_to(app, "Save", "mine");
    fill_in(app, editors[_i].name_field, "Unsaved");
    app_destroy(app);
    ck_assert(!file_holds("data/mine.yaml", "Unsaved"));
    app = in_editor(_i);
    click(app, "Save");
    click(app, "Replace");
    ck_assert(file_holds("data/mine.yaml", "Unsaved"));
    app_destroy(app);
}
END_TEST

START_TEST(work_that_is_discarded_or_undone_is_not_offered)
{
    ui_app *app = with_name(_i, "Mine");
    app_handle(app, &(SDL_Event){.type = SDL_QUIT});
    click(app, "Discard");
    app_destroy(app);
    app = in_editor(_i);
    ck_assert_str_ne(name_in(app), "Mine");
    fill_in(app, editors[_i].name_field, "Mine");
    click(app, "Undo");
    app_destroy(app);
    app = at_menu_in_scratch();
    ck_assert(!has_control(app, editors[_i].recovery_button));
    app_destroy(app);
}
END_TEST

START_TEST(two_windows_keep_a_copy_each)
{
    ui_app *first = with_name(_i, "First");
    ui_app *second = in_editor(_i);
    ck_assert_str_ne(name_in(second), "First");
    fill_in(second, editors[_i].name_field, "Second");
    app_destroy(first);
    app_destroy(second);
    first = in_editor(_i);
    second = in_editor(_i);
    ck_assert_str_eq(name_in(first), "Second");
    ck_assert_str_eq(name_in(second), "First");
    app_destroy(first);
    app_destroy(second);
}
END_TEST

START_TEST(a_damaged_copy_is_reported_once_and_kept)
{
    ui_app *app = with_name(_i, "Mine");
    const ui_path folder = document_in(app)->recovery.copy_folder.path;
    app_destroy(app);
    write_text(path_join(folder.text, "unsaved.yaml").text, "name: [Mine");
    app = in_editor(_i);
    ASSERT_HOLDS(app->notice.text, "damaged.yaml:");
    app_destroy(app);
    app = in_editor(_i);
    ck_assert_ptr_null(app->notice.title);
    app_destroy(app);
    ck_assert(file_holds(path_join(folder.text, "damaged.yaml").text, "[Mine"));
}
END_TEST

START_TEST(a_file_that_changed_after_the_copy_is_asked_about)
{
    ui_app *app = with_name(_i, "Newer");
    browse_to(app, "Save", "newer");
    browse_to(app, "Save as", "mine");
    fill_in(app, editors[_i].name_field, "Unsaved");
    app_destroy(app);
    rename("data/newer.yaml", "data/mine.yaml");
    app = in_editor(_i);
    click(app, "Reload");
    ck_assert_str_eq(name_in(app), "Newer");
    app_destroy(app);
}
END_TEST

START_TEST(a_copy_that_failed_is_tried_again_at_exit)
{
    enter_scratch();
    write_file("data/recovery", "in the way");
    for (int mended = 0; mended < 2; mended++) {
        ui_app *app = in_editor(_i);
        click(app, editors[_i].name_field);
        type_text(app, "M");
        if (mended)
            remove("data/recovery");
        app_close(app);
        ck_assert((app->exit_error_title == NULL) == mended);
        app_destroy(app);
    }
    ui_app *app = in_editor(_i);
    ck_assert_str_eq(name_in(app), "M");
    app_destroy(app);
}
END_TEST

START_TEST(a_file_that_is_opened_by_name_gets_its_own_copy_and_no_other)
{
    ui_app *app = with_name(EDITOR_DESIGNS, "Saved");
    browse_to(app, "Save", "other");
    browse_to(app, "Save as", "mine");
    fill_in(app, "Name", "Unsaved");
    const ui_settings settings = app->settings;
    app_destroy(app);
    app = in_file("data/other.yaml", settings);
    click(app, "Menu");
    click(app, "Shipyard");
    ck_assert_str_eq(name_in(app), "Saved");
    app_destroy(app);
    app = in_file("data/mine.yaml", settings);
    ck_assert_str_eq(name_in(app), "Unsaved");
    app_destroy(app);
}
END_TEST

START_TEST(a_copy_that_cannot_be_written_is_reported)
{
    enter_scratch();
    write_file("data/recovery", "in the way");
    ui_app *app = in_editor(_i);
    click(app, editors[_i].name_field);
    type_text(app, "M");
    ASSERT_HOLDS(app->notice.text, "Not a directory");
    app_destroy(app);
}
END_TEST

/* The text of the file that the document would be saved as; NULL if it cannot be. */
static char *text_of(const ui_document *document)
{
    return document->type->save(document->content, "expected.yaml", &(fray_error){0}) == FRAY_OK
               ? SDL_LoadFile("expected.yaml", NULL)
               : NULL;
}

static void click_at_random(ui_app *app, uint32_t seed, int step)
{
    static const char *const shunned[] = {
        "Menu",       "Fight",   "Watch",          "Start",         "Step",
        "To the end", "Rematch", "Test in battle", "Design a ship", "Open",
        "Save",       "Save as", "File",           "Find a counter"};
    has_control(app, "");
    const ui_control control =
        app->gui.controls[(int)(scatter(seed, step) * app->gui.control_count)];
    for (size_t index = 0; index < SDL_arraysize(shunned); index++)
        if (strcmp(control.name, shunned[index]) == 0)
            return;
    click(app, control.name);
}

START_TEST(after_any_edits_a_restart_gives_the_same_work)
{
    int compared = 0;
    for (int32_t trial = 0; trial < trials(12); trial++) {
        ui_app *app = in_editor(_i);
        for (int step = 0; step < 12; step++)
            click_at_random(app, (uint32_t)trial, step);
        char *before = document_is_saved(document_in(app)) ? NULL : text_of(document_in(app));
        REQUIRE(before || document_is_saved(document_in(app)) || model_page_of(app->screen),
                "trial %d left work that no file can hold", trial);
        app_destroy(app);
        app = in_editor(_i);
        char *after = text_of(document_in(app));
        REQUIRE(!app->notice.title && (!before || strcmp(before, after) == 0), "trial %d differs",
                trial);
        compared += before != NULL;
        SDL_free(before);
        SDL_free(after);
        app_destroy(app);
    }
    ck_assert_int_gt(compared, 0);
}
END_TEST

START_TEST(two_designs_of_one_name_are_both_recovered)
{
    app_destroy(with_name(EDITOR_DESIGNS, "Bomber"));
    ui_app *app = in_editor(EDITOR_DESIGNS);
    ck_assert_str_eq(library_slot(app->library, 0)->name, "Bomber (1)");
    ck_assert_str_eq(library_slot(app->library, 2)->name, "Bomber (3)");
    app_destroy(app);
}
END_TEST

START_TEST(a_last_file_that_is_bad_is_reported_and_one_that_has_gone_only_once)
{
    ui_app *app = with_name(EDITOR_DESIGNS, "Mine");
    browse_to(app, "Save", "mine");
    app_destroy(app);
    write_file("data/mine.yaml", "designs: [");
    app = in_editor(EDITOR_DESIGNS);
    ASSERT_HOLDS(app->notice.text, "mine.yaml:");
    app_destroy(app);
    remove("data/mine.yaml");
    app = in_editor(EDITOR_DESIGNS);
    ASSERT_HOLDS(app->notice.text, "No such file");
    app_destroy(app);
    app = in_editor(EDITOR_DESIGNS);
    ck_assert(!app->notice.title && strcmp(name_in(app), "Scout") == 0);
    app_destroy(app);
}
END_TEST

void add_recovery_cases(Suite *suite)
{
    TCase *recovery = ADD_CASE(suite, "recovery", two_designs_of_one_name_are_both_recovered,
                               a_file_that_is_opened_by_name_gets_its_own_copy_and_no_other,
                               a_last_file_that_is_bad_is_reported_and_one_that_has_gone_only_once);
    const TTest *const for_each_editor[] = {
        unsaved_work_is_offered_until_it_is_saved,
        recovered_work_still_belongs_to_its_file_which_it_has_not_touched,
        work_that_is_discarded_or_undone_is_not_offered,
        two_windows_keep_a_copy_each,
        a_damaged_copy_is_reported_once_and_kept,
        a_file_that_changed_after_the_copy_is_asked_about,
        a_copy_that_failed_is_tried_again_at_exit,
        a_copy_that_cannot_be_written_is_reported,
        after_any_edits_a_restart_gives_the_same_work};
    for (size_t test = 0; test < SDL_arraysize(for_each_editor); test++)
        tcase_add_loop_test(recovery, for_each_editor[test], 0, EDITOR_KIND_COUNT);
}
