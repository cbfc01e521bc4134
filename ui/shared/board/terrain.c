#include "shared/board/terrain.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"

enum { ASTEROID_LOOKS = 5, BOARD_CORNER = 8 };

#define COLOR_GRID 0x1c8fb0ffU

void board_draw_grid(ui_canvas *canvas, const ui_grid *board)
{
    const ui_box box = board->box;
    const double hair = greater(1, floor(canvas->scale)) / canvas->scale;
    for (int x = 1; x < FRAY_COLUMNS; x++)
        paint_box(canvas, (ui_box){box.x + x * board->square.x, box.y, hair, box.h}, 0, COLOR_GRID);
    for (int y = 1; y < FRAY_ROWS; y++)
        paint_box(canvas, (ui_box){box.x, box.y + y * board->square.y, box.w, hair}, 0, COLOR_GRID);
    paint_outline(canvas, box, BOARD_CORNER, 1, COLOR_EDGE);
}

ui_rock rock_on(fray_square square, int index)
{
    static const double sizes[ROCKS_A_SQUARE] = {0.24, 0.17, 0.66};
    static const double distances[ROCKS_A_SQUARE] = {0.36, 0.36, 0.06};
    const uint32_t seed = (uint32_t)(square.x * FRAY_ROWS + square.y);
    const double bearing = 2 * M_PI * scatter(seed, 0) + 2.3 * index;
    return (ui_rock){
        string_format("asteroid-%d", 1 + (int)(scatter(seed, index + 1) * ASTEROID_LOOKS)),
        vec_toward(point_of_square(square), bearing, distances[index]), sizes[index]};
}

static void draw_asteroid(ui_canvas *canvas, const ui_grid *board, fray_square square)
{
    for (int index = 0; index < ROCKS_A_SQUARE; index++) {
        const ui_rock rock = rock_on(square, index);
        art_draw(canvas, (ui_sprite){.name = rock.art.text,
                                     .size = board->unit * rock.size,
                                     .center = grid_point(board, rock.at)});
    }
}

void board_draw_asteroids(ui_canvas *canvas, const ui_grid *board, const fray_view *view)
{
    for (int32_t x = 0; x < FRAY_COLUMNS; x++)
        for (int32_t y = 0; y < FRAY_ROWS; y++)
            if (view->asteroids.at[x][y])
                draw_asteroid(canvas, board, (fray_square){x, y});
}
