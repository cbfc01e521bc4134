/* The row on the run under way: to continue it, to give it up, or to say why it cannot be read. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "screens/campaign_start/state.h"
#include "shared/campaign_art.h"

enum { ROW_HEIGHT = 72, CHOICE_WIDTH = 150, CONTINUE_WIDTH = 194 };

bool saved_run_is_open(const ui_app *app)
{
    return campaign_game_run(app) && !campaign_game_has_ended(app);
}

static void ask_about_giving_up(void *owner, ui_gui *gui)
{
    ui_app *app = owner;
    const ui_question question = {
        "retreat", "Give up this run?",
        "It ends here, and cannot be continued. How far it came still counts.", "Give up",
        "Cancel"};
    fray_error error;
    if (gui_confirm_destructive(gui, question) != ANSWER_YES)
        return;
    if (campaign_game_give_up(app, &error))
        campaign_game_show(app);
    else
        notice_warn(app, "The run cannot be given up", &error);
}

static void show_run(ui_campaign_start *start, ui_gui *gui, ui_box row)
{
    ui_app *app = start->screen.app;
    const fray_run *run = campaign_game_run(app);
    fray_run_view view;
    if (fray_run_look(run, &view) != FRAY_OK)
        return;
    draw_leader(gui->canvas, box_cut_left(&row, row.h, MARGIN), view.race->race.text, MOOD_CALM);
    row = box_inset(row, 0, 6);
    box_cut_right(&row, 6, 0);
    if (gui_button(
            gui, box_cut_right(&row, CONTINUE_WIDTH, GAP),
            (ui_button){.label = "Continue", .icon = "play", .primary = true, .key = SDLK_RETURN}))
        campaign_game_show(app);
    if (gui_button(gui, box_cut_right(&row, CHOICE_WIDTH, MARGIN),
                   (ui_button){.label = "Give up", .icon = "retreat", .key = SDLK_g}))
        overlay_open(&start->screen.overlays, ask_about_giving_up, app);
    text_line(gui->canvas, box_cut_top(&row, row.h / 2, 0), pen_left(FONT_BOLD, COLOR_ACCENT),
              string_format("Your run with the %s, on %s", view.race->people,
                            fray_difficulty_name(view.difficulty))
                  .text);
    const bool fights = view.phase == FRAY_RUN_BATTLE;
    const int32_t place = fights ? view.battles[view.battle_count - 1].system : view.at;
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              string_format("%s  ·  %s %s  ·  %d%% of the way",
                            fray_campaign_name(fray_run_campaign(run)),
                            fights ? "in battle at" : "at", view.systems[place].name,
                            run_score(&view, 0).progress)
                  .text);
}

/* The file's whole path would push the cause out of sight. */
static ui_string cause_of(const fray_error *error)
{
    const ui_string sentence = error_sentence(error);
    return error->line > 0 ? string_format("%s, line %d: %s", path_name(error->file), error->line,
                                           sentence.text)
                           : sentence;
}

static void show_failure(ui_campaign_start *start, ui_gui *gui, ui_box row)
{
    ui_app *app = start->screen.app;
    art_icon(gui->canvas, "warning", box_center(box_cut_left(&row, row.h, MARGIN)), 32,
             COLOR_DANGER);
    row = box_inset(row, 0, 6);
    box_cut_right(&row, 6, 0);
    if (gui_button(gui, box_cut_right(&row, CHOICE_WIDTH, MARGIN),
                   (ui_button){.label = "Try again", .icon = "redo", .key = SDLK_t}))
        campaign_game_continue(app);
    text_line(gui->canvas, box_cut_top(&row, row.h / 2, 0), pen_left(FONT_BOLD, COLOR_DANGER),
              "Your saved run cannot be opened");
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_TEXT), cause_of(&start->open_error).text);
}

void saved_run_show(ui_campaign_start *start, ui_gui *gui, ui_box *room)
{
    const bool is_open = saved_run_is_open(start->screen.app);
    if (!is_open && start->open_error.status == FRAY_OK)
        return;
    const ui_box row = box_cut_top(room, ROW_HEIGHT, MARGIN);
    gui_panel(gui, row);
    paint_outline(gui->canvas, row, CORNER, 1,
                  color_fade(is_open ? COLOR_ACCENT : COLOR_DANGER, 0.5));
    (is_open ? show_run : show_failure)(start, gui, box_inset(row, GAP, GAP));
}
