#include "campaign/campaign_format.h"

#include "core/embedded.h"
#include "formats/design_format.h"
#include "formats/load.h"

#include <starfray/pack.h>

#include <string.h>

bool read_sound_design(const reader *in, const key *of, const node *value, void *record)
{
    fray_design *design = key_place(of, record);
    if (!read_design_or_name(in, of, value, record) || !check_design(in, value, design))
        return false;
    (void)fray_design_fill_weapons(in->shared->catalogue, design, NULL);
    memset(design->count_is_max, 0, sizeof design->count_is_max);
    return true;
}

json_t *write_whole_design(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    return write_design(out, key_value(of, record), NULL);
}

const char *system_kind_choices(int32_t value)
{
    return fray_system_kind_name((fray_system_kind)value);
}

CHOICE_NAMES(player_choices, fray_player, fray_player_name)

#define NUMBER(record, name, low, high) .value = MEMBER(#name, record, name, low, high)
#define TEXT(record, name) .value = TEXT_MEMBER(#name, record, name)

static const key stack_keys[] = {
    {DESIGN_KEY("design", design_count, design)},
    {NUMBER(design_count, count, 0, 10000)},
};
static const schema stack_schema = SCHEMA("a starting design", stack_keys);

static const key monster_keys[] = {
    {DESIGN_KEY("design", monster_band, design)},
    {NUMBER(monster_band, worth, 10, MAX_SCALE), .required = true},
};
static const schema monster_schema = SCHEMA("a monster", monster_keys);

static bool read_dealt_kind(const reader *in, const key *of, const node *value, void *record)
{
    if (!read_member(in, &of->value, value, record))
        return false;
    const fray_system_kind kind = ((const listed_kind *)record)->kind;
    return (kind != FRAY_SYSTEM_HOME && kind != FRAY_SYSTEM_CAPITAL &&
            kind != FRAY_SYSTEM_GUARDIAN) ||
           reader_fail(in, value, "a %s has its own place on the map, and cannot be listed",
                       fray_system_kind_name(kind));
}

static const key kind_keys[] = {
    {.value = CHOICE_MEMBER("kind", listed_kind, kind, system_kind_choices),
     .read = read_dealt_kind,
     .required = true},
};
static const schema kind_schema = SCHEMA("a kind of system", kind_keys);

static const key sector_keys[] = {
    {TEXT(sector, name), .required = true},
    {NUMBER(sector, columns, 1, MAX_SECTOR_COLUMNS)},
    {NUMBER(sector, strength, 10, 1000)},
    {NUMBER(sector, colonies, 10, 200)},
    {LIST_KEY("systems", sector, kinds, kind_count, kind_schema, NULL), .required = true},
    {LIST_KEY("monsters", sector, monsters, monster_count, monster_schema, NULL)},
};
static const schema sector_schema = SCHEMA("a sector", sector_keys);
static const sector usual_sector = {.columns = 4, .strength = 100, .colonies = 100};

static const key race_keys[] = {
    {PART_KEY(fray_campaign_race, race, RACE, read_part), .required = true},
    {TEXT(fray_campaign_race, people), .required = true},
    {TEXT(fray_campaign_race, trait)},
    {NUMBER(fray_campaign_race, income, 10, 500)},
    {NUMBER(fray_campaign_race, colony_income, 0, 500)},
    {NUMBER(fray_campaign_race, salvage, 0, 500)},
    {NUMBER(fray_campaign_race, refund, 0, 100)},
    {NUMBER(fray_campaign_race, research, 0, 400)},
    {NUMBER(fray_campaign_race, offers, 1, FRAY_MAX_OFFERS)},
    {NUMBER(fray_campaign_race, peace, 0, 500)},
    {NUMBER(fray_campaign_race, spies, 0, 1)},
    {NUMBER(fray_campaign_race, invades_at_once, 0, 1)},
    {NUMBER(fray_campaign_race, settles_anywhere, 0, 1)},
    {TEXT(fray_campaign_race, leader)},
    {TEXT(fray_campaign_race, greeting)},
    {TEXT(fray_campaign_race, threat)},
    {TEXT(fray_campaign_race, plea)},
};
static const schema race_schema = SCHEMA("a race", race_keys);
static const fray_campaign_race usual_race = {.income = 100,
                                              .colony_income = 100,
                                              .salvage = 100,
                                              .refund = 25,
                                              .research = 200,
                                              .offers = 3,
                                              .peace = 100};

