/* The pictures that designs name, and the usual ones in their place. */
#include "cases.h"

#include "kit/draw/assets.h"
#include "platform/limited_work.h"
#include "shared/portraits.h"
#include "support/scratch.h"

#include <SDL_image.h>
#include <signal.h>
#include <starfray/art.h>
#include <starfray/files.h>
#include <sys/stat.h>

enum { EDGE = 100, STOCK_RACES = 16 };

#define SVG(shapes) "<svg width='10' height='10'>" shapes "</svg>"

typedef struct portrait {
    uint32_t pixels[EDGE][EDGE];
} portrait;

static void clear_portrait(ui_canvas *canvas)
{
    memset(canvas->frame.pixels, 0, sizeof(uint32_t) * LAYOUT_WIDTH * EDGE);
}

static portrait portrait_drawn(const ui_canvas *canvas)
{
    portrait drawn;
    for (int y = 0; y < EDGE; y++)
        for (int x = 0; x < EDGE; x++)
            drawn.pixels[y][x] = canvas->frame.pixels[y * LAYOUT_WIDTH + x] & 0xffffffU;
    return drawn;
}

static portrait portrait_on(ui_canvas *canvas, const char *art, fray_side side)
{
    fray_catalogue *catalogue = fray_catalogue_create();
    fray_design design = {.hull = {"huge"}};
    fray_text_copy(design.art, sizeof design.art, art);
    fray_ratings ratings;
    ck_assert_int_eq(fray_design_rate(catalogue, &design, &ratings, NULL), FRAY_OK);
    clear_portrait(canvas);
    draw_ship_portrait(canvas, (ui_box){0, 0, EDGE, EDGE}, &ratings, side);
    fray_catalogue_destroy(catalogue);
    return portrait_drawn(canvas);
}

static bool is_usual(ui_canvas *canvas, const char *art)
{
    const portrait usual = portrait_on(canvas, "", FRAY_ATTACKER);
    const portrait drawn = portrait_on(canvas, art, FRAY_ATTACKER);
    return memcmp(&usual, &drawn, sizeof usual) == 0;
}

START_TEST(the_engine_names_every_stock_ship_and_no_other)
{
    int32_t ships = 0;
    for (const embedded_file *file = asset_files; file->name; file++)
        ships += strncmp(file->name, "ship-", strlen("ship-")) == 0;
    for (int32_t index = 0; index < ships; index++) {
        ck_assert_ptr_nonnull(fray_stock_art_name(index));
        ck_assert_ptr_nonnull(
            asset_find(string_format("ship-%s.svg", fray_stock_art_name(index)).text));
    }
    ck_assert_ptr_null(fray_stock_art_name(ships));
}
END_TEST

START_TEST(an_svg_takes_the_sides_colour_and_is_read_again_when_it_changes)
{
    ui_canvas *canvas = canvas_create(LAYOUT_WIDTH, LAYOUT_HEIGHT);
    write_file("a.svg", SVG("<rect width='10' height='10' fill='#FF00ff'/>"));
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        ck_assert_uint_eq(portrait_on(canvas, "a.svg", side).pixels[50][50],
                          color_of_side(side) & 0xffffffU);
    write_file("a.svg", SVG("<rect width='10' height='10' fill='#0f0'/>"));
    ck_assert_uint_eq(portrait_on(canvas, "a.svg", FRAY_ATTACKER).pixels[50][50], 0x00ff00);
    canvas_destroy(canvas);
}
END_TEST

START_TEST(a_png_keeps_its_shape_and_faces_the_enemy)
{
    enter_scratch();
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, FRAY_MAX_ART_PIXELS, FRAY_MAX_ART_PIXELS / 2, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, NULL, 0xff0000ffU);
    SDL_FillRect(surface, &(SDL_Rect){surface->w / 2, 0, surface->w / 2, surface->h}, 0xffff0000U);
    ck_assert_int_eq(IMG_SavePNG(surface, "a.png"), 0);
    SDL_FreeSurface(surface);
    ui_canvas *canvas = canvas_create(LAYOUT_WIDTH, LAYOUT_HEIGHT);
    const portrait attacker = portrait_on(canvas, "a.png", FRAY_ATTACKER);
    ck_assert(attacker.pixels[50][90] == 0xff0000 && attacker.pixels[26][10] == 0x0000ff &&
              attacker.pixels[23][10] == 0);
    ck_assert_uint_eq(portrait_on(canvas, "a.png", FRAY_DEFENDER).pixels[50][10], 0xff0000);
    canvas_destroy(canvas);
}
END_TEST

