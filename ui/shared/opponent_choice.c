#include "shared/opponent_choice.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/form.h"
#include "shared/medals.h"

enum { TRACK_HEIGHT = 34, LINE_HEIGHT = 20 };

static const char *const descriptions[FRAY_PLAYER_COUNT] = {
    [FRAY_PLAYER_CADET] = "For newcomers: charges the nearest enemy.",
    [FRAY_PLAYER_CAPTAIN] = "A fair fight: picks its targets with care.",
    [FRAY_PLAYER_COMMODORE] = "Tough: keeps together and focuses its fire.",
    [FRAY_PLAYER_ADMIRAL] = "Hard: looks ahead, and punishes mistakes.",
};

static bool is_flagged(const ui_settings *settings, fray_side side)
{
    return settings->has_player[side] && settings->players[side] != FRAY_PLAYER_HUMAN;
}

fray_player commander_marked(const ui_settings *settings, fray_side side, fray_player chosen)
{
    if (!is_flagged(settings, side))
        return computer_or_captain(chosen);
    return settings->bots[side] ? FRAY_PLAYER_HUMAN : settings->players[side];
}

fray_player opponent_chosen(const ui_settings *settings)
{
    return settings->bots[FRAY_DEFENDER]
               ? settings_opponent(settings)
               : commander_marked(settings, FRAY_DEFENDER, settings->opponent);
}

static fray_player player_after(fray_player player)
{
    for (int rank = 0; rank + 1 < OPPONENT_COUNT; rank++)
        if (opponents_by_strength[rank] == player)
            return opponents_by_strength[rank + 1];
    return opponents_by_strength[0];
}

static ui_string name_of(fray_player player)
{
    return capitalised(fray_player_name(player));
}

/* Each segment's share of the track is that of its name and some padding. */
static double segment_width(ui_canvas *canvas, double track_width, fray_player player)
{
    double total = 0;
    for (int rank = 0; rank < OPPONENT_COUNT; rank++)
        total += text_width(canvas, FONT_BOLD, name_of(opponents_by_strength[rank]).text) + PADDING;
    return track_width * (text_width(canvas, FONT_BOLD, name_of(player).text) + PADDING) / total;
}

static void show_choice(ui_gui *gui, ui_box box, ui_settings *settings, ui_commander_choice choice,
                        fray_player marked)
{
    text_line(gui->canvas, box_cut_top(&box, LINE_HEIGHT, 5), pen_left(FONT_BOLD, COLOR_TEXT),
              choice.title);
    ui_box track = box_cut_top(&box, TRACK_HEIGHT, 3);
    paint_box(gui->canvas, track, 6, COLOR_RAISED);
    fray_player described = marked;
    fray_player picked = gui_key(gui, choice.key) ? player_after(marked) : FRAY_PLAYER_HUMAN;
    for (int rank = 0; rank < OPPONENT_COUNT; rank++) {
        const fray_player player = opponents_by_strength[rank];
        const ui_box segment = box_cut_left(&track, segment_width(gui->canvas, box.w, player), 0);
        const ui_string name = name_of(player);
        const ui_touch touch =
            gui_quiet_segment(gui, segment, string_format("%s%s", choice.prefix, name.text).text,
                              name.text, player == marked);
        described = touch.hovered ? player : described;
        picked = touch.clicked ? player : picked;
    }
    if (picked != FRAY_PLAYER_HUMAN) {
        *choice.chosen = picked;
        settings->has_player[choice.side] &= !is_flagged(settings, choice.side);
    }
    if (described == FRAY_PLAYER_HUMAN)
        text_line(gui->canvas, box, pen_left(FONT_BOLD, COLOR_ACCENT),
                  string_format("Your bot plays: %s", settings->bots[choice.side]).text);
    else
        text_line(gui->canvas, box, pen_left(FONT_BODY, COLOR_DIM), descriptions[described]);
}

void commander_show(ui_gui *gui, ui_box box, ui_settings *settings, ui_commander_choice choice)
{
    show_choice(gui, box, settings, choice,
                commander_marked(settings, choice.side, *choice.chosen));
}

void opponent_show(ui_gui *gui, ui_box box, ui_settings *settings)
{
    show_choice(
        gui, box, settings,
        (ui_commander_choice){"Your opponent", "", FRAY_DEFENDER, &settings->opponent, SDLK_o},
        opponent_chosen(settings));
}