static const key difficulty_keys[] = {
    {NUMBER(difficulty_terms, enemies, 10, 500)},
    {NUMBER(difficulty_terms, guardian, 10, 100)},
    {NUMBER(difficulty_terms, spare_time, 0, MAX_SPARE_TIME)},
    {.value = CHOICE_MEMBER("player", difficulty_terms, player, player_choices)},
};
static const schema difficulty_schema = SCHEMA("a difficulty", difficulty_keys);

static const key economy_keys[] = {
    {NUMBER(economy, money, 0, MAX_SCALE)},
    {NUMBER(economy, scale, 100, MAX_SCALE), .required = true},
    {NUMBER(economy, growth, 0, 100)},
    {NUMBER(economy, home, 1, 200), .required = true},
    {NUMBER(economy, settled, 1, 200), .required = true},
    {NUMBER(economy, captured, 1, 200), .required = true},
    {NUMBER(economy, salvage, 0, 100)},
    {NUMBER(economy, reward, 0, 200)},
};
static const schema economy_schema = SCHEMA("an economy", economy_keys);

static const key star_keys[] = {{.value = TEXT_MEMBER("name", star_name, text), .required = true}};
static const schema star_schema = SCHEMA("a star", star_keys);

#define DIFFICULTY_KEY(name, level)                                                                \
    MAPPING_KEY(name, fray_campaign, difficulties[level], difficulty_schema)

static const key campaign_keys[] = {
    {KEY("format", read_elsewhere)},
    {TEXT(fray_campaign, name), .required = true},
    {TEXT(fray_campaign, description)},
    {KEY("components", read_elsewhere)},
    {KEY("designs", read_elsewhere)},
    {NUMBER(fray_campaign, rounds, 10, 100)},
    {NUMBER(fray_campaign, first_retreat, 1, 10)},
    {NUMBER(fray_campaign, delayed_retreat, 0, 1)},
    {NUMBER(fray_campaign, first_level, 1, MAX_AGE_LEVEL)},
    {NUMBER(fray_campaign, last_level, 1, MAX_AGE_LEVEL)},
    {MAPPING_KEY("economy", fray_campaign, economy, economy_schema), .required = true},
    {DIFFICULTY_KEY("easy", FRAY_DIFFICULTY_EASY)},
    {DIFFICULTY_KEY("normal", FRAY_DIFFICULTY_NORMAL)},
    {DIFFICULTY_KEY("hard", FRAY_DIFFICULTY_HARD)},
    {LIST_KEY("fleet", fray_campaign, fleet, fleet_count, stack_schema, NULL), .required = true},
    {DESIGN_KEY("freighter", fray_campaign, freighter)},
    {DESIGN_KEY("guardian", fray_campaign, guardian)},
    {TEXT(fray_campaign, guardians_star), .required = true},
    {LIST_KEY("sectors", fray_campaign, sectors, sector_count, sector_schema, &usual_sector),
     .required = true},
    {LIST_KEY("races", fray_campaign, races, race_count, race_schema, &usual_race),
     .required = true},
    {LIST_KEY("stars", fray_campaign, stars, star_count, star_schema, NULL), .required = true},
    {KEY("templates", read_elsewhere)},
};
static const schema campaign_schema = SCHEMA("a campaign", campaign_keys);

static fray_status check_sectors(const fray_campaign *campaign, fray_error *error)
{
    for (int32_t index = 0; index < campaign->sector_count; index++) {
        const sector *checked = &campaign->sectors[index];
        for (int32_t dealt = 0; dealt < checked->kind_count; dealt++) {
            if (checked->kinds[dealt].kind != FRAY_SYSTEM_MONSTER || checked->monster_count > 0)
                continue;
            error_set(error, FRAY_INVALID, "systems", "this sector lists no monsters to meet");
            error_within(error, "sectors[%d]", index);
            return FRAY_INVALID;
        }
    }
    return FRAY_OK;
}

/* A battle tells its stacks apart by name, and the freighters may join the player's. */
static fray_status check_names(const fray_campaign *campaign, fray_error *error)
{
    for (int32_t index = 0; index < campaign->fleet_count; index++) {
        const char *name = campaign->fleet[index].design.name;
        bool taken = fray_names_match(name, campaign->freighter.name);
        for (int32_t earlier = 0; earlier < index; earlier++)
            taken |= fray_names_match(name, campaign->fleet[earlier].design.name);
        if (taken)
            return error_invalid(error, "fleet", "two designs are named \"%s\"", name);
    }
    for (int32_t index = 0; index < campaign->race_count; index++)
        for (int32_t earlier = 0; earlier < index; earlier++)
            if (strcmp(campaign->races[index].race.text, campaign->races[earlier].race.text) == 0)
                return error_invalid(error, "races", "%s is listed twice",
                                     campaign->races[index].race.text);
    return FRAY_OK;
}

