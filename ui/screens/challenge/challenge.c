#include "screens/challenge/challenge.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/page_frame.h"
#include "screens/challenge/state.h"
#include "shared/battle_launch.h"
#include "shared/editor/scenario_document.h"
#include "shared/portraits.h"
#include "shared/scenario_card.h"
#include "shared/stack_marks.h"
#include "shared/stack_tiles.h"
#include "shared/storage/challenge_store.h"

#include <stdlib.h>

enum {
    GREATEST_WIDTH = 1560,
    GREATEST_HEIGHT = 960,
    FOOTER_HEIGHT = 136,
    LAUNCH_WIDTH = 300,
    FIGHT_HEIGHT = 50,
    TALLEST_ENEMY = 112,
    LEAST_ENEMY = 58,
    HINT_WIDTH = 96,
    NEXT_WIDTH = 96,
    CHALLENGE_BATTLES = 1000,
};

static void show_next(const ui_challenge *challenge, ui_gui *gui, ui_box row)
{
    ui_app *app = challenge->screen.app;
    const int32_t next = stock_challenge_index(challenge->key.text) + 1;
    fray_error error;
    if (next > 0 && fray_stock_challenge_id(next) &&
        gui_button(gui, box_cut_left(&row, NEXT_WIDTH, 0),
                   (ui_button){.label = "Next",
                               .icon = "advance",
                               .key = SDLK_PAGEDOWN,
                               .tip = "The next challenge. Your fleet here is kept."}) &&
        !stock_challenge_try(app, next, TRANSITION_REPLACE, &error))
        notice_warn(app, app->screen_table[SCREEN_CHALLENGE].failure, &error);
}

static void show_header(ui_challenge *challenge, ui_gui *gui, ui_box row)
{
    ui_app *app = challenge->screen.app;
    if (page_heading(gui, &row, navigation_back_label(app), ""))
        navigation_back(app);
    if (gui_button(gui, box_cut_right(&row, HINT_WIDTH, 2 * GAP),
                   (ui_button){.label = "Hint",
                               .icon = "hint",
                               .primary = challenge->shows_hint,
                               .key = SDLK_h,
                               .tip = "It costs nothing",
                               .refusal = terms_of(challenge)->hint[0]
                                              ? NULL
                                              : "This challenge has no hint"}))
        challenge->shows_hint = !challenge->shows_hint;
    file_bar_show_history(&challenge->history, gui, &row);
    text_cut(gui->canvas, &row, 2 * PADDING, pen_right(FONT_BODY, COLOR_DIM),
             challenge->best
                 ? string_format("Your best: %s", format_cost(challenge->best).text).text
                 : "Not yet won");
    challenge_medals_show(gui, box_cut_right(&row, FRAY_MEDAL_GOLD * row.h, 0), terms_of(challenge),
                          challenge->best);
    const char *name = battle_name(entry_of(challenge));
    const double width = lesser(text_width(gui->canvas, FONT_HEADING, name), row.w);
    text_line(gui->canvas, box_cut_left(&row, width, 2 * PADDING),
              pen_left(FONT_HEADING, COLOR_TEXT), name);
    show_next(challenge, gui, row);
}

static void draw_paragraph(ui_canvas *canvas, ui_box *room, ui_pen pen, const char *text)
{
    if (text[0])
        text_block(canvas,
                   box_cut_top(room,
                               lesser(text_block_height(canvas, pen.font, room->w, text), room->h),
                               GAP),
                   pen, text);
}

static ui_string conditions_of(const fray_tactical *tactical)
{
    const fray_side side = tactical->challenge.side;
    return string_format(
        "The %s commands them. %s %d rounds.%s", fray_player_name(tactical->fleets[!side].player),
        side == FRAY_ATTACKER ? "You have" : "They have", tactical->rules.max_rounds,
        tactical->nebula ? " No shield works in this nebula." : "");
}

static void draw_brief(const ui_challenge *challenge, ui_canvas *canvas, ui_box *room)
{
    const fray_scenario *entry = entry_of(challenge);
    const fray_challenge *terms = terms_of(challenge);
    if (challenge->objective.goal[0])
        draw_paragraph(
            canvas, room, pen_left(FONT_BOLD, COLOR_OBJECTIVE),
            goal_of_side(&challenge->objective, entry->tactical.objective.side, terms->side));
    draw_paragraph(canvas, room, pen_left(FONT_BODY, COLOR_TEXT), entry->description);
    if (challenge->shows_hint)
        draw_paragraph(canvas, room, pen_left(FONT_BODY, COLOR_GOOD), terms->hint);
    draw_paragraph(canvas, room, pen_left(FONT_BODY, COLOR_DIM),
                   conditions_of(&entry->tactical).text);
}

