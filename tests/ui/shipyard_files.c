/* The shipyard's files, and its care for unsaved work. */
#include "cases.h"
#include "data_folder.h"
#include "shipyard_driver.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

static const char one_design[] = "designs: [{name: Petrel, hull: small}]\n";

static ui_path path_of(const char *name)
{
    return path_join(shipyard_folder.text, name);
}

static ui_path drop_text(const char *text)
{
    const ui_path path = path_of("ships.yaml");
    write_text(path.text, text);
    drop_file(shipyard_app, path.text);
    return path;
}

static void browse_to(const char *button, const char *name)
{
    click(shipyard_app, button);
    app_draw(shipyard_app);
    press_key_with(shipyard_app, KMOD_LCTRL, SDLK_a);
    type_text(shipyard_app, name);
    press_key(shipyard_app, SDLK_RETURN);
}

static fray_design_file *load(const char *name)
{
    fray_error error;
    fray_design_file *file = fray_design_file_load(path_of(name).text, NULL, &error);
    ck_assert_msg(file, "%s", error.message);
    return file;
}

static void close_window(void)
{
    app_handle(shipyard_app, &(SDL_Event){.type = SDL_QUIT});
}

START_TEST(what_is_saved_opens_the_same)
{
    const char *name = "No: \"Гроза\" 大和 שלום 🚀 #1";
    click(shipyard_app, "Slot 6");
    enter("Propulsion", "17");
    enter("Race", "alkari");
    enter("Fill for a role", "Mixed destroyer");
    enter("Name", name);
    const fray_ratings before = *ratings_shown();
    browse_to("Save", "mine");
    ck_assert(document_is_saved(&shipyard_app->library->document));

    click(shipyard_app, "Scrap");
    browse_to("Open", "mine.yaml");
    click(shipyard_app, "Discard");
    click(shipyard_app, "Slot 6");
    ck_assert_str_eq(design_shown()->name, name);
    ck_assert_int_eq(design_shown()->role, FRAY_ROLE_DESTROYER);
    ck_assert_int_eq(ratings_shown()->cost, before.cost);
    ck_assert_int_eq(ratings_shown()->space_used, before.space_used);
    ck_assert_int_eq(ratings_shown()->beam_defense, before.beam_defense);
}
END_TEST

START_TEST(custom_parts_and_designs_past_the_sixth_are_kept)
{
    drop_text("components: [{id: lance, like: ion-cannon, name: Lance, max_damage: 12}]\n"
              "designs: [{name: A, hull: small}, {name: B, hull: small}, {name: C, hull: small},\n"
              "  {name: D, hull: small}, {name: E, hull: small}, {name: F, hull: small},\n"
              "  {name: G, hull: large}, {name: H, hull: huge}]\n");
    click(shipyard_app, "Page +");
    enter("Bank 1", "lance");
    click(shipyard_app, "Page -");
    browse_to("Save as", "copy");
    fray_design_file *file = load("copy.yaml");
    ck_assert_uint_eq(file->design_count, 8);
    ck_assert_str_eq(file->designs[6].weapons[0].type.text, "lance");
    ck_assert_int_eq(fray_catalogue_find(file->catalogue, "lance")->max_damage, 12);
    fray_design_file_destroy(file);
    click(shipyard_app, "Undo");
    ck_assert_str_eq(design_shown()->name, "G");
}
END_TEST

START_TEST(saving_asks_before_it_replaces_what_it_did_not_write)
{
    const ui_path path = drop_text(one_design);
    enter("Name", "Skua");
    click(shipyard_app, "Save");
    click(shipyard_app, "Cancel");
    click(shipyard_app, "Save");
    press_key(shipyard_app, SDLK_RETURN);
    ck_assert(file_holds(path.text, "Petrel"));
    click(shipyard_app, "Save");
    click(shipyard_app, "Replace");
    ck_assert(file_holds(path.text, "Skua"));
    click(shipyard_app, "Name");
    type_text(shipyard_app, "Tern");
    press_key_with(shipyard_app, KMOD_LCTRL, SDLK_s);
    ck_assert(file_holds(path.text, "Tern"));
    ck_assert(app_watch_files(shipyard_app) != WATCH_CHANGED);
}
END_TEST

START_TEST(two_designs_of_one_name_are_refused_before_a_file_is_chosen)
{
    enter("Name", "Bomber");
    click(shipyard_app, "Save as");
    ck_assert_ptr_nonnull(strstr(shipyard_app->notice.text, "Two of them are named \"Bomber\""));
    click(shipyard_app, "Close");
    ck_assert(!has_control(shipyard_app, "File name"));
    enter("Name", "Skua");
    browse_to("Save", "mine");
    ck_assert(file_holds(path_of("mine.yaml").text, "Skua"));
}
END_TEST

START_TEST(a_full_disk_is_reported_and_loses_nothing)
{
    browse_to("Save", "mine");
    enter("Name", "Skua");
    const SDL_Point save = place_of_control(shipyard_app, "Save");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){50, usual.rlim_max});
    click_at(shipyard_app, save);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert_ptr_nonnull(strstr(shipyard_app->notice.text, "cannot be written"));
    ck_assert(file_holds(path_of("mine.yaml").text, "Colony Ship"));
    ck_assert(!document_is_saved(&shipyard_app->library->document));
    click(shipyard_app, "Close");
    click(shipyard_app, "Save");
    ck_assert(file_holds(path_of("mine.yaml").text, "Skua"));
}
END_TEST

