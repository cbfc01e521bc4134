/* The panels beside a ground field: its rules, and the charts of the head counts. */
#include "kit/draw/art.h"
#include "kit/widgets/button.h"
#include "kit/widgets/chart.h"
#include "kit/widgets/form.h"
#include "kit/widgets/input_field.h"
#include "screens/models/ground/ground.h"

enum { LABEL_WIDTH = 80, TITLE_HEIGHT = 24, MOST_POINTS = 400, STEPS_IN_EMPTY_CHART = 50 };

static void show_number(ui_ground *screen, ui_gui *gui, ui_box *room, int32_t *value,
                        ui_number_field field)
{
    model_page_edit_count(&screen->model_page, gui,
                          form_row(gui, room, LABEL_WIDTH, field.name, field.tip), value, field);
}

static void show_field_column(ui_ground *screen, ui_gui *gui, ui_box room)
{
    static const char size_tip[] = "Of the field, in cells. Pieces that a smaller field leaves out "
                                   "come back if it grows, but are not saved.";
    fray_ground *ground = ground_of(screen);
    show_number(screen, gui, &room, &ground->width,
                (ui_number_field){"Width", 1, FRAY_GROUND_MAX_SIZE, 1, size_tip});
    show_number(screen, gui, &room, &ground->height,
                (ui_number_field){"Height", 1, FRAY_GROUND_MAX_SIZE, 1, size_tip});
    show_number(screen, gui, &room, &ground->rules.max_steps,
                (ui_number_field){"Step limit", 1, FRAY_GROUND_MAX_STEPS, 100,
                                  "A battle that lasts this long is a draw"});
    show_number(screen, gui, &room, &ground->rules.k1,
                (ui_number_field){"Dodge, k1", 0, 8, 1,
                                  "A jedi with more bolts than this beside it falls"});
    if (gui_switch(gui, box_cut_top(&room, FORM_ROW, 0), "Unjam", &ground->rules.unjam,
                   "A jedi steps round another that blocks it. Otherwise they can jam for good."))
        model_page_commit(&screen->model_page, NULL);
}

static void show_droid_column(ui_ground *screen, ui_gui *gui, ui_box room)
{
    fray_ground_rules *rules = &ground_of(screen)->rules;
    show_number(screen, gui, &room, &rules->k2,
                (ui_number_field){"Range, k2", 0, FRAY_GROUND_MAX_RANGE, 1,
                                  "How far a droid sees, in cells"});
    show_number(screen, gui, &room, &rules->fire,
                (ui_number_field){"Fire, %", 0, 100, 1,
                                  "A droid's chance in each step to notice each jedi in range"});
    show_number(screen, gui, &room, &rules->bolt_life,
                (ui_number_field){"Bolt life", 1, FRAY_GROUND_MAX_BOLT_LIFE, 1,
                                  "The steps for which a bolt flies"});
    show_number(screen, gui, &room, &rules->friendly_fire_radius,
                (ui_number_field){"Safe radius", 0, FRAY_GROUND_MAX_FRIENDLY_FIRE_RADIUS, 1,
                                  "A droid will not shoot through a friend this near"});
    if (gui_button(gui, box_cut_top(&room, FORM_ROW, 0),
                   (ui_button){.label = "Usual rules",
                               .icon = "undo",
                               .tip = "Put every rule back to its default"})) {
        *rules = fray_ground_rules_defaults();
        model_page_commit(&screen->model_page, NULL);
    }
}

void rules_panel_show(ui_ground *screen, ui_gui *gui, ui_box box)
{
    ui_box room = gui_panel(gui, box);
    show_field_column(screen, gui, box_cut_left(&room, (room.w - PADDING) / 2 + GAP, PADDING));
    show_droid_column(screen, gui, room);
}

static int32_t heads_of(fray_ground_census census, fray_ground_kind kind)
{
    return kind == FRAY_GROUND_DROID ? census.droids : census.jedi;
}

static ui_string fates_of(const fray_ground_view *view, fray_ground_kind kind)
{
    const bool droids = kind == FRAY_GROUND_DROID;
    const int32_t *lost = view->lost;
    return string_format(
        "%s %s  ·  %s shot",
        format_short_amount(
            lost[droids ? FRAY_GROUND_DROID_CUT_DOWN : FRAY_GROUND_JEDI_OVERWHELMED])
            .text,
        droids ? "cut down" : "overwhelmed",
        format_short_amount(lost[droids ? FRAY_GROUND_DROID_SHOT : FRAY_GROUND_JEDI_SHOT]).text);
}

static void draw_title(const ui_ground *screen, ui_canvas *canvas, ui_box row,
                       fray_ground_kind kind, const ui_series *side)
{
    const ui_ground_playback *playback = &screen->playback;
    const int32_t heads =
        heads_of(playback->job_state ? playback->view.now : screen->painted_counts, kind);
    const ui_string title = string_format("%s  %s", side->name, format_amount(heads).text);
    art_draw(canvas, (ui_sprite){.name = kind == FRAY_GROUND_DROID ? "ground-droid" : "ground-jedi",
                                 .size = row.h + GAP,
                                 .center = box_center(box_cut_left(&row, row.h, GAP))});
    text_cut(canvas, &row, GAP, pen_left(FONT_BOLD, side->color), title.text);
    if (playback->job_state)
        text_line(canvas, row, pen_right(FONT_BODY, COLOR_DIM),
                  fates_of(&playback->view, kind).text);
}

/* A very long battle shows every second count, or third, and always the last. */
static void show_chart(const ui_ground *screen, ui_gui *gui, ui_box room, fray_ground_kind kind)
{
    const ui_ground_playback *playback = &screen->playback;
    const fray_ground_census *census =
        playback->job_state ? playback->census : &screen->painted_counts;
    const int32_t last = playback->job_state ? playback->view.census_count - 1 : 0;
    const int32_t thinning = last / MOST_POINTS + 1;
    double values[MOST_POINTS + 1];
    int count = 0;
    for (int32_t index = 0; index < last; index += thinning)
        values[count++] = heads_of(census[index], kind);
    values[count++] = heads_of(census[last], kind);
    const ui_series side = kind == FRAY_GROUND_DROID ? (ui_series){"Droids", COLOR_DROID, values}
                                                     : (ui_series){"Jedi", COLOR_JEDI, values};
    draw_title(screen, gui->canvas, box_cut_top(&room, TITLE_HEIGHT, 0), kind, &side);
    gui_chart(gui, room,
              &(ui_chart){.series = &side,
                          .series_count = 1,
                          .point_count = count,
                          .step_name = "Step",
                          .unit = "",
                          .stride = thinning * FRAY_GROUND_CENSUS_INTERVAL,
                          .last_step = last > 0 ? census[last].step : STEPS_IN_EMPTY_CHART});
}

void charts_panel_show(const ui_ground *screen, ui_gui *gui, ui_box box)
{
    ui_box room = box_inset(gui_panel(gui, box), 0, -4);
    show_chart(screen, gui, box_cut_top(&room, (room.h - GAP) / 2, GAP), FRAY_GROUND_DROID);
    show_chart(screen, gui, room, FRAY_GROUND_JEDI);
}