static fray_status check_campaign(const fray_campaign *campaign, fray_error *error)
{
    if (campaign->race_count <= campaign->sector_count)
        return error_invalid(error, "races",
                             "the player and a rival for each sector need %d races, not %d",
                             campaign->sector_count + 1, campaign->race_count);
    if (campaign->last_level < campaign->first_level)
        return error_invalid(error, "last_level", "last_level must not be below first_level");
    for (fray_difficulty level = 0; level < FRAY_DIFFICULTY_COUNT; level++)
        if (campaign->difficulties[level].player == FRAY_PLAYER_HUMAN)
            return error_invalid(error, fray_difficulty_name(level),
                                 "the enemy's player must be a computer");
    return check_sectors(campaign, error) == FRAY_OK ? check_names(campaign, error) : FRAY_INVALID;
}

bool read_campaign(const reader *in, const node *mapping, fray_campaign *campaign)
{
    if (!read_mapping(in, mapping, &campaign_schema, campaign))
        return false;
    if (check_campaign(campaign, &in->shared->error) == FRAY_OK)
        return true;
    reader_locate_key(in, mapping);
    return false;
}

json_t *write_campaign(writer *out, const fray_campaign *campaign)
{
    return write_mapping(out, &campaign_schema, campaign, NULL);
}

static bool check_campaign_keys(const reader *in)
{
    return node_get(in->root, "sectors")
               ? check_keys(in, in->root, &campaign_schema)
               : reader_fail(in, in->root, "this is not a campaign: it has no sectors");
}

static bool read_campaign_file(const reader *in, void *record)
{
    fray_campaign *campaign = record;
    campaign->blank->tactical.rules = fray_catalogue_rules(in->shared->catalogue);
    return read_campaign(in, in->root, campaign);
}

static fray_campaign *load_campaign(record_file file, const fray_load_options *options,
                                    fray_error *error)
{
    file.check = check_campaign_keys;
    file.read = read_campaign_file;
    fray_campaign *campaign = empty_campaign_create();
    if (!campaign)
        error_no_memory(error);
    else if (load_record(&file, options, campaign->blank->catalogue, campaign, error))
        return campaign;
    fray_campaign_destroy(campaign);
    return NULL;
}

fray_campaign *fray_campaign_parse(const char *text, size_t size, const char *path,
                                   const fray_load_options *options, fray_error *error)
{
    return load_campaign((record_file){.path = path ? path : "", .text = text, .size = size},
                         options, error);
}

const char *fray_stock_campaign_text(void)
{
    return (const char *)embedded_campaigns->bytes;
}

/* Leaves `path` as it is if the pack has no campaign. */
static bool find_campaign_of_pack(const char *pack_path, char path[FRAY_PATH_SIZE],
                                  fray_error *error)
{
    fray_pack *pack = fray_pack_load(pack_path, NULL, error);
    const bool loaded = pack != NULL;
    if (pack && pack->campaign[0])
        fray_text_copy(path, FRAY_PATH_SIZE, pack->campaign);
    fray_pack_destroy(pack);
    return loaded;
}

static fray_campaign *load_campaign_of_pack(const char *pack_path, const fray_load_options *options,
                                            fray_error *error)
{
    char path[FRAY_PATH_SIZE] = "";
    if (!find_campaign_of_pack(pack_path, path, error))
        return NULL;
    if (path[0])
        return load_campaign((record_file){.path = path}, options, error);
    error_set(error, FRAY_INVALID, "", "this pack lists no campaigns");
    if (error)
        fray_text_copy(error->file, sizeof error->file, pack_path);
    return NULL;
}

fray_campaign *fray_campaign_load(const char *source, const fray_load_options *options,
                                  fray_error *error)
{
    if (source)
        return fray_is_pack(source) ? load_campaign_of_pack(source, options, error)
                                    : load_campaign((record_file){.path = source}, options, error);
    char path[FRAY_PATH_SIZE] = "";
    for (size_t index = 0; options && index < options->mod_count; index++)
        if (fray_is_pack(options->mods[index]) &&
            !find_campaign_of_pack(options->mods[index], path, error))
            return NULL;
    return path[0] ? load_campaign((record_file){.path = path}, options, error)
                   : fray_campaign_parse(fray_stock_campaign_text(), embedded_campaigns->size,
                                         embedded_campaigns->name, options, error);
}
