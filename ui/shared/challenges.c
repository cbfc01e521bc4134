#include "shared/challenges.h"

#include "kit/draw/art.h"
#include "shared/app_state.h"
#include "shared/starting_scenarios.h"
#include "shared/storage/challenge_store.h"

#include <inttypes.h>

#define FNV_OFFSET 0xcbf29ce484222325U
#define FNV_PRIME 0x100000001b3U

fray_id challenge_key(const fray_scenario *challenge)
{
    char *text = fray_scenario_text(challenge, NULL);
    uint64_t hash = FNV_OFFSET;
    for (const char *byte = text ? text : challenge->name; *byte; byte++)
        hash = (hash ^ (unsigned char)*byte) * FNV_PRIME;
    fray_text_destroy(text);
    return fray_id_of(string_format("file-%016" PRIx64, hash).text);
}

int32_t stock_challenge_index(const char *id)
{
    for (int32_t index = 0; fray_stock_challenge_id(index); index++)
        if (fray_names_match(id, fray_stock_challenge_id(index)))
            return index;
    return -1;
}

fray_scenario *stock_challenge(int32_t index, fray_error *error)
{
    return stock_scenario(fray_stock_challenge_id(index), NULL, error);
}

bool challenge_try(ui_app *app, const fray_scenario *challenge, const char *key,
                   ui_transition transition, fray_error *error)
{
    return navigation_try(app,
                          (ui_destination){SCREEN_CHALLENGE, .battle = challenge, .challenge = key},
                          transition, error);
}

bool stock_challenge_try(ui_app *app, int32_t index, ui_transition transition, fray_error *error)
{
    fray_scenario *challenge = stock_challenge(index, error);
    const bool shown = challenge && challenge_try(app, challenge, fray_stock_challenge_id(index),
                                                  transition, error);
    fray_scenario_destroy(challenge);
    return shown;
}

void challenge_go(ui_app *app, const fray_scenario *challenge, const char *key)
{
    navigation_go(app, (ui_destination){SCREEN_CHALLENGE, .battle = challenge, .challenge = key});
}

fray_medal next_medal(const fray_challenge *challenge, int64_t best)
{
    return SDL_min(fray_challenge_medal(challenge, best) + 1, FRAY_MEDAL_GOLD);
}

/* 0 unless the fleet and the dice were as the challenge asks. */
static int64_t score_of(const ui_match *match)
{
    const fray_scenario *entry = fray_replay_scenario(match->replay);
    int64_t cost;
    return fray_challenge_check_entry(entry, &cost, NULL) == FRAY_OK &&
                   fray_replay_seed(match->replay) == fray_challenge_seed(entry)
               ? cost
               : 0;
}

static ui_string new_best_text(const fray_challenge *challenge, int64_t cost)
{
    const fray_medal medal = fray_challenge_medal(challenge, cost);
    const fray_medal next = next_medal(challenge, cost);
    const ui_string earned =
        string_format("%s, for %s.", medal ? capitalised(fray_medal_name(medal)).text : "A win",
                      format_cost(cost).text);
    return medal == next
               ? string_format("%s There is no better medal.", earned.text)
               : string_format("%s Spend %s less for %s.", earned.text,
                               format_cost(cost - fray_challenge_price(challenge, next)).text,
                               fray_medal_name(next));
}

ui_award challenge_award(const ui_app *app, const ui_match *match)
{
    const fray_challenge *challenge = &fray_replay_scenario(match->replay)->tactical.challenge;
    const int64_t cost = score_of(match);
    const int64_t best =
        challenge_store_best(app->settings.data_folder, match->origin.challenge.text);
    ui_award award = {.of_challenge = true, .medal = fray_challenge_medal(challenge, cost)};
    if (match->taken_over || cost == 0) {
        award.type = AWARD_WITHHELD;
        award.text = string_format("It does not count, as the battle was %s.",
                                   match->taken_over ? "taken over" : "not the challenge's own");
    } else if (match->won_new_medal || best == 0 || cost < best) {
        award.type = AWARD_NEW;
        award.text = new_best_text(challenge, cost);
    } else {
        award.type = AWARD_HELD;
        award.text = string_format("A win for %s. Your best is still %s.", format_cost(cost).text,
                                   format_cost(best).text);
    }
    return award;
}

bool challenge_keep_win(const ui_app *app, const ui_match *match, fray_error *error)
{
    return challenge_store_add_win(app->settings.data_folder, match->origin.challenge.text,
                                   score_of(match), error);
}

ui_color color_of_medal(fray_medal medal)
{
    static const ui_color colors[] = {COLOR_DIM, 0xffe09a60U, 0xffd4dcecU, 0xffffcb4aU};
    return colors[medal];
}

void draw_challenge_medal(ui_canvas *canvas, ui_box box, fray_medal medal, bool held)
{
    const ui_string name =
        string_format("medal-%s", fray_medal_name(medal ? medal : FRAY_MEDAL_BRONZE));
    art_draw(canvas, (ui_sprite){.name = name.text,
                                 .size = floor(lesser(box.w, box.h)),
                                 .center = box_center(box),
                                 .transparency = held && medal ? 0 : 0.82});
}

void challenge_medals_show(ui_gui *gui, ui_box row, const fray_challenge *challenge, int64_t best)
{
    for (fray_medal medal = FRAY_MEDAL_BRONZE; medal <= FRAY_MEDAL_GOLD; medal++) {
        const ui_box box = box_cut_left(&row, row.h, 0);
        draw_challenge_medal(gui->canvas, box, medal,
                             medal <= fray_challenge_medal(challenge, best));
        if (gui_hovers(gui, box))
            gui_tooltip(gui, box,
                        string_format("%s: a win for %s or less",
                                      capitalised(fray_medal_name(medal)).text,
                                      format_cost(fray_challenge_price(challenge, medal)).text)
                            .text);
    }
}
