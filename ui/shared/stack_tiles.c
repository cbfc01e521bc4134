#include "shared/stack_tiles.h"

#include "kit/draw/art.h"
#include "shared/design_text.h"
#include "shared/display_names.h"
#include "shared/portraits.h"
#include "shared/stack_marks.h"

#include <starfray/art.h>

enum { LINE = 19, ICON = 14, GREATEST_PORTRAIT = 92, MOST_FIGURES = 7, FIGURES_A_LINE = 4 };

typedef struct figure {
    const char *icon;
    const char *name;
    int32_t level;
} figure;

typedef struct tile_text {
    ui_string title;
    ui_string weapons;
    figure figures[MOST_FIGURES]; /* the most telling first; one without an icon ends them */
} tile_text;

int stack_tile_count(const fray_scenario *battle, fray_side side)
{
    return battle->tactical.fleets[side].stack_count +
           (side == FRAY_DEFENDER && battle->tactical.has_colony);
}

static tile_text text_of_ships(const fray_stack *stack, const fray_ratings *ratings)
{
    return (tile_text){
        string_format("%s × %s", format_amount(stack->count).text,
                      stack->design.name[0] ? stack->design.name : ratings->hull.part->name),
        armament_text(ratings),
        {{"hull", "Hit points", ratings->hit_points},
         {"shield", "Shield", ratings->shield},
         {"speed", "Speed", ratings->combat_speed},
         {"attack", "Attack", ratings->attack},
         {"defense", "Beam def.", ratings->beam_defense},
         {"missile", "Missile def.", ratings->missile_defense},
         {"initiative", "Initiative", ratings->initiative}}};
}

static ui_string weapons_of_bases(const fray_base_ratings *base)
{
    if (base->missile && base->scatter_pack)
        return string_format("%s, %s", base->missile->name, base->scatter_pack->name);
    const fray_part *missile = base->missile ? base->missile : base->scatter_pack;
    return string_format("%s", missile ? missile->name : "Unarmed");
}

static tile_text text_of_colony(const fray_colony *colony, const fray_base_ratings *base)
{
    return (tile_text){string_format("%s: %d base%s", colony_name(colony), colony->bases,
                                     fray_plural(colony->bases)),
                       colony->bases ? weapons_of_bases(base) : string_format("Unarmed"),
                       {{"hull", "Hit points", base->hit_points},
                        {"shield", "Shield", base->shield},
                        {"attack", "Attack", base->attack},
                        {"bomb", "Bomb def.", base->bomb_defense}}};
}

static void show_figures(ui_gui *gui, ui_box row, const figure figures[MOST_FIGURES])
{
    for (const figure *each = figures; each < figures + MOST_FIGURES && each->icon; each++) {
        const ui_string level = format_narrow(each->level);
        const double width = ICON + 4 + text_width(gui->canvas, FONT_BODY, level.text);
        if (width > row.w)
            return;
        ui_box box = box_cut_left(&row, width, MARGIN);
        art_icon(gui->canvas, each->icon, box_center(box_cut_left(&box, ICON, 4)), ICON, COLOR_DIM);
        text_line(gui->canvas, box, pen_left(FONT_BODY, COLOR_TEXT), level.text);
    }
}

/* In two lines at most. */
static ui_string figures_in_words(const figure figures[MOST_FIGURES])
{
    ui_string words = {""};
    for (int index = 0; index < MOST_FIGURES && figures[index].icon; index++)
        words = string_format("%s%s%s %s", words.text,
                              index == 0                ? ""
                              : index == FIGURES_A_LINE ? "\n"
                                                        : "  ·  ",
                              figures[index].name, format_amount(figures[index].level).text);
    return words;
}

static void show_text(ui_gui *gui, ui_box box, const tile_text *text, fray_side side)
{
    ui_canvas *canvas = gui->canvas;
    const ui_string words = figures_in_words(text->figures);
    const double wanted = text_block_height(canvas, FONT_BODY, box.w, text->weapons.text);
    const double worded = text_block_height(canvas, FONT_BODY, box.w, words.text);
    const bool has_words = worded < 3 * LINE && LINE + worded + wanted <= box.h;
    const bool wraps = has_words || (wanted > 1.5 * LINE && box.h >= 4 * LINE);
    const double figures = has_words ? worded : LINE;
    box =
        box_around(box_center(box), box.w, lesser(box.h, LINE + figures + (wraps ? wanted : LINE)));
    text_line(canvas, box_cut_top(&box, LINE, 0), pen_left(FONT_BOLD, color_of_side(side)),
              text->title.text);
    const ui_box middle = box_cut_top(&box, figures, 0);
    if (has_words)
        text_block(canvas, middle, pen_left(FONT_BODY, COLOR_TEXT), words.text);
    else
        show_figures(gui, middle, text->figures);
    (wraps ? text_block : text_line)(canvas, box, pen_left(FONT_BODY, COLOR_DIM),
                                     text->weapons.text);
}

static fray_objective_type marked_for(const fray_tactical *tactical, fray_side side,
                                      const fray_stack *stack)
{
    const fray_objective *objective = &tactical->objective;
    return fray_objective_stack_side(objective) == side && objective->stack[0] &&
                   fray_names_match(objective->stack, stack->design.name)
               ? objective->type
               : FRAY_OBJECTIVE_NONE;
}

void stack_tile_show(ui_gui *gui, ui_box box, const fray_scenario *battle, fray_side side,
                     int32_t index)
{
    const fray_tactical *tactical = &battle->tactical;
    const fray_fleet *fleet = &tactical->fleets[side];
    const double size = floor(lesser(lesser(box.h, GREATEST_PORTRAIT), box.w * 0.25));
    ui_box room = box;
    const ui_box portrait = box_around(box_center(box_cut_left(&room, size, GAP)), size, size);
    fray_ratings ratings;
    fray_base_ratings base;
    tile_text text;
    if (index < fleet->stack_count) {
        const fray_stack *stack = &fleet->stacks[index];
        if (fray_scenario_rate_stack(battle, side, index, &ratings, NULL) != FRAY_OK)
            return;
        text = text_of_ships(stack, &ratings);
        draw_ship_portrait(gui->canvas, portrait, &ratings, side);
        draw_stack_marks(gui->canvas, portrait, stack, side, marked_for(tactical, side, stack));
    } else {
        if (fray_fleet_rate_base(battle->catalogue, fleet, &tactical->colony.base, &base, NULL) !=
            FRAY_OK)
            return;
        text = text_of_colony(&tactical->colony, &base);
        draw_colony_portrait(gui->canvas, portrait, colony_name(&tactical->colony), false);
    }
    if (gui_hovers(gui, box))
        gui_tooltip(gui, box,
                    string_format("%s\n%s\n%s", text.title.text,
                                  figures_in_words(text.figures).text, text.weapons.text)
                        .text);
    show_text(gui, room, &text, side);
}
