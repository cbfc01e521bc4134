/* A round's shots, explosions and sounds. Which token fires at which is only for show, but the
 * losses are the report's. All of it is a function of the clock, so it can be paused or skipped. */
#include "kit/draw/shapes.h"
#include "screens/models/armada/state.h"

enum { MOST_SHOTS = 150, MOST_BLASTS = 170 }; /* for a side */

/* In rounds. */
#define FLIGHT 0.16
#define FLARE 0.09
#define BLAST (1 - LAST_FALL)

#define GREAT_SIZE 3 /* a unit that looks this large fires beams */

typedef struct volley {
    ui_armada *screen;
    ui_canvas *canvas;
    int32_t round; /* from 0, like the clock */
    double falls[FRAY_SIDE_COUNT][MAX_TOKENS];
    int32_t present[FRAY_SIDE_COUNT][MAX_TOKENS];
    int32_t present_count[FRAY_SIDE_COUNT];
} volley;

/* Picks a token at random: one that is still there at `time`, if a few tries find one. */
static int32_t pick_token(const volley *now, fray_side side, uint32_t purpose, int index,
                          double time)
{
    int32_t token = 0;
    for (uint32_t attempt = 0; attempt < 4; attempt++) {
        const double share = scatter(purpose + 8 * attempt + 64 * (uint32_t)now->round, index);
        token = now->present[side][(int32_t)(share * now->present_count[side])];
        if (now->falls[side][token] >= time)
            break;
    }
    return token;
}

static void draw_shot(const volley *now, fray_side side, int index, int32_t target, double lands)
{
    const double clock = now->screen->clock;
    if (clock <= lands - FLIGHT || clock >= lands + FLARE)
        return;
    const ui_side_tokens *sides = now->screen->formation.sides;
    const ui_token *from = &sides[side].tokens[pick_token(now, side, side, index, lands - FLIGHT)];
    const ui_token *to = &sides[!side].tokens[target];
    const ui_unit_look *look = unit_look(armada_of(now->screen), from->type);
    const ui_color color = look->ray ? look->ray : color_of_side(side);
    const double bearing = vec_bearing(from->at, to->at);
    const double flown = progress(clock, lands - FLIGHT, lands);
    if (flown >= 1) {
        shine_arc(now->canvas, to->at, to->size * 0.55, 4, bearing + M_PI,
                  color_fade(COLOR_SHIELD, 1 - progress(clock, lands, lands + FLARE)));
    } else if (look->size >= GREAT_SIZE) {
        const double strength = progress(flown, 0.3, 0.9);
        const ui_vec lens =
            vec_toward(from->at, side == FRAY_ATTACKER ? 0 : M_PI, from->size * 0.15);
        shine_line(now->canvas, lens, to->at, 10, color_fade(color, strength));
        shine_line(now->canvas, lens, to->at, 2.5, color_fade(COLOR_WHITE, strength));
    } else {
        const ui_vec head = vec_lerp(from->at, to->at, flown);
        const ui_vec tail = vec_lerp(from->at, to->at, greater(0, flown - 0.07 * look->size));
        shine_streak(now->canvas, tail, head, 2 + 1.6 * look->size, color);
        shine_spot(now->canvas, head, 2 + 1.5 * look->size, COLOR_FLASH);
    }
}

/* Draws a shot for each token that falls, up to a limit, and others that shields stop. */
static void draw_fire(const volley *now, fray_side side)
{
    ui_armada *screen = now->screen;
    const fray_side enemy = side == FRAY_ATTACKER ? FRAY_DEFENDER : FRAY_ATTACKER;
    int32_t falling = 0;
    for (int32_t place = 0; place < now->present_count[enemy]; place++)
        falling += now->falls[enemy][now->present[enemy][place]] < now->round + 1;
    int index = 0;
    for (int32_t place = 0; place < now->present_count[enemy] && index < MOST_BLASTS; place++) {
        const int32_t target = now->present[enemy][place];
        const double fall = now->falls[enemy][target];
        if (fall >= now->round + 1 || scatter(300, target) * falling > MOST_BLASTS * 0.9)
            continue;
        const ui_token *token = &screen->formation.sides[enemy].tokens[target];
        draw_shot(now, side, index++, target, fall);
        effects_add(&screen->effects, (ui_effect){EFFECT_EXPLOSION, fall, BLAST, .to = token->at,
                                                  .size = token->size * 0.62});
    }
    const int64_t fired = screen->latest.report.sides[side].fire[now->round + 1].shots;
    const double shots =
        lesser(MOST_SHOTS, ceil((double)fired / (double)screen->formation.units_a_token));
    for (; index < shots; index++) {
        const double lands =
            now->round +
            lerp(FLIGHT, LAST_FALL, scatter(400 + side + 2 * (uint32_t)now->round, index));
        draw_shot(now, side, index, pick_token(now, enemy, 2 + side, index, lands), lands);
    }
}

void armada_draw_round_effects(ui_armada *screen, ui_canvas *canvas)
{
    static const ui_grid in_layout_units = {.box = {-0.5, -0.5, 0, 0}, .square = {1, 1}, .unit = 1};
    volley now = {.screen = screen, .canvas = canvas, .round = (int32_t)screen->clock};
    if (screen->clock == now.round)
        return;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        for (int32_t token = 0; token < screen->formation.sides[side].count; token++) {
            now.falls[side][token] =
                formation_fall(&screen->formation, &screen->counts, side, token);
            if (now.falls[side][token] > now.round)
                now.present[side][now.present_count[side]++] = token;
        }
    }
    screen->effects = (ui_effects){.added = 0};
    draw_fire(&now, FRAY_ATTACKER);
    draw_fire(&now, FRAY_DEFENDER);
    effects_draw(canvas, &in_layout_units, &screen->effects, screen->clock);
}

static int64_t units_after(const ui_unit_counts *counts, int32_t round)
{
    return counts->left[FRAY_ATTACKER][round][ALL_TYPES] +
           counts->left[FRAY_DEFENDER][round][ALL_TYPES];
}

ui_sound armada_round_sound(const ui_armada *screen, double since)
{
    if (screen->clock <= since)
        return SOUND_NONE;
    const int32_t round = (int32_t)ceil(screen->clock);
    const int64_t lost =
        units_after(&screen->counts, round - 1) - units_after(&screen->counts, round);
    const struct {
        bool applies;
        double share; /* of the round; the latest comes first */
        ui_sound sound;
    } events[] = {
        {shows_end(screen), 1, SOUND_END},
        {lost > screen->formation.units_a_token, LAST_FALL - FLARE, SOUND_DESTRUCTION},
        {true, 0.5, lost > 0 ? SOUND_KILL : SOUND_SHIELD},
        {true, 0.5 - FLIGHT, SOUND_PULSE},
        {true, FIRST_FALL, SOUND_SHIELD},
        {true, FIRST_FALL - FLIGHT, SOUND_LASER},
    };
    for (size_t index = 0; index < SDL_arraysize(events); index++) {
        const double time = round - 1 + events[index].share;
        if (events[index].applies && time > since && time <= screen->clock)
            return events[index].sound;
    }
    return SOUND_NONE;
}
