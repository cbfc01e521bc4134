/* Who plays a fleet, its race and tech, and when it may retreat. */
#include "kit/widgets/form.h"
#include "screens/custom/state.h"

#include <string.h>

enum { HIGHEST_LISTED_TECH = 99, LATEST_LISTED_RETREAT = 50, NARROW_LIST = 480, RACE_LIST = 680 };
enum { ROW_RETREAT_ALLOWED, ROW_RETREAT_NEVER }; /* any later row is its round */

static const char as_built[] = "As built";
static const char unchanged[] = "–";

static const fray_player players[] = {FRAY_PLAYER_HUMAN, FRAY_PLAYER_CADET, FRAY_PLAYER_CAPTAIN,
                                      FRAY_PLAYER_COMMODORE, FRAY_PLAYER_ADMIRAL};
static const ui_option player_options[SDL_arraysize(players)] = {
    {"Human", "You, or a friend at this screen"},
    {"Cadet", "A gentle computer, for newcomers"},
    {"Captain", "The usual computer"},
    {"Commodore", "A computer that fights as one fleet"},
    {"Admiral", "A computer that looks ahead"},
};

static fray_fleet *edited_fleet(const ui_custom *custom)
{
    return &tactical_of(custom)->fleets[custom->side];
}

static int row_of_player(fray_player player)
{
    int row = 0;
    while (players[row] != player)
        row++;
    return row;
}

static void player_list(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    const int row =
        list_pick_option(custom, gui, "players",
                         string_format("Who plays the %s", fray_side_name(custom->side)).text,
                         player_options, SDL_arraysize(players));
    if (row >= 0) {
        edited_fleet(custom)->player = players[row];
        document_commit(&custom->editor.document, NULL);
    }
}

/* A race or a tech level can push a design past a limit, which would leave it without a price. */
static void commit_if_valid(ui_custom *custom)
{
    fray_fleet *fleet = edited_fleet(custom);
    for (int32_t stack = 0; stack < fleet->stack_count; stack++)
        fray_fleet_fill_weapons(custom->editor.scenario->catalogue, fleet, stack, NULL);
    custom_commit_if_valid(custom, "This does not suit the fleet");
}

static ui_string bonus(int32_t amount)
{
    return amount ? string_format("%+d", amount) : string_format("%s", unchanged);
}

static ui_string factor(double amount)
{
    return amount != 1 ? string_format("%.0f%%", 100 * amount) : string_format("%s", unchanged);
}

static void fill_race(const void *context, int index, ui_row *row)
{
    const ui_custom *custom = context;
    if (index == 0) {
        row->cells[0] = string_format("%s", as_built);
        row->note = string_format("Each design keeps its own race.");
        return;
    }
    const fray_part *race = custom->parts[index - 1];
    row->cells[0] = string_format("%s", race->name);
    row->cells[1] = bonus(race->attack_bonus);
    row->cells[2] = bonus(race->defense_bonus);
    row->cells[3] = bonus(race->initiative_bonus);
    row->cells[4] = factor(race->hit_point_factor);
    row->cells[5] = factor(race->space_factor);
    for (int column = 1; column < MAX_COLUMNS; column++)
        row->inks[column] = strcmp(row->cells[column].text, unchanged) == 0 ? COLOR_FAINT : 0;
}

static void race_list(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    static const ui_column columns[] = {
        {"Race", 0, ALIGN_LEFT},         {"Attack", 70, ALIGN_RIGHT},
        {"Defense", 70, ALIGN_RIGHT},    {"Initiative", 70, ALIGN_RIGHT},
        {"Hit points", 70, ALIGN_RIGHT}, {"Space", 70, ALIGN_RIGHT},
    };
    const int row = list_pick(custom, gui,
                              (ui_table){.icon = "population",
                                         .title = "The fleet's race",
                                         .footer = "It holds for every ship of the fleet.",
                                         .width = RACE_LIST,
                                         .columns = columns,
                                         .column_count = SDL_arraysize(columns),
                                         .row_count = custom->part_count + 1,
                                         .fill = fill_race,
                                         .context = custom});
    if (row >= 0) {
        edited_fleet(custom)->race = row > 0 ? custom->parts[row - 1]->id : fray_id_of(NULL);
        commit_if_valid(custom);
    }
}

static void open_race_list(ui_custom *custom, const fray_part *current)
{
    const fray_catalogue *catalogue = custom->editor.scenario->catalogue;
    int row = 0;
    custom->part_count = 0;
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        if (part->family == FRAY_FAMILY_RACE)
            custom->parts[custom->part_count++] = part;
        if (part == current)
            row = custom->part_count;
    }
    list_open(custom, race_list, row);
}

