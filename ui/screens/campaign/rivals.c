/* The rivals: their faces and colours, and the sheet that tells how they stand. */
#include "kit/draw/shapes.h"
#include "screens/campaign/state.h"
#include "shared/campaign_art.h"
#include "shared/design_text.h"

enum { SHEET_WIDTH = 1040, ROW = 150, STANDING_WIDTH = 300, CLOSE_WIDTH = 140 };

/* From this anger on a leader looks and speaks angrily. */
enum { VISIBLE_ANGER = 30, MOST_ANGER = 100 };

const fray_campaign_race *race_of_rival(const ui_campaign *campaign, int32_t rival)
{
    return fray_campaign_race_at(fray_run_campaign(campaign->run),
                                 campaign->view.rivals[rival].race);
}

ui_color color_of_rival(int32_t rival)
{
    static const ui_color colors[FRAY_MAX_SECTORS] = {0xff5cc2ffU, 0xffc79bffU, 0xff5fe3d0U,
                                                      0xffff9ccaU, 0xffc8e06fU};
    return colors[rival];
}

static ui_mood mood_of(const fray_rival *rival)
{
    return rival->defeated                 ? MOOD_WEARY
           : rival->at_peace               ? MOOD_CALM
           : rival->anger >= VISIBLE_ANGER ? MOOD_ANGRY
                                           : MOOD_CALM;
}

void draw_rival(const ui_campaign *campaign, ui_canvas *canvas, ui_box box, int32_t rival)
{
    draw_leader(canvas, box, race_of_rival(campaign, rival)->race.text,
                mood_of(&campaign->view.rivals[rival]));
}

ui_string words_of_rival(const ui_campaign *campaign, int32_t rival)
{
    const fray_campaign_race *race = race_of_rival(campaign, rival);
    const char *const voices[] = {
        [MOOD_CALM] = race->greeting, [MOOD_ANGRY] = race->threat, [MOOD_WEARY] = race->plea};
    const char *words = voices[mood_of(&campaign->view.rivals[rival])];
    return words[0] ? string_format("“%s”", words) : (ui_string){""};
}

static void draw_standing_row(ui_canvas *canvas, ui_box *room, const char *name, const char *value,
                              ui_color color)
{
    ui_box row = box_cut_top(room, lesser(room->h, TEXT_LINE), 0);
    text_cut(canvas, &row, GAP, pen_left(FONT_BODY, COLOR_DIM), name);
    text_line(canvas, row, pen_right(FONT_BOLD, color), value);
}

static void draw_relation(const ui_campaign *campaign, ui_canvas *canvas, ui_box *room,
                          const char *name, int32_t other)
{
    const bool has = other != FRAY_NOBODY;
    draw_standing_row(canvas, room, name, has ? race_of_rival(campaign, other)->people : "None",
                      has ? color_of_rival(other) : COLOR_FAINT);
}

static void draw_standing(const ui_campaign *campaign, ui_canvas *canvas, ui_box room,
                          const fray_rival *rival)
{
    const ui_color feeling = rival->anger > 0 ? COLOR_DANGER : COLOR_GOOD;
    draw_standing_row(canvas, &room, rival->anger < 0 ? "Goodwill" : "Anger",
                      string_format("%d of %d", SDL_abs(rival->anger), MOST_ANGER).text,
                      rival->anger == 0 ? COLOR_TEXT : feeling);
    paint_meter(canvas, box_cut_top(&room, 5, 5), (double)SDL_abs(rival->anger) / MOST_ANGER,
                feeling);
    draw_standing_row(canvas, &room, "Weariness",
                      rival->weariness == 0
                          ? "None"
                          : string_format("%.1f patrols lost", rival->weariness / 100.0).text,
                      rival->weariness == 0 ? COLOR_FAINT : COLOR_TEXT);
    draw_relation(campaign, canvas, &room, "Ally", rival->ally);
    draw_relation(campaign, canvas, &room, "Enemy", rival->enemy);
}

static void draw_row(const ui_campaign *campaign, ui_canvas *canvas, ui_box row, int32_t index)
{
    const fray_rival *rival = &campaign->view.rivals[index];
    const fray_campaign_race *race = race_of_rival(campaign, index);
    paint_box(canvas, row, CORNER, color_fade(color_of_rival(index), 0.07));
    row = box_inset(row, MARGIN, row.h < ROW ? GAP : MARGIN);
    draw_rival(campaign, canvas, box_cut_left(&row, row.h, PADDING), index);
    draw_standing(campaign, canvas, box_cut_right(&row, STANDING_WIDTH, 2 * PADDING), rival);
    ui_box title = box_cut_top(&row, TITLE_LINE, 2);
    text_cut(canvas, &title, GAP,
             pen_right(FONT_BOLD, rival->defeated || rival->at_peace ? COLOR_GOOD : COLOR_DANGER),
             rival->defeated   ? "Beaten"
             : rival->at_peace ? "At peace"
                               : "At war");
    text_cut(canvas, &title, MARGIN, pen_left(FONT_HEADING, color_of_rival(index)), race->people);
    text_line(canvas, title, pen_left(FONT_BODY, COLOR_DIM), race->leader);
    text_block(canvas, box_cut_top(&row, lesser(row.h / 2, 42), 0), pen_left(FONT_BODY, COLOR_TEXT),
               words_of_rival(campaign, index).text);
    const fray_part *bonuses = fray_catalogue_find(campaign_catalogue(campaign), race->race.text);
    text_block(canvas, row, pen_left(FONT_BODY, COLOR_DIM),
               string_format("Their sector: %s. %s.",
                             fray_campaign_sector_name(fray_run_campaign(campaign->run), index),
                             part_text(bonuses).text)
                   .text);
}

void rivals_sheet(void *owner, ui_gui *gui)
{
    const ui_campaign *campaign = owner;
    const int32_t count = campaign->view.rival_count;
    ui_box room = gui_sheet(gui, SHEET_WIDTH, SHEET_FRAME + count * (ROW + GAP) + GAP + 42,
                            "players", "Rivals");
    ui_box footer = box_cut_bottom(&room, 42, GAP);
    const double height = floor(room.h / count) - GAP;
    for (int32_t index = 0; index < count; index++)
        draw_row(campaign, gui->canvas, box_cut_top(&room, height, GAP), index);
    gui_done(gui, box_inset(box_cut_right(&footer, CLOSE_WIDTH, 2 * PADDING), 0, 2), "Close");
    text_block(
        gui->canvas, footer, pen_left(FONT_BODY, COLOR_DIM),
        "Attacking a rival angers its ally and pleases its enemy. An angry rival lays "
        "ambushes, and a pleased one sends gifts. One that has lost enough ships grows weary, "
        "and asks for peace.");
}
