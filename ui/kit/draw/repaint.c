#include "kit/draw/repaint.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

/* A tile's edge in pixels. A row of tiles is painted at a time, so that it stays in the cache. */
enum { TILE = 32 };

/* The calls that touch so many rows of tiles are listed once, so that each row looks only at those.
 */
enum { ROWS_A_GROUP = 8 };

typedef struct call {
    ui_region region;
    ui_painter *painter;
    size_t first_word; /* of its shape */
} call;

struct ui_repaint {
    bool recording;
    uint64_t frame_number;
    call *calls;
    size_t *listed; /* indices of the calls that touch a group of rows */
    size_t listed_count;
    size_t call_count;
    size_t call_capacity;
    uint64_t *words;
    size_t word_count;
    size_t word_capacity;

    int columns;
    int rows;
    uint64_t *hashes;
    uint64_t *painted_hashes;
    bool knows_frame; /* `painted_hashes` describe the pixels that the frame holds */
    ui_region *runs;  /* room for the changed parts of one row of tiles */
};

ui_repaint *repaint_create(void)
{
    return calloc(1, sizeof(ui_repaint));
}

static void release_tiles(ui_repaint *repaint)
{
    free(repaint->hashes);
    free(repaint->painted_hashes);
    free(repaint->runs);
}

void repaint_destroy(ui_repaint *repaint)
{
    if (!repaint)
        return;
    free(repaint->calls);
    free(repaint->listed);
    free(repaint->words);
    release_tiles(repaint);
    free(repaint);
}

static bool is_empty(ui_region region)
{
    return region.left >= region.right || region.top >= region.bottom;
}

static uint64_t hash_step(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return (hash ^ hash >> 29) + 1;
}

static uint64_t hash_of(const ui_repaint *repaint, const call *last)
{
    const ui_region region = last->region;
    uint64_t hash = hash_step(0, (uintptr_t)last->painter);
    hash = hash_step(hash, (uint64_t)region.left << 32 | (uint64_t)region.top);
    hash = hash_step(hash, (uint64_t)region.right << 32 | (uint64_t)region.bottom);
    /* Twice, as a difference in the top bit alone would otherwise be too easy to cancel. */
    for (size_t word = last->first_word; word < repaint->word_count; word++)
        hash = hash_step(hash_step(hash, repaint->words[word]), 0);
    return hash;
}

static bool make_room(ui_repaint *repaint, size_t words)
{
    if (repaint->call_count == repaint->call_capacity) {
        const size_t capacity = 2 * repaint->call_count + 1024;
        call *calls = realloc(repaint->calls, capacity * sizeof *calls);
        if (!calls)
            return false;
        repaint->calls = calls;
        size_t *listed = realloc(repaint->listed, capacity * sizeof *listed);
        if (!listed)
            return false;
        repaint->listed = listed;
        repaint->call_capacity = capacity;
    }
    if (repaint->word_count + words > repaint->word_capacity) {
        const size_t capacity = 2 * (repaint->word_count + words) + 4096;
        uint64_t *grown = realloc(repaint->words, capacity * sizeof *grown);
        if (!grown)
            return false;
        repaint->words = grown;
        repaint->word_capacity = capacity;
    }
    return true;
}

static void mark_tiles(ui_repaint *repaint, ui_region region, uint64_t hash)
{
    for (int row = region.top / TILE; row * TILE < region.bottom; row++) {
        uint64_t *hashes = repaint->hashes + (ptrdiff_t)row * repaint->columns;
        for (int column = region.left / TILE; column * TILE < region.right; column++)
            hashes[column] = hash_step(hashes[column], hash);
    }
}

void repaint_submit(ui_canvas *canvas, ui_region region, ui_painter *painter, const void *shape,
                    size_t size)
{
    if (is_empty(region))
        return;
    ui_repaint *repaint = canvas->repaint;
    const size_t words = (size + sizeof *repaint->words - 1) / sizeof *repaint->words;
    if (!repaint->recording || !make_room(repaint, words)) {
        repaint_stop_recording(canvas);
        painter(&canvas->frame, region, shape);
        return;
    }
    call *added = &repaint->calls[repaint->call_count++];
    *added = (call){region, painter, repaint->word_count};
    repaint->word_count += words;
    repaint->words[repaint->word_count - 1] = 0;
    memcpy(&repaint->words[added->first_word], shape, size);
    mark_tiles(repaint, region, hash_of(repaint, added));
}

