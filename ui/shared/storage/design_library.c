#include "shared/storage/design_library.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

static ui_design_pages *pages_of(const ui_design_library *library)
{
    return library->document.content;
}

static const fray_design *design_at(const ui_design_library *library, int page, int slot)
{
    return &design_pages_get(pages_of(library), page)->at[slot];
}

static void select_filled_slot(ui_design_library *library, int slot)
{
    library->selected = slot;
    for (int other = 0; !library_slot(library, library->selected) && other < LIBRARY_SLOTS; other++)
        library->selected = other;
}

/* Undo and redo show the place of the edit, and a reload stays where the player was. */
static void follow_change(void *listener, ui_document_change change)
{
    ui_design_library *library = listener;
    const ui_document *document = &library->document;
    const ui_design_pages *edited = change == CHANGE_UNDO
                                        ? document->versions[document->current + 1].content
                                        : document->content;
    int slot = library->selected;
    if (change != CHANGE_RELOAD) {
        library->page = edited->last_edit.page;
        slot = change == CHANGE_UNDO ? edited->last_edit.slot_before : edited->last_edit.slot_after;
    }
    library->page = SDL_min(library->page, library_page_count(library) - 1);
    select_filled_slot(library, slot);
}

static ui_design_pages *classic_designs(const fray_load_options *options, fray_error *error)
{
    static const char *const names[] = {"Scout", "Fighter", "Bomber", "Destroyer", "Colony Ship"};
    fray_design_file *stock = fray_stock_designs(options, error);
    fray_design designs[SDL_arraysize(names)];
    fray_design_file classics = {stock ? catalogue_for_new_file(options, error) : NULL, designs, 0};
    for (size_t name = 0; classics.catalogue && name < SDL_arraysize(names); name++) {
        size_t index = 0;
        while (index < stock->design_count && strcmp(stock->designs[index].name, names[name]) != 0)
            index++;
        if (index < stock->design_count)
            designs[classics.design_count++] = stock->designs[index];
    }
    ui_design_pages *pages = classics.catalogue ? design_pages_create(&classics) : NULL;
    fray_catalogue_destroy(classics.catalogue);
    fray_design_file_destroy(stock);
    return pages;
}

/* Takes the pages, which may be NULL. */
static ui_design_library *library_of(ui_design_pages *pages)
{
    ui_design_library *library = pages ? calloc(1, sizeof *library) : NULL;
    if (!library) {
        if (pages)
            design_pages_type.destroy(pages);
        return NULL;
    }
    library->document =
        (ui_document){&design_pages_type, MOST_VERSIONS, follow_change, .listener = library};
    if (document_replace(&library->document, pages, ""))
        return library;
    free(library);
    return NULL;
}

ui_design_library *library_create(const fray_load_options *options, fray_error *error)
{
    *error = no_memory_error();
    return library_of(classic_designs(options, error));
}

ui_design_library *library_create_from(const fray_design_file *file)
{
    return library_of(design_pages_create(file));
}

void library_destroy(ui_design_library *library)
{
    if (library)
        document_release(&library->document);
    free(library);
}

const fray_catalogue *library_catalogue(const ui_design_library *library)
{
    return pages_of(library)->catalogue;
}

const fray_design *library_slot(const ui_design_library *library, int slot)
{
    const fray_design *design = design_at(library, library->page, slot);
    return slot_is_free(design) ? NULL : design;
}

const fray_design *library_selected_design(const ui_design_library *library)
{
    return design_at(library, library->page, library->selected);
}

void library_select(ui_design_library *library, int slot)
{
    /* Typing in the same field of another design is another edit. */
    library->document.subject = NULL;
    select_filled_slot(library, slot);
}

int library_page_count(const ui_design_library *library)
{
    return pages_of(library)->count;
}

void library_turn_to(ui_design_library *library, int page)
{
    library->page = SDL_clamp(page, 0, library_page_count(library) - 1);
    library_select(library, 0);
}

bool library_has_name(const ui_design_library *library, const char *name, int slot)
{
    return design_pages_have_name(pages_of(library), name, design_at(library, library->page, slot));
}

const char *library_repeated_name(const ui_design_library *library)
{
    return design_pages_repeated_name(pages_of(library));
}

ui_design_page library_copy_page(const ui_design_library *library)
{
    return *design_pages_get(pages_of(library), library->page);
}

bool library_change(ui_design_library *library, const ui_design_page *page, int slot,
                    const void *subject, fray_error *error)
{
    for (const fray_design *design = page->at; design < page->at + LIBRARY_SLOTS; design++) {
        fray_ratings ratings;
        if (!slot_is_free(design) &&
            fray_design_rate(library_catalogue(library), design, &ratings, error) != FRAY_OK)
            return false;
    }
    if (!design_pages_put(pages_of(library), library->page, page)) {
        *error = no_memory_error();
        return false;
    }
    pages_of(library)->last_edit = (ui_edit_place){library->page, library->selected, slot};
    document_commit(&library->document, subject);
    return true;
}
