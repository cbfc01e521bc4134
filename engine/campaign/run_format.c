/* A saved run: its state as it stands, not the actions that led there, so that it opens whatever a
 * later release changes in how rivals design or maps are drawn. */
#include "campaign/campaign_format.h"
#include "campaign/diplomacy.h"
#include "campaign/run_check.h"
#include "design/known_parts.h"
#include "formats/load.h"
#include "formats/rules_format.h"
#include "formats/scenario_format.h"

#include <stdlib.h>
#include <string.h>

CHOICE_NAMES(difficulty_choices, fray_difficulty, fray_difficulty_name)
CHOICE_NAMES(phase_choices, fray_run_phase, fray_run_phase_name)
CHOICE_NAMES(side_choices, fray_side, fray_side_name)
CHOICE_NAMES(order_choices, fray_order_type, fray_order_type_name)
CHOICE_NAMES(reason_choices, fray_reason, fray_reason_name)
CHOICE_NAMES(forfeit_choices, fray_forfeit, fray_forfeit_name)

/* Far more than a run can come by, and little enough that no sum of them overflows. */
#define MOST_MONEY 1e15
enum { MOST_SHIPS_EVER = 100 * FRAY_MAX_SHIPS, MOST_SYSTEM = MAX_SYSTEMS - 1 };

/* Every key is required, so that a save with a line missing is refused and not played on wrongly.
 */
