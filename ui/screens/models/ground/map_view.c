/* A ground field with its pieces, their remains and the flashes of the fight. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/models/ground/ground.h"

enum {
    LEAST_CELL_WITH_FIGURES = 6, /* in pixels */
    LEAST_JEDI_DOT = 3,          /* likewise */
    JEDI_STATURE = 4,            /* extra height, by which they stand out where figures are small */
    MOST_FLASHES = 200,
    SPARKS = 5,
    SCROLL_MARK = 3,
};

#define FIGURE_CELLS 1.6
#define FLASH_SECONDS 0.45
/* Shone on grass, this comes out as the jedi's own blue. */
#define COLOR_GLOW 0xff4078f0U
#define COLOR_JEDI_RIM 0xff1560c8U
#define COLOR_SCORCH 0x90141404U

static bool has_figures(const ui_sight *sight)
{
    return sight->cell >= LEAST_CELL_WITH_FIGURES;
}

/* Those just out of sight may reach into it. */
static ui_region cells_to_draw(const ui_sight *sight)
{
    const ui_region cells = sight->cells;
    return (ui_region){SDL_max(cells.left - 1, 0), SDL_max(cells.top - 1, 0),
                       SDL_min(cells.right + 1, sight->width),
                       SDL_min(cells.bottom + 1, sight->height)};
}

static void draw_bolt(ui_canvas *canvas, const ui_sight *sight, const fray_ground_piece *bolt,
                      ui_vec at)
{
    const double size = sight_cell_size(sight);
    const double angle = vec_bearing(middle_of_cell(bolt->start), middle_of_cell(bolt->goal));
    const ui_vec head = vec_toward(at, angle, 0.4 * size);
    const ui_vec tail = vec_toward(at, angle, -0.5 * size);
    const double width = 1.4 + 0.11 * size;
    paint_line(canvas, tail, head, 2 * width, color_fade(COLOR_BOLT, 0.18));
    paint_line(canvas, tail, head, width, COLOR_BOLT);
    paint_line(canvas, vec_lerp(tail, head, 0.4), head, 0.4 * width, 0xffffe8dcU);
}

/* `glide` is how far it has come from its last cell. A figure stands on its cell, and overlaps the
 * one behind. */
static void draw_figure(ui_canvas *canvas, const ui_sight *sight, const fray_ground_piece *piece,
                        double glide)
{
    const double size = sight_cell_size(sight);
    ui_vec at =
        sight_place(sight, vec_lerp(middle_of_cell(piece->from), middle_of_cell(piece->at), glide));
    if (piece->kind == FRAY_GROUND_BOLT) {
        draw_bolt(canvas, sight, piece, at);
        return;
    }
    const bool jedi = piece->kind == FRAY_GROUND_JEDI;
    const double height = FIGURE_CELLS * size + (jedi ? JEDI_STATURE : 0);
    at.y += size / 2 - height / 2;
    if (jedi)
        shine_spot(canvas, at, 0.9 * height, color_fade(COLOR_GLOW, 0.45));
    art_draw(
        canvas,
        (ui_sprite){.name = jedi ? "ground-jedi" : "ground-droid", .size = height, .center = at});
}

/* Jedi are few, so their dots have a rim and come in a layer of their own. */
typedef enum layer { LAYER_FIGURES, LAYER_DOTS, LAYER_JEDI_DOTS } layer;

static void draw_piece(ui_canvas *canvas, const ui_sight *sight, layer drawn,
                       const fray_ground_piece *piece, double glide)
{
    const bool jedi = piece->kind == FRAY_GROUND_JEDI;
    if (drawn == LAYER_FIGURES)
        draw_figure(canvas, sight, piece, glide);
    else if (drawn == LAYER_JEDI_DOTS && jedi)
        terrain_dot(canvas, sight, piece->at, LEAST_JEDI_DOT, COLOR_JEDI);
    else if (drawn == LAYER_DOTS && jedi)
        terrain_dot(canvas, sight, piece->at, (int)greater(sight->cell, LEAST_JEDI_DOT) + 2,
                    COLOR_JEDI_RIM);
    else if (drawn == LAYER_DOTS)
        terrain_dot(canvas, sight, piece->at, 1,
                    piece->kind == FRAY_GROUND_DROID ? COLOR_DROID : COLOR_BOLT);
}

