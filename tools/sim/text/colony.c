#include "text/colony.h"

#include "text/table.h"

enum { SLOT_COUNT = 8 };

typedef struct base {
    fray_base_ratings ratings;
    struct {
        const char *key;
        const fray_part *part;
    } slots[SLOT_COUNT];
} base;

static base base_of(const fray_scenario *scenario)
{
    const fray_tactical *tactical = &scenario->tactical;
    fray_base_ratings rated = {.cost = 0};
    fray_fleet_rate_base(scenario->catalogue, &tactical->fleets[FRAY_DEFENDER],
                         &tactical->colony.base, &rated, NULL);
    return (base){rated,
                  {
                      {"armor", rated.armor},
                      {"computer", rated.computer},
                      {"shield", rated.deflector},
                      {"ecm", rated.ecm},
                      {"planetary_shield", rated.planetary_shield},
                      {"missile", rated.missile},
                      {"scatter_pack", rated.scatter_pack},
                      {"missile_shield", rated.missile_shield},
                  }};
}

const char *colony_name(const fray_scenario *scenario)
{
    return scenario->tactical.colony.name[0] ? scenario->tactical.colony.name : "Colony";
}

exit_code print_colony(const fray_scenario *scenario)
{
    const fray_colony *colony = &scenario->tactical.colony;
    const base built = base_of(scenario);
    line holdings = {""};
    line_add(&holdings, "", "population %s, factories %s, bases %d",
             amount_of(colony->population).text, amount_of(colony->factories).text, colony->bases);
    if (colony->interdictor)
        line_add(&holdings, ", ", "interdictor");
    if (colony->antidote > 0)
        line_add(&holdings, ", ", "antidote %d", colony->antidote);
    print_line("  %s: %s", colony_name(scenario), holdings.text);
    print_line("    Each base: %d hit points, shield %d, attack %d, %s BC",
               built.ratings.hit_points, built.ratings.shield, built.ratings.attack,
               amount_of(built.ratings.cost).text);
    table parts = table_start(4);
    for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
        const fray_part *part = built.slots[slot].part;
        table_text(&parts, built.slots[slot].key);
        table_text(&parts, part ? part->id.text : FRAY_NO_PART);
        table_text(&parts, part ? part->name : "");
        table_end_row(&parts);
    }
    return table_print(&parts);
}

json_t *colony_json(const fray_scenario *scenario)
{
    const base built = base_of(scenario);
    json_t *object = json_pack("{ss si si sf}", "name", colony_name(scenario), "hit_points",
                               built.ratings.hit_points, "attack", built.ratings.attack,
                               "base_cost", built.ratings.cost);
    for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
        const fray_part *part = built.slots[slot].part;
        if (json_object_set_new(object, built.slots[slot].key,
                                json_string(part ? part->id.text : FRAY_NO_PART)) != 0) {
            json_decref(object);
            return NULL;
        }
    }
    return object;
}