static void show_enemy(const ui_challenge *challenge, ui_gui *gui, ui_box box)
{
    const fray_scenario *entry = entry_of(challenge);
    const fray_side side = (fray_side)!terms_of(challenge)->side;
    const int count = stack_tile_count(entry, side);
    ui_box room = gui_panel(gui, box);
    ui_box row = box_cut_top(&room, BUTTON_HEIGHT, GAP);
    draw_emblem(gui->canvas, box_inset(box_cut_left(&row, row.h, GAP), 4, 4), entry, side);
    text_line(gui->canvas, row, pen_left(FONT_HEADING, color_of_side(side)),
              fleet_name(entry, side));
    const ui_box reserved = box_cut_bottom(&room, count * (double)LEAST_ENEMY, 0);
    draw_brief(challenge, gui->canvas, &room);
    room.h = reserved.y + reserved.h - room.y;
    gui_rule(gui, &room, 2);
    const double height = floor(lesser(TALLEST_ENEMY, room.h / SDL_max(count, 1)));
    for (int index = 0; index < count; index++)
        stack_tile_show(gui, box_inset(box_cut_top(&room, height, 0), 0, 2), entry, side, index);
}

static void show_odds(ui_challenge *challenge, ui_gui *gui, ui_box room)
{
    const fray_side side = terms_of(challenge)->side;
    const double opacity = live_odds_read(&challenge->odds) ? 1 : 0.4;
    const fray_odds *odds = &challenge->odds.latest;
    const fray_chance wins = side == FRAY_ATTACKER ? odds->attacker_win : odds->defender_win;
    gui_tooltip(gui, room,
                string_format("How often the commodore, who plays Auto, wins with this fleet "
                              "against the %s. These battles have other dice. Yours has the same "
                              "dice in every try.",
                              fray_player_name(live_odds_enemy(entry_of(challenge), side)))
                    .text);
    ui_box row = box_cut_top(&room, 28, 4);
    const ui_box bar = box_cut_top(&room, 10, 0);
    paint_box(gui->canvas, bar, 3, COLOR_EDGE);
    if (odds->battles > 0) {
        const ui_color color = color_fade(color_of_side(side), opacity);
        text_cut(gui->canvas, &row, GAP, pen_right(FONT_HEADING, color), format_share(wins.p).text);
        draw_chance(gui->canvas, bar, wins, FRAY_ATTACKER, color);
    }
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM), "Chance to win on Auto");
}

static void show_launch(ui_challenge *challenge, ui_gui *gui, ui_box box)
{
    ui_box room = gui_panel(gui, box);
    const char *refusal = challenge->refusal.text[0] ? challenge->refusal.text : NULL;
    const bool fights = gui_button(gui, box_cut_bottom(&room, FIGHT_HEIGHT, GAP),
                                   (ui_button){.label = "Fight",
                                               .icon = "attack",
                                               .primary = true,
                                               .key = SDLK_RETURN,
                                               .refusal = refusal});
    show_odds(challenge, gui, room);
    if (fights && launch_battle(challenge->screen.app, entry_of(challenge),
                                (ui_battle_origin){.challenge = challenge->key}, TRANSITION_CALL))
        live_odds_stop(&challenge->odds);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_challenge *challenge = (ui_challenge *)screen;
    backdrop_draw(gui->canvas, sky_of_scenario(entry_of(challenge)));
    const ui_box page = page_room(gui->canvas);
    ui_box room = box_around(box_center(page), lesser(page.w, GREATEST_WIDTH),
                             lesser(page.h, GREATEST_HEIGHT));
    show_header(challenge, gui, box_cut_top(&room, BUTTON_HEIGHT, MARGIN));
    ui_box footer = box_cut_bottom(&room, FOOTER_HEIGHT, MARGIN);
    own_fleet_show(challenge, gui, box_cut_left(&room, round(room.w * 0.6), MARGIN));
    show_enemy(challenge, gui, room);
    const ui_box launch = box_cut_right(&footer, LAUNCH_WIDTH, MARGIN);
    price_panel_show(challenge, gui, footer);
    show_launch(challenge, gui, launch);
}

static void rate_entry(void *listener, ui_document_change change)
{
    (void)change;
    ui_challenge *challenge = listener;
    const fray_fleet *fleet = own_fleet(challenge);
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_design design = fray_fleet_design(fleet, index);
        fray_ratings ratings = {0};
        fray_design_rate(entry_of(challenge)->catalogue, &design, &ratings, NULL);
        challenge->ship_costs[index] = SDL_max(ratings.cost, 1);
    }
    fray_error error;
    challenge->refusal =
        fray_challenge_check_entry(entry_of(challenge), &challenge->cost, &error) == FRAY_OK
            ? (ui_string){0}
            : error_sentence(&error);
}