static void draw_layout(const ui_ground *screen, ui_canvas *canvas, layer drawn)
{
    const fray_ground *ground = field_of(screen);
    const ui_region cells = cells_to_draw(&screen->sight);
    for (int32_t y = cells.top; y < cells.bottom; y++)
        for (int32_t x = cells.left; x < cells.right; x++)
            if (ground->cells[y][x] != FRAY_GROUND_EMPTY)
                draw_piece(
                    canvas, &screen->sight, drawn,
                    &(fray_ground_piece){.kind = ground->cells[y][x], .at = {x, y}, .from = {x, y}},
                    1);
}

static void draw_battle(const ui_ground *screen, ui_canvas *canvas, layer drawn)
{
    const ui_ground_fight *fight = &screen->fight;
    const ui_region cells = cells_to_draw(&screen->sight);
    const double glide = progress(fight->clock - fight->stepped_at, 0, GROUND_STEP_SECONDS);
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        const fray_ground_piece *end = fight_piece_from(fight, (fray_square){cells.right, y});
        for (const fray_ground_piece *piece = fight_piece_from(fight, (fray_square){cells.left, y});
             piece < end; piece++)
            draw_piece(canvas, &screen->sight, drawn, piece, glide);
    }
}

static bool was_droid(fray_ground_loss loss)
{
    return loss.fate == FRAY_GROUND_DROID_CUT_DOWN || loss.fate == FRAY_GROUND_DROID_SHOT;
}

static void draw_remains(const ui_ground *screen, ui_canvas *canvas)
{
    const ui_sight *sight = &screen->sight;
    for (int32_t index = 0; index < screen->fight.fallen_count; index++) {
        const fray_ground_loss loss = screen->fight.fallen[index].loss;
        if (!sight_holds(sight, loss.at))
            continue;
        if (has_figures(sight))
            art_draw(canvas, (ui_sprite){.name = was_droid(loss) ? "ground-scrap" : "ground-cloak",
                                         .size = 1.3 * sight_cell_size(sight),
                                         .center = sight_place(sight, middle_of_cell(loss.at)),
                                         .angle = was_droid(loss) && index % 2 ? M_PI : 0});
        else
            terrain_dot(canvas, sight, loss.at, 1, COLOR_SCORCH);
    }
}

static void draw_flash(ui_canvas *canvas, const ui_sight *sight, fray_ground_loss loss,
                       uint32_t seed, double age)
{
    const double size = greater(sight_cell_size(sight), 2.5);
    const ui_vec at = sight_place(sight, middle_of_cell(loss.at));
    const double left = 1 - age;
    if (!was_droid(loss)) {
        shine_spot(canvas, at, 1.4 * size, color_fade(COLOR_GLOW, 0.7 * left * left));
        shine_ring(canvas, at, (0.4 + 1.3 * ease_out(age)) * size, 0.3 * size,
                   color_fade(COLOR_GLOW, 0.8 * left));
        return;
    }
    shine_spot(canvas, at, (1 + age) * size, color_fade(0xffffb04aU, left * left));
    if (!has_figures(sight))
        return;
    if (loss.fate == FRAY_GROUND_DROID_CUT_DOWN)
        shine_arc(canvas, at, 0.7 * size, 0.25 * size, 2 * M_PI * scatter(seed, SPARKS) + 6 * age,
                  color_fade(COLOR_GLOW, 1.5 - 2 * age));
    for (int spark = 0; spark < SPARKS; spark++)
        paint_disc(canvas,
                   vec_toward(at, 2 * M_PI * scatter(seed, spark),
                              (0.6 + 0.25 * spark) * size * ease_out(age)),
                   0.09 * size, color_fade(COLOR_DROID, 1.5 * left));
}