void repaint_stop_recording(ui_canvas *canvas)
{
    ui_repaint *repaint = canvas->repaint;
    for (size_t index = 0; index < repaint->call_count; index++) {
        const call *next = &repaint->calls[index];
        next->painter(&canvas->frame, next->region, &repaint->words[next->first_word]);
    }
    repaint->call_count = repaint->word_count = 0;
    repaint->recording = repaint->knows_frame = false;
}

/* Without the memory for its tiles, a frame is painted as it is submitted. */
void repaint_record(ui_canvas *canvas)
{
    ui_repaint *repaint = canvas->repaint;
    const int columns = (canvas->frame.width + TILE - 1) / TILE;
    const int rows = (canvas->frame.height + TILE - 1) / TILE;
    const size_t tiles = (size_t)columns * (size_t)rows;
    if (columns != repaint->columns || rows != repaint->rows) {
        release_tiles(repaint);
        repaint->hashes = malloc(tiles * sizeof *repaint->hashes);
        repaint->painted_hashes = malloc(tiles * sizeof *repaint->hashes);
        repaint->runs = malloc((size_t)columns * sizeof *repaint->runs);
        repaint->columns = columns;
        repaint->rows = rows;
        repaint->knows_frame = false;
    }
    repaint->frame_number++;
    repaint->recording = repaint->hashes && repaint->painted_hashes && repaint->runs;
    if (repaint->recording)
        memset(repaint->hashes, 0, tiles * sizeof *repaint->hashes);
}

uint64_t repaint_frame_number(const ui_canvas *canvas)
{
    return canvas->repaint->frame_number;
}

/* Fills `runs` with the changed tiles of a row, joined where they touch, and returns how many. */
static int find_runs(ui_repaint *repaint, const ui_image *frame, int row)
{
    int count = 0;
    for (int column = 0; column < repaint->columns; column++) {
        const int tile = row * repaint->columns + column;
        if (repaint->knows_frame && repaint->hashes[tile] == repaint->painted_hashes[tile])
            continue;
        if (count == 0 || repaint->runs[count - 1].right < column * TILE)
            repaint->runs[count++] =
                (ui_region){column * TILE, row * TILE, 0, SDL_min((row + 1) * TILE, frame->height)};
        repaint->runs[count - 1].right = SDL_min((column + 1) * TILE, frame->width);
    }
    return count;
}

static void list_calls(ui_repaint *repaint, int top, int bottom)
{
    size_t count = 0;
    for (size_t index = 0; index < repaint->call_count; index++) {
        const ui_region *region = &repaint->calls[index].region;
        repaint->listed[count] = index;
        count += (size_t)(region->top < bottom) & (size_t)(region->bottom > top);
    }
    repaint->listed_count = count;
}

static void paint_runs(const ui_repaint *repaint, const ui_image *frame, int count)
{
    const ui_region *runs = repaint->runs;
    for (size_t index = 0; index < repaint->listed_count; index++) {
        const call *next = &repaint->calls[repaint->listed[index]];
        const ui_region whole = next->region;
        if (whole.top >= runs->bottom || whole.bottom <= runs->top)
            continue;
        for (const ui_region *run = runs; run < runs + count && run->left < whole.right; run++) {
            const ui_region part = {SDL_max(whole.left, run->left), SDL_max(whole.top, run->top),
                                    SDL_min(whole.right, run->right),
                                    SDL_min(whole.bottom, run->bottom)};
            if (!is_empty(part))
                next->painter(frame, part, &repaint->words[next->first_word]);
        }
    }
}

void repaint_finish(ui_canvas *canvas, ui_repaint_listener *listener, void *owner)
{
    ui_repaint *repaint = canvas->repaint;
    const ui_image *frame = &canvas->frame;
    if (!repaint->recording) {
        listener(owner, frame, (ui_region){0, 0, frame->width, frame->height});
        return;
    }
    for (int row = 0; row < repaint->rows; row++) {
        if (row % ROWS_A_GROUP == 0)
            list_calls(repaint, row * TILE, (row + ROWS_A_GROUP) * TILE);
        const int count = find_runs(repaint, frame, row);
        if (count > 0)
            paint_runs(repaint, frame, count);
        for (int run = 0; run < count; run++)
            listener(owner, frame, repaint->runs[run]);
    }
    uint64_t *former = repaint->painted_hashes;
    repaint->painted_hashes = repaint->hashes;
    repaint->hashes = former;
    repaint->call_count = repaint->word_count = 0;
    repaint->recording = false;
    repaint->knows_frame = true;
}
