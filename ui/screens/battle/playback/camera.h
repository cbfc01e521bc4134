/* The camera that follows the action. Where it is depends only on the steps shown and on the
 * scene's clock, and not on how many frames were drawn. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_CAMERA_H
#define UI_SCREENS_BATTLE_PLAYBACK_CAMERA_H

#include "shared/board/board.h"

#include <starfray/replay.h>

#define BOARD_MIDDLE ((ui_vec){(FRAY_COLUMNS - 1) / 2.0, (FRAY_ROWS - 1) / 2.0})
#define MOST_ZOOM 1.9

/* A part of the board. */
typedef struct ui_framing {
    ui_vec center; /* in squares */
    double share;  /* of the board's width and of its height */
} ui_framing;

#define WHOLE_BOARD ((ui_framing){BOARD_MIDDLE, 1})

/* It is pulled toward its target as by a spring that does not overshoot, so that a new target never
 * jerks it. */
typedef struct ui_battle_camera {
    ui_framing target;
    ui_framing offset; /* from the target, at the time `aimed` */
    ui_framing speed;  /* a second, at that time */
    double aimed;
    double
        active_until[FRAY_MAX_STACKS]; /* a stack stays in the picture for a while after acting */
    double shake_start;
    double shake_size; /* squares */
} ui_battle_camera;

/* At rest on the whole board. */
ui_battle_camera camera_at_rest(void);

/* Aims at what happens in a step, which starts from `view` and is shown from `start` to `end`. */
void camera_follow(ui_battle_camera *camera, const fray_step *step, const fray_view *view,
                   double start, double end);
ui_framing camera_framing(const ui_battle_camera *camera, double now);

void camera_shake(ui_battle_camera *camera, double start, double squares);

/* How far the shaking has moved the board, in squares. */
ui_vec camera_shaking(const ui_battle_camera *camera, double now);

/* The grid that shows a framing in the place where `whole` shows the whole board. */
ui_grid grid_of_framing(const ui_grid *whole, ui_framing framing);

#endif
