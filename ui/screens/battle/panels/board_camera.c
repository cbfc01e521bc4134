/* When the board is seen through the camera, and when it is shown whole. */
#include "screens/battle/panels/panels.h"

#define EASING_SECONDS 0.5

/* Beyond this speed the camera would only dart about. */
#define FASTEST_FOLLOWED 2.0

static bool is_watching(const ui_panels *panels)
{
    return match_human_count(panels->match) == 0 || panels->orders->auto_play.on;
}

const char *board_camera_refusal(const ui_panels *panels)
{
    return panels->screen->app->settings.reduced_motion
               ? "The camera stays still while motion is reduced in the options"
               : NULL;
}

void board_camera_update(ui_panels *panels)
{
    const ui_app *app = panels->screen->app;
    const ui_settings *settings = &app->settings;
    const bool follows = is_watching(panels) && !settings->still_camera &&
                         !settings->reduced_motion && settings->speed <= FASTEST_FOLLOWED;
    const bool at_once = human_may_order(panels->orders) || settings->reduced_motion;
    if (at_once || panels->camera_share.end == 0)
        panels->camera_share = (ui_tween){.to = follows && !at_once, .end = -1};
    else if (panels->camera_share.to != follows)
        tween_start(&panels->camera_share, follows, app->now, EASING_SECONDS);
}

bool board_camera_is_moving(const ui_panels *panels)
{
    return panels->screen->app->now < panels->camera_share.end;
}

ui_grid board_camera_grid(const ui_panels *panels, const ui_grid *whole)
{
    const ui_app *app = panels->screen->app;
    if (app->settings.reduced_motion || human_may_order(panels->orders))
        return *whole;
    const ui_scene *scene = &panels->playback->scene;
    const ui_framing followed = camera_framing(&scene->camera, scene->clock);
    const double share = tween_value(&panels->camera_share, app->now);
    const ui_vec center = vec_lerp(BOARD_MIDDLE, followed.center, share);
    return grid_of_framing(
        whole, (ui_framing){vec_add(center, camera_shaking(&scene->camera, scene->clock)),
                            lerp(1, followed.share, share)});
}
