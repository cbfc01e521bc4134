/* The table from which the enemy is chosen: the designs, then the sides of the stock scenarios. */
#include "screens/shipyard/state.h"
#include "shared/display_names.h"
#include "shared/part_names.h"
#include "shared/portraits.h"
#include "shared/starting_scenarios.h"

static const char *const tabs[] = {"All", "Small", "Medium", "Large", "Huge", "Fleets", NULL};
enum { FLEETS_TAB = 1 + FRAY_SIZE_COUNT };

static void load_scenarios(ui_shipyard *shipyard)
{
    ui_enemy_list *list = &shipyard->enemies;
    for (; list->scenario_count < MOST_ENEMY_SCENARIOS; list->scenario_count++) {
        const char *id = fray_stock_scenario_id(FRAY_MODEL_TACTICAL, list->scenario_count);
        if (!id)
            return;
        list->scenarios[list->scenario_count] =
            stock_scenario(id, &shipyard->screen.app->settings.loading, NULL);
    }
}

void enemy_list_release(ui_enemy_list *list)
{
    fray_scenario_destroy(list->given_battle);
    for (int index = 0; index < list->scenario_count; index++)
        fray_scenario_destroy(list->scenarios[index]);
}

ui_enemy enemy_list_given(const ui_enemy_list *list)
{
    ui_enemy enemy = enemy_of_side(list->given_battle, list->given_side, false);
    enemy.keeps_our_fleet = true;
    return enemy;
}

/* Each scenario offers its attacker, its defender, and a colony that has ships beside it. */
static bool find_stock_side(const ui_enemy_list *list, int index, ui_enemy *enemy)
{
    for (int scenario = 0; scenario < list->scenario_count; scenario++) {
        const fray_scenario *battle = list->scenarios[scenario];
        if (!battle)
            continue;
        const bool has_escorted_colony =
            battle->tactical.has_colony && battle->tactical.fleets[FRAY_DEFENDER].stack_count > 0;
        const int count = FRAY_SIDE_COUNT + has_escorted_colony;
        if (index < count) {
            *enemy = enemy_of_side(battle, index == 0 ? FRAY_ATTACKER : FRAY_DEFENDER,
                                   index == FRAY_SIDE_COUNT);
            return true;
        }
        index -= count;
    }
    return false;
}

/* The rows are the enemy that the shipyard was given, the known designs, and the stock sides. */
static int first_design_row(const ui_shipyard *shipyard)
{
    return shipyard->enemies.given_battle != NULL;
}

static bool find_enemy(const ui_shipyard *shipyard, int row, ui_enemy *enemy)
{
    const int index = row - first_design_row(shipyard);
    const int designs = shipyard_known_design_count(shipyard);
    if (index >= designs)
        return find_stock_side(&shipyard->enemies, index - designs, enemy);
    *enemy = index < 0 ? enemy_list_given(&shipyard->enemies)
                       : enemy_of_design(shipyard_known_design(shipyard, index));
    return true;
}

static void add_stack(const fray_catalogue *catalogue, const fray_fleet *fleet, int32_t index,
                      ui_row *row)
{
    const fray_design design = fray_fleet_design(fleet, index);
    ui_string *list = &row->cells[DESIGN_WEAPONS];
    *list = string_format("%s%s%d × %s", list->text, list->text[0] ? ", " : "",
                          fleet->stacks[index].count, design.name);
    fray_ratings ratings;
    if (fray_design_rate(catalogue, &design, &ratings, NULL) != FRAY_OK)
        return;
    if (!row->ship.text[0])
        row->ship = ship_art(&ratings);
    row->keywords = string_format("%s%s", row->keywords.text, part_names_text(&ratings).text);
}

static void describe_side(const ui_enemy *enemy, ui_row *row)
{
    const fray_scenario *battle = enemy->battle;
    fray_tactical tactical = battle->tactical;
    fray_fleet *fleet = &tactical.fleets[enemy->side];
    if (enemy->colony_alone)
        fleet->stack_count = 0;
    const bool has_colony = enemy->side == FRAY_DEFENDER && tactical.has_colony;
    if (has_colony) {
        row->ship = colony_art(tactical.colony.name, false);
        row->cells[DESIGN_WEAPONS] =
            string_format("%d base%s", tactical.colony.bases, fray_plural(tactical.colony.bases));
    }
    for (int32_t index = 0; index < fleet->stack_count; index++)
        add_stack(battle->catalogue, fleet, index, row);
    row->cells[DESIGN_NAME] = enemy->name;
    row->cells[DESIGN_HULL] =
        string_format("%s", enemy->keeps_our_fleet ? "Your battle" : battle_name(battle));
    row->cells[DESIGN_ROLE] = string_format("%s", has_colony ? "Colony" : "Fleet");
    row->cells[DESIGN_COST] = format_cost(cost_of_side(battle->catalogue, &tactical, enemy->side));
    row->inks[DESIGN_NAME] = enemy->keeps_our_fleet ? COLOR_ACCENT : 0;
    row->inks[DESIGN_HULL] = row->inks[DESIGN_ROLE] = row->inks[DESIGN_WEAPONS] = COLOR_DIM;
    row->note = string_format("The %s of %s, under that battle's rules and terrain: %s.",
                              fray_side_name(enemy->side), row->cells[DESIGN_HULL].text,
                              row->cells[DESIGN_WEAPONS].text);
    row->tab = FLEETS_TAB;
}

static void describe(const void *context, int index, ui_row *row)
{
    const ui_shipyard *shipyard = context;
    ui_enemy enemy;
    if (!find_enemy(shipyard, index, &enemy))
        return;
    if (enemy.battle)
        describe_side(&enemy, row);
    else
        shipyard_describe_known(shipyard, index - first_design_row(shipyard), row);
}

static void pick_enemy(void *owner, ui_gui *gui)
{
    ui_shipyard *shipyard = owner;
    static const ui_column columns[] = {
        {"Enemy", 230, ALIGN_LEFT}, {"Hull or battle", 190, ALIGN_LEFT},
        {"Role", 90, ALIGN_LEFT},   {"Weapons or ships", 0, ALIGN_LEFT},
        {"Tech", 40, ALIGN_RIGHT},  {"Cost", 90, ALIGN_RIGHT}};
    const int row = shipyard_pick(shipyard, gui,
                                  (ui_table){.icon = "attack",
                                             .title = "Enemy",
                                             .width = DESIGN_TABLE_WIDTH,
                                             .tabs = tabs,
                                             .columns = columns,
                                             .column_count = SDL_arraysize(columns),
                                             .row_count = shipyard->enemies.row_count,
                                             .fill = describe});
    ui_enemy enemy;
    if (row >= 0 && find_enemy(shipyard, row, &enemy))
        test_panel_choose(&shipyard->test, &enemy);
}

void enemy_picker_open(ui_shipyard *shipyard)
{
    load_scenarios(shipyard);
    ui_enemy enemy;
    shipyard->enemies.row_count = 0;
    while (find_enemy(shipyard, shipyard->enemies.row_count, &enemy))
        shipyard->enemies.row_count++;
    shipyard_open_picker(shipyard, pick_enemy, -1);
}
