#include "screens/battle/panels/danger_map.h"

#include "shared/analysis/battle_snapshot.h"

#include <stdlib.h>
#include <string.h>

static void find_salvos(const fray_battle *battle, const fray_view *view, ui_danger_figures *found)
{
    for (int32_t index = 0; index < view->salvo_count; index++) {
        const int32_t id = view->salvos[index].id;
        if (fray_battle_salvo_forecast(battle, id, &found->salvos[found->salvo_count]) == FRAY_OK)
            found->salvo_ids[found->salvo_count++] = id;
    }
}

static void find_square(ui_job *job, const fray_battle *battle, fray_order order,
                        ui_danger_figures *found)
{
    fray_danger danger;
    if (!job_is_wanted(job) || fray_battle_danger(battle, &order, &danger) != FRAY_OK)
        return;
    found->squares[order.type == FRAY_ORDER_TELEPORT][order.to.x][order.to.y] = danger;
    found->most_kills = greater(found->most_kills, danger.total.kills);
    found->least_damage = lesser(found->least_damage, danger.total.damage);
    found->most_damage = greater(found->most_damage, danger.total.damage);
    /* Vast fleets take long enough for each square to be shown as it is found. */
    if (danger.rough)
        job_publish(job, found);
}

static void find(ui_job *job, const fray_battle *battle, bool with_squares)
{
    ui_danger_figures *found = calloc(1, sizeof *found);
    if (!found)
        return;
    found->least_damage = HUGE_VAL;
    fray_view view;
    fray_battle_view(battle, &view);
    find_salvos(battle, &view, found);
    if (with_squares) {
        find_square(job, battle, (fray_order){FRAY_ORDER_END, .to = view.stacks[view.acting].at},
                    found);
        fray_order orders[FRAY_MAX_ORDERS];
        const int32_t count = fray_battle_legal_orders(battle, orders);
        for (int32_t index = 0; index < count; index++)
            if (orders[index].type == FRAY_ORDER_MOVE || orders[index].type == FRAY_ORDER_TELEPORT)
                find_square(job, battle, orders[index], found);
    }
    job_publish(job, found);
    free(found);
}

static void find_all(ui_job *job, void *snapshot)
{
    find(job, ((const ui_battle_snapshot *)snapshot)->battle, true);
}

static void find_only_salvos(ui_job *job, void *snapshot)
{
    find(job, ((const ui_battle_snapshot *)snapshot)->battle, false);
}

void danger_map_follow(ui_danger_map *map, const ui_orders *orders)
{
    const ui_playback *playback = orders->playback;
    const int32_t step = playback_last_seen_step(playback);
    const bool with_squares = human_may_order_stack(orders);
    const bool with_salvos = playback_is_paused(playback) && playback->scene.view.salvo_count > 0 &&
                             fray_replay_verified(playback->replay);
    const uint64_t hash =
        with_squares || with_salvos ? fray_replay_step(playback->replay, step)->hash : 0;
    if (hash != map->hash || with_squares != map->with_squares) {
        danger_map_release(map);
        map->hash = hash;
        map->with_squares = with_squares;
        if (hash)
            map->job =
                snapshot_start_job(orders->jobs, orders->match, step,
                                   with_squares ? find_all : find_only_salvos, sizeof map->figures);
    }
    const bool done = job_is_done(map->job);
    job_read(map->job, &map->figures);
    if (done) {
        job_cancel(map->job);
        map->job = NULL;
    }
}

void danger_map_release(ui_danger_map *map)
{
    job_cancel(map->job);
    memset(map, 0, sizeof *map);
}

const fray_danger *danger_on(const ui_danger_map *map, fray_square square, bool teleports)
{
    const fray_danger *danger = &map->figures.squares[teleports][square.x][square.y];
    return danger->samples > 0 ? danger : NULL;
}

const fray_salvo_forecast *danger_of_salvo(const ui_danger_map *map, int32_t id)
{
    for (int32_t index = 0; index < map->figures.salvo_count; index++)
        if (map->figures.salvo_ids[index] == id)
            return &map->figures.salvos[index];
    return NULL;
}

bool danger_counts_ships(const ui_danger_map *map, const fray_stack_view *stack)
{
    return stack->condition.count > 1 && map->figures.most_kills >= 1;
}

ui_string danger_amount(const ui_danger_map *map, const fray_stack_view *stack, fray_harm harm)
{
    if (!danger_counts_ships(map, stack))
        return harm.damage < 0.5 ? string_format("<1 hp")
                                 : string_format("−%s hp", format_short_amount(harm.damage).text);
    if (harm.kills < 0.05)
        return string_format("<0.1");
    return string_format(
        "−%s",
        (harm.kills < 10 ? format_tenths(harm.kills) : format_short_amount(harm.kills)).text);
}
