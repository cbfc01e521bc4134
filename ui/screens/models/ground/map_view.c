/* Draws a ground field with its pieces, their remains and the flashes of the battle. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/models/ground/ground.h"

enum {
    LEAST_CELL_WITH_SPRITES = 6, /* in pixels */
    LEAST_JEDI_DOT = 3,          /* likewise */
    JEDI_EXTRA_HEIGHT = 4,       /* so that jedi stand out where sprites are small */
    MOST_FLASHES = 200,
    SPARKS = 5,
    SCROLL_BAR_WIDTH = 3,
};

#define SPRITE_CELLS 1.6
#define FLASH_SECONDS 0.45
/* Added to the colour of grass, this comes out as the jedi's own blue. */
#define COLOR_GLOW 0xff4078f0U
#define COLOR_JEDI_RIM 0xff1560c8U
#define COLOR_SCORCH 0x90141404U

static bool has_sprites(const ui_viewport *viewport)
{
    return viewport->cell >= LEAST_CELL_WITH_SPRITES;
}

/* Includes the cells just out of sight, whose sprites may reach into view. */
static ui_region cells_to_draw(const ui_viewport *viewport)
{
    const ui_region cells = viewport->cells;
    return (ui_region){SDL_max(cells.left - 1, 0), SDL_max(cells.top - 1, 0),
                       SDL_min(cells.right + 1, viewport->width),
                       SDL_min(cells.bottom + 1, viewport->height)};
}

static void draw_bolt(ui_canvas *canvas, const ui_viewport *viewport, const fray_ground_piece *bolt,
                      ui_vec at)
{
    const double size = viewport_cell_size(viewport);
    const double angle = vec_bearing(middle_of_cell(bolt->start), middle_of_cell(bolt->goal));
    const ui_vec head = vec_toward(at, angle, 0.4 * size);
    const ui_vec tail = vec_toward(at, angle, -0.5 * size);
    const double width = 1.4 + 0.11 * size;
    paint_line(canvas, tail, head, 2 * width, color_fade(COLOR_BOLT, 0.18));
    paint_line(canvas, tail, head, width, COLOR_BOLT);
    paint_line(canvas, vec_lerp(tail, head, 0.4), head, 0.4 * width, 0xffffe8dcU);
}

/* `glide` is how far the piece has come from its last cell. A sprite stands on its cell, and
 * overlaps the one behind. */
static void draw_sprite(ui_canvas *canvas, const ui_viewport *viewport,
                        const fray_ground_piece *piece, double glide)
{
    const double size = viewport_cell_size(viewport);
    ui_vec at = viewport_place(
        viewport, vec_lerp(middle_of_cell(piece->from), middle_of_cell(piece->at), glide));
    if (piece->kind == FRAY_GROUND_BOLT) {
        draw_bolt(canvas, viewport, piece, at);
        return;
    }
    const bool jedi = piece->kind == FRAY_GROUND_JEDI;
    const double height = SPRITE_CELLS * size + (jedi ? JEDI_EXTRA_HEIGHT : 0);
    at.y += size / 2 - height / 2;
    if (jedi)
        shine_spot(canvas, at, 0.9 * height, color_fade(COLOR_GLOW, 0.45));
    art_draw(
        canvas,
        (ui_sprite){.name = jedi ? "ground-jedi" : "ground-droid", .size = height, .center = at});
}

/* Jedi are few, so their dots have a rim and come in a layer of their own. */
typedef enum layer { LAYER_SPRITES, LAYER_DOTS, LAYER_JEDI_DOTS } layer;

static void draw_piece(ui_canvas *canvas, const ui_viewport *viewport, layer drawn,
                       const fray_ground_piece *piece, double glide)
{
    const bool jedi = piece->kind == FRAY_GROUND_JEDI;
    if (drawn == LAYER_SPRITES)
        draw_sprite(canvas, viewport, piece, glide);
    else if (drawn == LAYER_JEDI_DOTS && jedi)
        terrain_dot(canvas, viewport, piece->at, LEAST_JEDI_DOT, COLOR_JEDI);
    else if (drawn == LAYER_DOTS && jedi)
        terrain_dot(canvas, viewport, piece->at, (int)greater(viewport->cell, LEAST_JEDI_DOT) + 2,
                    COLOR_JEDI_RIM);
    else if (drawn == LAYER_DOTS)
        terrain_dot(canvas, viewport, piece->at, 1,
                    piece->kind == FRAY_GROUND_DROID ? COLOR_DROID : COLOR_BOLT);
}

