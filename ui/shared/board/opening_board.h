/* A small picture of the board as a battle will open. */
#ifndef UI_SHARED_BOARD_OPENING_BOARD_H
#define UI_SHARED_BOARD_OPENING_BOARD_H

#include "shared/board/board.h"

#include <starfray/battle.h>

/* Start from zeroes. */
typedef struct ui_opening_board {
    fray_setup *setup;  /* NULL while the scenario has a fault */
    fray_view deployed; /* points into `setup` */
    bool nebula;
} ui_opening_board;

void opening_board_deploy(ui_opening_board *opening, const fray_scenario *scenario, uint64_t seed);
void opening_board_release(ui_opening_board *opening);
void opening_board_draw(const ui_opening_board *opening, ui_canvas *canvas, ui_box box);

#endif
