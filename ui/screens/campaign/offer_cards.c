/* Technologies on offer: by research, from a trader, or as the price of peace. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/campaign/state.h"
#include "shared/campaign_art.h"
#include "shared/design_text.h"
#include "shared/portraits.h"
#include "shared/reference/reference.h"

enum { EMBLEM = 64, DECLINE_WIDTH = 150 };

static const struct {
    const char *name;
    const char *icon; /* NULL for the part's own */
    const char *use;
} families[FRAY_FAMILY_COUNT] = {
    [FRAY_FAMILY_HULL] = {"Hull", "hull", ""},
    [FRAY_FAMILY_ARMOR] = {"Armor", "hull", "Ships take more hits to destroy."},
    [FRAY_FAMILY_ENGINE] = {"Engine", "speed", "Faster, harder to hit, and a longer retreat."},
    [FRAY_FAMILY_MANEUVER] = {"Maneuver class", "speed", ""},
    [FRAY_FAMILY_COMPUTER] = {"Computer", "attack", "Ships hit more often, and fire sooner."},
    [FRAY_FAMILY_SHIELD] = {"Shield", "shield", "Best against many small guns."},
    [FRAY_FAMILY_ECM] = {"Jammer", "defense", "Missiles and torpedoes miss more often."},
    [FRAY_FAMILY_BEAM] = {"Beam", NULL, "Fires each round, from close by."},
    [FRAY_FAMILY_MISSILE] = {"Missile", NULL, "Strikes from afar, until its racks are empty."},
    [FRAY_FAMILY_TORPEDO] = {"Torpedo", NULL, "Strikes from afar, and never runs out."},
    [FRAY_FAMILY_BOMB] = {"Bomb", NULL, "For sieges, and the capital that ends each sector."},
    [FRAY_FAMILY_BIOWEAPON] = {"Bioweapon", NULL, "Using it turns every rival against you."},
    [FRAY_FAMILY_SPECIAL] = {"Special", NULL, ""},
    [FRAY_FAMILY_PLANETARY_SHIELD] = {"Planetary shield", "base", "Protects your colonies."},
    [FRAY_FAMILY_RACE] = {"Race", "players", ""},
};

/* The latest part of the same kind that the player knows, or NULL. */
static const fray_part *predecessor_of(const ui_campaign *campaign, const fray_part *offer)
{
    const fray_catalogue *catalogue = campaign_catalogue(campaign);
    const fray_part *best = NULL;
    const fray_part *part;
    for (int32_t index = 0; (part = fray_catalogue_part(catalogue, index)); index++)
        if (part->family == offer->family && part->device == offer->device &&
            (!best || part->level > best->level) &&
            fray_part_is_available(catalogue, campaign->view.known, &campaign->view.tech, part))
            best = part;
    return best;
}

/* All colony bases have one description, so the card counts the planets that this one opens. */
static ui_string use_of(const fray_run_view *view, int32_t offer)
{
    const fray_part *part = view->offers[offer];
    if (part->device != FRAY_DEVICE_COLONY)
        return string_format("%s", families[part->family].use);
    const int32_t planets = view->planets_opened[offer];
    return string_format("Opens %d more planet%s on the map ahead.", planets, fray_plural(planets));
}

static void draw_paragraph(ui_canvas *canvas, ui_box *room, ui_pen pen, const char *text)
{
    const double height = lesser(text_block_height(canvas, pen.font, room->w, text), room->h);
    if (text[0] && height >= font_line_height(pen.font))
        text_block(canvas, box_cut_top(room, height, 4), pen, text);
}

static void draw_card_title(ui_canvas *canvas, ui_box *room, const char *icon, const char *title,
                            const char *caption)
{
    const double size = floor(clamp(room->h - 256, EMBLEM, 2 * EMBLEM));
    const ui_vec center = box_center(box_cut_top(room, size, 6));
    shine_spot(canvas, center, size * 0.8, color_fade(COLOR_SHIELD, 0.3));
    paint_disc(canvas, center, size / 2, COLOR_RAISED);
    art_icon(canvas, icon, center, size * 0.56, COLOR_ACCENT);
    const bool fits = text_width(canvas, FONT_HEADING, title) <= room->w;
    text_line(canvas, box_cut_top(room, TITLE_LINE, 0),
              pen_center(fits ? FONT_HEADING : FONT_BOLD, COLOR_TEXT), title);
    text_line(canvas, box_cut_top(room, TEXT_LINE, GAP), pen_center(FONT_BODY, COLOR_DIM), caption);
}

static void show_part(const ui_campaign *campaign, ui_gui *gui, ui_box room, int32_t offer)
{
    ui_canvas *canvas = gui->canvas;
    const fray_part *part = campaign->view.offers[offer];
    const fray_part *known = predecessor_of(campaign, part);
    const char *icon = families[part->family].icon;
    draw_card_title(
        canvas, &room, icon ? icon : icon_of_part(part), part->name,
        string_format("%s  ·  level %d", families[part->family].name, part->level).text);
    draw_paragraph(canvas, &room, pen_center(FONT_BOLD, COLOR_GOOD), part_text(part).text);
    draw_paragraph(canvas, &room, pen_center(FONT_BODY, COLOR_TEXT),
                   use_of(&campaign->view, offer).text);
    gui_rule(gui, &room, 5);
    draw_paragraph(canvas, &room, pen_center(FONT_BODY, COLOR_DIM),
                   known
                       ? string_format("You have: %s\n%s", known->name, part_text(known).text).text
                       : "You have nothing of this kind.");
    draw_paragraph(canvas, &room, pen_center(FONT_BODY, COLOR_DIM),
                   string_format("Raises %s (now %.0f)", tech_field_name(part->field),
                                 campaign->view.tech.level[part->field])
                       .text);
}

