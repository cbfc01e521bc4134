/* The sheet on which the rules' preset and switches are edited. */
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/custom/state.h"

#include <stdlib.h>

enum { RULES_WIDTH = 760, LABEL_WIDTH = 100, PRESETS_WIDTH = 380, NUMBER_WIDTH = 124 };

static const char *const preset_names[] = {"Standard", "ROTP", "MOO1"};
static const char *const preset_meanings[SDL_arraysize(preset_names)] = {
    "Starfray's own rules, with every switch off.",
    "Remnants of the Precursors as it plays, oddities included.",
    "Closer to the first Master of Orion.",
};

#define RULE(member) offsetof(fray_rules, member)

static const struct {
    size_t offset;
    const char *label;
    const char *tip;
} switches[] = {
    {RULE(whole_shields), "Whole shields", "A halved shield is rounded down."},
    {RULE(overflow_accuracy), "Overflow accuracy",
     "Attack beyond what a sure hit needs raises a weapon's least damage."},
    {RULE(delayed_retreat), "Delayed retreat",
     "A stack leaves at the start of its next turn, and can be shot until then."},
    {RULE(attacker_wins_stand_offs), "Attacker wins stand-offs",
     "When both fleets survive and neither can fight on, the defender must leave."},
    {RULE(stasis_ends_battle), "Stasis ends the battle",
     "A frozen stack does not keep the battle going, and retreats when it ends."},
    {RULE(shared_stasis), "Shared stasis",
     "A side holds one stack in stasis at a time, and a retreat does not free it."},
    {RULE(repair_restores_ceiling), "Repair restores stripped hull",
     "Repair undoes what pulsars and projectors strip."},
    {RULE(stale_cloak_rank), "Stale cloak rank",
     "A stack keeps its place in the order of turns after it uncloaks."},
    {RULE(asteroid_cover), "Asteroid cover",
     "Each asteroid that a beam crosses adds 3 to the shield, and asteroids thin salvos."},
    {RULE(asteroids_vanish), "Asteroids vanish",
     "Each round, an asteroid has a 5% chance to go, at most one in a column."},
    {RULE(salvos_die_with_launcher), "Salvos die with their launcher",
     "A destroyed stack's salvos vanish. A destroyed colony's fly one more turn."},
    {RULE(salvos_keep_attack), "Salvos keep their attack",
     "A nullifier does not weaken the salvos that its target has already launched."},
    {RULE(straight_line_flight), "Straight-line flight",
     "Salvos measure in straight lines, so a long diagonal launch can fall short."},
    {RULE(no_torpedo_decay), "No torpedo decay",
     "Plasma torpedoes do not lose 15 points for each square that they fly."},
    {RULE(single_hellfire), "Single hellfire", "A hellfire torpedo strikes once, not four times."},
    {RULE(planet_forward), "Planet forward", "The colony stands one column in from the edge."},
    {RULE(slow_colonies), "Slow colonies",
     "A colony's initiative is only its race's bonus, without its attack + 3."},
    {RULE(full_torpedoes_on_colonies), "Full torpedoes on colonies",
     "Torpedoes are not halved by a colony."},
    {RULE(streams_pierce_colonies), "Streams pierce colonies",
     "Streaming beams kill people with their whole roll, through any shield."},
    {RULE(old_custom_figures), "Old custom figures",
     "For old saves: a pulsar's range does not widen its blast, and decay keeps a torpedo's "
     "spread."},
};

enum { SWITCH_COUNT = SDL_arraysize(switches), SWITCH_ROWS = (SWITCH_COUNT + 1) / 2 };

static bool *switch_in(fray_rules *rules, int index)
{
    return (bool *)((char *)rules + switches[index].offset);
}

static bool departs_from_preset(fray_rules rules, int index)
{
    fray_rules preset = fray_rules_defaults(rules.preset);
    return *switch_in(&rules, index) != *switch_in(&preset, index);
}