START_TEST(art_that_cannot_be_drawn_gives_the_usual_picture)
{
    write_file("blank.svg", SVG("<text>Ship</text>"));
    /* A line of a thousand million dashes. */
    write_file("endless.svg",
               SVG("<path d='M0 5H10000000' stroke='red' stroke-dasharray='0.01'/>"));
    ck_assert_int_eq(mkfifo("pipe.png", 0600), 0);
    static const char *const unusable[] = {"gone.svg", "blank.svg", "endless.svg", "pipe.png",
                                           "unheard-of"};
    ui_canvas *canvas = canvas_create(LAYOUT_WIDTH, LAYOUT_HEIGHT);
    for (size_t index = 0; index < SDL_arraysize(unusable); index++)
        ck_assert_msg(is_usual(canvas, unusable[index]), "%s", unusable[index]);
    ck_assert(!is_usual(canvas, "amoeba"));
    canvas_destroy(canvas);
}
END_TEST

static portrait emblem_of(ui_canvas *canvas, fray_scenario *scenario, const char *race)
{
    scenario->tactical.fleets[FRAY_ATTACKER].race = fray_id_of(race);
    clear_portrait(canvas);
    draw_emblem(canvas, (ui_box){0, 0, EDGE, EDGE}, scenario, FRAY_ATTACKER);
    return portrait_drawn(canvas);
}

START_TEST(each_stock_race_has_its_own_emblem_and_any_other_the_neutral_one)
{
    static const char text[] = "components: [{id: newt, like: sakkra}]\n"
                               "attacker: {stacks: {design: Gnat, count: 1}}\n"
                               "defender: {stacks: {design: Gnat, count: 1}}";
    fray_scenario *scenario = fray_scenario_parse(text, strlen(text), "a.yaml", NULL, NULL);
    ui_canvas *canvas = canvas_create(LAYOUT_WIDTH, LAYOUT_HEIGHT);
    static portrait seen[1 + STOCK_RACES];
    seen[0] = emblem_of(canvas, scenario, "");
    ck_assert_uint_ne(seen[0].pixels[EDGE / 2][EDGE / 2], 0);
    int count = 1;
    const fray_part *part = NULL;
    for (int32_t index = 0; (part = fray_catalogue_part(scenario->catalogue, index)); index++) {
        if (part->family != FRAY_FAMILY_RACE)
            continue;
        const portrait drawn = emblem_of(canvas, scenario, part->name);
        if (strcmp(part->id.text, "newt") == 0) {
            ck_assert_mem_eq(&drawn, &seen[0], sizeof drawn);
            continue;
        }
        for (int earlier = 0; earlier < count; earlier++)
            ck_assert_msg(memcmp(&drawn, &seen[earlier], sizeof drawn) != 0, "%s", part->name);
        ck_assert_int_le(count, STOCK_RACES);
        seen[count++] = drawn;
    }
    ck_assert_int_eq(count, 1 + STOCK_RACES);
    canvas_destroy(canvas);
    fray_scenario_destroy(scenario);
}
END_TEST

typedef enum behaviour { ANSWERS, LOOPS, HOARDS, DIES } behaviour;

static bool behave(const void *input, size_t input_size, void *result)
{
    (void)input_size;
    const behaviour wanted = *(const behaviour *)input;
    for (volatile bool looping = wanted == LOOPS; looping;)
        continue;
    const size_t size = wanted == HOARDS ? (size_t)WORK_MEGABYTES << 21 : 1;
    char *hoard = malloc(size);
    for (size_t at = 0; hoard && at < size; at += 1024)
        ((volatile char *)hoard)[at] = 1;
    free(hoard);
    if (wanted == DIES)
        raise(SIGKILL);
    *(int *)result = 7;
    return true;
}

START_TEST(limited_work_answers_or_fails_whatever_it_does)
{
    for (behaviour wanted = ANSWERS; wanted <= DIES; wanted++) {
        int result = 0;
        ck_assert(work_within_limits(behave, &wanted, sizeof wanted, &result, sizeof result) ==
                  (wanted == ANSWERS));
        ck_assert(wanted != ANSWERS || result == 7);
    }
}
END_TEST

void add_ship_art_cases(Suite *suite)
{
    ADD_CASE(suite, "ship art", the_engine_names_every_stock_ship_and_no_other,
             an_svg_takes_the_sides_colour_and_is_read_again_when_it_changes,
             a_png_keeps_its_shape_and_faces_the_enemy,
             art_that_cannot_be_drawn_gives_the_usual_picture,
             each_stock_race_has_its_own_emblem_and_any_other_the_neutral_one,
             limited_work_answers_or_fails_whatever_it_does);
}
