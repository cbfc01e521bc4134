#include "shared/storage/design_library.h"

#include "app/app.h"
#include "kit/os/file_stamp.h"
#include "kit/os/paths.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 200 };

/* A page as it was before a change, or after one that has been undone. */
typedef struct step {
    ui_design_page slots;
    int page;
    int selected;
    uint64_t revision;
} step;

struct ui_design_library {
    fray_catalogue *catalogue;
    ui_design_page *pages;
    int page_count;
    int page;
    int selected;

    uint64_t revision;
    uint64_t last_revision;
    uint64_t saved_revision;
    const char *subject; /* of the last change, while more may join it */
    int steps_done;
    int step_count;
    step steps[MOST_STEPS];

    ui_path path;
    ui_file_stamp noticed;
    ui_file_stamp written;
};

static bool is_free(const fray_design *slot)
{
    return !slot->hull.text[0];
}

static bool adopt_classics(ui_design_library *library, const fray_load_options *options,
                           fray_error *error)
{
    static const char *const names[] = {"Scout", "Fighter", "Bomber", "Destroyer", "Colony Ship"};
    fray_design_file *stock = fray_stock_designs(options, error);
    fray_design designs[SDL_arraysize(names)];
    fray_design_file classics = {stock ? fray_catalogue_load(options, error) : NULL, designs, 0};
    for (size_t name = 0; classics.catalogue && name < SDL_arraysize(names); name++) {
        size_t index = 0;
        while (index < stock->design_count && strcmp(stock->designs[index].name, names[name]) != 0)
            index++;
        if (index < stock->design_count)
            designs[classics.design_count++] = stock->designs[index];
    }
    const bool adopted = classics.catalogue && library_adopt(library, &classics, "", error);
    fray_catalogue_destroy(classics.catalogue);
    fray_design_file_destroy(stock);
    return adopted;
}

ui_design_library *library_of(ui_app *app, fray_error *error)
{
    if (app->library)
        return app->library;
    ui_design_library *library = calloc(1, sizeof *library);
    if (!library)
        *error = no_memory_error();
    else if (adopt_classics(library, &app->settings.loading, error))
        app->library = library;
    else
        library_destroy(library);
    return app->library;
}

void library_destroy(ui_design_library *library)
{
    if (!library)
        return;
    fray_catalogue_destroy(library->catalogue);
    free(library->pages);
    free(library);
}

const fray_catalogue *library_catalogue(const ui_design_library *library)
{
    return library->catalogue;
}

const fray_design *library_slot(const ui_design_library *library, int slot)
{
    const fray_design *design = &library->pages[library->page].at[slot];
    return is_free(design) ? NULL : design;
}

int library_selected_slot(const ui_design_library *library)
{
    return library->selected;
}

const fray_design *library_selected_design(const ui_design_library *library)
{
    return &library->pages[library->page].at[library->selected];
}

void library_select(ui_design_library *library, int slot)
{
    library->subject = NULL;
    library->selected = slot;
    for (int other = 0; !library_slot(library, library->selected) && other < LIBRARY_SLOTS; other++)
        library->selected = other;
}

int library_page(const ui_design_library *library)
{
    return library->page;
}

int library_page_count(const ui_design_library *library)
{
    return library->page_count;
}

void library_turn_to(ui_design_library *library, int page)
{
    library->page = SDL_clamp(page, 0, library->page_count - 1);
    library_select(library, 0);
}

static bool another_is_named(const ui_design_library *library, const char *name,
                             const fray_design *except)
{
    for (int page = 0; page < library->page_count; page++) {
        for (int slot = 0; slot < LIBRARY_SLOTS; slot++) {
            const fray_design *design = &library->pages[page].at[slot];
            if (design != except && !is_free(design) && fray_names_match(design->name, name))
                return true;
        }
    }
    return false;
}

bool library_has_name(const ui_design_library *library, const char *name, int slot)
{
    return another_is_named(library, name, &library->pages[library->page].at[slot]);
}

const char *library_repeated_name(const ui_design_library *library)
{
    for (int page = 0; page < library->page_count; page++) {
        for (int slot = 0; slot < LIBRARY_SLOTS; slot++) {
            const fray_design *design = &library->pages[page].at[slot];
            if (!is_free(design) && another_is_named(library, design->name, design))
                return design->name;
        }
    }
    return NULL;
}

ui_design_page library_copy_page(const ui_design_library *library)
{
    return library->pages[library->page];
}

static void remember(ui_design_library *library)
{
    if (library->steps_done == MOST_STEPS)
        memmove(library->steps, library->steps + 1,
                (size_t)--library->steps_done * sizeof *library->steps);
    library->steps[library->steps_done++] =
        (step){library_copy_page(library), library->page, library->selected, library->revision};
    library->step_count = library->steps_done;
}

