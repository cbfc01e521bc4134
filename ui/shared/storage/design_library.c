#include "shared/storage/design_library.h"

#include "app/app.h"
#include "kit/os/file_stamp.h"
#include "kit/os/paths.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 200 };

/* A page as it was before a change, or after one that has been undone. */
typedef struct step {
    ui_slots slots;
    int page;
    int selected;
    uint64_t revision;
} step;

struct ui_yard {
    fray_catalogue *catalogue;
    ui_slots *pages;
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
    ui_stamp noticed;
    ui_stamp written;
};

static bool is_free(const fray_design *slot)
{
    return !slot->hull.text[0];
}

static bool adopt_classics(ui_yard *yard, const fray_load_options *options, fray_error *error)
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
    const bool adopted = classics.catalogue && yard_adopt(yard, &classics, "", error);
    fray_catalogue_destroy(classics.catalogue);
    fray_design_file_destroy(stock);
    return adopted;
}

ui_yard *yard_of(ui_app *app, fray_error *error)
{
    if (app->yard)
        return app->yard;
    ui_yard *yard = calloc(1, sizeof *yard);
    if (!yard)
        *error = no_memory_error();
    else if (adopt_classics(yard, &app->settings.loading, error))
        app->yard = yard;
    else
        yard_destroy(yard);
    return app->yard;
}

void yard_destroy(ui_yard *yard)
{
    if (!yard)
        return;
    fray_catalogue_destroy(yard->catalogue);
    free(yard->pages);
    free(yard);
}

const fray_catalogue *yard_catalogue(const ui_yard *yard)
{
    return yard->catalogue;
}

const fray_design *yard_slot(const ui_yard *yard, int slot)
{
    const fray_design *design = &yard->pages[yard->page].at[slot];
    return is_free(design) ? NULL : design;
}

int yard_selected(const ui_yard *yard)
{
    return yard->selected;
}

const fray_design *yard_design(const ui_yard *yard)
{
    return &yard->pages[yard->page].at[yard->selected];
}

void yard_select(ui_yard *yard, int slot)
{
    yard->subject = NULL;
    yard->selected = slot;
    for (int other = 0; !yard_slot(yard, yard->selected) && other < YARD_SLOTS; other++)
        yard->selected = other;
}

int yard_page(const ui_yard *yard)
{
    return yard->page;
}

int yard_page_count(const ui_yard *yard)
{
    return yard->page_count;
}

void yard_turn_to(ui_yard *yard, int page)
{
    yard->page = SDL_clamp(page, 0, yard->page_count - 1);
    yard_select(yard, 0);
}

static bool another_is_named(const ui_yard *yard, const char *name, const fray_design *except)
{
    for (int page = 0; page < yard->page_count; page++) {
        for (int slot = 0; slot < YARD_SLOTS; slot++) {
            const fray_design *design = &yard->pages[page].at[slot];
            if (design != except && !is_free(design) && fray_names_match(design->name, name))
                return true;
        }
    }
    return false;
}

bool yard_has_name(const ui_yard *yard, const char *name, int slot)
{
    return another_is_named(yard, name, &yard->pages[yard->page].at[slot]);
}

const char *yard_repeated_name(const ui_yard *yard)
{
    for (int page = 0; page < yard->page_count; page++) {
        for (int slot = 0; slot < YARD_SLOTS; slot++) {
            const fray_design *design = &yard->pages[page].at[slot];
            if (!is_free(design) && another_is_named(yard, design->name, design))
                return design->name;
        }
    }
    return NULL;
}

ui_slots yard_slots(const ui_yard *yard)
{
    return yard->pages[yard->page];
}

static void remember(ui_yard *yard)
{
    if (yard->steps_done == MOST_STEPS)
        memmove(yard->steps, yard->steps + 1, (size_t)--yard->steps_done * sizeof *yard->steps);
    yard->steps[yard->steps_done++] =
        (step){yard_slots(yard), yard->page, yard->selected, yard->revision};
    yard->step_count = yard->steps_done;
}

bool yard_change(ui_yard *yard, const ui_slots *slots, const char *subject, fray_error *error)
{
    for (const fray_design *design = slots->at; design < slots->at + YARD_SLOTS; design++) {
        fray_ratings ratings;
        if (!is_free(design) &&
            fray_design_rate(yard->catalogue, design, &ratings, error) != FRAY_OK)
            return false;
    }
    if (!subject || !yard->subject || strcmp(subject, yard->subject) != 0)
        remember(yard);
    yard->pages[yard->page] = *slots;
    yard->revision = ++yard->last_revision;
    yard_select(yard, yard->selected);
    yard->subject = subject;
    return true;
}

