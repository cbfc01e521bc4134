/* A design file or mod is refused, or else can be rated, and saved as one that is rated alike. */
#include "fuzz.h"

#include <string.h>

static char *ratings_of(const fray_design_file *file)
{
    char *ratings = fray_designs_json(file->catalogue, file->designs, file->design_count);
    expect(ratings, "what loads can be rated", NULL);
    return ratings;
}

static void try_designs(const fray_design_file *file)
{
    fray_error error;
    char *text = fray_design_file_text(file, &error);
    expect(text, "what loads can be written", &error);
    fray_design_file *again = fray_design_file_parse(text, strlen(text), "", NULL, &error);
    expect(again, "what is written loads", &error);
    char *ratings = ratings_of(file);
    char *ratings_again = ratings_of(again);
    expect(strcmp(ratings, ratings_again) == 0, "it is rated the same again", NULL);
    fray_text_destroy(ratings_again);
    fray_text_destroy(ratings);
    fray_design_file_destroy(again);
    fray_text_destroy(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (reaches_outside(bytes, size))
        return 0;
    fray_error error;
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = {.warnings = &warnings};
    fray_design_file *file =
        fray_design_file_parse((const char *)bytes, size, "input.yaml", &options, &error);
    if (file)
        try_designs(file);
    else
        expect_refusal(&error);
    fray_design_file_destroy(file);
    fray_warnings_release(&warnings);
    return 0;
}