static void draw_layout(const ui_ground *screen, ui_canvas *canvas, layer drawn)
{
    const fray_ground *ground = ground_of(screen);
    const ui_region cells = cells_to_draw(&screen->viewport);
    for (int32_t y = cells.top; y < cells.bottom; y++)
        for (int32_t x = cells.left; x < cells.right; x++)
            if (ground->cells[y][x] != FRAY_GROUND_EMPTY)
                draw_piece(
                    canvas, &screen->viewport, drawn,
                    &(fray_ground_piece){.kind = ground->cells[y][x], .at = {x, y}, .from = {x, y}},
                    1);
}

static void draw_battle(const ui_ground *screen, ui_canvas *canvas, layer drawn)
{
    const ui_ground_playback *playback = &screen->playback;
    const ui_region cells = cells_to_draw(&screen->viewport);
    const double glide = progress(playback->clock - playback->stepped_at, 0, GROUND_STEP_SECONDS);
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        const fray_ground_piece *end =
            ground_playback_piece_from(playback, (fray_square){cells.right, y});
        for (const fray_ground_piece *piece =
                 ground_playback_piece_from(playback, (fray_square){cells.left, y});
             piece < end; piece++)
            draw_piece(canvas, &screen->viewport, drawn, piece, glide);
    }
}

static bool was_droid(fray_ground_loss loss)
{
    return loss.fate == FRAY_GROUND_DROID_CUT_DOWN || loss.fate == FRAY_GROUND_DROID_SHOT;
}

static void draw_remains(const ui_ground *screen, ui_canvas *canvas)
{
    const ui_viewport *viewport = &screen->viewport;
    for (int32_t index = 0; index < screen->playback.fallen_count; index++) {
        const fray_ground_loss loss = screen->playback.fallen[index].loss;
        if (!viewport_holds(viewport, loss.at))
            continue;
        if (has_sprites(viewport))
            art_draw(canvas,
                     (ui_sprite){.name = was_droid(loss) ? "ground-scrap" : "ground-cloak",
                                 .size = 1.3 * viewport_cell_size(viewport),
                                 .center = viewport_place(viewport, middle_of_cell(loss.at)),
                                 .angle = was_droid(loss) && index % 2 ? M_PI : 0});
        else
            terrain_dot(canvas, viewport, loss.at, 1, COLOR_SCORCH);
    }
}

static void draw_flash(ui_canvas *canvas, const ui_viewport *viewport, fray_ground_loss loss,
                       uint32_t seed, double age)
{
    const double size = greater(viewport_cell_size(viewport), 2.5);
    const ui_vec at = viewport_place(viewport, middle_of_cell(loss.at));
    const double left = 1 - age;
    if (!was_droid(loss)) {
        shine_spot(canvas, at, 1.4 * size, color_fade(COLOR_GLOW, 0.7 * left * left));
        shine_ring(canvas, at, (0.4 + 1.3 * ease_out(age)) * size, 0.3 * size,
                   color_fade(COLOR_GLOW, 0.8 * left));
        return;
    }
    shine_spot(canvas, at, (1 + age) * size, color_fade(0xffffb04aU, left * left));
    if (!has_sprites(viewport))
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
    const ui_ground_playback *playback = &screen->playback;
    for (int32_t index = playback->fallen_count - 1, drawn = 0; index >= 0 && drawn < MOST_FLASHES;
         index--) {
        const double age = (playback->clock - playback->fallen[index].when) / FLASH_SECONDS;
        if (age >= 1)
            break;
        if (!viewport_holds(&screen->viewport, playback->fallen[index].loss.at))
            continue;
        draw_flash(canvas, &screen->viewport, playback->fallen[index].loss, (uint32_t)index, age);
        drawn++;
    }
}

