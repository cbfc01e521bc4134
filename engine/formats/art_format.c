#include "formats/art_format.h"

#include "core/hash.h"
#include "core/name_matching.h"
#include "core/text.h"
#include "formats/input_files.h"
#include "formats/pack_paths.h"
#include "formats/picture.h"
#include "os/atomic_write.h"
#include "os/paths.h"

#include <string.h>

/* Whether this load meets the art for the first time, so that many designs with one picture read it
 * and warn of it once. */
static bool is_first_use(load_context *shared, const char *art)
{
    const uint64_t hash = hash_text(art);
    for (int32_t index = 0; index < shared->checked_art_count; index++)
        if (shared->checked_art[index] == hash)
            return false;
    shared->checked_art[shared->checked_art_count++] = hash;
    return true;
}

static bool warn_of_unknown_name(const reader *in, const node *value)
{
    suggestion guess = suggestion_for(value->text);
    for (int32_t index = 0; fray_stock_art_name(index); index++)
        suggestion_offer(&guess, fray_stock_art_name(index), fray_stock_art_name(index));
    fray_error cause;
    error_set(&cause, FRAY_INVALID, "",
              "the art \"%s\" is no stock picture, and no .svg or .png file", value->text);
    suggestion_append(&guess, &cause);
    return reader_warn(in, value, "%s", cause.message);
}

static bool warn_if_unusable(const reader *in, const node *value, const char *art)
{
    load_context *shared = in->shared;
    if (!shared->warnings || fray_art_kind_of(art) == FRAY_ART_STOCK ||
        shared->checked_art_count > MAX_CHECKED_ART || !is_first_use(shared, art))
        return true;
    if (shared->checked_art_count > MAX_CHECKED_ART)
        return reader_warn(in, value, "only the first %d pictures are checked", MAX_CHECKED_ART);
    if (!art_is_path(art))
        return warn_of_unknown_name(in, value);
    fray_picture picture;
    fray_error cause;
    const bool usable = fray_picture_load(art, &picture, &cause) == FRAY_OK;
    fray_picture_release(&picture);
    return usable || reader_warn(in, value, "the art %s %s", value->text, cause.message);
}

static bool make_absolute(const reader *in, const node *value, char *art, size_t size)
{
    backslashes_to_slashes(art);
    const file_path absolute = path_from(path_folder_of(in->path).text, art);
    if (absolute.text[0] && strlen(absolute.text) < size) {
        fray_text_copy(art, size, absolute.text);
        return warn_if_unusable(in, value, art);
    }
    /* Left as it is, a pack's path would be looked for in the working folder. */
    if (in->pack_folder)
        return reader_fail(in, value, "the full path of %s is too long: the limit is %zu bytes",
                           value->text, size - 1);
    return reader_warn(in, value, "the art %s has no full path within the limit of %zu bytes",
                       value->text, size - 1);
}

bool read_art_member(const reader *in, const member *of, const node *value, void *record)
{
    char *art = (char *)record + of->offset;
    if (!read_member(in, of, value, record) || !check_within_pack(in, value, art))
        return false;
    if (art_is_path(art))
        return make_absolute(in, value, art, of->size);
    for (int32_t index = 0; fray_stock_art_name(index); index++)
        if (names_same(art, fray_stock_art_name(index)))
            fray_text_copy(art, of->size, fray_stock_art_name(index));
    return warn_if_unusable(in, value, art);
}

json_t *write_art_member(writer *out, const member *of, const void *record)
{
    if (member_check(of, record, &out->error) != FRAY_OK)
        return NULL;
    const char *art = member_text(of, record);
    if (!art_is_path(art))
        return write_member(out, of, record, NULL);
    const file_path absolute = path_from(path_folder_of("").text, name_to_follow("", art).text);
    const file_path relative = out->path && out->path[0] && !appends_to(out->path)
                                   ? path_relative_to(path_folder_of(out->path).text, absolute.text)
                                   : (file_path){""};
    const char *const choices[] = {relative.text, absolute.text, art};
    for (size_t index = 0; index < COUNT_OF(choices); index++) {
        json_t *written = choices[index][0] && strlen(choices[index]) < of->size
                              ? json_string(choices[index])
                              : NULL;
        if (written)
            return written;
    }
    /* A folder's name may not be UTF-8. That costs the picture, but must not stop a save. */
    return json_null();
}

bool read_art(const reader *in, const key *of, const node *value, void *record)
{
    return read_art_member(in, &of->value, value, record);
}

json_t *write_art(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    return write_art_member(out, &of->value, record);
}
