/* The run's news, from the latest jump back. */
#include "kit/draw/art.h"
#include "screens/campaign/state.h"
#include "shared/portraits.h"

enum { MARK = 18, SHEET_WIDTH = 760, SHEET_HEIGHT = 680, CLOSE_WIDTH = 140 };

static void draw_item(const ui_campaign *campaign, ui_canvas *canvas, ui_box box,
                      const fray_news *item)
{
    const bool own = item->rival == FRAY_NOBODY;
    const fray_campaign_race *race =
        own ? campaign->view.race : race_of_rival(campaign, item->rival);
    const ui_box mark = box_cut_left(&box, MARK, GAP);
    draw_race_emblem(canvas, (ui_box){mark.x, mark.y, MARK, MARK}, race->race.text,
                     own ? OWN_SIDE : RIVAL_SIDE);
    text_block(canvas, box,
               pen_left(FONT_BODY, item->time + 1 >= campaign->view.time ? COLOR_TEXT : COLOR_DIM),
               item->text);
}

/* Returns the height of it all. Only what lies in `sight` is drawn. */
static double lay_out_news(const ui_campaign *campaign, ui_canvas *canvas, ui_box room,
                           ui_box sight)
{
    const fray_run_view *view = &campaign->view;
    const double top = room.y;
    for (int32_t end = view->news_count, first = end; end > 0; end = first) {
        while (first > 0 && view->news[first - 1].time == view->news[end - 1].time)
            first--;
        const ui_box title = box_cut_top(&room, 16, 4);
        if (box_overlap(title, sight) > 0)
            text_line(canvas, title, pen_left(FONT_SMALL, COLOR_DIM),
                      string_format("Jump %d", view->news[first].time + 1).text);
        for (const fray_news *item = view->news + first; item < view->news + end; item++) {
            const double height =
                text_block_height(canvas, FONT_BODY, room.w - MARK - GAP, item->text);
            const ui_box box = box_cut_top(&room, height, 6);
            if (box_overlap(box, sight) > 0)
                draw_item(campaign, canvas, box, item);
        }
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
