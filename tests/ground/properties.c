/* Random fields under random rules. */
#include "ground/cases.h"
#include "ground/reference_rules.h"

#include <string.h>

/* Scatters, lattices full of ties, and solid blocks, each over a part of the field. */
static void paint_patch(dice *random, fray_ground *ground, fray_ground_kind kind)
{
    static const int32_t percents[] = {1, 3, 10, 40, 100};
    const int32_t percent = percents[dice_below(random, kind == FRAY_GROUND_JEDI ? 3 : 5)];
    const int32_t spacing = dice_between(random, 1, kind == FRAY_GROUND_JEDI ? 1 : 4);
    const int32_t width = dice_between(random, 1, ground->width);
    const int32_t height = dice_between(random, 1, ground->height);
    const int32_t left = dice_between(random, 0, ground->width - width);
    const int32_t top = dice_between(random, 0, ground->height - height);
    ground->cells[top][left] = (uint8_t)kind;
    for (int32_t y = top; y < top + height; y += spacing)
        for (int32_t x = left; x < left + width; x += spacing)
            if (dice_percent(random, percent))
                ground->cells[y][x] = (uint8_t)kind;
}

static fray_scenario *arbitrary_field(uint64_t seed)
{
    dice random = dice_seeded(seed);
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_GROUND);
    fray_ground *ground = scenario->ground;
    const int32_t most = seed % 4 == 0 ? REFERENCE_SIZE : REFERENCE_SIZE / 3;
    ground->width = dice_between(&random, 1, most);
    ground->height = dice_between(&random, 1, most);
    fray_ground_rules *rules = &ground->rules;
    if (dice_percent(&random, 70)) {
        rules->k1 = dice_between(&random, 0, 8);
        rules->k2 = dice_between(&random, 0, 2 << dice_below(&random, 6));
        rules->fire = dice_between(&random, 0, 100);
        rules->friendly_fire_radius = dice_between(&random, 0, 8);
        rules->bolt_life = dice_between(&random, 1, 40);
    }
    rules->unjam = dice_percent(&random, 50);
    rules->max_steps = dice_between(&random, 1, 100);
    for (int32_t patch = dice_between(&random, 2, 6); patch > 0; patch--)
        paint_patch(&random, ground, patch % 3 == 1 ? FRAY_GROUND_JEDI : FRAY_GROUND_DROID);
    return scenario;
}

static bool same_square(fray_square a, fray_square b)
{
    return a.x == b.x && a.y == b.y;
}

static bool agree(const fray_ground_battle *battle, const reference_battle *reference)
{
    int32_t count = 0;
    for (int32_t cell = 0; cell < reference->width * reference->height; cell++) {
        const fray_square at = {cell % reference->width, cell / reference->width};
        const reference_piece *expected = &reference->cells[cell];
        const fray_ground_piece found = fray_ground_battle_piece_at(battle, at);
        if (found.kind != expected->kind || found.has_course != expected->has_course ||
            found.age != expected->age)
            return false;
        if (found.has_course &&
            !(same_square(found.start, expected->start) && same_square(found.goal, expected->goal)))
            return false;
        if (found.kind != FRAY_GROUND_EMPTY &&
            !same_square(fray_ground_battle_piece(battle, count++).at, at))
            return false;
    }
    return count == battle->piece_count && battle->dice.state == reference->dice.state;
}

static bool counts_add_up(const fray_ground_battle *battle, const fray_ground_view *before)
{
    fray_ground_view view;
    fray_ground_battle_view(battle, &view);
    int32_t heads[FRAY_GROUND_BOLT + 1] = {0};
    for (int32_t index = 0; index < view.piece_count; index++)
        heads[fray_ground_battle_piece(battle, index).kind]++;
    const int32_t *lost = view.lost;
    return heads[FRAY_GROUND_DROID] == view.now.droids &&
           heads[FRAY_GROUND_JEDI] == view.now.jedi && heads[FRAY_GROUND_BOLT] == view.bolts &&
           view.loss_count ==
               before->now.droids + before->now.jedi - view.now.droids - view.now.jedi &&
           view.census[0].droids - view.now.droids ==
               lost[FRAY_GROUND_DROID_CUT_DOWN] + lost[FRAY_GROUND_DROID_SHOT] &&
           view.census[0].jedi - view.now.jedi ==
               lost[FRAY_GROUND_JEDI_OVERWHELMED] + lost[FRAY_GROUND_JEDI_SHOT];
}

START_TEST(every_step_and_roll_is_that_of_the_reference_rules)
{
    static reference_battle reference;
    int32_t steps = 0;
    for (int32_t seed = 0; seed < trials(200); seed++) {
        fray_scenario *scenario = arbitrary_field((uint64_t)seed);
        const fray_ground *ground = scenario->ground;
        reference = (reference_battle){.width = ground->width,
                                       .height = ground->height,
                                       .rules = ground->rules,
                                       .dice = dice_seeded((uint64_t)seed)};
        for (int32_t cell = 0; cell < reference.width * reference.height; cell++)
            reference.cells[cell].kind =
                ground->cells[cell / reference.width][cell % reference.width];
        fray_ground_battle *battle = fray_ground_battle_create(scenario, (uint64_t)seed, NULL);
        fray_ground_view view;
        for (fray_ground_battle_view(battle, &view); !view.over;
             fray_ground_battle_view(battle, &view), steps++) {
            fray_ground_battle_step(battle);
            reference_step(&reference);
            REQUIRE(agree(battle, &reference), "seed %d, after step %d", seed, view.now.step + 1);
            REQUIRE(counts_add_up(battle, &view), "seed %d, step %d", seed, view.now.step + 1);
        }
        fray_ground_battle_destroy(battle);
        fray_scenario_destroy(scenario);
    }
    ck_assert_int_gt(steps / trials(200), 5);
}
END_TEST

START_TEST(a_battle_that_is_reset_is_as_good_as_new)
{
    for (int32_t seed = 0; seed < trials(60); seed++) {
        fray_scenario *scenario = arbitrary_field((uint64_t)seed);
        fray_ground_battle *used = fray_ground_battle_create(scenario, 99, NULL);
        for (int32_t step = 0; step < seed % 20; step++)
            fray_ground_battle_step(used);
        fray_ground_battle_reset(used, 7);
        REQUIRE(finish(used).hash == finish(fray_ground_battle_create(scenario, 7, NULL)).hash,
                "seed %d", seed);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

START_TEST(any_field_is_read_back_as_it_was_written)
{
    for (int32_t seed = 0; seed < trials(40); seed++) {
        fray_scenario *scenario = arbitrary_field((uint64_t)seed);
        char *text = (seed % 3 ? fray_scenario_text : fray_scenario_json)(scenario, NULL);
        ck_assert_ptr_nonnull(text);
        fray_scenario *read = fray_scenario_parse(text, strlen(text), "", NULL, NULL);
        REQUIRE(memcmp(read->ground->cells, scenario->ground->cells, sizeof read->ground->cells) ==
                    0,
                "seed %d", seed);
        REQUIRE(finish(fray_ground_battle_create(read, 1, NULL)).hash ==
                    finish(fray_ground_battle_create(scenario, 1, NULL)).hash,
                "seed %d", seed);
        fray_scenario_destroy(read);
        fray_text_destroy(text);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

void add_property_cases(Suite *suite)
{
    ADD_CASE(suite, "properties", every_step_and_roll_is_that_of_the_reference_rules,
             a_battle_that_is_reset_is_as_good_as_new, any_field_is_read_back_as_it_was_written);
}
