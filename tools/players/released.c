#include "released.h"

#include <starfray/files.h>

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

/* The functions that are used take only opaque pointers and orders, which have not changed. */
#define RELEASED_FUNCTIONS(each)                                                                   \
    each(fray_scenario_parse) each(fray_scenario_destroy) each(fray_setup_create)                  \
        each(fray_setup_destroy) each(fray_battle_create) each(fray_battle_destroy)                \
            each(fray_battle_apply) each(fray_battle_hash) each(fray_ai_create)                    \
                each(fray_ai_destroy) each(fray_ai_set_effort) each(fray_ai_order)

#define DECLARE(name) __typeof__(name) *(name);
static struct {
    RELEASED_FUNCTIONS(DECLARE)
} release;

struct released_player {
    fray_setup *setup;
    fray_battle *battle;
    fray_ai *ai;
};

void released_load(const char *library)
{
    void *handle = dlopen(library, RTLD_NOW | RTLD_LOCAL);
#define LOAD(name)                                                                                 \
    if (!handle || !(*(void **)&release.name = dlsym(handle, #name)))                              \
        give_up(dlerror());
    RELEASED_FUNCTIONS(LOAD)
}

released_player *released_create(const player *commander, const fray_scenario *scenario,
                                 uint64_t seed)
{
    if (!release.fray_ai_order)
        give_up("A released player needs --release LIBRARY.");
    char *text = fray_scenario_text(scenario, NULL);
    fray_scenario *read =
        text ? release.fray_scenario_parse(text, strlen(text), NULL, NULL, NULL) : NULL;
    released_player *copy = calloc(1, sizeof *copy);
    if (!read || !copy || !(copy->setup = release.fray_setup_create(read, NULL)) ||
        !(copy->battle = release.fray_battle_create(copy->setup, seed, NULL)) ||
        !(copy->ai = release.fray_ai_create(commander->rank)))
        give_up("The release cannot start this battle.");
    release.fray_ai_set_effort(copy->ai, commander->effort);
    release.fray_scenario_destroy(read);
    free(text);
    return copy;
}

void released_destroy(released_player *copy)
{
    if (!copy)
        return;
    release.fray_ai_destroy(copy->ai);
    release.fray_battle_destroy(copy->battle);
    release.fray_setup_destroy(copy->setup);
    free(copy);
}

fray_order released_order(const released_player *copy)
{
    return release.fray_ai_order(copy->ai, copy->battle, NULL);
}

void released_follow(released_player *copy, const fray_order *order, uint64_t hash)
{
    if (release.fray_battle_apply(copy->battle, order, NULL) != FRAY_OK ||
        release.fray_battle_hash(copy->battle) != hash)
        give_up("The release fights this battle differently.");
}