START_TEST(a_file_that_is_opened_tells_its_warning)
{
    write_text(path_of("odd.yaml").text, "components: [{id: nuclear-missile-2, max_damage: 8}]\n"
                                         "designs: [{name: Petrel, hull: small}]\n");
    browse_to("Open", "odd.yaml");
    ck_assert_str_eq(design_shown()->name, "Petrel");
    ck_assert_pstr_eq(shipyard_app->notice.title, "The file opened with a warning");
}
END_TEST

START_TEST(a_bad_file_shows_its_line_and_the_work_stays)
{
    enter("Name", "Skua");
    drop_text("designs:\n  - name: A\n    hull: smal\n");
    ck_assert_ptr_nonnull(strstr(shipyard_app->notice.text, "ships.yaml:3:"));
    click(shipyard_app, "Close");
    browse_to("Open", "ships.yaml");
    ck_assert_ptr_nonnull(
        strstr(shipyard_shown()->file_bar.browser.error_text, "ships.yaml, line 3:"));
    ck_assert_str_eq(design_shown()->name, "Skua");
}
END_TEST

START_TEST(unsaved_work_is_asked_about_on_every_way_out)
{
    enter("Name", "Skua");
    drop_text(one_design);
    click(shipyard_app, "Keep editing");
    close_window();
    click(shipyard_app, "Keep editing");
    press_key(shipyard_app, SDLK_ESCAPE);
    click(shipyard_app, "Keep editing");
    ck_assert_str_eq(design_shown()->name, "Skua");

    click(shipyard_app, "Menu");
    click(shipyard_app, "Leave");
    ck_assert_str_eq(library_slot(shipyard_app->library, 0)->name, "Skua");
    click(shipyard_app, "Quit");
    ck_assert(!shipyard_app->quitting);
    click(shipyard_app, "Discard");
    ck_assert(shipyard_app->quitting);
}
END_TEST

START_TEST(a_file_edited_outside_is_reloaded)
{
    const ui_path path = drop_text(one_design);
    ck_assert(app_watch_files(shipyard_app) != WATCH_CHANGED && !app_is_animating(shipyard_app));
    write_text(path.text, "designs: [{name: Fulmar, hull: large}]\n");
    ck_assert(app_watch_files(shipyard_app) == WATCH_CHANGED);
    wait_for(shipyard_app, 0.5);
    ck_assert_str_eq(design_shown()->name, "Fulmar");

    write_text(path.text, "designs: [{name: Broken, hull: enormous}]\n");
    wait_for(shipyard_app, 0.5);
    ck_assert_ptr_nonnull(strstr(shipyard_app->notice.text, "ships.yaml:1:"));
    click(shipyard_app, "Close");
    ck_assert(app_watch_files(shipyard_app) != WATCH_CHANGED);
    ck_assert_str_eq(design_shown()->name, "Fulmar");
}
END_TEST

START_TEST(a_reload_asks_before_it_replaces_unsaved_work)
{
    const ui_path path = drop_text(one_design);
    enter("Name", "Skua");
    write_text(path.text, "designs: [{name: Fulmar, hull: large}]\n");
    wait_for(shipyard_app, 0.5);
    click(shipyard_app, "Keep mine");
    ck_assert_str_eq(design_shown()->name, "Skua");
    ck_assert_int_eq(shipyard_app->screen->overlays.count, 0);
    write_text(path.text, "designs: [{name: Auk, hull: large}]\n");
    wait_for(shipyard_app, 0.5);
    click(shipyard_app, "Reload");
    ck_assert_str_eq(design_shown()->name, "Auk");
}
END_TEST

START_TEST(a_dropped_scenario_opens_over_the_shipyard_and_leads_back_to_it)
{
    enter("Name", "Skua");
    drop_file(shipyard_app, UI_FILE("duel.yaml"));
    ck_assert_ptr_nonnull(battle_of(shipyard_app->screen));
    click(shipyard_app, "Back");
    click(shipyard_app, "Leave");
    ck_assert_str_eq(design_shown()->name, "Skua");
}
END_TEST

START_TEST(a_design_file_on_the_command_line_opens_the_shipyard)
{
    ui_app *app = in_file(UI_FILE("ships.yaml"), settings_defaults());
    ck_assert_ptr_nonnull(shipyard_of(app->screen));
    ck_assert_str_eq(library_selected_design(app->library)->name, "Lancer");
    app_destroy(app);
}
END_TEST

void add_shipyard_file_cases(Suite *suite)
{
    ADD_SHIPYARD_CASE(
        suite, "shipyard files", what_is_saved_opens_the_same,
        custom_parts_and_designs_past_the_sixth_are_kept,
        saving_asks_before_it_replaces_what_it_did_not_write,
        two_designs_of_one_name_are_refused_before_a_file_is_chosen,
        a_full_disk_is_reported_and_loses_nothing, a_bad_file_shows_its_line_and_the_work_stays,
        a_file_that_is_opened_tells_its_warning, unsaved_work_is_asked_about_on_every_way_out,
        a_file_edited_outside_is_reloaded, a_reload_asks_before_it_replaces_unsaved_work,
        a_dropped_scenario_opens_over_the_shipyard_and_leads_back_to_it,
        a_design_file_on_the_command_line_opens_the_shipyard);
}
