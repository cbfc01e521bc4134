#include "fuzz.h"

#include "formats/reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void expect(bool holds, const char *what, const fray_error *error)
{
    if (holds)
        return;
    fprintf(stderr, "Expected that %s. %s\n", what, error ? error->message : "");
    abort();
}

void expect_refusal(const fray_error *error)
{
    expect(error->status == FRAY_INVALID || error->status == FRAY_IO_ERROR,
           "a refusal blames the input", error);
    expect(error->message[0] != '\0', "a refusal gives its cause", NULL);
}

static bool leaves_folder(const node *path)
{
    return strchr(path->text, '/') || strcmp(path->text, "..") == 0;
}

static bool has_art_outside(const node *within)
{
    const node *art = node_get(within, "art");
    bool outside = art && leaves_folder(art);
    for (const node *inner = within->first; inner && !outside; inner = inner->next)
        outside = has_art_outside(inner);
    return outside;
}

/* Paths are looked for in the parsed file, as escapes and aliases can spell one in many ways. */
bool reaches_outside(const uint8_t *bytes, size_t size)
{
    fray_error error;
    source_text source;
    if (source_text_decode(bytes, size, &source, &error) != FRAY_OK)
        return false;
    source_text_prepare(&source);
    int32_t values_left = MAX_VALUES;
    document parsed;
    const bool valid = document_parse(&source, &values_left, &parsed, &error) == FRAY_OK;
    const node *list = valid ? node_get(parsed.root, "designs") : NULL;
    bool outside = valid && has_art_outside(parsed.root);
    for (const node *item = first_item(list); item; item = next_item(list, item))
        outside |= leaves_folder(item);
    document_release_nodes(&parsed);
    free(source.text);
    return outside;
}
