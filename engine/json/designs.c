/* Parts and rated designs as JSON. */
#include "core/numbers.h"
#include "json/values.h"

static json_t *figure_json(const fray_figure *figure)
{
    switch (figure->type) {
    case FRAY_FIGURE_NUMBER:
        return amount_json(figure->number);
    case FRAY_FIGURE_FLAG:
        return json_boolean(figure->number != 0);
    case FRAY_FIGURE_TEXT:
        break;
    }
    return json_string(figure->text);
}

static json_t *with_figures(json_t *object, const fray_part *part, bool in_params)
{
    fray_figure figure;
    for (int32_t index = 0; fray_part_figure(part, index, &figure); index++)
        if (figure.in_params == in_params)
            object = json_with(object, figure.key, figure_json(&figure));
    return object;
}

static json_t *part_json(const fray_part *part)
{
    json_t *object = json_pack("{ss ss ss sb}", "id", part->id.text, "name", part->name, "table",
                               fray_family_name(part->family), "custom", part->custom);
    object = with_figures(object, part, false);
    if (part->family == FRAY_FAMILY_SPECIAL)
        object = json_with(object, "params", with_figures(json_object(), part, true));
    return object;
}

char *fray_parts_json(const fray_part *const *parts, size_t count)
{
    json_t *list = json_array();
    for (size_t index = 0; index < count; index++)
        list = json_with_item(list, part_json(parts[index]));
    return json_text(json_pack("{so}", "parts", list));
}

static json_t *with_fitting(json_t *list, const char *slot, const fray_fitting *fitting)
{
    if (!fitting->part)
        return list;
    return json_with_item(
        list,
        json_pack("{ss ss ss si sI so so}", "slot", slot, "id", fitting->part->id.text, "name",
                  fitting->part->name, "count", fitting->count, "space", (json_int_t)fitting->space,
                  "power", amount_json(fitting->power), "cost", amount_json(fitting->cost)));
}

static json_t *fittings_json(const fray_ratings *ratings)
{
    json_t *list = with_fitting(json_array(), "hull", &ratings->hull);
    list = with_fitting(list, "computer", &ratings->computer);
    list = with_fitting(list, "shield", &ratings->deflector);
    list = with_fitting(list, "ecm", &ratings->ecm);
    list = with_fitting(list, "armor", &ratings->armor);
    list = with_fitting(list, "engine", &ratings->engine);
    list = with_fitting(list, "maneuver", &ratings->maneuver);
    for (size_t slot = 0; slot < COUNT_OF(ratings->weapons); slot++)
        list = with_fitting(list, "weapon", &ratings->weapons[slot]);
    for (size_t slot = 0; slot < COUNT_OF(ratings->specials); slot++)
        list = with_fitting(list, "special", &ratings->specials[slot]);
    return list;
}

static json_t *tech_json(const fray_tech *tech)
{
    json_t *object = json_object();
    for (fray_field field = 0; field < FRAY_FIELD_COUNT; field++)
        object = json_with(object, fray_field_name(field), amount_json(tech->level[field]));
    return object;
}

static json_t *design_json(const fray_catalogue *catalogue, const fray_design *design)
{
    fray_ratings rated;
    if (fray_design_rate(catalogue, design, &rated, NULL) != FRAY_OK)
        return NULL;
    return json_pack(
        "{ss sb sf sI sI si si si si si si si si so so ss ss so so}", "name", design->name, "valid",
        rated.valid, "space_total", rated.space_total, "space_used", (json_int_t)rated.space_used,
        "cost", (json_int_t)rated.cost, "hit_points", rated.hit_points, "attack", rated.attack,
        "beam_defense", rated.beam_defense, "missile_defense", rated.missile_defense, "initiative",
        rated.initiative, "combat_speed", rated.combat_speed, "shield", rated.shield,
        "maneuverability", rated.maneuverability, "overflow", amount_json(rated.overflow),
        "engines", amount_json(rated.engines), "role", fray_role_name(design->role), "race",
        rated.race->id.text, "tech", tech_json(&rated.tech), "parts", fittings_json(&rated));
}

char *fray_designs_json(const fray_catalogue *catalogue, const fray_design *designs, size_t count)
{
    json_t *list = json_array();
    for (size_t index = 0; index < count; index++)
        list = json_with_item(list, design_json(catalogue, &designs[index]));
    return json_text(json_pack("{so}", "designs", list));
}