#define NUMBER(record, name, low, high)                                                            \
    .value = MEMBER(#name, record, name, low, high), .required = true
#define FLAG(record, name) NUMBER(record, name, 0, 1)
#define RIVAL(record, name) NUMBER(record, name, FRAY_NOBODY, FRAY_MAX_SECTORS - 1)
#define CHOICE(record, name, choices)                                                              \
    .value = CHOICE_MEMBER(#name, record, name, choices), .required = true
#define MONEY(record, field)                                                                       \
    .value = {.name = #field, .type = MEMBER_LONG, MEMBER_AT(record, field), .high = MOST_MONEY},  \
    .required = true

static const key ledger_keys[] = {
    {MONEY(fray_ledger, start)},      {MONEY(fray_ledger, income)},  {MONEY(fray_ledger, salvage)},
    {MONEY(fray_ledger, rewards)},    {MONEY(fray_ledger, refunds)}, {MONEY(fray_ledger, ships)},
    {MONEY(fray_ledger, technology)},
};
static const schema ledger_schema = SCHEMA("a ledger", ledger_keys);

static const key part_keys[] = {
    {KEY_AT("part", fray_listed_part, id, read_part), .write = write_part,
     .families = FAMILIES_KNOWN, .required = true},
};
static const schema part_schema = SCHEMA("a known part", part_keys);
static const fray_listed_part known_part = {.known = true};

static const key life_keys[] = {
    {DESIGN_KEY("design", fray_run_design, design)},
    {NUMBER(fray_run_design, designed, 0, MAX_TIME)},
    {NUMBER(fray_run_design, retired, 0, MAX_TIME)},
    {NUMBER(fray_run_design, ships, 0, FRAY_MAX_SHIPS)},
    {NUMBER(fray_run_design, new_ships, 0, FRAY_MAX_SHIPS)},
    {NUMBER(fray_run_design, built, 0, MOST_SHIPS_EVER)},
    {NUMBER(fray_run_design, lost, 0, MOST_SHIPS_EVER)},
    {NUMBER(fray_run_design, scrapped, 0, MOST_SHIPS_EVER)},
    {NUMBER(fray_run_design, settled, 0, MOST_SHIPS_EVER)},
    {NUMBER(fray_run_design, kills, 0, INT32_MAX)},
};
static const schema life_schema = SCHEMA("a design of the player's", life_keys);

static const key system_keys[] = {
    {.value = TEXT_MEMBER("name", fray_system, name)},
    {NUMBER(fray_system, sector, 0, FRAY_MAX_SECTORS - 1)},
    {NUMBER(fray_system, column, 0, MAX_TIME)},
    {NUMBER(fray_system, row, 0, MAP_ROWS - 1)},
    {CHOICE(fray_system, kind, system_kind_choices)},
    {RIVAL(fray_system, owner)},
    {FLAG(fray_system, habitable)},
    {NUMBER(fray_system, hostility, 0, 100)},
    {FLAG(fray_system, visited)},
    {NUMBER(fray_system, colony, 0, 200)},
    {NUMBER(fray_system, weakened, 0, 99)},
};
static const schema system_schema = SCHEMA("a system", system_keys);

static const key rival_design_keys[] = {
    {DESIGN_KEY("design", rival_design, design)},
    {FLAG(rival_design, obsolete)},
    {NUMBER(rival_design, countdown, 0, 100)},
    {NUMBER(rival_design, fled, 0, MAX_FLED)},
    {FLAG(rival_design, seen)},
};
static const schema rival_design_schema = SCHEMA("a rival's design", rival_design_keys);

static const key standing_keys[] = {
    {NUMBER(fray_rival, race, 0, MAX_RACES - 1)},
    {RIVAL(fray_rival, ally)},
    {RIVAL(fray_rival, enemy)},
    {NUMBER(fray_rival, anger, -MOST_ANGER, MOST_ANGER)},
    {NUMBER(fray_rival, weariness, 0, MOST_WEARINESS)},
    {FLAG(fray_rival, at_peace)},
    {FLAG(fray_rival, defeated)},
};
static const schema standing_schema = SCHEMA("a rival's standing", standing_keys);

static const key rival_keys[] = {
    {MAPPING_KEY("standing", rival, known, standing_schema), .required = true},
    {NUMBER(rival, designs_made, 0, 100000)},
    {LIST_KEY("designs", rival, designs, design_count, rival_design_schema, NULL)},
};
static const schema rival_schema = SCHEMA("a rival", rival_keys);

static const key news_keys[] = {
    {NUMBER(fray_news, time, 0, MAX_TIME)},
    {RIVAL(fray_news, rival)},
    {.value = TEXT_MEMBER("text", fray_news, text)},
};
static const schema news_schema = SCHEMA("a line of news", news_keys);

static const key battle_keys[] = {
    {NUMBER(fray_run_battle, time, 0, MAX_TIME)},
    {NUMBER(fray_run_battle, system, 0, MOST_SYSTEM)},
    {CHOICE(fray_run_battle, kind, system_kind_choices)},
    {CHOICE(fray_run_battle, side, side_choices)},
    {FLAG(fray_run_battle, won)},
    {NUMBER(fray_run_battle, rounds, 0, FRAY_MAX_ROUNDS)},
    {MONEY(fray_run_battle, fleet_cost)},
    {MONEY(fray_run_battle, cost_lost)},
    {MONEY(fray_run_battle, cost_destroyed)},
    {MONEY(fray_run_battle, salvage)},
    {MONEY(fray_run_battle, reward)},
};
static const schema battle_schema = SCHEMA("a battle", battle_keys);

/* Orders are most of a save, so each leaves out what is zero. A field that an order's type ignores
 * may hold anything. */
#define ORDER_NUMBER(name, path) .value = MEMBER(name, recorded_order, path, INT32_MIN, INT32_MAX)
static const key order_keys[] = {
    {.value = CHOICE_MEMBER("cmd", recorded_order, order.type, order_choices), .required = true},
    {ORDER_NUMBER("x", order.to.x)},
    {ORDER_NUMBER("y", order.to.y)},
    {ORDER_NUMBER("bank", order.bank)},
    {ORDER_NUMBER("target", order.target)},
    {ORDER_NUMBER("leave", order.leave_population)},
    {.value = CHOICE_MEMBER("forfeit", recorded_order, order.forfeit, forfeit_choices)},
    {.value = CHOICE_MEMBER("reason", recorded_order, reason, reason_choices)},
    {.value = MEMBER("dice", recorded_order, rolled_dice, 0, 1)},
};
static const schema order_schema = SCHEMA("an order", order_keys);

static bool read_orders(const reader *in, const key *of, const node *list, void *record)
{
    battle_record *battle = record;
    if (!check_length(in, list, MAX_BATTLE_ORDERS, "a battle", of->value.name))
        return false;
    battle->orders = calloc((size_t)list->count + 1, sizeof *battle->orders);
    if (!battle->orders) {
        error_no_memory(&in->shared->error);
        return false;
    }
    for (const node *item = first_item(list); item; item = next_item(list, item))
        if (!read_mapping(in, item, &order_schema, &battle->orders[battle->order_count++]))
            return false;
    return true;
}

static json_t *write_orders(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)of;
    (void)defaults;
    static const recorded_order zeroes;
    const battle_record *battle = record;
    json_t *list = json_array();
    for (int32_t index = 0; index < battle->order_count; index++)
        list = json_with_item(list,
                              write_mapping(out, &order_schema, &battle->orders[index], &zeroes));
    return unless_empty(list);
}

/* It has the run's parts, and none of its own. */
static bool read_battle_scenario(const reader *in, const key *of, const node *value, void *record)
{
    (void)of;
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    fray_catalogue *parts = scenario ? fray_catalogue_clone(in->shared->catalogue) : NULL;
    ((battle_record *)record)->scenario = scenario;
    if (!parts) {
        error_no_memory(&in->shared->error);
        return false;
    }
    catalogue_attach(parts, NULL);
    fray_catalogue_destroy(scenario->catalogue);
    scenario->catalogue = parts;
    reader within = *in;
    within.root = value;
    fray_model model = FRAY_MODEL_TACTICAL;
    if (!read_model(&within, &model))
        return false;
    return model == FRAY_MODEL_TACTICAL ? read_scenario(&within, scenario)
                                        : reader_fail(in, value, "a run's battles are tactical");
}

static json_t *write_battle_scenario(writer *out, const key *of, const void *record,
                                     const void *defaults)
{
    (void)of;
    (void)defaults;
    return write_scenario_keys(out, ((const battle_record *)record)->scenario, out->new_scenario);
}

static const key record_keys[] = {
    {KEY("scenario", read_battle_scenario), .write = write_battle_scenario, .required = true},
    {KEY("orders", read_orders), .write = write_orders},
};
static const schema record_schema = SCHEMA("the record of a battle", record_keys);

#define SLOT_KEY(name, slot)                                                                       \
    .value = MEMBER(name, fray_run, slots[slot], FRAY_FREE_SLOT, MAX_RUN_DESIGNS - 1),             \
    .required = true

static const key state_keys[] = {
    {NUMBER(fray_run, seed, 0, (double)FRAY_MAX_SEED)},
    {CHOICE(fray_run, difficulty, difficulty_choices)},
    {NUMBER(fray_run, race, 0, MAX_RACES - 1)},
    {CHOICE(fray_run, phase, phase_choices)},
    {NUMBER(fray_run, time, 0, MAX_TIME)},
    {NUMBER(fray_run, at, 0, MOST_SYSTEM)},
    {NUMBER(fray_run, picks_left, 0, 10)},
    {MAPPING_KEY("ledger", fray_run, ledger, ledger_schema), .required = true},
    {LIST_KEY("knows", fray_run, known.listed, known.count, part_schema, &known_part)},
    {SLOT_KEY("slot_1", 0)},
    {SLOT_KEY("slot_2", 1)},
    {SLOT_KEY("slot_3", 2)},
    {SLOT_KEY("slot_4", 3)},
    {SLOT_KEY("slot_5", 4)},
    {SLOT_KEY("slot_6", 5)},
    {LIST_KEY("designs", fray_run, designs, design_count, life_schema, NULL), .required = true},
    {LIST_KEY("systems", fray_run, systems, system_count, system_schema, NULL), .required = true},
    {LIST_KEY("rivals", fray_run, rivals, rival_count, rival_schema, NULL), .required = true},
    {LIST_KEY("news", fray_run, news, news_count, news_schema, NULL)},
    {LIST_KEY("battles", fray_run, battles, battle_count, battle_schema, NULL)},
    {LIST_KEY("records", fray_run, records, battle_count, record_schema, NULL)},
};
static const schema state_schema = SCHEMA("a run", state_keys);

static const key file_keys[] = {
    {KEY("run_format", read_elsewhere)}, {KEY("components", read_elsewhere)},
    {KEY("rules", read_elsewhere)},      {KEY("campaign", read_elsewhere)},
    {KEY("run", read_elsewhere)},
};
static const schema file_schema = SCHEMA("a saved run", file_keys);

static bool check_run_format(const reader *in)
{
    typedef struct header {
        int32_t format;
    } header;
    static const member format = MEMBER("run_format", header, format, 1, INT32_MAX);
    const node *value = node_get(in->root, format.name);
    header read = {0};
    if (!value)
        return reader_fail(in, in->root, "this is not a saved run: it has no run_format");
    return read_member(in, &format, value, &read) &&
           (read.format <= FRAY_RUN_FORMAT ||
            reader_fail(in, value, "this run is of format %d, and Starfray %s reads format %d",
                        read.format, fray_version(), FRAY_RUN_FORMAT)) &&
           check_keys(in, in->root, &file_schema);
}

static int32_t count_items(const node *list)
{
    int32_t count = 0;
    for (const node *item = list ? first_item(list) : NULL; item; item = next_item(list, item))
        count++;
    return count;
}

/* Both lists are read into arrays that share one count. */
static bool check_record_count(const reader *in, const node *state)
{
    const node *records = node_get(state, "records");
    return count_items(records) == count_items(node_get(state, "battles")) ||
           reader_fail(in, records ? records : state,
                       "the battles do not agree with their records");
}

static bool read_run(const reader *in, void *record)
{
    fray_run *run = record;
    const node *rules = node_get(in->root, "rules");
    const node *campaign = node_get(in->root, "campaign");
    const node *state = node_get(in->root, "run");
    if (!campaign || !state)
        return reader_fail(in, in->root, "a saved run needs a campaign and a run");
    run->known.only_listed = true;
    if ((rules && !read_rule_changes(in, rules, &run->campaign->blank->tactical.rules)) ||
        !read_campaign(in, campaign, run->campaign) ||
        !read_mapping(in, state, &state_schema, run) || !check_record_count(in, state))
        return false;
    if (check_run(run, &in->shared->error) == FRAY_OK)
        return true;
    reader_locate_key(in, state);
    return false;
}

static fray_run *load_run(record_file file, fray_error *error)
{
    file.stands_alone = true;
    file.check = check_run_format;
    file.read = read_run;
    fray_run *run = calloc(1, sizeof *run);
    if (!run || !(run->campaign = empty_campaign_create()))
        error_no_memory(error);
    else if (load_record(&file, NULL, run->campaign->blank->catalogue, run, error))
        return run;
    fray_run_destroy(run);
    return NULL;
}

fray_run *fray_run_load(const char *path, fray_error *error)
{
    return load_run((record_file){.path = path}, error);
}

fray_run *fray_run_parse(const char *text, size_t size, const char *path, fray_error *error)
{
    return load_run((record_file){.path = path ? path : "", .text = text, .size = size}, error);
}

static json_t *write_state(writer *out, const fray_run *run)
{
    fray_scenario *defaults = fray_scenario_create(FRAY_MODEL_TACTICAL);
    out->new_scenario = defaults;
    json_t *state = defaults ? write_mapping(out, &state_schema, run, NULL) : NULL;
    out->new_scenario = NULL;
    fray_scenario_destroy(defaults);
    return state;
}

/* The rules and the components are those that the blank scenario would be written with. */
static json_t *write_run(writer *out, const fray_run *run)
{
    json_t *blank = write_scenario(out, run->campaign->blank);
    json_t *file =
        blank ? json_with(json_object(), "run_format", json_integer(FRAY_RUN_FORMAT)) : NULL;
    static const char *const shared[] = {"components", "rules"};
    for (size_t index = 0; index < COUNT_OF(shared); index++)
        if (json_object_get(blank, shared[index]))
            file =
                json_with(file, shared[index], json_incref(json_object_get(blank, shared[index])));
    json_decref(blank);
    file = json_with(file, "campaign", write_campaign(out, run->campaign));
    return json_with(file, "run", write_state(out, run));
}

char *fray_run_text(const fray_run *run, fray_error *error)
{
    writer out = writer_for(catalogue_of(run), false);
    char *text = json_item_lines(write_run(&out, run));
    if (!text && error)
        *error = out.error;
    return text;
}

fray_status fray_run_save(const fray_run *run, const char *path, fray_error *error)
{
    fray_error failure;
    char *text = fray_run_text(run, &failure);
    const fray_status status = text ? fray_text_save(text, path, &failure) : failure.status;
    fray_text_destroy(text);
    if (status != FRAY_OK && error)
        *error = failure;
    return status;
}

uint64_t fray_run_hash(const fray_run *run)
{
    writer out = writer_for(catalogue_of(run), false);
    char *text = json_line(write_state(&out, run), EXACT_DIGITS);
    const uint64_t hash = text ? hash_text(text) : 0;
    free(text);
    return hash;
}
