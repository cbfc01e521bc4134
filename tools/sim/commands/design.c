/* design: each design's ratings, and the space and cost of its parts. */
#include "inputs.h"
#include "text/output.h"
#include "text/table.h"

/* Designs that have been loaded, and so can be rated. */
typedef struct design_list {
    const fray_catalogue *catalogue;
    const fray_design *designs;
    size_t count;
} design_list;

static fray_ratings ratings_of(const design_list *list, size_t index)
{
    fray_ratings ratings = {.valid = false};
    fray_design_rate(list->catalogue, &list->designs[index], &ratings, NULL);
    return ratings;
}

static line remarks_on(const fray_ratings *rated)
{
    line remarks = {""};
    if (rated->hull.part->monster)
        line_add(&remarks, ", ", "monster");
    if (rated->hull.part->immobile)
        line_add(&remarks, ", ", "immobile");
    if (!rated->valid)
        line_add(&remarks, ", ", "over-full");
    return remarks;
}

static exit_code print_ratings(const design_list *list)
{
    table rows = table_start(0);
    table_headings(&rows, "||||Hit|||Beam|Missile");
    table_headings(&rows, "Design|Hull|Space|Cost|points|Shield|Attack|defense|defense|"
                          "Initiative|Speed");
    for (size_t index = 0; index < list->count; index++) {
        const fray_ratings rated = ratings_of(list, index);
        const int32_t ratings[] = {rated.hit_points,   rated.shield,          rated.attack,
                                   rated.beam_defense, rated.missile_defense, rated.initiative,
                                   rated.combat_speed};
        line space = {""};
        line_add(&space, "", "%s/%s", amount_of((double)rated.space_used).text,
                 amount_of(rated.space_total).text);
        table_text(&rows, list->designs[index].name);
        table_text(&rows, rated.hull.part->name);
        table_right(&rows, space.text);
        table_number(&rows, (double)rated.cost);
        for (size_t column = 0; column < COUNT_OF(ratings); column++)
            table_number(&rows, ratings[column]);
        table_text(&rows, remarks_on(&rated).text);
        table_end_row(&rows);
    }
    return table_print(&rows);
}

static line tech_text(const fray_tech *tech)
{
    line text = {""};
    bool even = true;
    for (fray_field field = 0; field < FRAY_FIELD_COUNT; field++) {
        even &= tech->level[field] == tech->level[0];
        line_add(&text, ", ", "%s %s", fray_field_name(field), amount_of(tech->level[field]).text);
    }
    if (even)
        fray_text_copy(text.text, sizeof text.text, amount_of(tech->level[0]).text);
    return text;
}

static void add_cost_row(table *rows, const char *name, double space, double cost)
{
    line money = {""};
    line_add(&money, "", "%.2f", cost);
    table_text(rows, name);
    table_number(rows, space);
    table_right(rows, money.text);
    table_end_row(rows);
}

static void add_fitting(table *rows, const fray_fitting *fitting)
{
    if (!fitting->part)
        return;
    line name = {""};
    if (fray_family_is_weapon(fitting->part->family))
        line_add(&name, "", "%d x", fitting->count);
    line_add(&name, " ", "%s%s", fitting->part->name,
             fitting->part->family == FRAY_FAMILY_HULL && !fitting->part->monster ? " hull"
             : fitting->part->family == FRAY_FAMILY_ARMOR                         ? " armor"
                                                                                  : "");
    add_cost_row(rows, name.text, (double)fitting->space, fitting->cost);
}

static exit_code print_parts(const fray_design *design, const fray_ratings *rated)
{
    line title = {""};
    if (design->role != FRAY_ROLE_NONE)
        line_add(&title, "", "%s", fray_role_name(design->role));
    line_add(&title, ", ", "%s, tech %s", rated->race->name, tech_text(&rated->tech).text);
    putchar('\n');
    print_line("%s (%s)", design->name, title.text);
    if (design->description[0])
        print_line("  %s", design->description);
    const fray_fitting *const fixed[] = {&rated->hull, &rated->computer, &rated->deflector,
                                         &rated->ecm,  &rated->armor,    &rated->maneuver};
    table rows = table_start(2);
    table_headings(&rows, "Part|Space|Cost");
    for (size_t slot = 0; slot < COUNT_OF(fixed); slot++)
        add_fitting(&rows, fixed[slot]);
    for (size_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
        add_fitting(&rows, &rated->weapons[slot]);
    for (size_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        add_fitting(&rows, &rated->specials[slot]);
    add_cost_row(&rows, "In all", (double)rated->space_used, (double)rated->cost);
    const exit_code code = table_print(&rows);
    print_line("  These figures include %s x %s.", amount_of(rated->engines).text,
               rated->engine.part->name);
    if (!rated->valid)
        print_line("  Over-full by %s, which is added to the cost.",
                   amount_of(rated->overflow).text);
    return code;
}

static exit_code print_designs(const request *asked, const design_list *list)
{
    if (asked->json)
        return print_json_text(fray_designs_json(list->catalogue, list->designs, list->count));
    if (list->count == 0) {
        puts("The file has no designs.");
        return EXIT_DONE;
    }
    exit_code code = print_ratings(list);
    for (size_t index = 0; code == EXIT_DONE && index < list->count; index++) {
        const fray_ratings rated = ratings_of(list, index);
        code = print_parts(&list->designs[index], &rated);
    }
    return code;
}

static exit_code print_file(const request *asked, const fray_file *file)
{
    if (file->designs)
        return print_designs(asked, &(design_list){file->designs->catalogue, file->designs->designs,
                                                   file->designs->design_count});
    const fray_scenario *scenario = scenario_in(file);
    if (scenario->model != FRAY_MODEL_TACTICAL)
        return report_wrong_model(asked->operands[0], asked->command->name, scenario->model);
    fray_design designs[FRAY_SIDE_COUNT * FRAY_MAX_FLEET_STACKS];
    design_list list = {scenario->catalogue, designs, 0};
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_fleet *fleet = &scenario->tactical.fleets[side];
        for (int32_t stack = 0; stack < fleet->stack_count; stack++)
            designs[list.count++] = fray_fleet_design(fleet, stack);
    }
    return print_designs(asked, &list);
}

static exit_code design(const request *asked)
{
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = load_options(asked, &warnings);
    fray_error error;
    fray_file file = {.scenario = NULL};
    if (asked->stock)
        file.designs = fray_stock_designs(&options, &error);
    else
        fray_file_load(asked->operands[0], &options, &file, &error);
    const bool loaded = file.designs || scenario_in(&file);
    report_load(loaded, &warnings, &error);
    const exit_code code = loaded ? print_file(asked, &file) : EXIT_FAILED;
    fray_file_release(&file);
    return code;
}

const command design_command = {
    .name = "design",
    .operands = "FILE",
    .summary = "Rate ship designs, with the space and cost of each part",
    .details = "FILE is a design file or a pack, or a scenario or replay, whose stacks are "
               "rated\nas they fight.",
    .option_groups = OPTIONS_STOCK,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = design,
};
