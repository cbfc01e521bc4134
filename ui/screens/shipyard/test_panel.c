/* The chosen enemy, and what one volley would do to it and to the design. */
#include "kit/draw/art.h"
#include "kit/widgets/form.h"
#include "screens/shipyard/state.h"
#include "shared/design_text.h"
#include "shared/portraits.h"

#include <stdlib.h>

enum {
    LINE = 20,
    ROW_HEIGHT = 28,
    KILLS_WIDTH = 42,
    DAMAGE_WIDTH = 44,
    STANDOFF_HEIGHT = 84,
    LEAST_STANDOFF = 44
};

static bool is_warship(const fray_design *design)
{
    return design->role == FRAY_ROLE_FIGHTER || design->role == FRAY_ROLE_DESTROYER;
}

/* The stock warship nearest in weapons tech, and after that in size. */
static const fray_design *usual_enemy(const ui_shipyard *shipyard)
{
    const fray_ratings *ours = &shipyard->ratings;
    const fray_design *best = yard_design(shipyard->yard);
    double least = HUGE_VAL;
    for (size_t index = 0; index < shipyard->stock->design_count; index++) {
        const fray_design *design = &shipyard->stock->designs[index];
        fray_ratings theirs;
        if (!is_warship(design) ||
            fray_design_rate(yard_catalogue(shipyard->yard), design, &theirs, NULL) != FRAY_OK)
            continue;
        const double gap =
            fabs(theirs.tech.level[FRAY_FIELD_WEAPONS] - ours->tech.level[FRAY_FIELD_WEAPONS]) +
            abs((int)theirs.hull.part->size_class - (int)ours->hull.part->size_class) * 0.1;
        if (gap < least) {
            least = gap;
            best = design;
        }
    }
    return best;
}

void trial_release(ui_trial *trial)
{
    job_cancel(trial->job);
    fray_scenario_destroy(trial->duel);
    trial->job = NULL;
    trial->duel = NULL;
}

/* The last figures stay up until the next are known, so that typing does not make them blink. */
void trial_refresh(ui_shipyard *shipyard)
{
    ui_trial *trial = &shipyard->trial;
    const ui_yard *yard = shipyard->yard;
    const int place = yard_page(yard) * YARD_SLOTS + yard_selected(yard);
    if (trial->stale || trial->revision != yard_revision(yard) || trial->place != place) {
        if (trial->place != place)
            trial->ships = 0;
        if (!trial->enemy_chosen)
            trial->enemy = *usual_enemy(shipyard);
        trial->stale = false;
        trial->revision = yard_revision(yard);
        trial->place = place;
        trial_release(trial);
        trial->duel = duel_create(yard_catalogue(yard), yard_design(yard), trial->ships,
                                  &trial->enemy, &trial->error);
        if (trial->duel)
            trial->job = duel_forecast(shipyard->screen.app->jobs, trial->duel);
    }
    if (job_is_done(trial->job))
        trial->known = job_read(trial->job, &trial->volleys);
}

static void pick_enemy(ui_shipyard *shipyard, ui_gui *gui)
{
    const int enemy = shipyard_pick_known_design(
        shipyard, gui,
        (ui_table){.icon = "attack", .title = "Enemy", .fill = shipyard_describe_known});
    if (enemy < 0)
        return;
    shipyard->trial.enemy = *shipyard_known_design(shipyard, enemy);
    shipyard->trial.enemy_chosen = shipyard->trial.stale = true;
}

static ui_phrase words_for_kills(double kills)
{
    return kills >= 0.005 && kills < 10 ? phrase("%.2f", kills) : phrase_narrow(kills);
}

static ui_phrase explain(const ui_volley *volley)
{
    if (!volley->possible)
        return phrase("It cannot be fired at these ships");
    if (volley->blocked)
        return phrase("No hit gets through the shield");
    if (volley->weapon.device != FRAY_DEVICE_NONE)
        return words_for_part(&volley->weapon);
    return phrase("%.0f%% of shots hit. Damage and kills are means, for the whole stack firing "
                  "once at close range.",
                  100 * volley->hit_chance);
}

static void show_volley(ui_gui *gui, ui_box row, const ui_volley *volley)
{
    const bool useful = volley->possible && !volley->blocked;
    const char *word = !volley->possible ? "no target"
                       : volley->blocked ? "blocked"
                                         : word_for_effect(&volley->weapon);
    gui_tooltip(gui, row, phrase("%s\n%s", volley->weapon.name, explain(volley).text).text);
    art_icon(gui->canvas, icon_of_part(&volley->weapon), box_center(box_cut_left(&row, 14, 6)), 14,
             COLOR_DIM);
    if (!word) {
        text_line(gui->canvas, box_cut_right(&row, KILLS_WIDTH, 0),
                  pen_right(FONT_BOLD, COLOR_TEXT), words_for_kills(volley->kills).text);
        text_line(gui->canvas, box_cut_right(&row, DAMAGE_WIDTH, 0),
                  pen_right(FONT_BODY, COLOR_DIM), phrase_narrow(volley->damage).text);
    } else {
        text_line(gui->canvas, box_cut_right(&row, KILLS_WIDTH + DAMAGE_WIDTH, 0),
                  pen_right(FONT_BODY, volley->blocked ? COLOR_DANGER : COLOR_DIM), word);
    }
    text_line(gui->canvas, row, pen_left(FONT_BODY, useful ? COLOR_TEXT : COLOR_DIM),
              volley->weapon.name);
}

