#include "screens/models/armada/formation.h"

#include "screens/models/armada/unit_art.h"

/* A light fighter's size is chosen between these. */
enum { SMALLEST = 24, LARGEST = 56, SIZE_STEP = 2, LAST_RANK = 18 };

#define FIELD_SHARE 0.44 /* of the width, for each side */
#define CROWDING 0.94    /* the art leaves its corners empty, so figures may stand close */
#define STAGGER 0.1      /* beside a figure's size */
#define BOW 0.07         /* how far the wings sweep back, beside the height */

static int64_t next_round_number(int64_t number)
{
    int64_t decade = 1;
    while (decade * 10 <= number)
        decade *= 10;
    return number == 2 * decade ? 5 * decade : 2 * number;
}

/* Lists a side's figures from the front to the rear. False if there are too many. */
static bool enlist(ui_host *host, const fray_armada *armada, const int64_t *units, int64_t a_figure)
{
    host->count = 0;
    for (int rank = 0; rank <= LAST_RANK; rank++) {
        for (int32_t type = 0; type < armada->type_count; type++) {
            if (look_of_unit(armada, type)->rank != rank)
                continue;
            const int64_t figures = (units[type] + a_figure - 1) / a_figure;
            if (figures > MAX_FIGURES - host->count)
                return false;
            host->figures_of[type] = (int32_t)figures;
            ui_figure *first = &host->figures[host->count];
            for (int32_t index = 0; index < figures; index++) {
                ui_figure *other = &first[(int32_t)(scatter((uint32_t)type, index) * (index + 1))];
                first[index] = (ui_figure){.type = type, .turn = index};
                first[index].turn = other->turn;
                other->turn = index;
            }
            host->count += (int32_t)figures;
        }
    }
    return true;
}

/* Fills one column from `first`, about the line y = 0 and behind `depth`, which it moves on. */
static int32_t fill_column(ui_host *host, int32_t first, double height, double *depth)
{
    double length = 0;
    double width = 0;
    int32_t end = first;
    for (; end < host->count; end++) {
        const double room = host->figures[end].size * CROWDING;
        if (end > first && length + room > height)
            break;
        length += room;
        width = greater(width, room);
    }
    const double stretch = clamp(height / length, 1, 1.35);
    double y = -length * stretch / 2;
    for (ui_figure *figure = &host->figures[first]; figure < &host->figures[end]; figure++) {
        const double room = figure->size * CROWDING * stretch;
        /* Every other figure hangs back, so that a column is not a ruled line. */
        const double lag = lesser(figure->size, LARGEST / 1.5) *
                           ((figure - host->figures) % 2 ? STAGGER : -STAGGER);
        figure->at = (ui_vec){*depth + width / 2 + lag, y + room / 2};
        y += room;
    }
    *depth += width;
    return end;
}

/* Places the figures with x as the distance from the front. Returns the depth that they take. */
static double draw_up(ui_host *host, const fray_armada *armada, double fighter, double height)
{
    double area = 0;
    for (ui_figure *figure = host->figures; figure < host->figures + host->count; figure++) {
        figure->size = round(fighter * look_of_unit(armada, figure->type)->size);
        area += figure->size * figure->size;
    }
    height = lesser(height, 1.35 * sqrt(area));
    double depth = 0;
    for (int32_t first = 0; first < host->count;)
        first = fill_column(host, first, height, &depth);
    return depth;
}

/* Spreads a side over its end of the box. */
static void face_enemy(ui_host *host, fray_side side, ui_box box, double depth)
{
    const double field = box.w * FIELD_SHARE - box.h * BOW;
    const double stretch = clamp(field / depth, 1, 1.15);
    const double front = box.w * (0.5 - FIELD_SHARE) + greater(0, field - depth * stretch) / 2;
    const ui_vec center = box_center(box);
    for (ui_figure *figure = host->figures; figure < host->figures + host->count; figure++) {
        const double wing = 2 * figure->at.y / box.h;
        const double back = front + figure->at.x * stretch + box.h * BOW * wing * wing;
        figure->at =
            (ui_vec){center.x + (side == FRAY_ATTACKER ? -back : back), center.y + figure->at.y};
    }
}

static bool fits(ui_formation *formation, const fray_armada *armada, double fighter, double *depths)
{
    const ui_box box = formation->box;
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        depths[side] = draw_up(&formation->hosts[side], armada, fighter, box.h);
    return greater(depths[0], depths[1]) <= box.w * FIELD_SHARE - box.h * BOW;
}

static bool enlist_both(ui_formation *formation, const fray_armada *armada, const ui_census *census)
{
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        if (!enlist(&formation->hosts[side], armada, census->left[side][0],
                    formation->units_a_figure))
            return false;
    return true;
}

void formation_arrange(ui_formation *formation, ui_box box, const fray_armada *armada,
                       const ui_census *census)
{
    const int64_t all = census->left[0][0][ALL_TYPES] + census->left[1][0][ALL_TYPES];
    double depths[FRAY_SIDE_COUNT] = {0};
    formation->box = box;
    formation->units_a_figure = 1;
    while (!enlist_both(formation, armada, census) ||
           (!fits(formation, armada, SMALLEST, depths) && formation->units_a_figure < all))
        formation->units_a_figure = next_round_number(formation->units_a_figure);
    for (int fighter = LARGEST; fighter >= SMALLEST; fighter -= SIZE_STEP)
        if (fits(formation, armada, fighter, depths))
            break;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (formation->hosts[side].count > 0)
            face_enemy(&formation->hosts[side], side, box, depths[side]);
}

double formation_fall(const ui_formation *formation, const ui_census *census, fray_side side,
                      int32_t figure)
{
    const ui_host *host = &formation->hosts[side];
    const int32_t type = host->figures[figure].type;
    const int64_t outlasts = host->figures[figure].turn * census->left[side][0][type];
    for (int32_t round = 1; round <= census->rounds; round++)
        if (census->left[side][round][type] * host->figures_of[type] <= outlasts)
            return round - 1 + lerp(FIRST_FALL, LAST_FALL, scatter(100 + side, figure));
    return HUGE_VAL;
}
