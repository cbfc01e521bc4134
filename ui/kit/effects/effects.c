#include "kit/effects/effect_drawing.h"

typedef enum layer { LAYER_SOLIDS, LAYER_LIGHT, LAYER_OVER_LIGHT, LAYER_TEXT } layer;

static const struct {
    void (*draw)(const effect_frame *now);
    layer layer;
} painters[] = {
    [EFFECT_BEAM] = {draw_beams, LAYER_LIGHT},
    [EFFECT_BEADS] = {draw_beams, LAYER_LIGHT},
    [EFFECT_LIGHTNING] = {draw_beams, LAYER_LIGHT},
    [EFFECT_HELIX] = {draw_beams, LAYER_LIGHT},
    [EFFECT_LANCE] = {draw_lance, LAYER_LIGHT},
    [EFFECT_RIPPLES] = {draw_ripples, LAYER_LIGHT},
    [EFFECT_BOLTS] = {draw_bolts, LAYER_LIGHT},
    [EFFECT_FIREBALLS] = {draw_fireballs, LAYER_LIGHT},
    [EFFECT_SPRAY] = {draw_spray, LAYER_LIGHT},
    [EFFECT_BOMBS] = {draw_bombs, LAYER_SOLIDS},
    [EFFECT_TRAIL] = {draw_trail, LAYER_LIGHT},
    [EFFECT_JUMP] = {draw_jump, LAYER_LIGHT},
    [EFFECT_GHOST] = {draw_ghost, LAYER_SOLIDS},
    [EFFECT_HULK] = {draw_hulk, LAYER_SOLIDS},
    [EFFECT_FLAK] = {draw_flak, LAYER_LIGHT},
    [EFFECT_SHIELD] = {draw_shield, LAYER_LIGHT},
    [EFFECT_EXPLOSION] = {draw_explosion, LAYER_LIGHT},
    [EFFECT_DEBRIS] = {draw_debris, LAYER_SOLIDS},
    [EFFECT_CLOUD] = {draw_cloud, LAYER_LIGHT},
    [EFFECT_WAVE] = {draw_wave, LAYER_LIGHT},
    [EFFECT_CHARGE] = {draw_charge, LAYER_LIGHT},
    [EFFECT_STAR] = {draw_star, LAYER_LIGHT},
    [EFFECT_BLACK_HOLE] = {draw_black_hole, LAYER_OVER_LIGHT},
    [EFFECT_CRACKLE] = {draw_crackle, LAYER_LIGHT},
    [EFFECT_SHIMMER] = {draw_shimmer, LAYER_LIGHT},
    [EFFECT_REPAIR] = {draw_repair, LAYER_OVER_LIGHT},
    [EFFECT_CRYSTAL] = {draw_crystal, LAYER_LIGHT},
    [EFFECT_STRANDS] = {draw_strands, LAYER_LIGHT},
    [EFFECT_SPLASH] = {draw_splash, LAYER_OVER_LIGHT},
    [EFFECT_BUBBLES] = {draw_bubbles, LAYER_LIGHT},
    [EFFECT_DISCHARGE] = {draw_discharge, LAYER_LIGHT},
    [EFFECT_SHARDS] = {draw_shards, LAYER_LIGHT},
    [EFFECT_TEXT] = {draw_floating_text, LAYER_TEXT},
};

void effects_add(ui_effects *effects, ui_effect effect)
{
    effect.seed = effects->added * 16;
    effects->items[effects->added++ % MAX_EFFECTS] = effect;
    effects->last_end = greater(effects->last_end, effect.start + effect.duration);
}

static void draw_layer(ui_canvas *canvas, const ui_grid *grid, const ui_effects *effects,
                       double now, layer drawn)
{
    for (const ui_effect *effect = effects->items; effect < effects->items + MAX_EFFECTS;
         effect++) {
        const double age = progress(now, effect->start, effect->start + effect->duration);
        if (is_alive(age) && painters[effect->type].layer == drawn)
            painters[effect->type].draw(
                &(effect_frame){canvas, grid, effect, grid_point(grid, effect->from),
                                grid_point(grid, effect->to), effect->size * grid->unit, age});
    }
}

void effects_draw(ui_canvas *canvas, const ui_grid *grid, const ui_effects *effects, double now)
{
    for (layer drawn = LAYER_SOLIDS; drawn < LAYER_TEXT; drawn++)
        draw_layer(canvas, grid, effects, now, drawn);
}

void effects_draw_text(ui_canvas *canvas, const ui_grid *grid, const ui_effects *effects,
                       double now)
{
    draw_layer(canvas, grid, effects, now, LAYER_TEXT);
}