static void swap_with(ui_yard *yard, step *kept)
{
    const step other = *kept;
    kept->slots = yard->pages[other.page];
    kept->revision = yard->revision;
    if (yard->page == other.page && is_free(&other.slots.at[yard->selected]))
        kept->selected = yard->selected;
    yard->page = other.page;
    yard->pages[other.page] = other.slots;
    yard->revision = other.revision;
    yard_select(yard, other.selected);
}

bool yard_can_undo(const ui_yard *yard)
{
    return yard->steps_done > 0;
}

bool yard_can_redo(const ui_yard *yard)
{
    return yard->steps_done < yard->step_count;
}

void yard_undo(ui_yard *yard)
{
    if (yard_can_undo(yard))
        swap_with(yard, &yard->steps[--yard->steps_done]);
}

void yard_redo(ui_yard *yard)
{
    if (yard_can_redo(yard))
        swap_with(yard, &yard->steps[yard->steps_done++]);
}

uint64_t yard_revision(const ui_yard *yard)
{
    return yard->revision;
}

bool yard_is_unsaved(const ui_yard *yard)
{
    return yard && yard->revision != yard->saved_revision;
}

const char *yard_path(const ui_yard *yard)
{
    return yard->path.text;
}

static void tie_to_file(ui_yard *yard, const char *path)
{
    ui_path copy;
    fray_text_copy(copy.text, sizeof copy.text, path);
    yard->path = copy;
    yard->saved_revision = yard->revision;
    yard->subject = NULL;
    yard_notice_file(yard);
}

bool yard_adopt(ui_yard *yard, const fray_design_file *file, const char *path, fray_error *error)
{
    const size_t page_count = SDL_max(1, (file->design_count + YARD_SLOTS - 1) / YARD_SLOTS);
    ui_slots *pages = calloc(page_count, sizeof *pages);
    fray_catalogue *catalogue = pages ? fray_catalogue_clone(file->catalogue) : NULL;
    if (!catalogue) {
        free(pages);
        *error = no_memory_error();
        return false;
    }
    pages[0].at[0] = fray_design_defaults();
    for (size_t index = 0; index < file->design_count; index++)
        pages[index / YARD_SLOTS].at[index % YARD_SLOTS] = file->designs[index];
    fray_catalogue_destroy(yard->catalogue);
    free(yard->pages);
    yard->catalogue = catalogue;
    yard->pages = pages;
    yard->page_count = (int)page_count;
    yard->revision = ++yard->last_revision;
    yard->steps_done = yard->step_count = 0;
    yard->written = (ui_stamp){{0}};

    const bool reloaded = strcmp(path, yard->path.text) == 0;
    const int selected = reloaded ? yard->selected : 0;
    yard_turn_to(yard, reloaded ? yard->page : 0);
    yard_select(yard, selected);
    tie_to_file(yard, path);
    return true;
}

bool yard_save(ui_yard *yard, const char *path, fray_error *error)
{
    fray_design *designs = calloc((size_t)yard->page_count * YARD_SLOTS, sizeof *designs);
    if (!designs) {
        *error = no_memory_error();
        return false;
    }
    fray_design_file file = {yard->catalogue, designs, 0};
    for (int page = 0; page < yard->page_count; page++)
        for (int slot = 0; slot < YARD_SLOTS; slot++)
            if (!is_free(&yard->pages[page].at[slot]))
                designs[file.design_count++] = yard->pages[page].at[slot];
    const bool saved = fray_design_file_save(&file, path, error) == FRAY_OK;
    free(designs);
    if (saved) {
        tie_to_file(yard, path);
        yard->written = yard->noticed;
    }
    return saved;
}

bool yard_owns_file(const ui_yard *yard)
{
    return stamps_match(stamp_of(yard->path.text), yard->written);
}

bool yard_file_changed(const ui_yard *yard)
{
    return file_changed_since(yard->path.text, yard->noticed);
}

bool yard_reload(ui_yard *yard, const fray_load_options *options, fray_error *error)
{
    yard_notice_file(yard);
    fray_design_file *file = fray_design_file_load(yard->path.text, options, error);
    const bool adopted = file && yard_adopt(yard, file, yard->path.text, error);
    fray_design_file_destroy(file);
    return adopted;
}

void yard_notice_file(ui_yard *yard)
{
    yard->noticed = stamp_of(yard->path.text);
}
