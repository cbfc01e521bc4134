#include "kit/draw/picture_files.h"

#include "kit/draw/image.h"
#include "kit/draw/svg.h"
#include "kit/os/file_stamp.h"
#include "platform/limited_work.h"

#include <SDL_image.h>
#include <starfray/art.h>
#include <string.h>

/* A fixed size bounds the work, whatever the window's. Few ships are drawn larger. */
enum { DECODED_EDGE = 512 };

typedef struct decoding {
    fray_art_kind kind;
    fray_side side;
    char bytes[]; /* the whole file, and then a zero */
} decoding;

typedef struct decoded_pixels {
    int width;
    int height;
    uint32_t pixels[DECODED_EDGE * DECODED_EDGE];
} decoded_pixels;

void picture_files_release(ui_picture_files *files)
{
    for (int slot = 0; slot < DECODED_PICTURES; slot++)
        image_release(&files->decoded[slot].image);
}

uint64_t picture_version(const char *path)
{
    static const uint64_t prime = 1099511628211U;
    const ui_file_stamp stamp = file_stamp_of(path);
    uint64_t hash = 14695981039346656037U;
    for (; *path; path++)
        hash = (hash ^ (unsigned char)*path) * prime;
    for (size_t index = 0; index < SDL_arraysize(stamp.values); index++)
        hash = (hash ^ (uint64_t)stamp.values[index]) * prime;
    return hash;
}

static ui_image decode_png(const char *bytes, size_t size)
{
    SDL_RWops *source = SDL_RWFromConstMem(bytes, (int)size);
    SDL_Surface *surface = source ? IMG_LoadPNG_RW(source) : NULL;
    if (source)
        SDL_RWclose(source);
    return image_from_surface(surface);
}

bool picture_decode(const void *input, size_t input_size, void *result)
{
    const decoding *wanted = input;
    decoded_pixels *decoded = result;
    ui_image whole = wanted->kind == FRAY_ART_PNG
                         ? decode_png(wanted->bytes, input_size - sizeof *wanted - 1)
                         : svg_rasterise(wanted->bytes, wanted->side, DECODED_EDGE);
    ui_image image =
        image_scaled(&whole, SDL_min(SDL_max(whole.width, whole.height), DECODED_EDGE));
    decoded->width = image.width;
    decoded->height = image.height;
    bool shows = false;
    for (int index = 0; index < image.width * image.height; index++) {
        decoded->pixels[index] = image.pixels[index];
        shows |= image.pixels[index] != 0;
    }
    image_release(&image);
    image_release(&whole);
    /* The SVG reader passes over what it does not understand, which may leave an invisible ship. */
    return shows;
}

static bool is_edge(int pixels)
{
    return pixels >= 1 && pixels <= DECODED_EDGE;
}

static bool decode_file(const char *path, fray_side side, decoded_pixels *decoded)
{
    fray_picture picture;
    if (fray_picture_load(path, &picture, NULL) != FRAY_OK)
        return false;
    const size_t size = sizeof(decoding) + picture.size + 1;
    decoding *wanted = malloc(size);
    if (wanted) {
        *wanted = (decoding){picture.kind, side};
        memcpy(wanted->bytes, picture.bytes, picture.size + 1);
    }
    fray_picture_release(&picture);
    const bool done =
        wanted && work_within_limits(picture_decode, wanted, size, decoded, sizeof *decoded);
    free(wanted);
    return done;
}

static ui_image read_image(const char *path, fray_side side)
{
    decoded_pixels *decoded = calloc(1, sizeof *decoded);
    const bool usable = decoded && decode_file(path, side, decoded) && is_edge(decoded->width) &&
                        is_edge(decoded->height);
    const ui_image image = usable ? image_create(decoded->width, decoded->height) : (ui_image){0};
    if (usable && image.pixels)
        memcpy(image.pixels, decoded->pixels,
               (size_t)image.width * (size_t)image.height * sizeof *image.pixels);
    free(decoded);
    return image;
}

static const ui_image *decoded_image(ui_picture_files *files, const char *path, fray_side side)
{
    const uint64_t version = picture_version(path);
    const bool has_accents = fray_art_kind_of(path) == FRAY_ART_SVG;
    ui_decoded_picture *oldest = files->decoded;
    for (ui_decoded_picture *each = files->decoded; each < files->decoded + DECODED_PICTURES;
         each++) {
        if (each->last_use > 0 && each->version == version &&
            (each->side == side || !has_accents || !each->image.pixels)) {
            each->last_use = ++files->uses;
            return &each->image;
        }
        if (each->last_use < oldest->last_use)
            oldest = each;
    }
    image_release(&oldest->image);
    *oldest = (ui_decoded_picture){version, side, ++files->uses, read_image(path, side)};
    return &oldest->image;
}

ui_image picture_at_size(ui_picture_files *files, const char *path, fray_side side, int size)
{
    return image_scaled(decoded_image(files, path, side), size);
}
