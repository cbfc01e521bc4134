/* The run's news, from the latest jump back. */
#include "kit/draw/art.h"
#include "screens/campaign/state.h"
#include "shared/portraits.h"

enum { MARK = 18, SHEET_WIDTH = 760, SHEET_HEIGHT = 680, CLOSE_WIDTH = 140 };

/* The player's own news of the last jump, such as a find, which goes above that of the rivals. */
static bool is_headline(const fray_run_view *view, const fray_news *item)
{
    const fray_run_battle *battle = battle_of_last_jump(view);
    return item->rival == FRAY_NOBODY && item->time >= (battle ? battle->time : view->time - 1);
}

/* Cuts an item off the top of `room`, and draws it if it lies in `sight`. */
static void lay_out_item(const ui_campaign *campaign, ui_canvas *canvas, ui_box *room, ui_box sight,
                         const fray_news *item)
{
    const fray_run_view *view = &campaign->view;
    ui_box box = box_cut_top(
        room, text_block_height(canvas, FONT_BODY, room->w - MARK - GAP, item->text), 6);
    if (box_overlap(box, sight) == 0)
        return;
    const bool own = item->rival == FRAY_NOBODY;
    const fray_campaign_race *race = own ? view->race : race_of_rival(campaign, item->rival);
    const ui_box mark = box_cut_left(&box, MARK, GAP);
    draw_race_emblem(canvas, (ui_box){mark.x, mark.y, MARK, MARK}, race->race.text,
                     own ? OWN_SIDE : RIVAL_SIDE);
    const ui_color color = is_headline(view, item)        ? COLOR_ACCENT
                           : item->time + 1 >= view->time ? COLOR_TEXT
                                                          : COLOR_DIM;
    text_block(canvas, box, pen_left(FONT_BODY, color), item->text);
}

/* The items from `first` up to `end`, which are all of one jump. */
static void lay_out_jump(const ui_campaign *campaign, ui_canvas *canvas, ui_box *room, ui_box sight,
                         const fray_news *first, const fray_news *end)
{
    bool titled = false;
    for (const fray_news *item = first; item < end; item++) {
        if (is_headline(&campaign->view, item))
            continue;
        const ui_box title = titled ? (ui_box){0} : box_cut_top(room, 16, 4);
        if (box_overlap(title, sight) > 0)
            text_line(canvas, title, pen_left(FONT_SMALL, COLOR_DIM),
                      string_format("Jump %d", item->time + 1).text);
        titled = true;
        lay_out_item(campaign, canvas, room, sight, item);
    }
}

/* Returns the height of it all. */
static double lay_out_news(const ui_campaign *campaign, ui_canvas *canvas, ui_box room,
                           ui_box sight)
{
    const fray_run_view *view = &campaign->view;
    const double top = room.y;
    for (const fray_news *item = view->news; item < view->news + view->news_count; item++)
        if (is_headline(view, item))
            lay_out_item(campaign, canvas, &room, sight, item);
    for (int32_t end = view->news_count, first = end; end > 0; end = first) {
        while (first > 0 && view->news[first - 1].time == view->news[end - 1].time)
            first--;
        lay_out_jump(campaign, canvas, &room, sight, view->news + first, view->news + end);
    }
    return room.y - top;
}

void news_show(ui_campaign *campaign, ui_gui *gui, ui_box box, ui_scroll *scroll)
{
    const double height = lay_out_news(campaign, gui->canvas, box, (ui_box){0});
    box.w += SCROLL_GUTTER;
    lay_out_news(campaign, gui->canvas, scroll_begin(gui, scroll, box, height), box);
    scroll_end(gui, scroll);
}

void news_sheet(void *owner, ui_gui *gui)
{
    ui_campaign *campaign = owner;
    ui_box room = gui_sheet(gui, SHEET_WIDTH, SHEET_HEIGHT, "log", "News");
    ui_box buttons = box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN);
    news_show(campaign, gui, room, &campaign->all_news);
    gui_done(gui, box_cut_right(&buttons, CLOSE_WIDTH, 0), "Close");
}
