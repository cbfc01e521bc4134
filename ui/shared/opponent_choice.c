#include "shared/opponent_choice.h"

#include "kit/draw/shapes.h"

enum { TRACK_HEIGHT = 34, LINE_HEIGHT = 20 };

static const struct {
    fray_player player;
    const char *description;
} opponents[] = {
    {FRAY_PLAYER_CADET, "For newcomers: charges the nearest enemy."},
    {FRAY_PLAYER_CAPTAIN, "A fair fight: picks its targets with care."},
    {FRAY_PLAYER_COMMODORE, "Tough: keeps together and focuses its fire."},
    {FRAY_PLAYER_ADMIRAL, "Hard: looks ahead, and punishes mistakes."},
};

enum { OPPONENT_COUNT = SDL_arraysize(opponents) };

/* A computer named by a flag plays until the choice is made here. */
static bool is_flagged(const ui_settings *settings, int side)
{
    return settings->has_player[side] && settings->players[side] != FRAY_PLAYER_HUMAN;
}

fray_player opponent_chosen(const ui_settings *settings)
{
    return is_flagged(settings, FRAY_DEFENDER) ? settings->players[FRAY_DEFENDER]
                                               : settings_opponent(settings);
}

static int index_of_chosen(const ui_settings *settings)
{
    const fray_player chosen = opponent_chosen(settings);
    int index = 0;
    while (index < OPPONENT_COUNT - 1 && opponents[index].player != chosen)
        index++;
    return index;
}

static void choose(ui_settings *settings, int index)
{
    settings->opponent = opponents[index].player;
    if (is_flagged(settings, FRAY_DEFENDER))
        settings->has_player[FRAY_DEFENDER] = false;
}

static ui_string name_of(int index)
{
    return capitalised(fray_player_name(opponents[index].player));
}

/* Each segment is as wide as its name, with an equal share of the room that is left. */
static double segment_width(ui_canvas *canvas, double track_width, int index)
{
    double spare = track_width;
    for (int other = 0; other < OPPONENT_COUNT; other++)
        spare -= text_width(canvas, FONT_BOLD, name_of(other).text);
    return text_width(canvas, FONT_BOLD, name_of(index).text) + spare / OPPONENT_COUNT;
}

static ui_touch show_segment(ui_gui *gui, ui_box box, int index, bool chosen)
{
    const ui_string name = name_of(index);
    const ui_touch touch = gui_touch(gui, name.text, box);
    if (chosen || touch.hovered)
        paint_box(
            gui->canvas, box, 5,
            color_mix(COLOR_RAISED, chosen ? COLOR_ACCENT : COLOR_WHITE, touch.held ? 0.02 : 0.12));
    if (chosen)
        paint_outline(gui->canvas, box, 5, 1.5, COLOR_ACCENT);
    text_line(gui->canvas, box, pen_center(FONT_BOLD, chosen ? COLOR_ACCENT : COLOR_TEXT),
              name.text);
    return touch;
}

void opponent_show(ui_gui *gui, ui_box box, ui_settings *settings)
{
    const int chosen = index_of_chosen(settings);
    text_line(gui->canvas, box_cut_top(&box, LINE_HEIGHT, 5), pen_left(FONT_BOLD, COLOR_TEXT),
              "Your opponent");
    ui_box track = box_cut_top(&box, TRACK_HEIGHT, 3);
    paint_box(gui->canvas, track, 6, COLOR_RAISED);
    int described = chosen;
    for (int index = 0; index < OPPONENT_COUNT; index++) {
        const double width = segment_width(gui->canvas, box.w, index);
        const ui_touch touch =
            show_segment(gui, box_cut_left(&track, width, 0), index, index == chosen);
        if (touch.hovered)
            described = index;
        if (touch.clicked)
            choose(settings, index);
    }
    if (gui_key(gui, SDLK_o))
        choose(settings, (chosen + 1) % OPPONENT_COUNT);
    text_line(gui->canvas, box, pen_left(FONT_BODY, COLOR_DIM), opponents[described].description);
}
