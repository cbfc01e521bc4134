#include "screens/models/armada/formation.h"

#include "screens/models/armada/unit_art.h"

/* A light fighter's size is chosen between these. */
enum { SMALLEST = 24, LARGEST = 56, SIZE_STEP = 2, LAST_RANK = 18 };

#define SIDE_SHARE 0.44 /* of the width, for each side */
#define CROWDING 0.94   /* the art leaves its corners empty, so tokens may stand close */
#define STAGGER 0.1     /* as a share of a token's size */
#define BOW 0.07        /* how far the wings sweep back, as a share of the height */

static int64_t next_round_number(int64_t number)
{
    int64_t decade = 1;
    while (decade * 10 <= number)
        decade *= 10;
    return number == 2 * decade ? 5 * decade : 2 * number;
}

/* Lists a side's tokens from the front to the rear. False if there are too many. */
static bool list_tokens(ui_side_tokens *side_tokens, const fray_armada *armada,
                        const int64_t *units, int64_t units_a_token)
{
    side_tokens->count = 0;
    for (int rank = 0; rank <= LAST_RANK; rank++) {
        for (int32_t type = 0; type < armada->type_count; type++) {
            if (unit_look(armada, type)->rank != rank)
                continue;
            const int64_t tokens = (units[type] + units_a_token - 1) / units_a_token;
            if (tokens > MAX_TOKENS - side_tokens->count)
                return false;
            side_tokens->tokens_of[type] = (int32_t)tokens;
            ui_token *first = &side_tokens->tokens[side_tokens->count];
            for (int32_t index = 0; index < tokens; index++) {
                ui_token *other = &first[(int32_t)(scatter((uint32_t)type, index) * (index + 1))];
                first[index] = (ui_token){.type = type, .fall_order = index};
                first[index].fall_order = other->fall_order;
                other->fall_order = index;
            }
            side_tokens->count += (int32_t)tokens;
        }
    }
    return true;
}

/* Fills one column from `first`, about the line y = 0 and behind `depth`, which it moves on. */
static int32_t fill_column(ui_side_tokens *side_tokens, int32_t first, double height, double *depth)
{
    double length = 0;
    double width = 0;
    int32_t end = first;
    for (; end < side_tokens->count; end++) {
        const double room = side_tokens->tokens[end].size * CROWDING;
        if (end > first && length + room > height)
            break;
        length += room;
        width = greater(width, room);
    }
    const double stretch = clamp(height / length, 1, 1.35);
    double y = -length * stretch / 2;
    for (ui_token *token = &side_tokens->tokens[first]; token < &side_tokens->tokens[end];
         token++) {
        const double room = token->size * CROWDING * stretch;
        /* Every other token hangs back, so that a column is not a ruled line. */
        const double lag = lesser(token->size, LARGEST / 1.5) *
                           ((token - side_tokens->tokens) % 2 ? STAGGER : -STAGGER);
        token->at = (ui_vec){*depth + width / 2 + lag, y + room / 2};
        y += room;
    }
    *depth += width;
    return end;
}

/* Places the tokens with x as the distance from the front. Returns the depth that they take. */
static double place_tokens(ui_side_tokens *side_tokens, const fray_armada *armada, double fighter,
                           double height)
{
    double area = 0;
    for (ui_token *token = side_tokens->tokens; token < side_tokens->tokens + side_tokens->count;
         token++) {
        token->size = round(fighter * unit_look(armada, token->type)->size);
        area += token->size * token->size;
    }
    height = lesser(height, 1.35 * sqrt(area));
    double depth = 0;
    for (int32_t first = 0; first < side_tokens->count;)
        first = fill_column(side_tokens, first, height, &depth);
    return depth;
}

/* Spreads a side over its end of the box. */
static void face_enemy(ui_side_tokens *side_tokens, fray_side side, ui_box box, double depth)
{
    const double side_width = box.w * SIDE_SHARE - box.h * BOW;
    const double stretch = clamp(side_width / depth, 1, 1.15);
    const double front = box.w * (0.5 - SIDE_SHARE) + greater(0, side_width - depth * stretch) / 2;
    const ui_vec center = box_center(box);
    for (ui_token *token = side_tokens->tokens; token < side_tokens->tokens + side_tokens->count;
         token++) {
        const double wing = 2 * token->at.y / box.h;
        const double back = front + token->at.x * stretch + box.h * BOW * wing * wing;
        token->at =
            (ui_vec){center.x + (side == FRAY_ATTACKER ? -back : back), center.y + token->at.y};
    }
}

static bool fits(ui_formation *formation, const fray_armada *armada, double fighter, double *depths)
{
    const ui_box box = formation->box;
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        depths[side] = place_tokens(&formation->sides[side], armada, fighter, box.h);
    return greater(depths[0], depths[1]) <= box.w * SIDE_SHARE - box.h * BOW;
}

static bool list_both_sides(ui_formation *formation, const fray_armada *armada,
                            const ui_unit_counts *counts)
{
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        if (!list_tokens(&formation->sides[side], armada, counts->left[side][0],
                         formation->units_a_token))
            return false;
    return true;
}

void formation_arrange(ui_formation *formation, ui_box box, const fray_armada *armada,
                       const ui_unit_counts *counts)
{
    const int64_t all = counts->left[0][0][ALL_TYPES] + counts->left[1][0][ALL_TYPES];
    double depths[FRAY_SIDE_COUNT] = {0};
    formation->box = box;
    formation->units_a_token = 1;
    while (!list_both_sides(formation, armada, counts) ||
           (!fits(formation, armada, SMALLEST, depths) && formation->units_a_token < all))
        formation->units_a_token = next_round_number(formation->units_a_token);
    for (int fighter = LARGEST; fighter >= SMALLEST; fighter -= SIZE_STEP)
        if (fits(formation, armada, fighter, depths))
            break;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (formation->sides[side].count > 0)
            face_enemy(&formation->sides[side], side, box, depths[side]);
}

double formation_fall(const ui_formation *formation, const ui_unit_counts *counts, fray_side side,
                      int32_t token)
{
    const ui_side_tokens *side_tokens = &formation->sides[side];
    const int32_t type = side_tokens->tokens[token].type;
    const int64_t outlasts = side_tokens->tokens[token].fall_order * counts->left[side][0][type];
    for (int32_t round = 1; round <= counts->rounds; round++)
        if (counts->left[side][round][type] * side_tokens->tokens_of[type] <= outlasts)
            return round - 1 + lerp(FIRST_FALL, LAST_FALL, scatter(100 + side, token));
    return HUGE_VAL;
}