static void show_side(ui_gui *gui, ui_box *room, const ui_volleys *volleys, fray_side side)
{
    ui_box row = box_cut_top(room, LINE, 0);
    text_line(gui->canvas, row, pen_left(FONT_BOLD, color_of_side(side)),
              side == FRAY_ATTACKER ? "Your volley" : "Their volley");
    text_line(gui->canvas, box_cut_right(&row, KILLS_WIDTH, 0), pen_right(FONT_BODY, COLOR_DIM),
              "Kills");
    text_line(gui->canvas, row, pen_right(FONT_BODY, COLOR_DIM), "Damage");
    for (int32_t bank = 0; bank < volleys->count[side]; bank++)
        show_volley(gui, box_cut_top(room, LINE, 0), &volleys->of[side][bank]);
    if (volleys->count[side] == 0)
        text_line(gui->canvas, box_cut_top(room, LINE, 0), pen_left(FONT_BODY, COLOR_FAINT),
                  "Unarmed");
    box_cut_top(room, GAP, 0);
}

static double height_of(const ui_volleys *volleys)
{
    return (2 + SDL_max(volleys->count[0], 1) + SDL_max(volleys->count[1], 1)) * LINE + GAP;
}

static void draw_standoff(ui_canvas *canvas, ui_box box, const fray_scenario *duel)
{
    text_line(canvas, box, pen_center(FONT_BODY, COLOR_FAINT), "vs");
    for (fray_side side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_stack *stack = &duel->tactical.fleets[side].stacks[0];
        const bool ours = side == FRAY_ATTACKER;
        const ui_vec place = vec_toward(box_center(box), ours ? M_PI : 0, 12 + box.h / 2);
        fray_ratings ratings;
        fray_design_rate(duel->catalogue, &stack->design, &ratings, NULL);
        draw_ship_portrait(canvas, box_around(place, box.h, box.h), &ratings, side);
        text_line(canvas, box, (ours ? pen_left : pen_right)(FONT_BOLD, color_of_side(side)),
                  phrase_short_amount(stack->count).text);
    }
}

static void show_volleys(ui_trial *trial, ui_gui *gui, ui_box box)
{
    const ui_volleys *volleys = &trial->volleys;
    box.w += SCROLL_GUTTER - 2;
    ui_box room = scroll_begin(gui, &trial->scroll, box, height_of(volleys));
    show_side(gui, &room, volleys, FRAY_ATTACKER);
    show_side(gui, &room, volleys, FRAY_DEFENDER);
    scroll_end(gui, &trial->scroll);
}

static void show_numbers(ui_trial *trial, ui_gui *gui, ui_box row)
{
    const fray_fleet *fleets = trial->duel->tactical.fleets;
    int64_t ships = fleets[FRAY_ATTACKER].stacks[0].count;
    gui_tooltip(gui, row, "Your ships. The enemy gets as many as the same money buys.");
    if (gui_number_field(gui, box_cut_left(&row, 112, GAP), &ships,
                         (ui_number_field){.name = "Ships", .least = 1, .most = FRAY_MAX_SHIPS})) {
        trial->ships = (int32_t)ships;
        trial->stale = true;
    }
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              phrase("ship%s against %s", plural(ships),
                     phrase_short_amount(fleets[FRAY_DEFENDER].stacks[0].count).text)
                  .text);
}

void trial_show(ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    ui_trial *trial = &shipyard->trial;
    ui_box room = gui_panel(gui, box);
    ui_box row = box_cut_top(&room, ROW_HEIGHT, 6);
    text_line(gui->canvas, box_cut_left(&row, 64, 0), pen_left(FONT_BOLD, COLOR_ACCENT), "Enemy");
    gui_tooltip(gui, row, trial->enemy.description);
    if (gui_choice(gui, row, "Enemy", trial->enemy.name))
        shipyard_offer(shipyard, pick_enemy, -1);
    if (!trial->duel) {
        text_block(gui->canvas, room, pen_left(FONT_BODY, COLOR_DANGER), trial->error.message);
        return;
    }
    show_numbers(trial, gui, box_cut_top(&room, ROW_HEIGHT, 0));
    const double spare = room.h - height_of(&trial->volleys) - 2 * GAP - 1;
    if (spare >= LEAST_STANDOFF + GAP) {
        box_cut_top(&room, GAP, 0);
        draw_standoff(gui->canvas, box_cut_top(&room, lesser(spare - GAP, STANDOFF_HEIGHT), 0),
                      trial->duel);
    }
    gui_rule(gui, &room, GAP);
    if (trial->known)
        show_volleys(trial, gui, room);
}