static void show_offer(ui_campaign *campaign, ui_gui *gui, ui_box box, int32_t offer,
                       const char *label)
{
    const fray_part *part = campaign->view.offers[offer];
    ui_box room = gui_panel(gui, box);
    const ui_box help = {room.x + room.w - 24, room.y, 24, 24};
    const ui_box button = box_cut_bottom(&room, BUTTON_HEIGHT, GAP);
    show_part(campaign, gui, room, offer);
    if (campaign_button(campaign, gui, button,
                        (ui_button){.label = label,
                                    .key = SDLK_1 + offer,
                                    .primary = true,
                                    .tip = "New designs can use it. Built ships never change."},
                        (fray_action){FRAY_ACTION_LEARN, .index = offer}))
        sound_play(&campaign->screen.app->sounds, SOUND_REPAIR, 0);
    if (gui_help_button(gui, help, part->name, "Look it up in the reference"))
        reference_open(campaign->screen.app, part);
}

static void show_offers(ui_campaign *campaign, ui_gui *gui, ui_box room, const char *label)
{
    const double width = (room.w + GAP) / SDL_max(campaign->view.offer_count, 1) - GAP;
    for (int32_t offer = 0; offer < campaign->view.offer_count; offer++)
        show_offer(campaign, gui, box_cut_left(&room, width, GAP), offer, label);
}

void research_show(ui_campaign *campaign, ui_gui *gui, ui_box room)
{
    const int32_t picks = campaign->view.picks_left;
    draw_prompt(gui->canvas, &room, "Research: choose a technology",
                picks > 1 ? string_format("%d choices are left.", picks).text
                          : "Then design ships that use it.");
    show_offers(campaign, gui, room, "Learn");
}

void trader_show(ui_campaign *campaign, ui_gui *gui, ui_box room)
{
    const ui_box leave = {room.x + room.w - DECLINE_WIDTH, room.y, DECLINE_WIDTH, TITLE_LINE};
    const ui_string price = format_cost(campaign->view.price);
    draw_prompt(gui->canvas, &room, "A trader",
                string_format("You may buy one technology, for %s.", price.text).text);
    show_offers(campaign, gui, room, string_format("Buy for %s", price.text).text);
    campaign_button(campaign, gui, leave,
                    (ui_button){.label = "Buy nothing", .key = SDLK_n, .tip = "Keep your money"},
                    (fray_action){.type = FRAY_ACTION_DECLINE});
}

static void show_envoy(ui_campaign *campaign, ui_gui *gui, ui_box box,
                       const fray_campaign_race *race)
{
    ui_box room = gui_panel(gui, box);
    const ui_box button = box_cut_bottom(&room, BUTTON_HEIGHT, GAP);
    draw_leader(gui->canvas, box_cut_top(&room, floor(room.h * 0.45), GAP), race->race.text,
                MOOD_WEARY);
    text_line(gui->canvas, box_cut_top(&room, TITLE_LINE, 4), pen_center(FONT_HEADING, COLOR_TEXT),
              race->leader[0] ? race->leader : race->people);
    if (race->plea[0])
        draw_paragraph(gui->canvas, &room, pen_center(FONT_BODY, COLOR_TEXT),
                       string_format("“%s”", race->plea).text);
    campaign_button(campaign, gui, button,
                    (ui_button){.label = "Fight on",
                                .key = SDLK_n,
                                .tip = "It angers them, but battles bring salvage and research"},
                    (fray_action){.type = FRAY_ACTION_DECLINE});
}

static void show_tribute(ui_campaign *campaign, ui_gui *gui, ui_box box)
{
    ui_box room = gui_panel(gui, box);
    const ui_box button = box_cut_bottom(&room, BUTTON_HEIGHT, GAP);
    draw_card_title(gui->canvas, &room, "cost", "Tribute", "Paid at once");
    draw_paragraph(gui->canvas, &room, pen_center(FONT_BOLD, COLOR_GOOD),
                   format_cost(campaign->view.tribute).text);
    gui_rule(gui, &room, 5);
    draw_paragraph(gui->canvas, &room, pen_center(FONT_BODY, COLOR_DIM),
                   "Peace spares your ships. But battles bring salvage and research, and you will "
                   "capture none of their colonies.");
    campaign_button(
        campaign, gui, button,
        (ui_button){
            .label = "Peace for tribute", .primary = true, .key = SDLK_t, .tip = "Make peace"},
        (fray_action){.type = FRAY_ACTION_TAKE_TRIBUTE});
}

void peace_show(ui_campaign *campaign, ui_gui *gui, ui_box room)
{
    const fray_campaign_race *race = race_of_rival(campaign, campaign->view.envoy);
    draw_prompt(gui->canvas, &room, string_format("The %s ask for peace", race->people).text,
                "Their systems would be open to you: no battles there, and safe to retreat to.");
    const double width = (room.w + GAP) / (2 + campaign->view.offer_count) - GAP;
    show_envoy(campaign, gui, box_cut_left(&room, width, GAP), race);
    show_tribute(campaign, gui, box_cut_left(&room, width, GAP));
    show_offers(campaign, gui, room, "Peace for its plans");
}
