/* The Rules tab: the rules, and the planet's resources. */
#include "kit/widgets/form.h"
#include "screens/models/armada/state.h"

enum { LABEL_WIDTH = 170, RESOURCE_STEP = 10000, CONTENT_HEIGHT = 14 * FORM_PITCH - GAP };

static void show_switches(ui_armada *screen, ui_gui *gui, ui_box *room, fray_armada_rules *rules)
{
    static const char *const presets[] = {"OGame", "Article"};
    int preset = (int)rules->preset;
    bool changed = gui_segments(
        gui, form_row(gui, room, LABEL_WIDTH, "Preset", "Sets all of the rules below to its own"),
        presets, SDL_arraysize(presets), &preset);
    if (changed)
        *rules = fray_armada_rules_defaults((fray_armada_preset)preset);
    changed |= gui_switch(gui, box_cut_top(room, FORM_ROW, GAP), "Rapid fire", &rules->rapid_fire,
                          "Some units are likely to fire again after a shot at certain others");
    changed |=
        gui_switch(gui, box_cut_top(room, FORM_ROW, GAP), "Exact shields", &rules->exact_shields,
                   "Shields lose points rather than whole percents, and shots bounce off "
                   "what is left of them");
    changed |= gui_switch(gui, box_cut_top(room, FORM_ROW, GAP), "Late explosions",
                          &rules->late_explosions,
                          "A damaged unit may explode as the round ends, not after each shot");
    changed |= gui_switch(gui, box_cut_top(room, FORM_ROW, GAP), "Server rounding",
                          &rules->server_rounding,
                          "A shield of 52.5 is 53 and a probe has 1, as on OGame's servers");
    if (changed)
        model_page_commit(&screen->model_page, NULL);
}

static void show_numbers(ui_armada *screen, ui_gui *gui, ui_box *room, fray_armada_rules *rules)
{
    const struct {
        int32_t *value;
        ui_number_field field;
    } rows[] = {
        {&rules->max_rounds, {"Rounds", 1, FRAY_ARMADA_MAX_ROUNDS, 1, "After these it is a draw"}},
        {&rules->repair_percent,
         {"Defence repair, %", 0, 100, 5, "The chance that a destroyed defence comes back"}},
        {&rules->ship_debris_percent,
         {"Ships to debris, %", 0, 100, 5, "Of the metal and crystal of destroyed ships"}},
        {&rules->defense_debris_percent,
         {"Defences to debris, %", 0, 100, 5, "Of the metal and crystal of those not repaired"}},
        {&rules->loot_percent, {"Loot, %", 0, 100, 5, "Of the planet's resources, at most"}},
    };
    for (size_t index = 0; index < SDL_arraysize(rows); index++) {
        const ui_number_field *field = &rows[index].field;
        model_page_edit_count(&screen->model_page, gui,
                              form_row(gui, room, LABEL_WIDTH, field->name, field->tip),
                              rows[index].value, *field);
    }
}

static void show_resource(ui_armada *screen, ui_gui *gui, ui_box *room, const char *name,
                          uint64_t *amount)
{
    int64_t edited = (int64_t)*amount;
    if (!gui_number_field(
            gui, form_row(gui, room, LABEL_WIDTH, name, NULL), &edited,
            (ui_number_field){name, 0, FRAY_ARMADA_MAX_RESOURCE, RESOURCE_STEP, NULL}))
        return;
    *amount = (uint64_t)edited;
    model_page_commit(&screen->model_page, amount);
}

void armada_show_rules_tab(ui_armada *screen, ui_gui *gui, ui_box room)
{
    fray_armada *armada = armada_of(screen);
    ui_box list = scroll_begin(gui, &screen->scrolls[TAB_RULES], room, CONTENT_HEIGHT);
    show_switches(screen, gui, &list, &armada->rules);
    show_numbers(screen, gui, &list, &armada->rules);
    text_line(gui->canvas, box_cut_top(&list, FORM_ROW, GAP), pen_left(FONT_BOLD, COLOR_ACCENT),
              "On the defender's planet");
    show_resource(screen, gui, &list, "Metal", &armada->resources.metal);
    show_resource(screen, gui, &list, "Crystal", &armada->resources.crystal);
    show_resource(screen, gui, &list, "Deuterium", &armada->resources.deuterium);
    scroll_end(gui, &screen->scrolls[TAB_RULES]);
}