static int pick_from_one_column(ui_custom *custom, ui_gui *gui, ui_table table)
{
    static const ui_column column = {0};
    table.width = NARROW_LIST;
    table.columns = &column;
    table.column_count = 1;
    return list_pick(custom, gui, table);
}

static void fill_tech(const void *context, int index, ui_row *row)
{
    (void)context;
    row->cells[0] = index > 0 ? string_format("Tech %d", index) : string_format("%s", as_built);
    if (index == 0)
        row->note = string_format("Each design keeps its own tech.");
}

static void tech_list(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    const int row =
        pick_from_one_column(custom, gui,
                             (ui_table){.icon = "special",
                                        .title = "The fleet's tech",
                                        .footer = "Tech makes parts smaller and cheaper.",
                                        .row_count = HIGHEST_LISTED_TECH + 1,
                                        .fill = fill_tech});
    if (row >= 0) {
        edited_fleet(custom)->tech = fray_tech_of(row);
        commit_if_valid(custom);
    }
}

/* The level that all tech fields share, or -1 if they differ. */
static double level_of(const fray_tech *tech)
{
    for (int field = 1; field < FRAY_FIELD_COUNT; field++)
        if (tech->level[field] != tech->level[0])
            return -1;
    return tech->level[0];
}

static void fill_retreat(const void *context, int index, ui_row *row)
{
    (void)context;
    row->cells[0] = index == ROW_RETREAT_ALLOWED ? string_format("Allowed")
                    : index == ROW_RETREAT_NEVER ? string_format("Never")
                                                 : string_format("From round %d", index);
}

static void retreat_list(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    const int row =
        pick_from_one_column(custom, gui,
                             (ui_table){.icon = "retreat",
                                        .title = "Retreat",
                                        .footer = "When a stack may be ordered to leave.",
                                        .row_count = LATEST_LISTED_RETREAT + 1,
                                        .fill = fill_retreat});
    if (row < 0)
        return;
    edited_fleet(custom)->retreat_from_round = row == ROW_RETREAT_ALLOWED ? FRAY_RETREAT_ALLOWED
                                               : row == ROW_RETREAT_NEVER ? FRAY_RETREAT_NEVER
                                                                          : row;
    document_commit(&custom->editor.document, NULL);
}

typedef struct choices {
    ui_custom *custom;
    ui_gui *gui;
    fray_side side;
    ui_box row;
    double width;
} choices;

/* Its control is named as in "attacker Race". */
static bool choice(choices *line, const char *caption, const char *shown)
{
    ui_box box = box_cut_left(&line->row, line->width, GAP);
    const ui_box button = box_cut_bottom(&box, FORM_ROW, 0);
    text_line(line->gui->canvas, box, pen_left(FONT_BODY, COLOR_DIM), caption);
    if (!gui_choice(line->gui, button,
                    string_format("%s %s", fray_side_name(line->side), caption).text, shown))
        return false;
    line->custom->side = line->side;
    return true;
}

static void show_retreat(choices *line, int32_t round)
{
    if (round == FRAY_RETREAT_ALLOWED || round == FRAY_RETREAT_NEVER) {
        const bool never = round == FRAY_RETREAT_NEVER;
        if (choice(line, "Retreat", never ? "Never" : "Allowed"))
            list_open(line->custom, retreat_list, never ? ROW_RETREAT_NEVER : ROW_RETREAT_ALLOWED);
    } else if (choice(line, "Retreat", string_format("From %d", round).text)) {
        list_open(line->custom, retreat_list, round <= LATEST_LISTED_RETREAT ? round : -1);
    }
}

void fleet_options_show(ui_custom *custom, ui_gui *gui, ui_box row, fray_side side)
{
    const fray_fleet *fleet = &tactical_of(custom)->fleets[side];
    choices line = {custom, gui, side, row, (row.w - 3 * GAP) / 4};
    const int player = row_of_player(fleet->player);
    if (choice(&line, "Player", player_options[player].name))
        list_open(custom, player_list, player);

    const fray_part *race =
        fray_catalogue_find(custom->editor.scenario->catalogue, fleet->race.text);
    if (choice(&line, "Race", race ? race->name : as_built))
        open_race_list(custom, race);

    const double level = level_of(&fleet->tech);
    if (choice(&line, "Tech",
               level < 0   ? "Mixed"
               : level > 0 ? string_format("%g", level).text
                           : as_built))
        list_open(custom, tech_list,
                  level == floor(level) && level <= HIGHEST_LISTED_TECH ? (int)level : -1);
    show_retreat(&line, fleet->retreat_from_round);
}
