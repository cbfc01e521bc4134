/* The faces of the campaign's leaders, and its icons. */
#include "cases.h"

#include "kit/draw/art.h"
#include "kit/draw/assets.h"
#include "kit/draw/shapes.h"
#include "shared/campaign_art.h"

enum { EDGE = 64, ICON_EDGE = 20, MOODS = MOOD_WEARY + 1 };

static const char *const races[] = {"human",   "alkari",   "bulrathi", "darlok",
                                    "klackon", "meklar",   "mrrshan",  "psilon",
                                    "sakkra",  "silicoid", "neutral"};
enum { RACES = sizeof races / sizeof *races };

typedef struct picture {
    uint32_t pixels[EDGE * EDGE];
} picture;

static const ui_box place = {0, 0, EDGE, EDGE};

/* Leaves the place black for the next picture. */
static picture take_picture(ui_canvas *canvas)
{
    picture taken;
    for (int at = 0; at < EDGE * EDGE; at++)
        taken.pixels[at] = canvas->frame.pixels[at / EDGE * LAYOUT_WIDTH + at % EDGE] & 0xffffffU;
    paint_box(canvas, place, 0, 0xff000000U);
    return taken;
}

static ui_canvas *black_canvas(void)
{
    ui_canvas *canvas = canvas_create(LAYOUT_WIDTH, LAYOUT_HEIGHT);
    paint_box(canvas, place, 0, 0xff000000U);
    return canvas;
}

static picture face_of(ui_canvas *canvas, const char *race, ui_mood mood)
{
    draw_leader(canvas, place, race, mood);
    return take_picture(canvas);
}

static int pixels_that_differ(const picture *a, const picture *b)
{
    int count = 0;
    for (int at = 0; at < EDGE * EDGE; at++)
        count += a->pixels[at] != b->pixels[at];
    return count;
}

START_TEST(every_race_has_its_own_face_in_every_mood)
{
    static const char *const expressions[MOODS] = {"calm", "angry", "weary"};
    static picture faces[RACES * MOODS];
    ui_canvas *canvas = black_canvas();
    for (int face = 0; face < RACES * MOODS; face++) {
        const ui_string file =
            string_format("leader-%s-%s.svg", races[face / MOODS], expressions[face % MOODS]);
        ck_assert_msg(asset_find(file.text), "%s is missing", file.text);
        faces[face] = face_of(canvas, races[face / MOODS], (ui_mood)(face % MOODS));
        for (int other = 0; other < face; other++)
            ck_assert_int_gt(pixels_that_differ(&faces[face], &faces[other]), EDGE * EDGE / 4);
    }
    canvas_destroy(canvas);
}
END_TEST

START_TEST(any_other_race_has_the_masked_face)
{
    static const char *const others[] = {"gearhead", "", "human-calm"};
    ui_canvas *canvas = black_canvas();
    const picture masked = face_of(canvas, "neutral", MOOD_ANGRY);
    for (size_t other = 0; other < sizeof others / sizeof *others; other++) {
        const picture face = face_of(canvas, others[other], MOOD_ANGRY);
        ck_assert_int_eq(pixels_that_differ(&face, &masked), 0);
    }
    canvas_destroy(canvas);
}
END_TEST

START_TEST(every_kind_of_system_has_its_own_icon)
{
    /* The last one stays black, so an icon that draws nothing fails too. */
    static picture icons[FRAY_SYSTEM_KIND_COUNT + 1];
    ui_canvas *canvas = black_canvas();
    for (int kind = 0; kind < FRAY_SYSTEM_KIND_COUNT; kind++) {
        art_icon(canvas, icon_of_system_kind((fray_system_kind)kind), box_center(place), ICON_EDGE,
                 COLOR_WHITE);
        icons[kind] = take_picture(canvas);
    }
    for (int kind = 0; kind <= FRAY_SYSTEM_KIND_COUNT; kind++)
        for (int other = 0; other < kind; other++)
            ck_assert_int_gt(pixels_that_differ(&icons[kind], &icons[other]),
                             ICON_EDGE * ICON_EDGE / 5);
    canvas_destroy(canvas);
}
END_TEST

void add_campaign_art_cases(Suite *suite)
{
    ADD_CASE(suite, "campaign art", every_race_has_its_own_face_in_every_mood,
             any_other_race_has_the_masked_face, every_kind_of_system_has_its_own_icon);
}