bool library_change(ui_design_library *library, const ui_design_page *slots, const char *subject,
                    fray_error *error)
{
    for (const fray_design *design = slots->at; design < slots->at + LIBRARY_SLOTS; design++) {
        fray_ratings ratings;
        if (!is_free(design) &&
            fray_design_rate(library->catalogue, design, &ratings, error) != FRAY_OK)
            return false;
    }
    if (!subject || !library->subject || strcmp(subject, library->subject) != 0)
        remember(library);
    library->pages[library->page] = *slots;
    library->revision = ++library->last_revision;
    library_select(library, library->selected);
    library->subject = subject;
    return true;
}

static void swap_with(ui_design_library *library, step *kept)
{
    const step other = *kept;
    kept->slots = library->pages[other.page];
    kept->revision = library->revision;
    if (library->page == other.page && is_free(&other.slots.at[library->selected]))
        kept->selected = library->selected;
    library->page = other.page;
    library->pages[other.page] = other.slots;
    library->revision = other.revision;
    library_select(library, other.selected);
}

bool library_can_undo(const ui_design_library *library)
{
    return library->steps_done > 0;
}

bool library_can_redo(const ui_design_library *library)
{
    return library->steps_done < library->step_count;
}

void library_undo(ui_design_library *library)
{
    if (library_can_undo(library))
        swap_with(library, &library->steps[--library->steps_done]);
}

void library_redo(ui_design_library *library)
{
    if (library_can_redo(library))
        swap_with(library, &library->steps[library->steps_done++]);
}

uint64_t library_revision(const ui_design_library *library)
{
    return library->revision;
}

bool library_is_unsaved(const ui_design_library *library)
{
    return library && library->revision != library->saved_revision;
}

const char *library_path(const ui_design_library *library)
{
    return library->path.text;
}

static void tie_to_file(ui_design_library *library, const char *path)
{
    ui_path copy;
    fray_text_copy(copy.text, sizeof copy.text, path);
    library->path = copy;
    library->saved_revision = library->revision;
    library->subject = NULL;
    library_notice_file(library);
}

bool library_adopt(ui_design_library *library, const fray_design_file *file, const char *path,
                   fray_error *error)
{
    const size_t page_count = SDL_max(1, (file->design_count + LIBRARY_SLOTS - 1) / LIBRARY_SLOTS);
    ui_design_page *pages = calloc(page_count, sizeof *pages);
    fray_catalogue *catalogue = pages ? fray_catalogue_clone(file->catalogue) : NULL;
    if (!catalogue) {
        free(pages);
        *error = no_memory_error();
        return false;
    }
    pages[0].at[0] = fray_design_defaults();
    for (size_t index = 0; index < file->design_count; index++)
        pages[index / LIBRARY_SLOTS].at[index % LIBRARY_SLOTS] = file->designs[index];
    fray_catalogue_destroy(library->catalogue);
    free(library->pages);
    library->catalogue = catalogue;
    library->pages = pages;
    library->page_count = (int)page_count;
    library->revision = ++library->last_revision;
    library->steps_done = library->step_count = 0;
    library->written = (ui_file_stamp){{0}};

    const bool reloaded = strcmp(path, library->path.text) == 0;
    const int selected = reloaded ? library->selected : 0;
    library_turn_to(library, reloaded ? library->page : 0);
    library_select(library, selected);
    tie_to_file(library, path);
    return true;
}

bool library_save(ui_design_library *library, const char *path, fray_error *error)
{
    fray_design *designs = calloc((size_t)library->page_count * LIBRARY_SLOTS, sizeof *designs);
    if (!designs) {
        *error = no_memory_error();
        return false;
    }
    fray_design_file file = {library->catalogue, designs, 0};
    for (int page = 0; page < library->page_count; page++)
        for (int slot = 0; slot < LIBRARY_SLOTS; slot++)
            if (!is_free(&library->pages[page].at[slot]))
                designs[file.design_count++] = library->pages[page].at[slot];
    const bool saved = fray_design_file_save(&file, path, error) == FRAY_OK;
    free(designs);
    if (saved) {
        tie_to_file(library, path);
        library->written = library->noticed;
    }
    return saved;
}

bool library_owns_file(const ui_design_library *library)
{
    return file_stamps_match(file_stamp_of(library->path.text), library->written);
}

bool library_file_changed(const ui_design_library *library)
{
    return file_changed_since(library->path.text, library->noticed);
}

bool library_reload(ui_design_library *library, const fray_load_options *options, fray_error *error)
{
    library_notice_file(library);
    fray_design_file *file = fray_design_file_load(library->path.text, options, error);
    const bool adopted = file && library_adopt(library, file, library->path.text, error);
    fray_design_file_destroy(file);
    return adopted;
}

void library_notice_file(ui_design_library *library)
{
    library->noticed = file_stamp_of(library->path.text);
}
