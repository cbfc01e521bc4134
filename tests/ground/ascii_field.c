#include "ground/ascii_field.h"

#include <string.h>

fray_ground_rules rules_without_fire(void)
{
    fray_ground_rules rules = fray_ground_rules_defaults();
    rules.fire = 0;
    return rules;
}

static ground_piece piece_of(char mark, point at)
{
    ground_piece piece = {.at = at, .from = at, .kind = FRAY_GROUND_BOLT};
    if (mark == 'd' || mark == 'j')
        piece.kind = mark == 'd' ? FRAY_GROUND_DROID : FRAY_GROUND_JEDI;
    else
        piece.course = (ground_course){
            at,
            point_at(at.x + (mark == '>') - (mark == '<'), at.y + (mark == 'v') - (mark == '^')),
            0};
    return piece;
}

fray_ground_battle *battle_of(const char *picture, fray_ground_rules rules, uint64_t seed)
{
    const int32_t length = (int32_t)strlen(picture);
    const int32_t stride = (int32_t)strcspn(picture, "/") + 1;
    REQUIRE(length % stride == 0, "the rows differ in length");
    ground_piece *pieces = calloc((size_t)length, sizeof *pieces);
    int32_t count = 0;
    for (int32_t at = 0; at < length; at++)
        if (picture[at] != '.' && picture[at] != '/')
            pieces[count++] = piece_of(picture[at], point_at(at % stride, at / stride));
    fray_ground_battle *battle =
        ground_battle_from(stride - 1, length / stride, &rules, pieces, count);
    fray_ground_battle_reset(battle, seed);
    return battle;
}

void head_for(fray_ground_battle *battle, point at, point goal)
{
    battle->pieces[battle->occupants[cell_of(battle, at)]].course = (ground_course){at, goal, 0};
}

const char *picture_of(const fray_ground_battle *battle)
{
    static char picture[1024];
    REQUIRE((battle->width + 1) * battle->height < (int32_t)sizeof picture, "too large to draw");
    char *next = picture;
    for (int32_t y = 0; y < battle->height; y++) {
        for (int32_t x = 0; x < battle->width; x++)
            *next++ = ".dj*"[fray_ground_battle_piece_at(battle, (fray_square){x, y}).kind];
        *next++ = '/';
    }
    *next = '\0';
    return picture;
}

fray_outcome finish(fray_ground_battle *battle)
{
    while (fray_ground_battle_step(battle) == FRAY_OK)
        continue;
    fray_outcome outcome;
    REQUIRE(fray_ground_battle_outcome(battle, &outcome) == FRAY_OK, "it has no outcome");
    fray_ground_battle_destroy(battle);
    return outcome;
}
