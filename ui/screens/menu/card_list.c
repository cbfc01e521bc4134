#include "screens/menu/card_list.h"

#include "kit/os/folder_listing.h"
#include "shared/challenges.h"
#include "shared/starting_scenarios.h"
#include "shared/storage/challenge_store.h"

#include <stdlib.h>
#include <string.h>

static fray_scenario *take_from_pack(fray_pack *pack, int index, ui_battle_origin *origin)
{
    /* The name starts at the pack's own folder, so that its medals survive a move. */
    const char *path = pack->scenarios[index].path;
    const size_t length = strlen(pack->folder);
    const char *within =
        strncmp(path, pack->folder, length) == 0 ? path + length + 1 : path_name(path);
    fray_text_printable(origin->of_pack, sizeof origin->of_pack,
                        string_format("%s/%s", path_name(pack->folder), within).text);
    fray_scenario *scenario = pack->scenarios[index].scenario;
    pack->scenarios[index].scenario = NULL;
    return scenario;
}

static fray_scenario *load_stock(const ui_app *app, int index, ui_battle_origin *origin,
                                 fray_error *error)
{
    const fray_load_options loading = loading_without_pack(app);
    origin->stock = fray_id_of(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index));
    return stock_scenario(origin->stock.text, &loading, error);
}

bool card_list_read_scenarios(ui_card_list *list, const ui_app *app, fray_pack *pack,
                              fray_error *error)
{
    int count = pack ? (int)pack->scenario_count : 0;
    while (!pack && fray_stock_scenario_id(FRAY_MODEL_TACTICAL, count))
        count++;
    *error = no_memory_error();
    list->items = calloc((size_t)count + 1, sizeof *list->items);
    if (!list->items)
        return false;
    while (list->count < count) {
        const int index = list->count++;
        ui_listed_battle *battle = &list->items[index];
        if (!card_take(&battle->card,
                       pack ? take_from_pack(pack, index, &battle->origin)
                            : load_stock(app, index, &battle->origin, error),
                       error))
            return false;
    }
    return true;
}

static void add_own(ui_card_list *list, const ui_app *app, const ui_path *path, bool challenges)
{
    fray_error error;
    fray_scenario *scenario = fray_scenario_load(path->text, &app->settings.loading, &error);
    if ((scenario && fray_scenario_is_challenge(scenario)) != challenges ||
        (scenario && scenario->model != FRAY_MODEL_TACTICAL)) {
        fray_scenario_destroy(scenario);
        return;
    }
    ui_listed_battle *battle = &list->items[list->count++];
    battle->path = *path;
    if (challenges)
        battle->origin.challenge = challenge_key(scenario);
    if (scenario && !scenario->name[0])
        fray_text_copy(scenario->name, sizeof scenario->name, path_name(path->text));
    if (card_take(&battle->card, scenario, &error))
        return;
    card_release(&battle->card);
    if (strcmp(error.file, path->text) == 0)
        fray_text_copy(error.file, sizeof error.file, path_name(path->text));
    fray_error_describe(&error, battle->fault.text, sizeof battle->fault.text);
}

static int newest_first(const void *first, const void *second)
{
    const ui_folder_entry *one = first;
    const ui_folder_entry *other = second;
    if (one->written != other->written)
        return one->written > other->written ? -1 : 1;
    return strcmp(one->name, other->name);
}

static bool make_room(ui_card_list *list, int more)
{
    ui_listed_battle *items = calloc((size_t)(list->count + more) + 1, sizeof *items);
    if (!items)
        return false;
    if (list->items)
        memcpy(items, list->items, (size_t)list->count * sizeof *items);
    free(list->items);
    list->items = items;
    return true;
}

/* Adds the data folder's challenges, or else its other battles. */
static void add_data_folder(ui_card_list *list, const ui_app *app, bool challenges)
{
    const char *folder = app->settings.data_folder;
    ui_folder_listing found;
    if (!folder || !folder_list(folder, &found, &(fray_error){0}))
        return;
    const int most = list->count + MOST_OWN_BATTLES;
    const bool has_room =
        found.count > 0 && make_room(list, SDL_min(found.count, MOST_OWN_BATTLES));
    if (has_room)
        qsort(found.items, (size_t)found.count, sizeof *found.items, newest_first);
    for (int index = 0; has_room && index < found.count; index++) {
        const ui_path path = path_join(folder, found.items[index].name);
        if (found.items[index].is_folder || fray_file_kind_of(path.text) != FRAY_FILE_SCENARIO)
            continue;
        if (list->count < most)
            add_own(list, app, &path, challenges);
        else
            list->left_out++;
    }
    folder_listing_release(&found);
}

void card_list_read_own(ui_card_list *list, const ui_app *app)
{
    card_list_release(list);
    add_data_folder(list, app, false);
}

void card_list_read_challenges(ui_card_list *list, const ui_app *app)
{
    card_list_release(list);
    int count = 0;
    while (fray_stock_challenge_id(count))
        count++;
    if (!make_room(list, count))
        return;
    for (; list->count < count; list->count++) {
        ui_listed_battle *battle = &list->items[list->count];
        fray_error error = no_memory_error();
        battle->origin.challenge = fray_id_of(fray_stock_challenge_id(list->count));
        if (!card_take(&battle->card, stock_challenge(list->count, &error), &error)) {
            card_release(&battle->card);
            battle->fault = error_sentence(&error);
        }
    }
    add_data_folder(list, app, true);
    for (ui_listed_battle *battle = list->items; battle < list->items + list->count; battle++)
        battle->best =
            challenge_store_best(app->settings.data_folder, battle->origin.challenge.text);
}

void card_list_release(ui_card_list *list)
{
    for (int index = 0; index < list->count; index++)
        card_release(&list->items[index].card);
    free(list->items);
    *list = (ui_card_list){0};
}
