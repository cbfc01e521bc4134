#include "shared/reference/article_page.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/gui.h"
#include "shared/design_text.h"

enum { BADGE_SIZE = 56, BADGE_ICON = 32, TABLE_ROW = 26, LABEL_WIDTH = 110, SECTION_GAP = 18 };

static void draw_paragraph(ui_canvas *canvas, ui_box *room, ui_pen pen, const char *text)
{
    const double height = text_block_height(canvas, pen.font, room->w, text);
    text_block(canvas, box_cut_top(room, height, MARGIN), pen, text);
}

static void draw_rule(ui_canvas *canvas, ui_box *room, const ui_rule *rule, ui_color ink)
{
    for (const char *const *paragraph = rule->paragraphs; *paragraph; paragraph++)
        draw_paragraph(canvas, room, pen_left(FONT_BODY, ink), *paragraph);
}

static ui_string subtitle_of(ui_article article)
{
    const char *chapter = chapters[article_chapter(article)].title;
    const fray_part *part = article.part;
    if (!part || part->family == FRAY_FAMILY_RACE || part->family == FRAY_FAMILY_HULL)
        return string_format("%s", chapter);
    return string_format("%s  ·  Tech %d in %s", chapter, SDL_max(part->level, 1),
                         tech_field_name(part->field));
}

static void draw_heading(ui_canvas *canvas, ui_box row, ui_article article)
{
    const ui_box badge = box_cut_left(&row, BADGE_SIZE, PADDING);
    paint_box(canvas, badge, CORNER, COLOR_RAISED);
    art_icon(canvas, article_icon(article), box_center(badge), BADGE_ICON, COLOR_ACCENT);
    text_line(canvas, box_cut_top(&row, 32, 0), pen_left(FONT_HEADING, COLOR_TEXT),
              article_title(article));
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM), subtitle_of(article).text);
}

static bool is_same_in_every_hull(const fray_part *part)
{
    for (fray_size size = FRAY_SIZE_MEDIUM; size < FRAY_SIZE_COUNT; size++)
        if (part->size[size] != part->size[0] || part->power[size] != part->power[0] ||
            part->cost[size] != part->cost[0])
            return false;
    return true;
}

/* Draws nothing if every figure is 0. */
static void draw_figures(ui_canvas *canvas, ui_box *room, const char *label, const double *figures,
                         int columns, double factor)
{
    if (figures[0] == 0 && figures[columns - 1] == 0)
        return;
    ui_box row = box_cut_top(room, TABLE_ROW, 2);
    paint_box(canvas, row, 4, color_fade(COLOR_RAISED, 0.55));
    row = box_inset(row, GAP, 0);
    text_line(canvas, box_cut_left(&row, LABEL_WIDTH, 0), pen_left(FONT_BODY, COLOR_DIM), label);
    const double width = row.w / columns;
    for (int column = 0; column < columns; column++)
        text_line(canvas, box_cut_left(&row, width, 0), pen_right(FONT_BOLD, COLOR_TEXT),
                  format_tenths(figures[column] * factor).text);
}

static void draw_hull_names(ui_canvas *canvas, ui_box row)
{
    row = box_inset(row, GAP, 0);
    text_line(canvas, box_cut_left(&row, LABEL_WIDTH, 0), pen_left(FONT_BODY, COLOR_DIM), "Hull");
    const double width = row.w / FRAY_SIZE_COUNT;
    for (fray_size size = 0; size < FRAY_SIZE_COUNT; size++)
        text_line(canvas, box_cut_left(&row, width, 0), pen_right(FONT_BODY, COLOR_DIM),
                  capitalised(fray_size_name(size)).text);
}

static void draw_table(ui_canvas *canvas, ui_box *room, const fray_part *part)
{
    const int columns = is_same_in_every_hull(part) ? 1 : FRAY_SIZE_COUNT;
    const double top = room->y;
    if (columns > 1)
        draw_hull_names(canvas, box_cut_top(room, TABLE_ROW, 0));
    const double factor = part->ship_factor;
    draw_figures(canvas, room, "Holds", &part->space, 1, 1);
    draw_figures(canvas, room, "Space", part->size, columns, factor);
    draw_figures(canvas, room, "Power", part->power, columns, factor);
    draw_figures(canvas, room, "Cost in BC", part->cost, columns, factor);
    if (room->y == top)
        return;
    box_cut_top(room, GAP, 0);
    if (part->family != FRAY_FAMILY_HULL)
        draw_paragraph(canvas, room, pen_left(FONT_BODY, COLOR_DIM),
                       "For one, before miniaturization and without its engines.");
}

static void draw_part(ui_canvas *canvas, ui_box *room, const fray_part *part)
{
    draw_paragraph(canvas, room, pen_left(FONT_BOLD, COLOR_TEXT), part_text(part).text);
    if (part->restricted)
        draw_paragraph(canvas, room, pen_left(FONT_BODY, COLOR_DIM),
                       "Restricted: the automatic designer never uses it.");
    draw_table(canvas, room, part);
    const ui_rule *rule = rule_of_family(part->family);
    paint_box(canvas, box_cut_top(room, 1, PADDING), 0, COLOR_EDGE);
    draw_paragraph(canvas, room, pen_left(FONT_BOLD, COLOR_ACCENT), rule->title);
    draw_rule(canvas, room, rule, COLOR_DIM);
}

double article_page_draw(ui_canvas *canvas, ui_box room, ui_article article)
{
    const double top = room.y;
    draw_heading(canvas, box_cut_top(&room, BADGE_SIZE, SECTION_GAP), article);
    if (article.rule)
        draw_rule(canvas, &room, article.rule, COLOR_TEXT);
    else
        draw_part(canvas, &room, article.part);
    return room.y - top - MARGIN;
}
