#include "shared/storage/design_pages.h"
#include "kit/text/format.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

/* A reference-counted page, which never changes once it is in use. */
typedef struct ui_shared_page {
    int references;
    bool edited; /* since the file was read, which showed that its names were distinct */
    ui_design_page page;
} ui_shared_page;

static void release_page(ui_shared_page *shared)
{
    if (shared && --shared->references == 0)
        free(shared);
}

const ui_design_page *design_pages_get(const ui_design_pages *pages, int index)
{
    return &pages->pages[index]->page;
}

bool design_pages_put(ui_design_pages *pages, int index, const ui_design_page *page)
{
    ui_shared_page *shared = malloc(sizeof *shared);
    if (!shared)
        return false;
    *shared = (ui_shared_page){1, pages->pages[index] != NULL, *page};
    release_page(pages->pages[index]);
    pages->pages[index] = shared;
    return true;
}

static ui_design_pages *allocate(int count)
{
    ui_design_pages *pages = calloc(1, sizeof *pages + (size_t)count * sizeof(ui_shared_page *));
    if (pages)
        pages->count = count;
    return pages;
}

static void destroy(void *content)
{
    ui_design_pages *pages = content;
    for (int index = 0; index < pages->count; index++)
        release_page(pages->pages[index]);
    fray_catalogue_destroy(pages->catalogue);
    free(pages);
}

fray_catalogue *catalogue_for_new_file(const fray_load_options *options, fray_error *error)
{
    static const char empty[] = "designs: []";
    fray_design_file *file = fray_design_file_parse(empty, sizeof empty - 1, "", options, error);
    if (!file)
        return NULL;
    fray_catalogue *catalogue = file->catalogue;
    file->catalogue = NULL;
    fray_design_file_destroy(file);
    return catalogue;
}

ui_design_pages *design_pages_create(const fray_design_file *file)
{
    const int designs = (int)file->design_count;
    ui_design_pages *pages = allocate(SDL_max(1, (designs + LIBRARY_SLOTS - 1) / LIBRARY_SLOTS));
    if (!pages)
        return NULL;
    pages->catalogue = fray_catalogue_clone(file->catalogue);
    bool filled = pages->catalogue != NULL;
    for (int index = 0; filled && index < pages->count; index++) {
        ui_design_page page = {.at[0] = fray_design_defaults()};
        for (int slot = 0; slot < LIBRARY_SLOTS && index * LIBRARY_SLOTS + slot < designs; slot++)
            page.at[slot] = file->designs[index * LIBRARY_SLOTS + slot];
        filled = design_pages_put(pages, index, &page);
    }
    if (filled)
        return pages;
    destroy(pages);
    return NULL;
}

static bool restore(void *content, const void *copy)
{
    ui_design_pages *pages = content;
    const ui_design_pages *version = copy;
    pages->last_edit = version->last_edit;
    for (int index = 0; index < pages->count; index++) {
        version->pages[index]->references++;
        release_page(pages->pages[index]);
        pages->pages[index] = version->pages[index];
    }
    return true;
}

static void *copy_pages(const void *content)
{
    ui_design_pages *copy = allocate(((const ui_design_pages *)content)->count);
    if (copy)
        restore(copy, content);
    return copy;
}

static bool fits(const void *content, const fray_file *file)
{
    (void)content;
    return file->designs != NULL;
}

static void *take(fray_file *file)
{
    return design_pages_create(file->designs);
}

bool design_pages_have_name(const ui_design_pages *pages, const char *name,
                            const fray_design *except)
{
    for (int index = 0; index < pages->count; index++) {
        const fray_design *designs = design_pages_get(pages, index)->at;
        for (const fray_design *design = designs; design < designs + LIBRARY_SLOTS; design++)
            if (design != except && !slot_is_free(design) && fray_names_match(design->name, name))
                return true;
    }
    return false;
}

static bool repeats_a_name(const ui_design_pages *pages, int index, const fray_design *design)
{
    return pages->pages[index]->edited && !slot_is_free(design) &&
           design_pages_have_name(pages, design->name, design);
}

const char *design_pages_repeated_name(const ui_design_pages *pages)
{
    for (int index = 0; index < pages->count; index++)
        for (int slot = 0; slot < LIBRARY_SLOTS; slot++)
            if (repeats_a_name(pages, index, &design_pages_get(pages, index)->at[slot]))
                return design_pages_get(pages, index)->at[slot].name;
    return NULL;
}

static void number_name(fray_design *design, size_t number)
{
    char stem[FRAY_NAME_SIZE - sizeof " (100000)"];
    fray_text_copy(stem, sizeof stem, design->name);
    fray_text_copy(design->name, sizeof design->name, string_format("%s (%zu)", stem, number).text);
}

/* Two designs may share a name for a while, but no file can hold that. Save refuses it first, so
 * only a recovery copy gets them numbered. */
static fray_status save(const void *content, const char *path, fray_error *error)
{
    const ui_design_pages *pages = content;
    fray_design *designs = calloc((size_t)pages->count * LIBRARY_SLOTS, sizeof *designs);
    if (!designs) {
        *error = no_memory_error();
        return FRAY_NO_MEMORY;
    }
    fray_design_file file = {pages->catalogue, designs, 0};
    for (int index = 0; index < pages->count; index++) {
        for (int slot = 0; slot < LIBRARY_SLOTS; slot++) {
            const fray_design *design = &design_pages_get(pages, index)->at[slot];
            if (slot_is_free(design))
                continue;
            designs[file.design_count++] = *design;
            if (repeats_a_name(pages, index, design))
                number_name(&designs[file.design_count - 1], file.design_count);
        }
    }
    const fray_status status = fray_design_file_save(&file, path, error);
    free(designs);
    return status;
}

const ui_document_type design_pages_type = {.file_kind = FRAY_FILE_DESIGNS,
                                            .copy = copy_pages,
                                            .restore = restore,
                                            .destroy = destroy,
                                            .fits = fits,
                                            .take = take,
                                            .save = save};
