#include "campaign/research.h"

#include "campaign/economy.h"
#include "campaign/tech_tree.h"

/* In levels: how far past the age research reaches, and how far what is bought or found does. */
enum { REACH_OF_RESEARCH = 4, REACH_OF_FINDS = 7 };

/* A weapon is not offered if the player knows one of its family that is so many levels higher. */
enum { LEVELS_TO_OUTDATE = 5 };

enum { TRADERS_PRICE = 15 }; /* percent of the scale */

typedef enum part_source { FROM_THE_TREE, FROM_ITS_GAPS, FROM_ANYWHERE } part_source;

typedef struct part_draw {
    const fray_run *run;
    dice dice;
    part_source source;
    int32_t count;
    const fray_part *drawn[FRAY_MAX_OFFERS];
} part_draw;

static bool outdates(const fray_part *known, const fray_part *part)
{
    if (known->family != part->family || known->device != part->device)
        return false;
    const int32_t margin = fray_family_is_weapon(part->family) ? LEVELS_TO_OUTDATE : 0;
    return known == part ||
           (part->family != FRAY_FAMILY_HULL && known->level > part->level + margin);
}

/* Of the hardiest colony base that the player knows; -1 if there is none. */
static int32_t known_hostility_rank(const fray_run *run)
{
    const fray_catalogue *catalogue = catalogue_of(run);
    const fray_tech tech = tech_of(catalogue, &run->known);
    int32_t rank = -1;
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        if (part->device == FRAY_DEVICE_COLONY &&
            fray_part_is_available(catalogue, &run->known, &tech, part))
            rank = max_int(rank, part->params.hostility_rank);
    }
    return rank;
}

int32_t planets_opened_by(const fray_run *run, const fray_part *part)
{
    if (part->device != FRAY_DEVICE_COLONY || players_race(run)->settles_anywhere)
        return 0;
    const int32_t known_rank = known_hostility_rank(run);
    int32_t planets = 0;
    for (int32_t index = 0; index < run->system_count; index++) {
        const fray_system *system = &run->systems[index];
        const bool ahead = index == run->at || system->column > run->systems[run->at].column;
        planets += ahead && system->habitable && system->hostility > known_rank &&
                   system->hostility <= part->params.hostility_rank;
    }
    return planets;
}

/* A prize is never a colony base, which would be a poor return for a battle. */
static bool is_of_use(const part_draw *draw, const fray_part *part)
{
    const fray_run *run = draw->run;
    if (part->device == FRAY_DEVICE_COLONY)
        return draw->source != FROM_ITS_GAPS && planets_opened_by(run, part) > 0;
    for (int32_t index = 0; index < run->known.count; index++)
        if (outdates(fray_catalogue_find(catalogue_of(run), run->known.listed[index].id.text),
                     part))
            return false;
    return true;
}

static bool can_be_drawn(const part_draw *draw, const fray_part *part)
{
    const int32_t reach = draw->source == FROM_THE_TREE ? REACH_OF_RESEARCH : REACH_OF_FINDS;
    if (part->level > level_of_the_age(draw->run) + reach || !is_a_technology(part))
        return false;
    /* Two of a family would be no choice, as the later is nearly always the better. */
    for (int32_t index = 0; index < draw->count; index++)
        if (draw->drawn[index]->family == part->family &&
            draw->drawn[index]->device == part->device)
            return false;
    return (draw->source == FROM_ANYWHERE ||
            is_in_tree(draw->run, THE_PLAYER, part) == (draw->source == FROM_THE_TREE)) &&
           is_of_use(draw, part);
}

/* Later parts are likelier, in proportion to their level. */
static void draw_parts(part_draw *draw, int32_t wanted)
{
    const fray_catalogue *catalogue = catalogue_of(draw->run);
    while (draw->count < wanted && draw->run->known.count < FRAY_MAX_LISTED_PARTS) {
        const fray_part *chosen = NULL;
        int32_t levels = 0;
        for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
            const fray_part *part = fray_catalogue_part(catalogue, index);
            if (!can_be_drawn(draw, part))
                continue;
            levels += part->level;
            chosen = dice_below(&draw->dice, levels) < part->level ? part : chosen;
        }
        if (!chosen)
            return;
        draw->drawn[draw->count++] = chosen;
    }
}

int32_t list_offers(const fray_run *run, fray_run_phase phase,
                    const fray_part *offers[FRAY_MAX_OFFERS])
{
    part_draw draw = {.run = run, .dice = run_dice(run, DRAW_OFFERS, run->time, run->known.count)};
    if (phase == FRAY_RUN_RESEARCH || phase == FRAY_RUN_TRADING) {
        draw.source = phase == FRAY_RUN_RESEARCH ? FROM_THE_TREE : FROM_ANYWHERE;
        draw_parts(&draw, players_race(run)->offers);
    } else if (phase == FRAY_RUN_PEACE) {
        draw.source = FROM_ITS_GAPS;
        draw_parts(&draw, 1);
    }
    for (int32_t index = 0; index < draw.count; index++)
        offers[index] = draw.drawn[index];
    return draw.count;
}

int64_t traders_price(const fray_run *run)
{
    return share_of_scale(run, TRADERS_PRICE);
}

/* A rate such as 250 for a hundred victories gives two and three by turns. */
int32_t picks_for_battle(const fray_run *run, bool won)
{
    const int32_t rate = players_race(run)->research / (won ? 1 : 2);
    return rate * run->battle_count / 100 - rate * (run->battle_count - 1) / 100;
}

void find_part(fray_run *run, const char *where)
{
    part_draw draw = {.run = run,
                      .dice = run_dice(run, DRAW_FIND, run->time, run->known.count),
                      .source = FROM_ITS_GAPS};
    draw_parts(&draw, 1);
    if (draw.count == 0)
        return;
    learn_part(&run->known, draw.drawn[0]);
    add_news(run, FRAY_NOBODY, "%s yields the plans of the %s, which your own research lacks.",
             where, draw.drawn[0]->name);
}
