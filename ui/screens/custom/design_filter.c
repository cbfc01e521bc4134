#include "screens/custom/design_filter.h"

#include "kit/widgets/form.h"
#include "shared/design_text.h"
#include "shared/part_names.h"

#include <starfray/lab.h>
#include <string.h>

enum { MIDDLE_TECH = 15, LATE_TECH = 35 };

/* Of the row's width. */
#define SIZES_SHARE 0.4
#define ERAS_SHARE 0.31

static const char search_name[] = "Search designs";

double highest_tech_level(const fray_ratings *ratings)
{
    double highest = 0;
    for (int field = 0; field < FRAY_FIELD_COUNT; field++)
        highest = greater(highest, ratings->tech.level[field]);
    return highest;
}

static fray_age age_of(const fray_ratings *ratings)
{
    const double level = highest_tech_level(ratings);
    return level < MIDDLE_TECH ? FRAY_AGE_EARLY
           : level < LATE_TECH ? FRAY_AGE_MIDDLE
                               : FRAY_AGE_LATE;
}

bool design_filter_is_set(const ui_design_filter *filter)
{
    return filter->search[0] || filter->size != 0 || filter->era != 0;
}

static bool holds_every_word(ui_string words, const fray_design *design,
                             const fray_ratings *ratings)
{
    const ui_string parts = part_names_text(ratings);
    char *rest = NULL;
    for (char *word = strtok_r(words.text, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        if (!text_holds(design->name, word) && !text_holds(parts.text, word) &&
            !(design->role != FRAY_ROLE_NONE && text_holds(role_name(design->role), word)))
            return false;
    return true;
}

bool design_filter_passes(const ui_design_filter *filter, const fray_design *design,
                          const fray_ratings *ratings)
{
    return (filter->size == 0 || filter->size == 1 + (int)ratings->hull.part->size_class) &&
           (filter->era == 0 || filter->era == 1 + (int)age_of(ratings)) &&
           (!filter->search[0] ||
            holds_every_word(string_format("%s", filter->search), design, ratings));
}

ui_typed design_filter_show(ui_design_filter *filter, ui_gui *gui, ui_box row)
{
    static const char *const sizes[] = {"Any size", "Small", "Medium", "Large", "Huge"};
    static const char *const eras[] = {"Any era", "Early", "Middle", "Late"};
    const double width = row.w;
    const ui_box era_box = box_cut_right(&row, width * ERAS_SHARE, 2 * GAP);
    const ui_box size_box = box_cut_right(&row, width * SIZES_SHARE, 2 * GAP);
    gui_keep_focus(gui, search_name);
    ui_typed typed = gui_text_field(gui, row,
                                    (ui_text_field){.name = search_name,
                                                    .text = filter->search,
                                                    .size = sizeof filter->search,
                                                    .placeholder = "Type a name, part or role"});
    typed.changed |= gui_segments(gui, size_box, sizes, SDL_arraysize(sizes), &filter->size);
    typed.changed |= gui_segments(gui, era_box, eras, SDL_arraysize(eras), &filter->era);
    gui_tooltip(
        gui, era_box,
        string_format("Early is below tech %d, and late from %d", MIDDLE_TECH, LATE_TECH).text);
    return typed;
}
