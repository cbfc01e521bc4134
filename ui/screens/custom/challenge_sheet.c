/* "Save as a challenge": its button, its terms, and the file. */
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/custom/state.h"

#include <starfray/challenge.h>

enum { PRICE_STEP = 50, FORM_ROWS = 6 };

static int64_t cost_of_ships(const ui_custom *custom, fray_side side)
{
    const fray_fleet *fleet = &tactical_of(custom)->fleets[side];
    int64_t cost = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++)
        cost += custom->fleets.ratings[side][index].cost * fleet->stacks[index].count;
    return cost;
}

/* Gold starts as the cost of the side's own ships, or else of the enemy. */
static void suggest_prices(ui_custom *custom)
{
    fray_challenge *terms = &custom->terms;
    const int64_t own = cost_of_ships(custom, terms->side);
    terms->gold = SDL_clamp(own ? own : custom->fleets.costs[!terms->side], 1, FRAY_MAX_BUDGET / 2);
    terms->silver = terms->gold * 5 / 4;
    terms->bronze = terms->gold * 8 / 5;
    terms->budget = terms->gold * 2;
}

/* The file carries any mods, so that it needs nothing else. */
static bool save_challenge(void *owner, const char *path, fray_error *error)
{
    ui_custom *custom = owner;
    const char *source = custom->editor.document.path.text;
    if (fray_output_check(path, FRAY_FILE_SCENARIO, source[0] ? source : NULL,
                          &custom->screen.app->settings.loading, error) != FRAY_OK)
        return false;
    fray_scenario *challenge =
        fray_challenge_create(custom->editor.scenario, &custom->terms, error);
    char *text = challenge ? fray_scenario_text(challenge, error) : NULL;
    const bool saved = text && fray_text_save(text, path, error) == FRAY_OK;
    fray_text_destroy(text);
    fray_scenario_destroy(challenge);
    if (saved)
        notice_saved(custom->screen.app, "The challenge is saved", path);
    return saved;
}

static void choose_file(ui_custom *custom, ui_gui *gui)
{
    ui_app *app = custom->screen.app;
    fray_error error;
    fray_scenario *challenge =
        fray_challenge_create(custom->editor.scenario, &custom->terms, &error);
    if (!challenge) {
        error = error_of(error_sentence(&error).text);
        notice_warn(app, "This cannot be a challenge", &error);
        return;
    }
    overlay_dismiss(gui);
    browser_open(
        &custom->editor.file_bar.browser, &custom->screen.overlays,
        (ui_browser_request){.title = "Save the challenge",
                             .data_folder = app->settings.data_folder,
                             .saving = true,
                             .name = string_format("%s challenge", battle_name(challenge)).text,
                             .use_file = save_challenge,
                             .owner = custom});
    fray_scenario_destroy(challenge);
}

static void show_price(ui_gui *gui, ui_box *room, const char *name, int64_t *price)
{
    fill_form_number(
        gui, room, price,
        (ui_number_field){.name = name, .least = 1, .most = FRAY_MAX_BUDGET, .step = PRICE_STEP},
        "BC or less");
}

static void terms_sheet(void *owner, ui_gui *gui)
{
    static const char *const sides[FRAY_SIDE_COUNT] = {"Attacker", "Defender"};
    ui_custom *custom = owner;
    fray_challenge *terms = &custom->terms;
    ui_box room;
    const ui_answer answer = fill_form_show(
        gui,
        (ui_question){
            "medal", "Save as a challenge",
            "A friend designs one side's fleet, with its race, tech and known parts. Your "
            "ships on that side are left out of the file, and gold starts at their cost.",
            "Save", "Cancel"},
        FORM_ROWS, &room);
    int side = (int)terms->side;
    if (gui_segments(gui, form_row(gui, &room, FILL_LABEL_WIDTH, "They design", NULL), sides,
                     FRAY_SIDE_COUNT, &side)) {
        terms->side = (fray_side)side;
        suggest_prices(custom);
    }
    show_price(gui, &room, "Gold", &terms->gold);
    show_price(gui, &room, "Silver", &terms->silver);
    show_price(gui, &room, "Bronze", &terms->bronze);
    show_price(gui, &room, "Budget", &terms->budget);
    gui_text_field(gui, form_row(gui, &room, FILL_LABEL_WIDTH, "Hint", NULL),
                   (ui_text_field){.name = "Hint",
                                   .text = terms->hint,
                                   .size = sizeof terms->hint,
                                   .placeholder = "Shown if they ask"});
    if (answer == ANSWER_NO)
        overlay_dismiss(gui);
    if (answer == ANSWER_YES)
        choose_file(custom, gui);
}

void challenge_button_show(ui_custom *custom, ui_gui *gui, ui_box box)
{
    const int64_t *costs = custom->fleets.costs;
    if (!gui_button(gui, box,
                    (ui_button){.label = "Save as a challenge",
                                .icon = "medal",
                                .key = SDLK_h,
                                .tip = "A file in which a friend designs one of the fleets",
                                .refusal = costs[FRAY_ATTACKER] + costs[FRAY_DEFENDER] == 0
                                               ? "One side needs ships or bases first"
                                               : scenario_editor_fault(&custom->editor)}))
        return;
    custom->terms = tactical_of(custom)->challenge;
    if (custom->terms.budget == 0) {
        custom->terms.side = costs[FRAY_DEFENDER] > 0 ? FRAY_ATTACKER : FRAY_DEFENDER;
        suggest_prices(custom);
    }
    custom_open(custom, terms_sheet);
}