static void start_odds(ui_challenge *challenge)
{
    const fray_scenario *entry = entry_of(challenge);
    const bool can_fight =
        own_fleet(challenge)->stack_count > 0 && fray_scenario_check(entry, NULL) == FRAY_OK;
    live_odds_start_for(&challenge->odds, challenge->screen.app->jobs, entry,
                        terms_of(challenge)->side, can_fight ? CHALLENGE_BATTLES : 0);
}

static void follow_entry(ui_challenge *challenge)
{
    const fray_scenario *entry = entry_of(challenge);
    challenge->followed_revision = document_revision(&challenge->document);
    opening_board_deploy(&challenge->board, entry, fray_challenge_seed(entry));
    start_odds(challenge);
}

/* One pass may commit several times, so the odds and the stored fleet follow only at its end. */
static void follow_document(ui_screen *screen)
{
    ui_challenge *challenge = (ui_challenge *)screen;
    if (challenge->followed_revision == document_revision(&challenge->document))
        return;
    follow_entry(challenge);
    if (fray_scenario_check(entry_of(challenge), NULL) != FRAY_OK)
        return;
    fray_error error;
    const bool saved = challenge_store_save_fleet(screen->app->settings.data_folder,
                                                  challenge->key.text, entry_of(challenge), &error);
    notice_autosave(screen->app, &challenge->saving_fails, "Your fleet cannot be saved",
                    saved ? NULL : &error);
}

static void resume(ui_screen *screen, const ui_screen_result *result)
{
    ui_challenge *challenge = (ui_challenge *)screen;
    if (result->design)
        own_fleet_take_design(challenge, result->design, result->ships);
    else if (!challenge->odds.job)
        start_odds(challenge);
    /* A battle that is left is scored only when its screen goes, which is after this. */
    if (result->match)
        medals_keep_result(screen->app, result->match);
    challenge->best = challenge_store_best(screen->app->settings.data_folder, challenge->key.text);
}

static void destroy(ui_screen *screen)
{
    ui_challenge *challenge = (ui_challenge *)screen;
    live_odds_stop(&challenge->odds);
    opening_board_release(&challenge->board);
    document_release(&challenge->document);
    free(challenge);
}

static const ui_shortcut shortcuts[] = {
    {"N", "Design a ship"},
    {"1 to 6", "Change that design"},
    {"G, S, B and M", "Buy ships up to gold, silver, bronze or the budget"},
    {"H", "Show the hint"},
    {"Return", "Fight"},
    {"Ctrl+Z, Ctrl+Y", "Undo and redo"},
    {"Page Down", "The next challenge"},
    {"Escape", "Leave; your fleet is kept"},
    {NULL, NULL},
};

static const ui_screen_type challenge_type = {.pass = pass,
                                              .end_pass = follow_document,
                                              .resume = resume,
                                              .destroy = destroy,
                                              .shortcuts = shortcuts};

ui_challenge *challenge_of(ui_screen *screen)
{
    return screen && screen->type == &challenge_type ? (ui_challenge *)screen : NULL;
}

/* The challenge with its proper players and the last fleet. NULL on failure. */
static fray_scenario *first_entry(ui_challenge *challenge, const fray_scenario *given,
                                  fray_error *error)
{
    ui_card card;
    if (!card_take(&card, fray_scenario_clone(given), error)) {
        card_release(&card);
        return NULL;
    }
    challenge->objective = card.objective;
    ui_app *app = challenge->screen.app;
    fray_tactical *tactical = &card.scenario->tactical;
    fray_fleet *enemy = &tactical->fleets[!tactical->challenge.side];
    tactical->fleets[tactical->challenge.side].player = FRAY_PLAYER_HUMAN;
    /* Saving ships earns nothing here, and Auto is to fight as it does in the odds. */
    tactical->fleets[tactical->challenge.side].retreat_from_round = FRAY_RETREAT_NEVER;
    enemy->player = computer_or_captain(enemy->player);
    fray_error unread;
    if (!challenge_store_read_fleet(app->settings.data_folder, challenge->key.text, card.scenario,
                                    &unread))
        notice_warn(app, "Your last fleet cannot be read", &unread);
    return card.scenario;
}

ui_screen *challenge_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    ui_challenge *challenge = calloc(1, sizeof *challenge);
    if (!challenge)
        return NULL;
    challenge->screen = (ui_screen){.type = &challenge_type, .app = app};
    challenge->key = fray_id_of(destination->challenge);
    challenge->best = challenge_store_best(app->settings.data_folder, challenge->key.text);
    challenge->document =
        (ui_document){&scenario_document_type, MOST_VERSIONS, rate_entry, .listener = challenge};
    challenge->history.document = &challenge->document;
    if (!document_replace(&challenge->document, first_entry(challenge, destination->battle, error),
                          "")) {
        free(challenge);
        return NULL;
    }
    follow_entry(challenge);
    if (stock_challenge_index(challenge->key.text) >= 0)
        app->menu_challenge = stock_challenge_index(challenge->key.text);
    return &challenge->screen;
}
