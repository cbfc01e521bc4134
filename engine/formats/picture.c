/* Reading a picture's file, and holding it to the limits without decoding it. */
#include "formats/picture.h"

#include "core/error.h"
#include "core/text.h"
#include "os/atomic_write.h"
#include "os/read_file.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char png_signature[] = "\x89PNG\r\n\x1a\n";

/* A PNG's chunk is its length, its type, its data and a checksum. The first has the dimensions. */
enum {
    SIGNATURE_SIZE = sizeof png_signature - 1,
    WORD = 4,
    CHUNK_FRAME = 3 * WORD,
    HEADER_DATA = 13
};

bool art_is_path(const char *art)
{
    const fray_art_kind kind = fray_art_kind_of(art);
    return kind == FRAY_ART_SVG || kind == FRAY_ART_PNG;
}

bool begins_like_png(const char *bytes, size_t size)
{
    return size >= SIGNATURE_SIZE && memcmp(bytes, png_signature, SIGNATURE_SIZE) == 0;
}

static uint32_t big_endian_word(const char *bytes)
{
    uint32_t word = 0;
    for (int32_t index = 0; index < WORD; index++)
        word = word << 8 | (unsigned char)bytes[index];
    return word;
}

static bool chunk_is(const char *chunk, const char *type)
{
    return memcmp(chunk + WORD, type, WORD) == 0;
}

static fray_status check_png(const char *bytes, size_t size, fray_error *error)
{
    if (!begins_like_png(bytes, size) || size < SIGNATURE_SIZE + CHUNK_FRAME + HEADER_DATA ||
        !chunk_is(bytes + SIGNATURE_SIZE, "IHDR"))
        return error_invalid(error, "", "is not a PNG picture");
    const char *dimensions = bytes + SIGNATURE_SIZE + WORD + WORD;
    const uint32_t width = big_endian_word(dimensions);
    const uint32_t height = big_endian_word(dimensions + WORD);
    if (width < 1 || height < 1 || width > FRAY_MAX_ART_PIXELS || height > FRAY_MAX_ART_PIXELS)
        return error_invalid(error, "",
                             "is %" PRIu32 " by %" PRIu32 " pixels; the limit is 1 to %d each way",
                             width, height, FRAY_MAX_ART_PIXELS);
    for (size_t at = SIGNATURE_SIZE; at + CHUNK_FRAME <= size;
         at += CHUNK_FRAME + (size_t)big_endian_word(bytes + at))
        if (chunk_is(bytes + at, "IEND"))
            return FRAY_OK;
    return error_invalid(error, "", "is cut short");
}

static fray_status check_svg(const char *text, fray_error *error)
{
    if (!strstr(text, "<svg"))
        return error_invalid(error, "", "is not an SVG picture in UTF-8");
    int32_t elements = 0;
    for (const char *tag = text; (tag = strchr(tag, '<')); tag++)
        elements += isalpha((unsigned char)tag[1]) != 0;
    if (elements > FRAY_MAX_ART_ELEMENTS)
        return error_invalid(error, "", "has %d elements; the limit is %d", elements,
                             FRAY_MAX_ART_ELEMENTS);
    return strstr(text, "</svg") ? FRAY_OK : error_invalid(error, "", "is empty or cut short");
}

static fray_status read_picture(const char *path, fray_picture *picture, fray_error *error)
{
    *picture = (fray_picture){.kind = fray_art_kind_of(path)};
    if (!art_is_path(path))
        return error_invalid(error, "", "does not end in .svg or .png");
    picture->bytes = read_regular_file(path, FRAY_MAX_ART_BYTES, &picture->size, error);
    if (!picture->bytes)
        return error->status;
    return picture->kind == FRAY_ART_PNG ? check_png(picture->bytes, picture->size, error)
                                         : check_svg(picture->bytes, error);
}

fray_status fray_picture_load(const char *path, fray_picture *picture, fray_error *error)
{
    fray_error cause;
    if (read_picture(path, picture, &cause) == FRAY_OK)
        return FRAY_OK;
    fray_picture_release(picture);
    return error_in_file(cause, path, error);
}

void fray_picture_release(fray_picture *picture)
{
    free(picture->bytes);
    *picture = (fray_picture){.kind = FRAY_ART_NONE};
}