static void draw_flashes(const ui_ground *screen, ui_canvas *canvas)
{
    const ui_ground_fight *fight = &screen->fight;
    for (int32_t index = fight->fallen_count - 1, drawn = 0; index >= 0 && drawn < MOST_FLASHES;
         index--) {
        const double age = (fight->clock - fight->fallen[index].when) / FLASH_SECONDS;
        if (age >= 1)
            break;
        if (!sight_holds(&screen->sight, fight->fallen[index].loss.at))
            continue;
        draw_flash(canvas, &screen->sight, fight->fallen[index].loss, (uint32_t)index, age);
        drawn++;
    }
}

fray_ground_piece stage_piece_at(const ui_ground *screen, fray_square cell)
{
    const ui_ground_fight *fight = &screen->fight;
    if (!fight->arena)
        return (fray_ground_piece){.kind = field_of(screen)->cells[cell.y][cell.x], .at = cell};
    const fray_ground_piece *piece = fight_piece_from(fight, cell);
    return piece < fight_piece_from(fight, (fray_square){cell.x + 1, cell.y})
               ? *piece
               : (fray_ground_piece){.kind = FRAY_GROUND_EMPTY};
}

/* A droid's range, or where a jedi is going. */
static void draw_purpose(const ui_ground *screen, ui_canvas *canvas, fray_square cell)
{
    const ui_sight *sight = &screen->sight;
    const fray_ground_piece piece = stage_piece_at(screen, cell);
    const ui_vec at = sight_place(sight, middle_of_cell(cell));
    if (piece.kind == FRAY_GROUND_DROID) {
        const double range = field_of(screen)->rules.k2 * sight_cell_size(sight);
        shine_ring(canvas, at, range, 2, color_fade(COLOR_DROID, 0.5));
    } else if (piece.kind == FRAY_GROUND_JEDI && piece.has_course) {
        const ui_vec goal = sight_place(sight, middle_of_cell(piece.goal));
        paint_line(canvas, at, goal, 1.5, color_fade(COLOR_JEDI, 0.7));
        paint_disc(canvas, goal, 3, COLOR_JEDI);
    }
}

/* Along two edges, to show where in the field the view is. */
static void draw_scroll_marks(ui_canvas *canvas, const ui_sight *sight)
{
    const ui_box window = box_inset(sight->window, SCROLL_MARK, SCROLL_MARK);
    const ui_region cells = sight->cells;
    const ui_vec unit = {window.w / sight->width, window.h / sight->height};
    const ui_color color = color_fade(COLOR_WHITE, 0.6);
    if (cells.right - cells.left < sight->width)
        paint_box(canvas,
                  (ui_box){window.x + cells.left * unit.x, window.y + window.h - SCROLL_MARK,
                           (cells.right - cells.left) * unit.x, SCROLL_MARK},
                  1, color);
    if (cells.bottom - cells.top < sight->height)
        paint_box(canvas,
                  (ui_box){window.x + window.w - SCROLL_MARK, window.y + cells.top * unit.y,
                           SCROLL_MARK, (cells.bottom - cells.top) * unit.y},
                  1, color);
}

void stage_draw(ui_ground *screen, ui_canvas *canvas, const fray_square *pointed)
{
    const ui_sight *sight = &screen->sight;
    void (*const draw_pieces)(const ui_ground *, ui_canvas *, layer) =
        screen->fight.arena ? draw_battle : draw_layout;
    const ui_region former = canvas_clip(canvas, sight->window);
    terrain_draw(canvas, &screen->terrain, sight);
    paint_outline(canvas, sight_block(sight, (fray_square){0, 0}, sight->width, sight->height), 0,
                  1, color_fade(COLOR_GRASS, 0.5));
    draw_remains(screen, canvas);
    draw_pieces(screen, canvas, has_figures(sight) ? LAYER_FIGURES : LAYER_DOTS);
    if (!has_figures(sight))
        draw_pieces(screen, canvas, LAYER_JEDI_DOTS);
    draw_flashes(screen, canvas);
    if (pointed && !screen->stroke.under_way)
        draw_purpose(screen, canvas, *pointed);
    if (pointed && is_painting(screen))
        painter_draw_brush(screen, canvas, *pointed);
    draw_scroll_marks(canvas, sight);
    canvas->clip = former;
}

bool stage_is_animating(const ui_ground *screen)
{
    return screen->fight.arena && screen->fight.clock - screen->fight.stepped_at < FLASH_SECONDS;
}