fray_ground_piece map_view_piece_at(const ui_ground *screen, fray_square cell)
{
    const ui_ground_playback *playback = &screen->playback;
    if (!playback->job_state)
        return (fray_ground_piece){.kind = ground_of(screen)->cells[cell.y][cell.x], .at = cell};
    const fray_ground_piece *piece = ground_playback_piece_from(playback, cell);
    return piece < ground_playback_piece_from(playback, (fray_square){cell.x + 1, cell.y})
               ? *piece
               : (fray_ground_piece){.kind = FRAY_GROUND_EMPTY};
}

/* A droid's range, or where a jedi is going. */
static void draw_range_or_goal(const ui_ground *screen, ui_canvas *canvas, fray_square cell)
{
    const ui_viewport *viewport = &screen->viewport;
    const fray_ground_piece piece = map_view_piece_at(screen, cell);
    const ui_vec at = viewport_place(viewport, middle_of_cell(cell));
    if (piece.kind == FRAY_GROUND_DROID) {
        const double range = ground_of(screen)->rules.k2 * viewport_cell_size(viewport);
        shine_ring(canvas, at, range, 2, color_fade(COLOR_DROID, 0.5));
    } else if (piece.kind == FRAY_GROUND_JEDI && piece.has_course) {
        const ui_vec goal = viewport_place(viewport, middle_of_cell(piece.goal));
        paint_line(canvas, at, goal, 1.5, color_fade(COLOR_JEDI, 0.7));
        paint_disc(canvas, goal, 3, COLOR_JEDI);
    }
}

/* Draws a bar along each of two edges, to show where in the field the view is. */
static void draw_scroll_bars(ui_canvas *canvas, const ui_viewport *viewport)
{
    const ui_box window = box_inset(viewport->window, SCROLL_BAR_WIDTH, SCROLL_BAR_WIDTH);
    const ui_region cells = viewport->cells;
    const ui_vec unit = {window.w / viewport->width, window.h / viewport->height};
    const ui_color color = color_fade(COLOR_WHITE, 0.6);
    if (cells.right - cells.left < viewport->width)
        paint_box(canvas,
                  (ui_box){window.x + cells.left * unit.x, window.y + window.h - SCROLL_BAR_WIDTH,
                           (cells.right - cells.left) * unit.x, SCROLL_BAR_WIDTH},
                  1, color);
    if (cells.bottom - cells.top < viewport->height)
        paint_box(canvas,
                  (ui_box){window.x + window.w - SCROLL_BAR_WIDTH, window.y + cells.top * unit.y,
                           SCROLL_BAR_WIDTH, (cells.bottom - cells.top) * unit.y},
                  1, color);
}

void map_view_draw(ui_ground *screen, ui_canvas *canvas, const fray_square *pointed)
{
    const ui_viewport *viewport = &screen->viewport;
    void (*const draw_pieces)(const ui_ground *, ui_canvas *, layer) =
        screen->playback.job_state ? draw_battle : draw_layout;
    const ui_region former = canvas_clip(canvas, viewport->window);
    terrain_draw(canvas, &screen->terrain, viewport);
    paint_outline(canvas,
                  viewport_block(viewport, (fray_square){0, 0}, viewport->width, viewport->height),
                  0, 1, color_fade(COLOR_GRASS, 0.5));
    draw_remains(screen, canvas);
    draw_pieces(screen, canvas, has_sprites(viewport) ? LAYER_SPRITES : LAYER_DOTS);
    if (!has_sprites(viewport))
        draw_pieces(screen, canvas, LAYER_JEDI_DOTS);
    draw_flashes(screen, canvas);
    if (pointed && !screen->stroke.under_way)
        draw_range_or_goal(screen, canvas, *pointed);
    if (pointed && is_painting(screen))
        painter_draw_brush(screen, canvas, *pointed);
    draw_scroll_bars(canvas, viewport);
    canvas->clip = former;
}

bool map_view_is_animating(const ui_ground *screen)
{
    return screen->playback.job_state &&
           screen->playback.clock - screen->playback.stepped_at < FLASH_SECONDS;
}