static int count_departures(const fray_rules *rules)
{
    int count = rules->max_rounds != fray_rules_defaults(rules->preset).max_rounds;
    for (int index = 0; index < SWITCH_COUNT; index++)
        count += departs_from_preset(*rules, index);
    return count;
}

ui_string rules_title(const fray_rules *rules)
{
    const int count = count_departures(rules);
    const char *name = preset_names[rules->preset];
    return count > 0 ? string_format("%s + %d", name, count) : string_format("%s", name);
}

static void set_preset(ui_custom *custom, fray_preset preset)
{
    fray_tactical *tactical = tactical_of(custom);
    tactical->rules = fray_rules_defaults(preset);
    tactical->rules.max_rounds = SDL_max(tactical->rules.max_rounds, rounds_needed(tactical));
    document_commit(&custom->editor.document, NULL);
}

static void show_preset(ui_custom *custom, ui_gui *gui, ui_box *room)
{
    fray_rules *rules = &tactical_of(custom)->rules;
    ui_box row = form_row(gui, room, LABEL_WIDTH, "Preset", NULL);
    int preset = (int)rules->preset;
    if (gui_segments(gui, box_cut_left(&row, PRESETS_WIDTH, GAP), preset_names,
                     SDL_arraysize(preset_names), &preset))
        set_preset(custom, (fray_preset)preset);
    ui_box meaning = box_cut_top(room, font_line_height(FONT_BODY), MARGIN);
    box_cut_left(&meaning, LABEL_WIDTH, GAP);
    text_line(gui->canvas, meaning, pen_left(FONT_BODY, COLOR_DIM), preset_meanings[preset]);

    row = form_row(gui, room, LABEL_WIDTH, "Rounds", "The battle ends after this many");
    if (gui_count_field(gui, box_cut_left(&row, NUMBER_WIDTH, GAP), &rules->max_rounds,
                        (ui_number_field){.name = "Rounds",
                                          .least = rounds_needed(tactical_of(custom)),
                                          .most = FRAY_MAX_ROUNDS}))
        document_commit(&custom->editor.document, &rules->max_rounds);
}

static void show_switches(ui_custom *custom, ui_gui *gui, ui_box box)
{
    fray_rules *rules = &tactical_of(custom)->rules;
    for (int index = 0; index < SWITCH_COUNT; index++) {
        const div_t place = div(index, SWITCH_ROWS);
        ui_box row = {box.x + place.quot * box.w / 2, box.y + (double)place.rem * FORM_ROW,
                      box.w / 2 - SHEET_PADDING, FORM_ROW};
        if (gui_switch(gui, row, switches[index].label, switch_in(rules, index),
                       switches[index].tip))
            document_commit(&custom->editor.document, NULL);
        if (departs_from_preset(*rules, index))
            text_line(gui->canvas, row, pen_right(FONT_BODY, COLOR_ACCENT), "changed");
    }
}

void rules_sheet(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    fray_rules *rules = &tactical_of(custom)->rules;
    const double height =
        SHEET_FRAME + 3 * FORM_PITCH + 3 * MARGIN + SWITCH_ROWS * FORM_ROW + BUTTON_HEIGHT;
    ui_box room = gui_sheet(gui, RULES_WIDTH, height, "log", "Rules");
    ui_box footer = box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN);
    show_preset(custom, gui, &room);
    gui_rule(gui, &room, GAP);
    show_switches(custom, gui, room);
    gui_done(gui, box_cut_right(&footer, SHEET_BUTTON_WIDTH, GAP), "Done");
    if (gui_button(gui, box_cut_right(&footer, SHEET_BUTTON_WIDTH, GAP),
                   (ui_button){
                       .label = "Reset",
                       .tip = "Put every switch back as the preset has it",
                       .refusal = count_departures(rules) ? NULL : "These are the preset's rules"}))
        set_preset(custom, rules->preset);
    text_line(gui->canvas, footer, pen_left(FONT_BODY, COLOR_DIM),
              gui_wording(gui, "Point at a switch to see what it does.",
                          "Hold a finger on a switch to see what it does."));
}
