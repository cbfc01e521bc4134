#include "shared/active_pack.h"

#include "shared/app_state.h"

#include <assert.h>
#include <string.h>

fray_load_options loading_without_pack(const ui_app *app)
{
    fray_load_options loading = app->settings.loading;
    loading.mod_count -= app->pack.folder.text[0] != '\0';
    return loading;
}

void active_pack_set(ui_app *app, const char *folder)
{
    ui_active_pack *pack = &app->pack;
    fray_load_options loading = loading_without_pack(app);
    assert(loading.mod_count < SDL_arraysize(pack->mods));
    for (size_t index = 0; index < loading.mod_count; index++)
        pack->mods[index] = loading.mods[index];
    loading.mods = pack->mods;
    fray_text_copy(pack->folder.text, sizeof pack->folder.text, folder);
    if (folder[0])
        pack->mods[loading.mod_count++] = pack->folder.text;
    app->settings.loading = loading;
}

void active_pack_refresh_library(ui_app *app)
{
    const ui_document *document = app->library ? &app->library->document : NULL;
    if (!document || strcmp(app->pack.of_library.text, app->pack.folder.text) == 0)
        return;
    const bool is_kept = app->settings.data_folder && document->recovery_error.status == FRAY_OK;
    if (!document_is_saved(document) && !is_kept)
        return;
    library_destroy(app->library);
    app->library = NULL;
}
