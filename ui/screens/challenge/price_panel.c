/* The fleet's cost against the medals' prices and the budget. A click on a price buys up to it. */
#include "kit/draw/shapes.h"
#include "screens/challenge/state.h"

#include <SDL_keyboard.h>

enum { STEPS = FRAY_MEDAL_GOLD + 1, BAR_HEIGHT = 10, STEP_GAP = 6, HEADLINE = 30, LINE = 20 };

static int64_t cost_of_one_each(const ui_challenge *challenge)
{
    int64_t cost = 0;
    for (int32_t index = 0; index < own_fleet(challenge)->stack_count; index++)
        cost += challenge->ship_costs[index];
    return cost;
}

/* Each stack keeps one ship, and gets a share of the rest that follows what it has now. What
 * rounding leaves goes to the first stacks that can use it. */
static void buy_up_to(ui_challenge *challenge, int64_t price)
{
    fray_fleet *fleet = own_fleet(challenge);
    const int64_t least = cost_of_one_each(challenge);
    int64_t left = price - least;
    const double scale = (double)left / greater(1, (double)(challenge->cost - least));
    for (int round = 0; round < 2; round++) {
        for (int32_t index = 0; index < fleet->stack_count; index++) {
            fray_stack *stack = &fleet->stacks[index];
            const double share = round == 0 ? floor((stack->count - 1) * scale) : FRAY_MAX_SHIPS;
            const int32_t kept = round == 0 ? 1 : stack->count;
            const int64_t affordable = left / challenge->ship_costs[index];
            const int32_t more =
                (int32_t)lesser(lesser(share, (double)affordable), FRAY_MAX_SHIPS - kept);
            stack->count = kept + more;
            left -= more * challenge->ship_costs[index];
        }
    }
    document_commit(&challenge->document, NULL);
}

static ui_string prospect_of(const ui_challenge *challenge)
{
    const fray_challenge *terms = terms_of(challenge);
    const fray_medal medal = fray_challenge_medal(terms, challenge->cost);
    const fray_medal next = next_medal(terms, challenge->cost);
    if (challenge->refusal.text[0])
        return challenge->refusal;
    if (medal == next)
        return string_format("A win earns gold.");
    return string_format("A win earns %s. Spend %s less for %s.",
                         medal ? fray_medal_name(medal) : "no medal",
                         format_cost(challenge->cost - fray_challenge_price(terms, next)).text,
                         fray_medal_name(next));
}

static void draw_step(const ui_challenge *challenge, ui_canvas *canvas, ui_box box,
                      fray_medal medal)
{
    const fray_challenge *terms = terms_of(challenge);
    const int64_t price = fray_challenge_price(terms, medal);
    const int64_t from = medal == FRAY_MEDAL_GOLD ? 0 : fray_challenge_price(terms, medal + 1);
    const ui_color fill = challenge->cost > terms->budget
                              ? COLOR_DANGER
                              : color_of_medal(fray_challenge_medal(terms, challenge->cost));
    paint_meter(canvas, box_cut_bottom(&box, BAR_HEIGHT, 6),
                clamp((double)(challenge->cost - from) / greater(1, (double)(price - from)), 0, 1),
                fill);
    const bool within = challenge->cost <= price;
    if (medal)
        draw_challenge_medal(canvas, box_cut_left(&box, box.h, GAP), medal, within);
    box = box_around(box_center(box), box.w, 2 * LINE);
    text_line(canvas, box_cut_top(&box, LINE, 0),
              pen_left(FONT_BOLD, within ? color_of_medal(medal) : COLOR_FAINT),
              medal ? capitalised(fray_medal_name(medal)).text : "Budget");
    text_line(canvas, box, pen_left(FONT_BODY, within ? COLOR_TEXT : COLOR_DIM),
              string_format("up to %s", format_cost(price).text).text);
}

static void show_step(ui_challenge *challenge, ui_gui *gui, ui_box box, fray_medal medal)
{
    static const SDL_Keycode keys[STEPS] = {SDLK_m, SDLK_b, SDLK_s, SDLK_g};
    const int64_t price = fray_challenge_price(terms_of(challenge), medal);
    const int64_t least = cost_of_one_each(challenge);
    const char *refusal = least == 0      ? "Design a ship first"
                          : least > price ? "One ship of each design costs more than this"
                                          : NULL;
    const ui_touch touch =
        gui_touch(gui, medal ? capitalised(fray_medal_name(medal)).text : "Budget", box);
    const bool asked = touch.clicked || gui_key(gui, keys[medal]);
    paint_box(gui->canvas, box, 6, color_fade(COLOR_RAISED, touch.hovered && !refusal ? 1 : 0.45));
    draw_step(challenge, gui->canvas, box_inset(box, GAP, 6), medal);
    if (refusal)
        gui_refuse(gui, box, refusal, asked);
    else
        gui_tooltip(gui, box,
                    string_format("Buy as many of these ships as this price allows  [%s]",
                                  SDL_GetKeyName(keys[medal]))
                        .text);
    if (asked && !refusal)
        buy_up_to(challenge, price);
}

void price_panel_show(ui_challenge *challenge, ui_gui *gui, ui_box box)
{
    const bool refused = challenge->refusal.text[0] && challenge->cost > 0;
    ui_box room = box_inset(gui_panel(gui, box), 0, -4);
    ui_box row = box_cut_top(&room, HEADLINE, GAP);
    text_cut(gui->canvas, &row, PADDING,
             pen_left(FONT_HEADING, refused ? COLOR_DANGER : COLOR_TEXT),
             format_cost(challenge->cost).text);
    text_line(gui->canvas, row, pen_left(FONT_BODY, refused ? COLOR_DANGER : COLOR_DIM),
              prospect_of(challenge).text);
    const double width = (room.w + STEP_GAP) / STEPS - STEP_GAP;
    for (int step = 0; step < STEPS; step++)
        show_step(challenge, gui, box_cut_left(&room, width, STEP_GAP),
                  (fray_medal)(FRAY_MEDAL_GOLD - step));
}
