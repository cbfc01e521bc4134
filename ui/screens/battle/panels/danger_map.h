/* The danger on each square that the acting stack can reach, and what each salvo will do, worked
 * out off the window's thread. */
#ifndef UI_SCREENS_BATTLE_PANELS_DANGER_MAP_H
#define UI_SCREENS_BATTLE_PANELS_DANGER_MAP_H

#include "screens/battle/orders/orders.h"

#include <starfray/danger.h>

typedef struct ui_danger_figures {
    /* By teleport or not, and then by square. One without samples is not known. */
    fray_danger squares[2][FRAY_COLUMNS][FRAY_ROWS];
    double most_kills; /* these three on any of them */
    double least_damage;
    double most_damage;
    int32_t salvo_count;
    int32_t salvo_ids[FRAY_MAX_SALVOS];
    fray_salvo_forecast salvos[FRAY_MAX_SALVOS];
} ui_danger_figures;

/* Start from zeroes. */
typedef struct ui_danger_map {
    ui_job *job;
    uint64_t hash; /* of the position that the job and the figures are for; 0 for none */
    bool with_squares;
    ui_danger_figures figures;
} ui_danger_map;

/* Keeps the map to the position on the screen. It has squares while a human may give an order,
 * salvos then and in a pause, and nothing while the battle runs. */
void danger_map_follow(ui_danger_map *map, const ui_orders *orders);
void danger_map_release(ui_danger_map *map);

/* Both return NULL for what is not known yet. The stack's own square is that of staying. */
const fray_danger *danger_on(const ui_danger_map *map, fray_square square, bool teleports);
const fray_salvo_forecast *danger_of_salvo(const ui_danger_map *map, int32_t id);

/* A loss as the board writes it: in ships, or in hull points for a lone ship and where no square
 * costs a whole one. One position has one unit. */
bool danger_counts_ships(const ui_danger_map *map, const fray_stack_view *stack);
ui_string danger_amount(const ui_danger_map *map, const fray_stack_view *stack, fray_harm harm);

#endif
