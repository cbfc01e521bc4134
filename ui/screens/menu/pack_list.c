#include "screens/menu/pack_list.h"

#include "kit/os/folder_listing.h"

#include <string.h>

/* The file is named from the pack's own folder on, to leave room for the cause. */
static ui_string describe_fault(fray_error fault, const char *folder)
{
    const size_t outside = (size_t)(path_name(folder) - folder);
    if (strncmp(fault.file, folder, strlen(folder)) == 0)
        fray_text_copy(fault.file, sizeof fault.file, fault.file + outside);
    ui_string described;
    fray_error_describe(&fault, described.text, sizeof described.text);
    return described;
}

static void add_pack(ui_pack_list *list, const ui_app *app, const char *path)
{
    const ui_path folder = path_absolute(path);
    if (pack_list_find(list, folder.text) >= 0)
        return;
    fray_warnings warnings = {0};
    fray_load_options loading = loading_without_pack(app);
    loading.warnings = &warnings;
    fray_error error;
    fray_pack *pack = fray_pack_load(folder.text, &loading, &error);
    ui_listed_pack *listed = &list->items[list->count++];
    *listed = (ui_listed_pack){.folder = folder, .broken = !pack};
    fray_text_copy(listed->name, sizeof listed->name, pack ? pack->name : path_name(path));
    if (pack) {
        fray_text_copy(listed->description, sizeof listed->description, pack->description);
        listed->scenario_count = pack->scenario_count;
    }
    if (!pack || warnings.count > 0)
        listed->fault = describe_fault(pack ? warnings.items[0] : error, folder.text);
    fray_warnings_release(&warnings);
    fray_pack_destroy(pack);
}

static void add_installed_packs(ui_pack_list *list, const ui_app *app)
{
    const ui_path packs = path_join(app->settings.data_folder, "packs");
    ui_folder_listing found;
    if (!folder_list(packs.text, &found, &(fray_error){0}))
        return;
    for (int index = 0; index < found.count && found.items[index].is_folder; index++) {
        if (list->count < MOST_PACKS)
            add_pack(list, app, path_join(packs.text, found.items[index].name).text);
        else
            list->left_out++;
    }
    folder_listing_release(&found);
}

void pack_list_read(ui_pack_list *list, const ui_app *app)
{
    list->count = list->left_out = 0;
    if (app->settings.data_folder)
        add_installed_packs(list, app);
    if (app->pack.last_opened.text[0])
        add_pack(list, app, app->pack.last_opened.text);
}

int pack_list_find(const ui_pack_list *list, const char *folder)
{
    for (int index = 0; index < list->count; index++)
        if (strcmp(list->items[index].folder.text, folder) == 0)
            return index;
    return -1;
}
